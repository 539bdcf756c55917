"""Requests in the middle of a story, with one value changed anywhere, in Python and over HTTP."""

import json
from random import Random

import pytest

from tests.api.kit import api
from tests.bus.samples import mutate
from tests.fuzz.grange import FILES, LINES
from tests.kit import dialogue_of, load, write_game
from townsfolk.town import Town
from townsfolk.town.keeping import applied

GIVEN = {
    "player": "Ann",
    "at": [1, 1],
    "positions": {"shed": [4, 4], "letter": [0, 1]},
    "goods": {"letter": 1},
    "counters": {"trust": 2},
    "told": [{"subject": "quarrel", "predicate": "about", "by": "cook"}],
    "examined": ["bench"],
    "ending": None,
    "heard": [
        {"source": "cook", "subject": "quarrel", "predicate": "cause", "via": "cook"},
        {"source": "cook", "rumour": "geese", "player": "Bob", "by": "maid"},
    ],
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("grange"), FILES)


@pytest.fixture(scope="module")
def town(folder):
    return Town(dialogue_of(load(folder)))


@pytest.fixture(scope="module")
def moments(town):
    """The arguments of each line of a sound game."""
    found, kept, memory = [], GIVEN, None
    for npc, text in LINES:
        found.append({"npc": npc, "text": text, **kept, "memory": memory})
        reply = town.ask(**found[-1])
        kept, memory = applied(reply.effects, kept), reply.memory
    return found


def changed(luck, moment, key):
    return moment | {key: mutate(luck, moment[key])}


def test_python_answers_or_names_the_argument_at_fault(town, moments):
    luck, answered = Random(0), 0
    for _ in range(1000):
        moment = luck.choice(moments)
        key = luck.choice(["memory", luck.choice(list(moment)[1:])])
        try:
            answered += bool(town.ask(**changed(luck, moment, key)).text)
        except ValueError as error:
            fault = str(error)
            assert fault.startswith(key), fault
    assert answered > 100


def test_the_service_answers_or_names_the_field_at_fault(folder, moments):
    luck, statuses = Random(0), set()
    with api(folder) as service, service.connect() as connection:
        for _ in range(400):
            moment = luck.choice(moments) | {"memory": None}
            ask = changed(luck, moment, key := luck.choice(list(moment)[1:-1]))
            said = [{"role": "user", "content": each} for each in ("boo", ask["text"])]
            keywords = {name: ask[name] for name in list(ask)[2:-1]}
            chat = {"model": ask["npc"], "messages": said, "townsfolk": keywords}
            for path, body in ("/v1/ask", ask), ("/v1/chat/completions", chat):
                answer = service.call("POST", path, json.dumps(body).encode(), over=connection)
                statuses.add(answer.status)
                if answer.status != 200 and key != "text":
                    assert answer.refusal[1] == "invalid_json" or key in answer.refusal[2]
    assert statuses == {200, 400}
