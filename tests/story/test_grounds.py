import pytest

from tests.kit import load, simulate, write_game
from tests.story.manor import ALIBI, QUARREL, arrive, shown


@pytest.mark.parametrize(
    "line", ["why?", "but why", "how come?", "why did he do that?", "what for?"]
)
def test_why_gives_the_cause(manor, line):
    ann = arrive(manor)
    shown(ann, QUARREL)
    assert "money" in shown(ann, line)


def test_a_fact_may_have_a_reason_of_its_own(manor):
    ann = arrive(manor)
    shown(ann, "how old is the butler?")
    assert shown(ann, "why?") == "Cook: He was born early."
    shown(ann, ALIBI)
    assert shown(ann, "why?") == "Cook: I cannot give you a reason for that."


@pytest.mark.parametrize("line", ["who told you that?", "how do you know?", "says who"])
def test_an_npc_vouches_only_for_what_it_has_told(manor, line):
    ann = arrive(manor)
    assert "not told you" in shown(ann, line)
    shown(ann, QUARREL)
    shown(ann, "thanks")
    assert "my own word" in shown(ann, line)
    assert "not told you" in ann.ask("finch", line)[-1].text
    shown(ann, "what is the price of the butler?")
    assert "not told you" in shown(ann, line)


def test_hearsay_is_traced_to_its_teller(tmp_path):
    files = {
        "world/a.yaml": """
            npcs:
              maud: {position: [0, 0], knows: maud}
              odo: {position: [1, 0], knows: []}
        """,
        "knowledge/maud.yaml": "facts: {mill: {owner: {value: Hob, spreads: true}}}",
    }
    town = simulate(load(write_game(tmp_path, files)))
    town.wait(120)
    ann = arrive(town)
    assert "Hob" in ann.ask("odo", "who owns the mill?")[-1].text
    assert ann.ask("odo", "why?")[-1].text.endswith("I only have it from Maud.")
    assert ann.ask("odo", "who told you?")[-1].text == "Odo: I have it from Maud."


def test_why_between_players_gets_no_reply(manor):
    _, ann = arrive(manor, "Bo"), arrive(manor)
    assert shown(ann, "why?") == ""
