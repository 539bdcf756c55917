"""The shape of a predicate's name, by its endings and the word lists, with no dictionary."""

from townsfolk import inflection
from townsfolk.wording.frames import (
    JOINTS,
    Frame,
    active_frame,
    clause_frame,
    how_frame,
    noun_frame,
)
from townsfolk.wording.lexicon import (
    ACTIVE_PASTS,
    COPULAS,
    PRESENTS,
    WORDS,
    is_adjective,
    is_gerund,
    is_participle,
    is_present,
)

_OBJECTS = WORDS["articles"] | {"you"}
ADVERBS = WORDS["leading_adverbs"] | WORDS["habitual"]


def guess(name: str, words: list[str]) -> Frame:
    """The first rule that knows the name decides, and a name that none knows is a noun."""
    rules = (_as_question, _as_listed, _as_count, _as_verb, _by_preposition, _by_last_word)
    return next(filter(None, (rule(name, words) for rule in rules)), None) or noun_frame(
        name, words
    )


def _as_question(name: str, words: list[str]) -> Frame | None:
    """`if attacked`, `how far`, `why` and `how to get`."""
    first = words[0]
    is_condition = first in WORDS["conjunctions"] - WORDS["question_words"]
    if is_condition or (first == "how" and len(words) == 2):
        return Frame("aside", name)
    if first in WORDS["question_words"]:
        if words[1:] and all(map(is_participle, words[1:])):
            return clause_frame(name, "was", "was", "", words[1:])._replace(
                shape="asking", wh=first
            )
        return how_frame(name, words) if words[1:] else Frame("label", name)
    return None


def _as_listed(name: str, words: list[str]) -> Frame | None:
    """Words that could be either: `join` is a task, `check in` a noun and `eat` a verb."""
    first, is_alone = words[0], len(words) == 1
    if "_".join(words).replace("-", "_") in WORDS["phrasal_nouns"]:
        return Frame("noun", name, preposition="of", possessed=True)
    if is_alone and first in WORDS["tasks"]:
        return how_frame(f"how to {name}", ["how", "to", first])
    is_picked = len(words) == 2 and first in WORDS["before_nouns_alone"]
    if words[-1] in WORDS["nouns_alone"] and (is_alone or is_picked):
        return noun_frame(name, words)
    if words[1:] == ["every"] and is_participle(first):
        return clause_frame(name, "is", "is", "", words)
    if (is_alone and first in WORDS["verbs_alone"]) or words[1:] == ["every"]:
        return active_frame(name, words)
    if first in WORDS["habitual"] and not is_alone and is_present(words[1]):
        frame = active_frame(name, words[1:])
        return frame._replace(verb=f"{first} {frame.verb}", stem=f"{first} {frame.stem}")
    return None


def _as_count(name: str, words: list[str]) -> Frame | None:
    """`bed count`, `num beds` and `number of beds` are all said as `beds`."""
    counted = ""
    if words[0] in WORDS["counts"] and inflection.is_plural(words[-1]):
        counted = " ".join(words[2 if words[1:2] == ["of"] else 1 :])
    elif words[1:] == ["count"] and words[0] not in WORDS["not_counted"]:
        counted = inflection.plural(words[0])
    return noun_frame(counted, counted.split())._replace(shape="plural") if counted else None


def _as_verb(name: str, words: list[str]) -> Frame | None:
    """A name that can follow its subject, at once or after `is`: `teaches`, `haunted`."""
    first, *rest = words
    if first in COPULAS and rest:
        return clause_frame(name, COPULAS[first], COPULAS[first], "", rest)
    if words[:2] == ["used", "to"] and words[2:]:
        return clause_frame(name, "used", "did", "use", rest)._replace(shape="verb")
    is_elliptic = first in WORDS["never_first"] and rest and rest[0] not in JOINTS
    if is_elliptic or "_".join(words[:2]) in WORDS["note_openings"]:
        return Frame("note", name, rest=name)
    if _is_active(words):
        return active_frame(name, words)
    copula = _copula(words)
    return clause_frame(name, copula, copula, "", words) if copula else None


def _by_preposition(name: str, words: list[str]) -> Frame | None:
    """A name that ends in one: `music by`, `resistant to`, `member of`."""
    first, last, noun = words[0], words[-1], " ".join(words[:-1])
    if not noun or last not in WORDS["prepositions"]:
        return None
    if last == "by" and not any(map(is_participle, words)):
        return Frame("credit", noun)
    if last == "by" and not (is_participle(first) or first in ADVERBS or first.endswith("ly")):
        stem = f"{first} is {' '.join(words[1:])}" if len(words) == 3 else ""
        return Frame("note", name, stem="" if inflection.is_plural(first) else stem, rest=first)
    if last == "by" or noun.endswith(tuple(WORDS["adjective_endings_before_prepositions"])):
        return clause_frame(name, "is", "is", "", words)
    if inflection.is_plural(noun) or not (last == "of" or words[-2] in WORDS["roles"]):
        return Frame("note", name, rest=noun)
    return clause_frame(name, "is", "is", "", [*inflection.indefinite(noun).split(), last])


def _by_last_word(name: str, words: list[str]) -> Frame | None:
    """A noun and then a verb: `shop opens`, `turf held`."""
    *nouns, last = words
    if nouns and last in PRESENTS and last in WORDS["timed"]:
        return Frame("note", name, rest=nouns[0])
    if not (nouns and is_participle(last)):
        return None
    # `the turf held by the gang`; but a photograph's `date taken` was not taken by it.
    frame = noun_frame(" ".join(nouns), nouns)._replace(predicate=name)
    if nouns[-1] in WORDS["circumstances"] or last in WORDS["remaining"]:
        return frame._replace(preposition="of", possessed=True)
    return frame._replace(preposition="for" if last in WORDS["needed"] else "by")


def _is_active(words: list[str]) -> bool:
    """Whether a name starts with its own verb, as `trades with` does and `trade goods` does not."""
    first, *rest = words
    if first in WORDS["modals"] or first == "has":
        return bool(rest) or first == "has"
    joined = any(word in JOINTS for word in rest[:1] + rest[-1:]) or is_gerund(words[-1])
    if first in ACTIVE_PASTS:
        is_passive = "by" in rest or "_".join(words[:2]) in WORDS["passives"]
        return not rest or (joined and not is_passive)
    if not rest:
        return is_present(first) and first not in WORDS["plural_nouns"]
    if first.endswith("s") and inflection.is_plural(first) and rest[0] in _OBJECTS:
        return True
    unlisted = first.endswith("s") and inflection.is_plural(first) and rest[0] in JOINTS - {"of"}
    if is_present(first) or (unlisted and first not in WORDS["nouns_before_prepositions"]):
        is_open = is_present(first) or rest[-1] in JOINTS
        return joined and is_open and (rest[0] != "of" or len(rest) == 1)
    bare = first in WORDS["verbs"] and not (is_participle(first) or is_adjective(first))
    return (
        bare
        and first not in WORDS["roles"]
        and len(rest) == 1
        and rest[0] in WORDS["after_bare_verbs"]
    )


def _copula(words: list[str]) -> str | None:
    """`is` or `was`, for a name that can follow one."""
    adverb = len(words) > 1 and (words[0] in WORDS["leading_adverbs"] or words[0].endswith("ly"))
    first, *rest = words[1:] if adverb and words[1] not in JOINTS else words
    if first in WORDS["prepositions"] - WORDS["not_placing"]:
        return "is"
    if rest and rest[0] not in JOINTS and rest[-1] not in JOINTS:
        return None
    if is_participle(first):
        if words[0] in WORDS["habitual"]:
            return "is"
        return "was" if first in WORDS["events"] or words[0] in WORDS["past_adverbs"] else "is"
    if "of" in rest[:-1]:
        return None
    going_on = first in WORDS["progressives"] or (
        is_gerund(first) and rest[-1:] and rest[-1] in JOINTS and "of" not in rest
    )
    compared = rest[-1:] == ["than"]
    return "is" if going_on or compared or is_adjective(first) else None
