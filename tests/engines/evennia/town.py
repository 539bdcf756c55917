"""The example, in an Evennia game whose one player is let in by `connect` and may use `py`."""

import threading

from django.conf import settings
from evennia import CmdSet, Command, DefaultAccount, DefaultCharacter, ServerConfig
from evennia.server.initial_setup import create_objects
from typeclasses import townsfolk_npc
from typeclasses.townsfolk_npc import TalksToTownsfolk


def handle_setup():
    create_objects()
    ServerConfig.objects.conf("last_initial_setup_step", "done")


def stall():
    """Hold Townsfolk's thread until the event is set."""
    event = threading.Event()
    townsfolk_npc._pool().callInThread(event.wait, settings.PLAN["patience"])
    return event


class Villager(TalksToTownsfolk, DefaultCharacter):
    pass


class Enter(Command):
    key = "connect"

    def func(self):
        self.caller.sessionhandler.login(self.caller, DefaultAccount.objects.get(id=1))


class Doorway(CmdSet):
    def at_cmdset_creation(self):
        self.add(Enter())
