from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.kit import texts
from tests.world.hamlet import SlowVault, arrive, simulate
from townsfolk.app.simulation import Simulation
from townsfolk.messages import Deal, Line, Speak
from townsfolk.world.bodies import Pile

NAMES = ("Ann", "Bo", "Cal")
LINES = [
    *("buy apple", "sell apple", "drop 2 coins", "drop apple", "take coins", "take apple"),
    *(f"give {goods} to {name}" for goods in ("3 coins", "apple") for name in NAMES),
]
TRADES = {"Sold": {"coin": -2, "apple": 1}, "I will take": {"coin": 1, "apple": -1}}

players = st.sampled_from(NAMES)
deals = st.lists(
    st.tuples(players, st.dictionaries(st.sampled_from(["coin", "apple"]), st.integers(-8, 8))),
    min_size=4,
    max_size=4,
)
steps = st.one_of(
    st.tuples(st.just("type"), players, st.sampled_from(LINES)),
    st.tuples(st.just("deal"), st.integers(0, 3)),
    st.tuples(st.just("save"), st.sampled_from([None, None, "save_disk_full"])),
)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return simulate(tmp_path_factory.mktemp("hamlet")).minds


@settings(max_examples=300)
@given(deals, st.lists(steps, max_size=40))
def test_goods_are_conserved_however_acts_are_repeated_dropped_or_reordered(model, deals, steps):
    vault = SlowVault()
    simulation = Simulation(model.game, dialogue=model.dialogue, vault=vault)
    world = simulation.world
    visitors = dict(zip(NAMES, arrive(simulation, *NAMES), strict=True))
    for name in NAMES[:2]:
        world.register(visitors[name].player, "hash", lambda failure: None)

    for kind, *what in steps:
        if kind == "type":
            world.command(visitors[what[0]].player, what[1])
        elif kind == "deal":
            name, goods = deals[what[0]]
            player = visitors[name].player.id
            said = Speak("ada", (Line(f"deal {what[0]}"),), player)
            world.receive(Deal(f"act {what[0]}", "ada", player, goods, speech=(said,)))
        elif vault.waiting:
            vault.finish(what[0])
    while vault.waiting:
        vault.finish()

    # Only what players were told of may have come from the village, or gone to it.
    expected, confirmed = Counter({"coin": 10 * len(NAMES)}), []
    for name, visitor in visitors.items():
        for text in texts(visitor.events()):
            if text.startswith("Ada Thorn: deal"):
                confirmed.append(int(text[-1]))
                expected.update(deals[confirmed[-1]][1])
            for words, goods in TRADES.items():
                if text.startswith(f"Ada Thorn: {words}") and name in text:
                    expected.update(goods)
    found = Counter()
    for visitor in visitors.values():
        assert all(count > 0 for count in visitor.player.sheet.goods.values())
        found.update(visitor.player.sheet.goods)
    for body in world.bodies.values():
        if isinstance(body, Pile):
            found[body.kind] += body.count
    assert found == expected
    assert len(confirmed) == len(set(confirmed))
    assert all(vault.saved[name].sheet == visitors[name].player.sheet for name in NAMES[:2])


def test_a_flag_or_quest_that_has_moved_on_refuses_the_whole_deal(hamlet):
    (ann,) = arrive(hamlet, "Ann")
    for act in "first", "second":
        hamlet.world.receive(Deal(act, "ada", ann.player.id, {"coin": 1}, {"paid": ("", "yes")}))
    hamlet.world.receive(Deal("third", "ada", ann.player.id, {"coin": 1}, quests={"q": "done"}))
    assert ann.player.sheet.goods == {"coin": 11}
