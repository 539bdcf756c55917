"""Reads the lines that ask for more than one fact."""

from townsfolk.knowledge import Index
from townsfolk.language import Reader


class Parser:
    def __init__(self, reader: Reader, index: Index) -> None:
        self._reader = reader
        self._index = index
