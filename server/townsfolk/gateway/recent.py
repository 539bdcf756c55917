"""A mapping for what must be remembered about visitors, of whom there is no end."""

from collections import OrderedDict
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

REMEMBERED = 10_000


class Recent(OrderedDict[K, V]):
    """Forgets the key that was set longest ago, once it is full."""

    def __setitem__(self, key: K, value: V) -> None:
        super().__setitem__(key, value)
        self.move_to_end(key)
        if len(self) > REMEMBERED:
            self.popitem(last=False)
