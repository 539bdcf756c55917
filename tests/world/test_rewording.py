import pytest

from tests.kit import texts
from tests.world.hamlet import arrive, edit, simulate

SAYS = """
    says:
      unit: [paces, pace]
      compass_north: [río arriba, up]
      compass_south: (deep) end
      compass_east: dawnward
      compass_west: east
      clock: ["{hour12}.{minute} am", "{hour12}.{minute} pm"]
      list_next: "{others}; {next}"
    npcs:
      zed: {position: [0, -200], knows: lore, says: {compass_north: norrard}}
"""


@pytest.fixture
def reworded(tmp_path):
    return simulate(tmp_path, {"world/says.yaml": SAYS})


def test_every_distance_and_bearing_is_in_the_games_words(reworded):
    (bo,) = arrive(reworded, "Bo", at=(0, 50))
    (ann,) = arrive(reworded, "Ann")
    [view] = ann.type("look")
    assert view.text.startswith("It is 8.00 am.")
    assert "north gate, 40 paces río arriba" in view.text
    reply = ann.type("where is the tower?")[-1]
    assert "300 paces dawnward" in reply.text
    assert (reply.line.directions[0].bearing, view.things[-1].bearing) == ("east", "north")
    assert texts(ann.type("go to gate")) == ["Which do you mean: north gate; south gate?"]
    assert texts(ann.type("go up 40")) == ["You set off to walk 40 paces río arriba."]
    reworded.wait(4)
    assert texts(bo.events()) == ["Ann arrives from the (deep) end."]


@pytest.mark.parametrize(
    ("line", "end"),
    [
        ("go Río Arriba", (0, 20)),
        ("go 5 paces rio arriba", (0, 5)),
        ("go norrard 1 pace", (0, 1)),
        ("go north 5 m", (0, 5)),
        ("go 5 to the (deep) end", (0, -5)),
        ("go east 5", (-5, 0)),
    ],
)
def test_go_takes_the_games_words_an_npcs_and_the_english(reworded, line, end):
    (ann,) = arrive(reworded, "Ann")
    ann.type(line)
    reworded.wait(2)
    assert ann.player.at == pytest.approx(end)


def test_go_follows_a_rewording_that_is_reloaded(hamlet, tmp_path):
    (ann,) = arrive(hamlet, "Ann")
    edit(hamlet, tmp_path, ("items:", "says: {compass_west: port}\n        items:"))
    assert texts(ann.type("go port 5")) == ["You set off to walk 5 metres port."]


def test_variants_of_the_clock_share_the_day(reworded):
    times = map(reworded.world.game.voice.clock, [0, 11.99, 12, 23.5])
    assert list(times) == ["12.00 am", "11.59 am", "12.00 pm", "11.30 pm"]
