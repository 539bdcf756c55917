import pytest

from tests.talk.town import Town, town_game


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("hello", "Edda Marsh: Hello, Ann."),
        ("hi orm", "Orm Tallow: Hello, Ann."),
        ("thanks a lot", "Edda Marsh: Think nothing of it."),
        ("thank you orm", "Orm Tallow: You are welcome."),
        ("bye", "Edda Marsh: Goodbye, Ann."),
        ("who are you?", "Edda Marsh: I am Edda Marsh."),
        ("where are you", "Edda Marsh: I am right here."),
        ("what time is it", "Edda Marsh: It is 08:00."),
        ("what's for sale?", "Edda Marsh: I sell rope."),
        ("hello there orm", "Orm Tallow: Hello, Ann."),
        ("where am I", "Edda Marsh: You are at the pump."),
    ],
)
def test_small_talk_gets_one_reply_in_the_npcs_own_words(ann, line, said):
    assert ann.hears(line) == [said]


def test_a_greeting_does_not_displace_the_question_after_it(ann):
    assert ann.facts("hi, tell me about pig") == [("pig", "about")]


def test_a_courtesy_keeps_the_subject(ann):
    ann.replies("tell me about the sty")
    ann.replies("thanks")
    assert ann.facts("where is it") == [("sty", "location")]
    assert ann.facts("say that again") == [("sty", "location")]


def test_lists_leave_out_secrets(ann):
    topics = ann.line("topics")
    assert "pig" in [link.subject for link in topics.links]
    assert "cave" not in topics.text
    assert ann.told("list me owner") == "I know who owns the sty."
    assert ann.told("list weaknesses").startswith("I could not tell you.")


def test_a_list_is_bounded(tmp_path):
    gems = "facts:\n" + "".join(f"  gem {n}: {{price: {n}}}\n" for n in range(500))
    line = Town(town_game(tmp_path, **{"knowledge/edda.yaml": gems})).join().line("list me price")
    assert len(line.links) == 12
    assert line.text.endswith(" and more.")


@pytest.mark.parametrize(
    ("line", "ropes"),
    [
        ("I would like to buy a rope", 1),
        ("i'll take 2 ropes", 2),
        ("edda, sell me three ropes please", 3),
        ("can I buy a rope?", 0),
        ("where do I buy a rope", 0),
        ("I do not want to buy a rope", 0),
        ("if I buy a rope", 0),
        ("I will buy a rope tomorrow", 0),
        ("I bought a rope", 0),
        ("I'll take a rope, just kidding", 0),
        ("I will take a golden rope", 0),
        ("Bob, I will buy a rope", 0),
        ("wtb rope", 0),
        ("I will take -2 ropes", 0),
        ("I will take 0 ropes", 0),
    ],
)
def test_only_a_plain_order_spends_coins(ann, line, ropes):
    ann.replies(line)
    assert (ann.has("rope"), ann.has("coin")) == (ropes, 30 - 2 * ropes)


def test_an_order_may_name_its_good_by_it(ann):
    ann.replies("how much is a rope")
    ann.replies("i'll take it")
    assert ann.has("rope") == 1


def test_an_order_with_no_trader_asks_who_is_one(ann):
    assert ann.told("i'll take 2 hams") == "I do not sell hams. Ask Hild Cleaver, 50 metres north."


def test_a_plural_sells_them_all(town, ann):
    ann.replies("i'll take 3 ropes")
    ann.visitor.type("go north 50")
    town.simulation.wait(10)
    assert ann.facts("how much will you give me for a rope") == [("rope", "offer")]
    assert ann.told("what do you buy") == "I buy rope."
    ann.replies("sell you my ropes")
    assert (ann.has("rope"), ann.has("coin")) == (0, 27)


@pytest.mark.parametrize(("line", "stake"), [("let's play cards", 0), ("lets play for 5 coins", 5)])
def test_cards_are_played_with_whoever_has_a_deck(town, ann, line, stake):
    assert ann.told(line) == "I do not play cards. Ask Hild Cleaver, 50 metres north."
    exchanges = []
    town.simulation.world.speech.exchanges.listeners.append(exchanges.append)
    town.join("Bob", (0, 50)).replies(line)
    order = exchanges[0].spoken[0].order
    assert (order.verb, order.count) == ("duel", stake)


def test_the_verbs_of_other_games_work_as_speech(town, ann):
    town.join("Bob")
    assert ann.hears("talk to orm")[0].startswith("Orm Tallow: You can ask me about")
    assert ann.facts("examine the forest") == [("forest", "about")]
