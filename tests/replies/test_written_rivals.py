"""Lines that are loosely like a written reply, and are meant for something else."""

import pytest

from tests.replies.manor import town_of
from townsfolk.talk import chances, speaker
from townsfolk.talk.written import picking, rivals

TOWN = """
    npcs:
      ida: {position: [0, 0], knows: [town, chat, ida]}
"""
FACTS = """
    facts:
      mill: {about: It grinds our rye., owner: the abbot}
      wolf: {about: It raids the pens., diet: lambs}
"""
CHAT = """
    replies:
      when: {hears: [what time was that, when exactly], say: "WRITTEN when"}
      truth: {hears: [tell me the truth, tell me everything], say: "WRITTEN truth"}
      knew: {hears: [who else knew, who knew about it], say: "WRITTEN knew"}
      since: {hears: [how long have you been here], say: "WRITTEN since"}
      sir: {hears: [yes sir, at your command], say: "WRITTEN sir"}
      bought: {hears: [I own a mill, I bought the mill], say: "WRITTEN bought"}
      bitten: {hears: [a wolf ate my lamb, the wolf got one of mine], say: "WRITTEN bitten"}
      well: {hears: [how are you], say: "WRITTEN well"}
      saw: {hears: [did you see the body], say: "WRITTEN saw"}
      doubt: {hears: [do you think the miller did it], say: "WRITTEN doubt"}
"""
OWN = """
    replies:
      accuse: {hears: [I accuse the miller], say: "WRITTEN accuse"}
      pike: {hears: [did you see the pike, have you caught the pike], say: "WRITTEN pike"}
"""
FILES = {"world/w.yaml": TOWN, "knowledge/town.yaml": FACTS, "knowledge/chat.yaml": CHAT}


@pytest.fixture(scope="module", params=["none", None], ids=["words", "meaning"])
def ida(request, tmp_path_factory, model):
    files = FILES | {"knowledge/ida.yaml": OWN}
    town = town_of(tmp_path_factory.mktemp("rivals"), files, request.param)
    memory = town.ask("ida", "tell me about the mill").memory
    return lambda line: town.ask("ida", line, memory=memory).text


@pytest.mark.parametrize(
    "line",
    [
        *("what time is it", "tell me more", "anything else?", "who else", "how long?", "yes"),
        *("who owns the mill", "what does the wolf eat", "any news?", "thanks"),
    ],
)
def test_a_set_phrase_a_follow_up_or_a_fact_keeps_its_line(ida, line):
    said = ida(line)
    assert "WRITTEN" not in said
    assert "Is that what you mean?" not in said


def test_a_reply_to_one_set_phrase_answers_its_like(ida):
    assert ida("how are you doing") == "WRITTEN well"


def test_a_question_in_the_negative_denies_nothing(ida):
    assert ida("so didn't you see the body?") == "WRITTEN saw"


@pytest.mark.parametrize("line", ["the miller did it didnt he", "the miller did it, didn't he?"])
def test_a_tag_denies_nothing(ida, line):
    assert ida(line) == "WRITTEN accuse"


def test_the_last_sentence_is_heard_by_itself_too(ida):
    assert ida("Relax, nobody is in any trouble today. Did you see the body?") == "WRITTEN saw"


def test_a_claim_goes_to_the_claim_and_a_question_to_the_question(ida):
    assert ida("I think the miller did it") == "WRITTEN accuse"
    assert ida("do you think the miller did it?") == "WRITTEN doubt"


def test_it_makes_no_odds_which_file_a_reply_is_in(tmp_path, model):
    together = {"knowledge/chat.yaml": CHAT + OWN.removeprefix("\n    replies:\n")}
    towns = (
        town_of(tmp_path / "a", FILES | {"knowledge/ida.yaml": OWN}, None),
        town_of(tmp_path / "b", FILES | together | {"knowledge/ida.yaml": "facts: {}"}, None),
    )
    lines = "did you see a corpse", "did you see that fish", "did you see it", "ever caught it"
    apart, as_one = ([town.ask("ida", line).text for line in lines] for town in towns)
    assert apart == as_one


def test_a_reply_with_examples_in_two_files_is_no_rival_of_its_own(tmp_path):
    files = {
        "world/w.yaml": "npcs: {ida: {knows: [all, own]}}",
        "knowledge/all.yaml": "replies: {bell: {hears: who rang the chapel bell, say: Not I.}}",
        "knowledge/own.yaml": "replies: {bell: {hears: the chapel bell at midnight, say: I did.}}",
    }
    town = town_of(tmp_path, files)
    assert town.ask("ida", "who rang the chapel bell at midnight").text == "I did."


def test_an_example_is_quoted_with_its_own_end_mark(tmp_path):
    files = {
        "world/w.yaml": "npcs: {ida: {knows: [ida]}}\nitems: {ale: }",
        "knowledge/ida.yaml": """
            replies: {ale: {hears: is there any cold ale, say: Here., do: {give: ale}}}
        """,
    }
    said = town_of(tmp_path, files).ask("ida", "is there any ale left").text
    assert said == '"Is there any cold ale?" Is that what you mean?'


def sow(folder, replies):
    files = {
        "world/w.yaml": "npcs: {ida: {knows: [ida]}}",
        "knowledge/ida.yaml": f"""
            facts:
              pig: {{price: 5 coins, care: Keep it dry., fate: The butcher gets it in the end.}}
              Hal: {{pronoun: he, age: 40}}
            replies: {replies}
        """,
    }
    return town_of(folder, files, None)


def test_a_near_copy_of_an_example_beats_a_fact_that_the_rules_are_sure_of(tmp_path):
    town = sow(tmp_path, "{dear: {hears: how much is a pig to you, say: More than money.}}")
    assert town.ask("ida", "how much would a pig be to you").text == "More than money."
    assert town.ask("ida", "what does a pig cost").facts
    assert sow(tmp_path / "plain", "{}").ask("ida", "how much would a pig be to you").facts


@pytest.mark.parametrize(("do", "is_said"), [("", True), (", do: {set: asked}", False)])
def test_a_harmless_reply_is_guessed_at_before_facts_are_offered(
    tmp_path, monkeypatch, do, is_said
):
    for name in ("SURE", "SURER", "UNRIVALLED", "SURE_OF_A_SENTENCE"):
        monkeypatch.setattr(chances, name, 2)
    monkeypatch.setattr(rivals, "LIKELY", 2)
    monkeypatch.setattr(speaker, "MANY_REPLIES", 1)
    monkeypatch.setattr(picking, "LIKELY", 2)
    town = sow(
        tmp_path, f"{{sad: {{hears: are you sad about the fate of your pigs, say: No.{do}}}}}"
    )
    said = town.ask("ida", "are you ever sad about the fate of the pigs in the end?").text
    assert (said == "If I take your meaning: No.") == is_said


def test_a_him_may_be_somebody_whom_only_the_player_named(tmp_path):
    town = sow(tmp_path, "{news: {hears: I have a message for you, say: Go on.}}")
    reply = town.ask("ida", "I have a message for you from Hal")
    assert reply.text == "Go on."
    assert "40" in town.ask("ida", "how old is he?", memory=reply.memory).text


@pytest.mark.parametrize(("many", "is_said"), [(1, True), (2, False)])
def test_an_npc_with_many_replies_guesses_before_it_owns_up(tmp_path, monkeypatch, many, is_said):
    monkeypatch.setattr(speaker, "MANY_REPLIES", many)
    monkeypatch.setattr(picking, "LIKELY", 2)
    monkeypatch.setattr(picking, "SURE", 2)
    town = sow(tmp_path, "{socks: {hears: do you knit socks in winter, say: Never.}}")
    said = town.ask("ida", "do you knit thick socks here in the long winter?").text
    assert (said == "If I take your meaning: Never.") == is_said
