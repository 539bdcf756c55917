"""An event as the bytes for one style of terminal."""

from collections.abc import Iterator
from typing import NamedTuple

from townsfolk.gateway.events import Farewell, Prompt
from townsfolk.gateway.telnet.wrapping import wrap
from townsfolk.world.events import Ending, Event, Notice, Reply, Said

_BOLD, _NPC, _LINK, _RESET = "\x1b[1m", "\x1b[1;33m", "\x1b[4;36m", "\x1b[0m"
_TONES = {"refusal": "\x1b[31m", "reward": "\x1b[32m"}


class Style(NamedTuple):
    colour: bool
    width: int
    """In cells; 0 for no wrapping."""


PLAIN = Style(colour=False, width=0)


def render(event: Event, style: Style) -> bytes:
    """Worked out once for each style, however many players are shown the event."""
    data: bytes | None = event.rendered.get(style)
    if data is None:
        text = _paint(event) if style.colour else event.text
        lines = text.splitlines()
        if style.width:
            lines = [row for line in lines for row in wrap(line, style.width)]
        data = event.rendered[style] = "\r\n".join([*lines, ""]).encode(errors="replace")
    return data


def _paint(event: Event) -> str:
    text, done = event.text, 0
    pieces: list[str] = []
    for start, end, colour in _highlights(event):
        if done <= start < end:
            pieces += text[done:start], colour, text[start:end], _RESET
            done = end
    return "".join(pieces) + text[done:]


def _highlights(event: Event) -> Iterator[tuple[int, int, str]]:
    match event:
        case Reply(text=text, speaker=speaker, line=line):
            yield 0, len(speaker), _NPC
            offset = len(text) - len(line.text)
            for link in line.links:
                yield offset + link.start, offset + link.end, _LINK
        case Said(speaker=speaker):
            yield 0, len(speaker), _BOLD
        case Notice(text=text, tone=tone) if tone in _TONES:
            yield 0, len(text), _TONES[tone]
        case Ending(text=text):
            yield 0, len(text.partition("\n")[0]), _NPC
        case Prompt(text=text) | Farewell(text=text):
            yield 0, len(text), _BOLD
