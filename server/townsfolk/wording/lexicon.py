"""The package's data files, read once, and the classes of words that they give."""

from importlib.resources import files
from typing import Any

import yaml

from townsfolk.inflection import third_person


def _read(name: str) -> dict[str, Any]:
    file = files("townsfolk.wording") / "data" / f"{name}.yaml"
    return dict(yaml.load(file.read_bytes(), yaml.CBaseLoader))


WORDS = {kind: frozenset[str](words.split()) for kind, words in _read("words").items()}
PRESENTS = {third_person(verb): verb for verb in WORDS["verbs"]}
"""Each verb by the form that follows `he`."""
ACTIVE_PASTS, ABBREVIATIONS, NOUN_PREPOSITIONS, COPULAS, ASKED_BY, HOW_JOINTS = (
    dict(pair.split(":") for pair in WORDS[name])
    for name in (
        "active_pasts",
        "abbreviations",
        "noun_prepositions",
        "copulas",
        "asked_by",
        "how_joints",
    )
)
PEOPLE_ENDINGS = tuple(WORDS["people_endings"])
PLACES = WORDS["places_in"] | WORDS["places_on"] | WORDS["places_at"]
OPENERS = WORDS["prepositions"] | WORDS["adverbs"]
"""Words that begin a time or a place."""
SMALL = OPENERS.union(
    *(WORDS[name] for name in ("determiners", "standalone", "subordinators", "approximators"))
)
"""Words of grammar, which name nothing."""
OBJECT_STARTS = WORDS["determiners"] | WORDS["standalone"] | WORDS["pronouns"]
CLAUSE_ENDS = WORDS["subordinators"] | {",", ";", ":"}
AFTER_NOUNS = WORDS["after_nouns"] | {","}
OTHER_NAMES: dict[str, str] = {
    other: name for name, others in _read("other_names").items() for other in others
}
SENTENCES: dict[str, tuple[str, ...]] = {
    key: (said,) if isinstance(said, str) else tuple(said)
    for key, said in _read("sentences").items()
}


def is_present(word: str) -> bool:
    """A verb as it follows `he`: one that is listed, or is made like one, as `withstands` is."""
    stems = (word.removeprefix(prefix) for prefix in ("", *WORDS["verb_prefixes"]))
    is_made_so = len(word) > 6 and word.endswith(("ifies", "izes", "alises"))
    return is_made_so or any(stem in PRESENTS for stem in stems)


def is_participle(word: str) -> bool:
    regular = word.endswith("ed") and word not in WORDS["not_participles"]
    return regular or word in WORDS["participles"]


def is_gerund(word: str) -> bool:
    """`herding`, but not `ring`, `string` or `anything`."""
    stem = word.removesuffix("ing")
    return stem != word and not word.endswith("thing") and any(c in "aeiouy" for c in stem)


def is_adjective(word: str) -> bool:
    by_ending = word.endswith(tuple(WORDS["adjective_endings"]))
    return word.removeprefix("un") in WORDS["adjectives"] or (
        by_ending and word not in WORDS["not_adjectives"]
    )
