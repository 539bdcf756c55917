"""A frontier post with goods of every awkward kind, and what came of a line, in a few words."""

from tests.kit import ROOT

FILES = {
    "world/cards.yaml": (ROOT / "world/cards.yaml").read_text(encoding="utf-8"),
    "world/outpost.yaml": """
        world: {name: Outpost, spawns: [[0, 0]], earshot: 15, purse: {coin: 200}}
        places:
          forge: {position: [0, 2]}
          old bridge: {position: [30, 0]}
          lodge: {position: [0, 40]}
          watchtower: {position: [400, 0]}
        items:
          coin: {name: mark}
          iron sword: {}
          steel sword: {}
          rusty sword: {}
          arrow: {}
          boots: {}
          flour: {}
          apple: {}
          trout: {}
          potion of healing: {aliases: [healing potion]}
          wolf pelt: {}
          fox pelt: {}
          lantern: {limit: 1, aliases: [lamp]}
          black lotus: {}
          letter: {}
          medal: {bound: true}
        creatures:
          mule: {limit: 2}
        npcs:
          tove:
            name: Tove Anvil
            aliases: [smith]
            position: [2, 0]
            knows: post
            sells: {iron sword: 20, steel sword: 45, arrow: 1, boots: 8, lantern: 6}
            buys: {rusty sword: 3}
            says: {no_discount: Iron costs what it costs.}
          bram:
            name: Bram
            position: [0, 40]
            knows: post
            sells: {apple: 1, flour: 3, potion of healing: 12, mule: 30, black lotus: 5}
            buys: {wolf pelt: 7, fox pelt: 4, trout: 2}
          isa: {name: Isa, position: [100, 100], knows: post, deck: tavern, max_stake: 3}
          joss: {name: Joss, position: [106, 100], knows: post, deck: tavern, max_stake: 25}
          wick: {name: Old Wick, position: [-100, 0], knows: post}
    """,
    "knowledge/post.yaml": """
        facts:
          arrow: {about: Goose-fletched.}
          lantern: {about: It burns all night., use: It lights the mine.}
          mule: {about: It carries a lot., food: thistles}
          black lotus: {about: Best not asked for., hidden: true}
          watchtower: {about: It leans.}
          war: {about: It is over.}
          forge: {about: Every arrow is made there.}
          lodge: {about: Bram keeps it.}
    """,
}


def outcome(reply):
    """`buy 2 ham`, `offer sell 1 pig`, `which ...`, `ask Odo Crake`; or `-` for no trade at all."""
    if effects := reply.effects:
        if effects[0].type == "duel":
            return f"duel {effects[0].count}"
        goods = [each for each in effects if each.type != "add" and each.good != "coin"]
        verb = "buy" if goods[0].type == "give" else "sell"
        return f"{verb} " + ", ".join(f"{each.count} {each.good}" for each in goods)
    just_put = (each for each in reply.memory.get("pending", ()) if not each.get("aside"))
    orders = [each["order"] for each in just_put if each.get("order")]
    if len(orders) > 1:
        return "which " + " or ".join(map(_lots, orders))
    if orders and orders[0].get("count") == 0 and orders[0].get("good"):
        return f"how many {orders[0]['good']}"
    if orders:
        return (
            f"{'offer' if reply.choices else 'no'} {orders[0]['verb']} {_lots(orders[0])}".strip()
        )
    return "-"


def _lots(order):
    lots = [(order.get("good", ""), order.get("count", 1)), *order.get("more", ())]
    return ", ".join(f"{count} {good}".strip() for good, count in lots)
