import pytest

from tests.world.hamlet import arrive


@pytest.mark.parametrize(
    "name",
    [
        *("ada", "ADA", "AdaThorn", "Ada_Thorn", "Th0rn", "Thom", "\u00c1da", "grocer", "Ada!"),
        *("\u0410da", "\uff21da", "Ada Thorn", "Ada\u3164", "Ada\u200b", "Ada.Thorn."),
    ],
)
def test_no_name_imitates_an_npc(hamlet, name):
    assert "Ada Thorn" in hamlet.world.refusal(name)


@pytest.mark.parametrize(
    "name", ["", "a b", "Bob:", "Bob\uff1a", "/look", "*", "x" * 31, "B\u043eb", "\u3164", "a\x1b"]
)
def test_a_name_cannot_forge_a_line(hamlet, name):
    assert hamlet.world.refusal(name)


@pytest.mark.parametrize("name", ["A", "Adam", "Zo\u00eb", "O'Neil", "\u592a\u90ce", "{0}", "<b>"])
def test_other_names_are_free(hamlet, name):
    assert hamlet.world.refusal(name) is None


def test_a_name_is_taken_whatever_its_case_or_encoding(hamlet):
    (zoe,) = arrive(hamlet, "Zo\u00eb")
    assert hamlet.world.find("ZOE\u0308") is zoe.player
    assert hamlet.world.find("Zoe") is None
