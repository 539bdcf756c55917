import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from townsfolk.language.morphology import morphology
from townsfolk.wording import (
    SHAPES,
    Referent,
    Role,
    Spot,
    cast,
    echo,
    in_quotes,
    inline,
    mention,
    question,
    sentence,
    topic,
    truth_of,
    usage_in,
)
from townsfolk.wording.lexicon import OTHER_NAMES, SENTENCES
from townsfolk.wording.lexicon import WORDS as LISTS

ME, YOU = Referent("Gorun", Role.SPEAKER), Referent("Rillan", Role.PLAYER)
ANN = Referent("Ann", Role.PERSON, "she")
SHE = ANN._replace(established=True)
INN, STY, TOWN = (Referent(name, Role.THING) for name in ("inn", "sty", "Dunmere"))
PIG, WOLF, HAM, ROPE, BOOTS = (
    Referent(name, Role.KIND) for name in ("pig", "wolf", "ham", "rope", "boots")
)
WAY = "30 metres south west"


@pytest.mark.parametrize(
    ("subject", "predicate", "values", "said"),
    [
        (ME, "age", ["fifty-four"], "I am fifty-four."),
        (INN, "age", ["twelve years"], "The inn is twelve years old."),
        (ME, "teaches", ["potions"], "I teach potions."),
        (YOU, "rank", ["captain"], "Your rank is captain."),
        (SHE, "allergic_to", ["cats", "dust", "hay"], "She is allergic to cats, dust and hay."),
        (ANN, "alibi", ["a long walk"], "Ann's alibi is a long walk."),
        (ANN, "occupation", ["innkeeper"], "Ann is an innkeeper."),
        (ANN, "grew up in", [TOWN], "Ann grew up in Dunmere."),
        (ANN, "member of", ["the watch"], "Ann is a member of the watch."),
        (ANN, "last seen", ["on deck two"], "Ann was last seen on deck two."),
        (TOWN, "founded", ["321"], "Dunmere was founded in 321."),
        (TOWN, "founded", ["the year of ash"], "When was Dunmere founded? The year of ash."),
        (INN, "run by", [ANN], "The inn is run by Ann."),
        (INN, "owner", [ME], "I own the inn."),
        (INN, "hours", ["from dawn to dusk"], "The inn is open from dawn to dusk."),
        (INN, "food", ["Lebanese"], "The inn's food is Lebanese."),
        (INN, "opens at", ["on market days"], "The inn opens on market days."),
        (INN, "haunted", ["no"], "The inn is not haunted."),
        (PIG, "bites", ["false"], "Pigs do not bite."),
        (PIG, "can swim", ["yes"], "Pigs can swim."),
        (PIG, "price", ["5 coins"], "A pig costs 5 coins."),
        (PIG, "price", ["free"], "A pig is free."),
        (PIG, "food", ["all it can reach"], "A pig eats all it can reach."),
        (BOOTS, "price", ["5 coins"], "Boots cost 5 coins."),
        (HAM, "side effects", ["thirst"], "The side effects of ham are thirst."),
        (HAM, "how to get", ["ask the cook"], "To get ham, ask the cook."),
        (HAM, "in stock", ["eleven"], "The stock of ham stands at eleven."),
        (ME, "clings to", ["hope"], "I cling to hope."),
        (INN, "Price Range", ["low"], "The inn's price range is low."),
        (INN, "laid low by", ["rot"], "The inn is laid low by rot."),
        (ANN, "games played", ["dice", "chess"], "The games played by Ann are dice and chess."),
        (STY, "leads out", ["to the yard"], "The sty leads out to the yard."),
        (ROPE, "loc", ["coiled on deck"], "Rope is coiled on deck."),
        (HAM, "effect", ["keeps you warm"], "Ham keeps you warm."),
        (BOOTS, "effect", ["keeps you warm"], "The effect of boots? Keeps you warm."),
        (WOLF, "location", ["Packs gather at dusk."], "Packs gather at dusk."),
        (PIG, "care", ["Walk your pigs to the oaks."], "Walk your pigs to the oaks."),
        (ANN, "motive", ["he owed her money"], "Ann's motive is that he owed her money."),
        (WOLF, "drops", ["A grey pelt."], "What do wolves drop? A grey pelt."),
        (ANN, "heir", ["none"], "Ann has no heir."),
        (ANN, "secret", ["she has a son"], "Ann's secret is that she has a son."),
        (ANN, "shares a room with", ["Cora"], "Ann shares a room with Cora."),
        (ANN, "died", ["1921"], "Ann died in 1921."),
        (ANN, "motto", ["I bend not."], 'Ann\'s motto is "I bend not."'),
        (INN, "bed_count", ["6"], "The inn has 6 beds."),
        (INN, "hours", ["8 am to 8 pm"], "The inn is open from 8 am to 8 pm."),
        (INN, "made by", [ANN], "The inn was made by Ann."),
        (BOOTS, "forged from", ["iron"], "Boots are forged from iron."),
        (STY, "top speed", ["3 knots"], "The sty has a top speed of 3 knots."),
        (HAM, "use", ["stops bleeding"], "Ham stops bleeding."),
        (HAM, "never mix with", ["ale"], "Ham? Never mix with ale."),
        (TOWN, "leader", ["a woman called Sable"], "Dunmere is led by a woman called Sable."),
        (INN, "last inspected", ["9 March"], "The inn was last inspected on 9 March."),
        (INN, "safe?", ["yes"], "The inn is safe."),
        (INN, "tip", ["bring a coat"], "A word about the inn: bring a coat."),
        (STY, "location", ["directly behind the inn"], "The sty is directly behind the inn."),
        (ANN, "lastSeen", ["on deck two"], "Ann was last seen on deck two."),
        (INN, "painted in", ["1998"], "The inn was painted in 1998."),
        (Referent("St Oswald's"), "vicar", [ANN], "The vicar of St Oswald's is Ann."),
        (ANN, "location", ["a mile up the avenue"], "You will find Ann a mile up the avenue."),
        (ANN, "location", ["north wall"], "You will find Ann on the north wall."),
        (STY, "location", [Spot(None, WAY)], f"The sty is {WAY}."),
        (PIG, "location", [Spot(STY, WAY)], f"You will find pigs at the sty, {WAY}."),
        (ME, "location", [INN], "I am at the inn."),
        (ANN, "whereabouts", ["on deck two"], "Ann is on deck two."),
        (ANN, "lives in", [Spot(TOWN, WAY)], f"Ann lives in Dunmere, {WAY}."),
    ],
)
def test_a_fact_reads_as_english(subject, predicate, values, said):
    assert sentence(subject, predicate, values).text == said


@pytest.mark.parametrize(
    ("subjects", "predicate", "value", "said"),
    [
        ([WOLF], "food", HAM, "Wolves eat ham."),
        ([ROPE, HAM], "seller", ME, "I sell rope and ham."),
        ([INN, STY], "owner", ANN, "Ann owns the inn and the sty."),
        ([TOWN], "mayor", YOU, "You are the mayor of Dunmere."),
        ([ANN, ME], "afraid of", "moths", "Ann and I are afraid of moths."),
    ],
)
def test_a_fact_in_reverse(subjects, predicate, value, said):
    assert sentence(subjects, predicate, [value], reverse=True).text == said


@pytest.mark.parametrize(
    ("subject", "predicate", "value", "said"),
    [
        (STY, "repair", "swap the seal", "The sty's repair? Swap the seal."),
        (INN, "service", "stores bags", "The inn's service? Stores bags."),
        (INN, "custom", "guests rise at dawn", "The inn's custom? Guests rise at dawn."),
        (ANN, "weak point", "left knee", "Ann's weak point? Left knee."),
        (ANN, "weak point", "her left knee", "Ann's weak point is her left knee."),
        (ANN, "tool", "pH meter; old", "Ann's tool? pH meter; old."),
        (SHE, "notes", "bent cop. plastic jaw", "Ann? Bent cop. Plastic jaw."),
        (INN, "location", "old mill, upstairs", "Where is the inn? Old mill, upstairs."),
        (INN, "location", "top floor, east", "You will find the inn on the top floor, east."),
        (INN, "location", "north", "The inn is to the north."),
        (ANN, "confiscates", "knives", "Ann confiscates knives."),
        (ANN, "used to play for", "Dunmere", "Ann used to play for Dunmere."),
        (ANN, "refuses to", "sell the pig", "Ann refuses to sell the pig."),
        (HAM, "extracted-from", "pigs", "Ham is extracted from pigs."),
        (INN, "key held by", "Ann", "The inn's key is held by Ann."),
        (ROPE, "lent to", "Ann", "Rope is lent to Ann."),
        (INN, "water rights", "Ann", "The inn's water rights? Ann."),
        (INN, "beds left", "9", "The inn has 9 beds left."),
        (INN, "cleaned on", "Mondays", "The inn is cleaned on Mondays."),
    ],
)
def test_a_doubtful_fit_is_said_after_its_topic(subject, predicate, value, said):
    assert sentence(subject, predicate, [value], dictionary=morphology()).text == said


@pytest.mark.parametrize(
    ("name", "predicates", "texts", "said"),
    [
        ("Kestrel", [], ["He sails aboard the Kestrel."], "the Kestrel"),
        ("Kestrel", [], ["The Kestrel is late."], "the Kestrel"),
        ("Kestrel", [], ["one of the Kestrel family"], "Kestrel"),
        ("Kestrel", ["cargo"], [], "the Kestrel"),
        ("Leaky Bucket", [], [], "the Leaky Bucket"),
        ("Leaky Bucket", [], ["Leaky Bucket"], "Leaky Bucket"),
        ("Leaky Bucket", ["director"], [], "Leaky Bucket"),
        ("High Tide", ["sire"], [], "High Tide"),
        ("Salt Sally", [], [], "Salt Sally"),
        ("Turtle Bay", [], [], "Turtle Bay"),
        ("Bone Queen", [], [], "the Bone Queen"),
        ("losing your sword", [], [], "losing your sword"),
        ("watering can", [], [], "the watering can"),
    ],
)
def test_a_name_takes_the_as_its_author_or_its_words_suggest(name, predicates, texts, said):
    referent = cast(name, predicates=predicates, usages=[usage_in(texts)], dictionary=morphology())
    assert mention(referent) == said


def test_a_list_that_was_cut_says_so():
    said = sentence([ROPE, PIG], "seller", [ME], reverse=True, more=True)
    assert said.text == "I sell rope, pigs and more."
    assert [said.text[slice(*span)] for span in said.subjects] == ["rope", "pigs"]
    said = sentence([PIG, WOLF], "size", ["small"], reverse=True)
    assert [said.text[slice(*span)] for span in said.subjects] == ["pigs", "wolves"]


@pytest.mark.parametrize(
    ("subject", "predicate", "named", "asked"),
    [
        (SHE, "alibi", "her alibi", "what is her alibi?"),
        (SHE, "teaches", "what she teaches", "what does she teach?"),
        (ME, "age", "how old I am", "how old are you?"),
        (HAM, "price", "what ham costs", "how much is ham?"),
        (TOWN._replace(established=True), "founded", "when it was founded", "when was it founded?"),
        (INN, "run by", "who the inn is run by", "who is the inn run by?"),
        (INN, "closes at", "when the inn closes", "when does the inn close?"),
    ],
)
def test_a_fact_is_named_and_asked_for(subject, predicate, named, asked):
    assert (topic(subject, predicate), question(subject, predicate)) == (named, asked)


@pytest.mark.parametrize(
    ("predicate", "value", "named"),
    [
        ("goes home at", "8 pm", "when she goes home"),
        ("eats at", "the inn", "where she eats"),
        ("goes to", STY._replace(name="mill"), "where she goes to"),
        ("spies for", "Lord Vane", "who she spies for"),
        ("summoned by", "ringing twice", "how she is summoned"),
        ("banned since", "1987", "how long she has been banned"),
    ],
)
def test_the_sort_of_a_value_picks_the_word_that_names_its_fact(predicate, value, named):
    assert topic(SHE, predicate, value) == named


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("At the Plough.", "at the Plough"),
        ("Forty-two years", "forty-two years"),
        ("Shiny black berries", "shiny black berries"),
        ("Doris Platt.", "Doris Platt"),
        ("Reading", "Reading"),
        ("Turkish cigarettes", "Turkish cigarettes"),
        ("He was struck off.", "He was struck off."),
    ],
)
def test_only_a_common_word_loses_its_capital(written, said):
    assert inline(written, lambda word: True) == said


@pytest.mark.parametrize(
    ("name", "predicates", "about", "role", "pronoun"),
    [
        ("wolf", ["drops"], "", Role.KIND, None),
        ("newt", [], "Newts like the damp.", Role.KIND, None),
        ("reactor", ["location"], "It hums.", Role.THING, None),
        ("Jax", [], "A pilot. He has no conscience.", Role.PERSON, "he"),
        ("old widow", [], "", Role.PERSON, "she"),
        ("Captain Marsh", [], "", Role.PERSON, None),
        ("Kestrel", ["mood"], "", Role.UNKNOWN, None),
    ],
)
def test_a_subject_is_cast_by_its_entry(name, predicates, about, role, pronoun):
    assert cast(name, predicates=predicates, about=about) == Referent(name, role, pronoun)


@pytest.mark.parametrize(
    ("words", "typed", "is_noun", "said"),
    [
        ("well", "where is the well", True, "the well"),
        ("saw", "how much is a saw", True, "any saw"),
        ("zed", "who is Zed", None, "Zed"),
        ("alive", "tell me about alive", False, None),
        ("still", "is he still", True, None),
    ],
)
def test_only_a_name_is_echoed(words, typed, is_noun, said):
    assert echo(words, typed, is_noun) == said


def test_no_pronoun_is_guessed_for_somebody():
    for who in Referent("Sam", Role.PERSON), Referent("gardener"):
        assert who.name in sentence(who._replace(established=True), "fears", ["moths"]).text


def test_sentences_vary_and_can_be_reworded():
    assert sentence(INN, "owner", [ANN], turn=1).text == "Ann owns the inn."
    sayings = {"fact_owner_name": ["{value} [keeps] {subject}, dearie."]}
    assert sentence(INN, "owner", [ANN], sayings=sayings).text == "Ann keeps the inn, dearie."


def test_an_author_can_say_what_shape_a_name_has():
    assert sentence(ANN, "zorbs", ["daily"], shape="verb").text == "Ann zorbs daily."
    with pytest.raises(ValueError, match="one of noun"):
        sentence(ANN, "zorbs", ["daily"], shape="adverb")


def test_every_other_name_leads_to_sentences():
    for name in OTHER_NAMES.values():
        assert any(key.startswith(f"fact_{name}_") for key in SENTENCES), name


WORDS = "the a of in by at is yes 3 It Ann ring rings founded last how to open , . {value} [is] ß"
TEXT = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=4).map(" ".join) | st.text()
BUILT_IN = st.sampled_from(sorted({key.split("_")[1] for key in SENTENCES}))


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.builds(Referent, TEXT, st.sampled_from(Role), st.none(), st.booleans()),
    TEXT | BUILT_IN,
    st.lists(TEXT, min_size=1, max_size=3),
    st.integers(0, 1),
    st.sampled_from([None, None, None, *SHAPES]),
    st.booleans(),
)
def test_values_stand_word_for_word_where_the_sentence_says(
    subject, predicate, values, turn, shape, reverse
):
    said = sentence(subject, predicate, values, turn=turn, shape=shape, reverse=reverse)
    if values[1:] or (truth_of(values[0]) is None and values[0] not in LISTS["nothings"]):
        found = [said.text[slice(*span)].casefold() for span in said.values]
        assert found == [value.casefold() for value in values]
    assert question(subject, predicate, shape=shape)
    assert inline(values[0], lambda word: True).lower() in values[0].lower()


@pytest.mark.parametrize(
    ("subject", "predicate", "said"),
    [
        (PIG, "naming", "naming a pig"),
        (WOLF, "keeping away", "keeping away a wolf"),
        (ANN, "singing", "Ann's singing"),
        (ANN, "selling price", "Ann's selling price"),
    ],
)
def test_what_is_done_to_a_thing_is_not_its_own(subject, predicate, said):
    assert topic(subject, predicate) == said


def test_only_whole_words_are_put_in_quotes():
    said = in_quotes("The Homestead belongs to me.", "me", '"{words}"')
    assert said == 'The Homestead belongs to "me".'
