"""Passwords in Chromium, over a slow link that breaks."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.clients.kit import enter, type_line
from tests.gateway.relay import relay
from tests.gateway.web.kit import serving, until
from tests.gateway.witness import SECRET, register, witnessed


@pytest_asyncio.fixture(loop_scope="session")
async def site(tmp_path, caplog):
    async with witnessed(tmp_path, caplog) as site, relay(site.server.web_port) as site.link:
        yield site


async def keys(page, *lines):
    """Type wherever the focus is, as somebody does who is not looking."""
    for line in lines:
        await page.keyboard.type(line)
        await page.keyboard.press("Enter")


async def give_name(page, url):
    await page.goto(url)
    await page.get_by_label("What is your name?").fill("Eve")
    await page.keyboard.press("Enter")


async def carry_on(page, site):
    """Be heard, with the secret nowhere on the page."""
    await expect(page.get_by_role("dialog")).to_be_hidden()
    await keys(page, "over and out")
    await site.bob.until("said", "Eve: over and out")
    assert SECRET not in await page.content() + await page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.parametrize("twice", ["click", "Enter"])
async def test_a_password_is_sent_once_however_often_it_is_submitted(site, page, twice):
    await register(site, "Eve")
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    await give_name(page, site.link.url)
    await page.get_by_label("Password").fill(SECRET)
    if twice == "click":
        await page.get_by_role("button", name="Continue").dblclick()
    else:
        await keys(page, "", "", "")
    await carry_on(page, site)
    assert sum(SECRET in frame for frame in sent) == 1


async def test_a_password_typed_before_its_prompt_is_hidden_and_logs_in(site, page):
    await register(site, "Eve")
    await give_name(page, site.link.url)
    assert await page.locator("#answer").get_attribute("type") == "password"
    await keys(page, SECRET)
    await expect(page.get_by_role("dialog")).to_be_hidden()
    assert site.world.find("Eve").registered


async def test_a_password_begun_in_the_chats_box_does_not_stay_there(site, page):
    await enter(page, site.link.url, "Eve")
    await type_line(page, "/register")
    await page.keyboard.insert_text(SECRET)
    await page.get_by_role("button", name="Never mind").click()
    await carry_on(page, site)


async def begin(page, site, steps):
    """Answer these prompts. The link fails under the last answer, which None leaves untyped."""
    for number, (prompt, answer) in enumerate(steps, 1):
        await page.get_by_label(prompt).fill(answer or "")
        site.link.down = number == len(steps)
        if answer:
            await page.keyboard.press("Enter")


NAME, CHOOSE, AGAIN = ("What is your name?", "Eve"), "Choose a password", "the password again"


@pytest.mark.parametrize(
    "steps", [[NAME], [NAME, ("Password", None)], [NAME, ("Password", SECRET)]]
)
async def test_the_link_breaks_while_logging_in(site, page, steps):
    await register(site, "Eve")
    await page.goto(site.link.url)
    await begin(page, site, steps)
    await break_and_type(page, site)


@pytest.mark.parametrize(
    "steps",
    [
        [(CHOOSE, None)],
        [(CHOOSE, SECRET)],
        [(CHOOSE, SECRET), (AGAIN, None)],
        [(CHOOSE, SECRET), (AGAIN, SECRET)],
    ],
)
async def test_the_link_breaks_while_registering(site, page, steps):
    await enter(page, site.link.url, "Eve")
    await page.get_by_role("button", name="Register").click()
    await begin(page, site, steps)
    await break_and_type(page, site)


async def break_and_type(page, site):
    site.link.cut()
    await expect(page.get_by_role("alert")).to_contain_text("The connection was lost")
    await keys(page, SECRET)
    await expect(page.locator("#answer")).to_have_attribute("type", "password")
    site.link.down = False
    await expect(page.get_by_role("alert")).to_contain_text("is back")
    await keys(page, SECRET, SECRET)
    await carry_on(page, site)
    assert site.world.find("Eve").registered


async def test_the_server_restarts_while_a_password_is_being_chosen(tmp_path, caplog, page):
    async with serving(tmp_path) as site:
        await enter(page, site.url, "Eve")
        await page.get_by_role("button", name="Register").click()
        await expect(page.get_by_label("Choose a password")).to_be_visible()
    await expect(page.get_by_role("alert")).to_contain_text("The world is closing")
    await page.wait_for_event("console", lambda line: "failed" in line.text)
    async with witnessed(tmp_path, caplog, web_port=site.server.web_port) as site:
        await until(lambda: site.world.find("Eve"))
        await expect(page.get_by_role("alert")).to_contain_text("No password is being asked for")
        await keys(page, SECRET, "", SECRET, "")
        await expect(page.locator("#answer")).to_have_attribute("type", "password")
        await page.get_by_role("button", name="Continue").click()
        await carry_on(page, site)


async def test_a_kick_during_a_break_is_read_and_not_undone(site, page):
    await enter(page, site.link.url, "Eve")
    site.link.down = True
    site.link.cut()
    site.server.gate.kick("Eve", "Rude.")
    site.link.down = False
    await expect(page.get_by_role("button", name="Come back")).to_be_visible()
    await expect(page.get_by_role("alert")).to_contain_text("Rude.")
    assert site.world.find("Eve") is None


async def test_registering_says_what_is_wrong_at_once_and_stays_open(site, page):
    site.link.lag = 0
    await enter(page, site.link.url, "Eve")
    await page.get_by_role("button", name="Register").click()
    await page.get_by_label(CHOOSE).press("Escape")
    await expect(page.get_by_role("dialog")).to_be_hidden()
    await page.get_by_role("button", name="Register").click()
    for prompt, typed, fault in [
        (CHOOSE, "abc", "at least 6 characters"),
        (CHOOSE, SECRET, ""),
        (AGAIN, SECRET + "x", "do not match"),
        (CHOOSE, SECRET, ""),
        (AGAIN, SECRET, ""),
    ]:
        await page.get_by_label(prompt).fill(typed)
        await page.keyboard.press("Enter")
        await expect(page.locator("#doorway-note")).to_contain_text(fault)
    await expect(page.get_by_role("button", name="Change password")).to_be_visible()
    await expect(page.locator("#log .refusal")).to_have_count(0)
    await carry_on(page, site)
