"""Trading, staking and answering with nothing but clicks."""

import pytest_asyncio
from playwright.async_api import expect

from tests.clients.kit import barriers, enter, readable, resize, shown, type_line
from tests.clients.test_cards import CARDS
from tests.gateway.web.kit import GAME, serving

SHOP = """
    items:
      key_to_the_gate: {name: gate key}
    creatures:
      pig: {}
      town_guard: {}
    npcs:
      odo:
        name: Odo Crake
        position: [11, 11]
        knows: [village]
        sells: {pig: 1, town_guard: 1, key_to_the_gate: 1}
        buys: {pig: 3, key_to_the_gate: 1}
    quests:
      herd: {giver: odo, summary: Keep pigs., goal: {has: {good: pig, count: 9}}}
    """


@pytest_asyncio.fixture(loop_scope="session")
async def site(tmp_path, page):
    files = GAME | {"world/shop.yaml": SHOP, "world/cards.yaml": CARDS}
    async with serving(tmp_path, files) as site:
        await enter(page, site.url, "Ann")
        yield site


async def press(page, *names):
    for name in names:
        await page.get_by_role("button", name=name, exact=True).click()


async def holds(page, *goods):
    await expect(page.locator("#goods li")).to_have_text(list(goods))


async def test_goods_are_bought_sold_dropped_taken_and_given(site, page):
    bob = await site.join("Bob")
    await resize(page, 320, 400)
    await press(page, "Trade with Odo Crake", "More: Buy pig", "More: Buy pig", "Buy pig")
    await holds(page, "2 coins", "3 pigs")
    await readable(page, "#latest span")
    await expect(page.locator("#quests")).to_contain_text("3 of 9 pigs")
    assert await barriers(page) == []
    await press(page, "Buy gate key")
    await holds(page, "1 coin", "3 pigs", "1 gate key")
    await press(page, "Sell gate key", "Fewer: Sell pig")
    await holds(page, "2 coins", "3 pigs")
    await press(page, "Sell pig")
    await holds(page, "11 coins")
    await expect(page.get_by_role("button", name="Sell pig", exact=True)).to_be_disabled()
    await press(page, "More: Your goods", "Drop")
    await holds(page, "9 coins")
    await press(page, "Take 2 coins")
    await holds(page, "10 coins")
    await page.get_by_label("To whom").select_option("Bob")
    await press(page, "Give")
    await bob.until("notice", "2 coins")
    await press(page, "Show")
    await bob.until("said", "Bob")


async def test_a_duel_is_begun_for_a_stake(site, page):
    await press(page, "Play cards with Maud", "More: Play cards", "More: Play cards", "Play cards")
    await expect(page.get_by_role("region", name="Card table")).to_contain_text("stake 2")


async def test_a_commands_question_is_answered_by_a_click(site, page):
    await type_line(page, "/drop coins")
    await press(page, "all")
    await shown(page, "You drop 5 coins.")
    await expect(page.get_by_role("button", name="never mind", exact=True)).to_be_disabled()


async def test_a_guard_is_a_person_and_each_pig_can_be_seen(site, page):
    await type_line(page, "/buy 4 pigs")
    await type_line(page, "/buy town guard")
    figures = page.locator("#map .figure.creature")
    await expect(figures).to_have_count(5)
    await expect(figures.locator("use[href*='#folk']")).to_have_count(1)
    await expect(page.locator("#nearby")).to_contain_text("pig \N{MULTIPLICATION SIGN} 4")
    await resize(page, 1280, 800)
    spots = await figures.evaluate_all("all => all.map(each => each.style.translate)")
    assert len(set(spots)) == 5
