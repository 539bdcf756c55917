import pytest
from aiohttp import WSCloseCode

from tests.clients.firefox import firefox
from tests.clients.test_cards import CARDS
from tests.gateway.web.kit import GAME, serving, until
from tests.kit import PATIENCE
from townsfolk.gateway.web.connection import LINGER

SAY, LOG = "Say something", ("log", "What was said")


@pytest.mark.long
async def test_a_player_enters_asks_reloads_duels_and_walks(tmp_path, monkeypatch):
    # A reload may take a long time on a busy machine.
    monkeypatch.setitem(LINGER, WSCloseCode.GOING_AWAY, PATIENCE)
    files = GAME | {"world/cards.yaml": CARDS}
    async with serving(tmp_path, files) as site, firefox(tmp_path / "profile") as tab:
        await tab.do("browsingContext.navigate", url=site.url, wait="complete")
        await tab.type("What is your name?", "Ann")
        await tab.type(SAY, "tell me about pig")
        await tab.find(*LOG, "Pigs <b>live</b> at the sty.")
        await tab.click("link", "sty")
        await tab.find(*LOG, "The sty is muddy.")

        ann = site.world.find("Ann")
        await tab.do("browsingContext.reload", wait="complete")
        await tab.type(SAY, "tell me the price of fish")
        await tab.find(*LOG, "The price of fish is 5.")
        assert site.world.find("Ann") is ann

        await tab.type(SAY, "/duel maud 2")
        await tab.find("group", "Your hand", "Loyal")
        await tab.click("button", "Concede")
        await tab.find("region", "Card table", "You lose")
        await tab.click("button", "Leave the table")

        start = ann.at
        await tab.type(SAY, "where is the sty?")
        await tab.click("button", "27 m south west sty")
        await until(lambda: ann.at != start)
