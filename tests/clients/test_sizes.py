"""The conversation and the map in windows of every shape."""

import re
from math import atan2, degrees

from playwright.async_api import expect

from tests.clients.kit import SIZES, enter, readable, resize, shown, type_line
from tests.gateway.web.kit import until
from townsfolk.messages import Choice, Line
from townsfolk.world.events import Reply

ANSWERS = [
    "I was in the pantry all night",
    "Ask the butler, for he saw it all",
    "I would rather not say just now",
    "Somebody has moved the ladder",
    "That is no business of yours",
]


async def test_the_reply_and_the_text_box_are_in_view_whichever_panel_is(site, page):
    await enter(page, site.url, "Ann")
    await type_line(page, "where is the sty?")
    await shown(page, "Walk to")
    for size in SIZES:
        await resize(page, *size)
        await readable(page, "#log > :last-child .bubble", "#composer *", "#tabs > :not([hidden])")
        await page.get_by_role("button", name="Trade", exact=True).click()
        await expect(page.locator("#latest")).to_contain_text("27 metres south west")
        await readable(page, "#latest span", "#composer *")
        await page.locator("#latest button").click()
        assert await page.evaluate("document.documentElement.scrollWidth") == size[0]


async def test_a_question_with_five_long_answers_fits(site, page):
    await enter(page, site.url, "Ann")
    await shown(page, "Ask me about pigs.")
    await page.get_by_role("button", name="Trade", exact=True).click()
    line = Line("Where were you at ten?", choices=tuple(map(Choice, ANSWERS)))
    site.world.find("Ann").client.show(Reply(f"Gorun: {line.text}", "Gorun", line, "Ann"))
    await expect(page.get_by_role("group", name="Your answer")).to_be_visible()
    for size in SIZES:
        await resize(page, *size)
        await readable(page, "#log > :last-child .words", ".choices button")


async def test_a_text_taller_than_the_window_is_shown_from_its_start(site, page):
    await enter(page, site.url, "Ann")
    await resize(page, 320, 400)
    await shown(page, "Ask me about pigs.")
    await page.get_by_role("button", name="Menu").click()
    await page.get_by_role("button", name="Help").click()
    text, log = (
        await page.locator(".notice.long").bounding_box(),
        await page.locator("#log").bounding_box(),
    )
    assert text["height"] > log["height"]
    assert abs(text["y"] - log["y"]) < 2


async def test_an_arrowhead_points_the_way_on_a_map_of_any_size(site, page):
    await enter(page, site.url, "Ann")
    await type_line(page, "where is the sty?")
    await shown(page, "Walk to")
    for size in (844, 340), (600, 90), (390, 720):
        await resize(page, *size)
        turn = re.search(r"rotate\((.*)\)", await page.locator(".head").get_attribute("transform"))
        assert abs(float(turn[1]) - degrees(atan2(19, -19))) < 20


async def test_a_walk_takes_one_line_however_many_steps(site, page):
    await enter(page, site.url, "Ann")
    await shown(page, "Ask me about pigs.")
    before, ann = await page.locator("#log > *").count(), site.world.find("Ann")
    for _ in range(10):
        await page.locator("#map").press("ArrowLeft")
    await until(lambda: ann.at[0] < 12 and ann not in site.world.walking.courses)
    await shown(page, "You arrive.")
    assert await page.locator("#log > *").count() == before + 1


async def test_nearby_keeps_up_under_the_pointer_without_moving_a_row(site, page):
    await page.clock.install()
    await enter(page, site.url, "Ann")
    names = page.locator("#nearby bdi")
    await expect(names).to_have_text(["Gorun Iksa", "sty"])
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 30"))
    await names.first.hover()
    await site.join("Bob")
    await expect(names).to_have_text(["Gorun Iksa", "sty", "Bob"])
    await page.clock.run_for(2000)
    await expect(names).to_have_text(["Bob", "Gorun Iksa", "sty"])
