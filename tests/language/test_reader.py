import random
import unicodedata

import pytest

from benchmarks.understanding import SETS, score
from townsfolk.language import Naming, Reader, doubts
from townsfolk.names import key_of

NAMES = """pig, pig seller, wolf, axe, pickaxe, cloak, cloaks, catacombs, chaos, café, sword, well,
    thief, goose, grobby, glorbf, whale oil, Tobias Finch, smuggler's cove, hall of echoes, bear,
    lighthouse, snowshoes, ice axe, assay office, harbour, guild, town, no, food, bog-wight"""
PREDICATES = {
    **dict.fromkeys(["about", "location", "price", "seller", "buyer", "owner", "weight"], ()),
    **dict.fromkeys(["founder", "discoverer", "drops", "time zone", "guarded by", "x"], ()),
    "likes": (),
    "food": ("eat",),
    "weakness": ("kill",),
    "harvest": ("ripe",),
    "mount": ("ride",),
    "upkeep": ("fix",),
}
UNNAMED = (Naming.EARLIER, Naming.LISTENER, Naming.HERE, Naming.LIST)


def reader_of(names, predicates=PREDICATES, english=None):
    return Reader(english or {}, [(name, key_of(name)) for name in names], predicates)


@pytest.fixture(scope="module")
def reader():
    return reader_of([name.strip() for name in NAMES.split(",")])


def readings(reader, line, most=None):
    """Every way in which a line could get one of the game's facts, as `subject predicate`."""
    return [
        f"{subject} {predicate}{' in reverse' * reverse}"
        for question in reader.read(line).questions
        for subject in question.subjects or [question.naming] * (question.naming in UNNAMED)
        for predicate, reverse in question.senses[:most]
        if predicate in reader.predicates
    ]


def asked(reader, line):
    """The likeliest reading of each question. It cannot show that a reading is absent."""
    return readings(reader, line, 1)


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("hi, tell me about pig", "pig about"),
        ("Tell me about Wolves", "wolf about"),
        ("TELL ME ABOUT PIGS?", "pig about"),
        ("  please tell me about the pig ", "pig about"),
        ("tell me about the pig seller", "pig seller about"),
        ("tell me about cloak", "cloak about"),
        ("tell me about cloaks", "cloaks about"),
        ("what is a catacomb", "catacombs about"),
        ("what is chaos", "chaos about"),
        ("where are the thieves", "thief location"),
        ("who sells axes", "axe seller"),
        ("what do geese eat", "goose food"),
        ("how much are grobbies", "grobby price"),
        ("how much are glorbves", "glorbf price"),
        ("what's the wolf's weakness", "wolf weakness"),
        ("where is the harbor", "harbour location"),
        ("smugglers cove where", "smuggler's cove location"),
        ("where are the bogwights", "bog-wight location"),
        ("tell me about the well", "well about"),
        ("well, where is the well?", "well location"),
        ("tell me about town", "town about"),
        ("tell me about no", "no about"),
        ("tell me the food of pig", "pig food"),
        ("tell me about food", "food about"),
    ],
)
def test_a_name_is_found_in_any_form(reader, line, meaning):
    assert asked(reader, line) == [meaning]


@pytest.mark.parametrize("form", ["café", unicodedata.normalize("NFD", "café"), "cafe", "CAFÉ"])
def test_accents_make_no_difference(reader, form):
    assert asked(reader, f"where is the {form}") == ["café location"]


@pytest.mark.parametrize("names", [["axe", "pickaxe"], ["pickaxe", "axe"]])
def test_a_name_inside_a_word_is_not_a_name(names):
    assert asked(reader_of(names), "price of pickaxe") == ["pickaxe price"]


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("sword price", "sword price"),
        ("hw mch 4 a sword plz", "sword price"),
        ("what would a sword set me back", "sword price"),
        ("im looking for the lighthouse", "lighthouse location"),
        ("*bows* Good sir, might you point me toward the lighthouse?", "lighthouse location"),
        ("i dont know where the lighthouse is", "lighthouse location"),
        ("my boat sank so i need a sword, how much is one", "sword price"),
        ("I carry a letter for Tobias Finch. Where may I find him?", "tobias finch location"),
        ("where can i buy a sword", "sword seller"),
        ("where can i sell a sword", "sword buyer"),
        ("the lighthouse belongs to who", "lighthouse owner"),
        ("how much does a sword weigh", "sword weight"),
        ("how can wolves be killed", "wolf weakness"),
        ("where is the damn lighthouse", "lighthouse location"),
        ("where is doctor finch", "tobias finch location"),
        ("my friend sent me here, who owns the guild", "guild owner"),
        ("where is the guild presently its urgent", "guild location"),
        ("how much is oil", "whale oil price"),
        ("who is finch", "tobias finch about"),
        ("where is the hall", "hall of echoes location"),
    ],
)
def test_people_may_put_it_their_own_way(reader, line, meaning):
    assert asked(reader, line) == [meaning]


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("wheres the lighthose", "lighthouse location"),
        ("wehre is teh ligthouse", "lighthouse location"),
        ("prcie of swrod", "sword price"),
        ("snow shoes cost", "snowshoes price"),
        ("who sells iceaxe", "ice axe seller"),
        ("where is the essay office", "assay office location"),
    ],
)
def test_slips_are_mended(reader, line, meaning):
    assert asked(reader, line) == [meaning]


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("tell me the founder of the guild", "guild founder"),
        ("who founded the guild", "guild founder"),
        ("who was the cove discovered by", "smuggler's cove discoverer"),
        ("what do wolves drop", "wolf drops"),
        ("what time zone is the harbour in", "harbour time zone"),
        ("who guards the lighthouse", "lighthouse guarded by"),
        ("when is the food ripe", "food harvest"),
        ("what does the thief ride", "thief mount"),
        ("how do i mend the lighthouse", "lighthouse upkeep"),
        ("tell me the x of pig", "pig x"),
    ],
)
def test_an_authors_predicate_works_by_name_form_and_phrasing(reader, line, meaning):
    assert asked(reader, line) == [meaning]


@pytest.mark.parametrize(
    "line",
    [
        "how much for a samurai sword",
        "how much is a sword belt",
        "what do baby wolves eat",
        "where is the thief's daughter",
        "where is the key to the lighthouse",
        "where is the other lighthouse",
        "how much is a gold sword",
        "who sells mana swords",
        "what do whales eat",
        "where is the boar",
        "where is the wall",
        "when was the guild founded",
        "where was the thief born",
        "how much can a pig carry",
        "how deep is the well",
        "what does the owner of the lighthouse eat",
        "dont tell me where the lighthouse is",
        "who doesn't sell swords",
        "i know where the lighthouse is",
        "is a sword cheaper than an axe",
        "which is closer, the guild or the harbour",
        "well that was fun",
        "the wolf lives in the hills",
        "omg a wolf",
        "finally found the sword",
        "where is the evening guild",
        "how much oil should i drink",
    ],
)
def test_doubt_withholds_the_fact(reader, line):
    assert readings(reader, line) == []


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("what eats wolves", "wolf food in reverse"),
        ("who eats geese?", "goose food in reverse"),
        ("what are wolves eaten by", "wolf food in reverse"),
        ("what do wolves eat", "wolf food"),
        ("what drops swords", "sword drops in reverse"),
        ("what do wolves drop", "wolf drops"),
    ],
)
def test_a_question_is_read_only_the_way_round_that_it_was_put(reader, line, meaning):
    assert readings(reader, line) == [meaning]


def test_a_name_that_two_subjects_share_is_read_as_either():
    assert readings(reader_of(["north gate", "south gate"]), "where is the gate") == [
        "north gate location",
        "south gate location",
    ]


@pytest.mark.parametrize("veto", doubts.VETOES, ids=lambda veto: veto.name)
def test_each_veto_alone_keeps_its_example_from_a_wrong_fact(reader, veto, monkeypatch):
    assert readings(reader, veto.example) == []
    assert [question.veto for question in reader.read(veto.example).questions] == [veto.name]
    monkeypatch.setattr(doubts, "VETOES", [row for row in doubts.VETOES if row is not veto])
    assert asked(reader, veto.example)


def test_where_the_listener_was_is_not_where_they_stand(reader):
    assert reader.read("where are you").remark == "presence"
    assert reader.read("where were you").questions[0].senses[0].predicate == "alibi"


def test_what_somebody_is_like_is_not_what_they_like(reader):
    assert readings(reader, "what's the thief like?") == ["thief about"]
    assert readings(reader, "what does the thief like?", 1) == ["thief likes"]


def test_what_the_listener_has_been_doing_is_no_fact_of_the_thing(reader):
    assert readings(reader, "where have you been hiding the pig") == []


def test_every_predicate_can_be_asked_by_its_name():
    odd = ["name", "type", "best friend", "not", "use", "time", "way", "likes", "last seen", "2nd"]
    odd += ["place of birth", "how to get", "good for", "is", "other name", "size", "wants", "kind"]
    reader = reader_of(["pig"], dict.fromkeys(["about", "location", *odd], ()))
    read = {name: reader.read(f"tell me the {name} of pig").questions for name in odd}
    assert {name: [q.senses[:1] for q in found] for name, found in read.items()} == {
        name: [((name, False),)] for name in odd
    }


def test_any_listed_word_can_be_a_subject(reader):
    words = random.Random(3).sample(sorted(filter(str.isalpha, reader.lexicon.vocabulary)), 200)
    lost = [
        word
        for word in words
        if asked(Reader({}, [(word, word)], PREDICATES, reader), f"tell me about the {word}")
        != [f"{word} about"]
    ]
    assert lost == []


def test_no_jumble_of_cues_breaks_the_reader(reader):
    luck, names = random.Random(5), [name.strip() for name in NAMES.split(",")]
    listed, cues = sorted(reader.lexicon.vocabulary), sorted(reader._book.cues)
    frequent = ["i", "you", "it", "the", "is", "do", "what", "where", "of", "to", "and", ",", "?"]
    whole = 0
    for _ in range(20_000):
        pools = luck.choices((names, listed, cues, frequent), (2, 1, 3, 4), k=luck.randint(1, 7))
        questions = reader.read(" ".join(map(luck.choice, pools))).questions
        whole += any(question.is_whole for question in questions)
        assert len(questions) <= 3
    assert whole > 500


def test_an_authors_phrase_may_hold_an_idiom():
    reader = reader_of(["town"], {"about": (), "souls": ("how many people",)})
    assert reader.read("how many people has the town").questions[0].senses == (("souls", False),)


def test_an_authors_phrase_can_fix_the_side_of_its_subject():
    reader = reader_of(["wolf"], {"about": (), "quarry": ("what X stalk",)})
    assert reader.read("what do wolves stalk").questions[0].senses == (("quarry", False),)
    assert not reader.read("what stalks wolves").questions[0].senses


def test_a_game_extends_the_english():
    english = {
        "words": {"address": ["guvnor"]},
        "same": {"how much": ["what be the toll"]},
        "predicates": {"location": {"asked": ["chart course X"]}},
    }
    reader = reader_of(["pig"], english=english)
    assert asked(reader, "what be the toll for a pig guvnor") == ["pig price"]
    assert asked(reader, "chart a course to the pig") == ["pig location"]


def test_new_words_are_not_kept_for_ever(reader):
    cache = reader.lexicon._chunk
    for number in range(cache.cache_info().maxsize + 10):
        reader.lexicon.words(f"w{number}")
    assert cache.cache_info().currsize == cache.cache_info().maxsize


def test_the_tuning_set_stays_understood():
    result = score(SETS / "highpass", model="none")
    assert result.right >= 98, result.faults
    assert result.wrong <= 0.5, result.faults


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("what architect made the tower", "tower architect"),
        ("who is the architect that created the tower", "tower architect"),
        ("what is the tongue in which Vell writes", "vell language"),
    ],
)
def test_the_noun_that_is_asked_for_outweighs_vaguer_words(line, meaning):
    predicates = dict.fromkeys(["architect", "maker", "type", "religion", "language"], ())
    (question,) = reader_of(["tower", "Vell"], predicates).read(line).questions
    assert f"{question.subjects[0]} {question.senses[0].predicate}" == meaning


@pytest.fixture(scope="module")
def trader():
    names = "about location price seller buyer source cure symptoms spouse teaches"
    return reader_of(["pig", "rust lung"], dict.fromkeys(names.split(), ()))


def senses(reader, line):
    return [sense for question in reader.read(line).questions for sense in question.senses]


@pytest.mark.parametrize(
    ("line", "first", "never"),
    [
        ("how do i get a pig", "source", "cure"),
        ("can i get a pig", None, "cure"),
        ("how do i catch a pig", None, "cure"),
        ("How would I know if I had rust lung?", "symptoms", "cure"),
        ("i have rust lung?", "cure", "about"),
        ("do i really need a pig", None, "seller"),
        ("i really need a pig", "seller", "cure"),
        ("can i sell a pig", "buyer", "seller"),
        ("what do i pay for a pig", "price", "seller"),
        ("whats the quickest way to get a pig", "source", "location"),
        ("whats the quickest way to get to the pig", "location", "source"),
        ("who buys pigs?", "buyer", "seller"),
        ("who can i buy pigs from", "seller", "about"),
        ("tell me about train", "about", "teaches"),
        ("tell me about prices", "price", "about"),
        ("That's all the information that I needed. Thanks!", None, "about"),
        ("I have all the information I need", None, "about"),
    ],
)
def test_the_same_words_in_another_frame_ask_something_else(trader, line, first, never):
    found = senses(trader, line)
    assert never not in [sense.predicate for sense in found]
    assert first is None or found[0] == (first, False)


@pytest.mark.parametrize(
    "line", ["is there a pig", "any pigs?", "give me some pigs", "have you heard any pigs"]
)
def test_asking_whether_there_is_any_asks_about_it(line):
    assert asked(reader_of(["pig"], {"about": ()}), line) == ["pig about"]


@pytest.mark.parametrize(
    ("line", "naming"),
    [
        ("do you have a wife", "listener"),
        ("have you got a husband?", "listener"),
        ("do you have the price?", "earlier"),
        ("can you give me the price", "earlier"),
        ("can you give me a price", "earlier"),
    ],
)
def test_you_is_the_subject_unless_it_is_only_asked(trader, line, naming):
    assert [question.naming for question in trader.read(line).questions] == [naming]


def test_what_if_is_no_call_for_more(trader):
    assert trader.read("so what if the pig runs off").remark == ""
