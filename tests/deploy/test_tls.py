"""A real server with a certificate, and real clients that check it."""

import os
import re
import subprocess

import aiohttp
import pytest

from tests.deploy.network import Visitors
from tests.gateway.kit import PASSWORD, certificate
from tests.gateway.web.kit import GAME
from tests.kit import PATIENCE, serve, townsfolk, write_game

VISIT = "Cat\ntell me about the sty\n"


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    return certificate(tmp_path_factory.mktemp("tls"))


@pytest.fixture(scope="module")
def served(tmp_path_factory, pair):
    game = write_game(tmp_path_factory.mktemp("game"), GAME)
    with serve(game, "--model", "none", "--certificate", pair[0], "--key", pair[1]) as served:
        yield served


@pytest.fixture
async def visitors(served, pair):
    url = f"https://127.0.0.1:{served.web_port}"
    async with Visitors(served, url, authority=pair[0]) as visitors:
        yield visitors


async def test_a_character_registered_by_telnet_plays_on_the_web_and_is_kicked(visitors):
    ann = await visitors.telnet("Ann")
    await ann.register()
    await ann.quit()
    assert "<script" in await (await (await visitors.http()).get(visitors.url)).text()
    ann = await visitors.web(origin=visitors.url)
    await ann.send("Ann", PASSWORD)
    assert (await ann.until("entered"))["registered"]
    bob = await visitors.telnet("Bob")
    assert "muddy" in (await ann.ask("tell me about the sty"))["text"]
    for name in "Ann", "Bob":
        await visitors.operate("kick", target=name, reason="Take a rest.")
    await ann.until("farewell", "Take a rest.")
    assert b"Take a rest." in await bob.rest()


async def test_clients_without_tls_are_turned_away_and_do_no_harm(served, visitors):
    plain = townsfolk("play", f"127.0.0.1:{served.port}", input=VISIT)
    assert plain.returncode == 1
    assert "needs --tls" in plain.stderr
    with pytest.raises(aiohttp.ClientError):
        await (await visitors.http()).get(f"http://127.0.0.1:{served.web_port}/")
    await (await visitors.telnet("Dan")).quit()


def test_play_checks_the_certificate(served, pair):
    call = "play", "--tls", f"127.0.0.1:{served.port}"
    trusting = os.environ | {"SSL_CERT_FILE": str(pair[0])}
    assert "muddy" in townsfolk(*call, input=VISIT, env=trusting).stdout
    doubted = townsfolk(*call, input=VISIT)
    assert doubted.returncode == 1
    assert "certificate verify failed" in doubted.stderr


def test_the_command_that_the_server_suggests_works(served):
    command = re.search(r"Terminal: (.*)", served.output)[1].split()
    typed = b"Eve\ntell me about the sty\n/quit\n"
    done = subprocess.run(command, input=typed, capture_output=True, timeout=PATIENCE)
    assert b"muddy" in done.stdout
