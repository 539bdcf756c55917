"""The world as an operator sees it."""

import time
from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import asdict
from itertools import chain, islice
from typing import Any

from townsfolk.gateway.gate import Gate
from townsfolk.gateway.privacy import tells_secret
from townsfolk.gateway.session import Session
from townsfolk.gateway.web.inspection import Findings, inspect
from townsfolk.gateway.wire import point
from townsfolk.messages import Offer
from townsfolk.world.bodies import Body
from townsfolk.world.exchanges import Exchange

RECENT_QUESTIONS = 100
MOST_LISTED = 200
MOST_MAPPED = 2000
OVERLOAD_SECONDS = 60
"""For so long after a line was turned away, the page says so."""

Report = dict[str, Any]


class Overview:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._world = gate.world
        self._recent: deque[tuple[float, Exchange]] = deque(maxlen=RECENT_QUESTIONS)
        self._overloaded_until = 0.0
        gate.world.listeners.append(self._note)

    def _note(self, exchange: Exchange) -> None:
        self._recent.append((time.time(), exchange))
        if exchange.excuse == "busy":
            self._overloaded_until = time.monotonic() + OVERLOAD_SECONDS

    async def report(self, find: str = "") -> Report:
        """Lists are cut short in a large world; `find` keeps the names that contain it."""
        world, find = self._world, find.strip().casefold()
        found, more_minds = self._minds(find)
        # Asking after the usual ones as well waits for every host, whatever is searched for.
        asked = dict.fromkeys(chain(found, self._minds("")[0] if find else ()))
        findings = await inspect(world, [body.id for body in asked])
        crashed = [world.bodies[body] for body in findings.faults if body in world.bodies]
        silent = [b for b in asked if b.id in world.bodies and b.id not in findings.traces]
        listed = dict.fromkeys(chain(_matching(crashed, find)[0], found))
        minds = [body for body in listed if body.id in world.bodies]
        players, more_players = _matching(world.players.values(), find)
        others = islice(chain(world.players.values(), world.bodies.values()), MOST_MAPPED)
        mapped = dict.fromkeys(chain(players, minds, others))
        sessions = {session.player: session for session in self._gate.sessions}
        homes = Counter(session.household for session in self._gate.sessions if session.player)
        return {
            "game": world.game.settings.name,
            "hour": world.space.hour,
            "counts": {
                "players": len(world.players),
                "npcs": len(world.game.npcs),
                "crashed": len(crashed),
                "silent": len(silent),
            },
            "cut_short": {"players": more_players, "minds": more_minds},
            "things": [_thing(body) for body in mapped],
            "players": [_player(sessions[body], homes) for body in players if body in sessions],
            "minds": [_mind(body, findings) for body in minds],
            "questions": [
                self._question(when, exchange)
                for when, exchange in reversed(self._recent)
                if not (exchange.whispered or tells_secret(exchange.text))
            ],
            "saving": self._gate.accounts.failure(),
            "overloaded": time.monotonic() < self._overloaded_until,
            "bans": [asdict(ban) for ban in self._gate.bans],
            "mutes": list(self._gate.mutes),
        }

    def _minds(self, find: str) -> tuple[list[Body], bool]:
        bodies = self._world.bodies
        npcs, more_npcs = _matching((bodies[key] for key in self._world.game.npcs), find)
        herds, more_herds = _matching((b for b in bodies.values() if b.role == "creature"), find)
        return npcs + herds, more_npcs or more_herds

    def _question(self, when: float, exchange: Exchange) -> Report:
        replies = [self._reply(offer) for offer in exchange.spoken]
        return {"time": when, "text": exchange.text, "replies": replies}

    def _reply(self, offer: Offer) -> Report:
        npc = self._world.bodies.get(offer.npc)
        return {
            "speaker": npc.name if npc else offer.npc,
            "words": offer.line.text,
            "order": asdict(offer.order) if offer.order else None,
            "outcome": offer.rank.name.lower(),
            "sources": [fact.source for fact in offer.line.facts],
        }


def _matching(bodies: Iterable[Body], find: str) -> tuple[list[Body], bool]:
    """The first few, and whether there are more."""
    found = list(islice((b for b in bodies if find in b.name.casefold()), MOST_LISTED + 1))
    return found[:MOST_LISTED], len(found) > MOST_LISTED


def _mind(body: Body, findings: Findings) -> Report:
    state, doing = findings.of(body.id)
    return {"role": body.role, "name": body.name, "state": state, "doing": doing}


def _thing(body: Body) -> Report:
    return {"id": body.id, "role": body.role, "name": body.name, "at": point(body.at)}


def _player(session: Session, households: Counter[str]) -> Report:
    player = session.player
    assert player is not None
    return {
        "name": player.name,
        "registered": player.registered,
        "muted": player.muted,
        "address": session.address,
        "housemates": households[session.household] - 1,
        "via": session.via,
        "since": session.since,
    }
