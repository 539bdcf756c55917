"""A typed line becomes a command if all of it fits one, and speech if not."""

from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from functools import partial
from itertools import islice
from math import dist
from typing import TYPE_CHECKING

from townsfolk.geometry import HERE, along, way
from townsfolk.knowledge import key_of
from townsfolk.world import grammar
from townsfolk.world.bodies import Body, Player
from townsfolk.world.events import Notice
from townsfolk.world.grammar import WORDS
from townsfolk.world.outlook import thing
from townsfolk.world.walking import Course

if TYPE_CHECKING:
    from townsfolk.world.world import World

MOST_LISTED = 100
"""Names in the answer to `who`."""

Handler = Callable[[Player, str], bool]
"""Runs a command and returns True, or returns False because the rest of the line does not fit."""

_COMMANDS = WORDS["commands"]
_BY_WORD = {word: name for name, entry in _COMMANDS.items() for word in entry["words"]} | {
    f"/{word}": name
    for name, entry in _COMMANDS.items()
    for word in (*entry["words"], *entry.get("slash", ()))
}


class Commands:
    def __init__(self, world: "World") -> None:
        self._world = world
        self._space = world.space
        trade, outlook = world.trade, world.outlook
        self.handlers: dict[str, Handler] = {
            "look": self._look,
            "go": self._go,
            "stop": partial(_alone, self._stop),
            "say": partial(self._aloud, world.speech.say),
            "whisper": self._whisper,
            "emote": partial(self._aloud, world.speech.emote),
            "topics": lambda player, rest: self._aloud(world.speech.say, player, "topics"),
            "who": partial(_alone, self._who),
            "buy": partial(self._deal, trade.buy, "from"),
            "sell": partial(self._deal, trade.sell, "to"),
            "give": self._give,
            "drop": partial(self._handle, trade.drop, 1),
            "take": partial(self._handle, trade.take, 0),
            "inventory": partial(_alone, outlook.inventory),
            "quests": partial(_alone, outlook.quests),
            "duel": self._duel,
            "play": self._play,
            "table": partial(_alone, world.tables.show),
            "concede": partial(_alone, world.tables.concede),
            "rules": partial(_alone, world.tables.rules),
            "help": partial(_alone, self._help),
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
            close = get_close_matches(word.lower()[:20], [w for w in _BY_WORD if w[0] == "/"], 1)
            self._space.refuse(player, "no_command", word=word, hint=(close or ["/help"])[0])

    def _aloud(self, speak: Callable[[Player, str], None], player: Player, words: str) -> bool:
        if player.muted:
            self._space.refuse(player, "muted")
        elif words:
            speak(player, words)
        return bool(words)

    def _whisper(self, player: Player, rest: str) -> bool:
        """Never taken for speech: words meant for one listener must not reach the rest."""
        typed = rest.split()
        if typed[1:] and typed[0].lower() in WORDS["to"]:
            del typed[0]
        company = list(self._names(self._space.company(player)))
        for length in range(min(len(typed) - 1, 5), 0, -1):
            name = " ".join(typed[:length])
            found = grammar.named(_words(name), company) or grammar.named(
                _words(name.rstrip(",:")), company
            )
            if len(found) == 1:
                to = found[0]
                whisper = self._world.speech.whisper
                return self._aloud(
                    lambda player, words: whisper(player, to, words),  # noqa: B023
                    player,
                    " ".join(typed[length:]),
                )
        if typed[1:]:
            self._space.refuse(player, "not_in_earshot", name=typed[0])
        else:
            self._space.refuse(player, "usage", usage=_COMMANDS["whisper"]["usage"])
        return True

    def _look(self, player: Player, rest: str) -> bool:
        outlook, words = self._world.outlook, _words(rest)
        if not words or rest.lower() in WORDS["here"]:
            outlook.look(player)
            return True
        seen = grammar.named(grammar.after(words, "at"), self._names(outlook.visible(player)))
        if seen:
            player.client.show(Notice("\n".join(outlook.describe(thing(b, player)) for b in seen)))
        return bool(seen)

    def _go(self, player: Player, rest: str) -> bool:
        space, words = self._space, _words(rest)
        pace = space.game.settings.pace
        where = grammar.after(words, "to")
        if heading := grammar.heading(grammar.after(where, "articles")):
            return self._set_off(player, Course(along(player.at, *heading), pace))
        if position := grammar.position(where):
            return self._set_off(player, Course(position, pace))
        if rest.lower() in WORDS["there"] and player.told_of in player.known:
            found = [player.told_of]
        else:
            found = self._destinations(player, where)
        if len(found) == 1:
            return self._set_off(player, self._course(player, found[0]))
        if found:
            space.refuse(player, "which_place", choices=", ".join(found[:5]))
        elif where != words and len(where) <= 4 and "?" not in rest:
            space.refuse(player, "unknown_place", name=" ".join(where))
        else:
            return False
        return True

    def _destinations(self, player: Player, words: list[str]) -> list[str]:
        """Names of things that the player can see or knows the way to."""
        game, landmarks = self._space.game, self._space.landmarks
        bodies = self._world.outlook.visible(player)
        bodies += [landmarks[name] for name in player.known if name in landmarks]
        names = [(word, body.name) for word, body in self._names(bodies)]
        names += [(name, name) for name in player.known]
        if found := grammar.named(words, names):
            return found
        # What the NPCs whom the player has met call these things: `inn` for the inn's own name.
        npcs = (game.npcs[key] for key in player.met if key in game.npcs)
        books = list(islice(dict.fromkeys(book for npc in npcs for book in npc.books), 20))
        subjects = (
            (book.subjects.get(key), name)
            for key, name in dict.fromkeys((key_of(word), name) for word, name in names)
            for book in books
        )
        return grammar.named(words, ((a, name) for s, name in subjects if s for a in s.aliases))

    def _course(self, player: Player, name: str) -> Course:
        space = self._space
        seen = (body for body in self._world.outlook.visible(player) if body.name == name)
        body = next(seen, None) or space.landmarks.get(name)
        within = 0.0 if body is None or body.role == "place" else HERE - 1
        return Course(body or player.known[name], space.game.settings.pace, within, name)

    def _set_off(self, player: Player, course: Course) -> bool:
        metres, bearing = way(player.at, course.goal)
        if course.name and dist(player.at, course.goal) < HERE:
            self._world.walking.stop(player)
            self._space.tell(player, "already_there", place=course.name)
            return True
        self._world.walking.start(player, course)
        key = "set_off_to" if course.name else "set_off" if bearing else "step"
        self._space.tell(player, key, place=course.name, metres=metres, bearing=bearing)
        return True

    def _stop(self, player: Player) -> None:
        self._space.tell(player, "stopped" if self._world.walking.stop(player) else "standing")
        self._world.outlook.redraw(player)

    def _deal(
        self,
        deal: Callable[[Player, str, int, str | None], None],
        joint: str,
        player: Player,
        rest: str,
    ) -> bool:
        what, whom = grammar.split_at(_words(rest), joint)
        goods = grammar.goods(what, self._world.goods)
        traders = grammar.named(whom, self._names(self._space.hearers(player.at))) if whom else []
        if goods is None or (whom and not traders):
            return False
        good, count = goods
        if count is None:
            names = self._space.game.goods[good]
            plural = names.plural != names.name and what[-1] == _words(names.plural)[-1]
            count = 0 if plural else 1
        deal(player, good, count, traders[0].id if whom else None)
        return True

    def _handle(
        self, handle: Callable[[Player, str, int], None], usual: int, player: Player, rest: str
    ) -> bool:
        if goods := grammar.goods(_words(rest), self._world.goods):
            handle(player, goods[0], usual if goods[1] is None else goods[1])
        return bool(goods)

    def _give(self, player: Player, rest: str) -> bool:
        words = _words(rest)
        what, whom = grammar.split_at(words, "to")
        readings = [(what, whom)] if whom else [(words[n:], words[:n]) for n in (1, 2, 3)]
        company = list(self._names(self._space.company(player)))
        for what, name in readings:
            if goods := grammar.goods(what, self._world.goods):
                found = grammar.named(name, company)
                if len(found) == 1:
                    count = 1 if goods[1] is None else goods[1]
                    self._world.trade.give(player, goods[0], count, found[0])
                elif whom:
                    self._space.refuse(player, "not_in_earshot", name=" ".join(whom))
                else:
                    continue
                return True
        return False

    def _duel(self, player: Player, rest: str) -> bool:
        whom, stake = grammar.challenge(_words(rest), self._world.goods)
        found = grammar.named(whom, self._names(self._space.hearers(player.at))) if whom else []
        if whom and not found:
            return False
        self._world.tables.challenge(player, stake, found[0].id if found else None)
        return True

    def _play(self, player: Player, rest: str) -> bool:
        if rest:
            self._world.tables.play(player, rest)
        return bool(rest)

    def _who(self, player: Player) -> None:
        players = self._world.players
        names = sorted(other.name for other in islice(players.values(), MOST_LISTED))
        key = "who_crowd" if len(players) > MOST_LISTED else "who"
        self._space.tell(player, key, count=len(players), names=", ".join(names))

    def _help(self, player: Player) -> None:
        say = self._space.game.voice.say
        rows = (f"  {entry['usage']}: {entry['help']}" for entry in _COMMANDS.values())
        player.client.show(Notice("\n".join([say("help"), *rows, say("help_more")])))

    def _quit(self, player: Player) -> None:
        self._world.kick(player, self._space.game.voice.say("quit", name=player.name))

    def _names(self, bodies: Iterable[Body]) -> Iterator[tuple[str, Body]]:
        game = self._space.game
        for body in bodies:
            yield body.name, body
            if body.kind:
                yield body.kind, body
            if body.role == "npc":
                yield from ((alias, body) for alias in game.npcs[body.id].aliases)


def _words(text: str) -> list[str]:
    return key_of(text).rstrip(".!").split()


def _alone(run: Callable[[Player], None], player: Player, rest: str) -> bool:
    if not rest:
        run(player)
    return not rest
