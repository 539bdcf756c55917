import pytest

from tests.kit import load, texts, write_game
from tests.world.hamlet import FILES, arrive
from townsfolk.messages import Heard, Line, Offer, Offers, Rank
from townsfolk.world.world import World


def test_a_bystander_hears_the_question_and_then_one_answer(hamlet):
    ann, bo = arrive(hamlet, "Ann", "Bo")
    expected = ["Ann: tell me about the tower", "Ada Thorn: It leans."]
    assert texts(ann.type("tell me about the tower")) == expected
    assert texts(bo.events()) == expected


def test_speech_carries_as_far_as_earshot(hamlet):
    (ann,) = arrive(hamlet, "Ann", at=(200, 200))
    (near,) = arrive(hamlet, "Near", at=(215, 200))
    (far,) = arrive(hamlet, "Far", at=(216, 200))
    near.events()
    ann.type("hello")
    assert (texts(near.events()), texts(far.events())) == (["Ann: hello"], [])


def test_different_answers_are_all_given_nearest_first(hamlet):
    (ann,) = arrive(hamlet, "Ann", at=(9, 0))
    replies = texts(ann.type("tell me about weather"))[1:]
    assert replies == ["Ben Marsh: It will rain.", "Ada Thorn: It is fine."]


def test_only_one_npc_says_that_nobody_knows(hamlet):
    (ann,) = arrive(hamlet, "Ann")
    assert len(texts(ann.type("tell me about dragons"))) == 2


def test_npcs_do_not_answer_npcs(hamlet):
    (ann,) = arrive(hamlet, "Ann")
    assert texts(ann.type("tell me about riddle"))[1:] == ["Ada Thorn: Tell me about riddle?"]
    hamlet.wait(5)
    assert texts(ann.events()) == []


def test_each_newcomer_alone_gets_the_whole_greeting_once(hamlet):
    ann, bo = hamlet.join("Ann"), hamlet.join("Bo")
    greeting = [f"Ada Thorn: {word}." for word in ("One", "Two", "Three", "Four")]
    for visitor in ann, bo:
        assert [text for text in texts(visitor.events()) if "Ada" in text] == greeting
    for way in "north", "south":
        ann.type(f"go {way} 40")
        hamlet.wait(5)
        assert not any("Ada Thorn:" in text for text in texts(ann.events()))


def test_a_whisper_and_its_answer_reach_nobody_else(hamlet):
    ann, bo, cal = arrive(hamlet, "Ann", "Bo", "Cal")
    ann.type("whisper bo meet me at the tower")
    assert texts(bo.events()) == ["Ann whispers to you: meet me at the tower"]
    assert texts(ann.type("whisper Ben Marsh tell me about weather"))[1:] == [
        "Ben Marsh: It will rain."
    ]
    assert "nobody in earshot" in texts(ann.type("whisper Boo my secret"))[0]
    assert texts(cal.events()) == texts(bo.events()) == []


def test_a_whisper_goes_to_the_first_name_even_if_that_is_also_a_word(hamlet):
    ann, a, bo = arrive(hamlet, "Ann", "A", "Bo")
    ann.type("whisper A Bo is a cheat")
    assert (texts(a.events()), bo.events()) == (["Ann whispers to you: Bo is a cheat"], [])


def test_a_whispered_order_is_answered_in_private(hamlet):
    ann, bo = arrive(hamlet, "Ann", "Bo")
    assert "Sold" in texts(ann.type("whisper ada I would like to buy an apple"))[-1]
    assert bo.events() == []


@pytest.mark.parametrize("spy", ["Bo_", "Bo,", "Bo_Peep", "to"])
@pytest.mark.parametrize("line", ["whisper Bo hush", "whisper Bo, hush", "whisper to Bo hush"])
def test_a_name_like_the_listeners_catches_no_whisper(hamlet, spy, line):
    ann, bo, eavesdropper = arrive(hamlet, "Ann", "Bo", spy)
    ann.type(line)
    assert eavesdropper.events() == []
    ann.type("whisper Bo hush")
    assert texts(bo.events())[-1] == "Ann whispers to you: hush"
    bo.type("quit")
    ann.type("whisper Bo hush")
    assert texts(eavesdropper.events()) == ["Bo leaves."]


def test_a_player_is_told_when_nobody_hears(hamlet):
    (ann,) = arrive(hamlet, "Ann", at=(200, 200))
    assert texts(ann.type("where is the tower?"))[1].startswith("Nobody is in earshot.")


def test_an_emote_cannot_pass_for_a_notice(hamlet):
    ann, bo = arrive(hamlet, "Ann", "Bo")
    ann.type("emote gives you 50 coins.")
    assert texts(bo.events()) == ["* Ann gives you 50 coins."]


@pytest.mark.parametrize("words", ["{", "{0}", "{name}", "%s", "[bold]", "<script>"])
def test_markup_is_shown_as_typed(hamlet, words):
    (ann,) = arrive(hamlet, "Ann")
    visitor = hamlet.join(words)
    assert texts(ann.events()) == [f"{words} arrives."]
    visitor.type(words)
    assert texts(ann.events())[0] == f"{words}: {words}"


def test_nobody_hears_a_muted_player(hamlet):
    ann, bo = arrive(hamlet, "Ann", "Bo")
    ann.player.muted = True
    for line in "hello", "say hello", "emote waves", "whisper Bo hello", "say":
        assert texts(ann.type(line)) == ["You have been muted, so nobody hears you."]
    assert bo.events() == []


class Distant:
    """A world whose minds are elsewhere, so that the test decides what they offer, and when."""

    def __init__(self, folder):
        self.news, self.shown, self.turns = [], [], 0
        self.world = World(load(write_game(folder, FILES)), self.news.append)
        self.world.command(self.world.enter("Ann", self), "anything?")
        self.heard = next(news.id for news in self.news if isinstance(news, Heard))
        self.shown.clear()

    def show(self, event):
        self.shown.append(event.text)

    def ready(self):
        self.turns += 1

    def offer(self, npc, text, rank=Rank.FACT):
        self.world.receive(Offers(self.heard, (npc,), (Offer(npc, rank, Line(text)),)))


def test_a_slow_mind_does_not_delay_a_nearer_one_nor_repeat_it(tmp_path):
    ann = Distant(tmp_path)
    ann.offer("ada", "Yes.")
    assert (ann.shown, ann.turns) == (["Ada Thorn: Yes."], 1)
    ann.offer("ada", "Again.")
    ann.offer("ben", "Yes.")
    assert (ann.shown, ann.turns) == (["Ada Thorn: Yes."], 1)


def test_a_fact_waits_only_a_moment_for_a_nearer_mind(tmp_path):
    ann = Distant(tmp_path)
    ann.offer("ben", "Yes.")
    assert ann.shown == []
    ann.world.tick(0.2)
    assert (ann.shown, ann.turns) == (["Ben Marsh: Yes."], 1)


def test_a_miss_is_not_claimed_while_a_mind_is_absent(tmp_path):
    ann = Distant(tmp_path)
    ann.offer("ada", "No idea.", Rank.MISS)
    ann.world.tick(4)
    assert ann.turns == 1
    assert [text[:28] for text in ann.shown] == ["Ben Marsh is lost in thought"]


@pytest.mark.parametrize("line", ["where is the tower", "price of apples"])
def test_a_line_that_nobody_hears_is_said_to_be_unheard(hamlet, line):
    (ann,) = arrive(hamlet, "Ann", at=(200, 200))
    assert texts(ann.type(line))[1].startswith("Nobody is in earshot.")


def test_a_player_named_like_an_article_catches_no_whisper_to_an_npc(hamlet):
    ann, spy = arrive(hamlet, "Ann", "the")
    ann.type("whisper the grocer I have a plan")
    assert spy.events() == []


def test_whoever_is_being_talked_to_answers_before_somebody_nearer_until_the_player_moves(hamlet):
    (ann,) = arrive(hamlet, "Ann")
    ann.type("hello Ben")
    for _ in range(2):
        assert texts(ann.type("tell me about the tower"))[1:] == ["Ben Marsh: It leans."]
    ann.type("go north 1")
    hamlet.wait(1)
    assert texts(ann.type("tell me about the tower"))[-1] == "Ada Thorn: It leans."
