import pytest

from tests.kit import texts
from tests.world.hamlet import arrive, edit
from townsfolk.geometry import EDGE
from townsfolk.messages import Walk
from townsfolk.world.attention import ATTENTION
from townsfolk.world.events import Surroundings
from townsfolk.world.space import CROWD


@pytest.mark.parametrize(
    ("line", "end"),
    [
        ("go north 30", (0, 30)),
        ("go 30 metres west", (-30, 0)),
        ("Walk S 2.5m", (0, -2.5)),
        ("go east", (20, 0)),
        ("go south-west 10", (-7.07, -7.07)),
        ("go to the north gate", (0, 40)),
        ("go 12,-4", (12, -4)),
        ("go to ben", (6, 0)),
    ],
)
def test_go(hamlet, line, end):
    (ann,) = arrive(hamlet, "Ann")
    ann.type(line)
    hamlet.wait(5)
    assert ann.player.at == pytest.approx(end, abs=0.01)
    assert texts(ann.events())[-1].startswith("You arrive")


def test_walking_takes_time_and_can_be_stopped(hamlet):
    (ann,) = arrive(hamlet, "Ann")
    ann.type("go north 100")
    hamlet.wait(1)
    assert texts(ann.type("stop")) == ["You stop."]
    hamlet.wait(1)
    assert ann.player.at == pytest.approx((0, 12))


@pytest.mark.parametrize(
    "line", ["go to the tower", "go there", "go to keep", "go to it", "walk to the tower, please"]
)
def test_a_place_out_of_sight_must_be_asked_for_first(hamlet, line):
    (ann,) = arrive(hamlet, "Ann")
    assert "do not know the way" in texts(ann.type("go to the tower"))[0]
    ann.type("where is the tower")
    assert texts(ann.type(line)) == ["You set off for tower, 300 metres east."]


def test_an_unclear_or_hidden_place_is_not_guessed(hamlet):
    (ann,) = arrive(hamlet, "Ann")
    assert texts(ann.type("go to gate"))[0].startswith("Which do you mean")
    assert "do not know the way" in texts(ann.type("go to cave"))[0]


def test_nobody_walks_off_the_edge(hamlet):
    (ann,) = arrive(hamlet, "Ann", at=(EDGE - 1, 0))
    ann.type("go east 9999999")
    hamlet.wait(1)
    assert ann.player.at == (EDGE, 0)


def test_comings_and_goings_are_announced_and_npcs_greet_those_who_walk_up(hamlet):
    (bo,) = arrive(hamlet, "Bo", at=(0, 50))
    (ann,) = arrive(hamlet, "Ann")
    ann.type("go north 100")
    hamlet.wait(10)
    assert texts(bo.events()) == ["Ann arrives from the south.", "Ann leaves to the north."]
    assert texts(ann.events()) == ["Cyd: Well met.", "You arrive."]


def test_a_crowd_is_spared_the_announcements(hamlet):
    first, *_ = arrive(hamlet, *(f"P{number}" for number in range(CROWD + 1)))
    hamlet.join("Late")
    assert first.events() == []


def test_a_watching_client_gets_a_map_only_when_something_changes(hamlet):
    ann, bo = arrive(hamlet, "Ann", "Bo")
    hamlet.world.watch(ann.player)
    hamlet.wait(1)
    ann.events()
    hamlet.wait(1)
    assert ann.events() == []
    bo.type("go north 10")
    hamlet.wait(2)
    latest = [event for event in ann.events() if isinstance(event, Surroundings)][-1]
    assert {thing.name: thing.metres for thing in latest.things}["Bo"] == 10


def test_a_reload_moves_renames_and_removes_and_leaves_players_be(hamlet, tmp_path):
    (ann,) = arrive(hamlet, "Ann")
    renamed = "Ben Marsh, position: [8, 0]", "Benn, position: [9, 0]"
    edit(hamlet, tmp_path, renamed, ("south gate: {position: [0, -40]}", ""))
    assert texts(ann.type("look"))[0].splitlines()[2:] == [
        "  Benn, 9 metres east",
        "  north gate, 40 metres north",
    ]
    assert texts(ann.type("go to gate")) == ["You set off for north gate, 40 metres north."]


def test_a_renamed_good_is_renamed_on_its_feet_and_on_the_ground(hamlet, tmp_path):
    (ann,) = arrive(hamlet, "Ann")
    for line in "buy goat", "buy apple", "drop apple":
        ann.type(line)
    edit(hamlet, tmp_path, ("{limit: 3}", "{name: kid}"), ("apple: {}", "apple: {name: pippin}"))
    seen = texts(ann.type("look"))[0]
    assert "your kid," in seen
    assert "1 pippin," in seen


def test_nobody_arrives_at_someone_who_has_gone(hamlet):
    (bo,) = arrive(hamlet, "Bo", at=(50, 0))
    (ann,) = arrive(hamlet, "Ann")
    ann.type("go to bo")
    bo.type("quit")
    hamlet.wait(10)
    assert texts(ann.events()) == ["Bo is gone, so you stop."]


def test_a_player_cannot_stand_in_for_a_place(hamlet):
    ann, _ = arrive(hamlet, "Ann", "tower")
    ann.type("where is the tower")
    assert texts(ann.type("go there")) == ["You set off for tower, 300 metres east."]


def test_a_shared_name_gives_away_no_place_that_was_never_seen(hamlet, tmp_path):
    twins = "{position: [20, 20], hidden: true}", "{position: [20, 20], name: tower, hidden: true}"
    edit(hamlet, tmp_path, twins)
    (ann,) = arrive(hamlet, "Ann", at=(280, 0))
    ann.type("go 0,0")
    hamlet.wait(30)
    ann.events()
    assert "tower" not in texts(ann.type("look"))[0]
    assert texts(ann.type("go to tower")) == ["You set off for tower, 300 metres east."]


def test_a_throng_of_creatures_hides_no_place_and_is_listed_in_short(hamlet, tmp_path):
    edit(hamlet, tmp_path, ("{limit: 3}", "{limit: 50}"), ("{coin: 10}", "{goat: 50}"))
    (ann,) = arrive(hamlet, "Ann")
    seen = texts(ann.type("look"))[0].splitlines()
    assert "  north gate, 40 metres north" in seen
    assert [line for line in seen if "goat" in line] == ["  your goat (40), right here"]


@pytest.mark.parametrize(
    ("typed", "name"), [("zoe", "Zoë"), ("cafe", "Café Nord"), ("rene", "Rene"), ("rené", "René")]
)
def test_accents_may_be_left_out_and_tell_names_apart_when_typed(hamlet, tmp_path, typed, name):
    edit(hamlet, tmp_path, ("north gate: {", "gate: {name: Café Nord, "))
    arrive(hamlet, "Zoë", "Rene", "René", at=(0, 40))
    (ann,) = arrive(hamlet, "Ann")
    assert texts(ann.type(f"go to {typed}")) == [f"You set off for {name}, 40 metres north."]


@pytest.mark.parametrize("seconds", [0, 4.2])
def test_a_yes_waits_behind_a_kept_line_and_neither_frees_a_second_turn(hamlet, seconds):
    (ann,) = arrive(hamlet, "Ann", at=(-60, 0))
    freed = []
    ann.ready = lambda: freed.append(True)
    ann.type("go 0,0")
    ann.type("can I buy an apple?")
    hamlet.wait(seconds)
    assert texts(ann.type("yes"))[-1] == "You will say that when you get there."
    hamlet.wait(6)
    assert ann.player.sheet.goods == {"coin": 8, "apple": 1}
    assert len(freed) == 3


@pytest.mark.parametrize("start", [(8, 12), (8, 1)])
def test_an_npc_waits_a_while_for_a_player_who_has_come_to_see_it(hamlet, start):
    (ann,) = arrive(hamlet, "Ann", at=start)
    ben = hamlet.world.bodies["ben"]
    ann.type("go to ben")
    hamlet.wait(2)
    hamlet.world.receive(Walk("ben", (90, 0), 5))
    hamlet.wait(ATTENTION - 5)
    assert ben.at == (8, 0)
    hamlet.wait(10)
    assert ben.at != (8, 0)
