"""What a line has around its point: words that change nothing, and words that take it back."""

from functools import lru_cache

from townsfolk.language.address import Callings
from townsfolk.language.roles import Role
from townsfolk.language.stances import MOST_WORDS, RESERVES, Phrases
from townsfolk.language.words import Lexicon

TRIMMINGS = "trimmings"


def trimmed(lexicon: Lexicon, text: str, hearer: Callings) -> str:
    """`Here you are Tam, I brought the ale I promised` comes to `I brought the ale`."""
    words = lexicon.words(text, MOST_WORDS)
    if len(words) >= MOST_WORDS or any(word.pause == "?" for word in words):
        return text
    idle: set[int] = set()
    for _, start, end in _trimmings(lexicon).within(words):
        idle.update(range(start, end))
        for name in hearer.get(words[end].stem, ()) if end < len(words) else ():
            named = words[end : end + len(name)]
            if tuple(word.stem for word in named) == name and named[-1].pause:
                idle.update(range(end, end + len(name)))
    kept = [at for at in range(len(words)) if at not in idle]
    point = words[kept[0] : kept[-1] + 1] if kept else words
    return " ".join(word.typed + "'s" * word.owns + word.pause for word in point)


def has_a_reserve(lexicon: Lexicon, text: str, example: str) -> bool:
    """It says what the example does, and goes on to qualify that: `I brought ale, but drank it`."""
    theirs = {word.lemma for word in lexicon.words(example)}
    is_said = False
    for word in lexicon.words(text, MOST_WORDS):
        if word.lemma in theirs:
            is_said |= word.role == Role.CONTENT
        elif is_said and word.text in lexicon.english["stances"][RESERVES]:
            return True
    return False


@lru_cache(4)
def _trimmings(lexicon: Lexicon) -> Phrases:
    return Phrases(lexicon, [(TRIMMINGS, lexicon.english["stances"][TRIMMINGS])])
