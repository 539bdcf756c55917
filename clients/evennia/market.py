"""Gorun walks between two rooms, and the ham that he sells is a real object."""

from evennia import TICKER_HANDLER, create_object

from .townsfolk_npc import TownsfolkNPC, keep


class Trader(TownsfolkNPC):
    def stroll(self):
        self.move_to(next(room for room in self.db.round if room != self.location))

    def get_world(self, player):
        world = super().get_world(player)
        hams = sum(each.tags.has("ham", category="good") for each in player.contents)
        return world | {"goods": (world["goods"] or {}) | {"ham": hams}}

    def at_effect(self, player, effect):
        if effect.type == "give" and effect.good == "ham":
            for _ in range(effect.count):
                create_object(key="ham", location=player, tags=[("ham", "good")])
        else:
            super().at_effect(player, effect)


def build(player):
    """Make the market where the player stands, and give them ten coins."""
    square = player.location
    square.db.position = (0, 0)
    sty = create_object(square.typeclass_path, "sty", attributes=[("position", (0, 40))])
    create_object(TownsfolkNPC, "Maud", square)
    gorun = create_object(Trader, "Gorun", square, attributes=[("round", [square, sty])])
    TICKER_HANDLER.add(60, gorun.stroll)
    keep(player, "goods", {"coin": 10})
