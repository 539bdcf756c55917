"""Bans, kicks and mutes do what the operator meant, or are refused."""

import pytest

from tests.gateway.relay import relay
from tests.gateway.web.kit import Socket, serving, until


@pytest.fixture
async def site(tmp_path):
    async with serving(tmp_path) as site:
        yield site


async def sanction(site, deed, target):
    return (await site.operate(f"/admin/{deed}", {"target": target, "reason": "Spam."})).status


@pytest.mark.parametrize(
    "name", ["RiIlan", "Ríllan", "Ri\u0301llan", "R1llan", "Rillan_", "R.i.l.l.a.n", "\uff32illan"]
)
async def test_a_ban_on_a_name_covers_its_lookalikes_present_and_to_come(site, name):
    present = await site.join(name)
    assert await sanction(site, "ban", "Rillan") == 204
    await present.until("farewell", "banned")
    again = await site.connect()
    await again.send(name)
    await again.until("farewell", "banned")
    await site.join("Millan")
    assert await sanction(site, "unban", name) == 204
    await site.join("Rillan")


@pytest.mark.parametrize("target", ["127.0.0.0/8", "127.0.0.9/24", "::ffff:127.0.0.1", "0.0.0.0/0"])
async def test_a_ban_on_a_network_covers_its_addresses(site, target):
    ann = await site.join("Ann")
    assert await sanction(site, "ban", target) == 204
    await ann.until("farewell", "banned")
    await (await site.connect()).until("farewell", "banned")
    assert await sanction(site, "unban", target) == 204
    await site.join("Ann")


async def test_a_ban_on_another_network_keeps_nobody_here_out(site):
    for target in "192.0.2.0/24", "2001:db8::/32":
        assert await sanction(site, "ban", target) == 204
    await site.join("Ann")
    assert site.server.gate.bans.on_address("2001:db8:1::7")


@pytest.mark.parametrize(
    "target",
    [
        *("Ann, Bob", "Ann,Bob", "Ann Bob", "Ann*", "127.0.0.*", "127.0.0", "127.0.0.1:4000"),
        *("127.0.0.1-127.0.0.9", "127.0.0.0/33", "example.org", "x" * 31),
    ],
)
async def test_a_ban_that_would_keep_nobody_out_is_refused(site, target):
    response = await site.operate("/admin/ban", {"target": target})
    assert (response.status, "Nobody was banned" in await response.text()) == (400, True)
    assert (await site.state())["bans"] == []


async def test_a_player_whose_name_looks_like_a_list_can_be_banned(site):
    player = await site.join("Ann,Bob")
    assert await sanction(site, "ban", "Ann,Bob") == 204
    await player.until("farewell", "banned")


@pytest.mark.parametrize("name", ["0.0.0.0/0", "127.0.0.1", "10.0.0.0/255.0.0.0"])
async def test_no_name_turns_a_ban_against_an_address(site, name):
    socket = await site.connect()
    await socket.send(name)
    await socket.until("notice", "cannot be an IP address")


async def test_a_mute_covers_lookalikes_and_is_lifted_in_absence(site):
    rillan = await site.join("Rillan")
    assert await sanction(site, "mute", "Rillan") == 204
    await rillan.send("/quit")
    await rillan.until("farewell")
    again = await site.join("RiIlan")
    await again.send("hello")
    await again.until("notice", "muted")
    assert await sanction(site, "unmute", "Rillan") == 204
    await again.ask("price of fish")


@pytest.mark.parametrize("with_ticket", [True, False])
async def test_a_kick_during_a_break_is_told_on_the_return(site, with_ticket):
    async with relay(site.server.web_port, lag=0) as link:
        ann = Socket(await site.http.ws_connect(f"{link.url}/ws?stay=1"))
        await ann.send("Ann")
        ticket = (await ann.until("entered"))["ticket"]
    assert await sanction(site, "kick", "Ann") == 204
    await until(lambda: not site.world.players)
    if with_ticket:
        again = await site.connect(protocols=["townsfolk", f"ticket.{ticket}"])
        await again.until("farewell", "Spam.")
    else:
        again = await site.join("Ann")
        assert "An operator ended your last visit. Spam." in [each["text"] for each in again.seen]


async def test_a_mute_outlasts_the_server_until_it_is_lifted(tmp_path):
    async with serving(tmp_path) as site:
        await site.join("Rillan")
        await sanction(site, "mute", "rillan")
    async with serving(tmp_path) as site:
        assert (await site.state())["mutes"] == ["Rillan"]
        rillan = await site.join("Rillan")
        await rillan.send("hello")
        await rillan.until("notice", "muted")
        await sanction(site, "unmute", "R1llan")
    async with serving(tmp_path) as site:
        await (await site.join("Rillan")).ask("price of fish")
