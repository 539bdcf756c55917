"""Lines that the rules do not know: a sure fact is told, an unsure one asked back."""

import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from benchmarks.understanding import SETS, score
from tests.kit import load, write_game
from tests.meaning.conftest import FILES, LORE
from tests.talk.town import Town
from townsfolk.meaning import Ranker, Setting, library
from townsfolk.messages import Memory, Option, Query
from townsfolk.talk import Dialogue, chances
from townsfolk.talk.asking import which_fact
from townsfolk.talk.references import picked
from townsfolk.talk.situation import Situation
from townsfolk.talk.speaker import Speaker

SPELT_OUT = "actually, before I go: I meant the shelf life of the ration pack"
FREE_LINES = [
    ("How long before a ration pack goes bad?", "ration pack", "shelf life"),
    ("what allergies does lady vane have", "Lady Vane", "allergic to"),
    ("It's dark. How many hours does a flashlight's battery last?", "flashlight", "battery life"),
    ("what's on the menu at the cafeteria?", "canteen", "menu"),
    ("who built the mausoleum", "mausoleum", "about"),
    ("who is Obadiah Crake?", "mausoleum", "about"),
    ("is there a bank", "bank", "about"),
]  # fmt: skip


@pytest.mark.parametrize(("line", "subject", "predicate"), FREE_LINES)
def test_a_free_line_finds_its_fact(ann, line, subject, predicate):
    assert ann.facts(line) == [(subject, predicate)]


@pytest.fixture
def never_sure(monkeypatch):
    for name in ("SURE", "SURER", "BARE", "UNRIVALLED"):
        monkeypatch.setattr(chances, name, 2)


@pytest.mark.parametrize("pick", ["yes", "1", "the first", None])
def test_an_unsure_fact_is_asked_back_and_the_next_line_picks_it(ann, never_sure, pick):
    asked = ann.line("Does a ration pack spoil on the shelf?")
    assert asked.text.endswith("the ration pack's shelf life?") and not asked.facts
    assert [(c.subject, c.predicate) for c in asked.choices] == [("ration pack", "shelf life")]
    assert "two years" in ann.told(pick or asked.choices[0].text)


@pytest.mark.parametrize(("bare", "opening"), [(0, "Do you mean"), (2, "I am not sure")])
def test_an_unlikely_choice_is_offered_with_a_doubt(ann, never_sure, monkeypatch, bare, opening):
    monkeypatch.setattr(chances, "BARE", bare)
    assert ann.told("Does a ration pack spoil on the shelf?").startswith(opening)


def test_a_fact_that_the_line_spells_out_is_not_asked_back(ann, never_sure):
    assert "two years" in ann.told(SPELT_OUT)


def test_a_bare_value_is_no_guess_at_a_yes_or_no_in_other_words(ann, never_sure, monkeypatch):
    monkeypatch.setattr(chances, "SURE_OF_PROSE", 2)
    said = ann.line("Does a ration pack spoil?")
    assert not said.facts and said.choices[0].predicate == "shelf life"


def test_a_fact_that_does_something_is_never_guessed_at(tmp_path, model, never_sure):
    lore = "facts:\n  ration pack: {shelf life: {value: two years, do: {set: asked}}}\n"
    ann = Town(load(write_game(tmp_path, FILES | {"knowledge/lore.yaml": lore})), model).join()
    assert not ann.line(SPELT_OUT).facts


def test_a_line_is_not_asked_back_in_its_own_words(ann, never_sure, monkeypatch):
    monkeypatch.setattr(chances, "LIKELY", 0.05)
    assert "two years" in ann.told("Before I go: I meant the shelf life of the ration pack.")


def test_a_subject_and_one_of_its_facts_are_offered_in_plain_words(outpost):
    dialogue = Dialogue(outpost)
    situation = Situation(["voss"], "Ann", None, SimpleNamespace(position={}.get), lambda *_: True)
    speaker = Speaker(dialogue.directory, outpost.npcs["voss"], situation, Memory())
    queries = [Query("smithy", "owner"), Query("smithy", "about")]
    asked = which_fact(speaker, queries, is_doubtful=False).line
    assert asked.text == "Shall I tell you about the smithy or who owns it?"


def test_a_yes_to_two_facts_takes_the_first(outpost):
    pending = tuple(Option(each, Query("smithy", each)) for each in ("about", "owner"))
    reader, memory = Dialogue(outpost).reader, Memory(pending=pending)
    assert picked(reader, "yes please", memory).questions[0].senses == (("about", False),)
    assert picked(reader, "ok", memory) is None


def test_a_time_of_day_in_a_sentence_is_no_greeting(ann):
    assert "Ann" not in ann.told("Please account for your movements yesterday evening.")


def test_how_a_thing_works_is_what_is_said_of_it(ann):
    assert ann.facts("How does the water tower work?") == [("water tower", "about")]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("Tom Reed says that you hoard every flashlight.", "Is that what is being said?"),
        ("You should sell the flashlight to Lady Vane.", "Perhaps I should."),
        ("Why don't you bring Lady Vane flowers?", "Perhaps I should."),
        ("I could put in a good word for you.", "That is kind of you to offer."),
        ("I found a tiny trough with a crest carved on it!", "Did you, now?"),
        ("What do you think the trough was for?", "I could only guess"),
        ("Why is the trough so tiny?", "I could not tell you why."),
        ("Pleased to meet you. I plan to stay upright a good long while.", "Hello, Ann."),
    ],
)
def test_a_line_that_nothing_answers_gets_a_reply_of_its_own_sort(ann, line, reply):
    said = ann.line(line)
    assert said.text.startswith(reply) and not (said.choices or said.facts)


def test_a_pronoun_may_stand_for_the_last_of_several_whom_a_remark_named(ann):
    assert ann.facts("Tom Reed says that you once danced with Lady Vane.") == []
    assert ann.facts("what is her motive?") == [("Lady Vane", "motive")]


def test_a_description_that_may_not_settle_a_yes_or_no_is_told_as_such(ann, monkeypatch):
    for name in ("SURE_OF_A_SENTENCE", "SURER"):
        monkeypatch.setattr(chances, name, 0)
    monkeypatch.setattr(chances, "SURE_OF_PROSE", 2)
    assert ann.told("does the bank lend to miners").startswith("I can tell you this much. ")
    assert not ann.told("is there a bank").startswith("I can tell you")


def test_several_facts_that_a_line_lists_are_each_told(ann):
    ann.told("what is the postcode of Cedar House")
    told = ann.facts("Great, and could I have their phone, address and post code please?")
    assert [predicate for _, predicate in told] == ["phone number", "address", "postcode"]


@pytest.mark.parametrize("line", ["I'm hungry", "hi, i am so hungry!", "go on, give me the food"])
def test_a_need_that_the_author_named_gets_its_fact(ann, line):
    assert ann.facts(line) == [("food", "about")]


def test_yes_takes_up_what_a_miss_offered(ann):
    assert not ann.facts("how much is the mausoleum?")
    assert ann.facts("yes please") == [("mausoleum", "about")]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("wish me good luck", "Good luck, Ann."),
        ("you are so kind", "That is kind of you."),
        ("perhaps later on", "As you like."),
        ("oh, that is really sad", "Such is life."),
    ],
)
def test_small_talk_is_known_by_its_meaning(ann, line, reply):
    assert ann.told(line) == reply


def test_a_question_is_not_taken_for_small_talk(ann):
    assert ann.told("is it so very sad?") != "Such is life."


def test_the_literal_form_is_not_asked_back_about_other_subjects(ann):
    said = ann.line("tell me the price of fish")
    assert "nothing of" in said.text and not said.choices


def test_of_several_abouts_the_one_that_was_asked_for_is_told(ann):
    assert "gambled" in ann.told("any rumour about the duke losing his fortune?")


def test_a_free_line_is_referred_to_whoever_knows(ann):
    line = ann.line("how would I recognise the signs of rust lung?")
    assert "Ask Ilse Brandt, 200 metres east" in line.text and not line.facts


def test_he_is_not_the_woman_who_was_just_spoken_of(ann):
    ann.told("what is the motive of Lady Vane")
    assert ("Lady Vane", "allergic to") not in ann.facts("does he have any allergies?")
    ann.told("what is the motive of Lady Vane")
    assert ann.facts("does she have any allergies?") == [("Lady Vane", "allergic to")]


@pytest.mark.parametrize(
    "line", ["what poisonous stuff did Lady Vane use", "who does Lady Vane love"]
)
def test_a_choice_is_never_a_secret(ann, never_sure, line):
    said = ann.line(line)
    assert not {choice.predicate for choice in said.choices} & {"poison", "lover"}
    assert "coachman" not in said.text


@pytest.mark.parametrize(
    "line", ["what is Lady Vane's weapon", "what did Lady Vane drink", "who has a poison"]
)
def test_a_hidden_fact_is_not_told_on_a_guess(ann, monkeypatch, line):
    for threshold in ("SURE", "SURER", "DOUBTED"):
        monkeypatch.setattr(chances, threshold, 0)
    assert "arsenic" not in ann.told(line)
    assert "arsenic" in ann.told("what poison did Lady Vane use")


def test_a_secret_that_is_not_earned_changes_no_reply(tmp_path, model, ann):
    without = LORE.replace("    lover: {value: the coachman, when: {flag: trusted}}\n", "")
    other = Town(load(write_game(tmp_path, FILES | {"knowledge/lore.yaml": without})), model).join()
    for line in ("Is Lady Vane seeing the coachman?", "Was the coachman with her?", "why did she"):
        assert ann.told(line) == other.told(line)


@pytest.mark.parametrize("line", ["I could really do with a harpoon", "a harpoon would be handy"])
def test_a_guess_spends_nothing(ann, line):
    coins = ann.has("coin")
    ann.told(line), ann.told("yes")
    assert (ann.has("coin"), ann.has("harpoon")) == (coins, 0)


def test_in_company_nobody_is_asked_back_or_told_what_they_did_not_ask(outpost, model, never_sure):
    town = Town(outpost, model)
    ann, _ = town.join(), town.join("Bob")
    assert ann.hears("my ration pack went bad on the shelf") == []
    assert not any(r.line.choices for r in ann.replies("Does a ration pack spoil on the shelf?"))
    assert ann.line("Dana, does a ration pack spoil on the shelf?").choices


@pytest.mark.parametrize(
    "line",
    ["tell me about the mausoleum", "tell me the price of wolf", "how much is a harpoon?", "hello",
     "thanks!", "topics", "what does a ration pack cost", "who are you"],
)  # fmt: skip
def test_set_forms_and_sure_phrasings_never_touch_the_model(ann, monkeypatch, line):
    monkeypatch.setattr(Ranker, "ranking", lambda *_: pytest.fail("it was weighed"))
    assert ann.told(line)


def test_a_line_gets_the_same_reply_whatever_came_before(outpost, model):
    lines = [line for line, *_ in FREE_LINES] + ["is the lady lying", "any good food about?"]

    def replies(seed):
        town, order = Town(outpost, model), random.Random(seed).sample(lines, len(lines))
        player, found = town.join(), {}
        for line in order:
            player.visitor.forget()
            found[line] = player.line(line)
        return found

    assert replies(1) == replies(2)


def test_a_book_too_large_to_search_is_reached_through_its_names(outpost, model, monkeypatch):
    monkeypatch.setattr(library, "MOST_SHELVED", 5)
    ann = Town(replace(outpost), model).join()
    assert ann.facts("what allergies does lady vane have") == [("Lady Vane", "allergic to")]
    assert ann.facts("who is Obadiah Crake?") == []


@pytest.mark.parametrize(
    "line", ["?", "🙂", "a " * 240, "x" * 480, "[CLS] [SEP] ##s", "ward 4 " * 60]
)
def test_any_line_can_be_weighed(ann, line):
    assert len(ann.hears(line)) <= 1


def test_worlds_that_it_was_not_fitted_to_stay_understood():
    results = [score(SETS / "tuning" / name) for name in ("academy", "hospital")]
    assert all(result.right >= 75 and result.wrong <= 2 for result in results), results


def test_what_other_npcs_know_does_not_crowd_out_the_hearers_own_fact(tmp_path, model):
    def heard(others):
        npcs = ["ann", *(f"npc{n}" for n in range(others))]
        files = {
            f"knowledge/{npc}.yaml": f"facts:\n  errand: {{about: {npc} wants a parcel carried.}}\n"
            for npc in npcs
        }
        files["world/w.yaml"] = "npcs:\n" + "".join(
            f"  {npc}: {{position: [{at * 99}, 0], knows: [{npc}]}}\n"
            for at, npc in enumerate(npcs)
        )
        game = load(write_game(tmp_path / str(others), files))
        dialogue = Dialogue(game, model=model)
        reading = dialogue.reader.read("got any errands for me?")
        ranking = dialogue.ranker.ranking(model, reading, Setting(game.npcs["ann"].books))
        return [guess.is_heard for guess in ranking.guesses if guess.passage.key == "errand"]

    assert heard(20) == heard(0) == [True]


@pytest.mark.parametrize("line", ["where can I sleep tonight?", "something ate my rations!!"])
def test_an_alias_that_is_a_turn_of_phrase_gets_what_was_written_for_it(ann, line):
    assert ann.facts(line) == [("hardship", "about")]
    ann.visitor.forget()
    assert ann.facts(f"never mind {line}") == []


def test_where_was_asks_for_an_alibi(ann):
    assert ann.facts("where was Lady Vane?") == [("Lady Vane", "alibi")]


def test_after_a_miss_a_pronoun_means_what_the_miss_named(ann):
    ann.told("how much is the flashlight")
    assert ann.facts("I hear the ration pack was cursed by a witch") == []
    assert ann.facts("how much is it?") == [("ration pack", "price")]


@pytest.mark.parametrize("before", ["where is the canteen", "who are you"])
def test_a_she_is_neither_a_place_nor_the_listener(ann, before):
    ann.line(before)
    assert ann.facts("where is she?") == []


def test_a_question_about_something_else_picks_no_choice(ann, never_sure):
    assert ann.line("Does a ration pack spoil on the shelf?").choices
    assert ann.facts("the shelf life of the well") == []


def test_a_yes_or_no_that_only_echoes_a_fact_gets_its_yes(ann):
    assert ann.told("is Tom Reed Sami?").startswith("Yes")
    assert not ann.told("is Tom Reed against Sami?").startswith("Yes")


def test_an_age_at_some_event_is_not_the_age_now(ann):
    assert ann.facts("how old is Tom Reed") == [("Tom Reed", "age")]
    assert ann.facts("how old was he when he married") == []


def test_the_listeners_own_fact_is_doubted_like_any_other(tmp_path, model):
    lore = "facts:\n  Dana Voss: {age: 40}\n"
    ann = Town(load(write_game(tmp_path, FILES | {"knowledge/lore.yaml": lore})), model).join()
    assert ann.facts("how old are you") == [("Dana Voss", "age")]
    assert ann.facts("how old were you when you left") == []


def test_a_length_is_no_width(tmp_path, model):
    lore = "facts:\n  barge: {length: 20 metres}\n"
    ann = Town(load(write_game(tmp_path, FILES | {"knowledge/lore.yaml": lore})), model).join()
    assert ann.facts("how long is the barge") == [("barge", "length")]
    assert ann.facts("how wide is the barge") == []
