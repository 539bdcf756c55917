import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from townsfolk import inflection

NOUNS = """
pig/pigs, berry/berries, key/keys, torch/torches, knife/knives, tooth/teeth, potato/potatoes,
werewolf/werewolves, guardsman/guardsmen, talisman/talismans, roof/roofs, axe/axes, pie/pies,
compass/compasses, lens/lenses, walrus/walruses, house/houses, omen/omens, ox/oxen, box/boxes,
trout/trout, swordfish/swordfish, key to the cellar/keys to the cellar, man-at-arms/men-at-arms,
Potion of Healing/Potions of Healing, sword +1/swords +1, map (torn)/maps (torn), EMP/EMPs,
Dire Wolf/Dire Wolves, zombie/zombies, épée/épées, boots/boots, flour/flour
"""


@pytest.mark.parametrize("pair", NOUNS.replace("\n", " ").split(","))
def test_a_name_changes_at_its_head(pair):
    one, many = pair.strip().split("/")
    assert (inflection.plural(one), inflection.singular(many)) == (many, one)
    assert inflection.plural(many) == many


@pytest.mark.parametrize(
    "phrase",
    ["a pig", "an ox", "an hourglass", "a unicorn", "an EVA suit", "a one-eyed cat", "an x-ray"],
)
def test_the_article_follows_the_sound(phrase):
    assert inflection.indefinite(phrase.partition(" ")[2]) == phrase


@pytest.mark.parametrize("name", ["Moraf", "flour", "ham", "boots", "deck nine", "the old mill"])
def test_some_names_stand_bare(name):
    assert not inflection.takes_article(name)


@pytest.mark.parametrize("pair", ["teaches/teach", "flies/fly", "has/have", "closes/close"])
def test_verbs_agree(pair):
    he, they = pair.split("/")
    assert (inflection.agree(he), inflection.third_person(they)) == (they, he)


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("twenty five", 25),
        ("two dozen", 24),
        ("a dozen", 12),
        ("1,000", 1000),
        ("two thousand three hundred and six", 2306),
        ("one two", None),
        ("five twenty", None),
        ("two and", None),
        ("a", None),
        ("", None),
    ],
)
def test_numbers_are_read(words, number):
    assert inflection.read_number(words.split()) == number


def test_every_number_word_reads_back():
    for number in range(1200):
        assert inflection.read_number([inflection.number_word(number)]) == number


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(min_size=1))
def test_any_name_can_be_counted(name):
    assert all(inflection.counted(name))
    assert inflection.indefinite(name).endswith(name)
