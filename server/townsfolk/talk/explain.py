"""How a line was read and what answered it, for an author who wonders why."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from townsfolk.language import Naming, Question
from townsfolk.meaning import Ranking
from townsfolk.messages import Memory, Offer
from townsfolk.talk.dialogue import Dialogue, Response
from townsfolk.talk.written import explaining

MOST_CANDIDATES = 4


def explanation(dialogue: Dialogue, memory: Memory, response: Response) -> dict[str, Any]:
    """Plain data about a line, given the memory before it and what came of it."""
    reading, reader = response.reading, dialogue.reader
    words = reader.scan(reader.words_of(reading), reading.text)
    return {
        "words": [{"word": word.text, "role": word.role} for word in words],
        "questions": [_question(question, memory) for question in reading.questions],
        "order": asdict(reading.request) if reading.request else None,
        "remark": reading.remark or None,
        "candidates": _candidates(response.ranking) if response.ranking else None,
        "replies": explaining.considered(response.hearing),
        "outcomes": [_outcome(offer) for offer in response.spoken],
    }


def _question(question: Question, memory: Memory) -> dict[str, Any]:
    earlier = question.naming == Naming.EARLIER and memory.topic.subject
    return {
        "words": question.words,
        "subjects": [earlier] if earlier else list(question.subjects),
        "naming": question.naming,
        "predicates": [f"{p} (in reverse)" if back else p for p, back in question.senses],
        "phrasing": question.phrasing or None,
        "doubt": question.doubt or None,
        "veto": question.veto or None,
    }


def _candidates(ranking: Ranking) -> list[dict[str, Any]]:
    """Secrets are among them, since this is for their author."""
    total = 1 + sum(guess.odds for guess in ranking.guesses if guess.is_heard)
    facts: dict[tuple[str, str], dict[str, Any]] = {}
    for guess in ranking.guesses:
        key, predicate = guess.passage.key, guess.passage.predicate
        fresh = {
            "subject": key,
            "predicate": predicate,
            "score": 0,
            "veto": guess.veto and guess.veto.name,
        }
        row = facts.setdefault((key, predicate), fresh | {"known": guess.is_heard})
        if row["known"] == guess.is_heard:
            row["score"] += guess.odds / (total if guess.is_heard else total + guess.odds)
    best = sorted(facts.values(), key=lambda row: -row["score"])[:MOST_CANDIDATES]
    return [row | {"score": round(min(row["score"], 1), 2)} for row in best if row["score"] >= 0.01]


def _outcome(offer: Offer) -> dict[str, Any]:
    heard_from = dict.fromkeys(fact.heard_from for fact in offer.line.facts)
    return {
        "kind": "reply" if offer.written else offer.rank.name.lower(),
        "sources": [offer.written] if offer.written else [fact.source for fact in offer.line.facts],
        "heard_from": [list(each) for each in heard_from if each],
        "gap": asdict(offer.gap) if offer.gap else None,
    }


def in_words(explained: Mapping[str, Any] | None) -> list[str]:
    return [f"  {label:<10} {text}" for label, text in _rows(explained)] if explained else []


def _rows(explained: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    yield "words", ", ".join(f"{word['word']} ({word['role']})" for word in explained["words"])
    for question in explained["questions"]:
        unknown = f"nothing is called `{question['words']}`" if question["words"] else "none"
        yield "subject", f"{' or '.join(question['subjects']) or unknown} ({question['naming']})"
        yield "predicate", " or ".join(question["predicates"]) or "unclear"
        yield from ((key, question[key]) for key in ("phrasing", "veto", "doubt") if question[key])
    if order := explained["order"]:
        goods = (key for lot in order["lots"] for key in lot["subjects"])
        yield "order", " ".join([order["verb"], *goods])
    if explained["remark"]:
        yield "remark", explained["remark"]
    if explained["candidates"] == []:
        yield "candidate", "no fact is like this line"
    for row in explained["candidates"] or ():
        notes = (row["veto"] and f"vetoed: {row['veto']}", not row["known"] and "not this NPC's")
        fact = f"{row['score']:.2f} {row['subject']}: {row['predicate']}"
        yield "candidate", " ".join([fact, *(f"({note})" for note in notes if note)])
    yield from explaining.rows_of(explained["replies"])
    for outcome in explained["outcomes"]:
        yield from _outcome_rows(outcome)


def _outcome_rows(outcome: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    if outcome["sources"]:
        sources = (each or "a rumour about a player" for each in outcome["sources"])
        yield "answered", ", ".join(sources)
        for chain in outcome["heard_from"]:
            yield "hearsay", f"from {', and first from '.join(chain)}"
    elif outcome["kind"] == "choice":
        yield "asked back", "no one fact or reply is sure"
    elif gap := outcome["gap"]:
        yield "no fact", f"this NPC has no `{gap['predicate']}` for `{gap['subject']}`"
    elif outcome["kind"] == "miss":
        yield "no fact", "the line is not a question about any subject"
