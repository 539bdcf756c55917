"""A question set as the scorer's lessons: each line as written, and as it might come mid-talk."""

import random
import re
import shutil
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
import yaml

from benchmarks.fit.network import Compare
from benchmarks.understanding import GOES_ON, rows_of
from townsfolk.app.loading import open_game
from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.language import Role
from townsfolk.meaning.encoder import Encoder
from townsfolk.meaning.evidence import Setting
from townsfolk.meaning.line import Line
from townsfolk.meaning.ranker import Case, Ranker
from townsfolk.messages import Line as Said
from townsfolk.messages import Memory, Offer, Query, Rank
from townsfolk.names import key_of
from townsfolk.talk import Dialogue, Situation
from townsfolk.talk.floor import remember
from townsfolk.talk.references import setting_of, turned_to
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.telling import tell

Fact = tuple[str, str]
SWAPPABLE = ("plain", "paraphrase", "sloppy", "background")
FRESH = Memory()
LONGEST_VALUE = 100
FORGOTTEN = 0.2
"""The share of subjects that a second copy of each world lacks."""


@dataclass
class Lesson:
    text: str
    kind: str
    wanted: list[Fact]
    facts: list[Fact]
    """Of each passage."""
    tables: dict[str, torch.Tensor]


class Nowhere:
    """A scene in which nothing has a position."""

    hour = 12.0

    def position(self, body: str) -> None:
        return None


class World:
    """Its lines come with the memory that the product would have, had it been right so far."""

    def __init__(self, folder: Path, encoder: Encoder) -> None:
        self._folder, game = folder, open_game(folder).load()
        self.directory = directory = Dialogue(game).directory
        self.npc, self.reader = next(iter(game.npcs.values())), directory.reader
        self.hearers = [(self.npc.key, directory.callings(self.npc.key))]
        self.situation = Situation((self.npc.key,), "", None, Nowhere(), lambda *_: True)
        self.ranker = Ranker(encoder, directory.reader, directory.index)
        self.mentions = directory.mentions
        self.facts = {
            (key, predicate): cases[-1].values
            for book in self.npc.books
            for key, subject in book.subjects.items()
            for predicate, cases in subject.facts.items()
        }

        self.predicates = defaultdict(set)
        for key, predicate in self.facts:
            self.predicates[key].add(predicate)

    def line(self, text: str) -> Line:
        return Line(self.reader, self.reader.read(text, self.hearers))

    def speaker(self, memory: Memory) -> Speaker:
        return Speaker(self.directory, self.npc, self.situation, memory)

    def after(self, fact: Fact, memory: Memory = FRESH) -> Memory:
        """Once a fact has been told."""
        offer = tell(self.speaker(memory), Query(*fact, named=True))
        return remember(memory, offer) if offer else self._turned(memory, Query(*fact))

    def after_line(self, before: str, wanted: list[Fact]) -> Memory:
        for question in self.reader.read(before).questions:
            if question.is_whole:
                return self.after((question.subjects[0], question.senses[0].predicate))
        named = self.line(before)
        keys = [*named.whole, *named.part, *(key for key, _ in wanted), ""]
        return self.after((keys[0], ""))

    def after_a_miss(self, text: str, memory: Memory) -> Memory:
        return self._turned(memory, turned_to(self.speaker(memory), self.line(text)))

    def _turned(self, memory: Memory, topic: Query | None) -> Memory:
        return remember(memory, Offer(self.npc.key, Rank.MISS, Said(""), topic))

    def points_back(self, text: str) -> bool:
        return any(word.role in (Role.PRONOUN, Role.POINTER) for word in self.reader.words(text))

    def with_pronoun(self, text: str, key: str, luck: random.Random) -> str | None:
        """The line with `it` or the like for the subject's name."""
        for start, end, named in self.mentions(text):
            if named == key:
                lead = re.sub(r"(?i)\b(the|a|an|some|that|this|your|my) $", "", text[:start])
                pronoun = "they" if text[end - 1] == "s" else luck.choice(["it"] * 5 + ["that"])
                if text[start].isupper() and luck.random() < 0.5:
                    pronoun = luck.choice(["he", "she"])
                rest, owns = re.subn("^'s", "", text[end:])
                owned = {"they": "their", "he": "his", "she": "her"}.get(pronoun, "its")
                return lead + (owned if owns else pronoun) + rest
        return None

    def of_another(self, text: str, fact: Fact, luck: random.Random) -> Lesson | None:
        """The same question about another subject, which may well lack the predicate."""
        spans = [(start, end) for start, end, key in self.mentions(text) if key == fact[0]]
        if len(spans) != 1 or fact[1] == ABOUT or len(" ".join(self.facts[fact])) > LONGEST_VALUE:
            return None
        own = self.predicates[fact[0]]
        others = [key for key in self.predicates if key != fact[0]]
        # A subject with the same sort of facts makes the question a likely one.
        weights = [0.1 + len(self.predicates[key] & own - {ABOUT, LOCATION}) for key in others]
        (key,), ((start, end),) = luck.choices(others, weights), spans
        wanted = [(key, fact[1])] if fact[1] in self.predicates[key] else []
        if not wanted and any(self._is_prose(key, predicate) for predicate in self.predicates[key]):
            return None
        return self.lesson(text[:start] + key + text[end:], "swapped", wanted, FRESH)

    def _is_prose(self, key: str, predicate: str) -> bool:
        """A long text may answer a question that it was not labelled for."""
        return len(" ".join(self.facts[key, predicate])) > 2 * LONGEST_VALUE

    def conversation(self) -> Iterator[tuple[dict[str, str], list[Fact], Memory]]:
        """Each row, the facts that it wants, and the memory that it is said in."""
        memory = FRESH
        for row in rows_of(self._folder):
            text, before, subject = row["utterance"], row.get("before"), key_of(row["subject"])
            wanted = [(subject, key_of(p)) for p in row["predicate"].split("+") if subject]
            if before != GOES_ON:
                memory = self.after_line(before, wanted) if before else FRESH
            yield row, wanted, memory
            memory = self.after(wanted[0], memory) if wanted else self.after_a_miss(text, memory)

    def heard(self, text: str, memory: Memory) -> tuple[Line, Setting]:
        reading = self.reader.read(text, self.hearers)
        setting = setting_of(self.speaker(memory), reading)
        return Line(self.reader, reading, setting.earlier, setting.asked), setting

    def case(self, text: str, memory: Memory = FRESH) -> Case | None:
        return self.ranker.case(*self.heard(text, memory))

    def lesson(self, text: str, kind: str, wanted: list[Fact], memory: Memory) -> Lesson | None:
        case = self.case(text, memory)
        if case is None:
            return None
        tables = Compare()({name: torch.tensor(array) for name, array in case.inputs.items()})
        tables = {name: table.half() for name, table in tables.items()}
        return Lesson(text, kind, wanted, [(p.key, p.predicate) for p in case.passages], tables)


def lessons(folder: Path, encoder: Encoder) -> Iterator[Lesson | None]:
    world, luck = World(folder, encoder), random.Random(folder.name)
    facts = list(world.facts)
    for row, wanted, talking in world.conversation():
        text, kind, before = row["utterance"], row.get("kind", ""), row.get("before")
        subject = key_of(row["subject"])
        yield world.lesson(text, kind, wanted, talking)
        leans = before and (before != GOES_ON or kind == "followup" or world.points_back(text))
        if before == GOES_ON and not leans:
            yield world.lesson(text, kind, wanted, FRESH)
        if leans or (before and not wanted):
            continue
        if luck.random() < (0.35 if wanted else 0.7):
            yield world.lesson(text, kind, wanted, world.after(luck.choice(facts)))
        key = subject or next((key for *_, key in world.mentions(text)), "")
        others = [fact for fact in facts if fact[0] == key and fact not in wanted]
        if others and luck.random() < 0.4 and (shorter := world.with_pronoun(text, key, luck)):
            yield world.lesson(shorter, kind, wanted, world.after(luck.choice(others)))
        if wanted and kind in SWAPPABLE and luck.random() < 0.7:
            yield world.of_another(text, wanted[0], luck)
    yield from _forgetful(folder, encoder, luck)


def _forgetful(folder: Path, encoder: Encoder, luck: random.Random) -> Iterator[Lesson | None]:
    """Lines about subjects that have been taken out of the world, which must now get no fact;
    and about locations that have become positions, and so have no words."""
    with TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(folder, Path(scratch, "world")))
        forgotten = set()
        for path in sorted(copy.glob("knowledge/*.yaml")):
            book = yaml.load(path.read_text("utf-8"), yaml.BaseLoader)
            for name in luck.sample(list(book["facts"]), int(FORGOTTEN * len(book["facts"]))):
                del book["facts"][name]
                forgotten.add(key_of(name))
            for facts in book["facts"].values():
                if LOCATION in facts and luck.random() < 0.5:
                    facts[LOCATION] = [0, 0]
            path.write_text(yaml.safe_dump(book, sort_keys=False), "utf-8")
        world = World(copy, encoder)
    for row in rows_of(folder):
        if key_of(row["subject"]) in forgotten and not row.get("before"):
            amid = luck.random() < 0.5
            memory = world.after(luck.choice(list(world.facts))) if amid else FRESH
            yield world.lesson(row["utterance"], "absent", [], memory)
        elif (
            row["kind"] in SWAPPABLE
            and world.facts.get(fact := (key_of(row["subject"]), row["predicate"])) == ()
        ):
            yield world.lesson(row["utterance"], row["kind"], [fact], FRESH)
