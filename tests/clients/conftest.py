import shutil

import pytest
from aiohttp import WSCloseCode
from playwright.async_api import async_playwright, expect

from tests.gateway.web.kit import serving
from tests.kit import PATIENCE
from townsfolk.gateway.web.connection import LINGER

QUIET = ["--disable-background-networking", "--disable-component-update", "--no-pings"]


@pytest.fixture
async def site(tmp_path):
    async with serving(tmp_path) as site:
        yield site


@pytest.fixture
async def page(monkeypatch):
    """A page in Chromium. An exception or a breach of its security policy fails the test."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not on PATH")
    # A reload may take a long time on a busy machine.
    monkeypatch.setitem(LINGER, WSCloseCode.GOING_AWAY, PATIENCE)
    expect.set_options(timeout=PATIENCE * 1000)
    faults = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = await browser.new_page(viewport={"width": 1280, "height": 800})
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        yield page
        await browser.close()
    assert not faults
