import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import townsfolk
from tests.bus.samples import mutate
from tests.kit import write_game
from tests.talk.town import FILES, Town, town_game

LINES = [
    *["hello", "tell me about pigs", "where is it?", "what do they eat", "nice weather today"],
    *["tell me about the gate", "2", "tell me a rumour", "tell me more", "what is a sausage"],
    *["who sells ham", "where is she", "topics", "more", "how much is a war pig", "where am i"],
    *["tell me about the vault", "what do swine like to munch on", "i'll take 2 ropes"],
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    extra = """
        facts:
          owl: {about: [{when: {hour: [20, 5]}, value: Hoo.}, Asleep.]}
          bell: {about: [{when: {near: sty}, value: Ding.}, {when: {done: q}, value: Dong.}, Hush.]}
        """
    quest = "quests: {q: {giver: butcher, goal: {has: ham}}}"
    files = FILES | {"knowledge/edda.yaml": extra, "world/q.yaml": quest}
    return write_game(tmp_path_factory.mktemp("town"), files)


@pytest.fixture(scope="module")
def town(folder):
    return townsfolk.load(folder)


def conversation(town, lines=LINES, **world):
    memory, replies = None, []
    for line in lines:
        replies.append(reply := town.ask("edda", line, memory=memory, **world))
        memory = json.loads(json.dumps(reply.memory))
    return replies


def test_it_says_what_a_lone_player_hears(tmp_path, model):
    alone = FILES["world/town.yaml"].replace("position: [6, 0]", "position: [60, 0]")
    ann = Town(town_game(tmp_path, **{"world/town.yaml": alone}), model).join()
    replies = conversation(townsfolk.load(tmp_path), player="Ann", goods={"coin": 30})
    assert [reply.text for reply in replies] == [ann.told(line) for line in LINES]


def test_threads_get_what_one_caller_gets(folder):
    town = townsfolk.load(folder)
    lines = [f"{line} {extra}" for extra in ("", "then", "x9y?") for line in LINES]
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda _: conversation(town, lines), range(8)))
    assert results == [conversation(town, lines)] * 8


@pytest.mark.parametrize(
    ("subject", "world", "said"),
    [
        ("owl", {}, "Asleep."),
        ("owl", {"hour": 23}, "Hoo."),
        ("vault", {"goods": {"Coins": 30}}, "You could afford a box."),
        ("bell", {}, "Hush."),
        ("bell", {"positions": {"Edda Marsh": (-30, -28)}}, "Ding."),
        ("bell", {"positions": {"sty": (1, 1)}}, "Ding."),
        ("bell", {"quests": {"q": "done"}}, "Dong."),
    ],
)
def test_conditions_go_by_what_the_caller_gives(town, subject, world, said):
    assert town.ask("edda", f"tell me about the {subject}", **world).text == said


@pytest.mark.parametrize("subject", ["butcher", "sty", "forest", "acorn"])
def test_the_callers_positions_override_the_files(town, subject):
    reply = town.ask("edda", f"where is the {subject}", at=[0, 0], positions={subject: [70, 0]})
    assert [(way.metres, way.bearing, way.degrees) for way in reply.directions] == [
        (70, "east", 90)
    ]


def test_no_way_is_made_up_for_somebody_who_stands_nowhere(tmp_path):
    files = {
        "world/w.yaml": "npcs: {ann: {knows: a}, bob: {knows: b}}",
        "knowledge/a.yaml": "facts: {sty: {location: [3, 40]}, pig: {location: sty}}",
        "knowledge/b.yaml": "facts: {moss: {about: Soft.}}",
    }
    town = townsfolk.load(write_game(tmp_path, files))
    assert town.ask("ann", "where is the sty").facts == []
    assert town.ask("ann", "where is the pig").facts == [townsfolk.Fact("pig", "location")]
    assert town.ask("ann", "tell me about moss").text.endswith("Ask Bob.")


@pytest.mark.parametrize(
    ("line", "goods", "effects"),
    [
        ("i'll take 2 hams", {"coin": 6}, [("take", "coin", 6), ("give", "ham", 2)]),
        ("i'll take 2 hams", {"coin": 5}, []),
        ("sell you my ropes", {"rope": 3}, [("take", "rope", 3), ("give", "coin", 3)]),
        ("sell you 4 ropes", {"rope": 3}, []),
        ("sell you my ropes", {}, []),
        ("let's play cards for 5 coins", {"coin": 5}, [("duel", "coin", 5)]),
        ("let's play cards for 5 coins", {"coin": 4}, []),
        ("let's play cards for 2 hams", {"coin": 9, "ham": 2}, []),
    ],
)
def test_an_order_comes_back_as_effects(town, line, goods, effects):
    reply = town.ask("butcher", line, goods=goods)
    assert reply.text
    assert reply.effects == [townsfolk.Effect(*effect) for effect in effects]


def test_the_memory_stays_small(town):
    lines = random.Random(1).choices(LINES, k=400)
    assert max(len(json.dumps(reply.memory)) for reply in conversation(town, lines)) < 1000


def test_a_damaged_memory_is_refused_or_harmless(town):
    luck, refused = random.Random(2), 0
    memories = [reply.memory for reply in conversation(town)]
    for _ in range(1000):
        try:
            reply = town.ask("edda", luck.choice(LINES), memory=mutate(luck, luck.choice(memories)))
        except ValueError as error:
            assert str(error).startswith("memory")
            refused += 1
        else:
            assert "cave" not in reply.text
    assert 100 < refused < 1000


@pytest.mark.parametrize(
    ("text", "keywords", "named"),
    [("x" * 501, {}, "text"), ("hi", {"at": (1,)}, "at"), ("hi", {"hour": 25}, "hour")],
)
def test_a_bad_argument_is_named(town, text, keywords, named):
    with pytest.raises(ValueError, match=f"^{named}"):
        town.ask("edda", text, **keywords)


def test_an_npc_that_is_no_text_is_named(town):
    with pytest.raises(ValueError, match=r"^npc"):
        town.ask(None, "hi")


def test_a_faulty_game_lists_its_problems(tmp_path):
    with pytest.raises(townsfolk.GameError) as raised:
        townsfolk.load(write_game(tmp_path, {"world/w.yaml": "npcs: {ann: {knows: nothing}}"}))
    assert [(problem.file, problem.line) for problem in raised.value.problems] == [
        ("world/w.yaml", 1)
    ]


def test_the_host_process_is_left_alone(folder):
    program = """if True:
        import asyncio, gc, logging, signal, sys, threading
        def state():
            handlers = [signal.getsignal(number) for number in signal.valid_signals()]
            collector = gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()
            logs = logging.root.level, [*logging.root.handlers]
            policy = type(asyncio.get_event_loop_policy())
            return handlers, collector, logs, policy, sys.getswitchinterval(), threading.enumerate()
        before = state()
        import townsfolk
        assert "spacy" not in sys.modules
        assert townsfolk.load(sys.argv[1]).ask("edda", "so what do the pigs eat").facts
        assert state() == before
        servers = "aiohttp aiomqtt paho uvloop watchfiles prometheus_client argon2 sqlite3"
        assert not sys.modules.keys() & servers.split(), sys.modules.keys() & servers.split()
        """
    result = subprocess.run([sys.executable, "-c", program, folder], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
