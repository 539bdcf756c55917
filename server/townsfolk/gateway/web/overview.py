"""The world as an operator sees it."""

import time
from collections import deque
from collections.abc import Iterable
from dataclasses import asdict
from itertools import chain, islice
from typing import Any

from townsfolk.gateway.gate import Gate
from townsfolk.gateway.privacy import tells_secret
from townsfolk.gateway.session import Session
from townsfolk.gateway.wire import point
from townsfolk.messages import Offer
from townsfolk.world.bodies import Body
from townsfolk.world.exchanges import Exchange

RECENT_QUESTIONS = 100
MOST_LISTED = 200
MOST_MAPPED = 2000

Report = dict[str, Any]


class Overview:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._world = gate.world
        self._recent: deque[tuple[float, Exchange]] = deque(maxlen=RECENT_QUESTIONS)
        gate.world.listeners.append(lambda exchange: self._recent.append((time.time(), exchange)))

    def report(self, find: str = "") -> Report:
        """Lists are cut short in a large world; `find` keeps the names that contain it."""
        world, find = self._world, find.casefold()

        def matching(bodies: Iterable[Body]) -> list[Body]:
            return list(islice((b for b in bodies if find in b.name.casefold()), MOST_LISTED))

        npcs = matching(world.bodies[key] for key in world.game.npcs)
        creatures = matching(body for body in world.bodies.values() if body.role == "creature")
        players = matching(world.players.values())
        minds = [*npcs, *creatures]
        world.inspect(body.id for body in minds)
        others = islice(chain(world.players.values(), world.bodies.values()), MOST_MAPPED)
        mapped = dict.fromkeys(chain(players, minds, others))
        sessions = {session.player: session for session in self._gate.sessions}
        return {
            "game": world.game.settings.name,
            "hour": world.space.hour,
            "counts": {"players": len(world.players), "npcs": len(world.game.npcs)},
            "things": [_thing(body) for body in mapped],
            "players": [_player(sessions[body]) for body in players if body in sessions],
            "minds": [
                {"role": body.role, "name": body.name, "doing": world.traces.get(body.id)}
                for body in minds
            ],
            "questions": [
                self._question(when, exchange)
                for when, exchange in reversed(self._recent)
                if not (exchange.whispered or tells_secret(exchange.text))
            ],
            "bans": [asdict(ban) for ban in self._gate.bans],
            "mutes": list(self._gate.mutes),
        }

    def _question(self, when: float, exchange: Exchange) -> Report:
        replies = [self._reply(offer) for offer in exchange.spoken]
        return {"time": when, "text": exchange.text, "replies": replies}

    def _reply(self, offer: Offer) -> Report:
        npc = self._world.bodies.get(offer.npc)
        return {
            "speaker": npc.name if npc else offer.npc,
            "words": offer.line.text,
            "outcome": offer.rank.name.lower(),
            "sources": [fact.source for fact in offer.line.facts],
        }


def _thing(body: Body) -> Report:
    return {"id": body.id, "role": body.role, "name": body.name, "at": point(body.at)}


def _player(session: Session) -> Report:
    player = session.player
    assert player is not None
    return {
        "name": player.name,
        "registered": player.registered,
        "muted": player.muted,
        "address": session.address,
        "via": session.via,
        "since": session.since,
    }
