import re

import pytest
from aiohttp import WSServerHandshakeError
from yarl import URL

from tests.gateway.web.kit import serving
from townsfolk.gateway.web import Trust
from townsfolk.gateway.web.routes import PAGES


@pytest.mark.parametrize("path", ["/", "/healthz", "/static/main.js", "/admin", "/missing"])
async def test_every_response_carries_the_security_headers(site, path):
    headers = (await site.http.get(site.url + path)).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert headers["X-Content-Type-Options"] == "nosniff"


async def test_the_health_check_needs_no_token(site):
    response = await site.http.get(f"{site.url}/healthz")
    assert (response.status, await response.text()) == (200, "ok\n")


@pytest.mark.parametrize("path", ["", "map/", "../bot.py", "%2e%2e/bot.py", "..%2fbot.py", "%00"])
async def test_only_the_pages_own_files_are_served(site, path):
    response = await site.http.get(URL(f"{site.url}/static/{path}", encoded=True))
    assert response.status in (403, 404)


def test_the_pages_name_no_other_host_and_never_parse_text_as_markup():
    sources = [path.read_text() for path in PAGES.rglob("*") if path.is_file()]
    addresses = {found for text in sources for found in re.findall(r"https?://[\w./]+", text)}
    assert addresses == {"http://www.w3.org/2000/svg"}
    assert not any(re.search("innerHTML|outerHTML|insertAdjacentHTML", text) for text in sources)


async def test_a_page_from_another_site_cannot_open_a_socket(site):
    with pytest.raises(WSServerHandshakeError) as refusal:
        await site.connect(origin="https://example.net")
    assert refusal.value.status == 403
    assert await site.join("Ann", origin=site.url)


@pytest.mark.parametrize("path", ["/", "/ws", "/admin/state"])
async def test_a_name_pointed_at_this_machine_by_someone_else_is_refused(site, path):
    headers = {"Host": "example.net:4001", "Origin": "http://example.net:4001"}
    response = await site.http.get(site.url + path, headers=headers)
    assert response.status == 403
    assert "--web-origin" in await response.text()


async def test_behind_a_proxy_players_are_known_by_their_own_addresses(tmp_path):
    trust = Trust.of(["https://play.example.org"], ["127.0.0.1"])
    headers = {"Host": "play.example.org", "X-Forwarded-For": "198.51.100.7"}
    async with serving(tmp_path, trust=trust) as site:
        await site.join("Ann", origin="https://play.example.org", headers=headers)
        assert [session.address for session in site.server.gate.sessions] == ["198.51.100.7"]


async def test_without_a_listed_proxy_a_claimed_address_is_ignored(site):
    await site.join("Ann", headers={"X-Forwarded-For": "198.51.100.7"})
    assert [session.address for session in site.server.gate.sessions] == ["127.0.0.1"]
