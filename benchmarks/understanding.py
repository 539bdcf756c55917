"""Scores question sets through `Town.ask`, and times each line. See docs/understanding.md.

python -m benchmarks.understanding [FOLDER ...] [--model none] [--show] [--kinds] [--memory]
"""

import argparse
import csv
import gc
import random
import re
import string
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median, quantiles
from time import thread_time_ns

import psutil

import townsfolk
from townsfolk.app.loading import open_game
from townsfolk.names import key_of
from townsfolk.talk.written.script import every_case

SETS = Path(__file__).parent / "questions"
GOES_ON = "^"
"""In the column `before`: the line follows the one in the row above."""


def rows_of(folder: Path) -> list[dict[str, str]]:
    with (folder / "questions.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


@dataclass
class Score:
    """Counts of lines, from which the shares in the manual are made."""

    counts: Counter[str] = field(default_factory=Counter)
    kinds: Counter[tuple[str, str]] = field(default_factory=Counter)
    times: list[float] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def share(self, of: str, among: str) -> float:
        return 100 * self.counts[of] / self.counts[among] if self.counts[among] else float("nan")

    @property
    def right(self) -> float:
        return self.share("right", "answerable")

    @property
    def wrong(self) -> float:
        return self.share("wrong", "lines")


def verdicts(
    row: dict[str, str], reply: townsfolk.Reply, written: Collection[str] = ()
) -> set[str]:
    """`written` is all that the game's replies say."""
    stated = [(key_of(fact.subject), key_of(fact.predicate)) for fact in reply.facts]
    offered = [(key_of(choice.subject), key_of(choice.predicate)) for choice in reply.choices]
    if "must" in row:
        answerable, reached = bool(row["must"]), False
        right = bool(re.search(row["must"], reply.text, re.I))
        right &= not (row["must_not"] and re.search(row["must_not"], reply.text, re.I))
    else:
        wanted = [(key_of(row["subject"]), key_of(p)) for p in row["predicate"].split("+")]
        answerable, reached = bool(row["subject"]), len(offered) <= 2 and wanted[0] in offered
        is_whole = row.get("before", "") not in ("", GOES_ON)
        right = set(stated) == set(wanted) if is_whole else stated[:1] == wanted
    said = stated or reply.text in written or reply.text.partition(": ")[2] in written
    if not answerable:
        return {"unanswerable", "wrong" if said else "pestered" if offered else "spared"}
    if right:
        return {"answerable", "right", "reached"}
    return {"answerable", "wrong" if said else "reached" if reached else "missed"}


def score(folder: Path, **options: str) -> Score:
    town, result = townsfolk.load(folder, **options), Score()
    npc = next(iter(town.npcs))
    cases = (
        case
        for book in open_game(folder, ()).load().books.values()
        for _, case in every_case(book.replies)
    )
    written = {text for case in cases for text in case.says}
    gc.freeze()  # As the server does once it has loaded.
    memory = None
    for row in rows_of(folder):
        if (before := row.get("before")) != GOES_ON:
            memory = town.ask(npc, before).memory if before else None
        start = thread_time_ns()
        reply = town.ask(npc, row["utterance"], memory=memory)
        result.times.append((thread_time_ns() - start) / 1000)
        memory = reply.memory
        found = verdicts(row, reply, written)
        result.counts.update(["lines", *found])
        result.kinds.update((row.get("kind", ""), verdict) for verdict in ("lines", *found))
        if found.isdisjoint(("right", "spared")):
            verdict = (found - {"answerable", "unanswerable"}).pop()
            wanted = row.get("must") or f"{row.get('subject')} {row.get('predicate')}"
            said = " / ".join(filter(None, (row.get("before"), row["utterance"])))
            result.faults.append(f"{verdict}: {said}  [{wanted.strip()}]  {reply.text[:100]}")
    return result


def memory(folder: Path, lines: int, **options: str) -> None:
    """Resident memory as lines of words that were never seen before go by."""
    town, luck, process = townsfolk.load(folder, **options), random.Random(1), psutil.Process()
    npc = next(iter(town.npcs))
    for line in range(lines + 1):
        word = "".join(luck.choices(string.ascii_lowercase, k=luck.randint(5, 12)))
        form = luck.choice(("where is the {}?", "tell me about {}'s", "{} price"))
        town.ask(npc, form.format(word))
        if line % (lines // 5) == 0:
            print(f"{line:>9,} lines  {process.memory_info().rss / 1e6:6.1f} MB")


def report(name: str, result: Score) -> str:
    times = result.times
    return (
        f"{name:<18}{len(times):>6}{result.right:>7.1f}{result.wrong:>7.2f}"
        f"{result.share('reached', 'answerable'):>9.1f}"
        f"{result.share('pestered', 'unanswerable'):>10.1f}"
        f"{median(times):>11.0f}{mean(times):>7.0f}{quantiles(times, n=100)[-1]:>7.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--model", help="the sentence encoder, or none")
    parser.add_argument("--show", action="store_true", help="print each miss and wrong answer")
    parser.add_argument("--kinds", action="store_true", help="count the lines of each kind")
    parser.add_argument("--memory", action="store_true", help="then ask 200,000 new words")
    given = parser.parse_args()
    folders = given.folders or sorted(path.parent for path in SETS.glob("blind/*/questions.tsv"))
    options = {"model": given.model} if given.model else {}
    print("set                lines  right  wrong  reached  pestered  median µs   mean    p99")
    for folder in folders:
        result = score(folder, **options)
        print(report(folder.name, result))
        for kind in sorted({kind for kind, _ in result.kinds}) if given.kinds else ():
            counts = (f"{result.kinds[kind, each]} {each}" for each in ("lines", "right", "wrong"))
            print(f"  {kind}: {', '.join(counts)}")
        if given.show:
            print(*sorted(result.faults), sep="\n")
    if given.memory:
        memory(folders[0], 200_000, **options)


if __name__ == "__main__":
    main()
