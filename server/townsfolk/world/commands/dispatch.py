"""A typed line becomes a command if all of it fits one, and speech if not."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from townsfolk.faults import closest
from townsfolk.world.bodies import Player
from townsfolk.world.commands import grammar
from townsfolk.world.commands.dealing import Dealing
from townsfolk.world.commands.grammar import WORDS, names
from townsfolk.world.commands.travel import Travel
from townsfolk.world.events import Notice
from townsfolk.world.views import thing

if TYPE_CHECKING:
    from townsfolk.world.world import World

MOST_LISTED = 100
"""Names in the answer to `who`."""

Handler = Callable[[Player, str], bool]
"""Runs a command and returns True, or returns False because the rest of the line does not fit."""

_COMMANDS = WORDS["commands"]
_HELP = {name: f"{entry['usage']}: {entry['help']}" for name, entry in _COMMANDS.items()}
_BY_WORD = {word: name for name, entry in _COMMANDS.items() for word in entry["words"]} | {
    f"/{word}": name
    for name, entry in _COMMANDS.items()
    for word in (*entry["words"], *entry.get("slash", ()))
}


class Commands:
    def __init__(self, world: "World") -> None:
        self._world = world
        self._space = world.space
        trade, views = world.trade, world.views
        travel = Travel(world.space, world.walking, views)
        dealing = Dealing(world.space, trade, world.tables)
        self.handlers: dict[str, Handler] = {
            "look": self._look,
            "go": travel.go,
            "stop": partial(_alone, travel.stop),
            "say": partial(self._aloud, world.speech.say),
            "whisper": self._whisper,
            "emote": partial(self._aloud, world.speech.emote),
            "topics": lambda player, rest: self._aloud(world.speech.say, player, "topics"),
            "who": partial(_alone, self._who),
            "buy": partial(dealing.deal, trade.buy, "from"),
            "sell": partial(dealing.deal, trade.sell, "to"),
            "give": dealing.give,
            "drop": partial(dealing.handle, trade.drop, 1),
            "take": partial(dealing.handle, trade.take, 0),
            "inventory": partial(_alone, views.inventory),
            "quests": partial(_alone, views.quests),
            "duel": dealing.duel,
            "play": self._play,
            "table": partial(_alone, world.tables.show),
            "concede": partial(_alone, world.tables.concede),
            "rules": partial(_alone, world.tables.rules),
            "help": self._help,
            "quit": partial(_alone, self._quit),
        }

    def run(self, player: Player, line: str) -> None:
        if self._world.tables.overhear(player, line):
            return
        word, _, rest = line.partition(" ")
        name = _BY_WORD.get(word.lower())
        if name and self.handlers[name](player, rest.strip()):
            return
        if not line.startswith("/"):
            self._aloud(self._world.speech.say, player, line)
        elif name:
            self._space.refuse(player, "usage", usage=_COMMANDS[name]["usage"])
        else:
            close = closest(word[:20], [w for w in _BY_WORD if w[0] == "/"])
            self._space.refuse(player, "no_command", word=word, hint=close or "/help")

    def _aloud(self, speak: Callable[[Player, str], None], player: Player, words: str) -> bool:
        if not words:
            return False
        if player.muted:
            self._space.refuse(player, "muted")
        else:
            speak(player, words)
        return True

    def _whisper(self, player: Player, rest: str) -> bool:
        """Never taken for speech: words meant for one listener must not reach the rest."""
        typed = rest.split()
        if len(typed) < 2:
            self._space.refuse(player, "usage", usage=_COMMANDS["whisper"]["usage"])
            return True
        to, words = grammar.addressed(typed, names(self._space.game, self._space.company(player)))
        if to is None:
            self._space.refuse(player, "not_in_earshot", name=grammar.after(typed, "to")[0])
            return True
        return self._aloud(partial(self._world.speech.whisper, to=to), player, words)

    def _look(self, player: Player, rest: str) -> bool:
        views, words = self._world.views, grammar.words(rest)
        if not words or rest.lower() in WORDS["here"]:
            views.look(player)
            return True
        seen = grammar.named(
            grammar.after(words, "at"), names(self._space.game, views.visible(player))
        )
        if seen:
            player.client.show(Notice("\n".join(views.describe(thing(b, player) for b in seen))))
        return bool(seen)

    def _play(self, player: Player, rest: str) -> bool:
        if rest:
            self._world.tables.play(player, rest)
        return bool(rest)

    def _who(self, player: Player) -> None:
        players = self._world.players
        listed = sorted(other.name for other in islice(players.values(), MOST_LISTED))
        key = "who_crowd" if len(players) > MOST_LISTED else "who"
        self._space.tell(player, key, count=len(players), names=", ".join(listed))

    def _help(self, player: Player, rest: str) -> bool:
        say = self._space.game.voice.say
        if not rest:
            rows = (f"  {row}" for row in _HELP.values())
            player.client.show(Notice("\n".join([say("help"), *rows, say("help_more")])))
        elif name := _BY_WORD.get(rest.lower()):
            player.client.show(Notice(_HELP[name]))
        else:
            return False
        return True

    def _quit(self, player: Player) -> None:
        self._world.kick(player, self._space.game.voice.say("quit", name=player.name))


def _alone(run: Callable[[Player], None], player: Player, rest: str) -> bool:
    if not rest:
        run(player)
    return not rest
