import pytest

from tests.kit import load, simulate
from tests.workbench.kit import small_game
from townsfolk.app.recorder import MOST_PENDING, Recorder, recording
from townsfolk.store.questions import FILE, Asked, recorded


@pytest.fixture
def village(tmp_path):
    return simulate(load(small_game(tmp_path)))


@pytest.fixture
def recorder(village, tmp_path):
    recorder = Recorder(village.world, tmp_path)
    village.world.listeners.append(recorder.hear)
    return recorder


def texts(folder):
    return [asked.text for asked in recorded(folder)]


async def test_questions_are_counted_and_written_by_the_end(village, tmp_path):
    async with recording(village.world, tmp_path):
        ann = village.join("Ann")
        for line in (
            "price of fish",
            "price of fish",
            "where is the dragon?",
            "why oh why?",
            "hunter2",
        ):
            ann.type(line)
    assert recorded(tmp_path) == {
        Asked(False, "price of fish", ("ida",), "fish", "price"): 2,
        Asked(True, "where is the dragon?", ("ida",), "dragon", "location"): 1,
        Asked(True, "why oh why?", ("ida",), "", ""): 1,
    }


async def test_talk_between_players_is_not_recorded(village, recorder, tmp_path):
    ann, _ = village.join("Ann"), village.join("Bob")
    for line in [
        *("hello", "well that was fun", "my password is swordfish", "are you free tonight?"),
        *("Bob, where is the dragon?", "whisper Bob where is the dragon?", "emote asks of dragons"),
    ]:
        ann.type(line)
    village.join("Cy", (500, 0)).type("where is the dragon?")
    await recorder.write()
    assert texts(tmp_path) == []


@pytest.mark.parametrize("name", ["Rillan", "Bo", "xX_Bob_Xx", "Zoë"])
async def test_a_question_that_names_a_player_is_not_recorded(village, recorder, tmp_path, name):
    player, asker = village.join(name), village.join("what")
    player.type(f"I am {name}. Ida, where is the dragon?")
    await recorder.write()
    player.type("quit")
    for line in f"who is {name.upper()}?", f"where is {name}'s house?", "what is a dragon?":
        asker.type(line)
    await recorder.write()
    assert texts(tmp_path) == ["what is a dragon?"]


async def test_a_flood_of_answers_does_not_crowd_out_gaps(village, recorder, tmp_path):
    ann = village.join("Ann")
    for n in range(2 * MOST_PENDING):
        ann.type("price of fish" + "?" * (n % 30) + "!" * (n // 30))
    ann.type("what is a dragon?")
    await recorder.write()
    assert len(texts(tmp_path)) == MOST_PENDING + 1
    assert "what is a dragon?" in texts(tmp_path)


async def test_a_fault_is_logged_once_and_recording_resumes(village, recorder, tmp_path, caplog):
    ann = village.join("Ann")
    (tmp_path / FILE).write_text("not a database, however long one looks at it")
    for _ in range(2):
        ann.type("price of fish")
        await recorder.write()
    assert caplog.text.count("go unrecorded") == 1
    (tmp_path / FILE).unlink()
    ann.type("price of fish")
    await recorder.write()
    assert texts(tmp_path) == ["price of fish"]
