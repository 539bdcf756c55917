"""Which telnet options are on at one end of a connection."""

from collections.abc import Callable, Iterable

from townsfolk.gateway.telnet.codec import Command


class Options:
    """Never answers an answer, or a request for what already holds, so it cannot loop."""

    __slots__ = ("_no", "_send", "_unanswered", "_wanted", "_yes", "on")

    def __init__(
        self, yes: int, no: int, wanted: Iterable[int], send: Callable[[Command], None]
    ) -> None:
        """`yes` and `no` are what we send: WILL and WONT for our end, DO and DONT for theirs."""
        self.on: set[int] = set()
        self._yes, self._no, self._send = yes, no, send
        self._wanted = set(wanted)
        self._unanswered: list[int] = []

    def expect(self, option: int) -> None:
        """A request for this option has been sent."""
        self._unanswered.append(option)

    def request(self, option: int, on: bool = True) -> None:
        (self._wanted.add if on else self._wanted.discard)(option)
        if on != (option in self.on) or option in self._unanswered:
            # Answers that have not come by now never will, and must not pile up.
            del self._unanswered[:-8]
            self.expect(option)
            self._send(Command(self._yes if on else self._no, option))

    def hear(self, option: int, yes: bool) -> bool:
        """Take the peer's request or answer. True if it has just turned the option on."""
        was_on = option in self.on
        on = yes and option in self._wanted
        if option in self._unanswered:
            self._unanswered.remove(option)
        elif yes != was_on:
            self._send(Command(self._yes if on else self._no, option))
        (self.on.add if on else self.on.discard)(option)
        return on and not was_on
