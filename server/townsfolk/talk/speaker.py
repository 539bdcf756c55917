"""One NPC facing one player: what it may tell them, and how it puts things."""

from collections.abc import Sequence
from functools import partial
from math import dist
from typing import Literal
from zlib import crc32

from townsfolk import wording
from townsfolk.content.game import Npc
from townsfolk.geometry import Point, way
from townsfolk.knowledge import ABOUT, Answer, Claim, Hearsay, Informant, Source
from townsfolk.language import Pronoun
from townsfolk.messages import Citation, Direction, Line, Link, Memory, Offer, Query, Rank
from townsfolk.names import key_of, spoken
from townsfolk.talk.directory import Directory
from townsfolk.talk.links import links_to
from townsfolk.talk.noting import version_of
from townsfolk.talk.people import meant_by, pronoun_of, referent_of
from townsfolk.talk.situation import Scene, Situation
from townsfolk.wording import Referent, Role, Sentence, Spot, Value

MANY_REPLIES = 100
"""With so many, an NPC has one for most of what is said to it."""


class Speaker:
    __slots__ = ("citing", "directory", "knows", "memory", "npc", "say", "situation")

    def __init__(self, directory: Directory, npc: Npc, situation: Situation, memory: Memory):
        self.directory = directory
        self.npc = npc
        self.say = npc.voice.say
        self.situation = situation
        self.memory = memory
        self.citing: tuple[str, ...] = ()
        """Whom its last sentence was heard from, as it puts several together."""
        sees = partial(_is_beside, situation.scene, npc.key, directory.game.settings.earshot)
        holds, hearsay = partial(situation.holds, npc.key), None
        if npc.key in situation.grapevine.heard:
            hearsay = Hearsay(directory.excerpts, situation.grapevine, npc.key)
        self.knows = Informant(directory.index, npc.books, holds, sees, hearsay)

    def colleague(self, npc: Npc) -> "Speaker":
        """Another NPC, as it would face the same player."""
        return Speaker(self.directory, npc, self.situation, self.memory)

    @property
    def is_engaged(self) -> bool:
        """Nobody else can be meant by a line, or this player is already talking to a hearer."""
        return self.situation.private or self.memory.npc in self.situation.hearers

    @property
    def has_many_replies(self) -> bool:
        return sum(len(book.replies) for book in self.npc.books) >= MANY_REPLIES

    def is_called(self, key: str) -> bool:
        return self.directory.is_called(self.npc.key, key)

    def turn(self, topic: str) -> tuple[int, int]:
        """How often it has already used a list of variants with this player, and its checksum."""
        checksum = crc32(f"{self.npc.key}\n{topic}".encode()) >> 1
        return dict(self.memory.turns).get(checksum, 0), checksum

    def cite(self, claim: Claim) -> Citation:
        version = 0 if claim.predicate == ABOUT else version_of(claim.values)
        predicate = self.directory.predicate_name(claim.predicate)
        heard_from = self.sources(claim.overheard.source) if claim.overheard else ()
        return Citation(claim.subject, predicate, claim.source, heard_from, version)

    def sources(self, source: Source) -> tuple[str, ...]:
        """The names of a rumour's teller and, if that is somebody else, of its origin."""
        npcs = map(self.nameable, dict.fromkeys(source))
        return tuple(npc.name if npc else self.say("rumour_somebody") for npc in npcs)

    def nameable(self, key: str) -> Npc | None:
        """An NPC whom it may bring up unasked."""
        return self.directory.game.npcs.get(key) if self.knows.earned((key,), False) else None

    def direction(self, name: str, at: Point, body: str | None) -> tuple[str, Direction] | None:
        """The way from the asker to a point, if it is known where they stand."""
        if self.situation.at is None:
            return None
        metres, bearing = way(self.situation.at, at)
        return self.npc.voice.way(metres, bearing), Direction(name, at, metres, bearing, body)

    def pronoun(self, key: str) -> Pronoun:
        """What a player might call a subject: see `pronoun_of`."""
        return pronoun_of(self.directory, self.knows, key)

    def referent(self, key: str, name: str = "") -> Referent:
        """A subject as this NPC speaks of it: `I`, `the inn`, `pigs`, or `she` if it is the topic.

        `name` is a claim's `subject`. Without it, the subject should be an open one.
        """
        name = name or self.knows.open_name(key) or key
        referent = referent_of(self.directory, self.npc, key, name)
        return referent._replace(established=True) if key == self.memory.topic.subject else referent

    def value(self, value: Value, may_name: bool = True) -> Value:
        """A value that names somebody, a place or one of some goods is spoken of as that."""
        if isinstance(value, Spot) and isinstance(value.place, str):
            return Spot(meant_by(self.directory, self.npc, value.place), value.way, value.joined)
        if not isinstance(value, str):
            return value
        meant = meant_by(self.directory, self.npc, value)
        return meant if may_name or isinstance(meant, str) else wording.inline(value)

    def described(self, predicate: str, setting: Literal["answer", "shape"]) -> str | None:
        """A predicate's `answer` or `shape`, from the NPC's own files before any other."""
        if (shared := self.directory.game.predicates.get(predicate)) is None:
            return None
        own = (book.predicates.get(predicate) for book in reversed(self.npc.books))
        return next(filter(None, (getattr(each, setting, None) for each in (*own, shared))), None)

    def sentence(
        self,
        claims: Sequence[Claim],
        values: Sequence[Value],
        reverse: bool = False,
        more: bool = False,
    ) -> Sentence:
        """The English for some values of one predicate, which the claims' subjects share.

        Which variant is said depends only on who speaks of what, so transcripts stay as they are
        when a line is added to them.
        """
        subjects = [self.referent(claim.key, claim.subject) for claim in claims]
        predicate = claims[0].predicate
        said = [self.value(value, not wording.describes(predicate)) for value in values]
        if len(said) > 1:
            said.sort(key=lambda each: isinstance(each, Referent) and each.role is Role.SPEAKER)
        return wording.sentence(
            [each._replace(established=False) for each in subjects] if reverse else subjects,
            self.directory.predicate_name(predicate),
            said,
            turn=crc32(f"{self.npc.key}\n{claims[0].key}".encode()) >> 8,
            reverse=reverse,
            more=more,
            shape=self.described(predicate, "shape"),
            sayings=self.npc.voice.sayings,
            dictionary=self.directory.dictionary,
        )

    def topic(self, subject: Referent, predicate: str) -> str:
        """Name a fact without giving it away: `her alibi`, `the price of rope`."""
        name, shape = self.directory.predicate_name(predicate), self.described(predicate, "shape")
        claim = self.knows.open_fact(key_of(subject.name), predicate)
        return wording.topic(
            subject,
            name,
            self.value(claim.values[0]) if claim and claim.values else None,
            shape=shape,
            sayings=self.npc.voice.sayings,
            dictionary=self.directory.dictionary,
        )

    def series(self, items: Sequence[str], joiner: Literal["and", "or"] = "and") -> str:
        if len(items) == 1:
            return items[0]
        return self.npc.voice.listed(
            [i.removesuffix(".") for i in items[:-1]] + [items[-1]], joiner
        )

    def mention(self, key: str, name: str = "") -> str:
        """A subject by name, as the object of a sentence: `the sty`, `pigs`, `myself`."""
        return wording.mention(self._listed(key, name))

    def _listed(self, key: str, name: str) -> Referent:
        referent = self.referent(key, name)
        if referent.role is Role.SPEAKER:
            return Referent(self.say("myself"), Role.PERSON, article="")
        return referent._replace(established=False)

    def listing(
        self, saying: str, answer: Answer, said: Sentence | None = None, **values: str
    ) -> Line:
        """A sentence that lists the subjects of an answer, each as a link.

        It may have them as `{subjects}`, as they were written, or else as `said` has them.
        """
        claims, sayings = answer.claims, self.npc.voice.sayings
        named = [spoken(claim.subject) for claim in claims]
        if "{subjects}" in sayings[saying][0]:
            some = self.npc.voice.series(named)
            listed = self.say("list_cut", some=some) if answer.more else self.series(named)
            text = self.say(saying, subjects=listed, **values)
            return Line(text, links_to(named, text, text.find(listed)))
        if said is None:
            things = [self._listed(claim.key, claim.subject) for claim in claims]
            said = wording.listed(things, more=answer.more, sayings=sayings)
        text = self.say(saying, things=said.text, sentence=said.text, **values)
        spans = zip(said.subjects, named, strict=False) if (at := text.find(said.text)) >= 0 else ()
        return Line(
            text, tuple(Link(at + span[0], at + span[1], name) for span, name in spans if span)
        )

    def offer(self, rank: Rank, line: Line, topic: Query | None = None) -> Offer:
        return Offer(self.npc.key, rank, line, topic)


def partner_among(speakers: Sequence[Speaker]) -> Speaker:
    """The one whom the player is talking to, or else the nearest."""
    return next((each for each in speakers if each.npc.key == each.memory.npc), speakers[0])


def _is_beside(scene: Scene, npc: str, earshot: float, body: str) -> bool:
    here, there = scene.position(npc), scene.position(body)
    return here is not None and there is not None and dist(here, there) <= earshot
