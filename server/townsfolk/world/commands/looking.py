"""`look`, `examine` and `read`."""

from collections.abc import Callable, Iterator
from functools import partial
from heapq import nsmallest
from math import dist
from typing import NamedTuple

from townsfolk.content.game import Game
from townsfolk.content.goods import amount
from townsfolk.geometry import Point, way
from townsfolk.messages import Choice
from townsfolk.world.bodies import Body, Player
from townsfolk.world.commands import grammar
from townsfolk.world.commands.grammar import WORDS, names
from townsfolk.world.commands.later import Later
from townsfolk.world.commands.phrases import LISTS, VERBS, Phrases, bare
from townsfolk.world.events import Notice
from townsfolk.world.examining import Examining
from townsfolk.world.space import Space
from townsfolk.world.views import MOST_SEEN, Views, thing

MOST_BUTTONS = 8
LONGEST_NAME = 6
"""Words. After more than these, a verb such as `examine` is taken for speech."""
_EXAMINES, _READS_AS, _SAYS = (Phrases(WORDS[kind]) for kind in ("examines", "reads_as", "says"))
_HANDLES = Phrases(WORDS["handles"])


class _Target(NamedTuple):
    key: str
    name: str
    at: Point


class Looking:
    def __init__(
        self,
        space: Space,
        views: Views,
        examining: Examining,
        later: Later,
        say: Callable[[Player, str], bool],
    ) -> None:
        self._space = space
        self._views = views
        self._examining = examining
        self._say = say
        self._later = later

    def look(self, verb: str, player: Player, rest: str) -> bool:
        words = grammar.words(rest)
        if verb == "look" and (not words or " ".join(words) in WORDS["here"]):
            self._views.look(player)
            self.point_out(player)
            return True
        words = grammar.after(words, "closely", "closely")
        if "?" in rest or len(words) > LONGEST_NAME:
            return False
        plainly = partial(self._plainly, player, verb, words)
        found = self._meant(player, words)
        if self._lies_ahead(player, found, words):
            self._later.look(player, partial(self.look, verb, player, rest))
            return True
        if not found:
            is_a_look = verb == "search" or (self._space.game.descriptions and verb != "examine")
            return self.look("look", player, "") if is_a_look and _is_here(words) else plainly()
        self._turn_to(player, found, lambda: plainly() or self._say(player, f"{verb} {rest}"))
        return True

    def in_own_words(self, player: Player, line: str, said: list[str]) -> bool:
        """`let me take a look at the desk`. False leaves the line to be spoken."""
        if not self._space.game.descriptions:
            return False
        objects = list(_objects(said))
        # `ring the bell` may be what an NPC is waiting to hear.
        if (handled := list(_handled(said))) and not self._may_be_heard(player, handled):
            objects += handled
        for words in objects:
            found = self._meant(player, grammar.after(words, "closely", "closely"))
            if len(found) == 1 and self._reaches(player, found[0]):
                self._examining.examine(player, found[0].key, partial(self._say, player, line))
                return True
        return False

    def _may_be_heard(self, player: Player, objects: list[list[str]]) -> bool:
        """An NPC in earshot has a reply to some line with one of these things in it."""
        npcs, nouns = self._space.game.npcs, {words[-1] for words in objects}
        books = {book for npc in self._space.hearers(player.at) for book in npcs[npc.id].books}
        return bool(player.memory.asked) or any(
            not nouns.isdisjoint(bare(text))
            for book in books
            for reply in book.replies.values()
            for text in reply.hears
            if any(noun in text.lower() for noun in nouns)
        )

    def take(self, player: Player, rest: str) -> bool:
        """A fixture cannot be carried off, but a look at it may turn up something that can."""
        space, words = self._space, grammar.after(grammar.words(rest), "articles")
        found = self._named(player, words) if words and "?" not in rest else []
        if len(found) != 1 or found[0].key not in space.game.things:
            return False
        # `take the sword` may be what an NPC is waiting to hear.
        if space.hearers(player.at) and " ".join(words) not in space.goods:
            return False
        space.tell(player, "take_fixture")
        return self.look("examine", player, rest)

    def _lies_ahead(self, player: Player, found: list[_Target], words: list[str]) -> bool:
        """It is out of reach, and will be within it when the player's walk ends."""
        goal = self._later.goal(player)
        if not goal or any(self._reaches(player, each) for each in found):
            return False
        game = self._space.game
        if not found:
            near = self._space.fixtures.near(goal, game.settings.earshot)
            seen = filter(game.is_in_plain_view, near)
            return bool(grammar.named(words, ((n, t) for t in seen for n in (t.name, *t.aliases))))
        return any(dist(goal, each.at) <= game.settings.earshot for each in found)

    def _meant(self, player: Player, words: list[str]) -> list[_Target]:
        return self._this_place(player) if _is_here(words) else self._named(player, words)

    def _turn_to(self, player: Player, found: list[_Target], otherwise: Callable[[], bool]) -> None:
        space, (first, *others) = self._space, found
        if others:
            choices = space.game.voice.listed([each.name for each in found[:5]], "or")
            space.refuse(player, "which_place", choices=choices)
        elif self._reaches(player, first):
            self._examining.examine(player, first.key, otherwise)
        else:
            measures = space.game.voice.measures(*way(player.at, first.at))
            space.tell(player, "examine_far", name=first.name, **measures)

    def _plainly(self, player: Player, verb: str, words: list[str]) -> bool:
        """Answer for what has no description. False leaves the line to be spoken."""
        space, views = self._space, self._views
        if seen := grammar.named(words, names(space.game, views.visible(player))):
            player.client.show(Notice("\n".join(views.describe(thing(b, player) for b in seen))))
            return True
        # Somebody may know of a thing that is not here, and `read it to me` is meant for them.
        if verb != "examine" and (not space.game.descriptions or space.hearers(player.at)):
            return False
        good = space.goods.get(" ".join(grammar.after(words, "articles")), "")
        if held := player.sheet.goods.get(good):
            space.tell(player, "examine_plain", goods=amount(space.game, good, held))
        elif not space.game.descriptions and words:
            return False
        else:
            space.refuse(player, "examine_nothing" if words else "examine_what")
        return True

    def _named(self, player: Player, words: list[str]) -> list[_Target]:
        """What goes by the words and has a description: within reach, or else in sight."""
        space = self._space
        if not space.game.descriptions:
            return []
        known = list(self._targets(player))
        # A whole name of something plain, as `key` is, is not part of another's, as of `key hook`.
        plain = [(name, None) for name, _ in names(space.game, self._views.visible(player))]
        near = [(name, each) for name, each in known if self._reaches(player, each)]
        for among in near, known:
            found = grammar.named(words, [*among, *plain])
            if nearest := {each.key: each for each in reversed(found) if each}:
                return list(nearest.values())
        return []

    def _targets(self, player: Player) -> Iterator[tuple[str, _Target]]:
        game = self._space.game
        for key in player.sheet.goods.keys() & game.descriptions.keys() & game.goods.keys():
            yield from _called(game, _Target(key, game.goods[key].name, player.at))
        for body in self._views.visible(player):
            if body.kind in game.descriptions and body.kind not in game.things:
                yield from _called(game, _Target(body.kind, _name(game, body), body.at))
        for fixed in self._examining.things_near(player, game.settings.sight):
            target = _Target(fixed.key, fixed.name, fixed.position)
            if self._reaches(player, target) or game.is_in_plain_view(fixed):
                yield from _called(game, target)

    def _this_place(self, player: Player) -> list[_Target]:
        places = (b for b in self._views.visible(player) if b.role == "place")
        here = [_Target(b.kind, b.name, b.at) for b in places][:1]
        described = self._space.game.descriptions
        return [each for each in here if each.key in described and self._reaches(player, each)]

    def _reaches(self, player: Player, target: _Target) -> bool:
        return dist(player.at, target.at) <= self._space.game.settings.earshot

    def point_out(self, player: Player) -> None:
        """Name what is in plain view and worth a closer look."""
        game = self._space.game
        if not game.descriptions:
            return
        near = self._examining.things_near(player, game.settings.earshot)
        fixed = nsmallest(MOST_SEEN, (each.name for each in near if game.is_in_plain_view(each)))
        if worth := [*(place.name for place in self._this_place(player)), *fixed]:
            verb = WORDS["commands"]["examine"]["words"][0]
            choices = tuple(Choice(f"{verb} {name}") for name in worth[:MOST_BUTTONS])
            text = game.voice.say("look_closer", names=game.voice.series(worth))
            player.client.show(Notice(text, choices=choices))


def _is_here(words: list[str]) -> bool:
    place = " ".join(grammar.after(words, "articles", "this"))
    return not words or place in WORDS["here"] or place in WORDS["this_place"]


def _objects(words: list[str]) -> Iterator[list[str]]:
    """Each way to read the words as a wish to look at something, less all but its name."""
    for rest in words, *LISTS["intends"].opened(words), *LISTS["asks"].opened(words):
        for name in filter(None, _EXAMINES.opened(rest)):
            yield from _parts(name)
    for rest in filter(None, _READS_AS.opened(words)):
        if rest[0] in WORDS["closely"] or _SAYS.closed(rest) != rest:
            yield _SAYS.closed(rest)


def _handled(words: list[str]) -> Iterator[list[str]]:
    """What an adventure game's command would act on: the desk of `use key on desk`."""
    for name in filter(None, _HANDLES.opened(words)):
        yield from _parts(name)


def _parts(words: list[str]) -> Iterator[list[str]]:
    """The words as one name; then that of the thing in them, without the tool."""
    yield words
    (name, tool), (_, target) = grammar.split_at(words, "with"), grammar.split_at(words, "onto")
    if tool or target:
        yield name if tool else target


def is_a_deed(line: str, words: list[str]) -> bool:
    """It reads as an adventure game's command: `climb tree`, `take acorns`."""
    if "?" in line or len(words) > LONGEST_NAME:
        return False
    verbs = (_HANDLES, _EXAMINES, VERBS["take"], VERBS["pick"])
    things = (name for each in verbs for name in each.opened(words))
    return any(name and set(name).isdisjoint(WORDS["no_things"]) for name in things)


def _name(game: Game, body: Body) -> str:
    return game.goods[body.kind].name if body.role == "pile" else body.name


def _called(game: Game, target: _Target) -> Iterator[tuple[str, _Target]]:
    key = target.key
    entry = game.things.get(key) or game.goods.get(key) or game.npcs.get(key)
    plural = (game.goods[key].plural,) if key in game.goods else ()
    for name in (key, target.name, *plural, *(entry.aliases if entry else ())):
        yield name, target
