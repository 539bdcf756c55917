"""A damaged story is refused with a file and a line, or else it can be checked and played."""

import logging
from random import Random

import pytest

from tests.fuzz.grange import FILES, LINES, damaged
from tests.kit import dialogue_of, simulate, texts, write_game
from townsfolk.app.loading import open_game
from townsfolk.bus.local import LocalBus
from townsfolk.bus.mqtt.wire import NEWS, PROPOSALS
from townsfolk.content import GameError
from townsfolk.town import Town
from townsfolk.town.keeping import applied
from townsfolk.workbench.lint import lint
from townsfolk.workbench.sentences import sentences


@pytest.fixture(autouse=True)
def _as_if_to_a_worker(monkeypatch):
    """What the files allow must also be fit for the wire."""

    def through(codec, send):
        return lambda bus, sent: send(bus, *codec.decode(*codec.encode(sent)).values())

    monkeypatch.setattr(LocalBus, "publish", through(NEWS, LocalBus.publish))
    monkeypatch.setattr(LocalBus, "propose", through(PROPOSALS, LocalBus.propose))


def in_a_world(game):
    simulation = simulate(game)
    ann = simulation.join("Ann")
    simulation.wait(1)
    shown = [event for thing in ("seat", "board", "letter") for event in ann.type(f"read {thing}")]
    shown += [event for npc, line in LINES if npc in game.npcs for event in ann.ask(npc, line)]
    shown += [event for line in ("journal", "journal finch", "look") for event in ann.type(line)]
    return texts(shown)


def in_python(game):
    town, memory, replies = Town(dialogue_of(game)), None, []
    kept = {"goods": {"letter": 1}, "examined": ["bench"]}
    for npc, line in LINES:
        if npc in game.npcs:
            replies.append(reply := town.ask(npc, line, memory=memory, **kept))
            memory, kept = reply.memory, applied(reply.effects, kept)
    return replies


def test_the_sound_story_plays_to_its_end(tmp_path):
    game = open_game(write_game(tmp_path, FILES), ()).load()
    assert any("Well done, Ann." in text for text in in_a_world(game))
    assert in_python(game)[-1].effects[-1].type == "end"


@pytest.mark.parametrize("seed", range(2))
def test_a_damaged_story_is_refused_or_plays(tmp_path, caplog, seed):
    luck, loader, played = Random(seed), open_game(write_game(tmp_path, FILES), ()), 0
    for _ in range(60):
        write_game(tmp_path, files := damaged(luck))
        try:
            game = loader.load()
        except GameError as error:
            for problem in error.problems:
                assert 1 <= problem.line <= len(files[problem.file].splitlines()), problem
                assert problem.fix, problem
                assert len(str(problem)) < 600
            continue
        lint(loader, game)
        list(sentences(game))
        if all(npc.position for npc in game.npcs.values()):
            in_a_world(game)
        in_python(game)
        assert not [each for each in caplog.records if each.levelno >= logging.ERROR], files
        played += 1
    assert played > 5
