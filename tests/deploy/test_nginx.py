"""A real nginx in front, with TLS, and with the options and configuration of the manual."""

import re
from contextlib import contextmanager
from urllib.parse import urljoin

import aiohttp
import pytest

from tests.bus.brokers import Server, free_ports, program
from tests.deploy.network import Visitors, needs
from tests.gateway.kit import certificate
from tests.gateway.web.kit import GAME
from tests.kit import ROOT, serve, write_game

MANUAL = (ROOT / "docs" / "operating.md").read_text(encoding="utf-8")
LOCATION = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
OPTIONS = re.search(r"townsfolk serve (--web-origin .*)", MANUAL)[1].split()
ORIGIN = OPTIONS[1]
BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(folder, web_port):
    """Gives the address of the game's page, and the certificate to trust."""
    (port,), (public, key) = free_ports(1), certificate(folder)
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            access_log off;
            {" ".join(f"{kind}_temp_path {kind};" for kind in BUFFERS)}
            server {{
                listen 127.0.0.1:{port} ssl;
                ssl_certificate {public};
                ssl_certificate_key {key};
                {LOCATION.replace(":4001", f":{web_port}")}
            }}
        }}""")
    command = [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with Server(command, port, folder / "log"):
        yield f"https://127.0.0.1:{port}/moraf", public


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    needs("127.0.0.2")
    game = write_game(tmp_path_factory.mktemp("game"), GAME)
    with (
        serve(game, "--model", "none", "--max-connections-per-address", 2, *OPTIONS) as served,
        nginx(tmp_path_factory.mktemp("nginx"), served.web_port) as (url, authority),
    ):
        yield served, url, "127.0.0.1", authority


@pytest.fixture
async def visitors(proxied):
    async with Visitors(*proxied) as visitors:
        yield visitors


@pytest.mark.parametrize(("path", "status"), [("", 200), ("/admin", 401)])
async def test_a_page_and_all_that_it_links_to_are_found_under_the_path(visitors, path, status):
    http = await visitors.http()
    page = await http.get(visitors.url + path)
    links = re.findall(r'(?:src|href)="(?!#|data:)([^"]+)"', await page.text())
    assert page.status == status
    assert links
    for link in links:
        assert (await http.get(urljoin(str(page.url), link))).status == 200, link


async def test_only_the_named_site_may_open_a_websocket(visitors):
    ann = await visitors.web("Ann", origin=ORIGIN)
    assert "muddy" in (await ann.ask("tell me about the sty"))["text"]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await visitors.web(origin="https://other.example.org")


async def test_limits_and_bans_count_each_players_own_address(visitors):
    bob = await visitors.web("Bob", "127.0.0.2")
    await visitors.web("Cat", "127.0.0.2", headers={"X-Forwarded-For": "127.0.0.7"})
    dan = await visitors.web("Dan", "127.0.0.3")
    expected = {"Bob": "127.0.0.2", "Cat": "127.0.0.2", "Dan": "127.0.0.3"}
    assert (await visitors.addresses()).items() >= expected.items()
    await (await visitors.web(source="127.0.0.2")).until("farewell", "your address")

    assert (await visitors.operate("ban", target="127.0.0.2", reason="No pigs.")).status == 204
    await bob.until("farewell", "No pigs.")
    again = await visitors.web(source="127.0.0.2", headers={"X-Forwarded-For": "127.0.0.7"})
    await again.until("farewell", "No pigs.")
    assert "muddy" in (await dan.ask("tell me about the sty"))["text"]
