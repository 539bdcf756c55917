import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.clients.kit import PHONE, SIZES, barriers, enter, readable, resize, shown, type_line
from tests.gateway.web.kit import GAME, serving
from townsfolk.world.move_search import InstantSearch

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


@pytest_asyncio.fixture(loop_scope="session")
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


async def test_a_duel_and_its_story_outlast_a_reload_and_it_can_be_conceded(page, table):
    await page.set_viewport_size(PHONE)
    await table.get_by_role("button", name="Play Farm Dog").click()
    story = table.get_by_role("log")
    await expect(story).to_contain_text("You play Farm Dog")
    await table.locator(".moves button").first.wait_for()
    told = await story.text_content()
    await page.reload()
    await expect(table.locator(".moves button").first).to_be_in_viewport(ratio=1)
    assert await story.text_content() == told
    assert await barriers(page) == []
    page.on("dialog", lambda dialog: dialog.accept())
    await table.get_by_role("button", name="Concede").click()
    await expect(table).to_contain_text("You lose")


@pytest.mark.parametrize("touch", [True])
async def test_one_gesture_makes_one_move_and_a_look_makes_none(page, sent, table):
    async def moves_made():
        """Once the server has answered all that was sent."""
        mark = f"counts {len(sent)}"
        await type_line(page, f"/me {mark}")
        await shown(page, mark)
        return sum(line.startswith("/play") for line in sent)

    first = table.locator(".moves button").first
    await table.locator(".hand .playable").first.tap()
    await table.locator(".chosen").click()
    assert await moves_made() == 0
    await table.get_by_role("button", name="Play Farm Dog").click()
    assert await moves_made() == 1
    # The second click of a double click, which comes after the next moves have.
    await first.hover()
    await page.mouse.down(click_count=2)
    await page.mouse.up(click_count=2)
    assert await moves_made() == 1
    await first.focus()
    await page.keyboard.down("Enter")
    await first.focus()
    await page.keyboard.down("Enter")
    await page.keyboard.up("Enter")
    assert await moves_made() == 2
    await table.get_by_role("group", name="Your creatures").get_by_role("button").first.tap()
    await expect(table.locator(".reading").last).to_contain_text("Farm Dog")
    assert await moves_made() == 2


WALLS = """
    cards:
      night_watchman: {cost: 1, power: 1, toughness: 20}
      thrown_boot: {kind: instant, cost: 1, does: {damage: 1, target: creature}}
    decks:
      yard:
        cards: {night_watchman: 40, thrown_boot: 20}
    npcs:
      maud: {name: Maud Tolliver, position: [12, 12], knows: [village], deck: yard, skill: greedy}
    """
ESSENTIALS = (".moves button", ".life", ".seat small", ".tools small", ".call > *", "#composer *")


async def test_a_crowded_table_can_be_read_and_played_at_every_size(tmp_path, page):
    async with serving(tmp_path, GAME | {"world/cards.yaml": WALLS}) as site:
        tables = site.world.tables
        tables.luck.seed(1)
        tables.search = InstantSearch()
        await enter(page, site.url, "Ann")
        await type_line(page, "/duel maud 2")
        await page.locator(".moves button").first.wait_for()
        ann = site.world.find("Ann")
        seat = tables.by_player[ann]
        # Keep a mana in hand, until there is a card to answer and a crowd to aim at.
        while not (seat.match.duel.stack and len(seat.options.all) > 7):
            labels = [option.label for option in seat.options.all]
            spare = seat.match.duel.sides[seat.words.seat].mana > 1
            move = "Play Night Watchman" if spare and "Play Night Watchman" in labels else "pass"
            site.world.command(ann, f"/play {labels[0] if labels[0].startswith('Block') else move}")
            assert seat.result is None
        await type_line(page, "where is the sty?")
        await shown(page, "27 metres")
        for size in SIZES:
            await resize(page, *size)
            if await (tab := page.get_by_role("button", name="Duel", exact=True)).is_visible():
                await tab.click()
            await readable(page, *ESSENTIALS, ".stack > :first-child")
            await page.locator(".hand .playable", has_text="Thrown Boot").first.click()
            await expect(page.locator(".moves button")).to_have_count(
                await page.locator(".target").count() + 1
            )
            await readable(page, *ESSENTIALS)
            await page.get_by_role("button", name="Back", exact=True).click()
