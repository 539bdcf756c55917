"""What Windows does differently, simulated."""

import asyncio
import mimetypes
import os
import socket
import subprocess
import sys
from pathlib import Path, PureWindowsPath

import psutil
import pytest

from tests.bus.brokers import Mosquitto
from tests.bus.test_connection import a_worker, a_world, answer
from tests.gateway.kit import PASSWORD, town
from tests.gateway.web.kit import GAME, serving
from tests.kit import COMMAND, PATIENCE, write_game
from townsfolk.bus.mqtt.polling import PollingLoop
from townsfolk.cli.streams import quoted
from townsfolk.gateway.sockets import cause_of
from townsfolk.gateway.web.admin_token import FILE_NAME, admin_token
from townsfolk.shipped import PAGES

WILL_ECHO, WONT_ECHO, DO_ECHO = b"\xff\xfb\1", b"\xff\xfc\1", b"\xff\xfd\1"
ANSI_TERMINAL = b"\xff\xfb\x18\xff\xfa\x18\0ANSI\xff\xf0"


class Proactor(asyncio.SelectorEventLoop):
    """Like the loop on Windows, it will not watch a socket for anybody else."""

    def add_reader(self, *_):
        raise NotImplementedError

    add_writer = remove_reader = remove_writer = add_reader


def on_proactor(main):
    with asyncio.Runner(loop_factory=Proactor) as runner:
        return runner.run(asyncio.wait_for(main, PATIENCE))


def test_a_broker_is_reached_and_reached_again_on_a_loop_that_watches_no_sockets(tmp_path):
    async def converse(broker):
        async with a_world(broker.url) as world, a_worker(broker.url):
            first = await answer(world)
            broker.stop()
            broker.start()
            return first, await answer(world)

    with Mosquitto(tmp_path) as broker:
        first, second = on_proactor(converse(broker))
    assert first == second


def test_such_a_loop_still_hears_when_a_socket_has_room():
    async def wait_for_room(descriptor):
        loop, room = PollingLoop(asyncio.get_running_loop()), asyncio.Event()
        loop.add_writer(descriptor, room.set)
        await room.wait()
        loop.remove_writer(descriptor)
        room.clear()
        await asyncio.sleep(0.05)
        return room.is_set()

    one, other = socket.socketpair()
    with one, other:
        assert not on_proactor(wait_for_room(one.fileno()))


@pytest.mark.parametrize(
    ("call", "typed"),
    [(["ask", "gorun"], "tell me about Łódź\r\n"), (["play"], "Żak\r\ntell me about Łódź\r\n")],
)
def test_pipes_carry_utf8_whatever_the_code_page(tmp_path, call, typed):
    write_game(tmp_path, GAME | {"knowledge/village.yaml": "facts: {Łódź: {about: Łódź is far.}}"})
    done = subprocess.run(
        [*COMMAND, *call, "--game", tmp_path, "--model", "none"],
        input=typed.encode("utf-8-sig"),
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert "Łódź is far." in done.stdout.decode(), done.stderr


@pytest.mark.parametrize(
    ("path", "typed"), [(r"C:\games\mine", r"C:\games\mine"), ("Tom's game", '"Tom\'s game"')]
)
def test_a_path_is_quoted_as_cmd_and_powershell_both_read_it(monkeypatch, path, typed):
    monkeypatch.setattr(sys, "platform", "win32")
    assert quoted(PureWindowsPath(path)) == typed


def test_a_socket_error_is_given_in_the_words_of_windows():
    refused = ConnectionRefusedError(22, "The remote computer refused the network connection")
    refused.winerror = 1225
    assert cause_of(refused) == "The remote computer refused the network connection"
    taken = OSError(10048, "error while attempting to bind on address ('::1', 1): only one usage")
    assert cause_of(taken) == "only one usage"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_token_may_be_written_by_notepad_or_powershell(tmp_path, encoding):
    (tmp_path / FILE_NAME).write_bytes("acorns\r\n".encode(encoding))
    assert admin_token(tmp_path) == b"acorns"


async def test_scripts_are_served_as_scripts_whatever_the_registry_says(tmp_path, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    script = next(PAGES.glob("*.js")).name
    async with serving(tmp_path) as site:
        assert "javascript" in (await site.http.get(f"{site.url}/static/{script}")).content_type


async def test_a_world_that_has_closed_holds_no_file_that_windows_could_not_delete(tmp_path):
    async with serving(tmp_path) as site:
        await (await site.join("Ann")).ask("where is the sty?")
    held = [Path(file.path) for file in psutil.Process().open_files()]
    assert [path for path in held if path.is_relative_to(tmp_path)] == []


async def test_a_missing_page_is_not_blamed_on_the_port(tmp_path, monkeypatch):
    monkeypatch.setattr("townsfolk.gateway.web.routes.PAGES", tmp_path)
    with pytest.raises(OSError, match=r"^Cannot read .*index\.html"):
        async with serving(tmp_path):
            pass


async def test_telnet_exe_is_shown_its_keys_but_never_a_password(tmp_path):
    async with town(tmp_path) as here:
        ann = await here.join("Ann")
        await ann.ask(ANSI_TERMINAL + b"h", WILL_ECHO)
        assert await ann.ask(DO_ECHO, "h") == b"h"
        for key, shown in ("猪", "猪"), ("\b", "\b \b\b \b"), ("\x1b[Ai", "i"), ("\r\n", "\r\n"):
            assert await ann.ask(key.encode(), shown) == shown.encode()
        assert b"hi" in await ann.until("\n")
        seen = await ann.ask("/register", b"\xff\xf9")
        seen += await ann.ask(PASSWORD, b"\xff\xf9")
        seen += await ann.ask(PASSWORD, "where you leave off.")
        assert PASSWORD.encode() not in seen
        assert WONT_ECHO not in seen
        assert (await ann.ask(b"~", "~")).endswith(b"~")


async def test_a_client_of_the_same_type_that_sends_whole_lines_keeps_its_own_echo(tmp_path):
    async with town(tmp_path) as here:
        ann = await here.join("Ann")
        assert WILL_ECHO not in await ann.ask(ANSI_TERMINAL + b"hello\r\n", "hello")
