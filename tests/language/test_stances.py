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
IN_KIND = {
    "Bless you. Will you take a bit of seed cake?": {
        Stance.YES: "I'd love a slice, thank you|a small piece would be lovely|just a sliver|"
        "I wouldn't say no to some cake|I'm starving|that's very kind, I'll have a piece|"
        "some cake, please",
        Stance.NO: "not while I'm on duty|I've just eaten, thanks|I don't like seed cake|"
        "it looks delicious, but no|none for me",
        Stance.NEITHER: "I'd love a beer|who would like a slice?|I'd love a slice if it is free|"
        "please describe the butler",
    },
    "If I tell you, will you promise not to hang him?": {
        Stance.YES: "I promise he won't hang|I promise I won't|I won't hang him|he will not hang|"
        "my lips are sealed|your secret is safe with me|I won't tell a soul|nobody will hang|"
        "you have my word as an officer|I swear on my life",
        Stance.NO: "I can't promise that he won't hang|no promises|I will have to report it",
        Stance.NEITHER: "I promise, if he is innocent|why would I hang him?|he is a fool",
    },
    "Will you tell the sergeant?": {Stance.NO: "I won't tell", Stance.NEITHER: "I'd love a slice"},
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


@pytest.mark.parametrize("asked", IN_KIND)
def test_an_offer_and_a_call_for_a_promise_have_answers_of_their_own(lexicon, asked):
    meant = cases(IN_KIND[asked])
    assert [(line, said) for line, said in meant if stance(lexicon, line, asked) != said] == []


def test_a_game_adds_its_own(lexicon):
    assert stance(lexicon, "Make it rain!") is Stance.YES
