"""Which NPCs' answers depend on more than every worker knows."""

from collections.abc import Iterable, Iterator

from townsfolk.behaviour.build import Test
from townsfolk.behaviour.outline import leaves
from townsfolk.content.books import BookFile
from townsfolk.content.game import Game, Plan

ON_THE_BLACKBOARD = ("note", "noted", "forget")


def note_keepers(game: Game, book_files: Iterable[BookFile]) -> frozenset[str]:
    """Those who know a file that uses their blackboard, or a plug-in, which may keep anything."""
    files = {each.book.file for each in book_files if any(map(_keeps_notes, _roots(each)))}
    npcs = game.npcs.values() if files else ()
    return frozenset(npc.key for npc in npcs if any(book.file in files for book in npc.books))


def _roots(book_file: BookFile) -> Iterator[Plan]:
    yield from book_file.plans
    yield from (when.root for when in book_file.conditions if isinstance(when, Test))


def _keeps_notes(root: Plan) -> bool:
    for leaf in leaves(root):
        module = getattr(getattr(leaf.function, "func", leaf.function), "__module__", None) or ""
        if leaf.called in ON_THE_BLACKBOARD or not module.startswith("townsfolk."):
            return True
    return False
