"""Lines whose words are not the author's, or that only nearly fit the facts."""

import pytest

import townsfolk
from tests.kit import write_game

FACTS = """
facts:
  Hob Tarrant: {kind: fisherman, age: 58, born in: Skerry, boat: Grey Gull, hobby: chess}
  Marek: {kind: fisherman, age: 30, born in: Norr, father: Hob Tarrant, drives: Dobbin}
  Dr Lena Okoro: {kind: healer, age: 77, birthplace: Abilene, workplace: chapel, wage: 9 pennies}
  Will Thorne: {kind: shepherd, age: 35, wife: Beth, wage: 4 pennies}
  Beth: {kind: weaver, age: 31}
  Dobbin: {kind: cart, colour: blue}
  Grey Gull: {kind: boat, colour: grey, seats: 4, cargo capacity: 9 tonnes}
  Wren: {kind: boat, seats: 6, cargo capacity: 2 tonnes}
  chapel: {kind: building, location: outer ward}
  forge: {kind: shop, location: inner ward}
  chalice: {kind: relic, location: chapel, age: 30 years}
  tonic: {kind: remedy, price: 6 pennies, seller: Dr Lena Okoro, duration: 2 hours}
  salve: {kind: remedy, price: 8 pennies, seller: Dr Lena Okoro, warranty: 2 years}
  Ohio: {kind: state, area: 900, highest point: Mount Low}
  Iowa: {kind: state, area: 400, highest point: Mount Tall}
  Ohio River: {kind: river, length: 90 km, flows through: [Iowa]}
  Mount Low: {kind: mountain, height: 400 m}
  Mount Tall: {kind: mountain, height: 900 m}
  Ames: {kind: city, state: Iowa, population: 200}
  Davenport: {kind: city, state: Iowa, population: 9000}
  major city: {meaning: a city with a population over 1000}
"""


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    files = {"world/w.yaml": "npcs: {ann: {knows: [lore]}}", "knowledge/lore.yaml": FACTS}
    town = townsfolk.load(write_game(tmp_path_factory.mktemp("port"), files), model="none")
    return lambda line: town.ask("ann", line).text


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("was Hob born in Norr", "No."),
        ("does Dr Okoro earn more than Will?", "Yes."),
        ("is Hob Marek's dad", "Yes."),
        ("does the tonic last longer than an hour", "Yes."),
        ("does Lena have salve for sale", "Yes."),
        ("I have 7 pennies. Is that enough for the salve?", "No."),
        ("would 7 pennies cover the tonic", "Yes."),
        ("with 7 pennies, what remedies could I get?", "The tonic"),
        ("which boat seats the most people", "Wren"),
        ("oldest thing in the chapel", "The chalice"),
        ("what is the highest point in the country", "Mount Tall"),
        ("which cities in Iowa are not major", "I know of Ames."),
    ],
)
def test_a_loosely_put_line_is_settled(said, line, start):
    assert said(line).removeprefix("The ").lower().startswith(start.removeprefix("The ").lower())


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("what colour is the boat Hob sails", "grey"),
        ("what colour cart does Marek drive", "blue"),
        ("in which ward does the healer work", "outer"),
        ("what does Will's wife do for a living", "weaver"),
        ("what states does the Ohio flow through", "Iowa"),
        ("how big is Ohio", "900"),
    ],
)
def test_a_hop_or_a_namesake_is_followed_to_its_end(said, line, answer):
    assert answer in said(line)


@pytest.mark.parametrize(
    "line", ["is Lena in Abilene", "is Hob in Skerry", "is Hob's boat from Norr"]
)
def test_a_fact_that_only_shares_the_words_settles_nothing(said, line):
    assert not said(line).startswith(("Yes", "No."))


def test_a_seller_is_no_shop_where_there_are_shops(said):
    assert "Okoro" not in said("which shop is the oldest")


@pytest.mark.parametrize(
    "line",
    [
        "is the salve better value than the tonic",
        "does the tonic have a worse price than the salve",
        "is the price of the salve better than the tonic",
        "which remedy has the best price",
    ],
)
def test_better_is_not_more_where_less_may_be_wanted(said, line):
    assert not said(line).startswith(("Yes", "No.", "The salve"))


def test_better_is_more_of_a_merit(said):
    assert said("does Lena have a better wage than Will").startswith("Yes.")
