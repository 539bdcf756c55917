"""The subjects that each stretch of a line may name, in whole or in part."""

from collections.abc import Callable, Mapping

from townsfolk.inflection import head
from townsfolk.knowledge import KIND
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.shelves import ids
from townsfolk.knowledge.survey.values import stem
from townsfolk.language import Reader
from townsfolk.language.names import MOST_SHARERS
from townsfolk.language.roles import Role
from townsfolk.language.words import Word
from townsfolk.names import key_of
from townsfolk.reasoning.chart import Edge
from townsfolk.reasoning.lists import data, general
from townsfolk.reasoning.phrases import LOOSE, NEAR
from townsfolk.reasoning.setting import Setting

LEADING = (Role.ARTICLE, Role.PREPOSITION)
NAMING = (Role.CONTENT, Role.KIND)


class Namer:
    def __init__(
        self,
        reader: Reader,
        words: list[Word],
        line: str,
        setting: Setting,
        defined: Callable[[str], q.Things | None],
        add: Callable[..., None],
    ) -> None:
        """`defined` reads a definition, and `add` puts an edge in the lattice."""
        self._reader, self._words, self._line, self._setting = reader, words, line, setting
        self._defined, self._add, self._world = defined, add, stem(setting.world).split()

    def enter(self, at: int, here: Mapping[str, list[Edge]], is_picked: bool) -> None:
        """Whole names of every length, and then the names that this word is a part of.

        `here` is what starts at the word so far. It `is_picked` after `the` or `other`.
        """
        word = self._words[at]
        names, setting, words = self._reader.names, self._setting, self._words
        end, longest = len(words), True
        while end > at and (found := names.whole(words[:end], at, self._line))[1]:
            for key in setting.earned(found[1]):
                self._add(at, found[0], "NAME", q.Named((key,)), 0 if longest else NEAR)
                # `rumbas keeper` has lost its apostrophe.
                if words[found[0] - 1].typed.endswith("s") and not key.endswith("s"):
                    self._add(at, found[0], "WHOSE", q.Named((key,)), NEAR)
                if (text := setting.meaning(key)) and (things := self._defined(text)):
                    self._add(at, found[0], "KIND", things)
                if at and words[at - 1].role in LEADING and self._is_world(key):
                    self._add(at, found[0], "WORLD")
                if key in setting.goods:
                    self._add(at, found[0], "GOOD", setting.goods[key])
                longest = False
            end = found[0] - 1
        world = self._world
        if word.typed == world[0] and [w.typed for w in words[at : at + len(world)]] == world:
            self._add(at, at + len(world), "WORLD")
        if word.role in NAMING or (at and word.role is Role.AUXILIARY):
            self._parts_of_names(at, here, is_picked)
        self._shortened_name(at)

    def _shortened_name(self, at: int) -> None:
        """Two words of a longer name, as `Dr Okoro` has."""
        names, pair = self._reader.names, self._words[at : at + 2]
        sharers = [names.sharers.get(word.stem, ()) for word in pair]
        if len(pair) < 2 or pair[0].pause or pair[0].owns or not all(sharers):
            return
        few, many = sorted(sharers, key=len)
        shared = [name for name in few if name in many] if len(few) <= MOST_SHARERS else []
        keys = self._setting.earned([key for name in shared for _, key in names.entries[name]])
        if len(set(keys)) == 1:
            self._add(at, at + 2, "NAME", q.Named((keys[0],)), NEAR / 2)

    def _parts_of_names(self, at: int, here: Mapping[str, list[Edge]], is_picked: bool) -> None:
        """Where there is a `yak`, that word is not short for `yak cheese`."""
        names, setting, word = self._reader.names, self._setting, self._words[at]
        if not 0 < len(sharers := names.sharers.get(word.stem, ())) <= MOST_SHARERS:
            return
        is_whole = any(edge.end <= 2 * at + 2 for edge in here.get("NAME", ()))
        entries = [entry for name in sharers for entry in names.entries[name]]
        keys = {key: name for name, found in entries for key in setting.earned((found,))}
        heads = tuple(key for key, name in keys.items() if stem(head(name)) == stem(word.text))
        is_free = here.keys().isdisjoint(("NAME", "ADJECTIVE", "NOUN", "BEARING"))
        is_free = is_free and all(edge.cost for edge in here.get("VALUE", ()))
        defined = [*filter(None, map(self._defined, filter(None, map(setting.meaning, keys))))]
        for things in defined if not (heads or is_whole) else ():
            self._add(at, at + 1, "KIND", things, NEAR)
        is_name = not (is_whole or defined) and word.text not in general()
        if is_name and len(keys) == 1:
            self._add(at, at + 1, "NAME", q.Named(tuple(keys)), NEAR / 2 if is_free else LOOSE)
        elif is_name and len(heads) == 1:
            self._add(at, at + 1, "NAME", q.Named(heads), LOOSE + NEAR)
        elif is_whole:
            # `The Ohio` may be the Ohio River, though there is an Ohio.
            for key in filter(setting.is_proper, (k for k in keys if self._has_its_kind(k))):
                self._add(at, at + 1, "NAME", q.Named((key,)), NEAR)
        # `And the other pier?` asks about one of them, and not for a list.
        is_one = word is self._words[-1] and word.stem == word.text and is_picked
        if len(heads) > 1 and not is_one:
            self._add(at, at + 1, "KIND", q.Called(heads), LOOSE)

    def _has_its_kind(self, key: str) -> bool:
        """Whether a name is one word and the word for its kind."""
        tables, words = self._setting.tables, key.split()
        kinds = tables.column(KIND)
        rows = kinds.rows_of(tables.atlas.thing(key)) if len(words) == 2 else ()
        return any(tables.text(kinds.values[row]) in words for row in rows)

    def _is_world(self, key: str) -> bool:
        """Everything is in the world, and in a game's only country."""
        tables = self._setting.tables
        kin = tables.kin(ids([tables.atlas.thing(key)]))
        if len(kin) != 1:
            return key == key_of(self._setting.world)
        kinds = tables.column(KIND)
        return tables.text(kinds.values[kinds.rows(kin)[0]]) in data("words")["worlds"]
