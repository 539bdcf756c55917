"""Names, predicates and values that the plainest sentence would garble."""

import pytest

from townsfolk.language.morphology import morphology
from townsfolk.wording import Referent, Role, cast, inline, mention, sentence, topic, usage_in

ANN = Referent("Ann", Role.PERSON, "she")
INN, TARN, STONES = (Referent(name, Role.THING) for name in ("inn", "Tarn", "stones"))


def said(subject, predicate, value):
    words = morphology()
    return sentence(subject, predicate, [inline(value, words.is_real)], dictionary=words).text


@pytest.mark.parametrize(
    ("predicate", "value"),
    [
        ("origin", "born downriver"),
        ("marriage", "Mr Garrow drowned at the herring in 1903."),
        ("husband", "Arthur died at the Somme."),
        ("entrance", "The way in is on the east side."),
        ("garden", "My own garden's paved over."),
        ("weakness", "Vain. Call her out and she'll come."),
        ("mute", "Type QUIET at any time"),
        ("temperament", "bites, and plays up"),
        ("smoking", "a pipe"),
        ("my cut", "one part in ten"),
        ("years of service", "eleven years"),
        ("opinion of humans", "tall and loud"),
        ("easy to lift", "pills and tape"),
    ],
)
def test_what_is_no_thing_does_not_follow_is(predicate, value):
    text = said(ANN, predicate, value)
    assert "?" in text or text == value
    assert value.lower().removesuffix(".") in text.lower()


@pytest.mark.parametrize(
    ("subject", "predicate", "value", "text"),
    [
        (ANN, "contract ends", "in two years", "Ann's contract ends in two years."),
        (ANN, "sweet on", "Bob", "Ann is sweet on Bob."),
        (ANN, "stands watch", "2200 to 0600", "Ann stands watch 2200 to 0600."),
        (cast("earning money"), "drill", "hard work", "The drill for earning money is hard work."),
        (INN, "runs dry", "in August", "The inn runs dry in August."),
        (INN, "scrubbed every", "three hours", "The inn is scrubbed every three hours."),
        (INN, "where found", "by the weir", "Where was the inn found? By the weir."),
        (INN, "how to enter", "knock twice", "How do you enter the inn? Knock twice."),
        (INN, "closes", "8 pm", "The inn closes at 8 pm."),
        (ANN, "leaves at", "an hour before dawn", "Ann leaves an hour before dawn."),
        (ANN, "sleeps in", "attic", "Ann sleeps in the attic."),
        (INN, "location", "north row", "You will find the inn in the north row."),
        (TARN, "sea", "Grey Sea", "Tarn's sea is the Grey Sea."),
        (ANN, "job", "Postman", "Ann is a postman."),
        (ANN, "wins", "eleven", "Ann has eleven wins."),
        (ANN, "rules", "Tarn", "Ann rules Tarn."),
        (INN, "beds", "1", "The inn has 1 bed."),
        (STONES, "number", "nine", "The stones number nine."),
        (ANN, "fee", "two shillings", "Ann charges two shillings."),
        (ANN, "hours", "8 to 5", "Ann's hours are 8 to 5."),
        (INN, "floor", "2", "The inn is on floor 2."),
        (INN, "phone", "555 0140", "The phone number for the inn is 555 0140."),
        (INN, "depth", "four feet at the end", "How deep is the inn? Four feet at the end."),
    ],
)
def test_the_words_around_a_value_suit_it(subject, predicate, value, text):
    assert said(subject, predicate, value) == text


@pytest.mark.parametrize(
    ("name", "given", "text"),
    [
        ("Grey Gull", {"kind": "boat"}, "the Grey Gull"),
        ("Ouse", {"kind": "river"}, "the Ouse"),
        ("Drowned Rat", {"kind": "inn"}, "the Drowned Rat"),
        ("Marigold", {"about": "An old paddle steamer with a list."}, "the Marigold"),
        ("Saffron House", {"kind": "inn"}, "Saffron House"),
        ("Zed's Surplus", {"kind": "store"}, "Zed's Surplus"),
        ("Fair Weather", {"about": "A bay gelding."}, "Fair Weather"),
        ("Spring of Cleansing", {}, "the Spring of Cleansing"),
        ("South Wall", {}, "the South Wall"),
        ("earning money", {}, "earning money"),
        ("cooking pot", {}, "the cooking pot"),
        ("parking ticket", {"predicates": ["fine"]}, "the parking ticket"),
        ("Wire Rats", {"usages": [usage_in(["Wire Rats"])]}, "the Wire Rats"),
        ("sky sickness", {}, "sky sickness"),
    ],
)
def test_a_name_takes_the_article_of_its_sort(name, given, text):
    assert mention(cast(name, dictionary=morphology(), **given)) == text


def test_an_inn_with_a_plural_name_is_one_thing():
    inn = cast("Three Lanterns", kind="inn", dictionary=morphology())
    assert said(inn, "rooms", "6") == "The Three Lanterns has 6 rooms."


@pytest.mark.parametrize(
    ("subject", "predicate", "value", "text"),
    [
        (INN, "hours", "9 to 5", "when the inn is open"),
        (INN, "rooms", "6", "how many rooms the inn has"),
        (INN, "key held by", "Bob", "the inn's key"),
        (ANN, "job", "smith", "what Ann does for a living"),
        (ANN, "born in", "Tarn", "where Ann was born"),
        (ANN, "alibi", "a walk", "Ann's alibi"),
    ],
)
def test_a_choice_is_worded_as_a_person_would(subject, predicate, value, text):
    assert topic(subject, predicate, value, dictionary=morphology()) == text
