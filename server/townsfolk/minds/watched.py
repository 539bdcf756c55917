"""A sheet that reports whatever is read from it, so that a deal can depend on that."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Generic, TypeVar

from townsfolk.messages import Sheet, SheetPart

V = TypeVar("V")


class _Watched(Mapping[str, V], Generic[V]):
    def __init__(self, values: Mapping[str, V], read: Callable[[str], None]) -> None:
        self._values = values
        self._read = read

    def __getitem__(self, key: str) -> V:
        self._read(key)
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


def watched(sheet: Sheet, read: Callable[[SheetPart, str], None]) -> Sheet:
    return Sheet(
        _Watched(sheet.goods, partial(read, "goods")),
        _Watched(sheet.flags, partial(read, "flags")),
        _Watched(sheet.quests, partial(read, "quests")),
        _Watched(sheet.counters, partial(read, "counters")),
    )
