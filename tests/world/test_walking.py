import pytest

from tests.kit import load, texts, write_game
from tests.world.hamlet import FILES, arrive
from townsfolk.geometry import EDGE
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


@pytest.mark.parametrize("line", ["go to the tower", "go there", "go to keep"])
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
    edited = FILES["world/hamlet.yaml"].replace(
        "Ben Marsh, position: [8, 0]", "Benn, position: [9, 0]"
    )
    edited = edited.replace("south gate: {position: [0, -40]}", "")
    hamlet.reload(load(write_game(tmp_path, {"world/hamlet.yaml": edited})))
    assert texts(ann.type("look"))[0].splitlines()[2:] == [
        "  Benn, 9 metres east",
        "  north gate, 40 metres north",
    ]
