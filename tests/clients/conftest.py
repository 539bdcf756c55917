import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
import pytest_asyncio
from aiohttp import WSCloseCode
from playwright.async_api import async_playwright, expect

from tests.gateway.web.kit import serving
from tests.kit import PATIENCE
from townsfolk.gateway.web.connection import LINGER

PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser"]
"""The first is the same engine with no windows around it, which costs much less."""
QUIET = ["--disable-background-networking", "--disable-component-update", "--no-pings"]
# Every window would load its address bar as two more pages, and keep a spare process.
UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"
HEADLESS = [
    *("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--remote-debugging-port=0"),
    *(
        "--hide-scrollbars",
        "--disable-gpu",
        "--no-first-run",
        "--no-startup-window",
        "--disable-extensions",
        "--disable-sync",
    ),
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4",
    f"--disable-features={UNUSED}",
]


@pytest_asyncio.fixture(loop_scope="session")
async def site(tmp_path):
    async with serving(tmp_path) as site:
        yield site


@pytest.fixture(scope="session")
def chromium():
    """The address of one browser for all the tests. Each has a context of its own in it."""
    chromium = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not chromium:
        pytest.skip("Chromium is not on PATH")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [chromium, *HEADLESS, *QUIET, f"--user-data-dir={profile}"]
        with (
            Path(profile, "log").open("w") as log,
            subprocess.Popen(command, stderr=log) as browser,
        ):
            port = Path(profile, "DevToolsActivePort")
            try:
                deadline = time.monotonic() + PATIENCE
                while not (port.exists() and "\n" in port.read_text()):
                    assert browser.poll() is None, Path(log.name).read_text()
                    assert time.monotonic() < deadline, "Chromium did not start"
                    time.sleep(0.02)
                yield f"ws://127.0.0.1:{''.join(port.read_text().split())}"
            finally:
                browser.terminate()


@pytest.fixture
def touch():
    """Parametrize this to give the page a touch screen."""
    return False


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser(chromium):
    """Playwright's driver is slow to start, so the tests that use it share it and its loop."""
    async with async_playwright() as playwright:
        yield await playwright.chromium.connect_over_cdp(chromium)


@pytest_asyncio.fixture(loop_scope="session")
async def page(browser, touch, monkeypatch):
    """A page in Chromium. An exception or a breach of its security policy fails the test."""
    # A reload may take a long time on a busy machine.
    monkeypatch.setitem(LINGER, WSCloseCode.GOING_AWAY, PATIENCE)
    expect.set_options(timeout=PATIENCE * 1000)
    faults = []
    page = await browser.new_page(viewport={"width": 1280, "height": 800}, has_touch=touch)
    page.set_default_timeout(PATIENCE * 1000)
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    yield page
    await page.context.close()
    assert not faults


@pytest.fixture
def sent(page):
    """Each line that the page sends."""
    lines = []

    def note(frame):
        lines.append(json.loads(frame)["text"])

    page.on("websocket", lambda socket: socket.on("framesent", note))
    return lines
