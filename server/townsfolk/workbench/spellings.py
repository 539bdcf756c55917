"""Takes the plurals and slips of one name for that name."""

from collections import Counter

from rapidfuzz import process
from rapidfuzz.distance import OSA

from townsfolk.language import Reader

SHORTEST_SLIP = 5
"""Among shorter words, one letter too often makes another name."""


def standard_spellings(
    reader: Reader, spellings: Counter[str], subjects: set[str]
) -> dict[str, str]:
    """`dragon` for each of `dragons` and `dargon`. Two English words are never taken for one."""
    sounds = {spelling: reader.names.normal(spelling) for spelling in spellings}
    totals: Counter[str] = Counter()
    for spelling, times in spellings.items():
        totals[sounds[spelling]] += times
    well_spelt = {
        spelling
        for spelling in spellings
        if spelling in subjects or all(word.real for word in reader.lexicon.words(spelling))
    }

    def precedence(spelling: str) -> tuple[object, ...]:
        sound = sounds[spelling]
        return spelling not in well_spelt, -totals[sound], spelling not in subjects, len(spelling)

    standard: dict[str, str] = {}
    by_sound: dict[str, str] = {}
    heads: list[str] = []
    for spelling in sorted(spellings, key=precedence):
        sound = sounds[spelling]
        if sound not in by_sound:
            slip = spelling not in well_spelt and len(sound) >= SHORTEST_SLIP
            near = slip and process.extractOne(sound, heads, scorer=OSA.distance, score_cutoff=1)
            by_sound[sound] = by_sound[near[0]] if near else spelling
            heads += [] if near else [sound]
        standard[spelling] = spelling if spelling in subjects else by_sound[sound]
    return standard
