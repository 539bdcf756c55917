import pytest
from playwright.async_api import expect

from tests.clients.kit import PHONE, barriers, enter, type_line
from tests.gateway.web.kit import GAME, serving

CARDS = """
    cards:
      farm_dog: {cost: 1, power: 2, toughness: 1, flavour: <b>Loyal</b>.}
      spark: {kind: instant, cost: 1, does: {damage: 2}}
    decks:
      yard:
        cards: {farm_dog: 14, spark: 10}
    npcs:
      maud: {position: [12, 12], knows: [village], deck: yard, skill: greedy, max_stake: 5}
    """


@pytest.fixture
async def table(tmp_path, page):
    async with serving(tmp_path, GAME | {"world/cards.yaml": CARDS}) as site:
        site.world.tables.luck.seed(1)
        await enter(page, site.url, "Ann")
        await type_line(page, "/duel maud 2")
        yield page.get_by_role("region", name="Card table")


async def test_a_duel_is_played_to_its_end_by_clicking_cards(page, table):
    await expect(table.get_by_role("group", name="Your hand")).to_contain_text("<b>Loyal</b>.")
    assert await barriers(page) == []
    targeted = 0
    while True:
        await table.locator(".playable, .moves button").first.wait_for()
        if await table.locator(".result").count():
            break
        await table.locator(".hand .playable, .moves button").first.click()
        if await table.locator(".chosen").count():
            targeted += await table.locator(".target").count()
            await table.locator(".target, .moves button").first.click()
    assert targeted
    purse = {"You win!": 7, "You lose": 3, "A draw": 5}[await table.locator("h2").text_content()]
    await table.get_by_role("button", name="Leave the table").click()
    await expect(page.locator("#map")).to_be_visible()
    await expect(page.locator("#goods")).to_have_text(f"{purse} coins")


async def test_a_duel_fits_a_phone_outlasts_a_reload_and_can_be_conceded(page, table):
    await page.set_viewport_size(PHONE)
    await expect(table).to_be_visible()
    await page.reload()
    await expect(table.locator(".moves button").first).to_be_in_viewport(ratio=1)
    page.on("dialog", lambda dialog: dialog.accept())
    await table.get_by_role("button", name="Concede").click()
    await expect(table).to_contain_text("You lose")
