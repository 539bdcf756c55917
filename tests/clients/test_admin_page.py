import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.clients.kit import PHONE, barriers
from tests.gateway.relay import relay
from tests.gateway.web.kit import serving, until
from tests.kit import write_game
from townsfolk.bus.mqtt.broker import parse_broker
from townsfolk.store.questions import recorded
from townsfolk.workbench.gaps import GapWatch
from townsfolk.workbench.lint import lint

LONG_NAME = "Wilhelmina-the-Great"
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
    return document.querySelector("#status").textContent;
}"""


async def sign_in(page, token):
    await page.get_by_label("The token").fill(token)
    await page.keyboard.press("Enter")


async def watch(page, site, url=None):
    await page.clock.install()
    await page.goto(f"{url or site.url}/admin")
    await sign_in(page, site.token)
    await status(page, "Live")


async def status(page, text):
    await expect(page.locator("#status")).to_contain_text(text)


async def refresh(page):
    """Spares the wait for the next second."""
    await page.evaluate("dispatchEvent(new Event('online'))")


def row(page, panel, text):
    return page.locator(f"#{panel} > li", has_text=text)


def button(page, panel, name):
    return page.locator(f"#{panel}").get_by_role("button", name=name, exact=True)


async def middle(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def test_an_operator_signs_in_watches_kicks_and_signs_out(site, page):
    player = await site.join("<i>Ann</i>")
    await player.ask("price of fish")
    await player.send("say tell me about <img src=x>")
    await page.goto(f"{site.url}/admin")
    await sign_in(page, "a guess")
    await expect(page.get_by_role("alert")).to_have_text("That is not the token.")
    await sign_in(page, site.token)
    await expect(page.locator("#questions")).to_contain_text("knowledge/village.yaml:9")
    await expect(page.locator("#questions")).to_contain_text("<img src=x>")
    await expect(page.locator("#minds")).to_contain_text("wait")
    await expect(page.locator("#map .label", has_text="<i>Ann</i>")).to_be_attached()
    assert await page.locator("body :is(img, i)").count() == 0
    assert await barriers(page) == []

    await page.get_by_label("Find by name").fill("zed")
    await expect(page.locator("#players")).to_have_attribute("data-empty", re.compile("“zed”"))
    await page.get_by_label("Find by name").fill("ann")
    await button(page, "players", "Mute: <i>Ann</i>").dblclick()
    await expect(row(page, "players", "Ann")).to_contain_text("Muted <i>Ann</i>.")
    await button(page, "players", "Kick: <i>Ann</i>").click()
    await page.get_by_label("Reason").fill("Enough.")
    await page.keyboard.press("Enter")
    await player.until("farewell", "Enough.")
    await expect(page.locator("#players li.gone")).to_contain_text("Kicked <i>Ann</i>.")
    await button(page, "sanctions", "Unmute: <i>Ann</i>").click()
    await expect(page.locator("#sanctions li.gone")).to_contain_text("Lifted.")
    assert not list(site.server.gate.mutes)

    await page.get_by_role("button", name="Sign out").click()
    await expect(page.get_by_label("The token")).to_be_visible()
    assert await page.evaluate("sessionStorage.length") == 0
    assert "Gorun" not in await page.content()


async def test_a_press_lands_on_the_row_that_was_meant(site, page):
    for name in "Ann", "Bob", "Cal", "Dot":
        await site.join(name)
    await watch(page, site)
    at_bob = await middle(button(page, "players", "Mute: Bob"))
    await page.mouse.move(*at_bob)
    site.server.gate.kick("Ann")
    await site.join("Eve")
    await refresh(page)
    await expect(row(page, "players", "Ann")).to_contain_text("Has left.")
    await expect(row(page, "players", "Eve")).to_be_attached()
    await page.mouse.click(*at_bob)
    await expect(row(page, "players", "Bob")).to_contain_text("Muted Bob.")

    # The list closes up once it is left alone, and may do so just before a finger comes down.
    await page.mouse.move(0, 0)
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 60"))
    await refresh(page)
    await expect(row(page, "players", "Ann")).to_have_count(0)
    await page.mouse.click(*at_bob)
    await expect(row(page, "players", "Cal")).to_contain_text("nothing was done")
    assert list(site.server.gate.mutes) == ["Bob"]
    await page.clock.run_for(800)
    await page.mouse.click(*at_bob)
    await expect(row(page, "players", "Cal")).to_contain_text("Muted Cal.")


async def test_a_list_has_not_moved_for_having_been_out_of_sight(site, page):
    await page.set_viewport_size(PHONE)
    await site.join("Ann")
    await watch(page, site)
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 60"))
    await page.get_by_role("link", name="Bans").click()
    await site.join("Bob")
    await refresh(page)
    await expect(row(page, "players", "Bob")).to_be_attached()
    await page.get_by_role("link", name="Players").click()
    await button(page, "players", "Mute: Ann").click()
    await expect(row(page, "players", "Ann")).to_contain_text("Muted Ann.")


async def test_the_page_says_when_it_is_out_of_date(site, page):
    await site.join("Ann")
    async with relay(site.server.web_port, lag=0) as link:
        await watch(page, site, link.url)

        held = []
        await page.route("**/admin/*", lambda route: held.append(route))
        await page.clock.fast_forward(5000)
        await status(page, "Out of date since")
        await expect(page).to_have_title(re.compile("out of date"))
        await button(page, "players", "Mute: Ann").click()
        await expect(row(page, "players", "Ann")).to_contain_text("Sending…")
        await page.clock.fast_forward(20_000)
        await expect(row(page, "players", "Ann")).to_contain_text("No answer came.")

        link.down = True
        link.cut()
        await page.unroute_all()
        await refresh(page)
        await status(page, "cannot be reached")
        link.down = False
        await refresh(page)
        await status(page, "Live")

        assert "in the background" in await page.evaluate(HIDE, True)
        await site.join("Bob")
        await page.clock.fast_forward(600_000)
        link.lag = 0.3
        assert "Out of date" in await page.evaluate(HIDE, False)
        await status(page, "Live")
        assert await row(page, "players", "Bob").count() == 1

        await page.route("**/state?*", lambda route: route.fulfill(status=502, body="<html>"))
        await refresh(page)
        await status(page, "error 502")


async def test_a_world_with_no_minds_says_so(tmp_path, page):
    closed = await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", 0)
    broker = parse_broker([f"mqtt://127.0.0.1:{closed.sockets[0].getsockname()[1]}"])
    async with closed, serving(tmp_path, broker=broker) as site:
        await watch(page, site)
        await status(page, "The broker is out of reach")
        await expect(row(page, "minds", "Gorun")).to_contain_text("no host answers")
        site.server.endpoint.attach("a broker", lambda *_: None)
        await status(page, "No worker is hosting the NPCs")


@pytest.mark.parametrize("size", [(320, 400), (844, 340)], ids=str)
async def test_a_phone_reaches_every_panel_and_sees_each_result(tmp_path, page, size):
    await page.set_viewport_size({"width": size[0], "height": size[1]})
    async with serving(tmp_path, gaps=GapWatch(), lint=lint) as site:
        await (await site.join(LONG_NAME)).ask("where is the dragon?")
        await until(lambda: recorded(tmp_path / "data"))
        await watch(page, site)
        for tab in await page.locator("#tabs a").all():
            await tab.click()
            await expect(page.locator(".panel:visible")).to_have_count(1)
            assert await page.evaluate("document.documentElement.scrollWidth") <= size[0]

        await page.get_by_role("link", name="Bans").click()
        await page.get_by_label("Name or address to ban").fill("Ann, Bob")
        await page.keyboard.press("Enter")
        await page.locator("#why").get_by_role("button", name="Ban").click()
        await expect(page.locator("#ban output")).to_contain_text("Nobody was banned.")
        await expect(page.locator("#ban output")).to_be_in_viewport(ratio=0.99)

        await page.get_by_role("link", name="Players").click()
        await button(page, "players", f"Mute: {LONG_NAME}").click()
        await expect(page.get_by_text(f"Muted {LONG_NAME}.")).to_be_in_viewport(ratio=0.99)
        await expect(page.locator("#status")).to_be_in_viewport(ratio=0.99)
        assert await barriers(page) == []


async def test_a_gap_is_dismissed_restored_and_written(tmp_path, page):
    async with serving(tmp_path, gaps=GapWatch(), lint=lint) as site:
        await (await site.join("Ann")).ask("where is the dragon?")
        await until(lambda: recorded(tmp_path / "data"))
        await watch(page, site)
        await button(page, "gaps", "Dismiss: where is the dragon?").click()
        await expect(page.locator("#gaps li.gone")).to_contain_text("Dismissed.")
        await page.locator("summary").click()
        await button(page, "dismissed", "Restore: where is the dragon?").click()
        await expect(page.locator("#gaps li:not(.gone)")).to_contain_text("Asked of Gorun Iksa")

        file, _, *entry = (await page.locator("#gaps pre").text_content()).splitlines()
        file = file.removeprefix("# ")
        write_game(tmp_path, {file: (tmp_path / file).read_text() + "\n".join(entry)})
        await expect(page.locator("#problems")).to_contain_text("players would be told 'TODO'")
        await expect(page.locator("#gaps li:not(.gone)")).to_have_count(0)
