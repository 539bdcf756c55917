from playwright.async_api import expect

from tests.clients.kit import barriers


async def sign_in(page, token):
    await page.get_by_label("The token").fill(token)
    await page.keyboard.press("Enter")


async def test_an_operator_signs_in_watches_and_kicks(site, page):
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

    await page.get_by_role("button", name="Mute: <i>Ann</i>").click()
    await expect(page.locator("#sanctions")).to_contain_text("<i>Ann</i>")
    await page.get_by_role("button", name="Kick: <i>Ann</i>").click()
    await page.get_by_label("Reason").fill("Enough.")
    await page.keyboard.press("Enter")
    await player.until("farewell", "Enough.")
    await expect(page.locator("#players li.gone")).to_contain_text("Kicked <i>Ann</i>.")
    await page.locator("#sanctions").get_by_role("button", name="Unmute: <i>Ann</i>").click()
    await expect(page.locator("#sanctions li.gone")).to_contain_text("Lifted.")
    assert not list(site.server.gate.mutes)
