"""What players remember the way to: as things move, and as the game is edited."""

import pytest

from tests.kit import Client, eventually, serve, texts, write_game
from tests.store.kit import PASSWORD, register
from tests.world.hamlet import FILES, arrive, edit, simulate
from townsfolk.messages import Sheet
from townsfolk.world.character import Character
from townsfolk.world.events import Surroundings

LORE = """
    facts:
      tower:
      cyd:
      oak: {location: [0, 500]}
      ring: {location: cyd}
      box: {location: hut}
      hut: {location: cave}
      flag: {location: the tower}
"""
NO_TOWER = "tower: {position: [300, 0]}", ""


@pytest.fixture
def hamlet(tmp_path):
    return simulate(tmp_path, {"knowledge/lore.yaml": LORE})


def out_of_sight(visitor):
    [view] = [event for event in visitor.type("look") if event.text]
    return {thing.name: (thing.role, thing.at) for thing in view.things if not thing.in_sight}


def latest_map(visitor):
    return [event for event in visitor.events() if isinstance(event, Surroundings)][-1]


def test_a_player_who_is_pointed_out_is_followed_while_in_sight_and_is_never_a_place(hamlet):
    ann, fay, bo = arrive(hamlet, "Ann", "Fay", "Bo")
    hamlet.world.watch(ann.player)
    ann.type("where is Fay?")
    fay.type("go west 30")
    hamlet.wait(3)
    assert [(way.name, way.at) for way in latest_map(ann).directions] == [("Fay", (-30, 0))]
    assert texts(ann.type("go there")) == ["You set off for Fay, 30 metres west."]
    ann.type("stop")
    fay.type("go west 100")
    hamlet.wait(10)
    assert latest_map(ann).directions == ()
    assert "do not know the way to Fay" in texts(ann.type("go there"))[0]
    assert "Fay" not in {*ann.player.known, *bo.player.known}


@pytest.mark.parametrize("line", ["where is cyd?", "where is the ring?"])
def test_an_arrow_follows_an_npc_who_is_far_away(hamlet, line):
    (ann,) = arrive(hamlet, "Ann")
    hamlet.world.watch(ann.player)
    ann.type(line)
    hamlet.wait(1)
    hamlet.world.space.move(hamlet.world.bodies["cyd"], (900, 900))
    hamlet.world.space.stirred.clear()
    hamlet.wait(1)
    assert [way.at for way in latest_map(ann).directions] == [(900, 900)]
    assert out_of_sight(ann) == {"Cyd": ("npc", (900, 900))}


def test_a_place_is_remembered_once_whatever_it_was_called(hamlet):
    (ann,) = arrive(hamlet, "Ann")
    ann.type("where is the flag?")
    assert out_of_sight(ann) == {"tower": ("place", (300, 0))}
    assert texts(ann.type("go to the tower")) == ["You set off for tower, 300 metres east."]


def test_the_way_to_something_at_a_hidden_place_does_not_name_the_place(hamlet):
    (ann,) = arrive(hamlet, "Ann")
    ann.type("where is the box?")
    assert "cave" not in texts(ann.type("look"))[0]
    assert texts(ann.type("go to hut")) == ["You set off for hut, 28 metres north east."]


def test_a_save_brings_back_only_what_the_game_still_has(hamlet):
    known = {"Fay": (1, 99), "mill": (5, 300), "tower": (7, 700), "oak": (0, 500)}
    ann = hamlet.join("Ann", saved=Character("Ann", (0, 0), Sheet(), known))
    ann.events()
    assert out_of_sight(ann) == {"tower": ("place", (300, 0)), "oak": ("place", (0, 500))}
    assert "do not know the way" in texts(ann.type("go to mill"))[0]


def test_a_place_that_was_learnt_by_its_key_outlives_a_new_name(hamlet, tmp_path):
    (ann,) = arrive(hamlet, "Ann")
    ann.type("where is the tower?")
    edit(hamlet, tmp_path, ("tower: {", "tower: {name: The Spire, "))
    assert out_of_sight(ann) == {"tower": ("place", (300, 0))}


def test_a_removal_holds_until_it_is_undone(hamlet, tmp_path):
    (ann,) = arrive(hamlet, "Ann")
    ann.type("where is the tower?")
    ann.type("where is the oak?")
    write_game(tmp_path, {"knowledge/lore.yaml": "facts: {oak: {location: [9, 900]}}"})
    edit(hamlet, tmp_path, NO_TOWER)
    assert out_of_sight(ann) == {}
    for line in "go there", "go to oak", "go to tower":
        assert "do not know the way" in texts(ann.type(line))[0]
    edit(hamlet, tmp_path)
    assert list(out_of_sight(ann)) == ["tower"]


def test_over_telnet_neither_a_player_nor_a_removed_place_can_be_walked_to_later(tmp_path):
    with serve(write_game(tmp_path, FILES)) as server:
        with register(server, "Ann") as ann, Client(server.port, "Fay"):
            ann.ask("where is Fay?", "right here")
            ann.ask("where is the tower?", "300 metres")
            ann.ask("quit", "Goodbye")
        write_game(tmp_path, {"world/hamlet.yaml": FILES["world/hamlet.yaml"].replace(*NO_TOWER)})
        eventually(lambda: "Reloaded" in server.output)
        with Client(server.port) as ann:
            ann.send("Ann")
            ann.send(PASSWORD)
            ann.until("Welcome back")
            ann.ask("go to tower", "do not know the way to tower")
            ann.ask("go to Fay", "do not know the way to fay")
