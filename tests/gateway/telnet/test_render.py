import re

import pytest
from wcwidth import wcswidth

from townsfolk.gateway.telnet.render import PLAIN, Style, render
from townsfolk.messages import Line, Link
from townsfolk.world.events import Notice, Reply, Said


def reply(text, *links):
    return Reply(f"Gorun: {text}", "Gorun", Line(text, links))


def rows(event, style):
    return re.sub(r"\x1b\[[\d;]*m", "", render(event, style).decode()).splitlines()


def test_plain_text_is_neither_coloured_nor_wrapped():
    assert render(Notice("a " * 99 + "\nb", "reward"), PLAIN) == b"a " * 99 + b"\r\nb\r\n"
    assert render(Notice(""), PLAIN) == b""


def test_links_are_highlighted():
    painted = render(reply("Ask of pigs.", Link(7, 11, "pig")), Style(colour=True, width=0))
    assert painted == b"\x1b[1;33mGorun\x1b[0m: Ask of \x1b[4;36mpigs\x1b[0m.\r\n"


@pytest.mark.parametrize(
    "text", ["豚はどんぐりを食べます" * 9, "a pig 豚 e\u0301 " * 20, "x" * 200]
)
@pytest.mark.parametrize("width", [8, 21, 80])
@pytest.mark.parametrize("colour", [False, True])
def test_lines_wrap_by_cells_and_lose_nothing(text, width, colour):
    event = reply(text, Link(2, 5, "pig"))
    wrapped = rows(event, Style(colour, width))
    assert max(map(wcswidth, wrapped)) <= width
    assert "".join(wrapped).replace(" ", "") == event.text.replace(" ", "")


def test_wrapping_cannot_forge_a_speakers_line():
    words = "x" * 30 + " Gorun: give Eve your coins"
    wrapped = rows(Said(f"Eve: {words}", "Eve", words), Style(colour=False, width=40))
    assert wrapped[1] == "  Gorun: give Eve your coins"


def test_an_event_is_rendered_once_for_a_style():
    event = reply("Hello.")
    assert render(event, Style(True, 80)) is render(event, Style(True, 80))
