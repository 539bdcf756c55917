import asyncio
import random
import socket
import ssl
import subprocess
from urllib.request import urlopen

import pytest

from tests.gateway.web.kit import GAME, serving
from tests.kit import serve, townsfolk, write_game
from townsfolk.gateway.limits import Limits
from townsfolk.gateway.web import listener


async def exchange(site, request):
    """All that the server sends before it closes."""
    reader, writer = await asyncio.open_connection("127.0.0.1", site.server.web_port)
    writer.write(request)
    try:
        return await reader.read()
    finally:
        writer.close()


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHost: local"])
async def test_a_connection_that_never_finishes_a_request_is_closed(site, monkeypatch, sent):
    monkeypatch.setattr(listener, "IDLE_SECONDS", 0.05)
    assert await exchange(site, sent) == b""


async def test_a_malformed_request_is_refused_without_a_traceback(site):
    assert b" 400 " in await exchange(site, b"GET / HTTP/1.1\r\nHost localhost\r\n\r\n")


REQUESTS = [
    b"GET /ws?map=1&stay=1 HTTP/1.1\r\nHost: localhost\r\nConnection: upgrade\r\n"
    b"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nOrigin: http://localhost\r\n"
    b"Sec-WebSocket-Protocol: townsfolk, ticket.x\r\nX-Forwarded-For: 192.0.2.1\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    b'\x81\x9c\0\0\0\0{"type":"line","text":"Ann"}\x89\x80\0\0\0\0',
    b"GET /static/map/map.js HTTP/1.1\r\nHost: [::1]:80\r\nRange: bytes=1-9\r\n\r\n",
    b"POST /admin/ban HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer x\r\n"
    b"Content-Encoding: gzip\r\nContent-Length: 2\r\n\r\n{}",
]


def test_garbled_and_abandoned_requests_leave_nothing_in_the_log(tmp_path):
    chance = random.Random(0)
    with serve(write_game(tmp_path, GAME), "--trusted-proxy", "127.0.0.1") as served:
        before = served.output
        for _ in range(600):
            request = bytearray(chance.choice(REQUESTS))
            for _ in range(chance.randrange(3)):
                request[chance.randrange(len(request))] = chance.randrange(256)
            with socket.create_connection(("127.0.0.1", served.web_port)) as peer:
                peer.sendall(request)
                if chance.random() < 0.8:
                    peer.shutdown(socket.SHUT_WR)
                    peer.recv(1)
        with urlopen(f"http://127.0.0.1:{served.web_port}/healthz") as health:
            assert health.status == 200
        assert served.output == before


async def test_one_address_cannot_hold_any_number_of_idle_connections(tmp_path, monkeypatch):
    monkeypatch.setattr(listener, "SPARE_CONNECTIONS", 1)
    monkeypatch.setattr(listener, "IDLE_SECONDS", 3600)
    async with serving(tmp_path, limits=Limits(connections_per_address=1)) as site:
        await site.join("Ann")
        with socket.create_connection(("127.0.0.1", site.server.web_port)):
            assert await exchange(site, b"") == b""


async def test_a_certificate_puts_the_page_and_the_socket_behind_tls(tmp_path):
    pem, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    making = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", pem, "-keyout", key]
    subprocess.run([*making.split(), *names], check=True, capture_output=True)
    trusting = ssl.create_default_context(cafile=pem)
    async with serving(tmp_path, certificate=pem, key=key) as site:
        site.url = site.url.replace("http", "https")
        assert (await site.http.get(site.url, ssl=trusting)).status == 200
        ann = await site.join("Ann", ssl=trusting, origin=site.url)
        assert "5" in (await ann.ask("price of fish"))["words"]


def test_serve_prints_the_link_and_where_the_token_is_but_not_the_token(tmp_path):
    with serve(write_game(tmp_path, GAME)) as served:
        token = served.data / "admin-token"
        assert f"http://127.0.0.1:{served.web_port}/\n" in served.output
        assert str(token) in served.output
        assert token.read_text().strip() not in served.output


def test_a_busy_web_port_is_one_clear_line(tmp_path):
    places = ["--game", write_game(tmp_path, GAME), "--data", tmp_path / "data"]
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = townsfolk("serve", *places, "--port", 0, "--web-port", taken.getsockname()[1])
    (line,) = [line for line in result.stderr.splitlines() if " INFO " not in line]
    assert result.returncode == 1
    assert "already in use" in line and "--web-port" in line


@pytest.mark.parametrize("option", ["--web-origin", "--trusted-proxy"])
def test_a_mistyped_origin_or_proxy_is_a_wrong_call(tmp_path, option):
    result = townsfolk("serve", "--data", tmp_path, option, "example")
    assert result.returncode == 2
    assert "'example'" in result.stderr
