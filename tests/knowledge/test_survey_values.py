import pytest

from townsfolk.knowledge.survey.hours import is_open
from townsfolk.knowledge.survey.values import names_in, quantity


@pytest.mark.parametrize(
    ("text", "amount", "dimension"),
    [
        ("fifty-four", 54, ""),
        ("1,200", 1200, ""),
        ("about 2.5 km", 2500, "length"),
        ("5 feet 3 inches", 1.6002, "length"),
        ("half an hour", 1800, "time"),
        ("1.5 million people", 1_500_000, ""),
        ("3 coins a night", 3, "coin"),
        ("$4", 4, "dollar"),
        ("90p", 0.9, "sterling"),
        ("9:30 pm", 21.5, "hour of the day"),
        ("300 BC", -300, ""),
    ],
)
def test_an_amount_is_read_in_its_base_unit(text, amount, dimension):
    found = quantity(text)
    assert (found.amount, found.dimension) == (pytest.approx(amount), dimension)


@pytest.mark.parametrize("text", ["95 to 130", "2 gold and 5 silver", "a sword", "3 or 4", "", "²"])
def test_what_is_no_one_amount_is_not_read_as_one(text):
    assert quantity(text) is None


def test_only_a_full_list_of_things_names_them():
    assert names_in("wolves, bears and boars") == ["wolves", "bears", "boars"]
    assert names_in("mostly acorns") is None
    assert names_in("whatever it can find in the woods") is None


@pytest.mark.parametrize(
    ("hours", "now", "verdict"),
    [
        ("9 to 5", 16, True),
        ("9 to 5", 18, False),
        ("8pm until 2am", 1, True),
        ("dawn to dusk", 12, True),
        ("dawn to dusk", 6, None),
        ("9 to 5, except on feast days", 12, None),
        ("when she feels like it", 12, None),
    ],
)
def test_hours_settle_only_what_they_say(hours, now, verdict):
    assert is_open(hours, now) is verdict


def test_a_number_too_long_for_a_float_is_no_amount():
    assert quantity("9" * 400) is None
