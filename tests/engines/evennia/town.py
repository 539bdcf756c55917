"""The example, in an Evennia game whose one player is let in by `connect` and may use `py`."""

import threading

from django.conf import settings
from evennia import AccountDB, CmdSet, Command, ServerConfig
from evennia.server.initial_setup import create_objects
from typeclasses import townsfolk_npc


def handle_setup():
    create_objects()
    ServerConfig.objects.conf("last_initial_setup_step", "done")


def stall():
    """Hold Townsfolk's thread until the event is set."""
    event = threading.Event()
    townsfolk_npc._pool().callInThread(event.wait, settings.PLAN["patience"])
    return event


class Enter(Command):
    key = "connect"

    def func(self):
        self.caller.sessionhandler.login(self.caller, AccountDB.objects.get(id=1))


class Doorway(CmdSet):
    def at_cmdset_creation(self):
        self.add(Enter())
