"""Cuts a line into clauses, with or without punctuation, and tells asking from telling."""

from dataclasses import dataclass

from townsfolk.language.words import CONTENT, DETERMINERS, IDLE, NAME, NO_TAGS, Word

ASKED, WANTED, TERSE, TOLD = "asked", "wanted", "terse", "told"
"""As in `where is it`, `I need a rope`, `rope price` and `I sold the rope`."""
LONGEST_CLAUSE = 24

PERSONS = frozenset({"speaker", "listener"})
SENTENCE = PERSONS | {"auxiliary", "negation", "dismissal"}
"""Roles that a terse question does without."""
OPENERS = frozenset({"question", "asking", "speaker", "auxiliary", "conjunction", "pronoun"})
BINDS = frozenset({"auxiliary", "question", "asking", "dismissal", "negation"})
"""Roles after which `I` or `is` carries on the same clause."""
PRELUDE = IDLE | {"asking", "preposition"}
STANDS_FOR_A_THING = (NAME, "pronoun", "listener")


@dataclass(slots=True)
class Clause:
    words: list[Word]
    roles: set[str]
    link: frozenset[str]
    """The tags of the conjunction that it follows."""
    mood: str = ""


def clauses(words: list[Word]) -> list[Clause]:
    found: list[Clause] = []
    clause, last = Clause([], set(), NO_TAGS), ""
    for at, word in enumerate(words):
        role = word.role
        if (
            role in OPENERS
            and (clause.words or role == "conjunction")
            and _opens(clause, last, words, at)
        ):
            found.append(clause)
            clause, last = Clause([], set(), word.tags), ""
            if role == "conjunction":
                continue
        clause.words.append(word)
        clause.roles.add(role)
        if role not in IDLE:
            last = role
        if word.pause and not (word.pause == "," and last in ("question", "article")):
            found.append(clause)
            clause, last = Clause([], set(), NO_TAGS), ""
    if clause.words:
        found.append(clause)
    found = [clause for clause in found if clause.words]
    for clause in found:
        clause.mood = _mood(clause)
    return found


def _opens(clause: Clause, last: str, words: list[Word], at: int) -> bool:
    """Whether a new clause starts at `at`, though no punctuation says so."""
    word, roles = words[at], clause.roles
    if word.role == "conjunction":
        return not _carries_on(clause, last, word)
    if not last:
        # The `here` of `listen here what is it` is no part of the question.
        return word.role == "question" and not any(idle.subjects for idle in clause.words)
    if word.role == "pronoun":
        return last == NAME and "question" in roles and at + 1 < len(words)
    if word.role == "auxiliary":
        return last not in BINDS and "question" not in roles and _inverts(clause, words, at)
    if "dismissal" in roles or roles <= PRELUDE:
        return False
    if word.role == "speaker":
        return last not in BINDS and (NAME in roles or not roles & {"question", "auxiliary"})
    # `what is the tongue in which it is written`
    relative = word.role == "question" and last == "preposition" and words[at - 2].role == CONTENT
    if relative and "question" in roles and NAME not in roles:
        return False
    if last == "negation" or "indefinite" in words[at - 1].tags:
        return False
    if word.role == "asking":
        return "question" not in roles
    if roles & {"question", "speaker"} or not (NAME in roles or at + 1 == len(words)):
        return True
    # In `the forge belongs to who`, the question word ends the clause that holds its subject.
    return any(later.role in STANDS_FOR_A_THING for later in words[at + 1 : at + 7])


def _carries_on(clause: Clause, last: str, conjunction: Word) -> bool:
    """As in `do you know if`, `anything but the inn` and `what city and country`."""
    if "exception" in conjunction.tags:
        return last == "light" and clause.roles <= PRELUDE | {"light"}
    if last == CONTENT and clause.words[-1].form in ("", "plain"):
        return "question" in clause.roles and clause.roles <= {"question", "preposition", CONTENT}
    return last == "asking"


def _inverts(clause: Clause, words: list[Word], at: int) -> bool:
    """Whether this is the `is` of `I am new here is the mine safe`."""
    word, before = words[at], words[at - 1]
    if at + 1 == len(words) or before.role in PERSONS or "dismissal" in clause.roles:
        return False
    after = words[at + 1].role
    if "presents" in word.tags:
        return NAME not in clause.roles
    if after in PERSONS:
        return "inverts" in word.tags or "helper" in word.tags
    opens = "inverts" in word.tags and "speaker" in clause.roles and before.role != NAME
    return opens and (after in DETERMINERS or after == NAME)


def _mood(clause: Clause) -> str:
    roles, words = clause.roles, clause.words
    if len(words) > LONGEST_CLAUSE:
        return TOLD
    if "question" in roles or "asking" in roles:
        return ASKED
    first = next((word for word in words if word.role not in IDLE), words[0])
    if roles.isdisjoint(SENTENCE):
        if "enquires" in first.tags:
            return ASKED
        return WANTED if "wanting" in roles else TOLD if _reports(first, clause) else TERSE
    if first.role == "auxiliary" or words[-1].pause == "?":
        return ASKED
    return WANTED if "wanting" in roles else TOLD


def _reports(first: Word, clause: Clause) -> bool:
    """`found the key`, `the inn opens soon` and `wolves bit me` are short, but they tell."""
    if clause.words[-1].pause == "?":
        return False
    if first.role == "light":
        return first.form in ("past", "ing")
    roles = [word.role for word in clause.words]
    if roles[:2] == ["article", NAME] and len(roles) > 3 and clause.words[2].form == "s":
        return True
    return "object" in roles and NAME in roles[: roles.index("object")]
