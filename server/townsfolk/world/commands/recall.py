"""`journal`: what a player has learnt, by subject, a page at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

from townsfolk.geometry import way
from townsfolk.knowledge import LOCATION
from townsfolk.messages import Note
from townsfolk.names import fold, key_of, spoken
from townsfolk.world.bodies import Player
from townsfolk.world.commands import grammar
from townsfolk.world.commands.grammar import WORDS
from townsfolk.world.events import Entry, Journal
from townsfolk.world.journals import Journals
from townsfolk.world.space import Space

PAGE = 20
"""Notes."""
LONGEST_PAGE_NUMBER = 4

Notes = dict[int, Note]
Found = list[Notes]
"""Those of each subject, the latest subject first."""


class Recall:
    def __init__(self, space: Space, journals: Journals) -> None:
        self._space = space
        self._journals = journals

    def journal(self, player: Player, rest: str) -> bool:
        space, notes = self._space, player.journal.notes
        if not notes:
            player.client.show(Journal(space.game.voice.say("journal_empty"), (), 0, "page"))
            return True
        found, page, words = self._asked(player, grammar.after(grammar.words(rest), "journal_of"))
        if found:
            self._show(player, found, page, words)
        else:
            space.refuse(player, "journal_nothing", subject=" ".join(words))
        return True

    def _asked(self, player: Player, words: list[str]) -> tuple[Found, int, list[str]]:
        """A last number is a page if there is such a page to turn to, or it finds no note."""
        if not (words and words[-1].isdecimal() and len(words[-1]) <= LONGEST_PAGE_NUMBER):
            return self._about(player, words), 1, words
        page, before = int(words[-1]), words[:-1]
        before = before[:-1] if before and before[-1] in WORDS["page"] else before
        found = self._about(player, before)
        is_page = (page > 1 or not before) and page <= _pages(found)
        if not is_page and (numbered := self._about(player, words)):
            return numbered, 1, words
        return found, page, before

    def _about(self, player: Player, words: list[str]) -> Found:
        """The notes on the subjects of that name and by the NPC, or else those with the words."""
        subjects, npcs = player.journal.subjects, self._space.game.npcs
        if not words:
            return list(reversed(subjects.values()))
        wanted, last = fold(" ".join(words)), fold(words[-1])
        # Only a name with the last word in it can fit, which spares a long journal the full test.
        names = [(name, (False, key)) for name, key in self._headings(player) if last in fold(name)]
        for by in {note.by for note in player.journal.notes.values()} & npcs.keys():
            names += [(name, (True, by)) for name in (by, npcs[by].name, *npcs[by].aliases)]
        meant = set(grammar.named(words, names))
        tellers = {key for is_npc, key in meant if is_npc}

        def kept(key: str, notes: Notes) -> Notes:
            if (False, key) in meant:
                return notes
            if meant:
                return (
                    {n: note for n, note in notes.items() if note.by in tellers} if tellers else {}
                )
            return {n: note for n, note in notes.items() if wanted in fold(note.text)}

        return list(filter(None, (kept(*each) for each in reversed(subjects.items()))))

    def _headings(self, player: Player) -> Iterator[tuple[str, str]]:
        described = self._space.game.descriptions
        for key, notes in player.journal.subjects.items():
            yield key, key
            if key in described:
                yield from ((self._journals.heading(note), key) for note in notes.values())

    def _show(self, player: Player, found: Found, page: int, words: Sequence[str]) -> None:
        say, last = self._space.game.voice.say, _pages(found)
        page = min(max(page, 1), last)
        lines = [say("journal" if last == 1 else "journal_page", page=page, pages=last)]
        shown: list[Entry] = []
        for notes, stretch in _on_page(found, page):
            entries = self._journals.entries(_by_fact(notes)[stretch])
            lines += self._lines(player, entries, _disputed(notes))
            shown += entries
        if page < last:
            lines.append(say("journal_more", next=" ".join([*words, str(page + 1)])))
        total = len(player.journal.notes)
        player.client.show(Journal("\n".join(lines), tuple(shown), total, "page", page, last))

    def _lines(self, player: Player, entries: Sequence[Entry], disputed: set[str]) -> Iterator[str]:
        say = self._space.game.voice.say
        yield say("journal_subject", subject=spoken(entries[0].subject))
        for predicate, accounts in groupby(entries, lambda entry: key_of(entry.predicate)):
            indent = "  "
            if predicate in disputed:
                yield indent + say("journal_disputed", predicate=predicate)
                indent *= 2
            yield from (indent + self._line(player, entry) for entry in accounts)

    def _line(self, player: Player, entry: Entry) -> str:
        voice, words = self._space.game.voice, " ".join(entry.words.split())
        line = voice.say("journal_told" if entry.by else "journal_seen", name=entry.by, words=words)
        # Directions were measured from where the player stood at the time.
        if key_of(entry.predicate) == LOCATION and (spot := player.known.get(entry.subject)):
            now = voice.way(*way(player.at, spot))
            return line if now in words else voice.say("journal_way", note=line, way=now)
        return line


def _pages(found: Found) -> int:
    return ceil(sum(map(len, found)) / PAGE)


def _on_page(found: Found, page: int) -> Iterator[tuple[Notes, slice]]:
    """Each subject that the page reaches, and the stretch of its notes that is on it."""
    start = (page - 1) * PAGE
    for notes in found:
        if start + PAGE <= 0:
            return
        if start < len(notes):
            yield notes, slice(max(start, 0), start + PAGE)
        start -= len(notes)


def _by_fact(notes: Notes) -> list[tuple[int, Note]]:
    """Accounts of one fact stay together, in the order that they were given."""
    facts: dict[str, list[tuple[int, Note]]] = {}
    for number, note in notes.items():
        facts.setdefault(key_of(note.predicate), []).append((number, note))
    return [account for accounts in facts.values() for account in accounts]


def _disputed(notes: Notes) -> set[str]:
    """The predicates that have been given more than one value."""
    versions = {(key_of(note.predicate), note.version) for note in notes.values() if note.version}
    return {name for name, count in Counter(name for name, _ in versions).items() if count > 1}
