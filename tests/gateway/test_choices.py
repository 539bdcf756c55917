import asyncio

import pytest

from tests.gateway.kit import Wire
from tests.gateway.web.kit import GAME, serving

GATES = GAME | {
    "knowledge/village.yaml": """
        facts:
          north gate: {about: It is barred.}
          south gate: {about: It is ajar.}
          Drop Coin: {about: A game of chance.}
          Drop Kick: {about: A trick.}
        """
}


@pytest.fixture
async def site(tmp_path):
    async with serving(tmp_path, GATES) as site:
        yield site


async def test_telnet_numbers_the_choices_for_the_asker_alone_and_a_number_picks(site):
    ann, bob = [Wire(*await asyncio.open_connection("127.0.0.1", site.server.port)) for _ in "ab"]
    await bob.ask("Bob", "Ask me about pigs.")
    await ann.ask("Ann", "Ask me about pigs.")
    await ann.ask("tell me about the gate", "?\r\n  1. the north gate\r\n  2. the south gate\r\n")
    await ann.ask("2", "It is ajar.")
    assert b"1." not in await bob.until("It is ajar.")
    for wire in ann, bob:
        wire.writer.close()


async def test_a_choice_that_is_worded_like_a_command_is_picked_and_not_run(site):
    ann = await site.join("Ann")
    first, _ = (await ann.ask("what is drop?"))["choices"]
    assert first["text"] == "Drop Coin"
    assert "A game of chance." in (await ann.ask(first["text"]))["words"]
    assert site.world.find("Ann").sheet.goods == {"coin": 5}
