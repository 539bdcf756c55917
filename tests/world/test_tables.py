from random import Random

import pytest

from tests.duel.tavern import PEOPLE, write_tavern
from tests.kit import load, simulate, texts
from townsfolk.app.simulation import Visitor
from townsfolk.messages import ENDING, Rumoured, Sheet
from townsfolk.world.character import Character
from townsfolk.world.events import Table
from townsfolk.world.stakes import HELD, RETRY
from townsfolk.world.tables import LAST_CALL, NPC_TIME_TO_MOVE, TIME_TO_MOVE

ANN = Character("Ann", (0, 0), Sheet({"coin": 10}))


class Disk:
    """A vault whose saves can be held up or made to fail."""

    def __init__(self):
        self.saved, self.fault, self.slow, self.waiting = ANN, None, False, []

    def rumours(self):
        return Rumoured()

    def ground(self):
        return []

    def world_flags(self):
        return {}

    def commit(self, act, characters, done, ground=(), world_flags=None):
        self.waiting.append((characters[0], done))
        if not self.slow:
            self.flush()

    def flush(self):
        while self.waiting:
            character, done = self.waiting.pop(0)
            self.saved = self.saved if self.fault else character
            done(self.fault)


class SlowSearch:
    def __init__(self):
        self.asked, self.pondered, self.forgotten = [], [], []

    def choose(self, seat, view, done):
        self.asked.append(lambda: done(view.known.moves[-1]))

    def ponder(self, seat, view):
        self.pondered.append(view)

    def forget(self, seat):
        self.forgotten.append(seat)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return load(write_tavern(tmp_path_factory.mktemp("tavern")))


@pytest.fixture
def disk():
    return Disk()


@pytest.fixture
def inn(game, disk):
    return simulate(game, vault=disk)


@pytest.fixture
def ann(inn):
    visitor = inn.join("Ann", saved=ANN)
    visitor.events()
    return visitor


def said(events):
    return "\n".join(texts(events))


def table_in(events):
    return [event.table for event in events if isinstance(event, Table)][-1]


def play_out(visitor, choose=lambda moves: moves[0]):
    table = table_in(visitor.type("/table"))
    while not table["result"]:
        table = table_in(visitor.type(choose(table["moves"])["command"]))
    return table["result"]


@pytest.mark.parametrize(
    ("line", "opponent", "stake"),
    [
        ("let's play cards", "Maud", 0),
        ("let's play cards for 5 coins", "Maud", 5),
        ("Brisa, let's play cards", "Brisa", 0),
        ("duel", "Maud", 0),
        ("duel brisa", "Brisa", 0),
        ("/duel 3", "Maud", 3),
        ("duel maud for two coins", "Maud", 2),
    ],
)
def test_a_challenge_seats_the_player(ann, line, opponent, stake):
    table = table_in(ann.type(line))
    assert (table["opponent"], table["stake"], bool(table["moves"])) == (opponent, stake, True)
    assert ann.player.sheet.goods["coin"] == 10 - stake


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("duel odo", "Odo: I do not play cards."),
        ("duel 21", "I play for 20 coins at most."),
        ("duel 11", "You cannot stake 11 coins, Ann. You have 10 coins."),
        ("duel brisa 1", "never for coins"),
        ("/duel -5", "duel [NAME] [STAKE]"),
        ("/play 1", "You are not in a duel."),
        ("concede", "You are not in a duel."),
    ],
)
def test_what_cannot_be_done_is_refused(inn, ann, line, reply):
    assert reply in said(ann.type(line))
    assert (inn.world.tables.by_player, ann.player.sheet) == ({}, ANN.sheet)


def test_nobody_plays_from_out_of_earshot(inn):
    assert "Nobody in earshot plays cards." in said(inn.join("Bob", at=(99, 0)).type("duel"))


def test_a_player_sits_at_one_table_and_can_still_talk(ann):
    ann.type("duel 2")
    assert "in a duel already" in said(ann.type("duel 3"))
    assert "Ale costs 2." in said(ann.type("what is the price of ale?"))
    assert "not one of your moves" in said(ann.type("77"))
    assert ann.player.sheet.goods["coin"] == 8


def test_the_winner_takes_both_stakes(game):
    purses = set()
    for seed in range(12):
        disk = Disk()
        ann = simulate(game, seed, vault=disk).join("Ann", saved=ANN)
        ann.type("duel 4")
        assert disk.saved.sheet.goods["coin"] == 6
        purses.add((play_out(ann), disk.saved.sheet.goods["coin"]))
        assert disk.saved.sheet.flags == {}
    assert purses - {("drawn", 10)} == {("won", 14), ("lost", 6)}


@pytest.mark.parametrize("line", ["concede", "quit"])
def test_giving_up_or_leaving_loses_the_stake(inn, ann, disk, line):
    ann.type("duel 4")
    assert table_in(ann.type(line))["result"] == "lost"
    assert (disk.saved.sheet, inn.world.tables.by_player) == (Sheet({"coin": 6}), {})


def test_a_slow_player_is_warned_and_then_loses(inn, ann, disk):
    ann.type("duel 4")
    inn.wait(TIME_TO_MOVE - 1)
    assert said(ann.events()).count(f"Move within {LAST_CALL} seconds") == 1
    ann.type("pass")
    inn.wait(TIME_TO_MOVE - 1)
    assert inn.world.tables.by_player
    inn.wait(2)
    assert "You took too long" in said(ann.events())
    assert disk.saved.sheet == Sheet({"coin": 6})


def test_closing_the_world_returns_the_stake(inn, ann, disk):
    ann.type("duel 4")
    inn.world.close("Goodbye.")
    assert table_in(ann.events())["result"] == "void"
    assert disk.saved.sheet == ANN.sheet


def test_a_crash_returns_the_stake_once(game, ann, disk):
    ann.type("duel 4")
    for told in True, False:
        back = simulate(game, vault=disk).join("Ann", saved=disk.saved)
        assert ("4 coins comes back" in said(back.events())) == told
        assert disk.saved.sheet == ANN.sheet


def test_leaving_and_returning_before_the_save_is_no_refund(inn, ann, disk):
    ann.type("duel 4")
    disk.slow = True
    ann.type("quit")
    back = inn.join("Ann", saved=disk.saved)
    disk.flush()
    assert disk.saved.sheet == back.player.sheet == Sheet({"coin": 6})


def test_leaving_before_the_deal_costs_nothing(inn, ann, disk):
    disk.slow = True
    ann.type("duel 4")
    inn.world.leave(ann.player)
    inn.join("Ann", saved=ANN)
    disk.flush()
    assert (disk.saved.sheet, inn.world.tables.by_player) == (ANN.sheet, {})


def test_a_stake_that_cannot_be_saved_starts_no_duel(inn, ann, disk):
    disk.fault = "save_disk_full"
    assert "disk is full" in said(ann.type("duel 4"))
    assert (ann.player.sheet, inn.world.tables.by_player) == (ANN.sheet, {})


def test_a_settlement_is_tried_until_it_is_saved(inn, ann, disk):
    ann.type("duel 4")
    disk.fault = "save_disk_full"
    assert "stays held" in said(ann.type("concede"))
    inn.wait(3 * RETRY)
    assert (
        said(ann.type("duel 1")) == "Your last stake is still being settled. Try again in a moment."
    )
    assert HELD in disk.saved.sheet.flags
    disk.fault = None
    inn.wait(2 * RETRY)
    assert disk.saved.sheet == Sheet({"coin": 6})


def test_a_new_client_takes_over_the_duel(inn, ann):
    before = table_in(ann.type("duel 4"))
    after = table_in(inn.join("Ann", saved=ANN).events())
    assert after | {"story": []} == before | {"story": []}
    assert ann.player.sheet.goods["coin"] == 6


def test_one_npc_plays_many_tables(inn):
    visitors = [inn.join(f"Guest{letter}") for letter in "abcde"]
    for visitor in visitors:
        visitor.type("duel brisa")
    assert len(inn.world.tables.by_player) == 5
    assert all(play_out(visitor, Random(0).choice) for visitor in visitors)
    assert inn.world.tables.by_player == {}


def test_a_reload_leaves_a_running_duel_alone(inn, ann, tmp_path):
    ann.type("duel 4")
    before = ann.type("/table")
    write_tavern(tmp_path, "places: {ruin: {position: [0, 0]}}")
    (tmp_path / "world" / "cards.yaml").unlink()
    inn.reload(load(tmp_path))
    assert table_in(ann.type("/table")) == table_in(before)
    assert play_out(ann)
    assert ann.player.sheet.flags == {}


def test_each_line_is_finished_once_when_the_player_can_move_again(inn, ann, monkeypatch):
    search = inn.world.tables.search = SlowSearch()
    finished = []
    monkeypatch.setattr(Visitor, "ready", lambda self: finished.append(self))
    for lines, line in enumerate(["duel", *["pass"] * 6]):
        ann.type(line)
        while search.asked:
            assert len(finished) == lines
            search.asked.pop()()
        assert len(finished) == len(search.pondered) == lines + 1


def test_a_move_that_comes_after_the_end_is_ignored(inn, ann):
    search = inn.world.tables.search = SlowSearch()
    ann.type("duel")
    while not search.asked:
        ann.type("pass")
    ann.type("concede")
    search.asked.pop()()
    assert (ann.events(), len(search.forgotten)) == ([], 1)


def test_a_duel_whose_npc_never_moves_is_called_off(inn, ann, disk, monkeypatch):
    search = inn.world.tables.search = SlowSearch()
    ann.type("duel 4")
    while not search.asked:
        inn.wait(NPC_TIME_TO_MOVE + 1)
        ann.type("pass")
    finished = []
    monkeypatch.setattr(Visitor, "ready", lambda self: finished.append(self))
    inn.wait(NPC_TIME_TO_MOVE - 1)
    assert inn.world.tables.by_player
    inn.wait(2)
    assert table_in(ann.events())["result"] == "void"
    assert (disk.saved.sheet, finished) == (ANN.sheet, [ann])


def test_a_duel_can_be_played_out_after_the_story_has_ended(tmp_path):
    game = load(write_tavern(tmp_path, PEOPLE + "endings: {dawn: {text: The sun is up.}}"))
    ann = simulate(game).join("Ann")
    ann.type("duel 4")
    ann.player.sheet = ann.player.sheet.after({}, {ENDING: "dawn"}, {}, {})
    assert "more life wins" in said(ann.type("/rules"))
    assert play_out(ann)
    assert "The story is over" in said(ann.type("play again"))


def test_a_whispered_challenge_is_answered_in_private(inn, ann):
    bob = inn.join("Bob")
    bob.events()
    assert "Sit down, Ann." in said(ann.type("whisper maud let's play cards for 5 coins"))
    assert said(bob.events()) == ""


@pytest.mark.parametrize(
    "line",
    ["I give up", "you win!", "give up", "resign", "Sorry, I have to run. I give up, you win."],
)
def test_giving_up_in_words_tells_how_to_concede_and_costs_nothing(inn, ann, line):
    assert "/concede" not in said(ann.type(line))
    ann.type("duel 1")
    assert "type /concede" in said(ann.type(line))
    assert ann.player in inn.world.tables.by_player
