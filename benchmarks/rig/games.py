"""Games of any size, and questions for them whose right answers are known."""

import json
import random
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from tests.kit import ROOT, load, write_game
from townsfolk.content.voice import built_in
from townsfolk.knowledge import ABOUT

GROUP = 10
"""Players round one NPC."""
SPACING = 200
"""Metres between NPCs: out of each other's sight."""
PURSE = 1000
PHRASINGS = {
    "about": {
        "tell me about {}": "{1}",
        "what is a {}?": "{1}",
        "hi, what do you know about the {}": "{1}",
    },
    "price": {
        "how much does the {} cost?": "The {} costs {}.",
        "what is the price of {}": "The {} costs {}.",
    },
    "location": {"where is the {}?": "The {} is {}.", "where can i find a {}": "The {} is {}."},
    "owner": {"who is the owner of the {}?": "The {} belongs to {}."},
    "age": {"what is the age of the {}": "The {} is {} old."},
}
"""Each subject has one fact for each predicate. An answer takes the name, then the value."""
EVERY_PHRASING = frozenset(question for each in PHRASINGS.values() for question in each)
SET_FORMS = frozenset(
    {
        "tell me about {}",
        "what is the price of {}",
        "where is the {}?",
        "where can i find a {}",
        "what is the age of the {}",
    }
)

_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprtvz" for vowel in "aeiou"]
_QUALITIES = ["", "iron ", "", "painted ", ""]


class Probe(NamedTuple):
    text: str
    answer: str


def word(number: int) -> str:
    """An invented word that no other number gives. Neighbours look unalike."""
    size = len(_SYLLABLES)
    code = (number + 1) * 7_654_321 % size**4
    return "".join(_SYLLABLES[code // size**place % size] for place in range(4)) + "k"


def subject(number: int) -> str:
    return _QUALITIES[number % len(_QUALITIES)] + word(number)


def facts(number: int) -> dict[str, str]:
    return {
        "about": f"The {subject(number)} was dug out of barrow {number} and never cleaned.",
        "price": str(number % 500 + 1),
        "location": f"on shelf {number % 900}",
        "owner": f"tenant {number % 5000}",
        "age": f"{number % 700 + 2} years",
    }


@dataclass(frozen=True)
class Town:
    """NPCs on a grid, who each know one of the knowledge files. Players start by those who know
    the first."""

    subjects: int = 10_000
    files: int = 1
    npcs: int = 10
    spawns: Sequence[int] = range(10)
    """Which of those NPCs each new player joins, in turn."""
    traits: Mapping[str, Any] = field(default_factory=dict)
    """More keys for every NPC."""
    sections: Mapping[str, Any] = field(default_factory=dict)
    """More sections for the world file."""

    @classmethod
    def seating(cls, players: int, **details: Any) -> "Town":
        """A town that puts these players in groups of ten."""
        groups = players // GROUP
        return cls(npcs=groups, spawns=range(groups), **details)

    @contextmanager
    def written(self) -> Iterator[Path]:
        files = {f"knowledge/lore{file}.yaml": self._lore(file) for file in range(self.files)}
        files["world/town.yaml"] = json.dumps(self._world(), indent=1)
        with TemporaryDirectory() as folder:
            yield write_game(Path(folder), files)

    def questions(self, phrasings: Collection[str] = EVERY_PHRASING) -> list[Probe]:
        """Each phrasing for every subject in the first file, shuffled.

        The subjects take turns, since one that is asked about twice running is called `it`.
        """
        luck, by_subject = random.Random(0), []
        for number in self._subjects_in(0):
            name = subject(number)
            questions = [
                Probe(question.format(name), answer.format(name, value))
                for predicate, value in facts(number).items()
                for question, answer in PHRASINGS[predicate].items()
                if question in phrasings
            ]
            by_subject.append(luck.sample(questions, len(questions)))
        luck.shuffle(by_subject)
        # Each turn starts further on, or as many players as subjects would each keep to one.
        turns = enumerate(zip(*by_subject, strict=True))
        return [
            question for at, turn in turns for question in (*turn[at * 997 :], *turn[: at * 997])
        ]

    def _subjects_in(self, file: int) -> range:
        return range(file, self.subjects, self.files)

    def _lore(self, file: int) -> str:
        lines = ["facts:"]
        for number in self._subjects_in(file):
            lines.append(f"  {subject(number)}:")
            lines += [f"    {predicate}: {value}" for predicate, value in facts(number).items()]
        return "\n".join(lines) + "\n"

    def _world(self) -> dict[str, Any]:
        spawns = [position(spawn * self.files) for spawn in self.spawns]
        npcs = {
            f"keeper{number}": {
                "name": word(self.subjects + number).capitalize(),
                "position": position(number),
                "knows": [f"lore{number % self.files}"],
                **self.traits,
            }
            for number in range(self.npcs)
        }
        settings = {"name": "Bench", "spawns": spawns, "purse": {"coin": PURSE}}
        # The first of each sentence's built-in wordings, so that a reply can be foreseen.
        says = {key: said[0] for key, said in built_in().items() if key.startswith("fact_")}
        return {"world": settings, "npcs": npcs, "says": says, **self.sections}


def position(npc: int) -> list[int]:
    return [npc % 100 * SPACING, npc // 100 * SPACING]


SHOP = {"sells": {"ham": 1}, "buys": {"ham": 1}}
"""Traits of an NPC with whom trade neither makes nor loses anything."""
WARES = {"items": {"ham": {}}}


def moraf_questions() -> list[Probe]:
    """For the NPC by Moraf's spawn: each subject that it always describes in the same way."""
    about = {
        subject.name: cases
        for book in load(ROOT).npcs["gorun"].books
        for subject in book.subjects.values()
        if (cases := subject.facts.get(ABOUT))
    }
    return [
        Probe(f"tell me about {name}", fact.values[0])
        for name, (fact, *others) in about.items()
        if len(fact.values) == 1 and not (others or fact.when or fact.do)
    ]


def add_fact(game: Path, edition: int) -> Probe:
    """Save one more subject in a town's first file, by a rename as editors do."""
    name = word(10_000_000 + edition)
    question = Probe(f"tell me about {name}", f"The {name} is new in town.")
    file, draft = game / "knowledge/lore0.yaml", game / "draft"
    draft.write_text(f"{file.read_text()}  {name}:\n    about: {question.answer}\n")
    draft.replace(file)
    return question
