"""When two names are the same, and the ids that bodies go by.

An NPC's id is its key. Every other has a prefix: `place:sty`, `player:rillan`, `creature:7`.
"""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")
_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe"}
    | {"\u0131": "i", "\u2018": "'", "\u2019": "'", "\u02bc": "'"}
)


def key_of(name: str) -> str:
    """The form under which subjects, predicates, places, NPCs and goods are looked up."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().replace("_", " ").split())


def likeness(name: str) -> str:
    """Equal for players' names that differ only in case or in how their letters are encoded."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def fold(text: str) -> str:
    """Lower case and without accents, as speech is read: `Zoë` is `zoe`."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold().translate(_LETTERS)))


def spoken(name: str) -> str:
    """An underscore in a name is a space, and is said as one."""
    return name.replace("_", " ")


def player_id(name: str) -> str:
    return f"player:{likeness(name)}"


def place_id(key: str) -> str:
    return f"place:{key}"


def creature_id(number: int) -> str:
    return f"creature:{number}"


def pile_id(number: int) -> str:
    return f"pile:{number}"


def good_group(key: str) -> str:
    """What the creatures and piles of one good are sought under."""
    return f"good:{key}"
