"""Limits and bans, for players who really come from different addresses."""

import pytest

from tests.deploy.network import Visitors, needs
from tests.gateway.kit import PASSWORD
from tests.gateway.web.kit import GAME
from tests.kit import serve, townsfolk, write_game

RELAY = "127.0.0.9"
OPTIONS = ("--model", "none", "--max-connections-per-address", 2)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """Each test keeps to addresses and names of its own."""
    needs(RELAY)
    game = write_game(tmp_path_factory.mktemp("game"), GAME)
    with serve(game, *OPTIONS, "--shared-address", RELAY) as served:
        yield served


@pytest.fixture
async def visitors(served):
    async with Visitors(served, f"http://127.0.0.1:{served.web_port}") as visitors:
        yield visitors


async def test_an_address_has_one_limit_for_both_ports_and_takes_no_room_from_others(visitors):
    ann = await visitors.telnet("Ann", "127.0.0.2")
    await visitors.web("Bob", "127.0.0.2")
    assert b"your address" in await (await visitors.telnet(source="127.0.0.2")).rest()
    await (await visitors.web(source="127.0.0.2")).until("farewell", "your address")
    await visitors.telnet("Cat", "127.0.0.3")
    await ann.quit()
    await visitors.web("Dan", "127.0.0.2")
    expected = {"Bob": "127.0.0.2", "Cat": "127.0.0.3", "Dan": "127.0.0.2"}
    assert (await visitors.addresses()).items() >= expected.items()


@pytest.mark.parametrize(
    ("target", "inside", "outside"),
    [("127.0.1.1", "127.0.1.1", "127.0.1.2"), ("127.0.2.0/24", "127.0.2.7", "127.0.3.7")],
)
async def test_a_ban_puts_out_and_keeps_out_only_those_it_covers(visitors, target, inside, outside):
    eve, fay = await visitors.telnet("Eve", inside), await visitors.web("Fay", inside)
    gus = await visitors.telnet("Gus", outside)
    assert (await visitors.operate("ban", target=target, reason="No pigs.")).status == 204
    assert b"No pigs." in await eve.rest()
    await fay.until("farewell", "No pigs.")
    assert b"No pigs." in await (await visitors.telnet(source=inside)).rest()
    await (await visitors.web(source=inside)).until("farewell", "No pigs.")
    await gus.ask("tell me about the sty", "muddy")
    await visitors.operate("unban", target=target)
    for player in gus, await visitors.telnet("Eve", inside):
        await player.quit()


async def test_a_forwarded_address_is_not_believed_from_a_player(visitors):
    await visitors.web("Hal", "127.0.4.1", headers={"X-Forwarded-For": "127.0.4.2"})
    assert (await visitors.addresses())["Hal"] == "127.0.4.1"


async def test_wrong_passwords_from_one_address_do_not_hold_up_another(visitors):
    owner = await visitors.telnet("Ida", "127.0.5.1")
    await owner.register()
    await owner.quit()
    said = b""
    for _ in range(6):
        stranger = await visitors.telnet(source="127.0.5.2")
        stranger.send("Ida\nnot the password")
        stranger.writer.write_eof()
        said = await stranger.rest()
    assert b"Too many" in said
    await (await visitors.telnet(source="127.0.5.1")).ask(f"Ida\n{PASSWORD}", "Welcome")


async def test_an_address_that_players_share_is_neither_limited_nor_banned(visitors):
    players = [await visitors.telnet(name, RELAY) for name in ("Jo", "Kit", "Lou")]
    for _ in range(40):
        await (await visitors.web(source=RELAY)).until("prompt")
    for target in RELAY, "127.0.0.8/30":
        refusal = await visitors.operate("ban", target=target)
        assert refusal.status == 400
        assert "Ban the name" in await refusal.text()
    await visitors.operate("ban", target="Jo", reason="No pigs.")
    assert b"No pigs." in await players[0].rest()
    await players[1].ask("tell me about the sty", "muddy")


async def test_players_come_and_are_limited_and_banned_over_ipv6(tmp_path):
    needs("::1")
    with serve(write_game(tmp_path, GAME), *OPTIONS, "--host", "::1") as served:
        url = f"http://[::1]:{served.web_port}"
        assert f"{url}/admin" in served.output
        played = townsfolk("play", f"[::1]:{served.port}", input="Cat\ntell me about the sty\n")
        assert "muddy" in played.stdout
        async with Visitors(served, url, "::1") as visitors:
            assert (await (await visitors.http()).get(url)).status == 200
            ann, bob = await visitors.telnet("Ann"), await visitors.web("Bob", origin=url)
            assert "muddy" in (await bob.ask("tell me about the sty"))["text"]
            assert await visitors.addresses() == {"Ann": "::1", "Bob": "::1"}
            assert b"your address" in await (await visitors.telnet()).rest()
            await visitors.operate("ban", target="::1", reason="No pigs.")
            assert b"No pigs." in await ann.rest()
            await (await visitors.web()).until("farewell", "No pigs.")
