"""What a player does in a browser."""

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

PHONE = {"width": 375, "height": 720}
SIZES = [(320, 400), (390, 400), (390, 720), (568, 320), (844, 340), (820, 1100), (1366, 650)]
LEAST_TYPE = 12
"""Pixels."""

# Why each element cannot be read where it is: cut off, covered, or in small type.
UNREADABLE = """([selectors, least]) => selectors.flatMap((selector) => {
  const found = [...document.querySelectorAll(selector)];
  return found.length ? found : [selector];
}).flatMap((element) => {
  if (typeof element === "string") return [`missing: ${element}`];
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const edges = [[x, top + 2], [x, bottom - 2], [left + 3, y], [right - 3, y]];
  const hidden = edges.some((at) => !element.contains(document.elementFromPoint(...at)));
  const small = parseFloat(getComputedStyle(element).fontSize) < least;
  return hidden || small ? [`${hidden ? "hidden" : "small"}: ${element.outerHTML}`] : [];
})"""
FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


async def resize(page, width, height):
    await page.set_viewport_size({"width": width, "height": height})
    await expect(page.locator("body")).to_have_css("height", f"{height}px")
    await page.evaluate(FRAMES)


async def readable(page, *selectors):
    """Everything that each selector finds can be read whole, with no scrolling."""
    await page.evaluate(FRAMES)  # What was just shown is fitted as it is first drawn.
    faults = await page.evaluate(UNREADABLE, [selectors, LEAST_TYPE])
    assert not faults, (page.viewport_size, faults)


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
