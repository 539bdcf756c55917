"""Reloads, links that are slow or break, tabs in the background, and logging out."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.clients.kit import enter, shown, type_line
from tests.gateway.relay import relay
from tests.gateway.web.kit import until
from townsfolk.world.events import Notice

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
KEPT = "JSON.stringify([sessionStorage, localStorage, document.cookie])"


@pytest_asyncio.fixture(loop_scope="session")
async def link(site, page):
    await page.clock.install()
    async with relay(site.server.web_port, lag=0) as link:
        await enter(page, link.url, "Ann")
        await shown(page, "Ask me about pigs.")
        yield link


def count_aloud(site, numbers):
    for number in numbers:
        site.world.find("Ann").client.show(Notice(f"Number {number}"))


async def counted(page, most):
    lines = page.locator("#log .notice", has_text="Number")
    await expect(lines).to_have_text([f"Number {number}" for number in range(most)])


async def test_a_reload_keeps_the_conversation_and_its_links(site, page, link):
    await type_line(page, "tell me about pig")
    await shown(page, "at the sty.")
    before = await page.locator("#log").text_content()
    for _ in range(2):
        await page.reload()
        await expect(page.locator("#log")).to_have_text(before)
    await page.get_by_role("log").get_by_role("link", name="sty").click()
    await shown(page, "The sty is muddy.")


async def test_what_was_on_its_way_to_the_page_comes_once_and_in_order(site, page, link):
    count_aloud(site, range(5))
    await counted(page, 5)
    link.deaf = True
    count_aloud(site, range(5, 80))
    bob = await site.join("Bob")
    await type_line(page, "/me waves")
    await bob.until("said", "Ann waves")
    link.down, link.deaf = True, False
    link.cut()
    await expect(page.locator("#status")).to_contain_text("onnecting")
    count_aloud(site, range(80, 160))
    link.down = False
    await counted(page, 160)
    await type_line(page, "/me bows")
    await shown(page, "Ann bows")
    await expect(page.locator("#log .emote")).to_have_text(["* Ann waves", "* Ann bows"])


async def test_a_link_that_dies_silently_is_replaced_and_the_line_is_not_lost(site, page, link):
    link.down = True
    await type_line(page, "tell me the price of fish")
    await page.clock.fast_forward(11_000)
    await expect(page.locator("#status")).to_contain_text("onnecting")
    await type_line(page, "and pigs?")
    await expect(page.get_by_label("Say something")).to_have_value("and pigs?")
    link.down = False
    await shown(page, "The price of fish is 5.")
    await expect(page.locator(".speech.mine")).to_have_count(1)


async def test_a_double_click_on_a_slow_link_asks_once(site, page, link):
    await type_line(page, "tell me about pig")
    subject = page.get_by_role("log").get_by_role("link", name="sty")
    await subject.wait_for()
    link.lag = 0.2
    await subject.dblclick()
    await type_line(page, "/me is done")
    await shown(page, "Ann is done")
    await expect(page.locator(".speech.mine", has_text="about sty")).to_have_count(1)


async def test_a_tab_in_the_background_misses_nothing_and_says_so(site, page, link):
    bob, tab = await site.join("Bob"), await page.context.new_cdp_session(page)
    await page.evaluate(HIDE, True)
    await bob.send("whisper Ann psst")
    await expect(page).to_have_title("(1) Testham")
    # Its timers stop, as a phone's do, so only coming back can make it connect again.
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 5"))
    await tab.send("Page.setWebLifecycleState", {"state": "frozen"})
    count_aloud(site, range(30))
    link.cut()
    count_aloud(site, range(30, 90))
    await tab.send("Page.setWebLifecycleState", {"state": "active"})
    await expect(page.locator("#status")).to_have_text("Reconnecting…")
    await page.evaluate(HIDE, False)
    await counted(page, 90)
    await expect(page.get_by_text("Number 89").first).to_be_in_viewport()
    await expect(page).to_have_title("Testham")


@pytest.mark.parametrize("how", ["button", "typed", "button with no link"])
async def test_logging_out_leaves_nothing_behind(site, page, link, how):
    await type_line(page, "whisper gorun swordfish")
    await shown(page, "swordfish")
    await page.reload()
    await shown(page, "swordfish")
    ticket = site.world.find("Ann").client.ticket
    page.on("dialog", lambda dialog: dialog.accept())
    link.down = how == "button with no link"
    if how == "typed":
        await type_line(page, "/quit")
    else:
        await page.get_by_role("button", name="Log out").click()
    await expect(page.locator("#log")).to_be_empty()
    left = await page.evaluate(KEPT) + await page.content()
    assert "swordfish" not in left and ticket not in left
    if not link.down:
        await until(lambda: not site.world.find("Ann"))
    link.down = False
    await page.reload()
    await expect(page.get_by_label("What is your name?")).to_be_visible()
