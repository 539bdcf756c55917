import random

import pytest

from tests.kit import load, simulate, write_game
from tests.story.manor import ALIBI, COOK, FILES, QUARREL, arrive, shown
from townsfolk.messages import Clue, Learnt, Note
from townsfolk.world import journal as journals
from townsfolk.world.events import Journal as JournalEvent


def test_a_clue_unlocks_a_fact_in_the_very_next_line_and_for_its_asker_alone(manor):
    bo, ann = arrive(manor, "Bo"), arrive(manor)
    assert shown(ann, ALIBI) == "Cook: He was in the pantry all night."
    shown(ann, QUARREL)
    assert shown(ann, ALIBI) == "Cook: Very well. He was not in the pantry."
    assert any("shouting" in event.text for event in bo.events())
    assert "empty" in shown(bo, "journal")
    assert shown(bo, ALIBI) == "Cook: He was in the pantry all night."


def test_by_asks_for_one_teller(manor):
    ann = arrive(manor)
    shown(ann, ALIBI)
    assert "changed" not in shown(ann, "tell me about the will")
    ann.ask("finch", ALIBI)
    assert shown(ann, "tell me about the will") == "Cook: It was changed."


def test_a_quest_can_end_on_a_clue(manor):
    assert "Quest complete" in shown(arrive(manor), "what is the cause of the quarrel?")


def test_two_wordings_of_one_value_are_not_accounts_that_differ(tmp_path):
    finch = """
        replies:
          his age:
            hears: is he sixty
            say: Sixty to the day.
            journal: {subject: butler, predicate: age, value: 60}
    """
    ann = arrive(simulate(load(write_game(tmp_path, FILES | {"knowledge/finch.yaml": finch}))))
    shown(ann, "how old is the butler?")
    ann.ask("finch", "is he sixty")
    journal = shown(ann, "journal")
    assert "Sixty to the day." in journal and "is 60" in journal and "differ" not in journal


def test_the_journal_sets_differing_accounts_side_by_side(manor):
    ann = arrive(manor)
    for line in ALIBI, ALIBI, "how old is the butler?", QUARREL, ALIBI:
        shown(ann, line)
    ann.ask("finch", ALIBI)
    ann.ask("finch", "how old is the butler?")
    assert shown(ann, "journal").splitlines() == [
        "Your journal:",
        "butler",
        "  Accounts differ (alibi):",
        "    Cook: He was in the pantry all night.",
        "    Cook: Very well. He was not in the pantry.",
        "    Finch: He was in the garden.",
        "  Cook: The butler is 60.",
        "  Finch: The butler is 60.",
        "quarrel",
        "  Cook: I heard them shouting at ten.",
    ]
    assert "butler" not in shown(ann, "journal about the quarrel")
    assert "Cook" not in shown(ann, "journal Finch")
    assert "garden" in shown(ann, "journal garden")
    assert shown(ann, "journal will") == "Your journal has nothing on 'will'."


def test_written_replies_are_noted_if_their_author_asks(manor):
    ann = arrive(manor)
    for line in "how old is the butler?", "you lied about his age", "any gossip about him":
        shown(ann, line)
    for line in "one last thing", "one last thing", "ring the bell":
        shown(ann, line)
    assert shown(ann, "journal").splitlines()[1:] == [
        "cellar",
        "  Cook: It is damp.",
        "butler",
        "  Accounts differ (age):",
        "    Cook: The butler is 60.",
        "    Cook: He is seventy.",
        "  Cook: He gambles.",
    ]


def test_pages_hold_every_note_once(manor):
    ann = arrive(manor)
    manor.world.journals.write(ann.player, [Note("pig", "", f"<{n}>", "cook") for n in range(45)])
    pages = [shown(ann, line) for line in ("journal", "journal pig 2", "journal pig page 99")]
    assert pages[0].endswith("journal 2")
    assert pages[1].endswith("journal pig 3")
    assert pages[2].startswith("Your journal, page 3 of 3")
    assert all("".join(pages).count(f"<{n}>") == 1 for n in range(45))


def test_a_number_turns_the_page_though_a_note_has_it(manor):
    ann = arrive(manor)
    notes = [Note("pig", "", f"It weighs {100 + n} kg.", "cook") for n in range(45)]
    manor.world.journals.write(ann.player, notes)
    for page in 1, 2, 3:
        assert shown(ann, f"journal {page}").startswith(f"Your journal, page {page} of 3")
    assert shown(ann, "journal 123").count("It weighs") == 1


def test_what_a_count_only_rests_on_is_not_told(tmp_path):
    facts = "".join(f"  brew{n}: {{kind: potion}}\n" for n in range(20))
    world = "npcs: {cook: {position: [0, 0], knows: a}}"
    files = {"world/a.yaml": world, "knowledge/a.yaml": f"facts:\n{facts}"}
    ann = arrive(simulate(load(write_game(tmp_path, files))))
    assert "20" in shown(ann, "how many potions are there?")
    assert "empty" in shown(ann, "journal")


def test_a_condition_added_by_an_edit_counts_what_was_told_before(manor, tmp_path):
    ann = arrive(manor)
    shown(ann, "how old is the butler?")
    more = "facts:\n  cake: {about: {value: Yes., when: {told: {subject: butler, predicate: age}}}}"
    edited = {"knowledge/cook.yaml": COOK.replace("facts:", more)}
    manor.reload(load(write_game(tmp_path, FILES | edited)))
    assert shown(ann, "tell me about the cake") == "Cook: Yes."


def test_the_minds_are_sent_only_tested_clues_and_each_once(manor):
    ann, sent, publish = arrive(manor), [], manor.world.space.publish
    manor.world.space.publish = lambda news: (sent.append(news), publish(news))
    before = ann.player.sight()
    manor.world.journals.write(ann.player, [Note(f"s{n}", "about", "x") for n in range(5000)])
    for line in QUARREL, QUARREL, "how old is the butler?":
        shown(ann, line)
    learnt = [news.clues for news in sent if isinstance(news, Learnt)]
    assert learnt == [(Clue("quarrel", "about"),)]
    assert ann.player.sight() == before


def test_a_watching_client_gets_the_latest_notes_and_then_each_new_one(manor):
    ann = arrive(manor)
    shown(ann, QUARREL)
    manor.world.watch(ann.player)
    events = ann.events() + ann.type(ALIBI) + ann.type(ALIBI)
    updates = [event for event in events if isinstance(event, JournalEvent)]
    assert [(each.part, each.total, each.entries[0].subject) for each in updates] == [
        ("latest", 1, "quarrel"),
        ("added", 2, "butler"),
    ]


@pytest.mark.parametrize("seed", range(20))
def test_the_disk_ends_up_with_the_journal_whatever_happens_during_a_save(seed, monkeypatch):
    monkeypatch.setattr(journals, "MOST_NOTES", 5)
    chance, journal, disk, tested = random.Random(seed), journals.Journal(), {}, {Clue("s0")}

    def some():
        return journal.draft(Note(f"s{chance.randrange(12)}", "", "x") for _ in range(3))

    def save(drafted, meanwhile, fails):
        pages = journal.to_save(drafted)
        journal.keep(meanwhile(), tested)
        if not fails:
            disk.update(pages)
            journal.keep(drafted, tested)
            journal.settle(pages)

    for _ in range(30):
        save(some(), some, chance.random() < 0.3)
        assert len(journal.notes) <= 6
    save({}, dict, False)
    assert {number: note for number, note in disk.items() if note} == journal.notes
    assert (journal.unsaved, journal.clues) == ({}, tested)
    assert [note.subject for note in journal.notes.values()].count("s0") == 1
