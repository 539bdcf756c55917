"""Scores question sets, and times each line through `Dialogue.offers`.

A set is a game folder with one NPC and a `questions.tsv`: a header, then on each line an utterance
and the subject and predicate that the reply must state first, both empty where it must state none.

    python -m benchmarks.understanding [FOLDER ...] [--without-asked-as] [--show] [--memory]
"""

import argparse
import gc
import random
import string
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median, quantiles
from time import thread_time_ns

import psutil

from townsfolk.app.loading import load_quickly, open_game
from townsfolk.app.simulation import Simulation
from townsfolk.messages import Context, Heard
from townsfolk.names import key_of

SETS = Path(__file__).parent / "questions"


class Asker:
    """Puts lines to a game's first NPC, each with no conversation before it."""

    def __init__(self, folder: Path, asked_as: bool = True) -> None:
        game = load_quickly(open_game(folder))
        if not asked_as:
            bare = {key: replace(each, asked_as=()) for key, each in game.predicates.items()}
            game = replace(game, predicates=bare)
        self._npc = next(iter(game.npcs.values()))
        self._minds = Simulation(game).minds
        gc.freeze()  # As the server does once it has loaded.

    def ask(self, text: str) -> tuple[tuple[str, str] | None, float]:
        """The first fact of the reply, and the microseconds of CPU that it took."""
        minds, hearers = self._minds, (self._npc.key,)
        heard = Heard(0, "player:a", text, self._npc.position, hearers, Context(), direct=True)
        start = thread_time_ns()
        offers = minds.dialogue.offers(heard, hearers, minds.view, minds.holds)
        spent = (thread_time_ns() - start) / 1000
        facts = [fact for offer in offers for fact in offer.line.facts]
        return (key_of(facts[0].subject), key_of(facts[0].predicate)) if facts else None, spent


@dataclass
class Score:
    right: float | None
    """Percent of the answerable lines that got their fact."""
    wrong: float
    """Percent of all lines that got some other fact."""
    times: list[float]
    faults: list[str]


def score(folder: Path, asked_as: bool = True) -> Score:
    asker = Asker(folder, asked_as)
    lines = (folder / "questions.tsv").read_text(encoding="utf-8").splitlines()[1:]
    answerable = right = wrong = 0
    times, faults = [], []
    for line in lines:
        text, subject, predicate = [*line.split("\t"), "", ""][:3]
        wanted = (key_of(subject), key_of(predicate)) if subject else None
        got, spent = asker.ask(text)
        times.append(spent)
        answerable += wanted is not None
        right += wanted is not None and got == wanted
        if got != wanted:
            wrong += got is not None
            faults.append(f"{'wrong' if got else 'missed'}: {text}  [wanted {wanted}, got {got}]")
    share = 100 * right / answerable if answerable else None
    return Score(share, 100 * wrong / len(lines), times, faults)


def memory(folder: Path, lines: int) -> None:
    """Resident memory as lines of words that were never seen before go by."""
    asker, luck, process = Asker(folder), random.Random(1), psutil.Process()
    for line in range(lines + 1):
        word = "".join(luck.choices(string.ascii_lowercase, k=luck.randint(5, 12)))
        asker.ask(luck.choice(("where is the {}?", "tell me about {}'s", "{} price")).format(word))
        if line % (lines // 5) == 0:
            print(f"{line:>9,} lines  {process.memory_info().rss / 1e6:6.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="*", type=Path, default=sorted(SETS.iterdir()))
    parser.add_argument("--without-asked-as", action="store_true", help="drop authors' phrasings")
    parser.add_argument("--show", action="store_true", help="print each miss and wrong answer")
    parser.add_argument("--memory", action="store_true", help="then ask a million new words")
    options = parser.parse_args()
    print(
        f"{'set':<18}{'lines':>6}{'right %':>9}{'wrong %':>9}{'median µs':>11}{'p99':>6}{'max':>6}"
    )
    for folder in options.folders:
        result = score(folder, not options.without_asked_as)
        right = "" if result.right is None else f"{result.right:.1f}"
        times = result.times
        print(
            f"{folder.name:<18}{len(times):>6}{right:>9}{result.wrong:>9.2f}{median(times):>11.0f}"
            f"{quantiles(times, n=100)[-1]:>6.0f}{max(times):>6.0f}"
        )
        if options.show:
            print(*sorted(result.faults), sep="\n")
    if options.memory:
        memory(options.folders[0], 1_000_000)


if __name__ == "__main__":
    main()
