"""Names given in part: `oil` is whale oil and `whale` is not; `Finch` is Tobias Finch."""

from townsfolk.language.names import MOST_SHARERS, Names
from townsfolk.language.roles import NOUNS, Role, Tag
from townsfolk.language.words import Lexicon, Word, named
from townsfolk.names import fold

STARTS = NOUNS | {Role.ADDRESS}
CONTINUES = STARTS | {Role.NUMBER, Role.FILLER, Role.PRAISE}


class PartialNames:
    def __init__(self, lexicon: Lexicon, names: Names) -> None:
        self._names = names
        self._forms = lexicon.morphology
        self._links = frozenset(lexicon.english["grammar"]["link"])

    def find(self, words: list[Word]) -> list[Word] | None:
        """The words with each run that is enough of a name made one; None if there is none."""
        merged: list[Word] = []
        at, found = 0, False
        while at < len(words):
            end, subjects = self._part(words, at)
            if subjects:
                if merged and Tag.TITLE in merged[-1].tags and not merged[-1].subjects:
                    at -= 1
                    merged.pop()
                role = Role.NAME if end > at + 1 else words[at].role
                merged.append(named(words[at:end], subjects, role, partial=True))
                at, found = end, True
            else:
                merged.append(words[at])
                at += 1
        return merged if found else None

    def _part(self, words: list[Word], start: int) -> tuple[int, tuple[str, ...]]:
        first, sharers = words[start], self._names.sharers
        keys = sharers.get(first.stem, ())
        if not keys or " " in first.text or first.role not in STARTS:
            return start, ()
        crowded, end = len(keys) > MOST_SHARERS, start + 1
        while end < len(words) and words[end].role in CONTINUES and " " not in words[end].text:
            stems = [word.stem for word in words[start : end + 1]]
            either = dict.fromkeys((*keys, *sharers.get(stems[-1], ())))
            if not (longer := tuple(key for key in either if _is_within(stems, key))):
                break
            keys, crowded, end = longer, False, end + 1
        if end == start + 1 and (first.subjects or Tag.VAGUE in first.tags):
            return start, ()
        subjects = {
            subject: None
            for key in keys
            for name, subject in self._names.entries[key]
            if self._stands_for(words[start:end], key.split(" "), name)
        }
        # One of a crowd is not unique just because the others were not kept.
        return (end, tuple(subjects)) if len(subjects) > crowded else (start, ())

    def _stands_for(self, part: list[Word], stems: list[str], name: str) -> bool:
        last = part[-1]
        linked = next((at for at, stem in enumerate(stems) if at and stem in self._links), 0)
        if last.stem == stems[linked - 1] or (len(part) > 1 and last.stem == stems[-1]):
            return True
        if last.typed not in fold(name).replace("-", " ").split():
            return False
        if not last.real or Tag.TITLE in last.tags or not self._forms.is_real(stems[-1]):
            return True
        return not linked and name.rpartition(" ")[2][:1].isupper()


def _is_within(stems: list[str], key: str) -> bool:
    rest = iter(key.split(" "))
    return all(stem in rest for stem in stems)
