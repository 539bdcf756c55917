"""An NPC's one-line `skill`. It stands apart so that a search process need not load pydantic."""

from dataclasses import dataclass

# For each player, its usual effort and the most an author may ask: plies, or simulations.
EFFORTS = {"greedy": (0, 0), "alphabeta": (4, 6), "uct": (500, 5000)}


@dataclass(frozen=True, slots=True)
class Skill:
    """Which computer player takes a seat, and how hard it thinks."""

    player: str = "uct"
    effort: int = EFFORTS["uct"][0]

    def __str__(self) -> str:
        return f"{self.player} {self.effort}" if self.effort else self.player


def parse_skill(written: object) -> Skill:
    """Read `greedy`, `alphabeta`, `alphabeta 3`, `uct` or `uct 200`, or raise ValueError."""
    player, _, effort = str(written).strip().partition(" ")
    if player not in EFFORTS:
        raise ValueError(f"a skill is one of {', '.join(EFFORTS)}, as in 'uct' or 'uct 200'")
    usual, most = EFFORTS[player]
    if not effort:
        return Skill(player, usual)
    if not most:
        raise ValueError(f"{player} does not search, so it takes no number")
    if not (effort.strip().isdecimal() and 1 <= int(effort) <= most):
        raise ValueError(f"the number after {player} must be from 1 to {most}")
    return Skill(player, int(effort))
