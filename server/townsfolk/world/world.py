"""The world as gateways and the bus meet it. It is synchronous and does no I/O."""

from collections.abc import Callable, Iterable
from itertools import count

from townsfolk.content.game import Game
from townsfolk.geometry import Point
from townsfolk.messages import (
    Deal,
    Deed,
    Doing,
    Examined,
    GiftReply,
    Inspect,
    Memory,
    News,
    Offers,
    Order,
    Proposal,
    Sheet,
    Snapshot,
    Speak,
    Tick,
    Walk,
)
from townsfolk.names import player_id
from townsfolk.world.bodies import Nobody, Player, Turn
from townsfolk.world.character import Character, Outcome, Vault
from townsfolk.world.commands.dispatch import Commands
from townsfolk.world.deals import Deals
from townsfolk.world.endings import Restarts, is_over, show_ending
from townsfolk.world.events import Client
from townsfolk.world.examining import Examining
from townsfolk.world.gifts import Gifts
from townsfolk.world.gossip import Gossip
from townsfolk.world.ground import Ground
from townsfolk.world.herds import Herds
from townsfolk.world.journal import Journal
from townsfolk.world.ledger import Ledger
from townsfolk.world.names import Names
from townsfolk.world.progress import Progress
from townsfolk.world.space import Space, show
from townsfolk.world.speech import Speech
from townsfolk.world.tables import Tables
from townsfolk.world.trade import Trade
from townsfolk.world.views import Views
from townsfolk.world.walking import Course, Walking

TICK = 0.2
"""Seconds between calls to `World.tick`."""


class World:
    def __init__(self, game: Game, publish: Callable[[News], None], vault: Vault | None = None):
        self.space = space = Space(game, publish)
        self.ledger = Ledger(space, vault, self._recount)
        self.journals = self.ledger.journals
        self.speech = Speech(space, self._carry_out, self._make, self.journals)
        self.walking = Walking(space, self.speech.attention)
        self.views = Views(space, self.walking)
        self.progress = Progress(space, self.ledger)
        self.ground = Ground(space, vault)
        self.herds = Herds(space, self.ledger, self.ground)
        self.gifts = Gifts(space, self.speech)
        self.gossip = Gossip(space, vault)
        self.deals = Deals(space, self.ledger, self.herds, self.gifts, self.speech, self.gossip)
        self.trade = Trade(space, self.ledger, self.ground, self.gifts, self.speech)
        self.tables = Tables(space, self.ledger, self.speech)
        self.examining = Examining(space, self.deals, self.journals)
        self.bodies = space.bodies
        self.listeners = self.speech.exchanges.listeners
        self.players: dict[str, Player] = {}
        self.commands = Commands(
            space,
            speech=self.speech,
            walking=self.walking,
            views=self.views,
            trade=self.trade,
            tables=self.tables,
            players=self.players,
            kick=self.kick,
            journals=self.journals,
            examining=self.examining,
            restarts=Restarts(space, self.ledger, self._start_afresh),
        )
        self.inspectors: list[Callable[[Doing], None]] = []
        self._arrivals = count()
        self.reload(game)

    @property
    def game(self) -> Game:
        return self.space.game

    def reload(self, game: Game) -> None:
        self.space.adopt(game)
        self.names = Names(game)
        self.ledger.reload(self.players.values())
        self.journals.reload(self.players.values())
        self.herds.stock()
        self.ground.rename()
        self.gossip.reload()
        for player in self.players.values():
            self.names.set_apart(player)
            self.herds.muster(player)

    def snapshot(self) -> Snapshot:
        tick = Tick(self.space.now, self.space.hour)
        sights = tuple(body.sight() for body in self.bodies.values())
        learnt = tuple(self.journals.learnt(p) for p in self.players.values() if p.journal.clues)
        return Snapshot(tick, sights, self.space.flags, learnt, self.gossip.grapevine.whole())

    def tick(self, dt: float) -> None:
        space = self.space
        space.now += dt
        moved = self.walking.step(dt)
        for body in moved:
            if isinstance(body, Player):
                self.views.survey(body)
                if body not in self.walking.courses:
                    self.examining.on_arrival(body)
        self.gossip.tick(moved, self.walking.courses)
        self.speech.exchanges.tick()
        self.gifts.tick()
        self.deals.tick()
        self.examining.tick()
        self.herds.tick()
        self.ground.tick()
        self.tables.tick()
        self.progress.tick(dt)
        self.views.tick()
        space.publish(Tick(space.now, space.hour, tuple([(body.id, body.at) for body in moved])))

    # What the minds propose.

    def receive(self, proposal: Proposal) -> None:
        match proposal:
            case Offers():
                self.speech.exchanges.consider(proposal)
            case Walk():
                self._walk(proposal)
            case Speak():
                self.speech.voice(proposal)
            case Deal():
                self.deals.make(proposal)
            case Examined():
                self.examining.hear(proposal)
            case GiftReply():
                self.gifts.hear(proposal)
            case Deed():
                self.herds.enact(proposal)
            case Doing():
                for inspector in self.inspectors:
                    inspector(proposal)

    def _walk(self, walk: Walk) -> None:
        body = self.bodies.get(walk.body)
        if body is None or body.role not in ("npc", "creature"):
            return
        to = self.bodies.get(walk.to) if isinstance(walk.to, str) else walk.to
        if to is None:
            self.walking.stop(body)
        else:
            self.walking.start(body, Course(to, walk.speed, walk.within))

    def _make(self, deal: Deal, heard: Outcome, turn: Turn | None) -> None:
        self.deals.make_for_a_line(deal, heard, turn)

    def _carry_out(self, player: Player, npc: str, order: Order) -> None:
        if order.verb == "buy":
            self.trade.buy(player, order.lots, npc)
        elif order.verb == "sell":
            self.trade.sell(player, order.lots, npc)
        else:
            self.tables.challenge(player, order.count, npc)

    def _recount(self, player: Player) -> None:
        self.herds.muster(player)
        self.views.recount(player)

    def inspect(self, bodies: Iterable[str]) -> None:
        """Ask the minds what these bodies are doing. The answers go to the `inspectors`."""
        self.space.publish(Inspect(tuple(bodies)))

    # What the gateways ask.

    def refusal(self, name: str) -> str | None:
        """Why nobody may go by this name, if that is so."""
        return self.names.refusal(name)

    def find(self, name: str) -> Player | None:
        return self.players.get(player_id(name))

    def enter(
        self, name: str, client: Client, saved: Character | None = None, at: Point | None = None
    ) -> Player:
        """Let a player in. If they are in already, the new client takes over from the old."""
        space = self.space
        if player := self.find(name):
            self.views.unwatch(player)
            old, player.client = player.client, client
            old.dismiss(self.game.voice.say("taken_over"))
            space.tell(player, "welcome_back", name=player.name, world=self.game.settings.name)
            self._resume(player)
            return player
        player = (saved and self.progress.recall(player_id(name))) or self._player(name, saved)
        player.client, player.at = client, at or player.at
        self.ledger.update_keys(player)
        self.names.set_apart(player)
        bystanders = space.bystanders(player.at, self.game.settings.earshot)
        show(space.notice("joins", name=player.label), bystanders)
        self.players[player.id] = player
        self.progress.follow(player)
        self.journals.enter(player)
        space.add(player)
        key = "welcome_back" if saved else "welcome"
        space.tell(player, key, name=player.name, world=self.game.settings.name)
        self.views.survey(player)
        self.herds.muster(player)
        for npc in space.hearers(player.at):
            self.walking.encounter(npc, player)
        self._resume(player)
        return player

    def _resume(self, player: Player) -> None:
        self.tables.enter(player)
        if is_over(self.space, player):
            show_ending(self.space, player)

    def _start_afresh(self, player: Player) -> None:
        """The rest of a restart, once the sheet and the journal are wiped."""
        space = self.space
        player.memory, player.directions = Memory(), ()
        self.gossip.clear(player.name)
        for remembered in player.known, player.nicknames, player.met:
            remembered.clear()
        self.walking.stop(player)
        left, player.at = space.hearers(player.at), self._spawn()
        space.add(player)
        space.tell(player, "restarted")
        self.views.survey(player)
        for npc in dict.fromkeys([*left, *space.hearers(player.at)]):
            self.walking.encounter(npc, player)

    def _spawn(self) -> Point:
        spawns = self.game.settings.spawns
        return spawns[next(self._arrivals) % len(spawns)]

    def _player(self, name: str, saved: Character | None) -> Player:
        settings, nobody = self.game.settings, Nobody()
        if saved is None:
            self.gossip.clear(name)
            goods = {good: count for good, count in settings.purse.items() if count}
            character = Character(name, self._spawn(), Sheet(goods))
        else:
            character = saved
        return Player(
            *(player_id(name), "player", "", character.name, character.at),
            *(nobody, Turn(nobody), character.sheet),
            registered=saved is not None,
            known=dict(character.known),
            met=set(character.met),
            journal=Journal(character.journal),
        )

    def command(self, player: Player, line: str) -> None:
        """Run one cleaned line. The client's `ready` follows, once, when it has been dealt with."""
        turn = player.turn = Turn(player.client)
        try:
            if line := line.strip():
                self.commands.run(player, line)
        finally:
            turn.release()

    def watch(self, player: Player) -> None:
        """Keep this player's client up to date with the map and their belongings."""
        self.views.watch(player)
        self.journals.show_latest(player)

    def register(self, player: Player, password_hash: str, done: Outcome) -> None:
        def enrolled(failure: str | None) -> None:
            self.progress.follow(player)
            done(failure)

        self.ledger.enrol(player, password_hash, enrolled)

    def leave(self, player: Player) -> None:
        space = self.space
        if not space.has(player):
            return
        self.tables.leave(player)
        player.client = Nobody()
        del self.players[player.id]
        space.remove(player)
        self.walking.stop(player)
        self.views.unwatch(player)
        self.herds.muster(player)
        bystanders = space.bystanders(player.at, self.game.settings.earshot)
        show(space.notice("leaves", name=player.label), bystanders)
        for npc in space.hearers(player.at):
            self.walking.encounter(npc, player)
        self.progress.leave(player)

    def kick(self, player: Player, farewell: str) -> None:
        client = player.client
        self.leave(player)
        client.dismiss(farewell)

    def close(self, farewell: str) -> None:
        """Save everyone and let them go."""
        self.tables.close()
        self.progress.close()
        self.gossip.close()
        clients = [player.client for player in self.players.values()]
        for player in self.players.values():
            player.client = Nobody()
        for player in list(self.players.values()):
            self.leave(player)
        for client in clients:
            client.dismiss(farewell)
