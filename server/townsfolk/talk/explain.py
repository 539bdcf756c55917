"""How a line was read and what answered it, for an author who wonders why."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from townsfolk.language import Naming, Question
from townsfolk.messages import Memory, Offer
from townsfolk.talk.dialogue import Dialogue, Response


def explanation(dialogue: Dialogue, memory: Memory, response: Response) -> dict[str, Any]:
    """Plain data about a line, given the memory before it and what came of it."""
    reading, reader = response.reading, dialogue.reader
    words = reader.scan(reader.words(reading.text), reading.text)
    return {
        "words": [{"word": word.text, "role": word.role} for word in words],
        "questions": [_question(question, memory) for question in reading.questions],
        "order": asdict(reading.request) if reading.request else None,
        "remark": reading.remark or None,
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
    }


def _outcome(offer: Offer) -> dict[str, Any]:
    return {
        "kind": offer.rank.name.lower(),
        "sources": [fact.source for fact in offer.line.facts],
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
        yield from ((key, question[key]) for key in ("phrasing", "doubt") if question[key])
    if order := explained["order"]:
        yield "order", " ".join([order["verb"], *order["subjects"]])
    if explained["remark"]:
        yield "remark", explained["remark"]
    for outcome in explained["outcomes"]:
        if outcome["sources"]:
            yield "answered", ", ".join(outcome["sources"])
        elif gap := outcome["gap"]:
            yield "no fact", f"this NPC has no `{gap['predicate']}` for `{gap['subject']}`"
        elif outcome["kind"] == "miss":
            yield "no fact", "the line is not a question about any subject"
