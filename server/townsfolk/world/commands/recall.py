"""`journal`: what a player has learnt, by subject, a page at a time."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

from townsfolk.geometry import way
from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.messages import SEEN, Note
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

Pages = list[tuple[int, Note]]


class Recall:
    def __init__(self, space: Space, journals: Journals) -> None:
        self._space = space
        self._journals = journals

    def journal(self, player: Player, rest: str) -> bool:
        space, notes = self._space, player.journal.notes
        if not notes:
            player.client.show(Journal(space.game.voice.say("journal_empty"), (), 0, "page"))
            return True
        words, page = grammar.after(grammar.words(rest), "journal_of"), 1
        found = self._about(player, words)
        if not found and words and words[-1].isdecimal() and len(words[-1]) <= LONGEST_PAGE_NUMBER:
            page, words = int(words[-1]), words[:-1]
            words = words[:-1] if words and words[-1] in WORDS["page"] else words
            found = self._about(player, words)
        if found:
            self._show(player, _by_subject(found), page, words)
        else:
            space.refuse(player, "journal_nothing", subject=" ".join(words))
        return True

    def _about(self, player: Player, words: list[str]) -> Pages:
        """The notes on the subjects of that name and by the NPC, or else those with the words."""
        pages, npcs = list(player.journal.notes.items()), self._space.game.npcs
        if not words:
            return pages
        kinds = {(note.subject, note.predicate == SEEN): note for _, note in pages}.values()
        tellers = [npcs[key] for key in {note.by for _, note in pages} if key in npcs]
        names = [(self._journals.heading(note), (False, note.subject)) for note in kinds] + [
            (name, (True, npc.key)) for npc in tellers for name in (npc.key, npc.name, *npc.aliases)
        ]
        meant, wanted = set(grammar.named(words, names)), fold(" ".join(words))
        return [
            (number, note)
            for number, note in pages
            if (False, note.subject) in meant or (True, note.by) in meant
        ] or [(number, note) for number, note in pages if wanted in fold(note.text)]

    def _show(self, player: Player, found: Pages, page: int, words: Sequence[str]) -> None:
        say, last = self._space.game.voice.say, ceil(len(found) / PAGE)
        page = min(max(page, 1), last)
        entries = self._journals.entries(found[(page - 1) * PAGE : page * PAGE])
        lines = [say("journal" if last == 1 else "journal_page", page=page, pages=last)]
        lines += self._lines(player, entries, _disputed(found))
        if page < last:
            lines.append(say("journal_more", next=" ".join([*words, str(page + 1)])))
        total = len(player.journal.notes)
        player.client.show(Journal("\n".join(lines), entries, total, "page", page, last))

    def _lines(
        self, player: Player, entries: Sequence[Entry], disputed: set[tuple[str, str]]
    ) -> Iterator[str]:
        say = self._space.game.voice.say
        for key, of_subject in groupby(entries, lambda entry: key_of(entry.subject)):
            group = list(of_subject)
            yield say("journal_subject", subject=spoken(group[0].subject))
            for predicate, accounts in groupby(group, lambda entry: key_of(entry.predicate)):
                indent = "  "
                if (key, predicate) in disputed:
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


def _by_subject(pages: Pages) -> Pages:
    """The subject that was last added to comes first. Accounts of one fact stay together."""
    subjects: dict[str, dict[str, Pages]] = {}
    keys = {name: key_of(name) for name in {n for _, o in pages for n in (o.subject, o.predicate)}}
    for page in pages:
        subject, predicate = keys[page[1].subject], keys[page[1].predicate]
        subjects[subject] = facts = subjects.pop(subject, {})
        facts.setdefault(predicate, []).append(page)
    return [
        page for facts in reversed(subjects.values()) for fact in facts.values() for page in fact
    ]


def _disputed(pages: Pages) -> set[tuple[str, str]]:
    """The facts that have been given more than one value."""
    versions: dict[tuple[str, str], int] = {}
    facts = {
        (note.subject, note.predicate)
        for _, note in pages
        if note.version and note.predicate != ABOUT
        if versions.setdefault((note.subject.casefold(), note.predicate), note.version)
        != note.version
    }
    return {(key_of(subject), key_of(predicate)) for subject, predicate in facts}
