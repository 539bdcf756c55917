"""An order as effects. The caller owns the goods, so nothing changes hands here."""

from townsfolk.content.game import Game, Npc
from townsfolk.messages import COIN, Line, Order, Sheet
from townsfolk.town.reply import Effect
from townsfolk.world.goods import amount, noun


def fill_order(
    game: Game, npc: Npc, order: Order, player: str, sheet: Sheet
) -> tuple[Line, list[Effect]]:
    """What the NPC says to an order, and what is to follow."""
    say, good, purse = npc.voice.say, order.good, sheet.goods.get(COIN, 0)
    if order.verb == "duel":
        stake = amount(game, COIN, most := min(purse, npc.max_stake))
        if order.count > most:
            return Line(say("duel_at_most", stake=stake)), []
        return Line(say("duel_agreed")), [Effect("duel", COIN, order.count)]
    held = sheet.goods.get(good, 0)
    count = order.count or (1 if order.verb == "buy" else held)
    coins = count * (npc.sells if order.verb == "buy" else npc.buys)[good]
    terms = {"goods": amount(game, good, count), "price": amount(game, COIN, coins), "name": player}
    if order.verb == "sell":
        if not held:
            return Line(say("have_none", goods=noun(game, good, 2))), []
        if count > held:
            return Line(say("have_only", goods=amount(game, good, held))), []
        paid = [Effect("take", good, count), Effect("give", COIN, coins)]
        return Line(say("bought", **terms)), paid
    if coins > purse:
        return Line(say("cannot_afford", purse=amount(game, COIN, purse), **terms)), []
    if (limit := game.goods[good].limit) and held + count > limit:
        return Line(say("full", name=player, goods=amount(game, good, limit))), []
    return Line(say("sold", **terms)), [Effect("take", COIN, coins), Effect("give", good, count)]
