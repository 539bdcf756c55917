"""How often each player gets right the positions at which a greedy one goes wrong.

    python -m benchmarks.duel

Win rates and the time a decision takes come from `townsfolk duel --games 1000`.
"""

from tests.duel.positions import FAILURES
from townsfolk.duel.skill import EFFORTS, parse_skill

TRIES = 50


def main():
    print(f"{f'Right, of {TRIES}':32}", *(f"{player:>10}" for player in EFFORTS))
    for position in FAILURES:
        right = (
            sum(position(parse_skill(player), seed) for seed in range(TRIES)) for player in EFFORTS
        )
        print(f"{position.__name__.replace('_', ' '):32}", *(f"{count:10}" for count in right))


if __name__ == "__main__":
    main()
