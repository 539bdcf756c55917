"""The benchmark's game in Evennia: a room for each group, with an NPC who looks lines up whole."""

import json
from functools import cache
from itertools import cycle
from pathlib import Path

from django.conf import settings
from evennia import CmdSet, Command, DefaultAccount, DefaultCharacter, ServerConfig, create_object
from evennia.server.initial_setup import create_objects

ANSWERS = json.loads(Path(__file__).with_name("answers.json").read_text())


def handle_setup():
    """Evennia's first start, less the web files and the restart."""
    create_objects()
    ServerConfig.objects.conf("last_initial_setup_step", "done")


@cache
def spawns():
    rooms = range(settings.PLAN["groups"])
    return cycle([create_object(settings.BASE_ROOM_TYPECLASS, f"Spot {n}") for n in rooms])


class Villager(DefaultCharacter):
    def at_say(self, message, **kwargs):
        super().at_say(message, **kwargs)
        # The cheapest NPC there can be: not even an object in the room.
        for hearer in self.location.contents:
            hearer.msg(f"Keeper: {ANSWERS[message]}")


class Enter(Command):
    """Makes an account for a new name, and puts its character in the next room."""

    key = "connect"

    def func(self):
        name, password = self.args.split()
        account, _ = DefaultAccount.create(username=name, password=password)
        account.characters.all()[0].location = next(spawns())
        self.caller.sessionhandler.login(self.caller, account)


class Doorway(CmdSet):
    def at_cmdset_creation(self):
        self.add(Enter())
