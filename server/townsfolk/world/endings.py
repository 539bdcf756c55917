"""The end of a player's story, and starting it again."""

from collections.abc import Callable, Mapping

from townsfolk.messages import ENDING, Guard, Sheet
from townsfolk.world.bodies import Player
from townsfolk.world.events import Ending, Notice
from townsfolk.world.ledger import Change, Ledger
from townsfolk.world.space import Space
from townsfolk.world.stakes import HELD, is_staked

FOUND = f"{ENDING} "
"""Before a key, the flag of an ending that a player has ever reached. It outlasts a restart."""


def with_ending_found(
    flags: Mapping[str, tuple[str, str]],
) -> Mapping[str, tuple[str | None, str]]:
    return {**flags, FOUND + flags[ENDING][1]: (None, "yes")} if ENDING in flags else flags


def is_over(space: Space, player: Player) -> bool:
    return ENDING in player.sheet.flags and space.game.is_over(player.sheet.flags[ENDING])


def show_ending(space: Space, player: Player) -> None:
    game, flags = space.game, player.sheet.flags
    if ending := game.endings.get(flags.get(ENDING, "")):
        say, total = game.voice.say, len(game.endings)
        found = sum(FOUND + key in flags for key in game.endings)
        words = ending.told_to(player.name)
        lines = [say("ending", title=ending.title), words]
        lines += [say("endings_found", found=found, total=total)] if total > 1 else []
        lines.append(say("story_over" if ending.final else "story_goes_on"))
        text = "\n".join(lines)
        player.client.show(
            Ending(text, ending.key, ending.title, words, ending.final, found, total)
        )


class Restarts:
    def __init__(self, space: Space, ledger: Ledger, afresh: Callable[[Player], None]) -> None:
        self._space = space
        self._ledger = ledger
        self._afresh = afresh

    def restart(self, player: Player) -> None:
        """Wipe the sheet and the journal in one save. The world's flags stay."""
        if is_staked(player):
            self._space.refuse(player, "restart_staked")
            return
        turn, flags = player.turn.hold(), player.sheet.flags

        def done(failure: str | None) -> None:
            if failure:
                player.client.show(Notice(failure, "refusal"))
            elif self._space.has(player):
                self._afresh(player)
            turn.release()

        purse = {good: count for good, count in self._space.game.settings.purse.items() if count}
        found = {flag: value for flag, value in flags.items() if flag.startswith(FOUND)}
        guards = Guard("flags", HELD), Guard("flags", ENDING, flags.get(ENDING, ""))
        self._ledger.transact([Change(player, guards=guards, anew=Sheet(purse, found))], done)
