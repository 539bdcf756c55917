"""One computer player against another, over many games."""

from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import NormalDist
from time import process_time

from townsfolk.duel.cards import Deck
from townsfolk.duel.match import Match
from townsfolk.duel.players import new_player
from townsfolk.duel.rules import Duel
from townsfolk.duel.skill import Skill


@dataclass(slots=True)
class Tally:
    """Results for the first-named player, and the CPU seconds of each of its decisions."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    seconds: list[float] = field(default_factory=list)

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    def add(self, other: "Tally") -> None:
        self.wins += other.wins
        self.losses += other.losses
        self.draws += other.draws
        self.seconds += other.seconds

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the share of games won. A draw is not a win."""
        z = NormalDist().inv_cdf(0.975)
        middle = self.wins + z**2 / 2
        spread = z * sqrt(self.wins * (self.games - self.wins) / self.games + z**2 / 4)
        scale = self.games + z**2
        return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)


def play_game(deck: Deck, ai: Skill, against: Skill, seed: int, number: int) -> Tally:
    """Game `number` of a contest. Each deal is played twice, with the seats swapped."""
    deal, seat = divmod(number, 2)
    match = Match(Duel.deal(deck, Random(f"{seed} deal {deal}").random))
    players = {
        seat: new_player(ai, Random(f"{seed} ai {number}")),
        1 - seat: new_player(against, Random(f"{seed} against {number}")),
    }
    seconds = []
    while match.duel.moves:
        mover = match.duel.player
        started = process_time()
        move = players[mover].choose(match.view(mover))
        if mover == seat:
            seconds.append(process_time() - started)
        match.play(move)
    score = match.duel.score
    return Tally(int(score == 1 - seat), int(score == seat), int(score == 0.5), seconds)
