import pytest

from tests.content.games import known

MARKET = """
items:
  ham:
  land: {name: plot of land}
npcs:
  ann: {position: [0, 0], knows: [], sells: {ham: 3, land: 50}}
  bob: {position: [0, 0], knows: lore, sells: {ham: 5}, buys: {ham: 1}}
  gorun: {position: [0, 0], knows: lore}
  twin: {position: [0, 0], knows: lore}
  hermit: {position: [0, 0], knows: []}
"""


@pytest.fixture
def market(draft):
    draft.write(town=MARKET, lore="facts:\n  ham: {about: Smoked.}")
    return draft


def said(npc, subject, predicate):
    return [value for fact in known(npc, subject, predicate) for value in fact.values]


def test_a_trader_quotes_its_own_price_from_the_world_files_line(market):
    npcs = market.load().npcs
    [price] = known(npcs["ann"], "ham", "price")
    assert (price.values, price.file, price.line) == (("3 coins",), "world/town.yaml", 5)
    assert said(npcs["bob"], "ham", "price") == ["5 coins"]
    assert said(npcs["ann"], "plot of land", "seller") == ["Ann"]


def test_whoever_has_heard_of_a_good_knows_who_trades_it(market):
    npcs = market.load().npcs
    assert {p: said(npcs["gorun"], "ham", p) for p in ("price", "seller", "offer", "buyer")} == {
        "price": ["3 coins from Ann", "5 coins from Bob"],
        "seller": ["Ann", "Bob"],
        "offer": ["1 coin"],
        "buyer": ["Bob"],
    }
    assert npcs["gorun"].books == npcs["twin"].books
    assert not known(npcs["gorun"], "plot of land", "price")
    assert npcs["hermit"].books == ()


@pytest.mark.parametrize("name", ["land", "plot of land", "plots of land"])
def test_the_price_joins_the_subject_under_whichever_name_it_has(market, name):
    gorun = market.load(lore=f"facts:\n  {name}: {{about: Flat.}}").npcs["gorun"]
    assert said(gorun, name, "price") == ["50 coins"]


def test_trade_gives_away_no_secret_subject(market):
    gorun = market.load(lore="facts:\n  ham: {hidden: true, when: {has: land}}").npcs["gorun"]
    [price] = known(gorun, "ham", "price")
    assert gorun.books[-1].subjects["ham"].hidden
    assert price.when({"land"}) and not price.when(set())


def test_a_new_price_is_spoken_after_a_reload(market):
    market.load()
    gorun = market.load(town=MARKET.replace("ham: 5", "ham: 3")).npcs["gorun"]
    assert said(gorun, "ham", "price") == ["3 coins"]


@pytest.mark.parametrize("fact", ["price: 4", "price: 30 coins", "offer: 3"])
def test_a_written_price_that_is_not_charged_is_an_error(market, fact):
    error = market.error(lore=f"facts:\n  ham:\n    {fact}")
    assert error.startswith("knowledge/lore.yaml:3: ") and "at world/town.yaml:" in error


def test_a_price_in_words_is_a_warning_since_it_is_never_spoken(market):
    market.load(lore="facts:\n  land: {price: 50 coins}\n  ham: {price: cheap}")
    [warning] = market.warnings
    assert warning.startswith("knowledge/lore.yaml:3: warning: the price of 'ham'")
