"""Phrasings for an author's own predicate: its name, the name's other forms, and `asked_as`."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from townsfolk.language.clauses import PERSONS
from townsfolk.language.phrasings import SLOT, Claim, Meaning, Origin, Phrasing, phrasing_of
from townsfolk.language.question import Sense
from townsfolk.language.roles import DETERMINERS, IDLE, Role, Tag
from townsfolk.language.words import Lexicon, Word

GLUE = DETERMINERS | IDLE | PERSONS | {Role.AUXILIARY, Role.OBJECT, Role.PRONOUN, Role.CONJUNCTION}


def authored(
    lexicon: Lexicon,
    key: str,
    asked_as: Sequence[str],
    familiar: Meaning | None,
    taken: Collection[str],
) -> Iterator[Phrasing]:
    """`familiar` is the built-in meaning of such a predicate; `taken` are all built-in cues."""
    name = _telling(lexicon.phrase(key))
    if not name:
        return
    given = [words for text in asked_as if (words := _given(lexicon, text))]
    by_name, by_verb = (
        _widened(meaning, [name, *given]) for meaning in _meanings(lexicon, key, name, familiar)
    )

    def phrasing(words: list[Word], meaning: Meaning, origin: Origin) -> Phrasing:
        made = phrasing_of(words, meaning, origin)
        made.loose = len(words) == 1 and bool(words[0].form)
        # Built-in phrasings know which way round `eat` goes, and a bare verb does not.
        yields = origin == Origin.BUILT_IN or (familiar and made.loose and origin == Origin.GIVEN)
        made.claim = Claim.ANY_ORDER if yields else Claim.OWN
        return made

    plain = phrasing(name, by_name, Origin.NAMED)
    if directed := list(_as_verb(lexicon, key, name, by_name, by_verb)):
        plain.claim = Claim.ANY_ORDER
    yield from (plain, *directed)
    for words in (*given, *_relatives(lexicon, name)):
        yield phrasing(words, by_verb, Origin.GIVEN)
    for words in (name, *given):
        yield from (
            phrasing(other, by_verb, Origin.BUILT_IN) for other in _rewordings(lexicon, words)
        )
    if len(name) > 1 and name[-1].role == Role.CONTENT and name[-1].lemma not in taken:
        yield phrasing(name[-1:], by_name, Origin.BUILT_IN)


def _rewordings(lexicon: Lexicon, words: list[Word]) -> Iterator[list[Word]]:
    """The phrase with a synonym for one word."""
    for head, others in lexicon.english["synonyms"].items():
        for at, word in enumerate(words):
            if word.lemma == head or word.lemma in others:
                for other in sorted({head, *others} - {word.lemma}):
                    yield [*words[:at], *lexicon.phrase(other), *words[at + 1 :]]


def _given(lexicon: Lexicon, text: str) -> list[Word]:
    words = _telling(lexicon.phrase(text))
    # An auxiliary is in most questions, so `do` asks for nothing unless it follows the subject.
    if words and words[-1].role == Role.AUXILIARY:
        return [*words[:-1], *lexicon.words(SLOT), words[-1]]
    return words


def _telling(words: list[Word]) -> list[Word]:
    """The words of an author's phrase that tell it from others."""
    kept = [
        word
        for word in words
        if word.role not in GLUE and (Tag.BELONGING not in word.tags or word is words[-1])
    ]
    return kept if any(word.role != Role.QUESTION and word.text != SLOT for word in kept) else words


def _meanings(
    lexicon: Lexicon, key: str, name: list[Word], familiar: Meaning | None
) -> tuple[Meaning, Meaning]:
    """With the question words that suit the predicate's name, and with those for its verbs."""
    if familiar:
        return familiar, familiar
    answers, lemmas = lexicon.english["answers"], {word.lemma for word in name}

    def fitting(asks: list[str]) -> Meaning:
        return Meaning((Sense(key),), frozenset([*answers["all"], *asks]))

    for asks, signs in lexicon.english["signs"].items():
        endings = tuple(sign[1:] for sign in signs if sign.startswith("-"))
        if lemmas.intersection(signs) or key.endswith(endings):
            return fitting([asks, *answers["amounts"]]), fitting([asks])
    is_noun = name[-1].text not in lexicon.morphology.adjectives and name[0].form in ("", "plain")
    return fitting(answers["names" if is_noun else "verbs"]), fitting(answers["verbs"])


def _widened(meaning: Meaning, phrases: list[list[Word]]) -> Meaning:
    words = [word for phrase in phrases for word in phrase]
    asks = {word.lemma for word in words if word.role == Role.QUESTION}
    others = {word.lemma for word in words} - asks
    return replace(
        meaning, fits=meaning.fits | asks, also=meaning.also | others, after=meaning.after | others
    )


def _as_verb(
    lexicon: Lexicon, key: str, name: list[Word], by_name: Meaning, by_verb: Meaning
) -> Iterator[Phrasing]:
    """`drops` and `dropped by` say who does what, so the other way round is in reverse."""
    verb = name[0]
    acted_on = verb.form == "past" and Tag.AGENT in name[-1].tags
    if acted_on or (len(name) == 1 and verb.form == "s"):
        side, other = "<>" if acted_on else "><"
        fits = by_verb.fits.union(lexicon.english["answers"]["reverse"])
        reverse = replace(by_verb, senses=(Sense(key, reverse=True),), fits=fits)
        made = partial(Phrasing, key, claim=Claim.OWN)
        yield made(by_verb, frozenset({side + verb.lemma}), Origin.NAMED)
        for asks in lexicon.english["answers"]["reverse"]:
            yield made(reverse, frozenset({asks, other + verb.lemma}), Origin.GIVEN)
        for link in lexicon.english["grammar"]["locative"]:
            yield made(by_verb, frozenset({other + verb.lemma, f"<{link}"}), Origin.NAMED)
        for link in lexicon.english["grammar"]["belonging"]:
            yield made(by_name, frozenset({verb.lemma, f"<{link}"}), Origin.NAMED)


def _relatives(lexicon: Lexicon, name: list[Word]) -> Iterator[list[Word]]:
    """`found` for `founder`, and `dangerous` for `danger`."""
    forms, text, relatives = lexicon.morphology, name[0].text, set()
    for ending, others in lexicon.english["endings"].items():
        root = text.removesuffix(ending[1:])
        if len(name) == 1 and text.endswith(ending[1:]) and len(root) > 2:
            roots = (root, root[:-1]) if root[-1] == root[-2] else (root,)
            relatives |= {start + other[1:] for start in roots for other in others}
    for form in sorted(relatives):
        real = form in forms.verbs or form in forms.adjectives or form in forms.nouns
        if real and (word := lexicon.words(form)[0]).role == Role.CONTENT:
            # As it stands, since the lemma of `found` on its own would be `find`.
            yield [replace(word, lemma=form, form="plain")]
