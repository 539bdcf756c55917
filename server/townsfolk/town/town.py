"""`load` and `Town.ask`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from pydantic import TypeAdapter

from townsfolk.app.loading import open_game
from townsfolk.content import Game
from townsfolk.faults import closest
from townsfolk.meaning import Ranking, open_model
from townsfolk.messages import Line, Memory, Note
from townsfolk.names import key_of
from townsfolk.talk import Dialogue, Response
from townsfolk.talk.noting import notes_on
from townsfolk.town.dealing import fill_order
from townsfolk.town.effects import effects_of, objection, with_spent
from townsfolk.town.given import Given, GivenScene, checked, landmarks_of
from townsfolk.town.hearsay import Whispers
from townsfolk.town.reply import AnyEffect, Reply, Told
from townsfolk.town.story import as_mappings, entries, remembering

_AS_JSON = TypeAdapter(Memory).serializer.to_python


def load(
    folder: str | PathLike[str],
    *,
    plugins: Sequence[str] = (),
    model: str | PathLike[str] | None = None,
) -> "Town":
    """Read a game. Raises `GameError`, whose `problems` lists all that is wrong with it.

    `model` is the sentence encoder's name or folder, or `none` to read by rules alone. One that
    cannot be used raises `ModelError`.
    """
    dialogue = Dialogue(open_game(Path(folder), plugins).load(), model=open_model(model))
    dialogue.prepare()
    return Town(dialogue)


def find_npc(game: Game, name: str) -> str:
    """The key of an NPC, given that, its name, an alias or one word of its name."""
    if name in game.npcs or (name := key_of(name)) in game.npcs:
        return name
    npcs = game.npcs.values()
    keys = [npc.key for npc in npcs if name in map(key_of, (npc.name, *npc.aliases))]
    keys = keys or [npc.key for npc in npcs if name in key_of(npc.name).split()]
    if len(keys) == 1:
        return keys[0]
    meant = closest(name, game.npcs)
    hints = keys or ([meant] if meant else list(game.npcs))
    hint = f"Try {', '.join(hints[:10])}." if hints else "This game has none."
    raise ValueError(f"{'Several NPCs are' if keys else 'No NPC is'} called {name!r}. {hint}")


@dataclass(slots=True)
class Turn:
    """A line that the rules have read."""

    npc: str
    weigh: Callable[[], Ranking] | None
    """Scores the facts by meaning, if the line needs that. It is slow, and fit for any thread."""
    finish: Callable[[Ranking | None], tuple[Reply, Response]]


class Town:
    """A game's characters. It keeps nothing between calls, and any thread may call it."""

    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._game = dialogue.directory.game
        self._landmarks = landmarks_of(dialogue)
        self._whispers = Whispers(self._game, find_npc)

    @property
    def npcs(self) -> dict[str, str]:
        """The name of each NPC, by its key."""
        return {key: npc.name for key, npc in self._game.npcs.items()}

    def ask(
        self,
        npc: str,
        text: str,
        *,
        at: Sequence[float] | None = None,
        positions: Mapping[str, Sequence[float]] | None = None,
        goods: Mapping[str, int] | None = None,
        flags: Mapping[str, str | bool | int | None] | None = None,
        quests: Mapping[str, Literal["started", "done"]] | None = None,
        counters: Mapping[str, int] | None = None,
        world_flags: Mapping[str, str | bool | int | None] | None = None,
        told: Sequence[Told | Mapping[str, Any]] | None = None,
        examined: Sequence[str] | None = None,
        ending: str | None = None,
        hour: float | None = None,
        player: str | None = None,
        memory: Mapping[str, Any] | None = None,
        heard: Sequence[Mapping[str, str]] | None = None,
    ) -> Reply:
        """Say a line to one NPC. Raises `ValueError`, naming the argument that is at fault."""
        given = checked(
            {"npc": npc, "text": text, "at": at, "positions": positions, "goods": goods}
            | {"flags": flags, "quests": quests, "hour": hour, "player": player, "memory": memory}
            | {"counters": counters, "world_flags": world_flags, "ending": ending}
            | {"heard": heard, "told": as_mappings(told), "examined": examined}
        )
        turn = self.hear(given)
        return turn.finish(turn.weigh() if turn.weigh else None)[0]

    def hear(self, given: Given) -> Turn:
        """`ask` as far as its slow step, for a server that takes that step on another thread."""
        key = find_npc(self._game, given["npc"])
        scene = GivenScene(self._dialogue, self._landmarks, self._whispers, key, given)
        weigh, rest = self._dialogue.begin(given["text"], scene.situation(key), scene.memory)

        def finish(ranking: Ranking | None) -> tuple[Reply, Response]:
            response = rest(ranking)
            return self._reply(key, scene, response), response

        return Turn(key, weigh, finish)

    def _reply(self, key: str, scene: GivenScene, response: Response) -> Reply:
        lines, effects, memory = [], list[AnyEffect](), response.memory
        done: list[Note] = []
        for offer in response.spoken:
            line = offer.line
            if order := offer.order:
                trader = self._game.npcs[key]
                line, filled = fill_order(self._game, trader, order, scene.player, scene.sheet())
                effects += filled
            if (deal := offer.deal) is None:
                lines.append(line)
            elif refusal := objection(self._game, deal, scene.player, scene.sheet()):
                lines.append(Line(refusal))
                memory = scene.memory
            else:
                spoken = (speak for speak in deal.speech if speak.manner != "emote")
                lines += [line, *(each for speak in spoken for each in speak.lines)]
                effects += [
                    each
                    for each in effects_of(self._game, deal, scene.player)
                    if each.type != "set" or each not in effects
                ]
                memory = with_spent(memory, deal)
                for speak in deal.speech:
                    if speak.asked:
                        memory = replace(memory, pending=(), asked=speak.asked)
                done += deal.notes
        notes = [*(note for line in lines for note in notes_on(key, line)), *done]
        if self._game.clues:
            memory = replace(memory, clues=remembering(memory.clues, notes, self._game.clues))
        reply = Reply.of(lines, effects, _AS_JSON(memory, mode="json", exclude_defaults=True))
        reply.told = entries(notes)
        return reply
