"""Trees, quests and conditions that are valid, but cannot do what they say."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from townsfolk.content import Problem
from townsfolk.content.nodes import line_of
from townsfolk.content.scripts import DESCRIBED
from townsfolk.content.sections import Entry
from townsfolk.content.voice import stray_placeholders
from townsfolk.faults import quote
from townsfolk.messages import COIN
from townsfolk.names import key_of
from townsfolk.workbench.lint.study import Study, warning

_STAGES = ("start", "reward")
_WALKS = frozenset({"walk", "follow", "wander", "flee"})
_SPEECH = frozenset({"say", "emote"})
_DEMANDS = frozenset({"has", "take"})


class Word(NamedTuple):
    """A text in a script, and the keys and indexes that lead to it from its entry."""

    text: str
    path: tuple[Any, ...]
    entry: Entry

    def is_under(self, keys: frozenset[str]) -> bool:
        return not keys.isdisjoint(self.path)

    def warning(self, message: str, fix: str) -> Problem:
        line = line_of(self.entry.node, self.path, self.entry.line)
        return warning(self.entry.file, line, message, fix)


def words_in(entry: Entry, node: Any, path: tuple[Any, ...] = ()) -> Iterator[Word]:
    if isinstance(node, str):
        yield Word(node, path, entry)
        return
    for step, inner in node.items() if isinstance(node, dict) else enumerate(node):
        yield from words_in(entry, inner, (*path, step))


def _under(entries: Iterable[Entry], keys: Collection[str]) -> Iterator[Word]:
    for entry in entries:
        for key in keys:
            if key in entry.node:
                yield from words_in(entry, entry.node[key], (key,))


def _in_trees(study: Study) -> Iterator[Word]:
    entries = study.entries
    for entry in entries["trees"].values():
        yield from words_in(entry, entry.node)
    yield from _under([*entries["npcs"].values(), *entries["creatures"].values()], ["behaviour"])
    yield from _under(entries["quests"].values(), _STAGES)
    yield from _under(study.actions, ["do"])
    for section in DESCRIBED:
        described = _under(entries[section].values(), ["description"])
        yield from (word for word in described if "do" in word.path)


def unsupplied_goods(study: Study) -> Iterator[Problem]:
    game = study.game
    supplied = {good for good, count in game.settings.purse.items() if count}
    for npc in game.npcs.values():
        supplied.update(npc.sells, [COIN] if npc.buys else [])
    # A subtree or a plug-in can give whatever is named to it, so any mention counts as a supply.
    supplied.update(key_of(word.text) for word in _in_trees(study) if not word.is_under(_DEMANDS))
    for word in _under(study.entries["quests"].values(), ["when", "goal"]):
        keys = [step for step in word.path[1:] if isinstance(step, str) and step != "all"]
        good = key_of(word.text)
        if keys in (["has"], ["has", "good"]) and good in game.goods and good not in supplied:
            message = f"the quest needs {quote(good)}, which nobody sells or gives"
            fix = "Put it in an NPC's 'sells', in a 'give' action or in the 'purse'."
            yield word.warning(message, fix)


def walking_quests(study: Study) -> Iterator[Problem]:
    for word in _under(study.entries["quests"].values(), _STAGES):
        if word.is_under(_WALKS):
            message = f"a quest's {word.path[0]!r} happens at once, so it cannot walk"
            yield word.warning(message, "Put the walk in the giver's 'behaviour'.")


def unfilled_placeholders(study: Study) -> Iterator[Problem]:
    greetings = _under(study.entries["npcs"].values(), ["greeting"])
    for word in *greetings, *(word for word in _in_trees(study) if word.is_under(_SPEECH)):
        for message, fix in stray_placeholders(word.text, ["name"]):
            yield word.warning(message, fix)
    for prose in study.prose():
        if prose.predicate and "{" in prose.text:
            for message, _ in stray_placeholders(prose.text, []):
                fix = "Remove it: a fact is said as written. A 'greeting' or a 'say' fills {name}."
                yield warning(prose.file, prose.line, message, fix)
