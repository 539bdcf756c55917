"""Fits the judge of written replies, `meaning/replies/judge.json`.

python -m benchmarks.fit.replies

It learns from the sets in `questions/replies`, and from the examples of the two shipped games. The
sets in `questions/fitted` teach too: some of the questions about a fact, or about a predicate,
stand for a reply's examples, and the rest for lines. So do those in `questions/paraphrases`. Of
these two, it takes only what the encoder was not tuned on.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.fit import sets, stress
from benchmarks.fit.judge import Lesson, fitted
from benchmarks.understanding import SETS, rows_of
from townsfolk.app.loading import open_game
from townsfolk.knowledge import ABOUT
from townsfolk.knowledge.replies import Written
from townsfolk.meaning import open_model
from townsfolk.meaning.encoder import Encoder
from townsfolk.meaning.replies import Contest, Repertoire, Sentence, judge
from townsfolk.meaning.replies.objections import objection
from townsfolk.talk import Dialogue

GAMES = SETS.parents[1], SETS.parents[1] / "server/townsfolk/workbench/mystery"
VARIANTS = ((0.5, 9, 0.3), (0.5, 9, 0.3), (0.12, 9, 0.2), (0.8, 1, 0.15), (0.8, 2, 0.15))
"""A game again with only some replies: their share, their most examples, and its weight."""
DEALS = 3
"""How often a set's examples and lines are shuffled together and dealt anew."""
MOST_EXAMPLES = 4, 10, 30
"""The same is done to a real game's examples, once with each of these."""
STRAYS = 500
DEALT, NARROW, BROAD = 0.3, 0.15, 0.6
"""The weight of a line that was dealt so, one that means a fact, and one that means a predicate."""

Lines = list[tuple[str, str]]
"""Each with the key of the reply that it means, if any."""


def with_replies(folder: Path, encoder: Encoder) -> Iterator[tuple[str, Lesson]]:
    dialogue, luck = Dialogue(open_game(folder, ()).load()), Random(folder.name)
    (book,) = dialogue.script.repertoires
    replies = list(book.replies.values())

    def meant(must: str) -> str:
        return next((r.key for r in replies if must and re.search(must, r.cases[0].says[0])), "")

    games = [(replies, 1.0)]
    for share, most, weight in VARIANTS:
        some = luck.sample(replies, round(share * len(replies)))
        fewer = (tuple(luck.sample(each.hears, min(most, len(each.hears)))) for each in some)
        games.append(([replace(r, hears=h) for r, h in zip(some, fewer, strict=True)], weight))
    lines = [(row["utterance"], meant(row["must"])) for row in rows_of(folder)]
    yield from lessons(dialogue, encoder, games, lines)
    pooled = [*lines, *((text, reply.key) for reply in replies for text in reply.hears)]
    for _ in range(DEALS):
        yield from _dealt(dialogue, encoder, pooled, luck, DEALT)


def with_a_game(folder: Path, encoder: Encoder) -> Iterator[tuple[str, Lesson]]:
    """Some of each reply's examples stand for lines, and the rest, which may be many, stay."""
    dialogue, luck = Dialogue(open_game(folder, ()).load()), Random(0)
    replies = (reply for book in dialogue.script.repertoires for reply in book.replies.values())
    pooled = list({text: reply.key for reply in replies for text in reply.hears}.items())
    for most in MOST_EXAMPLES:
        strays = [(text, "") for text in luck.sample(_strays(), min(STRAYS, len(pooled)))]
        yield from _dealt(dialogue, encoder, pooled + strays, luck, DEALT, most)


def _strays() -> list[str]:
    """Lines from other worlds. Most of what players say is meant for no written reply."""
    rows = (row for folder in sets.UNSEEN_WORLDS[::2] for row in rows_of(folder))
    return [row["utterance"] for row in rows]


def with_facts(folder: Path, encoder: Encoder) -> Iterator[tuple[str, Lesson]]:
    """Narrow replies: each is one fact, so that another subject is another reply."""
    lines = [(text, f"{subject} {asks}".strip()) for text, subject, asks in _asked(folder)]
    dialogue = Dialogue(open_game(folder, ()).load())
    return _dealt(dialogue, encoder, lines, Random(folder.name), NARROW)


def with_predicates(
    folder: Path, encoder: Encoder, stranger: Dialogue
) -> Iterator[tuple[str, Lesson]]:
    """Broad replies: each is one predicate, of subjects that the `stranger` has never heard of."""
    lines = [(text, asks) for text, _, asks in _asked(folder) if asks not in ("", ABOUT)]
    return _dealt(stranger, encoder, lines, Random(folder.name), BROAD)


def with_paraphrases(
    path: Path, encoder: Encoder, stranger: Dialogue
) -> Iterator[tuple[str, Lesson]]:
    """Replies that come in families, and differ only in a little."""
    lines = [(text, answer) for answer, texts in sets.paraphrases(path) for text in texts]
    for deal in range(DEALS):
        yield from _dealt(stranger, encoder, lines, Random(deal), BROAD)


def _asked(folder: Path) -> list[tuple[str, str, str]]:
    rows = (row for row in rows_of(folder) if not row.get("before"))
    return [(row["utterance"], row["subject"], row["predicate"]) for row in rows]


def _dealt(
    dialogue: Dialogue,
    encoder: Encoder,
    labelled: Lines,
    luck: Random,
    weight: float,
    most: int = 4,
) -> Iterator[tuple[str, Lesson]]:
    """Makes replies of most of the labels, with up to `most` of their lines for examples."""
    asking = dict[str, list[str]]()
    for text, key in labelled:
        asking.setdefault(key, []).append(text)
    replies, lines = [], []
    for key, texts in asking.items():
        luck.shuffle(texts)
        count = (
            min(len(texts) - 1, luck.randint(most // 2, most)) * bool(key) * (luck.random() < 0.85)
        )
        if count:
            replies.append(Written(key, key, "", 0, hears=tuple(texts[:count])))
        lines += [(text, key) for text in texts[count:]]
    return lessons(dialogue, encoder, [(replies, weight)], lines)


def lessons(
    dialogue: Dialogue, encoder: Encoder, games: list[tuple[list[Written], float]], lines: Lines
) -> Iterator[tuple[str, Lesson]]:
    script = dialogue.script
    repertoires = [(Repertoire(script.gists, script.encodings, each), w) for each, w in games]
    for repertoire, _ in repertoires:
        repertoire.prepare(encoder)
    for text, key in lines:
        if not (line := script.gists.of(text)).terms:
            continue
        sentence = Sentence.of_line(encoder, line, line.line.encoded(encoder))
        for repertoire, weight in repertoires:
            for way, said in (judge.BY_WORDS, None), (judge.BY_MEANING, sentence):
                pairs, rows = Contest(line, said, {repertoire: {"npc"}}).measured()
                if kept := [at for at, pair in enumerate(pairs) if not objection(pair)]:
                    meant = [pairs[at].examples.reply.key == key for at in kept]
                    yield way, Lesson(rows[kept], meant, weight)


def _for_stress(folder: Path, encoder: Encoder) -> stress.Asked:
    asked = (row for row in _asked(folder) if row[2] not in ("", ABOUT))
    return [(encoder.encode(text.lower().split())[1:], asks) for text, _, asks in asked]


def write(name: str, layers: Sequence[np.ndarray]) -> None:
    weights = json.loads(judge.WEIGHTS.read_bytes())
    weights[name] = [layer.astype(float).round(4).tolist() for layer in layers]
    judge.WEIGHTS.write_text(json.dumps(weights, separators=(",", ":")) + "\n")
    judge.layers.cache_clear()


def main() -> None:
    encoder = open_model().encoder
    stressed = [_for_stress(each, encoder) for each in sets.WORLDS[1::2]]
    write(judge.STRESS, [stress.fitted(stressed)])
    taught = [e for folder in sorted(SETS.glob("replies/*")) for e in with_replies(folder, encoder)]
    taught += [e for folder in GAMES for e in with_a_game(folder, encoder)]
    stranger = Dialogue(open_game(SETS / "replies/landlady", ()).load())
    taught += [e for p in sets.UNSEEN_PARAPHRASES for e in with_paraphrases(p, encoder, stranger)]
    for folder in sets.UNSEEN_WORLDS:
        taught += [*with_facts(folder, encoder), *with_predicates(folder, encoder, stranger)]
    for way in judge.BY_WORDS, judge.BY_MEANING:
        write(way, fitted([lesson for each, lesson in taught if each == way]))


if __name__ == "__main__":
    main()
