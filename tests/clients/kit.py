"""What a player does in a browser."""

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

PHONE = {"width": 375, "height": 720}


async def enter(page, url, name):
    await page.goto(url)
    await page.get_by_label("What is your name?").fill(name)
    await page.keyboard.press("Enter")
    await expect(page.locator("#me")).to_have_text(name)


async def type_line(page, line):
    await page.get_by_label("Say something").fill(line)
    await page.keyboard.press("Enter")


async def shown(page, text):
    await expect(page.get_by_role("log", name="What was said")).to_contain_text(text)


async def barriers(page):
    """What axe finds in the way of a screen reader, a keyboard or weak eyes."""
    await page.emulate_media(reduced_motion="reduce")
    found = (await Axe().run(page)).response["violations"]
    return [(fault["id"], node["html"]) for fault in found for node in fault["nodes"]]
