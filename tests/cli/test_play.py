import asyncio
import os
import socket

import pytest
from huggingface_hub.constants import HF_HOME
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from tests.gateway.kit import PASSWORD, certificate, eventually, town
from tests.kit import serve, townsfolk, write_game
from townsfolk.cli.console import Console
from townsfolk.gateway.telnet.client import TelnetClient

GAME = {
    "world/a.yaml": "npcs: {gorun: {name: Gorun, position: [0, 0], knows: [a], greeting: [Hail.]}}",
    "knowledge/a.yaml": "facts: {pig: {about: A pig eats acorns.}}",
}
SCRIPT = "Ann\ntell me about pigs"


def test_a_private_world_answers_piped_lines_and_keeps_nothing(tmp_path):
    game, home = write_game(tmp_path / "game", GAME), tmp_path / "home"
    home.mkdir()
    places = dict.fromkeys(("HOME", "XDG_DATA_HOME", "TMPDIR"), str(home))
    places["HF_HOME"] = HF_HOME  # The model is kept, once for all games.
    played = townsfolk("play", "--game", game, input=SCRIPT, env=os.environ | places)
    assert (played.returncode, played.stderr) == (0, "")
    assert played.stdout.endswith("Hail.\nAnn: tell me about pigs\nGorun: A pig eats acorns.\n")
    assert not list(home.iterdir())


def test_tls_needs_a_certificate_that_is_trusted(tmp_path):
    public, key = certificate(tmp_path)
    with serve(write_game(tmp_path, GAME), "--certificate", public, "--key", key) as server:
        call = "play", "--tls", f"127.0.0.1:{server.port}"
        assert "needs --tls" in townsfolk("play", call[-1], input=SCRIPT).stderr
        assert "certificate verify failed" in townsfolk(*call, input=SCRIPT).stderr
        played = townsfolk(*call, input=SCRIPT, env=os.environ | {"SSL_CERT_FILE": str(public)})
        assert "Gorun: A pig eats acorns.\n" in played.stdout


def test_a_port_with_no_world_is_one_clear_line():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
        played = townsfolk("play", f"127.0.0.1:{port}", input="")
    assert played.returncode == 1
    assert played.stderr == f"Cannot connect to 127.0.0.1 port {port}: Connection refused.\n"


@pytest.mark.parametrize("address", ["127.0.0.1:pig", ":4000", "a..b:1"])
def test_a_malformed_address_is_a_wrong_call(address):
    played = townsfolk("play", address, input="")
    assert played.returncode == 2
    assert "HOST:PORT" in played.stderr


async def test_a_terminal_has_history_hidden_passwords_and_an_undisturbed_line(tmp_path):
    screen = tmp_path / "screen"

    def shown(text):
        return eventually(lambda: text in screen.read_text())

    with create_pipe_input() as keys, screen.open("w") as file:
        output = Vt100_Output(file, lambda: Size(24, 80), enable_cpr=False)
        async with town(tmp_path) as here:
            bob, wire = await here.join("Bob"), await here.connect()
            with create_app_session(keys, output):
                visit = asyncio.create_task(Console(TelnetClient(wire.reader, wire.writer)).run())
            await shown("name?")
            keys.send_text("Ann\rhello\r/register\r")
            await shown("Choose a password")
            keys.send_text(f"{PASSWORD}\r{PASSWORD}\r")
            await shown("You are registered")

            keys.send_text("half a ")
            await shown("half")
            bob.send("interruption")
            await shown("interruption")
            keys.send_text("line\r")
            await bob.until("Ann: half a line\r\n")

            keys.send_text("\x1b[A" * 3 + "\r")
            assert await bob.until("\n") == b"Ann: hello\r\n"
            keys.send_text("quit\r")
            await asyncio.wait_for(visit, 20)
    assert "Goodbye, Ann." in screen.read_text()
    assert "acorns" not in screen.read_text()
