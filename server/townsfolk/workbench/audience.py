"""A lone player's conversation with one NPC, in a simulated world: what `ask` runs."""

from collections import Counter
from dataclasses import asdict, replace
from typing import Any

from townsfolk.app.simulation import Simulation
from townsfolk.content.voice import fill
from townsfolk.gateway.text import clean
from townsfolk.geometry import Point
from townsfolk.messages import LONGEST_LINE, Citation, Heard
from townsfolk.talk import Dialogue, explanation
from townsfolk.talk.situation import no_deal
from townsfolk.town.reply import AnyEffect, Effect, FlagEffect, RumourEffect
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
        goods, flags, said = Counter(player.sheet.goods), player.sheet.flags, []
        grapevine = self._simulation.world.gossip.grapevine
        known = grapevine.deeds_of(player.name)
        for event in self._visitor.ask(self._npc, line):
            if isinstance(event, Reply):
                said.append(event.line.text)
                result["facts"] += map(_cited, event.line.facts)
                result["choices"] = list(map(asdict, event.line.choices)) or result["choices"]
            elif event.text and not isinstance(event, Said):
                said.append(event.text)
        now = Counter(player.sheet.goods)
        effects: list[AnyEffect] = [Effect("take", *lost) for lost in (goods - now).items()]
        effects += [Effect("give", *gained) for gained in (now - goods).items()]
        for flag in sorted({*flags, *player.sheet.flags}):
            # The flags that the game keeps for itself are no concern of a caller with no world.
            if flag[0] != "@" and (value := player.sheet.flags.get(flag, "")) != flags.get(
                flag, ""
            ):
                effects.append(FlagEffect("set", flag, value))
        for rumour in grapevine.deeds_of(player.name):
            if rumour.tale and rumour not in known:
                text = fill(rumour.tale.text, {"name": player.name})
                effects.append(RumourEffect("rumour", self._npc, rumour.tale.name, text))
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
