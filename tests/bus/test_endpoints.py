import json
import random
import tracemalloc

import pytest

from tests.bus.standins import NPCS, game
from tests.bus.switchboard import Switchboard
from townsfolk.bus.mqtt.link import LONGEST_BATCH
from townsfolk.bus.mqtt.roster import MOST_WORKERS
from townsfolk.bus.mqtt.unanswered import DEADLINE
from townsfolk.bus.mqtt.wire import LARGEST_PAYLOAD, pack
from townsfolk.bus.mqtt.world_endpoint import PATIENCE
from townsfolk.knowledge import Grapevine
from townsfolk.messages import (
    Gone,
    Happened,
    Heard,
    Hearing,
    Offers,
    Rumour,
    Rumoured,
    Snapshot,
    Tick,
    Walk,
)


def shares(board, *names):
    return sorted(npc for name in names for npc in board.minds[name].npcs)


def snapshots(minds):
    return sum(isinstance(news, Snapshot) for news in minds.news)


def test_every_npc_has_one_host_and_every_worker_has_some():
    board = Switchboard("a", "b", "c")
    assert shares(board, "a", "b", "c") == sorted(NPCS)
    for worker in board.endpoint.status()["workers"]:
        assert worker["npcs"] == len(board.minds[worker["name"]].npcs) > 0


def test_idle_workers_stay():
    board = Switchboard("a", "b")
    board.beat(100)
    assert board.states() == {"a": "hosting", "b": "hosting"}
    assert snapshots(board.minds["a"]) == 1
    assert not any(board.endpoint.drops.counts.values())


def test_what_concerns_one_npc_goes_to_its_host_alone():
    board = Switchboard("a", "b")
    a, b = board.minds.values()
    board.world.publish(Happened(a.npcs[0], "arrive", "player:rillan"))
    board.world.publish(Gone("pile:1"))
    board.ask(a.npcs[0])
    assert [type(news) for news in a.news] == [Snapshot, Happened, Gone, Heard]
    assert [type(news) for news in b.news] == [Snapshot, Gone]


def test_lines_to_the_same_npcs_are_spread_evenly_and_each_is_read_once():
    board = Switchboard(*"abcdefgh")
    board.world.game.note_keepers = frozenset()
    questions = [board.world.ask("npc0", "npc1") for _ in range(80)]
    board.settle()
    assert all(len(board.world.answers(question)) == 2 for question in questions)
    for minds in board.minds.values():
        kinds = [type(news) for news in minds.news]
        assert kinds.count(Heard) == 10
        assert kinds.count(Happened) == 80 * minds.hosts("npc0")


def test_a_slow_worker_is_spared_and_its_lines_outlive_it():
    board = Switchboard("a", "b")
    board.world.game.note_keepers = frozenset()
    npc = board.minds["a"].npcs[0]
    board.frozen.add("a")
    first, *others = [board.ask(npc) for _ in range(5)]
    assert [board.world.answers(each) for each in others] == [[(npc, "b first")]] * 4
    board.kill("a")
    assert board.world.answers(first) == [(npc, "b first")]


def test_a_worker_joins_though_what_npcs_have_heard_outgrows_a_message(monkeypatch):
    monkeypatch.setattr("townsfolk.bus.mqtt.wire.LARGEST_MESSAGE", 200_000)
    ids = tuple(range(100))
    hearings = tuple(Hearing(f"n{npc}", (("npc0", ids),)) for npc in range(1000))
    rumoured = Rumoured(tuple(map(Rumour, ids)), (), hearings)
    board = Switchboard()
    board.world.snapshot = lambda: Snapshot(Tick(0.0, 8.0), (), rumoured=rumoured)
    snapshot, *rest = board.add_worker("a").news
    copy = Grapevine(snapshot.rumoured)
    for news in rest:
        copy.apply(news)
    assert copy.whole() == rumoured
    assert board.states() == {"a": "hosting"}


def test_a_turn_of_the_loop_makes_one_batch_for_each_worker():
    board = Switchboard("a", "b")
    board.sent.clear()
    for number in range(LONGEST_BATCH):
        board.world.publish(Gone(f"pile:{number}"))
    board.settle()
    assert [topic for topic, _ in board.sent] == ["news/a", "news/b"]


def test_a_dead_workers_question_goes_to_its_successor():
    board = Switchboard("a", "b")
    mine, other = board.minds["a"].npcs[0], board.minds["b"].npcs[0]
    board.frozen.add("a")
    question = board.ask(mine, other)
    assert board.world.answers(question) == [(other, "b first")]
    board.kill("a")
    assert board.world.answers(question) == sorted([(mine, "b first"), (other, "b first")])


def test_a_hung_worker_is_replaced_and_its_late_replies_are_refused():
    board = Switchboard("a", "b")
    npc = board.minds["a"].npcs[0]
    board.frozen.add("a")
    question = board.ask(npc)
    board.minds["a"].propose(Walk(npc, (1.0, 1.0)))
    board.beat(PATIENCE + 1)
    assert board.states() == {"b": "hosting"}
    board.frozen.clear()
    board.beat(2)
    assert board.world.answers(question) == [(npc, "b first")]
    assert len(board.world.proposals) == 1
    assert board.endpoint.drops.counts["stale"]
    assert board.world.answers(board.ask(npc)) == [(npc, "a first")]


def test_a_worker_cannot_act_for_a_body_that_another_hosts():
    board = Switchboard("a", "b")
    board.minds["a"].propose(Walk(board.minds["b"].npcs[0], None))
    board.minds["a"].propose(Offers(99, ("npc0",)))
    board.settle()
    assert board.world.proposals == []
    assert board.endpoint.drops.counts["stale"] == board.endpoint.drops.counts["repeated"] == 1


def test_a_worker_that_hears_nothing_is_given_nothing():
    board = Switchboard("a")
    board.tamper = lambda topic, payload: [] if topic == "news/deaf" else [payload]
    board.add_worker("deaf")
    for _ in range(30):
        board.beat()
        assert len(board.minds["a"].npcs) == len(NPCS)


def test_with_no_worker_the_asker_is_told_at_once():
    board = Switchboard()
    board.beat(DEADLINE)
    question = board.world.ask("npc0", "npc1")
    assert board.world.proposals == []
    board.settle()
    assert board.world.answers(question) == [("npc0", None), ("npc1", None)]


def test_a_question_and_an_arrival_wait_briefly_for_a_worker():
    board = Switchboard()
    arrival = Happened("npc0", "arrive", "player:rillan")
    board.world.publish(arrival)
    question = board.ask("npc0")
    board.beat(DEADLINE - 1)
    assert arrival in board.add_worker("a").news
    assert board.world.answers(question) == [("npc0", "a first")]


def test_a_question_that_a_live_worker_ignores_is_given_up():
    board = Switchboard("a")
    board.minds["a"].receive = lambda news: None
    question = board.ask("npc0")
    board.beat(DEADLINE)
    assert board.world.answers(question) == [("npc0", None)]
    assert board.endpoint.status()["waiting"] == 0


@pytest.mark.parametrize("topic", ["news/a", "proposals/a"])
def test_a_missed_batch_brings_a_snapshot_and_loses_no_question(topic):
    board = Switchboard("a")
    board.tamper = lambda where, payload: [] if where == topic else [payload]
    question = board.ask("npc0")
    board.tamper = lambda where, payload: [payload]
    board.beat(2)
    assert snapshots(board.minds["a"]) == 2
    assert board.world.answers(question) == [("npc0", "a first")]
    assert board.endpoint.drops.counts["missed"] + board.workers["a"].drops.counts["missed"] == 1


def test_repeated_batches_are_dropped_and_counted():
    board = Switchboard("a")
    board.tamper = lambda topic, payload: [payload, payload]
    assert board.world.answers(board.ask("npc0")) == [("npc0", "a first")]
    assert (
        board.endpoint.drops.counts["repeated"] == board.workers["a"].drops.counts["repeated"] == 1
    )


@pytest.mark.parametrize(
    ("topic", "payload", "reason"),
    [
        ("proposals/a", b"\xff{", "malformed"),
        ("proposals/a", b"[" * 100_000, "malformed"),
        ("proposals/a", b'{"v":2,"messages":[{"Gone":{"id":"x"}}]}', "malformed"),
        ("proposals/\x1b[2J", pack(game="first"), "malformed"),
        ("proposals/a", b" " * LARGEST_PAYLOAD + pack(), "oversized"),
        ("proposals/a", b'{"v":1}', "version"),
        ("proposals/a", b'{"v":3,"messages":[{"Newer":{}}],"more":1}', "version"),
    ],
    ids=range(7),
)
def test_an_unfit_payload_is_counted_and_disturbs_nobody(topic, payload, reason, caplog):
    board = Switchboard("a")
    board.post(topic, payload)
    assert board.world.answers(board.ask("npc0")) == [("npc0", "a first")]
    assert {why for why, count in board.endpoint.status()["dropped"].items() if count} == {reason}
    assert reason in caplog.text
    assert "\x1b" not in caplog.text


def test_workers_past_the_limit_are_refused():
    board = Switchboard()
    for number in range(MOST_WORKERS + 5):
        board.post(f"proposals/w{number}", pack(game="first"))
    board.settle()
    assert len(board.states()) == MOST_WORKERS
    assert board.endpoint.drops.counts["oversized"] == 5


def test_a_worker_with_another_game_is_reported_and_never_answers(caplog):
    board = Switchboard()
    board.add_worker("a", "other")
    board.beat(20)
    assert board.states() == {"a": "different game"}
    assert board.workers["a"].state == "different game"
    assert caplog.text.count("Worker a hosts nobody, because its game files differ") == 1
    assert board.world.answers(board.ask("npc0")) == [("npc0", None)]
    board.minds["a"].game = game()
    board.beat()
    assert board.world.answers(board.ask("npc0")) == [("npc0", "a first")]


@pytest.mark.parametrize("order", [1, -1], ids=["world first", "worker first"])
def test_a_question_between_two_reloads_is_answered_from_the_new_game(order):
    board = Switchboard("a")
    first, second = [board.world, board.minds["a"]][::order]
    first.game = game("second")
    question = board.ask("npc0")
    board.beat(3)
    assert board.world.answers(question) == []
    second.game = game("second")
    board.beat()
    assert board.world.answers(question) == [("npc0", "a second")]
    assert snapshots(board.minds["a"]) == 1


def test_a_worker_that_misses_an_edit_gives_way_to_one_that_has_it():
    board = Switchboard("a", "b")
    npc = board.minds["a"].npcs[0]
    board.world.game = board.minds["b"].game = game("second")
    question = board.ask(npc)
    board.beat(DEADLINE - 1)
    assert board.world.answers(question) == [(npc, "b second")]
    assert board.states() == {"a": "different game", "b": "hosting"}


def test_workers_find_a_restarted_world_without_a_false_alarm(caplog):
    board = Switchboard("a")
    board.endpoints.remove(board.endpoint)
    board.endpoint, board.world = board.add_world()
    question = board.ask("npc0")
    board.beat(30)
    assert board.world.answers(question) == [("npc0", "a first")]
    assert "another world" not in caplog.text


def test_a_second_world_on_the_same_topic_is_told_and_takes_nothing(caplog):
    board = Switchboard("a")
    second, _ = board.add_world()
    board.beat(20)
    assert [worker["state"] for worker in second.status()["workers"]] == ["another world"]
    assert "--broker-topic" in caplog.text
    assert snapshots(board.minds["a"]) == 1


def test_the_world_keeps_nothing_for_a_worker_that_lags():
    board = Switchboard("a", "slow")
    board.tamper = lambda topic, payload: [] if topic == "news/slow" else [payload]

    def play(beats):
        for _ in range(beats):
            board.world.publish(Tick(0.0, 0.0, (("npc0", (0.0, 0.0)),) * 100))
            board.ask(*NPCS)
            board.beat()
            for notes in (board.sent, board.world.proposals, board.minds["a"].news):
                notes.clear()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        assert -play(50) + play(500) < 100_000
    finally:
        tracemalloc.stop()


def garble(chance, payload):
    """Lose, repeat, cut or corrupt a payload, or change a number in its header."""
    at = chance.randrange(len(payload))
    header = json.loads(payload) | {chance.choice(["seq", "ack", "v"]): chance.randrange(-1, 40)}
    return chance.choice(
        [
            [],
            [payload, payload],
            [payload[:at]],
            [payload[:at] + bytes([chance.randrange(128, 256)]) + payload[at + 1 :]],
            [json.dumps(header).encode()],
        ]
    )


@pytest.mark.parametrize("seed", range(25))
def test_through_any_faults_each_hearer_answers_once_and_all_recover(seed):
    chance = random.Random(seed)
    board = Switchboard("a", "b", "c")
    board.world.game.note_keepers = frozenset(NPCS[:10])
    board.tamper = lambda _, sent: garble(chance, sent) if chance.random() < 0.05 else [sent]
    asked = {}
    for _ in range(150):
        hearers = chance.sample(NPCS, 3)
        asked[board.ask(*hearers)] = sorted(hearers)
        if chance.random() < 0.1:
            board.frozen ^= {chance.choice("abc")}
        if chance.random() < 0.03:
            endpoint = chance.choice(board.endpoints)
            endpoint.detach()
            endpoint.attach("mqtt://switchboard", board.post)
        board.beat(chance.randrange(2))
    board.frozen.clear()
    board.tamper = lambda _, sent: [sent]
    board.beat(60)
    for question, hearers in asked.items():
        assert [npc for npc, _ in board.world.answers(question)] == hearers
    assert board.states() == dict.fromkeys("abc", "hosting")
    assert shares(board, "a", "b", "c") == sorted(NPCS)
    assert board.endpoint.drops.counts["failed"] == board.endpoint.status()["waiting"] == 0


def test_a_worker_that_falls_behind_skips_ticks_but_no_question():
    board = Switchboard("a")
    late = []
    board.tamper = lambda topic, sent: late.append(sent) or [] if topic == "news/a" else [sent]
    for now in range(3):
        board.world.publish(Tick(now, 8.0))
        board.beat()
    question = board.ask("npc0")
    board.tamper = lambda topic, sent: [sent]
    for sent in late:
        board.post("news/a", sent)
    board.world.publish(Tick(3, 8.0))
    board.settle()
    ticks = [news.now for news in board.minds["a"].news if isinstance(news, Tick)]
    assert 0 not in ticks
    assert ticks[-1] == 3
    assert board.world.answers(question) == [("npc0", "a first")]


def test_a_question_asked_as_the_broker_returns_waits_for_the_workers(caplog):
    board = Switchboard()
    board.endpoint.detach()
    board.beat(2 * DEADLINE)
    assert "No worker" not in caplog.text
    board.endpoint.attach("mqtt://switchboard", board.post)
    question = board.ask("npc0")
    board.add_worker("a")
    assert board.world.answers(question) == [("npc0", "a first")]
