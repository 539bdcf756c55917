"""Keeps count of the questions put to NPCs, for `townsfolk gaps` and `townsfolk diff`."""

import asyncio
import logging
import re
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from string import punctuation

from townsfolk.gateway.privacy import is_private
from townsfolk.language.english import built_in
from townsfolk.messages import Citation, Gap, Offer, Rank
from townsfolk.names import likeness
from townsfolk.store import SaveError
from townsfolk.store.questions import Asked, record
from townsfolk.world.exchanges import Exchange
from townsfolk.world.world import World

PAUSE = 0.5
"""Seconds between writes."""
MOST_PENDING = 250
"""Different questions in one write, answered and again unanswered. A flood's others are let go."""
LONGEST_QUESTION = 200
MOST_HEARERS = 8
MOST_NAMES = 50_000
UNCLEAR = Gap("", "")

_WORD = re.compile(r"[^\W_]+")

log = logging.getLogger(__name__)


class Record:
    """Of players who each speak to an NPC alone, and are known only by the names that it learns."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._answered: Counter[Asked] = Counter()
        self._missed: Counter[Asked] = Counter()
        self._names: dict[str, None] = {}
        """Of those who have played since the server started, oldest first."""
        lists = built_in()["words"].values()
        self._everyday = {word for each in lists for text in each for word in _WORD.findall(text)}
        """A player called `a` or `where` would otherwise keep most questions off the record."""
        self._failing = False

    def learn(self, name: str) -> None:
        """From now on, keep no question that has this player's name in it."""
        if name not in self._names:
            self._names.update(dict.fromkeys([name, *likeness(name).split()]))
            if len(self._names) > 2 * MOST_NAMES:
                self._names = dict.fromkeys(list(self._names)[-MOST_NAMES:])

    def hear(self, exchange: Exchange) -> None:
        """Count a line, spoken aloud, that an NPC took for a question."""
        text, part = exchange.text, None
        if exchange.whispered or len(text) > LONGEST_QUESTION:
            return
        for offer in exchange.spoken:
            topic = self._topic(offer, text)
            if topic is None or offer.part == part:
                continue
            part, missed = offer.part, isinstance(topic, Gap)
            hearers = exchange.hearers[:MOST_HEARERS]
            if hearers[0] != offer.npc:
                hearers = (offer.npc, *[npc for npc in hearers if npc != offer.npc])
            asked = Asked(missed, text, hearers, topic.subject, topic.predicate)
            pending = self._missed if missed else self._answered
            if asked in pending or (len(pending) < MOST_PENDING and self._may_keep(asked)):
                pending[asked] += 1

    def _may_keep(self, asked: Asked) -> bool:
        return not (is_private(asked.text) or self._names_anyone(asked))

    def _topic(self, offer: Offer, text: str) -> Gap | Citation | None:
        if offer.gap or offer.line.facts:
            return offer.gap or offer.line.facts[0]
        # A line that nobody understood may be anything, even a password or a word to a friend.
        is_puzzling = offer.rank == Rank.MISS and text.endswith("?")
        return UNCLEAR if is_puzzling and self._has_one_visitor(offer.npc) else None

    def _has_one_visitor(self, npc: str) -> bool:
        return True

    def _is_a_name(self, word: str) -> bool:
        return word in self._names

    def _names_anyone(self, asked: Asked) -> bool:
        text = likeness(f"{asked.text} {asked.subject}")
        chunks = [chunk.removesuffix("'s") for chunk in text.split()]
        words = {*_WORD.findall(text), *chunks, *[chunk.strip(punctuation) for chunk in chunks]}
        return any(map(self._is_a_name, words - self._everyday))

    async def write(self) -> None:
        if not (self._answered or self._missed):
            return
        questions = {**self._answered, **self._missed}
        self._answered, self._missed = Counter(), Counter()
        try:
            await asyncio.to_thread(record, self._folder, questions)
        except SaveError as error:
            if not self._failing:
                log.warning("%s Questions go unrecorded until that is mended.", error)
            self._failing = True
        else:
            self._failing = False


class Recorder(Record):
    """Of the players in a world, who may be talking to each other."""

    def __init__(self, world: World, folder: Path) -> None:
        super().__init__(folder)
        self._world = world
        self._present: set[str] = set()

    async def write(self) -> None:
        players = self._world.players
        for newcomer in players.keys() - self._present:
            self.learn(players[newcomer].name)
        self._present = set(players)
        await super().write()

    def _has_one_visitor(self, npc: str) -> bool:
        body, space = self._world.bodies.get(npc), self._world.space
        reach = 2 * space.game.settings.earshot
        return body is not None and len(space.bystanders(body.at, reach)) == 1

    def _is_a_name(self, word: str) -> bool:
        return word in self._names or bool(self._world.find(word))


@asynccontextmanager
async def writing(record: Record) -> AsyncIterator[Record]:
    """Write to the disk now and then until the block ends, and then write what is left."""
    ended = asyncio.Event()

    async def keep_writing() -> None:
        while not ended.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(ended.wait(), PAUSE)
            await record.write()
        await record.write()

    task = asyncio.create_task(keep_writing())
    try:
        yield record
    finally:
        ended.set()
        await task


@asynccontextmanager
async def recording(world: World, folder: Path) -> AsyncIterator[None]:
    async with writing(Recorder(world, folder)) as recorder:
        world.listeners.append(recorder.hear)
        try:
            yield
        finally:
            world.listeners.remove(recorder.hear)
