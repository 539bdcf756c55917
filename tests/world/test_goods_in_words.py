import pytest

from tests.kit import texts
from tests.world.hamlet import arrive, simulate
from townsfolk.messages import Sheet
from townsfolk.world.commands import grammar

ITEMS = """
    items:
      boots: {}
      tooth: {aliases: [tusk, ivory piece]}
      potato: {}
      trout: {}
      cellar key: {name: key to the cellar}
      blade: {name: The Moon Blade}
      flour: {}
      wool: {plural: wool}
"""


@pytest.fixture
def ann(tmp_path):
    return arrive(simulate(tmp_path, {"world/more.yaml": ITEMS}), "Ann")[0]


@pytest.mark.parametrize(
    ("good", "one", "two", "none"),
    [
        ("boots", "1 pair of boots", "2 pairs of boots", "are no boots"),
        ("tooth", "1 tooth", "2 teeth", "are no teeth"),
        ("potato", "1 potato", "2 potatoes", "are no potatoes"),
        ("trout", "1 trout", "2 trout", "is no trout"),
        ("cellar key", "1 key to the cellar", "2 keys to the cellar", "are no keys to the cellar"),
        ("blade", "The Moon Blade", "2 Moon Blades", "is no Moon Blade"),
        ("flour", "1 measure of flour", "2 measures of flour", "is no flour"),
        ("wool", "1 wool", "2 wool", "is no wool"),
    ],
)
def test_goods_are_counted_in_english_and_understood_as_shown(ann, good, one, two, none):
    assert texts(ann.type(f"take {good}")) == [f"There {none} lying about here."]
    ann.player.sheet = Sheet({good: 3})
    assert texts(ann.type(f"drop {two}")) == [f"You drop {two}."]
    assert texts(ann.type("inventory")) == [f"You have {one}."]
    assert texts(ann.type(f"drop {one}")) == [f"You drop {one}."]


@pytest.mark.parametrize(
    ("typed", "good"),
    [
        ("bootses", "boots"),
        ("tooths", "tooth"),
        ("tusks", "tooth"),
        ("potatos", "potato"),
        ("key to the cellars", "cellar key"),
        ("the moon blades", "blade"),
        ("flours", "flour"),
    ],
)
def test_a_plural_made_by_rule_is_understood_too(ann, typed, good):
    ann.player.sheet = Sheet({good: 3})
    ann.type(f"drop 2 {typed}")
    assert ann.player.sheet.goods == {good: 1}


@pytest.mark.parametrize(
    ("typed", "count"),
    [("thirteen", 13), ("twenty five", 25), ("two dozen", 24), ("1,000", 1000), ("a", None)],
)
def test_a_count_may_be_in_words(typed, count):
    assert grammar.goods(grammar.words(f"{typed} arrows"), {"arrows": "arrow"}) == ("arrow", count)
