"""A typed line becomes a command if all of it fits one, and speech if not."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice

from townsfolk.faults import closest
from townsfolk.messages import Memory
from townsfolk.world.bodies import Player
from townsfolk.world.commands import grammar
from townsfolk.world.commands.ask_back import AskBack
from townsfolk.world.commands.dealing import Dealing
from townsfolk.world.commands.grammar import WORDS
from townsfolk.world.commands.handling import Handling
from townsfolk.world.commands.later import Later
from townsfolk.world.commands.looking import Looking
from townsfolk.world.commands.phrases import Words, bare, gives_up
from townsfolk.world.commands.recall import Recall
from townsfolk.world.commands.showing import Showing
from townsfolk.world.commands.spoken import Spoken
from townsfolk.world.commands.talking import Talking
from townsfolk.world.commands.travel import Travel
from townsfolk.world.endings import Restarts, is_over
from townsfolk.world.events import Notice
from townsfolk.world.examining import Examining
from townsfolk.world.journals import Journals
from townsfolk.world.space import Space
from townsfolk.world.speech import Speech
from townsfolk.world.tables import Tables
from townsfolk.world.trade import Trade
from townsfolk.world.views import Views
from townsfolk.world.walking import Walking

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
_VERBATIM = ("say", "whisper", "emote")
_COURTESY = re.compile(rf"(?:^|,? )(?:{'|'.join(WORDS['courtesy'])})[.!]*$", re.I)


def is_command_word(word: str) -> bool:
    return word.lower() in _BY_WORD


class Commands:
    def __init__(
        self,
        space: Space,
        *,
        speech: Speech,
        walking: Walking,
        views: Views,
        trade: Trade,
        tables: Tables,
        players: Mapping[str, Player],
        kick: Callable[[Player, str], None],
        journals: Journals,
        examining: Examining,
        restarts: Restarts,
    ) -> None:
        self._space = space
        self._tables = tables
        self._players = players
        self._kick = kick
        self._restarts = restarts
        self._later = later = Later(space, walking)
        examining.on_arrival = self._arrive
        self._talking = talking = Talking(space, speech, players, later)
        travel = Travel(space, walking, views)
        self._ask_back = AskBack(space)
        dealing = Dealing(space, trade, tables, speech, self._ask_back)
        self._spoken = Spoken(space, travel, Handling(space, trade, self._ask_back))
        self._looking = looking = Looking(space, views, examining, later, talking.say)
        self.handlers: dict[str, Handler] = {
            **{verb: partial(looking.look, verb) for verb in ("look", "examine", "read", "search")},
            "go": travel.go,
            "stop": partial(_without_arguments, travel.stop),
            "say": talking.say,
            "whisper": talking.whisper,
            "emote": talking.emote,
            "topics": lambda player, rest: talking.say(player, "topics"),
            "who": partial(_without_arguments, self._who),
            "buy": dealing.buy,
            "sell": dealing.sell,
            "give": dealing.give,
            "show": Showing(space, speech).show,
            "drop": dealing.drop,
            "take": lambda player, rest: (
                (not trade.lying(player) and looking.take(player, rest))
                or dealing.take(player, rest)
            ),
            "inventory": partial(_without_arguments, views.inventory),
            "quests": partial(_without_arguments, views.quests),
            "journal": Recall(space, journals).journal,
            "restart": self._restart,
            "duel": dealing.duel,
            "play": self._play,
            "table": partial(_without_arguments, tables.show),
            "concede": partial(_without_arguments, tables.concede),
            "rules": partial(_without_arguments, tables.rules),
            "help": self._help,
            "quit": partial(_without_arguments, self._quit),
        }

    def run(self, player: Player, line: str) -> None:
        if self._ask_back.answers(player, line) or self._tables.overhear(player, line):
            return
        if is_over(self._space, player):
            self._after_the_end(player, line)
            return
        # A choice that an NPC has offered may be worded like a command: `take the key`.
        if _is_offered(player.memory, line):
            self._talking.say(player, line)
            return
        word, _, rest = line.partition(" ")
        name = _BY_WORD.get(word.lower())
        rest = rest.strip()
        # A stake may hang on it, so words alone concede nothing.
        if player in self._tables.by_player and name not in _VERBATIM and gives_up(line):
            if not line.startswith("/"):
                self._talking.say_or_whisper(player, line, bare(line))
            self._space.tell(player, "duel_how_to_concede")
            return
        # `go to the inn now` is no walk to a place of that name.
        if name == "go" and self._is_spoken(player, line):
            return
        if name and self.handlers[name](player, rest if name in _VERBATIM else _bare(rest)):
            return
        if not line.startswith("/"):
            self._in_own_words(player, line, bare(line))
        elif name and self._is_spoken(player, line):
            return
        elif name:
            self._space.refuse(player, "usage", usage=self._space.game.voice.say(f"usage_{name}"))
        else:
            close = closest(word[:20], [w for w in _BY_WORD if w[0] == "/"])
            self._space.refuse(player, "no_command", word=word, hint=close or "/help")

    def _is_spoken(self, player: Player, command: str) -> bool:
        line = command.removeprefix("/")
        return self._spoken.run(player, line, bare(line))

    def _in_own_words(self, player: Player, line: str, words: Words) -> None:
        looking, spoken = self._looking, self._spoken
        if not (looking.in_own_words(player, line, words) or spoken.run(player, line, words)):
            self._talking.say_or_whisper(player, line, words)

    def _arrive(self, player: Player) -> None:
        self._looking.point_out(player)
        self._later.arrive(player, self._talking.say)

    def _after_the_end(self, player: Player, line: str) -> None:
        word, _, rest = line.partition(" ")
        name = _BY_WORD.get(word.lower(), "")
        is_open = name in WORDS["after_the_end"] or (
            name in WORDS["at_the_table"] and player in self._tables.by_player
        )
        if not (is_open and self.handlers[name](player, _bare(rest.strip()))):
            self._space.refuse(player, "story_over")

    def _restart(self, player: Player, rest: str) -> bool:
        def answer(words: list[str]) -> bool:
            if agreed := " ".join(words) in WORDS["sure"]:
                self._restarts.restart(player)
            return agreed

        if rest or not self._space.game.endings:
            return False
        if is_over(self._space, player):
            self._restarts.restart(player)
        else:
            self._ask_back.ask(player, "restart_sure", WORDS["sure"][:1])
            player.asked = answer
        return True

    def _play(self, player: Player, rest: str) -> bool:
        if rest:
            self._tables.play(player, rest)
        return bool(rest)

    def _who(self, player: Player) -> None:
        players = self._players
        listed = sorted(other.label for other in islice(players.values(), MOST_LISTED))
        key = "who_crowd" if len(players) > MOST_LISTED else "who"
        self._space.tell(
            player, key, count=len(players), names=self._space.game.voice.series(listed)
        )

    def _help(self, player: Player, rest: str) -> bool:
        say = self._space.game.voice.say
        if not rest:
            game = self._space.game
            idle = ["restart"] * (not game.endings) + ["read", "search"] * (not game.descriptions)
            rows = (f"  {self._help_row(name)}" for name in _COMMANDS if name not in idle)
            player.client.show(Notice("\n".join([say("help"), *rows, say("help_more")])))
        elif name := _BY_WORD.get(rest.lower()):
            player.client.show(Notice(self._help_row(name)))
        else:
            return False
        return True

    def _help_row(self, name: str) -> str:
        say = self._space.game.voice.say
        return say("help_row", usage=say(f"usage_{name}"), help=say(f"help_{name}"))

    def _quit(self, player: Player) -> None:
        self._kick(player, self._space.game.voice.say("quit", name=player.name))


def _is_offered(memory: Memory, line: str) -> bool:
    if memory.asked and grammar.words(line) in map(grammar.words, memory.asked.choices):
        return True
    return any(option.text == line for option in memory.pending)


def _bare(rest: str) -> str:
    return _COURTESY.sub("", rest)


def _without_arguments(run: Callable[[Player], None], player: Player, rest: str) -> bool:
    if not rest:
        run(player)
    return not rest
