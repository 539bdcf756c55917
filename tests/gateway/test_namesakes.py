"""An NPC is added with a player's name."""

import pytest

from tests.gateway.web.kit import serving, until
from tests.gateway.witness import SECRET, register
from tests.kit import write_game

FAY = {"world/fay.yaml": "npcs: {fay: {name: Fay, position: [10, 10], knows: [village]}}"}


@pytest.fixture(params=["playing", "away"])
async def scene(tmp_path, request):
    async with serving(tmp_path) as site:
        if request.param == "playing":
            fay = await site.join("Fay")
        else:
            await register(site, "Fay")
        write_game(tmp_path, FAY)
        await until(lambda: "fay" in site.world.game.npcs)
        if request.param == "away":
            fay = await site.connect()
            await fay.send("Fay", SECRET)
        await fay.until("notice", "others know you as Fay(player)")
        yield site, fay, await site.join("Bob")


async def test_the_npc_gets_what_is_meant_for_the_name(scene):
    site, fay, bob = scene
    for line in "whisper Fay price of fish", "tell fay price of fish", "Fay, price of fish":
        await bob.send(line)
        assert (await bob.until("reply", "5"))["speaker"] == "Fay"
    await bob.send("give 2 coins to Fay", "over and out")
    assert (await fay.until("said"))["text"] == "Bob: Fay, price of fish"
    await fay.until("said", "over and out")
    assert site.world.find("Fay").sheet.goods == {"coin": 5}


async def test_the_player_cannot_pass_for_the_npc_and_can_still_be_reached(scene):
    site, fay, bob = scene
    await fay.send("I sell gems", "/me nods")
    await bob.until("said", "Fay(player): I sell gems")
    await bob.until("said", "* Fay(player) nods")
    await bob.send("w Fay(player) psst", "give 2 coins to Fay(player)", "who")
    await fay.until("said", "Bob whispers to you: psst")
    await bob.until("notice", "Bob, Fay(player)")
    assert site.world.find("Fay").sheet.goods == {"coin": 7}
    impostor = await site.connect()
    await impostor.send("Fay(player)")
    await impostor.until("notice", "too like Fay")
    await site.operate("/admin/ban", {"target": "Fay(player)"})
    await fay.until("farewell", "banned")


async def test_the_mark_goes_when_the_npc_does(scene):
    site, fay, bob = scene
    (site.folder / "world/fay.yaml").unlink()
    await until(lambda: "fay" not in site.world.game.npcs)
    await fay.send("myself again")
    await bob.until("said", "Fay: myself again")
