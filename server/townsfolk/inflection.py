"""English nouns, verbs and numbers: plurals, articles, counting and agreement.

Every function takes a whole name as its author wrote it, such as `key to the cellar`, and changes
only its head noun. The exceptions are listed in `inflection.yaml`.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib.resources import files

import yaml

_DATA = yaml.load((files("townsfolk") / "inflection.yaml").read_bytes(), yaml.CBaseLoader)


def _words(key: str) -> tuple[str, ...]:
    return tuple(_DATA[key].split())


def _pairs(key: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in _words(key))


_ENDINGS = _pairs("irregular_endings")
_PLURALS = _pairs("irregular") | {
    word: f"{word}s" for word in _words("regular") + _words("final_e")
}
_PLURALS |= {word: f"{word}es" for word in _words("singular_in_s")}
_SINGULAR_ENDINGS = {many: one for one, many in _ENDINGS.items()}
_PLURAL_ENDINGS = ("s", *_SINGULAR_ENDINGS)
_SINGULARS = {many: one for one, many in _PLURALS.items()}
_UNITS = {word: unit for unit, words in _DATA["units"].items() for word in words.split()}
_UNCHANGING, _UNCHANGING_ENDINGS = frozenset(_words("unchanging")), _words("unchanging_endings")
_ABSTRACT, _ABSTRACT_ENDINGS = frozenset(_words("abstract")), _words("abstract_endings")
_STUFF, _ALWAYS_PLURAL = frozenset(_words("stuff")), frozenset(_words("plural"))
_SILENT_H, _CONSONANT_SOUND = _words("silent_h"), _words("consonant_sound")
_NUMBERS = {word: n for n, word in enumerate(_words("small_numbers"))}
_NUMBERS |= {word: 10 * n for n, word in enumerate(_words("tens"), 2)}
_NUMBER_WORDS = {n: word for word, n in _NUMBERS.items()}
_MULTIPLIERS = {word: int(n) for word, n in _DATA["multipliers"].items()}

_ARTICLE = re.compile(r"(?:the|an?) +(?=\S)", re.IGNORECASE)
_TAIL = re.compile(rf"[ -](?:{'|'.join(_words('after_head'))})[ -]|,| [(+#]| (?:\d+|[IVX]+)$")
_WORD = re.compile(r"[^\W\d_]+(?:['\u2019]s)?$")
_OWNING = ("'s", "\u2019s")
_DIGITS = re.compile(r"[0-9]{1,12}|[0-9]{1,3}(?:,[0-9]{3}){1,3}")


@lru_cache(maxsize=4096)
def _split(name: str) -> tuple[str, str, str]:
    """What stands before a name's head noun, the noun, and what stands after it."""
    if name.isalpha() and len(name) <= 40:
        return "", name, ""
    end = tail.start() if (tail := _TAIL.search(name)) else len(name)
    start = word.start() if (word := _WORD.search(name, max(0, end - 40), end)) else end
    return name[:start], name[start:end], name[end:]


@lru_cache(maxsize=4096)
def head(name: str) -> str:
    """The noun that a name is built on, in lower case: `key` in `Key to the Cellar`."""
    return _split(name)[1].lower()


def _with_head(name: str, new: str) -> str:
    """The letters that the new head shares with the old keep their case."""
    before, old, after = _split(name)
    if new.startswith(old):
        return before + new + after
    shared = 0
    while shared < min(len(old), len(new)) and old[shared].lower() == new[shared]:
        shared += 1
    return before + old[:shared] + new[shared:] + after


def _by_ending(word: str, endings: Mapping[str, str]) -> str | None:
    if not word.endswith(tuple(endings)):
        return None
    return next(word.removesuffix(a) + b for a, b in endings.items() if word.endswith(a))


def _with_s(word: str) -> str:
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def _without_s(word: str) -> str:
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if re.search("(ss|x|zz|tz|ch|sh|[^aeof]us)es$", word):
        return word[:-2]
    return word.removesuffix("s")


def _is_abstract(word: str) -> bool:
    return word in _ABSTRACT or word.endswith(_ABSTRACT_ENDINGS)


def _is_unchanging(word: str) -> bool:
    return word in _UNCHANGING or word.endswith(_UNCHANGING_ENDINGS)


@lru_cache(maxsize=4096)
def is_plural(name: str) -> bool:
    """Whether a name takes `are`: `boots`, `wolves`, `keys to the cellar`."""
    word = head(name)
    if word in _ALWAYS_PLURAL or word in _SINGULARS:
        return True
    if not word.endswith(_PLURAL_ENDINGS) or word in _PLURALS or len(word) < 3:
        return False
    if _is_unchanging(word) or _is_abstract(word):
        return False
    return not word.endswith(("ss", "us", "is", *_OWNING))


def is_mass(name: str) -> bool:
    """Whether a name is spoken of with no article and no plural: `flour`, `rope`, `magic`."""
    word = head(name)
    return word in _STUFF or _is_abstract(word) or (word in _UNITS and not is_plural(name))


def is_proper(name: str) -> bool:
    """Whether a name's head has a capital: `Moraf` and `Order of the Flame`, but not `EVA suit`."""
    return (_split(name)[1] or name)[:1].isupper()


def without_article(name: str) -> str:
    return name[found.end() :] if (found := _ARTICLE.match(name)) else name


def is_unique(name: str) -> bool:
    """Whether its author wrote a name with `the`, as in `The Moon Blade`."""
    return name[:4].lower() == "the "


def takes_article(name: str) -> bool:
    """Whether a name cannot stand bare: `pig`, but not `Moraf`, `flour`, `boots` or `deck nine`."""
    if without_article(name) != name or is_proper(name) or is_mass(name) or is_plural(name):
        return False
    return not is_numbered(name)


def is_numbered(name: str) -> bool:
    """Whether a number or a letter picks a thing out: `deck nine`, `crate 47`, `block C`."""
    first, _, last = name.rpartition(" ")
    label = last in _NUMBERS or last[:1].isdigit() or len(last) == 1
    return bool(first) and label and not _TAIL.search(f"{first} ")


def article(name: str) -> str:
    """`a` or `an`, by the sound that a name begins with."""
    word = name.partition(" ")[0]
    if re.match(r"[A-Z](?:[A-Z]?[A-Z]?\b|\d)|[a-z]-", word):
        return "an" if word[0].upper() in "AEFHILMNORSX" else "a"
    word = word.lower()
    if word == "one" or word.startswith(_CONSONANT_SOUND):
        return "a"
    vowel = re.match(r"[aeiouàáâäåæèéêëìíîïòóôöøœ8]|1[18]\b", word) or word.startswith(_SILENT_H)
    return "an" if vowel else "a"


def indefinite(name: str) -> str:
    """`a pig` and `an ox`, but `flour`, `boots` and `Moraf`."""
    return f"{article(name)} {name}" if takes_article(name) else name


@lru_cache(maxsize=4096)
def plural(name: str) -> str:
    """Many of a thing: `teeth`, `trout`, `keys to the cellar`, `Moon Blades`, `boots`, `flour`."""
    name, word = without_article(name), head(name)
    if word.endswith(_OWNING):
        return name
    if not word or word in _UNITS or _is_unchanging(word) or _is_abstract(word) or is_plural(name):
        return name
    return _with_head(name, _PLURALS.get(word) or _by_ending(word, _ENDINGS) or _with_s(word))


@lru_cache(maxsize=4096)
def singular(name: str) -> str:
    """One of a thing. A name that has no singular, such as `trousers`, stays as it is."""
    word = head(name)
    if not is_plural(name) or word in _UNITS or word in _ALWAYS_PLURAL:
        return name
    one = _SINGULARS.get(word) or _by_ending(word, _SINGULAR_ENDINGS) or _without_s(word)
    return _with_head(name, one)


def plurals_typed(name: str) -> set[str]:
    """The plural, and the slips that mean it: `tooths`, `gulves`, `key to the cellars`."""
    first, of, rest = name.partition(" of ")
    by_rule = (_with_s(first), re.sub("(?<=l)f$|(?<=i)fe$", "ves", first))
    return {plural(name), f"{name}s", *(each + of + rest for each in by_rule)} - {name}


def counted(name: str) -> tuple[str, str]:
    """What follows `1`, and what follows any other number: `pair of boots`, `pairs of boots`."""
    name = without_article(name)
    if unit := _UNITS.get(head(name)):
        return f"{unit} of {name}", f"{plural(unit)} of {name}"
    return singular(name), plural(name)


def possessive(name: str) -> str:
    """`wolves'` and `Dobbs'`, but `Silas's`."""
    if name.endswith(_OWNING):
        return name
    bare = (
        name.endswith("s")
        and is_plural(name)
        and (name.islower() or not name.endswith(("as", "os")))
    )
    return f"{name}'" if bare else f"{name}'s"


@lru_cache(maxsize=4096)
def agree(verb: str, *, many: bool = True, first_person: bool = False) -> str:
    """A verb, given as it follows `he`, as it follows `they` or `I`."""
    if not (many or first_person):
        return verb
    if forms := _DATA["verbs"].get(verb):
        return str(forms[0 if first_person else 1])
    return verb if verb.endswith("ss") else _without_s(verb)


def third_person(verb: str) -> str:
    """`teach` as it follows `he`."""
    return next((he for he, forms in _DATA["verbs"].items() if forms[1] == verb), _with_s(verb))


def number_word(number: int) -> str:
    """In words from zero to ninety-nine, and otherwise in digits."""
    if number in _NUMBER_WORDS or not 0 < number < 100:
        return _NUMBER_WORDS.get(number, f"{number:,}")
    return f"{_NUMBER_WORDS[number - number % 10]}-{_NUMBER_WORDS[number % 10]}"


def read_number(words: Sequence[str]) -> int | None:
    """The number that these lower-case words make: `twenty five`, `two dozen`, `1,000`."""
    parts = [part for word in words for part in word.split("-")]
    total, group, room = 0, 0, 100
    for at, part in enumerate(parts):
        if at == 0 and _DIGITS.fullmatch(part):
            group, room = int(part.replace(",", "")), 0
        elif part in _NUMBERS and _NUMBERS[part] < room:
            group += _NUMBERS[part]
            room = 10 if _NUMBERS[part] >= 20 else 0
        elif (times := _MULTIPLIERS.get(part)) and (group < times or times == 12):
            group, room = (group or 1) * times, 100
            if times > 100:
                total, group = total + group, 0
        elif not (0 < at < len(parts) - 1 and part == "and" and room == 100) and not (
            at == 0 and part == "a" and parts[1:2] and parts[1] in _MULTIPLIERS
        ):
            return None
    return total + group if parts else None
