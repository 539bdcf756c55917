import pytest

import townsfolk
from tests.kit import write_game

WORLD = """
items: {pig: {}, steel sword: {}, iron sword: {}}
npcs:
  odo: {knows: farm, sells: {pig: PRICE, steel sword: 9, iron sword: 5}, buys: {pig: 2}}
  maud: {knows: farm, sells: {pig: 40, steel sword: 90}, buys: {pig: 1}}
"""
GOODS = {"coin": 200, "pig": 3}


def market_at(folder, price):
    world = WORLD.replace("PRICE", str(price))
    files = {"world/w.yaml": world, "knowledge/farm.yaml": "facts: {pig: {food: acorns}}"}
    return townsfolk.load(write_game(folder, files), model="none")


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    return market_at(tmp_path_factory.mktemp("market"), 5)


def ask(market, line, after=None, npc="odo"):
    return market.ask(npc, line, goods=GOODS, memory=after and after.memory)


def taken(reply):
    return [(effect.count, effect.good) for effect in reply.effects if effect.type == "take"]


@pytest.mark.parametrize("line", ["yes", "deal!", "it's a deal", "ok thanks", "fine", "1"])
def test_an_offer_is_accepted(market, line):
    assert taken(ask(market, line, ask(market, "can I buy a pig?"))) == [(5, "coin")]


@pytest.mark.parametrize("line", ["yes?", "sure?", "ok bye", "no deal", "big deal", "I'm fine"])
def test_doubt_or_leave_taking_accepts_nothing(market, line):
    assert not ask(market, line, ask(market, "can I buy a pig?")).effects


@pytest.mark.parametrize(
    ("wish", "pick", "price"), [("can I buy a pig?", "yes", 40), ("buy sword", "steel", 90)]
)
def test_another_trader_names_its_own_terms(market, wish, pick, price):
    terms = ask(market, pick, ask(market, wish), "maud")
    assert not terms.effects
    assert f"{price} coins" in terms.text
    assert taken(ask(market, "yes", terms, "maud")) == [(price, "coin")]


def test_a_changed_price_is_named_before_it_is_charged(market, tmp_path):
    dearer = market_at(tmp_path, 50)
    terms = ask(dearer, "yes", ask(market, "can I buy a pig?"))
    assert (terms.text, terms.effects) == ("That would be 50 coins for 1 pig. Is it a deal?", [])
    assert taken(ask(dearer, "yes", terms)) == [(50, "coin")]


def test_an_offer_for_all_says_how_many(market):
    terms = ask(market, "will you buy my pigs?")
    assert terms.text == "I pay 6 coins for 3 pigs. Is it a deal?"
    sale = market.ask("odo", "yes", goods={"pig": 9}, memory=terms.memory)
    assert taken(sale) == [(3, "pig")]


@pytest.mark.parametrize(
    ("line", "cost"),
    [("buy my pig", (1, "pig")), ("sell your pig", (5, "coin")), ("I'll buy my pig", (5, "coin"))],
)
def test_an_order_for_the_buyers_own_goods_gets_an_offer(market, line, cost):
    terms = ask(market, line)
    assert not terms.effects
    assert taken(ask(market, "yes", terms)) == [cost]


def test_an_offer_lapses_when_the_player_talks_to_somebody_else(town, ann):
    town.join("Bea")
    assert "Is it a deal?" in ann.told("can I buy a rope?")
    assert ann.replies("Bea, lovely morning") == []
    ann.replies("yes")
    assert ann.has("rope") == 0
