"""The action that starts a rumour about a player, and the condition that one has been heard."""

from typing import Annotated

from pydantic import AfterValidator, Field

from townsfolk.content.rumours import tale_of
from townsfolk.content.voice import PLACEHOLDER
from townsfolk.messages import Rumour
from townsfolk.minds.arguments import Label
from townsfolk.minds.mind import Mind
from townsfolk.names import key_of

LONGEST_TALE = 500


def _of_a_player(text: str) -> str:
    if set(PLACEHOLDER.findall(text)) != {"name"}:
        raise ValueError("it must have {name} for the player, and no other placeholder")
    return text


Words = Annotated[str, Field(max_length=LONGEST_TALE), AfterValidator(_of_a_player)]
Key = Annotated[str, AfterValidator(key_of)]


def rumour(mind: Mind, dt: float, text: Words, name: Label | None = None) -> bool:
    """Start a rumour about the player, who is `{name}` in the text. `heard` tests its name."""
    player, tale = mind.player, tale_of(text, name)
    if player is None or mind.me.role != "npc":
        return False
    tellers = mind.view.grapevine.heard.get(mind.id, {})
    own = (each for each in _about(mind, player.name) if tellers[each.id] == mind.id)
    if all(each.tale and each.tale.name != tale.name for each in own) and (draft := mind.draft()):
        draft.tales.append(tale)
    return True


def heard(mind: Mind, rumour: Label | None = None, subject: Key = "", predicate: Key = "") -> bool:
    """It has the rumour of this name about the player, or else a fact that spreads.

    With nothing given, any rumour about the player will do.
    """
    if subject or predicate:
        keys = mind.setting.dialogue.directory.index.synonyms(subject) if subject else None
        return any(
            (keys is None or about in keys) and predicate in ("", has)
            for each in mind.view.grapevine.freshest(mind.id, keys)
            for about, has in each.facts
        )
    deeds = _about(mind, player.name) if (player := mind.player) else ()
    return any(each.tale and rumour in (None, each.tale.name) for each in deeds)


def _about(mind: Mind, player: str) -> list[Rumour]:
    grapevine = mind.view.grapevine
    tellers = grapevine.heard.get(mind.id, ())
    return [each for each in grapevine.deeds_of(player) if each.id in tellers]
