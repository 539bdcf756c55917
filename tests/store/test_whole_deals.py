"""Gifts, deals and quests against quits, failing disks and edits. All on real sockets."""

import pytest

from tests.kit import eventually, load, serve, write_game
from tests.store.kit import QUICK, failing_disk, log_in, owned, register
from townsfolk.content import GameError

SHRINE = """
    world: {spawns: [[0, 0]], purse: {ruby: 100}}
    items: {ruby: {}, gem: {}}
    npcs:
      ada: {position: [1, 0], knows: lore, behaviour: ADA}
      ben: {position: [2, 0], knows: lore, behaviour: BEN}
"""
SWAP = "[{on: {event: give, good: ruby}}, {give: gem}]"
SLOW_SWAP = "[{on: {event: give, good: ruby}}, {wait: 0.4}, {give: gem}]"
IDLE = "{wait: 1000}"


def shrine(folder, ada=IDLE, ben=IDLE, more=""):
    files = {
        "world/shrine.yaml": SHRINE.replace("ADA", ada).replace("BEN", ben),
        "world/more.yaml": more,
        "knowledge/lore.yaml": "facts: {gem: {about: It shines.}}",
    }
    return write_game(folder / "game", files)


def test_a_gift_and_then_a_quit_is_both_or_neither(tmp_path):
    game, data = shrine(tmp_path, SWAP, SLOW_SWAP), tmp_path / "data"
    with serve(game, *QUICK, data=data) as server:
        register(server, "Ann").close()
        for npc in "ada", "ben":
            with log_in(server, "Ann") as ann:
                ann.ask(f"give ruby to {npc}\nquit", "Goodbye")
            with log_in(server, "Ann") as ann:
                ann.send(f"give ruby to {npc}")
        with log_in(server, "Ann") as ann:
            ann.ask("give ruby to ben", "You receive 1 gem")
            server.process.kill()
    with serve(game, data=data) as server, log_in(server, "Ann") as ann:
        held = owned(ann)
        assert held["gem"] >= 2
        assert held["ruby"] + held["gem"] == 100


def test_a_gift_that_cannot_be_saved_is_kept_and_earns_nothing(tmp_path):
    game = shrine(tmp_path, SWAP, SLOW_SWAP)
    with serve(game, *QUICK) as server, register(server, "Ann") as ann:
        with failing_disk(server):
            ann.ask("give ruby to ada", "could not be saved")
            ann.ask("give ruby to ben", "could not be saved")
        assert owned(ann) == {"ruby": 100}
        ann.ask("give ruby to ada", "You receive 1 gem")
        assert owned(ann) == {"ruby": 99, "gem": 1}


def test_a_deal_is_whole_and_one_guard_lets_one_through(tmp_path):
    once = "[{on: {event: speak, words: please}}, {not: {has: gem}}, {give: gem}]"
    dear = "[{on: {event: speak, words: more}}, {give: gem}, {take: {good: ruby, count: 101}}]"
    done = "[{on: {event: speak, words: enough}}, {take: ruby}]"
    game = shrine(tmp_path, f"{{selector: [{once}, {dear}, {done}]}}", once)
    with serve(game, *QUICK) as server, register(server, "Ann") as ann:
        ann.ask("say please\nsay please\nsay more\nsay enough", "You hand over 1 ruby")
        assert owned(ann) == {"ruby": 99, "gem": 1}


@pytest.mark.parametrize("number", [15, 300])
def test_many_quests_at_one_giver_all_start_and_each_pays_once(tmp_path, number):
    quest = "{giver: ada, when: {has: gem}, goal: {flag: never}, start: {give: coin}}"
    quests = "".join(f"  task {n}: {quest}\n" for n in range(number))
    game = shrine(tmp_path, SWAP, more=f"quests:\n{quests}")
    with serve(game, *QUICK) as server, register(server, "Ann") as ann:
        ann.ask("give ruby to ada", f"New quest: task {number - 1}.")
        assert owned(ann) == {"ruby": 99, "gem": 1, "coin": number}
        assert ann.seen.count("New quest") == number
        assert "falling behind" not in ann.seen
        assert "Things have changed" not in ann.seen


BEFORE = """
    items: {token: {}}
    quests:
      first: {giver: ada, goal: {has: ruby}, reward: {give: {good: token, count: 3}}}
      second: {giver: ada, goal: {has: gem}, start: {give: coin}}
"""
AFTER = """
    items: {badge: {was: token}}
    quests:
      opening: {was: first, giver: ada, goal: {has: ruby}, reward: {give: badge}}
      sequel: {was: [second, other], giver: ada, goal: {has: gem}, start: {give: coin}}
"""


def test_renamed_quests_and_goods_stay_with_those_present_and_absent(tmp_path):
    game = shrine(tmp_path, SWAP, more=BEFORE)
    with serve(game, *QUICK) as server, register(server, "Ann") as ann:
        with register(server, "Bo") as bo:
            bo.ask("drop 1 token\nquit", "Goodbye")
        write_game(game, {"world/more.yaml": AFTER})
        eventually(lambda: "Reloaded" in server.output)
        ann.ask("take badge", "You pick up 1 badge")
        with log_in(server, "Bo") as bo:
            for player, badges in (ann, 4), (bo, 2):
                player.ask("give ruby to ada", "Quest complete: sequel")
                assert owned(player) == {"ruby": 99, "gem": 1, "coin": 1, "badge": badges}


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("items: {badge: {was: Ruby}}", "'Ruby' is still in use"),
        ("items: {badge: {was: coin}}", "'coin' is still in use"),
        ("{items: {a: {was: c}}, creatures: {b: {was: c}}}", "'c' is also a former key of 'a'"),
        ("quests: {a: {was: a, giver: ada, goal: {has: gem}}}", "'a' is still in use"),
    ],
)
def test_a_former_key_has_one_heir(tmp_path, more, message):
    with pytest.raises(GameError, match=message):
        load(shrine(tmp_path, more=more))
