import pytest

from tests.kit import load, simulate, write_game
from tests.story.manor import FILES, STUDY, WORLD, arrive, shown
from tests.world.hamlet import SlowVault
from townsfolk.content import GameError

NOTHING = "You see nothing like that worth a closer look."


@pytest.mark.parametrize(
    "line",
    [
        *("look at the desk", "x desk", "examine bureau", "search desk", "look under the desk"),
        *("let me take a closer look at the desk", "can I search the desk?", "I open the desk"),
        *("unlock desk with key", "use the key on the desk", "push desk", "knock on the desk"),
    ],
)
def test_a_search_yields_its_find_once(manor, line):
    ann = arrive(manor, at=STUDY)
    assert shown(ann, line) == "Under the blotter is a letter.\nYou receive 1 letter."
    assert shown(ann, line) == "A plain oak desk."
    assert (ann.player.sheet.goods["letter"], ann.player.sheet.counters) == (1, {"finds": 1})
    assert "You saw: Under the blotter" in shown(ann, "journal desk")


def test_goods_are_read_in_the_hand_or_on_the_ground_and_nowhere_else(manor):
    ann, bo = arrive(manor, at=STUDY), arrive(manor, "Bo", at=STUDY)
    shown(ann, "x desk")
    assert shown(ann, "what does the note say?") == "It reads: Ann, meet me at ten."
    assert shown(bo, "read letter") == NOTHING
    shown(ann, "drop letter")
    bo.events()
    assert shown(bo, "read the letter") == "It reads: Bo, meet me at ten."
    assert shown(bo, "x coins") == "You have 3 coins, and see nothing special."


def test_look_lists_what_is_in_plain_view_and_a_secret_is_like_nothing(manor):
    ann = arrive(manor, at=STUDY)
    assert shown(ann, "look").endswith("You could examine: study, bloodstain, desk.")
    for verb in "x", "look at", "read":
        assert shown(ann, f"{verb} safe") == shown(ann, f"{verb} window") == NOTHING
    assert shown(ann, "x panel") == "It sounds hollow."
    assert shown(ann, "x safe") == "A safe is set in the wall."
    assert "almonds" in shown(ann, "search the room")


def test_the_end_of_a_walk_points_out_what_is_there(manor):
    ann = arrive(manor)
    ann.type("go to the desk")
    manor.wait(10)
    [hint] = [event for event in ann.events() if "examine" in event.text]
    assert "blotter" in shown(ann, hint.choices[-1].text)


def test_a_command_of_another_game_is_not_spoken_to_nobody(manor):
    ann = arrive(manor, at=STUDY)
    for line in "take acorns", "climb tree", "unlock door with key":
        assert shown(ann, line).startswith("Nothing comes of that.")
    assert shown(ann, "take care").startswith("Nobody is in earshot.")


def test_a_deed_that_a_reply_waits_for_is_spoken(tmp_path):
    world = WORLD.replace("things:\n", "things:\n  bell: {at: hall, description: Brass.}\n")
    ann = arrive(simulate(load(write_game(tmp_path, FILES | {"world/manor.yaml": world}))))
    assert shown(ann, "ring the bell") == "Cook: I will."
    assert "cushion" in shown(ann, "lift the crown")


def test_what_is_said_on_the_way_to_somebody_is_said_on_arrival(manor):
    ann = arrive(manor, at=(0, -20))
    ann.type("go 0,-39")
    assert shown(ann, "how old is the butler") == "You will say that when you get there."
    assert shown(ann, "thanks").startswith("Nobody is in earshot.")
    shown(ann, "where was the butler?")
    manor.wait(10)
    said = [event.text for event in ann.events() if event.text.startswith("Finch:")]
    assert said == ["Finch: The butler is 60.", "Finch: He was in the garden."]


def test_a_call_to_whoever_lies_ahead_is_not_answered_by_somebody_nearer(manor):
    ann = arrive(manor)
    ann.type("go 0,-39")
    assert shown(ann, "Finch, what is the butler's alibi?").startswith("You will say that")
    assert shown(ann, "how old is the butler?") == "Cook: The butler is 60."


def test_a_look_at_what_lies_ahead_waits_for_the_end_of_the_walk(manor):
    ann, bo = arrive(manor), arrive(manor, "Bo")
    for each in ann, bo:
        each.type("go to the desk")
        assert shown(each, "x desk") == "You will look when you get there."
    bo.type("go west")
    manor.wait(10)
    assert "letter" in ann.player.sheet.goods
    assert "letter" not in bo.player.sheet.goods


def test_to_take_a_fixture_is_to_look_at_it_and_no_lone_line_goes_unanswered(manor):
    ann = arrive(manor, at=STUDY)
    assert "Under the blotter" in shown(ann, "take the desk")
    assert "Nobody is in earshot." in shown(ann, "polish the moon")


def test_what_is_far_is_only_pointed_out(manor):
    ann = arrive(manor)
    assert shown(ann, "x desk") == "desk, 40 metres east. Go nearer to see more."
    assert shown(ann, "x panel") == NOTHING
    assert "do not know the way" in shown(ann, "go to panel")
    assert shown(ann, "look at cook") == "Cook, right here"


def test_what_was_examined_unlocks_a_fact(manor):
    ann = arrive(manor, at=STUDY)
    ann.ask("cook", "hello")
    assert ann.ask("cook", "tell me about the stain")[-1].text == "Cook: What stain?"
    shown(ann, "x bloodstain")
    assert ann.ask("cook", "tell me about the stain")[-1].text == "Cook: It is only wine."


def test_rewording_a_find_does_not_give_it_again(manor, tmp_path):
    ann = arrive(manor, at=STUDY)
    shown(ann, "x desk")
    edited = {"world/manor.yaml": WORLD.replace("the blotter", "the inkwell")}
    manor.reload(load(write_game(tmp_path, FILES | edited)))
    assert shown(ann, "x desk") == "A plain oak desk."


def test_a_find_is_shown_only_once_it_is_saved_with_its_note(game):
    manor = simulate(game, vault=(vault := SlowVault()))
    ann = arrive(manor, at=STUDY)
    manor.world.register(ann.player, "hash", lambda failure: None)
    assert shown(ann, "x desk") == ""
    vault.finish("save_disk_full")
    assert "could not be saved" in ann.events()[0].text
    assert "empty" in shown(ann, "journal")
    shown(ann, "x desk")
    vault.finish()
    assert [note.subject for note in vault.saved["Ann"].journal.values()] == ["desk"]
    assert "blotter" in ann.events()[0].text


def test_of_two_who_reach_for_one_thing_at_once_only_one_gets_it(game):
    manor = simulate(game, vault=(vault := SlowVault()))
    ann, bo = arrive(manor), arrive(manor, "Bo")
    for visitor in ann, bo:
        visitor.type("x crown")
    while vault.waiting:
        vault.finish()
    assert ["gold" in each.player.sheet.goods for each in (ann, bo)] == [True, False]
    bo.events()
    assert shown(bo, "x crown") == "Only the cushion is left."


@pytest.mark.parametrize(
    ("thing", "complaint"),
    [
        ("{at: hal, description: x}", "there is no place 'hal'"),
        ("{at: [1], description: x}", "must be two numbers"),
        ("{at: hall}", "needs 'description'"),
        ("{at: hall, description: }", "is empty"),
        ("{at: hall, description: []}", "must be text"),
        ("{at: hall, description: [a, b]}", "never reached"),
        ("{at: hall, description: {txt: a}}", "takes no 'txt'"),
        ("{at: hall, description: {text: a, do: {wait: 3}}}", "takes time"),
        ("{at: hall, description: {text: a, do: {ask: riddle}}}", "done by an NPC"),
        ("{at: hall, description: {text: a, do: {rumour: '{name} pried.'}}}", "done by an NPC"),
        ("{at: hall, description: {text: a, when: {examined: hall}}}", "'hall'"),
        ("{at: hall, description: {text: a, do: {end: justise}}}", "justice"),
    ],
)
def test_a_faulty_thing_is_refused_on_its_line(tmp_path, thing, complaint):
    files = FILES | {"world/more.yaml": f"things:\n  urn: {thing}"}
    with pytest.raises(GameError) as refusal:
        load(write_game(tmp_path, files))
    [problem] = refusal.value.problems
    assert (problem.file, problem.line) == ("world/more.yaml", 2)
    assert complaint in str(problem)
