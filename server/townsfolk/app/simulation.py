"""A whole world on a simulated clock, with no I/O: what `ask`, `test` and `diff` play in."""

from collections import deque
from collections.abc import Callable

from townsfolk.bus.local import LocalBus
from townsfolk.content.game import Game
from townsfolk.geometry import Point
from townsfolk.messages import Memory
from townsfolk.minds.host import Minds
from townsfolk.talk import Dialogue
from townsfolk.world.bodies import Player, Turn
from townsfolk.world.character import Character, Vault
from townsfolk.world.events import Event, Notice
from townsfolk.world.world import TICK, World


class Simulation:
    def __init__(
        self,
        game: Game,
        seed: int = 0,
        dialogue: Dialogue | None = None,
        vault: Vault | None = None,
    ) -> None:
        self._due: deque[Callable[[], None]] = deque()
        bus = LocalBus(self._due.append)
        self.world = World(game, bus.publish, vault)
        self.world.tables.luck.seed(seed)
        self.minds = Minds(game, dialogue or Dialogue(game), bus.propose, seed=seed)
        bus.host(self.minds)
        bus.serve(self.world)
        self.settle()

    def settle(self) -> None:
        """Deliver every message, and those that they cause."""
        while self._due:
            self._due.popleft()()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / TICK)):
            self.world.tick(TICK)
            self.settle()

    def reload(self, game: Game) -> None:
        self.minds.reload(game, Dialogue(game, self.minds.dialogue))
        self.world.reload(game)
        self.settle()

    def join(self, name: str, at: Point | None = None, saved: Character | None = None) -> "Visitor":
        """A new player at a spawn or `at` a point, or one who returns as `saved`."""
        visitor = Visitor(self)
        visitor.player = self.world.enter(name, visitor, saved, at)
        self.settle()
        return visitor


class Visitor:
    """A player's client that keeps what it is shown."""

    player: Player

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._shown: list[Event] = []

    def type(self, line: str) -> list[Event]:
        """Type a line, and return all that has been shown since the last look."""
        if self._simulation.world.space.has(self.player):
            self._simulation.world.command(self.player, line)
        return self.events()

    def ask(self, npc: str, text: str) -> list[Event]:
        """Put a line to one NPC from any distance. It is never taken for a command."""
        world = self._simulation.world
        self.player.turn = Turn(self)
        world.speech.whisper(self.player, text, world.bodies[npc])
        return self.events()

    def forget(self) -> None:
        self.player.memory = Memory()

    def events(self) -> list[Event]:
        self._simulation.settle()
        shown, self._shown = self._shown, []
        return shown

    def show(self, event: Event) -> None:
        self._shown.append(event)

    def ready(self) -> None:
        pass

    def dismiss(self, farewell: str) -> None:
        self.show(Notice(farewell))
