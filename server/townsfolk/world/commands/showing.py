"""`show letter to cook`."""

from collections.abc import Iterator

from townsfolk.content.goods import amount, noun
from townsfolk.world.bodies import Player
from townsfolk.world.commands import grammar
from townsfolk.world.commands.grammar import WORDS, names
from townsfolk.world.space import Space
from townsfolk.world.speech import Speech


class Showing:
    def __init__(self, space: Space, speech: Speech) -> None:
        self._space = space
        self._speech = speech

    def show(self, player: Player, rest: str) -> bool:
        """False leaves the line to be spoken, and an NPC may yet make sense of it."""
        space, game = self._space, self._space.game
        what, whom = grammar.split_at(grammar.words(rest), "to")
        known = space.goods.get(" ".join(grammar.after(what, "articles")))
        goods = [known] if known else grammar.named(what, self._held(player))
        if len(goods) != 1 or whom == ["you"]:
            return False
        viewers = grammar.named(whom, names(game, space.company(player)))
        if not player.sheet.goods.get(good := goods[0]):
            space.refuse(player, "have_none", goods=noun(game, good, 1))
        elif whom and len(viewers) != 1:
            space.refuse(player, "not_in_earshot", name=" ".join(whom))
        else:
            # The line is the game's own, so a player who is muted may show things too.
            line = f"{WORDS['commands']['show']['words'][0]} {game.goods[good].name}"
            npcs = [body for body in viewers or space.hearers(player.at) if body.role == "npc"]
            if npcs:
                audience = space.audience(player.at)
                self._speech.exchanges.ask(player, line, npcs, audience, direct=True)
            saying, name = ("shows", viewers[0].label) if viewers else ("shows_all", "")
            words = game.voice.say(saying, goods=amount(game, good, 1), name=name)
            self._speech.emote(player, words)
        return True

    def _held(self, player: Player) -> Iterator[tuple[str, str]]:
        goods = self._space.game.goods
        for key in player.sheet.goods.keys() & goods.keys():
            yield from ((name, key) for name in (goods[key].name, *goods[key].aliases))
