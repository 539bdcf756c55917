from hypothesis import given, settings
from hypothesis import strategies as st

from tests.replies.manor import InPython

PIECES = (
    *("show", "to", "cook", "Cook,", "the", "this", "letter", "I", "accuse", "butler", "Finch's"),
    *("no", "not", "don't", "yes", "if", "maybe", "?", "!", ",", "1", "0", "é", "you", "look at"),
    *("I think", "who", "miss", "her", "please", "never mind", "do not care", "hello", "it was"),
)
OPENINGS = ("", "I accuse the butler", "show letter", "ask me a riddle", "could I get an ale")


@settings(max_examples=200)
@given(
    st.sampled_from(OPENINGS), st.lists(st.lists(st.sampled_from(PIECES), max_size=6), max_size=3)
)
def test_any_line_gets_a_reply_and_the_key_is_given_once_at_most(town, opening, lines):
    say = InPython(town)
    say.give("torn letter")
    say("tell me about the quarrel")
    for line in opening, *map(" ".join, lines):
        assert say(line)
    assert say.goods.get("key", 0) <= 1
