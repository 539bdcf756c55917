"""A command that could mean several goods, or any number of them, gets a question back.

The player's next line may answer it. Any other line drops the question, and is read as usual.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from townsfolk.content.goods import amount, kinds_held, noun, unit
from townsfolk.messages import COIN, Choice
from townsfolk.names import key_of
from townsfolk.world.bodies import Player
from townsfolk.world.commands import grammar
from townsfolk.world.commands.grammar import WORDS
from townsfolk.world.events import Notice
from townsfolk.world.space import Space

ALL = 0
COUNTS = (1, 2, 3, 5)
"""Those that a client with buttons offers for `How many?`"""
Proceed = Callable[[str, int], None]
"""Carries on with a good's key and its count."""


@dataclass(frozen=True, slots=True)
class Wanted:
    good: str
    count: int | None
    """None for a bare plural."""
    loosely: bool
    """The name may stand for the good's kinds too, as in `all my pigs`."""


class AskBack:
    def __init__(self, space: Space) -> None:
        self._space = space

    def answers(self, player: Player, line: str) -> bool:
        """Take a line for the answer, if a question is open and it reads like one."""
        answer, player.asked = player.asked, None
        if answer is None:
            return False
        words = grammar.words(line.replace(", ", " "))
        if answer(words):
            return True
        if declined := " ".join(words) in WORDS["declining"]:
            self._space.tell(player, "called_off")
        return declined

    def own_goods(self, player: Player, wanted: Wanted, proceed: Proceed) -> None:
        """Settle which of their goods a player means, and how many."""
        game, held = self._space.game, player.sheet.goods

        def counted(good: str, count: int | None) -> None:
            if count is None and held.get(good, 0) > 1:
                choices = [*(count for count in COUNTS[:3] if count < held[good]), WORDS["all"][0]]
                self.ask(player, "how_many_held", choices, goods=amount(game, good, held[good]))
                self._await_count(player, good, proceed, may_be_all=True)
            else:
                proceed(good, 1 if count is None else count)

        good, count = wanted.good, wanted.count
        kinds = [good] if good in held and not wanted.loosely else kinds_held(game, good, held)
        if len(kinds) > 1:
            self._which(player, kinds, count, counted)
        else:
            counted(kinds[0] if kinds else good, count)

    def how_many(self, player: Player, good: str, proceed: Proceed) -> None:
        """For goods that the player does not have yet."""
        self.ask(player, "how_many", COUNTS, goods=unit(self._space.game, good, 2))
        self._await_count(player, good, proceed, may_be_all=False)

    def stake(self, player: Player, proceed: Callable[[int], None]) -> None:
        self.ask(player, "how_much_staked", COUNTS, coins=noun(self._space.game, COIN, 2))
        self._await_count(player, COIN, lambda _, coins: proceed(coins), may_be_all=False)

    def ask(self, player: Player, key: str, answers: Sequence[object], /, **values: object) -> None:
        say = self._space.game.voice.say
        choices = tuple(Choice(str(answer)) for answer in (*answers, *WORDS["calling_off"]))
        player.client.show(Notice(say(key, **values), choices=choices))

    def _await_count(self, player: Player, good: str, proceed: Proceed, may_be_all: bool) -> None:
        def answer(words: list[str]) -> bool:
            known, bare = self._space.goods, _without(words, "padding")
            read = grammar.goods(words, known) or grammar.goods([*bare, *good.split()], known)
            kind, count = read or (None, None)
            if kind != good or count is None or (count == ALL and not may_be_all):
                return False
            proceed(good, count)
            return True

        player.asked = answer

    def _which(
        self,
        player: Player,
        kinds: Sequence[str],
        count: int | None,
        proceed: Callable[[str, int | None], None],
    ) -> None:
        space, number = self._space, 1 if count == 1 else 2
        names = {kind: noun(space.game, kind, number) for kind in kinds}

        def answer(words: list[str]) -> bool:
            kind, given = grammar.goods(words, space.goods) or ("", None)
            words = _without(words, "padding")
            marks = set(_without(words, "articles", "pronouns"))
            alike = [each for each in kinds if marks <= set(key_of(names[each]).split())]
            if kind in kinds:
                picked = [kind]
            elif " ".join(words) in WORDS["both"] and not count:
                picked, given = list(kinds), ALL
            else:
                picked, given = alike if len(alike) == 1 else [], None
            # An edit may have removed a good since the question was put.
            for each in filter(space.game.goods.__contains__, picked):
                proceed(each, count if given is None else given)
            return bool(picked)

        choices = space.game.voice.listed([f'"{name}"' for name in names.values()], "or")
        answers = [*names.values(), *([] if count else WORDS["all"][:1])]
        self.ask(player, "which_goods" if count else "which_goods_or_all", answers, choices=choices)
        player.asked = answer


def _without(words: list[str], *kinds: str) -> list[str]:
    return [word for word in words if not any(word in WORDS[kind] for kind in kinds)]
