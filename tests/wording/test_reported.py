import pytest

from townsfolk.wording import to_their_face


@pytest.mark.parametrize(
    ("deed", "said"),
    [
        ("{name} has taken up pig herding.", "you have taken up pig herding."),
        ("{name} was seen at the mill.", "you were seen at the mill."),
        ("{name} owes Maud money.", "you owe Maud money."),
        ("{name} frightened the geese.", "you frightened the geese."),
        ("The geese chased {name}.", "The geese chased you."),
        ("A wolf ate {name}'s pig.", "A wolf ate your pig."),
        ("{name} lost their hat.", None),
        ("{name} stole a pig and is hiding.", None),
        ("{name} never pays.", None),
        ("A friend of {name} is here.", None),
    ],
)
def test_a_deed_is_told_to_its_doer_only_where_the_grammar_is_sure(deed, said):
    assert to_their_face(deed, "{name}", "you", "your") == said
