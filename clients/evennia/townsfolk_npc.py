"""Evennia NPCs who answer from a Townsfolk game. Copy this file to `typeclasses/`."""

import re
from functools import cache

from django.conf import settings
from evennia import DefaultCharacter, ServerConfig
from evennia.utils import logger
from evennia.utils.ansi import strip_ansi
from evennia.utils.dbserialize import deserialize
from evennia.utils.search import search_object_attribute
from twisted.internet import defer, reactor, threads
from twisted.python.threadpool import ThreadPool

CATEGORY = "townsfolk"
"""Of the player's Attributes: memory, goods, flags, counters, quests and ending."""
WORLD_FLAGS = "townsfolk_world_flags"
STAKES = ("goods", "flags", "counters", "world_flags", "memory")
"""The keywords on which a reply's effects rest."""
MOST_TRIES = 3
MOST_WAITING = 5
LONGEST_LINE = 500


@cache
def _pool():
    """A thread of our own, so that a slow start holds none of the reactor's."""
    pool = ThreadPool(0, 1, "townsfolk")
    pool.start()
    reactor.addSystemEventTrigger("during", "shutdown", pool.stop)
    return pool


@cache
def _town():
    import townsfolk  # It takes a second, which the reactor cannot spare.

    return townsfolk.load(settings.TOWNSFOLK_GAME, model=getattr(settings, "TOWNSFOLK_MODEL", None))


def _ask(npc, text, keywords):
    asked = threads.deferToThreadPool(reactor, _pool(), lambda: _town().ask(npc, text, **keywords))
    return asked.addTimeout(getattr(settings, "TOWNSFOLK_TIMEOUT", 60), reactor)


def kept(player, name, default=None):
    """A plain copy, which another thread may read."""
    return deserialize(player.attributes.get(name, category=CATEGORY)) or default


def keep(player, name, value):
    player.attributes.add(name, value, category=CATEGORY)


def _add(player, name, key, gain):
    counts = kept(player, name, {})
    keep(player, name, counts | {key: counts.get(key, 0) + gain})


def _plain(text):
    """Words are shown as they are, and never read as colours or links."""
    return text.replace("|", "||")


class TalksToTownsfolk:
    """Mix this into your Character, before its other parents, and NPCs hear `say` and `whisper`."""

    def at_say(self, message, msg_self=None, msg_location=None, receivers=None, *args, **kwargs):
        super().at_say(message, msg_self, msg_location, receivers, *args, **kwargs)
        hearers = receivers or (self.location.contents if self.location else [])
        hearers = hearers if isinstance(hearers, list | tuple | set) else [hearers]
        npcs = [each for each in hearers if isinstance(each, TownsfolkNPC)]
        if npcs and not isinstance(self, TownsfolkNPC):
            text = strip_ansi(message)
            last = self.ndb.townsfolk_npc
            npc = max(npcs, key=lambda each: (each.is_called_in(text), each == last))
            self.ndb.townsfolk_npc = npc
            npc.hear(self, text)


class TownsfolkNPC(DefaultCharacter):
    """Speaks as the Townsfolk NPC of the same name, or as the one in `db.townsfolk_key`."""

    @property
    def townsfolk_key(self):
        return self.db.townsfolk_key or self.key

    def is_called_in(self, text):
        """As in `Gorun, hello` or `hello, Gorun`. To ask about somebody is not to call them."""
        names = "|".join(map(re.escape, [self.key, *self.key.split(), *self.aliases.all()]))
        return bool(re.search(rf"^\s*({names})\s*[,:!]|,\s*({names})\W*$", text, re.IGNORECASE))

    def hear(self, player, text):
        """Answer after the player's earlier lines, to any NPC. The Deferred never fails."""
        turn = player.ndb.townsfolk_turn = player.ndb.townsfolk_turn or defer.DeferredLock()
        if len(text) > LONGEST_LINE or len(turn.waiting) >= MOST_WAITING:
            player.msg(f"{self.get_display_name(player)} cannot follow so much at once.")
            return defer.succeed(None)
        answered = turn.run(self._answer, player, text)
        return answered.addErrback(lambda failure: self.at_failure(player, failure))

    async def _answer(self, player, text):
        for _ in range(MOST_TRIES):
            if not self._is_with(player):
                return
            keywords = self._keywords(player)
            reply = await self._reply(player, text, keywords)
            if not self._is_with(player):
                return
            # The game went on meanwhile. If the player has spent their coins, ask again.
            now, stakes = self._keywords(player), STAKES if reply.effects else ["memory"]
            if all(now.get(each) == keywords.get(each) for each in stakes):
                keep(player, "memory", reply.memory)
                self.at_reply(player, reply)
                for effect in reply.effects:
                    self.at_effect(player, effect)
                return
        raise ValueError(f"One of {', '.join(STAKES)} changed each time that the line was asked.")

    async def _reply(self, player, text, keywords):
        try:
            return await _ask(self.townsfolk_key, text, keywords)
        except ValueError as error:
            if re.match(r"memory[.:]", str(error)):
                # To send it again would have every later line refused too.
                keep(player, "refused_memory", keywords["memory"])
                keep(player, "memory", None)
            raise

    def _is_with(self, player):
        return self.pk and player.pk and self.location == player.location

    def _keywords(self, player):
        world = deserialize(self.get_world(player))
        return world | {"memory": kept(player, "memory")}

    def get_world(self, player):
        """The keywords of `Town.ask`. A room's `db.position` is (east, north), in metres."""
        positions = {each.key: each.db.position for each in search_object_attribute("position")}
        for npc in TownsfolkNPC.objects.all_family():
            if npc.location and npc.location.db.position:
                positions[npc.townsfolk_key] = npc.location.db.position
        return {
            "player": player.key,
            "at": player.location and player.location.db.position,
            "positions": {name: at for name, at in positions.items() if at},
            "world_flags": ServerConfig.objects.conf(WORLD_FLAGS, default={}),
            **{name: kept(player, name) for name in ("goods", "flags", "counters", "quests")},
            "ending": kept(player, "ending"),
        }

    def at_reply(self, player, reply):
        """Only the player hears it, as it may hold a secret that they have earned."""
        said = f'{self.get_display_name(player)} says to you, "{_plain(reply.text)}"'
        choices = [f"  {n}. {_plain(each.text)}" for n, each in enumerate(reply.choices, 1)]
        player.msg(("\n".join([said, *choices]), {"type": "say"}), from_obj=self)

    def at_effect(self, player, effect):
        """Any other type, such as `duel` or `rumour`, is passed over."""
        match effect.type:
            case "give":
                _add(player, "goods", effect.good, effect.count)
            case "take":
                _add(player, "goods", effect.good, -effect.count)
            case "add":
                _add(player, "counters", effect.counter, effect.amount)
            case "set":
                keep(player, "flags", kept(player, "flags", {}) | {effect.flag: effect.value})
            case "set_world_flag":
                flags = ServerConfig.objects.conf(WORLD_FLAGS, default={})
                ServerConfig.objects.conf(WORLD_FLAGS, flags | {effect.flag: effect.value})
            case "end":
                keep(player, "ending", effect.ending)
                player.msg(f"|w{_plain(effect.title)}|n\n{_plain(effect.text)}")

    def at_failure(self, player, failure):
        """The cause goes to the log, and to a player who is a builder."""
        late = failure.check(defer.TimeoutError)
        cause = "no reply within TOWNSFOLK_TIMEOUT" if late else failure.getErrorMessage()
        logger.log_err(f"Townsfolk: {self.key} could not answer: {cause}")
        if not late and not failure.check(ValueError):
            logger.log_err(failure.getTraceback())
        if player.pk:
            why = f" ({_plain(cause)})" if player.check_permstring("Builder") else ""
            player.msg(f"{self.get_display_name(player)} is lost in thought. Try again.{why}")
