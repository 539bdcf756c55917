import pytest

from townsfolk.language import Stance, stance
from townsfolk.language.english import built_in, extended
from townsfolk.language.words import Lexicon

ASKED = "It was dark. Did you see the butler leave?"
WHOLE = {
    Stance.YES: "yes|Y|ya|no problem|No problem at all!|why not?|sure, go on then|I'd love to|"
    "yes please|of course I will|um, ok|I don't see why not|it's a deal|sounds good to me, thanks",
    Stance.NO: "no|I'd rather not|no thanks|of course not|ok, never mind|sorry, I can't|I won't|"
    "not right now|maybe later|please don't|I don't think so|nah|absolutely not, my friend",
    Stance.UNSURE: "maybe|I don't know|not sure|yes and no|yes no|no idea",
    Stance.NEITHER: "thanks|hmm|where is the inn?|yes, but two|ok bye|no pigs here|yes, who?|"
    "I will think of a name|why|good morning|",
}
GOING_ON = {
    Stance.YES: "yes, I saw him go|yeah he left at ten|I saw him leave|of course, he was running",
    Stance.NO: "no, it was too dark|I saw nothing|I didn't see him|nope I was asleep|I never saw",
    Stance.NEITHER: "yes, but who is he?|ok, I need a rope|I saw a ghost|yes if you pay me|"
    "no, where is the cook|I am a merchant|I don't like soup|no pigs here",
}


def cases(table):
    return [(line, meant) for meant, lines in table.items() for line in lines.split("|")]


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon(extended(built_in(), {"stances": {"yes": ["make it rain"]}}))


def test_a_whole_line_is_a_yes_a_no_or_neither(lexicon):
    assert [(line, stance(lexicon, line)) for line, _ in cases(WHOLE)] == cases(WHOLE)


def test_an_answer_may_go_on_or_echo_only_where_the_question_is_given(lexicon):
    assert [(line, stance(lexicon, line, ASKED)) for line, _ in cases(GOING_ON)] == cases(GOING_ON)
    assert not any(stance(lexicon, line) for line, _ in cases(GOING_ON))


def test_a_game_adds_its_own(lexicon):
    assert stance(lexicon, "Make it rain!") is Stance.YES
