"""Cuts a line into clauses, with or without punctuation, and tells asking from telling."""

from dataclasses import dataclass

from townsfolk.language.words import DETERMINERS, IDLE, NAME, Word

ASKED, WANTED, TERSE, TOLD = "asked", "wanted", "terse", "told"
"""As in `where is it`, `I need a rope`, `rope price` and `I sold the rope`."""

PERSONS = frozenset({"speaker", "listener"})
SENTENCE = PERSONS | {"auxiliary", "possessive", "negation", "dismissal", "thanks"}
BINDS = frozenset({"auxiliary", "question", "asking", "dismissal", "negation"})
"""Roles after which `I` carries on the same clause."""


@dataclass(slots=True)
class Clause:
    words: list[Word]
    mood: str
    link: str
    """The conjunction that it follows."""


def clauses(words: list[Word]) -> list[Clause]:
    found: list[Clause] = []
    start, link, last = 0, "", ""
    for at, word in enumerate(words):
        role = word.role
        if role == "conjunction" or (last and role in OPENERS and _opens(words, start, at, last)):
            if at > start:
                found.append(_clause(words[start:at], link))
            joins = role == "conjunction"
            start, link, last = at + joins, word.text if joins else "", ""
            if joins:
                continue
        if role not in IDLE:
            last = role
        if word.pause and not (word.pause == "," and last in ("question", "article")):
            found.append(_clause(words[start : at + 1], link))
            start, link, last = at + 1, "", ""
    if start < len(words):
        found.append(_clause(words[start:], link))
    return found


OPENERS = frozenset({"question", "asking", "speaker", "auxiliary"})


def _opens(words: list[Word], start: int, at: int, last: str) -> bool:
    """Whether a new clause starts at `at`, though no punctuation says so."""
    word, before, after = words[at], words[start:at], words[at + 1 :]
    if word.role == "auxiliary":
        return last not in BINDS and _inverts(before, word, after)
    roles = {word.role for word in before}
    if "dismissal" in roles or (last == "negation" and word.role != "speaker"):
        return False
    if word.role == "speaker":
        return (
            word.text in ("i", "we")
            and last not in BINDS
            and (NAME in roles or not roles & {"question", "auxiliary"})
        )
    if word.role == "asking":
        return last != "question" and "question" not in roles
    if roles <= IDLE | {"asking", "preposition"}:
        return False
    # In `the forge belongs to who`, the question word ends the clause that holds its subject.
    in_place = NAME in roles and not roles & {"question", "speaker"}
    return not in_place or any(w.role in (NAME, "pronoun", "listener") for w in after[:6])


def _inverts(before: list[Word], word: Word, after: list[Word]) -> bool:
    """Whether this is the `is` of `I am new here is the mine safe`."""
    if not after or before[-1].role in PERSONS or word.form in ("past", "ing"):
        return False
    if any(earlier.role in ("question", "dismissal") for earlier in before):
        return False
    if after[0].role in PERSONS:
        return True
    return any(earlier.role == "speaker" for earlier in before) and (
        word.lemma == "exist"
        or ((word.text != "be" and word.lemma != "have" and before[-1].role != NAME)
        and (after[0].role in DETERMINERS or after[0].role == NAME))
    )


def _clause(words: list[Word], link: str) -> Clause:
    roles = {word.role for word in words}
    if "question" in roles or "asking" in roles:
        return Clause(words, ASKED, link)
    first = next((word for word in words if word.role not in IDLE), words[0])
    if first.role == "auxiliary" or (words[-1].pause == "?" and roles & SENTENCE):
        return Clause(words, ASKED, link)
    if "wanting" in roles:
        return Clause(words, WANTED, link)
    return Clause(words, TOLD if roles & SENTENCE else TERSE, link)
