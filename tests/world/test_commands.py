import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.kit import texts
from tests.world.hamlet import arrive
from townsfolk.world.commands.grammar import WORDS


@pytest.mark.parametrize(
    "line",
    [
        *("who sells ham?", "look what I found", "go away", "go north and find out", "stop that"),
        *("help me", "quit it", "take care", "give me a break", "buy an apple?", "i see"),
    ],
)
def test_a_line_that_only_starts_like_a_command_is_speech(hamlet, line):
    (ann,) = arrive(hamlet, "Ann")
    assert texts(ann.type(line))[0] == f"Ann: {line}"
    assert ann.player.sheet.goods == {"coin": 10}


def test_say_is_always_speech_and_a_slash_never(hamlet):
    (ann,) = arrive(hamlet, "Ann")
    assert texts(ann.type("say look"))[0] == "Ann: look"
    assert texts(ann.type("/go away"))[0].startswith("That did not fit. Try: go north 20")
    assert texts(ann.type("/lok")) == ["There is no command /lok. Try /look."]


def test_look_gives_distances_and_bearings_and_keeps_secrets(hamlet):
    ann, _ = arrive(hamlet, "Ann", "Bo")
    assert texts(ann.type("LOOK"))[0].splitlines() == [
        "It is 08:00. You see:",
        "  Bo, right here",
        "  Ada Thorn, right here",
        "  Ben Marsh, 8 metres east",
        "  north gate, 40 metres north",
        "  south gate, 40 metres south",
    ]
    assert texts(ann.type("look at ben")) == ["Ben Marsh, 8 metres east"]


def test_who_help_and_quit(hamlet):
    ann, bo = arrive(hamlet, "Ann", "Bo")
    assert texts(ann.type("who")) == ["Playing now (2): Ann, Bo."]
    listed = texts(ann.type("help"))[0]
    assert {word for word in WORDS["commands"] if word not in listed} <= {
        "restart",
        "read",
        "search",
    }
    assert texts(ann.type("quit")) == ["Goodbye, Ann."]
    assert texts(bo.events()) == ["Ann leaves."]


def test_help_explains_one_command(hamlet):
    (ann,) = arrive(hamlet, "Ann")
    assert texts(ann.type("help get")) == ["take GOODS: Pick something up"]


def test_the_exact_name_settles_who_gets_a_gift(hamlet):
    ann, bo, _ = arrive(hamlet, "Ann", "Bo", "Bo_")
    ann.type("give 2 coins to bo")
    assert bo.player.sheet.goods == {"coin": 12}


WORD = st.sampled_from(
    [
        *(
            word
            for entry in WORDS["commands"].values()
            for word in entry["words"]
            if word != "quit"
        ),
        *("/go", "/give", "to", "the", "all", "ada", "Bo", "apple", "goats", "coins", "gate", "ne"),
        *("0", "2", "-1", "9" * 40, "1e9", "nan", "\u0663", "\u00b2", "5,5", "there", ".", "?"),
    ]
) | st.text(st.characters(exclude_categories=["C", "Z"]), min_size=1, max_size=4)


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.lists(WORD, min_size=1, max_size=5).map(" ".join), max_size=8))
def test_every_line_is_dealt_with_and_gets_some_response(hamlet, lines):
    ann, bo = arrive(hamlet, "Ann", "Bo")
    turns = []
    ann.ready = lambda: turns.append(True)
    for line in lines:
        assert texts(ann.type(line))
        hamlet.wait(0.2)
    assert len(turns) == len(lines)
    hamlet.world.leave(ann.player)
    hamlet.world.leave(bo.player)


def test_please_is_passed_over_in_a_command_and_kept_in_speech(hamlet):
    (ann,) = arrive(hamlet, "Ann")
    assert "You set off" in texts(ann.type("go north 5 please"))[0]
    assert texts(ann.type("say stop, please"))[0] == "Ann: stop, please"
    assert texts(ann.type("/logout")) == ["Goodbye, Ann."]


def test_with_nothing_described_search_is_look(hamlet):
    ann = hamlet.join("Ann")
    ann.events()
    assert texts(ann.type("search")) == texts(ann.type("look")) != []
