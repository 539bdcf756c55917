"""An order as effects. The caller owns the goods, so nothing changes hands here."""

from townsfolk.content.game import Game, Npc
from townsfolk.content.goods import amount, earnings, listed
from townsfolk.messages import COIN, Line, Order, Sheet
from townsfolk.town.reply import AnyEffect, CounterEffect, Effect


def fill_order(
    game: Game, npc: Npc, order: Order, player: str, sheet: Sheet
) -> tuple[Line, list[AnyEffect]]:
    """What the NPC says to an order, and what is to follow. A trade has met this sheet already."""
    say = npc.voice.say
    if order.verb == "duel":
        stake = amount(game, COIN, most := min(sheet.goods.get(COIN, 0), npc.max_stake))
        if order.count > most:
            return Line(say("duel_at_most", stake=stake)), []
        return Line(say("duel_agreed")), [Effect("duel", COIN, order.count)]
    lots, prices = order.lots.items(), npc.sells if order.verb == "buy" else npc.buys
    coins = sum(count * prices[good] for good, count in lots)
    terms = {"goods": listed(game, order.lots), "price": amount(game, COIN, coins), "name": player}
    if order.verb == "sell":
        taken = [Effect("take", good, count) for good, count in lots]
        earned = [CounterEffect("add", *each) for each in earnings(game, npc, order.lots).items()]
        return Line(say("bought", **terms)), [*taken, Effect("give", COIN, coins), *earned]
    given = [Effect("give", good, count) for good, count in lots]
    return Line(say("sold", **terms)), [Effect("take", COIN, coins), *given]
