"""A lone player's conversation with one NPC, in a simulated world: what `ask` runs."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from townsfolk.app.simulation import Simulation
from townsfolk.gateway.text import clean
from townsfolk.geometry import Point
from townsfolk.messages import ENDING, LONGEST_LINE, Citation, Deal, Heard, Sheet
from townsfolk.talk import Dialogue, explanation
from townsfolk.talk.situation import no_deal
from townsfolk.town.effects import effects_of
from townsfolk.world.events import Reply, Said

ASKER = "Stranger"


class Audience:
    def __init__(self, dialogue: Dialogue, npc: str, at: Point | None) -> None:
        game = dialogue.directory.game
        self._npc, self._voice = npc, game.voice
        self._simulation = Simulation(game, dialogue=dialogue)
        self._visitor = self._simulation.join(ASKER, at or game.home(game.npcs[npc]))
        self._visitor.events()

    def forget(self) -> None:
        self._visitor.forget()

    def say(self, line: str, explain: bool = False) -> dict[str, Any]:
        """What a line gets, as plain data."""
        line, player = clean(line), self._visitor.player
        result: dict[str, Any] = {"reply": "", "facts": [], "choices": [], "effects": []}
        if len(line) > LONGEST_LINE:
            return result | {"reply": self._voice.say("line_too_long", most=LONGEST_LINE)}
        if not line.strip():
            return result
        if explain:
            result["explain"] = self._explained(line)
        space = self._simulation.world.space
        sheet, shared, said = player.sheet, dict(space.flags), []
        grapevine = self._simulation.world.gossip.grapevine
        known = grapevine.deeds_of(player.name)
        for event in self._visitor.ask(self._npc, line):
            if isinstance(event, Reply):
                said.append(event.line.text)
                result["facts"] += map(_cited, event.line.facts)
                result["choices"] = list(map(asdict, event.line.choices)) or result["choices"]
            elif event.text and not isinstance(event, Said):
                said.append(event.text)
        change = _change(sheet, player.sheet)
        change.world_flags = _changed(shared, space.flags)
        fresh = (each for each in grapevine.deeds_of(player.name) if each not in known)
        change.body, change.tales = self._npc, tuple(each.tale for each in fresh if each.tale)
        effects = effects_of(space.game, change, player.name)
        return result | {"reply": " ".join(said), "effects": list(map(asdict, effects))}

    def _explained(self, line: str) -> dict[str, Any]:
        minds, player = self._simulation.minds, self._visitor.player
        heard = Heard(0, player.id, line, player.at, (self._npc,), player.memory)
        situation = replace(minds.ears.situation(heard), act=no_deal)
        response = minds.dialogue.respond(line, situation, player.memory)
        return explanation(minds.dialogue, player.memory, response)


def _cited(fact: Citation) -> dict[str, Any]:
    cited = {"subject": fact.subject, "predicate": fact.predicate, "source": fact.source}
    return {**cited, "heard_from": list(fact.heard_from)} if fact.heard_from else {**cited}


def _change(before: Sheet, after: Sheet) -> Deal:
    """Less the flags that the game keeps for itself, which concern no caller with no world."""
    flags = _changed(before.flags, after.flags)
    own = {flag: ("", value) for flag, value in flags.items() if flag[0] != "@" or flag == ENDING}
    gains = _gains(before.goods, after.goods)
    return Deal("", "", "", gains, own, counters=_gains(before.counters, after.counters))


def _gains(before: Mapping[str, int], after: Mapping[str, int]) -> dict[str, int]:
    return {key: after.get(key, 0) - before.get(key, 0) for key in {**before, **after}}


def _changed(before: Mapping[str, str], after: Mapping[str, str]) -> dict[str, str]:
    values = {key: after.get(key, "") for key in {**before, **after}}
    return {key: value for key, value in values.items() if value != before.get(key, "")}
