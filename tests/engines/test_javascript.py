"""clients/javascript in Chromium, against the real service."""

import pytest_asyncio
from playwright.async_api import expect

from tests.clients.conftest import browser, chromium, page, touch  # noqa: F401
from tests.engines.kit import TOKEN

SET_UP = """async (url) => {
    const { Conversation } = await import("./townsfolk.js");
    window.talk = new Conversation({ url, timeoutSeconds: 60 });
    window.ask = (text, world) => talk.ask("gorun", text, world)
        .catch((error) => ({ ...error, message: error.message }));
}"""


@pytest_asyncio.fixture(loop_scope="session")
async def market(page, site, service):  # noqa: F811
    await page.goto(site)
    await page.get_by_label("Service").fill(service)
    await page.evaluate(SET_UP, service)
    return page


async def say(market, npc, line):
    await market.get_by_label("To", exact=True).select_option(npc)
    await market.get_by_label("Your line").fill(line)
    await market.keyboard.press("Enter")
    await expect(market.get_by_label("Your line")).to_be_empty()
    return await market.locator("#log p").last.inner_text()


async def ask(market, text, world=None, **settings):
    await market.evaluate("(settings) => void Object.assign(talk, settings)", settings)
    return await market.evaluate("([text, world]) => ask(text, world)", [text, world or {}])


async def test_the_example_moves_an_npc_applies_effects_and_outlives_a_reload(market, service):
    await market.clock.install()
    await market.reload()
    await market.get_by_label("Service").fill(service)
    assert "west" in await say(market, "Maud", "where is Gorun?")
    await market.clock.fast_forward(13_000)
    assert "east" in await say(market, "Maud", "where is Gorun?")

    await say(market, "Gorun", "I'll take two hams")
    await expect(market.locator("#purse")).to_have_text("You have: coin × 4, ham × 2")  # noqa: RUF001
    await say(market, "Maud", "tell me about the gate")
    await market.get_by_role("button", name="the south gate").click()
    await expect(market.get_by_role("log")).to_contain_text("It faces the sea.")
    await say(market, "Maud", "<b>bold</b>")
    await expect(market.get_by_role("log")).to_contain_text("You: <b>bold</b>")

    await say(market, "Maud", "may I help?")
    await market.reload()
    await market.get_by_label("Service").fill(service)
    assert await say(market, "Maud", "yes") == "Maud: Then I trust you."
    assert "under the mat" in await say(market, "Maud", "tell me about the cellar")


async def test_each_failure_is_named_and_the_talk_goes_on(market, service, site, dead):
    await ask(market, "tell me about the sty")
    for url, code in [
        (dead, "unreachable"),
        (f"{site}/proxy", "bad_response"),
        (f"{site}/stranger", "bad_response"),
        (f"{site}/deep", "bad_response"),
    ]:
        error = await ask(market, "hello", url=url)
        assert (error["code"], url in error["message"]) == (code, True)
    error = await ask(market, "hello", url=f"{site}/silent", timeoutSeconds=0.05)
    assert error["code"] == "timeout"
    error = await ask(market, "hello", {"goods": {"coin": -1}}, url=service, timeoutSeconds=60)
    assert (error["status"], error["param"], error["refusedMemory"]) == (400, "goods.coin", None)
    assert "Odo Crake" in (await ask(market, "who owns it?"))["text"]


async def test_a_refused_memory_is_handed_back_and_not_sent_again(market, service, guarded):
    await ask(market, "may I help?")
    saved = await market.evaluate("talk.save()")
    assert (await ask(market, "yes", url=guarded))["code"] == "invalid_api_key"
    error = await ask(market, "yes", token=TOKEN)
    assert (error["code"], error["refusedMemory"]) == ("unsealed_memory", saved)
    assert (await ask(market, "tell me about the sty"))["text"] == "Odo breeds his pigs there."

    await market.evaluate("(saved) => talk.restore(saved)", saved)
    damaged = "try { talk.restore('[1') } catch (error) { error.param }"
    assert await market.evaluate(damaged) == "memory"
    assert (await ask(market, "yes", url=f"{service}/"))["text"] == "Then I trust you."


async def test_one_line_waits_at_a_time_and_a_restore_cancels_it(market):
    codes = await market.evaluate("""async () => {
        const lines = [ask("may I help?"), ask("hello")];
        talk.restore("");
        lines.push(ask("tell me about the sty"));
        return (await Promise.all(lines)).map((each) => each.code ?? each.text);
    }""")
    assert codes == ["cancelled", "busy", "Odo breeds his pigs there."]


async def test_what_a_later_service_adds_passes_through(market, site):
    first = await ask(market, "hello", {"weather": "rain"}, url=f"{site}/later")
    assert (first["mood"], first["effects"]) == ("rain", [{"type": "teleport", "to": "moon"}])
    assert (await ask(market, "hello"))["recalled"] == first["memory"]
