import pytest

from townsfolk.messages import Gap, Tick


def gap(town, player, text):
    exchanges = []
    town.simulation.world.speech.exchanges.listeners.append(exchanges.append)
    player.replies(text)
    return exchanges[0].spoken[0].gap


def test_an_npc_without_the_fact_says_what_it_has_but_states_none(ann):
    line = ann.line("who owns the pig")
    assert line.text.endswith("about pigs, such as where they are or what they eat.")
    assert line.facts == ()


def test_a_referral_gives_the_live_way_to_whoever_knows(town, ann):
    assert ann.told("what is sausage") == "I could not tell you. Ask Hild Cleaver, 50 metres north."
    town.simulation.minds.view.advance(Tick(1, 8, (("butcher", (50, 0)),)))
    assert ann.told("what is sausage").endswith("50 metres east.")


def test_an_addressed_npc_refers_to_its_neighbour(ann):
    assert ann.told("edda, what is a bee").endswith("Ask Orm Tallow, 6 metres east.")


def test_nobody_is_referred_for_a_secret(ann):
    assert "Hild" not in ann.told("tell me about the recipe")


def test_a_secret_is_told_to_whoever_names_it(ann):
    assert ann.told("tell me about the cave") == "Smugglers use it."
    assert "owner" not in ann.told("how much is the cave")


@pytest.mark.parametrize(
    ("asked", "missing"),
    [
        ("who owns the geese", Gap("goose", "owner")),
        ("how much is a samurai sword", Gap("samurai sword", "price")),
        ("tell me the ancestry of the pig", Gap("pig", "ancestry")),
    ],
)
def test_a_miss_records_what_was_wanted(town, ann, asked, missing):
    assert gap(town, ann, asked) == missing


def test_a_line_that_is_not_understood_points_to_topics(ann):
    assert "topics" in ann.told("frobnicate the wibble")


def test_an_npc_cannot_be_made_to_repeat_a_speech(ann):
    assert "wibble" not in ann.told("where is the " + "wibble " * 8)
