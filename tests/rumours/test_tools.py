import pytest

import townsfolk
from tests import kit
from tests.rumours.lane import FACTS, spreading, write
from townsfolk.app.loading import open_game
from townsfolk.town.keeping import applied
from townsfolk.workbench.lint import lint

AGE = "how old is Finch?"


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    return townsfolk.load(write(tmp_path_factory.mktemp("lane")), model="none")


def test_with_no_world_those_who_start_together_have_talked(town):
    assert town.ask("odo", AGE).text == "Maud tells me that Finch is 31."
    assert not town.ask("harl", AGE).facts


@pytest.mark.parametrize(
    ("npc", "heard", "text"),
    [
        ("odo", [{"source": "gorun"}], "Maud tells me that Finch is 31."),
        ("harl", [{"source": "maud", "by": "odo"}], None),
        ("maud", [], "Finch is 31"),
        ("maud", [{"source": "maud", "via": "odo"}], "Finch is 31"),
        ("harl", [{"source": "Maud"}], "Maud tells me that Finch is 31."),
        ("harl", [{"source": "maud", "subject": "finch"}], "Maud tells me that Finch is 31."),
        ("harl", [{"source": "maud", "subject": "Finch", "predicate": "debt"}], None),
        ("harl", [{"source": "odo"}], None),
        (
            "harl",
            [{"source": "maud", "via": "odo"}],
            "Odo heard from",
        ),
    ],
)
def test_a_caller_says_what_has_been_heard(town, npc, heard, text):
    reply = town.ask(npc, AGE, heard=heard)
    assert reply.text.startswith(text) if text else not reply.facts


def test_a_caller_says_which_deeds_have_been_heard_of_the_oldest_first(town):
    deed = {"source": "maud", "rumour": "geese"}
    heard = [deed | {"player": "Bob"}, deed | {"source": "harl"}]
    assert town.ask("harl", "any news?", player="Ann", heard=heard).text == (
        "You frightened the geese. Maud tells me that Bob frightened the geese."
    )


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ({"source": "mawd"}, "heard.0: No NPC is called 'mawd'"),
        ({"source": "maud", "subjcet": "Finch"}, "heard.0.subjcet"),
        ({}, "heard.0.source"),
    ],
)
def test_a_bad_word_is_named(town, word, message):
    with pytest.raises(ValueError, match=message):
        town.ask("harl", AGE, heard=[word])


@pytest.mark.parametrize("gone", ["rumour", "source", "by", "via"])
def test_a_saved_deed_that_an_edit_has_removed_is_passed_over(town, caplog, gone):
    deed = {"source": "maud", "rumour": "geese"}
    heard = [deed | {"player": "Bob", gone: f"old {gone}"}, deed]
    for _ in range(2):
        reply = town.ask("harl", "any news?", player="Ann", heard=heard)
        assert reply.text == "Maud tells me that you frightened the geese."
    assert caplog.text.count(f"'old {gone}'") == 1


def test_a_rumour_comes_back_as_an_effect_and_the_unplaced_have_met_nobody(tmp_path):
    tell = {"hears": ["boo"], "say": "Oh!", "do": [{"rumour": "{name} said boo."}]}
    npcs = {"maud": {"knows": "maud"}, "odo": {"knows": "odo"}}
    lore = {"facts": spreading(FACTS), "replies": {"boo": tell}}
    write(tmp_path, more={"world/lane.yaml": {"npcs": npcs}, "knowledge/maud.yaml": lore})
    town = townsfolk.load(tmp_path, model="none")
    (effect,) = town.ask("maud", "boo", player="Ann").effects
    assert (effect.type, effect.source, effect.text) == ("rumour", "maud", "Ann said boo.")
    kept = applied([effect], {"player": "Ann"})
    assert town.ask("maud", "any news?", **kept).text.startswith("You said boo.")
    assert not town.ask("maud", "boo", **kept).effects
    assert town.ask("odo", "any news?", **kept).text == "I have heard no news."


def test_explain_gives_the_chain_and_a_transcript_lets_time_pass(tmp_path):
    errand = {"behaviour": [{"walk": "maud"}, {"walk": [0, 495]}, {"wait": 9999}], "speed": 20}
    write(tmp_path, harl=errand)
    options = "--game", tmp_path, "--model", "none"
    explained = kit.townsfolk("ask", "gorun", AGE, "--explain", *options).stdout
    assert "hearsay    from Odo, and first from Maud" in explained
    script = f"join Ann\nwait 1 minute\n> {AGE}\n  Harl: ... heard from Maud that Finch is 31...\n"
    kit.write_game(tmp_path, {"transcripts/gossip.txt": script})
    run = kit.townsfolk("test", *options)
    assert run.returncode == 0, run.stdout


def warnings(folder):
    loader = open_game(folder, ())
    found = lint(loader, loader.load())
    return [each.message for each in found if "spreads" in each.message or "rumour" in each.message]


FAR, KNOWING = {"position": [99, 0]}, {"knows": "maud"}


@pytest.mark.parametrize(
    ("npcs", "why"),
    [
        ({}, None),
        ({"odo": FAR}, "nobody else stands within 15 metres of Maud"),
        ({"odo": FAR | {"behaviour": {"wander": 99}}}, None),
        ({"odo": KNOWING, "gorun": KNOWING, "harl": KNOWING}, "every NPC knows it already"),
        ({"maud": {"knows": ["maud", "odo"]}}, "overrides it"),
        ({"odo": {"behaviour": {"heard": "gese"}}}, "nothing starts the rumour 'gese'"),
        ({"odo": {"behaviour": {"heard": {"subject": "Bram"}}}}, "no fact of 'bram' spreads"),
        ({"odo": {"behaviour": [{"heard": "geese"}, {"heard": {"subject": "Finch"}}]}}, None),
    ],
)
def test_check_warns_of_a_rumour_that_can_reach_nobody(tmp_path, npcs, why):
    found = warnings(write(tmp_path, **npcs))
    assert [why in each for each in found] == [True] if why else not found


def test_a_deed_of_the_nameless_player_opens_with_a_capital(tmp_path):
    lost = {"hears": ["boo"], "say": "Oh!", "do": [{"rumour": "{name} lost their hat."}]}
    write(tmp_path, more={"knowledge/maud.yaml": {"replies": {"boo": lost}}})
    town = townsfolk.load(tmp_path, model="none")
    kept = applied(town.ask("maud", "boo").effects, {})
    assert town.ask("maud", "any news?", **kept).text == "Stranger lost their hat."
