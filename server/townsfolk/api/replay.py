"""A chat request has no memory, so the player's earlier lines are said again to rebuild it.

What the `assistant` is said to have replied is never read: a forged history can bring about only
what typing those lines would.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, NamedTuple, cast

from pydantic import TypeAdapter
from pydantic_core import to_json

from townsfolk.api.chat import Message, text_of
from townsfolk.api.desk import Desk
from townsfolk.api.refusals import Refusal
from townsfolk.api.shapes import DEFAULTS
from townsfolk.messages import LONGEST_LINE, Memory
from townsfolk.town import Reply
from townsfolk.town.given import Given
from townsfolk.town.keeping import applied

MOST_LINES = 200
DROPPED_AT_ONCE = 50
"""To drop one old line for each new one would make every long chat a new one to the cache."""
LARGEST_KEYWORDS = 32 * 1024
"""Each line that is said again reads them anew."""
MOST_CACHED = 10_000
LINES_AT_ONCE = 4
"""Then other requests have their turn."""
PASSING = ("at", "positions")
"""These change with every step that a player takes, and are given to the last line alone."""

_MEMORY = TypeAdapter(Memory)


class Spoken(NamedTuple):
    npc: str
    text: str


@dataclass(frozen=True, slots=True)
class State:
    memory: Memory | None
    owned: Mapping[str, Any]
    """The keywords that effects change, such as `goods`."""


def lines_of(messages: Sequence[Message], npc: str, npcs: Mapping[str, object]) -> list[Spoken]:
    """The player's lines that count, each with the NPC who heard it. The last is to `npc`."""
    lines: list[Spoken] = []
    hearer = npc
    for place in reversed(range(len(messages))):
        message = messages[place]
        if message["role"] == "assistant" and lines:
            name = (message.get("name") or "").lower()
            hearer = next((key for key in (name, name.replace("_", " ")) if key in npcs), npc)
        elif message["role"] == "user":
            # A front end keeps a line that was refused in its history, where it must do no harm.
            if len(text := text_of(message)) <= LONGEST_LINE:
                lines.append(Spoken(hearer, text))
            elif not lines:
                limit = f"A player's line may have at most {LONGEST_LINE} characters."
                raise Refusal("invalid_value", limit, f"messages.{place}.content")
    if not lines:
        raise Refusal("invalid_value", "At least one must have the role 'user'.", "messages")
    excess = max(0, len(lines) - MOST_LINES)
    return lines[::-1][excess + -excess % DROPPED_AT_ONCE :]


class Replay:
    """Its cache only saves time: a process that has never seen a chat gives the same reply."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._start = State(None, {"goods": dict(desk.game.settings.purse)})
        self._cache: OrderedDict[bytes, State] = OrderedDict()

    async def answer(
        self, lines: Sequence[Spoken], keywords: Mapping[str, Any], spend: Callable[[], None]
    ) -> Reply:
        """A keyword that is given stands for every line. Effects change only the others."""
        given = {key: value for key, value in keywords.items() if value is not None}
        lasting = {key: value for key, value in given.items() if key not in PASSING}
        if len(written := to_json(lasting)) > LARGEST_KEYWORDS:
            limit = f"May have at most {LARGEST_KEYWORDS:,} bytes, apart from its positions."
            raise Refusal("request_too_large", limit, "townsfolk")
        marks = _marks(written, lines)
        state = await self._before_last(lines, marks, lasting, spend)
        reply, state = await self._say(lines[-1], state, given, is_new=True)
        if given == lasting:
            self._keep(marks[-1], state)
        return reply

    async def _before_last(
        self,
        lines: Sequence[Spoken],
        marks: Sequence[bytes],
        given: Mapping[str, Any],
        spend: Callable[[], None],
    ) -> State:
        last = len(lines) - 1
        done = next((n for n in range(last, 0, -1) if marks[n] in self._cache), 0)
        state = self._cache.get(marks[done], self._start)
        try:
            while done < last:
                spend()
                state = (await self._say(lines[done], state, given, is_new=False))[1]
                done += 1
                if not done % LINES_AT_ONCE:
                    await asyncio.sleep(0)
        finally:
            if done:  # A request that is refused half way need not start again.
                self._keep(marks[done], state)
        return state

    async def _say(
        self, line: Spoken, state: State, given: Mapping[str, Any], is_new: bool
    ) -> tuple[Reply, State]:
        keywords = {**DEFAULTS, **state.owned, **given, **line._asdict(), "memory": state.memory}
        reply = await self.desk.answer(cast(Given, keywords), is_new)
        memory = _MEMORY.validate_python(reply.memory)
        return reply, State(memory, applied(reply.effects, state.owned))

    def _keep(self, mark: bytes, state: State) -> None:
        self._cache[mark] = state
        self._cache.move_to_end(mark)
        if len(self._cache) > MOST_CACHED:
            self._cache.popitem(last=False)


def _marks(keywords: bytes, lines: Sequence[Spoken]) -> list[bytes]:
    """A digest of the conversation before its first line, and after each."""
    digest = blake2b(keywords, digest_size=16)
    marks = [digest.digest()]
    for npc, text in lines:
        digest.update(f"{len(npc)} {len(text)} {npc}{text}".encode())
        marks.append(digest.digest())
    return marks
