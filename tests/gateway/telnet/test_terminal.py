import asyncio
import json
import re

import pytest
import telnetlib3

from tests.gateway.kit import PASSWORD, eventually, town

WILL_ECHO, WONT_ECHO, GO_AHEAD, END_OF_RECORD = (
    b"\xff\xfb\1",
    b"\xff\xfc\1",
    b"\xff\xf9",
    b"\xff\xef",
)
WILL_TYPE, SE = b"\xff\xfb\x18", b"\xff\xf0"


@pytest.fixture
async def here(tmp_path):
    async with town(tmp_path) as here:
        yield here


@pytest.mark.parametrize(("size", "width"), [(b"\0\x50", 80), (b"\0\xff\xff", 255), (b"\0\0", 404)])
async def test_a_window_size_and_text_in_one_packet_are_both_handled(here, size, width):
    ann = await here.join("Ann")
    heard = await ann.ask(
        b"\xff\xfa\x1f" + size + b"\0\x18\xff\xf0" + b"a " * 199 + b"z\n", "z\r\n"
    )
    assert len(heard.splitlines()[0]) in (width - 1, width)
    assert b"\x1b" not in heard


@pytest.mark.parametrize(("terminal", "coloured"), [(b"XTERM", True), (b"DUMB", False)])
async def test_colour_is_for_clients_that_name_a_terminal(here, terminal, coloured):
    ann = await here.join("Ann")
    await ann.ask(WILL_TYPE, b"\xff\xfa\x18\1" + SE)
    assert (
        b"\x1b[" in await ann.ask(b"\xff\xfa\x18\0" + terminal + SE + b"hi\n", "hi")
    ) == coloured


@pytest.mark.parametrize(("answer", "mark"), [(b"\xfd", END_OF_RECORD), (b"\xfe", GO_AHEAD)])
async def test_prompts_alone_are_marked_and_passwords_alone_hidden(here, answer, mark):
    await here.join("Bob")
    wire = await here.connect()
    await wire.until("name?\r\n")
    offers = await wire.ask(WILL_TYPE, b"\xff\xfb\x46")
    assert offers.startswith(GO_AHEAD)
    assert WILL_ECHO not in offers
    assert b"\xff\xfb\3" not in offers

    heard = await wire.ask(b"\xff" + answer + b"\x19Ann\nhi\n/register\n", mark)
    assert heard.endswith(b"Ann: hi\r\n" + WILL_ECHO + b"Choose a password:\r\n" + mark)
    assert await wire.ask(b"\xff\xfd\1one\n", mark) == b"Type the password again:\r\n" + mark
    await wire.ask("another", WONT_ECHO)
    assert await wire.ask(b"\xff\xfe\1hi\n", "\n") == b"Ann: hi\r\n"


async def test_options_that_are_not_supported_are_refused_and_refusals_not_answered(here):
    ann = await here.join("Ann")
    heard = await ann.ask(b"\xff\xfd\3\xff\xfd\1\xff\xfb\x22\xff\xfe\3\xff\xfc\x22hi\n", "\n")
    assert heard == b"\xff\xfc\3\xff\xfc\1\xff\xfe\x22Ann: hi\r\n"


async def test_a_crawler_is_told_the_servers_status(here):
    await here.join("Ann")
    crawler = await here.connect()
    await crawler.ask(b"\xff\xfd\x46", b"\xff\xfa\x46")
    status = dict(pair.split(b"\2") for pair in (await crawler.until(SE))[1:-2].split(b"\1"))
    assert (status[b"NAME"], status[b"PLAYERS"]) == (b"Testham", b"1")
    assert int(status[b"UPTIME"]) > 1_600_000_000


async def test_gmcp_carries_events_as_json_and_the_map_on_request(here):
    ann = await here.join("Ann")
    await ann.ask(b"\xff\xfd\xc9" + "ÿ\n".encode(), b"\xff\xfa\xc9Townsfolk.Said ")
    assert json.loads((await ann.until(SE))[:-2])["words"] == "ÿ"
    assert await ann.until("\n") == "Ann: ÿ\r\n".encode()
    ann.send(b'\xff\xfa\xc9Core.Supports.Set ["Char 1", "Townsfolk 1"]' + SE)
    await ann.until("Townsfolk.Surroundings ")
    await ann.ask(b"\xff\xfa\xc9Core.Ping 12" + SE, b"Core.Ping" + SE)


@pytest.mark.parametrize(
    ("message", "watching"),
    [
        (b'Core.Supports.Remove ["Char", "Townsfolk"]', False),
        (b'core.supports.remove ["townsfolk 1"]', False),
        (b'Core.Supports.Set ["Char 1", "Townsfolkish 1"]', False),
        (b'Core.Supports.Remove ["Char"]', True),
        (b'Core.Supports.Add ["Char 1"]', True),
    ],
)
async def test_the_map_stops_once_its_module_is_removed_or_replaced(here, message, watching):
    ann = await here.join("Ann")
    ann.send(b'\xff\xfd\xc9\xff\xfa\xc9Core.Supports.Add ["Townsfolk 1"]' + SE)
    await ann.until("Townsfolk.Surroundings ")
    await ann.ask(b"\xff\xfa\xc9" + message + SE + b"hello\n", "Ann: hello")
    assert here.gate.world.find("Ann").watching == watching


async def test_telnetlib3_gets_colour_wrapping_a_hidden_password_and_plain_mode(here):
    await here.join("Bob")
    reader, writer = await telnetlib3.open_connection(
        "127.0.0.1", here.port, term="xterm", cols=30, encoding="utf8", force_binary=True
    )

    async def ask(line, marker):
        writer.write(line + "\r\n")
        heard = ""
        while marker not in heard:
            heard += await asyncio.wait_for(reader.read(4096), 20)
        return heard

    await eventually(lambda: writer.local_option.enabled(telnetlib3.NAWS))
    await ask("Zoë", "commands.")
    await ask("/register", "password:")
    assert writer.will_echo
    await ask(f"{PASSWORD}\r\n{PASSWORD}", "off.")
    heard = await ask("pig " * 20 + "end", "end")
    assert not writer.will_echo
    assert "\x1b[1mZoë" in heard
    assert max(map(len, re.sub(r"\x1b\[[\d;]*m", "", heard).splitlines())) <= 30
    await ask("/plain", "no wrapping.\r\n")
    assert await ask("pig " * 20 + "end", "end\r\n") == f"Zoë: {'pig ' * 20}end\r\n"
    writer.close()
