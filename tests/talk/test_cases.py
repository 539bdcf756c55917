"""Kinds of line that are easily given a wrong fact, or none, asked in a whole conversation."""

import pytest

from tests.kit import dialogue_of, load, write_game
from tests.talk.town import Town

FILES = {
    "world/town.yaml": """
        world: {name: Tarn, earshot: 15}
        places:
          sty: {position: [-30, -30]}
          mill: {position: [300, 0]}
          forest: {position: [0, 200]}
          market: {position: [0, 50]}
        items:
          rope: {}
        npcs:
          edda: {name: Edda Marsh, position: [0, 0], knows: [town]}
          maud: {name: Maud Ashby, position: [40, 0], knows: [town]}
          hild: {name: Hild Cleaver, position: [0, 50], knows: [town], buys: {rope: 1}}
          odo: {name: Odo Crake, position: [0, -50], knows: [town], sells: {rope: 2}}
          bob: {name: Bob, position: [100, 100], knows: [town]}
          zoe: {name: Zoë, position: [101, 100], knows: [town]}
          joann: {name: Jo-Ann, position: [102, 100], knows: [town]}
          darcy: {name: "D'Arcy", position: [103, 100], knows: [town]}
          bill: {name: Bill, position: [104, 100], knows: [town]}
        """,
    "knowledge/town.yaml": """
        facts:
          ham: {about: Smoked., location: market, price: 3, owner: Maud Ashby}
          pig:
            location: sty
            food: acorns
            protection: Shut them in at dusk, or the wolves will have them.
          wolf: {food: ham}
          acorn: {location: forest}
          mill: {about: It grinds flour.}
          inn: {about: Warm., owner: Maud Ashby, address: 4 High Street, phone: 555 0100}
          Bunker Nine: {location: forest}
          Maud Ashby: {about: She keeps the inn.}
          maid: {about: She dusts the hall., opinion: She is a treasure.}
          Bob: {about: He is a carter., opinion: He cheats at cards.}
          mausoleum:
            about: Its builders left no name, but Old Garrick swept it for years.
          Smith & Sons: {location: market}
          St. Brannock: {about: A hermit.}
          room 2: {price: 4}
          3rd legion: {location: forest, colours: red and gold}
          curfew: {about: Nobody goes out after dark., reason: Wolves took a child.}
          stew: {about: A hot meal for anyone who is hungry.}
        """,
}
CROWD = (102, 101)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return load(write_game(tmp_path_factory.mktemp("cases"), FILES))


@pytest.fixture(params=["by rules", "by meaning"])
def ann(request, game, model):
    return Town(game, model if request.param == "by meaning" else None).join()


def last_facts(player, conversation):
    """What the last of some lines, which ` / ` parts, is told, as `subject predicate`."""
    return [list(map(" ".join, player.facts(line))) for line in conversation.split(" / ")][-1]


@pytest.mark.parametrize(
    ("line", "thing"),
    [
        ("where is the well", "well"),
        ("how much is a saw", "saw"),
        ("where is the saw", "saw"),
        ("who owns the keep", "keep"),
        ("where is the stranger", "stranger"),
        ("tell me the price of fish", "fish"),
    ],
)
def test_an_unknown_thing_is_no_follow_up_though_its_name_is_an_everyday_word(ann, line, thing):
    ann.replies("tell me about ham")
    reply = ann.line(line)
    assert not reply.facts
    assert thing in reply.text


@pytest.mark.parametrize("by_meaning", [False, True])
@pytest.mark.parametrize(
    "conversation",
    [
        "where is bunker seven",
        "where is bunker 7",
        "is the mill haunted?",
        "where should I take my pig",
        "tell me about the mill / how long does that take?",
        "tell me about the maid / did you love him?",
        "tell me about the maid / what do you think of him?",
    ],
)
def test_a_line_that_only_looks_like_a_known_question(game, model, by_meaning, conversation):
    assert last_facts(Town(game, model if by_meaning else None).join(), conversation) == []


@pytest.mark.parametrize(
    ("conversation", "facts"),
    [
        ("what do pigs eat? / where can I find those?", ["acorn location"]),
        ("who runs the inn and where is she", ["inn owner", "Maud Ashby location"]),
        ("tell me about ham / what is its price and owner", ["ham price", "ham owner"]),
        ("tell me about ham / Great, who owns it?", ["ham owner"]),
        ("tell me about ham / Perfect. How much is it?", ["ham price"]),
        ("tell me about ham / Can you give me the price", ["ham price"]),
        ("tell me about the inn / Can you give me the address?", ["inn address"]),
        ("tell me about the inn / do you have the phone?", ["inn phone"]),
        (
            "tell me about the inn / May I have the address, phone and owner?",
            ["inn address", "inn phone", "inn owner"],
        ),
        ("tell me about the curfew / why?", ["curfew reason"]),
        ("tell me about the curfew / how come?", ["curfew reason"]),
    ],
)
def test_a_follow_up_gets_each_fact_that_it_asks_for(ann, conversation, facts):
    assert last_facts(ann, conversation) == facts


@pytest.mark.parametrize(
    ("line", "fact"),
    [
        ("can I buy a rope from you?", "rope seller"),
        ("can I sell you a rope?", "rope buyer"),
        ("could I sell my rope to you?", "rope buyer"),
        ("where should I take my rope", "rope buyer"),
        ("how much for a rope?", "rope price"),
        ("how much for my rope?", "rope offer"),
        ("what is my rope worth?", "rope offer"),
    ],
)
def test_a_trade_is_read_from_the_askers_side(game, line, fact):
    (question,) = dialogue_of(game).reader.read(line).questions
    assert f"{question.subjects[0]} {question.senses[0].predicate}" == fact


def test_a_buyer_who_is_asked_quotes_the_offer(town):
    assert last_facts(town.join(at=(0, 50)), "how much for my rope?") == ["rope offer"]


def test_a_yes_or_no_question_is_not_turned_round(ann):
    assert ann.told("do pigs eat ham?") == "No. Pigs eat acorns."


@pytest.mark.parametrize("asking", ["think of", "think about", "make of"])
@pytest.mark.parametrize(
    ("predicate", "asked_as"),
    [("opinion", "[]"), ("verdict", "[what do you think of]"), ("verdict", "[think]")],
)
def test_an_opinion_comes_before_a_description(tmp_path, asking, predicate, asked_as):
    facts = f"""
        facts: {{Bob: {{about: He is a carter., {predicate}: He cheats.}}}}
        predicates: {{{predicate}: {{asked_as: {asked_as}}}}}
        """
    ann = Town(load(write_game(tmp_path, FILES | {"knowledge/town.yaml": facts}))).join()
    assert ann.facts(f"what do you {asking} Bob?") == [("Bob", predicate)]


def test_a_game_with_no_opinions_gives_the_description(tmp_path):
    files = FILES | {"knowledge/town.yaml": "facts: {Bob: {about: He is a carter.}}"}
    ann = Town(load(write_game(tmp_path, files))).join()
    assert ann.facts("what do you think of Bob?") == [("Bob", "about")]


@pytest.mark.parametrize(
    ("line", "fact"),
    [
        ("where is smith and sons", "Smith & Sons location"),
        ("who is saint brannock", "St. Brannock about"),
        ("how much is room two", "room 2 price"),
        ("where is the third legion", "3rd legion location"),
        ("what colour is the third legion", "3rd legion colours"),
        ("what color is the 3rd legion", "3rd legion colours"),
    ],
)
def test_a_name_or_predicate_is_found_as_it_is_spoken(ann, line, fact):
    assert last_facts(ann, line) == [fact]


@pytest.mark.parametrize("name", ["Bob", "Zoë", "Jo-Ann", "D'Arcy", "Bill"])
def test_any_name_can_be_asked_about_and_called(town, name):
    ann = town.join(at=CROWD)
    assert ann.facts(f"where is {name}?") == [(name, "location")]
    for line in (f"{name}, where is the sty?", f"where is the sty {name}"):
        (heard,) = ann.hears(line)
        assert heard.startswith(f"{name}: ")
        assert "south west" in heard


@pytest.mark.parametrize("name", ["Zoë", "Jo-Ann", "Bill", "hi", "mill"])
def test_no_players_name_stops_a_word_from_working(town, ann, name):
    town.join(name, (1, 0))
    assert ann.facts("hi, where is the mill?") == [("mill", "location")]


@pytest.mark.parametrize(
    ("line", "fact"),
    [
        ("who built the mausoleum", "mausoleum about"),
        ("who is Old Garrick", "mausoleum about"),
        ("I'm hungry", "stew about"),
        ("how do I protect my pigs", "pig protection"),
    ],
)
def test_prose_and_needs_are_reached_by_meaning(game, model, line, fact):
    reply = Town(game, model).join().line(line)
    reached = [f"{each.subject} {each.predicate}" for each in (*reply.facts, *reply.choices)]
    assert fact in reached


def test_more_after_topics_gives_the_next_ones(ann):
    first, second = ({link.subject for link in ann.line(line).links} for line in ("topics", "more"))
    assert first
    assert second
    assert first.isdisjoint(second)
