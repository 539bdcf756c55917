"""Conditions and actions for stories: what a player has learnt, counters, and how it all ends."""

from typing import Annotated

from pydantic import Field, StringConstraints

from townsfolk.content.voice import fill
from townsfolk.messages import ENDING, MOST_COUNTED, SEEN, Clue, Note
from townsfolk.minds.arguments import EndingKey, Label, NpcKey, SeenKey, Topic
from townsfolk.minds.mind import Mind

Number = Annotated[int, Field(ge=-MOST_COUNTED, le=MOST_COUNTED)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Heading = Annotated[Words, Field(max_length=200)]


def told(mind: Mind, subject: Topic, predicate: Topic = "", by: NpcKey = "") -> bool:
    """An NPC, or this one, has told the player this fact; or anything of the subject."""
    return mind.has_learnt(Clue(subject, predicate, by))


def examined(mind: Mind, thing: SeenKey) -> bool:
    """The player has looked at this thing, good or place."""
    return mind.has_learnt(Clue(thing, SEEN))


def counter(
    mind: Mind, name: Label, at_least: Number | None = None, at_most: Number | None = None
) -> bool:
    """The player's counter is within these bounds. With neither, it is above 0."""
    if at_least is None and at_most is None:
        at_least = 1
    return (at_least is None or mind.has(name, at_least, "counters")) and (
        at_most is None or not mind.has(name, at_most + 1, "counters")
    )


def world_flag(mind: Mind, name: Label, is_: str | None = None) -> bool:
    """The flag that all players share is set, or is set to this value."""
    value = mind.world_flag(name)
    return bool(value) if is_ is None else value == is_


def ended(mind: Mind, ending: EndingKey = "") -> bool:
    """The player's story has come to an end, or to this one."""
    reached = mind.sheet.flags.get(ENDING, "")
    return reached == ending if ending else bool(reached)


def add(mind: Mind, dt: float, counter: Label, amount: Number = 1) -> bool:
    """Add to a counter of the player's, which starts at 0. The amount may be negative."""
    if draft := mind.draft():
        draft.counters[counter] += amount
    return draft is not None


def set_counter(mind: Mind, dt: float, counter: Label, to: Number = 0) -> bool:
    """Give a counter of the player's this value."""
    change = to - mind.sheet.counters.get(counter, 0)
    return add(mind, dt, counter, change) if change else mind.player is not None


def set_world_flag(mind: Mind, dt: float, flag: Label, to: str = "yes") -> None:
    """Set a flag that all players share, and that is saved. An empty value clears it."""
    proposed = mind.setting.pending.world_flags
    if mind.world_flag(flag, rely=False) != to or proposed.get(flag, to) != to:
        mind.draft_for_anybody().world_flags[flag] = to


def journal(mind: Mind, dt: float, subject: Heading, text: Words) -> bool:
    """Write the text in the player's journal, under the subject."""
    player = mind.player
    if player and (draft := mind.draft()):
        by = mind.id if mind.id in mind.setting.game.npcs else ""
        draft.notes.append(Note(subject, "", fill(text, {"name": player.name}), by))
    return player is not None


def end(mind: Mind, dt: float, ending: EndingKey) -> bool:
    """End the player's story. Fails if it is over already, and undoes its branch's deal."""
    reached = mind.sheet.flags.get(ENDING, "")
    if reached == ending or mind.setting.game.is_over(reached):
        mind.call_off()
        return False
    if draft := mind.draft():
        draft.flags[ENDING] = reached, ending
    return draft is not None


CONDITIONS = (told, examined, counter, world_flag, ended)
ACTIONS = (add, set_counter, set_world_flag, journal, end)
