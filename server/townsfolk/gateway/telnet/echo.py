"""Shows players what they type, for a client that sends each key and does not show it itself."""

from wcwidth import wcwidth

from townsfolk.gateway.text import without_controls


class Echo:
    __slots__ = ("_line",)

    def __init__(self) -> None:
        self._line = ""

    def of(self, finished: list[str], unfinished: str) -> bytes:
        """What brings the screen up to date with the lines just ended, and the one being typed."""
        shown: list[str] = []
        for line in finished:
            shown += self._change_to(line), "\r\n"
            self._line = ""
        shown.append(self._change_to(unfinished))
        return "".join(shown).encode()

    def _change_to(self, line: str) -> str:
        before, self._line = self._line, without_controls(line)
        pairs = enumerate(zip(before, self._line, strict=False))
        kept = next((at for at, (a, b) in pairs if a != b), min(len(before), len(self._line)))
        erased = sum(max(0, wcwidth(character)) for character in before[kept:])
        return "\b \b" * erased + self._line[kept:]
