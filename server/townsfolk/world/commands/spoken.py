"""Lines that are no command word for word, but say one: `let's head to the inn`, `pick it up`."""

from collections.abc import Callable, Iterator

from townsfolk.world.bodies import Player
from townsfolk.world.commands.grammar import WORDS
from townsfolk.world.commands.handling import Handling
from townsfolk.world.commands.phrases import GIFTS, LISTS, VERBS, Words, bare
from townsfolk.world.commands.travel import Travel
from townsfolk.world.events import Said
from townsfolk.world.space import Space, show

MOST_WORDS = 20
_OPENERS = frozenset(
    word
    for phrases in (*VERBS.values(), *LISTS.values(), GIFTS["opening"])
    for word in phrases.openers
)


class Spoken:
    def __init__(self, space: Space, travel: Travel, handling: Handling) -> None:
        self._space = space
        self._travel = travel
        self._handling = handling

    def run(self, player: Player, line: str, words: Words) -> bool:
        """False leaves the line to be spoken, as does a question that an NPC waits on."""
        if (asked := player.memory.asked) and not asked.aside:
            return False
        name, comma, said = line.partition(",")
        if is_called := bool(words and comma and self._handling.is_partner(player, bare(name))):
            words = bare(said)
        elif words and comma and self._handling.is_partner(player, bare(line.rpartition(",")[2])):
            words, is_called = bare(line.rpartition(",")[0]), True
        if not 0 < len(words) <= MOST_WORDS:
            return False
        if words[0] not in _OPENERS:
            return self._handling.present(player, words)
        audience = self._space.audience(player.at)
        in_company = len(audience) > 1
        for mood, rest in _moods(words):
            is_sure = "?" not in line and (not mood or (mood == "intends" and not in_company))
            # `Odo, go to the inn` and `Odo, drop it` tell somebody else what to do.
            if is_called and not mood and not {"me", "us"} & set(rest[:2]):
                continue
            if mood != "asks" and (walk := self._walk(player, rest)):
                # `let's go to the inn` is for the others to hear as well.
                if mood and in_company and not player.muted:
                    show(Said(f"{player.label}: {line}", player.label, line), audience)
                walk()
                return True
            if mood != "bids" and self._handle(player, rest, is_sure):
                return True
        return self._handling.hold_out(player, words, "?" in line)

    def _walk(self, player: Player, words: Words) -> Callable[[], object] | None:
        if words in LISTS["onward"]:
            return self._travel.way(player, WORDS["there"][:1])
        for rest in _places(words):
            cuts = [at for at in range(2, len(rest)) if rest[at : at + 1] in LISTS["asides"]]
            for end in (len(rest), *cuts):
                if rest and (walk := self._travel.way(player, rest[:end])):
                    return walk
        return None

    def _handle(self, player: Player, words: Words, is_sure: bool) -> bool:
        handling = self._handling
        steps: dict[str, Callable[[Player, Words, bool], bool]] = {
            "drop": handling.drop,
            "put": handling.put_down,
            "pick": handling.pick_up,
            "take": handling.take,
            "give": handling.give,
            "offer": lambda player, rest, _: handling.give(player, rest, False),
        }
        readings = ((verb, rest) for verb in steps for rest in VERBS[verb].opened(words) if rest)
        return any(steps[verb](player, rest, is_sure) for verb, rest in readings)


def _moods(words: Words) -> Iterator[tuple[str, Words]]:
    yield "", words
    for mood in ("intends", "asks", "bids"):
        yield from ((mood, bare(" ".join(rest))) for rest in LISTS[mood].opened(words))


def _places(words: Words) -> Iterator[Words]:
    yield from VERBS["go"].opened(words)
    yield from VERBS["visit"].opened(words)
    if words[:2] == ["to", "the"]:
        yield words
    # `take my pigs to the oaks`: what is a player's own goes where they go.
    for rest in VERBS["drive"].opened(words):
        if rest[:1] in (["my"], ["the"], ["them"]) and "to" in rest[1:4] and "me" not in rest:
            yield rest[rest.index("to") :]
