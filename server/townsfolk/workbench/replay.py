"""Plays a transcript in a world of its own, on a simulated clock."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from logging.handlers import QueueHandler
from queue import SimpleQueue

from townsfolk.app.simulation import Simulation, Visitor
from townsfolk.faults import suggest
from townsfolk.gateway.text import clean
from townsfolk.geometry import Point
from townsfolk.names import key_of, place_id
from townsfolk.workbench import transcript as steps
from townsfolk.workbench.expectations import NOTHING, all_fit, fits
from townsfolk.workbench.transcript import LONGEST_WAIT, Step, Transcript, TranscriptError
from townsfolk.world.commands.grammar import position
from townsfolk.world.events import Said
from townsfolk.world.ledger import Change
from townsfolk.world.world import TICK

DEFAULT_PLAYER = "Player"
RECALLED = 5
"""Lines that a fruitless `wait for` quotes."""


@dataclass(frozen=True, slots=True)
class Played:
    step: Step
    seen: list[str]

    @property
    def as_expected(self) -> bool:
        return not self.step.expected or all_fit([*self.step.expected.values()], self.seen)


def replay(transcript: Transcript, simulation: Simulation) -> Iterator[Played]:
    """Raises `TranscriptError` at a step after which the rest would make no sense."""
    stage = _Stage(simulation)
    for step in transcript.steps:
        with _stopping_at_faults(step):
            seen = stage.play(step)
        yield Played(step, seen)


@contextmanager
def _stopping_at_faults(step: Step) -> Iterator[None]:
    """A server logs a tree or a quest that raises, and plays on. A test must not pass for that."""
    faults: SimpleQueue[logging.LogRecord] = SimpleQueue()
    handler, log = QueueHandler(faults), logging.getLogger("townsfolk")
    handler.setLevel(logging.ERROR)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        if not faults.empty():
            raise TranscriptError(step.line, faults.get().getMessage())


class _Stage:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._world = simulation.world
        self._cast: dict[str, Visitor] = {}
        self._current = DEFAULT_PLAYER
        self._shown: dict[str, list[str]] = {}
        """To each player during the latest step."""
        self._passed = 0
        """How many of those lines a `wait for` has gone past."""
        self._forbidden: dict[str, int] = {}
        self._line = 0

    def play(self, step: Step) -> list[str]:
        """Take one step, and return what it showed to the player whom it is about."""
        self._line = step.line
        match step.action:
            case steps.Never(pattern):
                self._forbidden[pattern] = step.line
                return []
            case steps.Sees(player):
                if (player := self._as_joined(player)) not in self._cast:
                    raise self._error(f"{player} has not joined. Add `join {player}` above.")
                self._current, self._passed = player, 0
            case steps.Join() as join:
                self._join(join)
            case steps.Type(player, words):
                self._type(self._as_joined(player or self._current), words)
            case steps.Wait(seconds):
                self._wait(seconds)
            case steps.WaitUntil(hour):
                hours = (hour - self._world.space.hour) % 24
                self._wait(min(hours / 24 * self._world.game.settings.day + TICK, LONGEST_WAIT))
            case steps.WaitFor(pattern):
                self._wait_for(pattern)
        return self._shown.get(self._current, [])

    def _as_joined(self, name: str) -> str:
        """Players' names match whatever their case."""
        player = self._world.find(name)
        return player.name if player else name

    def _join(self, join: steps.Join) -> None:
        name, world = join.player, self._world
        if refusal := world.refusal(name):
            raise self._error(f"Nobody can play as {name}. {refusal}")
        if player := world.find(name):
            raise self._error(f"{player.name} has joined already.")
        self._clear()
        self._current = name
        at = self._position(join.at) if join.at else None
        visitor = self._cast[name] = self._simulation.join(name, at)
        for count, word in join.goods:
            change = Change(visitor.player, {self._good(word): count})
            world.ledger.transact([change], self._granted)
        self._collect()

    def _granted(self, refusal: str | None) -> None:
        if refusal:
            raise self._error(refusal)

    def _good(self, word: str) -> str:
        goods = self._world.space.goods
        if key_of(word) not in goods:
            raise self._error(f"The game has no good called {word}. {suggest(word, goods)}")
        return goods[key_of(word)]

    def _position(self, where: str) -> Point:
        bodies, key = self._world.bodies, key_of(where)
        if body := bodies.get(place_id(key)) or bodies.get(key):
            return body.at
        if point := position(where.strip("[]").split()):
            return point
        known = [*self._world.game.places, *self._world.game.npcs]
        raise self._error(f"{where} is not X, Y, a place or an NPC. {suggest(where, known)}")

    def _turn_to(self, name: str) -> Visitor:
        if name not in self._cast:
            self._join(steps.Join(name, None, ()))
        self._current = name
        return self._cast[name]

    def _type(self, name: str, words: str) -> None:
        visitor = self._turn_to(name)
        if not self._world.find(name):
            raise self._error(f"{name} has quit. Add `join {name}` to start afresh.")
        self._clear()
        events = visitor.type(clean(words))
        self._note(
            name, [e.text for e in events if not (isinstance(e, Said) and e.speaker == name)]
        )
        self._collect()

    def _wait(self, seconds: float) -> None:
        self._turn_to(self._current)
        self._clear()
        self._simulation.wait(seconds)
        self._collect()

    def _wait_for(self, pattern: str) -> None:
        self._turn_to(self._current)
        if self._finds(pattern):
            return
        earlier = self._shown[self._current]
        self._clear()
        patience = min(self._world.game.settings.day, LONGEST_WAIT)
        for _ in range(int(patience / TICK) + 1):
            self._simulation.wait(TICK)
            self._collect()
            if self._finds(pattern):
                return
        last = [*earlier, *self._shown[self._current]][-RECALLED:] or [NOTHING]
        heading = f"{self._current} did not see that in {patience:g} seconds. The last lines were:"
        raise self._error("\n    ".join([heading, *last]))

    def _finds(self, pattern: str) -> bool:
        for line in self._shown[self._current][self._passed :]:
            self._passed += 1
            if fits(pattern, line):
                return True
        return False

    def _clear(self) -> None:
        self._shown, self._passed = {name: [] for name in self._cast}, 0

    def _collect(self) -> None:
        for name, visitor in self._cast.items():
            self._note(name, [event.text for event in visitor.events()])

    def _note(self, name: str, texts: list[str]) -> None:
        lines = [line for text in texts for raw in text.splitlines() if (line := raw.strip())]
        self._shown.setdefault(name, []).extend(lines)
        for pattern, at in self._forbidden.items():
            for line in lines:
                if fits(pattern, line):
                    raise self._error(f"{name} saw what line {at} forbids:\n    {line}")

    def _error(self, message: str) -> TranscriptError:
        return TranscriptError(self._line, message.rstrip())
