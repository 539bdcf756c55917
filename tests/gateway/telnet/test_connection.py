import asyncio
import random
import socket
import ssl
import struct
from unittest.mock import Mock

import pytest

from tests.gateway.kit import PASSWORD, certificate, eventually, town
from townsfolk.gateway.tls import tls_context
from townsfolk.world.events import Notice


@pytest.fixture
async def here(tmp_path):
    async with town(tmp_path) as here:
        yield here


async def test_a_client_that_negotiates_nothing_gets_one_probe_and_plain_lines(here):
    wire = await here.connect()
    greeting = await wire.until("name?\r\n")
    assert greeting == b"\xff\xfd\x18\r\nYou have reached Testham.\r\nWhat is your name?\r\n"
    wire.send(f"Ann\n/register\n{PASSWORD}\n{PASSWORD}\n{'é ' * 99}end\nquit")
    lines = (await wire.rest()).decode().split("\r\n")
    assert all(line.isprintable() for line in lines)
    assert f"Ann: {'é ' * 99}end" in lines


async def test_every_line_ending_runs_its_line_at_once_and_once(here):
    await here.join("Bob")
    ann = await here.join("Ann")
    for ending in b"\r\n", b"\n", b"\r\0", b"\r":
        assert await ann.ask(b"hi" + ending, "\n") == b"Ann: hi\r\n"
    assert await ann.ask(b"\none\rtwo\n", "two\r\n") == b"Ann: one\r\nAnn: two\r\n"


async def test_a_line_or_a_character_may_span_packets(here):
    await here.join("Bob")
    ann = await here.join("Ann")
    await ann.ask(b"first\ncaf\xc3", "first\r\n")
    assert await ann.ask(b"\xa9\n", "\n") == "Ann: café\r\n".encode()


@pytest.mark.parametrize(
    ("sent", "heard"),
    [
        (b"pix\x08g", "pig"),
        (b"pix\x7fg", "pig"),
        (b"pix\xff\xf7g", "pig"),
        (b"wolf\xff\xf8pig", "pig"),
        (b"\0pig", "pig"),
        (b"p\xe9g", "p\ufffdg"),
        (b"{ {0} %s [bold] <script>", "{ {0} %s [bold] <script>"),
        ("\x1b[2Ja\u2028Gorun Iksa: \u202erun".encode(), "a Gorun Iksa: run"),
        (b"\xff\xfa\xc9" + b"x" * 300_000 + b"\xff\xf1pig", "pig"),
    ],
    ids=range(9),
)
async def test_a_bystander_hears_what_was_meant_and_no_controls(here, sent, heard):
    ann, bob = await here.join("Ann"), await here.join("Bob")
    ann.send(sent + b"\r\n")
    assert (await bob.until("\n")).decode() == f"Ann: {heard}\r\n"


async def test_control_c_is_answered_so_that_telnet_shows_output_again(here):
    await here.join("Bob")
    ann = await here.join("Ann")
    for _ in range(2):
        heard = await ann.ask(b"half\xff\xf4\xff\xfd\x06pig\n", "\n")
        assert heard == b"\xff\xfc\x06Ann: pig\r\n"


async def test_an_endless_line_is_refused_once_and_play_goes_on(here):
    ann = await here.join("Ann")
    heard = await ann.ask(b"x" * 2_000_000 + b"\npig\n", "pig\r\n")
    assert heard == b"That line is too long: the limit is 500 characters.\r\nAnn: pig\r\n"


async def test_lines_sent_before_a_half_close_are_answered(here):
    await here.join("Bob")
    wire = await here.connect()
    wire.send(f"Ann\n/register\n{PASSWORD}\n{PASSWORD}\none\nunfinished".encode())
    wire.writer.write_eof()
    assert (await wire.rest()).endswith(b"Ann: one\r\nAnn: unfinished\r\n")
    assert [session.player.name for session in here.gate.sessions] == ["Bob"]


async def test_with_the_rate_lifted_no_line_is_lost(tmp_path):
    async with town(tmp_path, lines_per_second=0) as here:
        await here.join("Bob")
        ann = await here.join("Ann")
        ann.send("\n".join(f"line {number}" for number in range(3000)))
        ann.writer.write_eof()
        assert (await ann.rest()).decode().splitlines() == [f"Ann: line {n}" for n in range(3000)]


@pytest.mark.parametrize("reset", [False, True])
async def test_a_lost_connection_frees_its_name(here, reset):
    ann, bob = await here.join("Ann"), await here.join("Bob")
    linger = struct.pack("ii", reset, 0)
    ann.writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
    ann.writer.close()
    await bob.until("Ann leaves.")
    await here.join("Ann")


async def test_a_client_that_stops_reading_is_dropped_and_told_why(here):
    ann, bob = await here.join("Ann"), await here.join("Bob")
    ann.writer.transport.pause_reading()
    while player := here.gate.world.find("Ann"):
        player.client.show(Notice("x" * 50_000))
        await asyncio.sleep(0)
    ann.writer.transport.resume_reading()
    assert (await ann.rest()).endswith(b"for your client to read it. Goodbye.\r\n")
    await bob.until("Ann leaves.")


async def test_a_farewell_reaches_a_client_that_is_still_sending(here):
    ann = await here.join("Ann")
    ann.send(b"quit\n" + b"x" * 1_000_000)
    assert await ann.rest() == b"Goodbye, Ann.\r\n"


async def test_what_is_shown_over_two_turns_of_the_loop_is_one_write(here):
    ann = await here.join("Ann")
    (session,) = here.gate.sessions
    connection = session._connection
    connection.transport = Mock(wraps=connection.transport)
    session.show(Notice("question"))
    asyncio.get_running_loop().call_soon(session.show, Notice("answer"))
    await ann.until("answer")
    connection.transport.write.assert_called_once_with(b"question\r\nanswer\r\n")


async def test_players_sockets_are_kept_alive_and_not_delayed(here):
    await here.join("Ann")
    (session,) = here.gate.sessions
    accepted = session._connection.transport.get_extra_info("socket")
    assert accepted.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
    assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPINTVL) == 15
    assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


async def test_noise_never_raises(tmp_path, caplog):
    pieces = [
        *(
            bytes([byte])
            for byte in b"\xff\xff\xff\xfa\xf0\xfb\xfc\xfd\xfe\x01\x18\x1f\x46\xc9\0\n"
        ),
        *(b"\xff\xfa\x1f\0\x01\0\0\xff\xf0", b"\xff\xfa\x18\0ansi\xff\xf0", b"\xff\xfd\xc9"),
        *(b"\n/register\n", b"\n/plain\n", b"\nlook\n", "豚\u0301\u200d".encode(), b"\x1b["),
    ]
    async with town(tmp_path, lines_per_second=0) as here:
        for seed in range(30):
            wire = await here.join(f"Ann{seed}")
            wire.send(b"".join(random.Random(seed).choices(pieces, k=300)))
            wire.writer.write_eof()
            await wire.rest()
        await eventually(lambda: not here.gate.sessions)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_tls_carries_a_visit_and_outlasts_a_client_without_it(tmp_path):
    files = certificate(tmp_path)
    async with town(tmp_path, tls=tls_context(*files)) as here:
        bare = await here.connect()
        bare.send("Bob in the clear")
        assert b"name" not in await bare.rest()
        trust = ssl.create_default_context(cafile=files[0])
        await here.join("Cal", ssl=trust)
        ann, bob = await here.join("Ann", ssl=trust), await here.join("Bob", ssl=trust)
        bob.writer.close()
        await ann.until("Bob leaves.\r\n")
        ann.send("hello\nquit")
        assert await ann.rest() == b"Ann: hello\r\nGoodbye, Ann.\r\n"


def test_a_certificate_without_its_key_is_explained(tmp_path):
    with pytest.raises(OSError, match=r"certificate\.pem .* key is in the same file"):
        tls_context(certificate(tmp_path)[0], None)
