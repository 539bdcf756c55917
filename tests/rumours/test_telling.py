import pytest

from tests.kit import texts
from tests.rumours.lane import FACTS, Lane, spreading

PIRATE = {"says": {"fact": "Arr, the {predicate} of {subject} be {value}."}}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    facts = spreading(FACTS | {"maud": {"age": "60"}, "odo": {"weakness": "drink"}})
    facts["quarrel"]["time"] = "ten"
    return Lane(tmp_path_factory.mktemp("lane"), facts, maud=PIRATE)


@pytest.fixture
def lane(shared):
    shared.ann.forget()
    return shared


@pytest.mark.parametrize(
    ("npc", "line", "reply"),
    [
        (
            "odo",
            "tell me the cause of quarrel",
            "Maud tells me that the cause of quarrel is money.",
        ),
        ("odo", "how old is Lady Vane?", "Maud tells me that Lady Vane is 54."),
        ("gorun", "how old is Finch?", "Odo heard from Maud that Finch is 31."),
        ("odo", "how old is Maud?", "Maud tells me that she is 60."),
        ("odo", "what is your weakness?", "Maud tells me that my weakness is drink."),
        ("odo", "tell me about pigs", "Maud tells me that pigs fatten on acorns."),
        ("odo", "tell me about the quarrel", 'Maud tells me, "I heard them shouting at ten."'),
        ("odo", "what is Lady Vane's alibi?", 'Maud tells me, "She was in the garden."'),
        ("odo", "who is Lady Vane's lover?", 'Maud tells me, "Lady Vane\'s lover is my brother."'),
        (
            "gorun",
            "tell me about the quarrel",
            'Odo heard Maud say, "I heard them shouting at ten."',
        ),
        ("maud", "how old is Finch?", "Arr, the age of Finch be 31."),
        ("odo", "what colour is a pig?", "The pig is black."),
        ("odo", "is Finch 31?", "Yes. Maud tells me that Finch is 31."),
        (
            "odo",
            "is Finch older than Lady Vane?",
            "No. Maud tells me that Finch is 31. Maud also says that Lady Vane is 54.",
        ),
    ],
)
def test_hearsay_is_told_with_its_source(lane, npc, line, reply):
    assert lane.ask(npc, line) == reply


@pytest.mark.parametrize(
    ("line", "has"),
    [
        ("what does Finch own?", "mill"),
        ("who is younger than 60?", "Lady Vane and Finch"),
        ("how old is the owner of the mill?", "31"),
    ],
)
def test_whatever_rests_on_hearsay_names_the_teller(lane, line, has):
    reply = lane.line("odo", line)
    assert has in reply.text
    assert "Maud" in reply.text
    assert {fact.heard_from for fact in reply.facts} == {("Maud",)}


def test_a_citation_has_the_line_that_the_fact_is_written_on_and_the_chain(lane):
    (own,), (heard,) = (lane.line(npc, "how old is Finch?").facts for npc in ("maud", "gorun"))
    assert (own.heard_from, heard.heard_from, heard.source) == ((), ("Odo", "Maud"), own.source)


def test_links_stay_on_their_words(lane):
    line = lane.line("gorun", "who owns the mill?")
    assert [line.text[link.start : link.end] for link in line.links] == ["Finch"]


def test_only_what_spreads_is_passed_on_and_only_to_those_who_were_met(lane):
    assert not lane.line("odo", "tell me the time of quarrel").facts
    assert not lane.line("harl", "tell me the cause of quarrel").facts


def test_the_one_who_has_it_at_first_hand_answers_before_a_nearer_hearer(lane):
    bystander = lane.simulation.join("Bob", (11, 0))
    replies = texts(bystander.type("how old is Finch?"))
    assert replies[-1:] == [each for each in replies if "31" in each]
    assert replies[-1].startswith("Maud: ")


@pytest.mark.parametrize("size", [0, 3000], ids=["a small game", "a large game"])
def test_a_free_line_finds_hearsay(tmp_path, model, size):
    filler = {"knowledge/more.yaml": {"facts": {f"thing {n}": {"age": n} for n in range(size)}}}
    facts = spreading({"mill": {"about": "The wheel is broken. A ghost haunts the loft."}})
    lane = Lane(tmp_path, facts, more=filler, model=model)
    line = "which ghost haunts the loft of the mill?"
    assert lane.ask("odo", line).startswith("Maud tells me")
    assert "ghost" not in lane.ask("harl", line)


def test_a_hidden_subject_is_told_only_to_one_who_names_it(tmp_path):
    facts = spreading({"old well": {"depth": "40 feet"}, "pig": {"weakness": "water"}})
    hiding = {"knowledge/secrets.yaml": {"facts": {key: {"hidden": True} for key in facts}}}
    lane = Lane(tmp_path, facts, more=hiding, maud={"knows": ["secrets", "maud"]})
    for line in ("topics", "any news?", "what is 40 feet deep?", "what is the deepest thing?"):
        assert "well" not in lane.ask("odo", line).lower().replace("well,", "")
    assert "water" not in lane.ask("odo", "any news?")
    assert "pig" in lane.ask("odo", "topics"), "its own subject is as open as it was"
    assert "40 feet" in lane.ask("odo", "how deep is the old well?")


def test_a_hidden_fact_is_never_news(tmp_path):
    lane = Lane(tmp_path, {"Finch": {"age": {"value": "31", "spreads": True, "hidden": True}}})
    assert lane.ask("odo", "any news?") == "I have heard no news."
    assert lane.ask("odo", "how old is Finch?") == "Maud tells me that Finch is 31."


def test_guards_hold_in_the_hearers_mouth_and_only_cases_that_spread_reach_it(tmp_path):
    rich = {"has": "coin"}
    cases = [{"value": "31", "when": rich}, {"value": "29", "spreads": True}]
    facts = {
        "Finch": {"age": cases, "debt": {"value": "40 coins", "spreads": True, "when": rich}},
        "cellar": {"when": rich, "depth": {"value": "9 feet", "spreads": True}},
    }
    lane = Lane(tmp_path, facts)
    lines = "any news?", "topics", "tell me the debt of Finch", "how deep is the cellar?"
    poor = " ".join(lane.ask("odo", line) for line in lines)
    assert "40" not in poor
    assert "9 feet" not in poor
    player = lane.ann.player
    player.sheet = player.sheet.after({"coin": 1}, {}, {})
    lane.simulation.world.space.add(player)
    news = lane.ask("odo", "any news?")
    assert all(each in news for each in ("29", "40 coins", "9 feet"))
    assert "31" in lane.ask("maud", "how old is Finch?")


def test_a_source_who_is_a_secret_is_not_named(tmp_path):
    lane = Lane(tmp_path, own={"maud": {"hidden": True}})
    assert lane.ask("odo", "how old is Finch?") == "Somebody tells me that Finch is 31."
    assert "Maud" not in lane.ask("gorun", "any news?")
