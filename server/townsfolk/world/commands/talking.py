"""`say`, `emote` and `whisper`, and the lines that were meant for a whisper."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from string import punctuation

from townsfolk.geometry import Point, way
from townsfolk.names import player_id
from townsfolk.world.bodies import Body, Player
from townsfolk.world.commands import grammar
from townsfolk.world.commands.absent import Absent
from townsfolk.world.commands.grammar import WORDS, names
from townsfolk.world.commands.later import Later
from townsfolk.world.commands.looking import is_a_deed
from townsfolk.world.commands.phrases import is_parting, stance_of
from townsfolk.world.space import Space
from townsfolk.world.speech import Speech

_PRIVATE = WORDS["private"]
_OPENERS = "|".join([*_PRIVATE["always"], *_PRIVATE["usually"], *_PRIVATE["before_a_player"]])
_PRIVATE_LINE = re.compile(
    rf"\W{{0,3}}(?P<word>{_OPENERS})(?![\w'])[^\w\s]*(?: [:,-](?= ))?(?P<rest>.*)", re.I | re.A
)


class Talking:
    def __init__(
        self, space: Space, speech: Speech, players: Mapping[str, Player], later: Later
    ) -> None:
        self._space = space
        self._speech = speech
        self._players = players
        self._later = later
        self._absent = Absent(space)

    def say(self, player: Player, words: str) -> bool:
        return self._unless_muted(self._say, player, words)

    def emote(self, player: Player, words: str) -> bool:
        return self._unless_muted(self._speech.emote, player, words)

    def whisper(self, player: Player, rest: str) -> bool:
        """Never taken for speech: words meant for one listener must not reach the rest."""
        typed = rest.split()
        if len(typed) < 2:
            usage = self._space.game.voice.say("usage_whisper")
            self._space.refuse(player, "usage", usage=usage)
            return True
        to, words = self._listener(player, typed)
        if to is None:
            self._space.refuse(player, "whisper_unsent", name=grammar.after(typed, "to")[0])
            return True
        return self._unless_muted(partial(self._speech.whisper, to=to), player, words)

    def say_or_whisper(self, player: Player, line: str, words: list[str]) -> None:
        """A line that is no command is spoken, unless it reads as meant for one listener."""
        opening = _PRIVATE_LINE.match(line)
        if opening and self._is_private(player, opening["word"].lower(), opening["rest"].split()):
            self.whisper(player, opening["rest"])
        elif (
            is_a_deed(line, words)
            and self._is_alone(player)
            and not self._is_for_later(player, line)
        ):
            self._space.refuse(player, "no_deed")
        else:
            self.say(player, line)

    def _say(self, player: Player, words: str) -> None:
        space = self._space
        if self._is_for_later(player, words):
            self._later.say(player, words)
        elif gone := self._absent.called(player, words):
            self._speech.say_to_players(player, words)
            measures = space.game.voice.measures(*way(player.at, gone.at))
            space.tell(player, "called_in_vain", name=gone.name, **measures)
        elif not self._speech.say(player, words):
            self._space.tell(player, "unheard")

    def _is_alone(self, player: Player) -> bool:
        return not self._space.hearers(player.at) and len(self._space.audience(player.at)) == 1

    def _is_for_later(self, player: Player, words: str) -> bool:
        """The player is walking to an NPC, and calls it by name or has nobody else to hear."""
        space, goal = self._space, self._later.goal(player)
        if goal and self._would_overtake(player, words, goal):
            return True
        if not goal or is_parting(words):
            return False
        ahead = [npc for npc in space.hearers(goal) if npc not in space.hearers(player.at)]
        if self._is_alone(player):
            return bool(ahead)
        return any(self._absent.is_for(npc, player, words) for npc in ahead)

    def _would_overtake(self, player: Player, words: str, goal: Point) -> bool:
        """It follows on from a kept line, and answers no question that has been put since."""
        if not self._later.has_lines(player):
            return False
        space, asked = self._space, player.memory.asked
        hearers = space.hearers(player.at)
        if asked and not asked.aside and any(npc.id == asked.npc for npc in hearers):
            return False
        is_for_the_same = bool(hearers) and set(hearers) <= set(space.hearers(goal))
        return is_for_the_same or bool(stance_of(grammar.words(words)))

    def _is_private(self, player: Player, opener: str, typed: list[str]) -> bool:
        if opener in _PRIVATE["always"]:
            return True
        if len(typed) < 2:
            return False
        first, second = (word.lower().strip(punctuation) for word in typed[:2])
        if first in _PRIVATE["nobody"] or first.partition("'")[0] in _PRIVATE["nobody"]:
            return False
        name = grammar.after(typed, "to")[0].rstrip(",:")
        if player_id(name) in self._players or isinstance(self._listener(player, typed)[0], Player):
            return True
        if opener not in _PRIVATE["usually"]:
            return False
        if first in WORDS["articles"] or second in _PRIVATE["after_a_predicate"]:
            return self._listener(player, typed)[0] is not None
        return True

    def _listener(self, player: Player, typed: list[str]) -> tuple[Body | None, str]:
        return grammar.addressed(typed, names(self._space.game, self._space.company(player)))

    def _unless_muted(
        self, speak: Callable[[Player, str], None], player: Player, words: str
    ) -> bool:
        if not words:
            return False
        if player.muted:
            self._space.refuse(player, "muted")
        else:
            speak(player, words)
        return True
