"""A stock Firefox, driven by roles and labels over WebDriver BiDi.

Playwright needs its own build of Firefox, or commands that the one in Debian lacks.
"""

import asyncio
import json
import shutil
import subprocess
from contextlib import asynccontextmanager
from itertools import count

import aiohttp
import pytest

from tests.gateway.web.kit import until
from tests.kit import PATIENCE, stop

ENTER = "\ue007"
QUIET = {"network.dns.disabled": True, "network.proxy.type": 0}
REPORT_BREACHES = """() => addEventListener("securitypolicyviolation",
    (breach) => console.error(`Security policy: ${breach.violatedDirective}`))"""


class Tab:
    def __init__(self, socket):
        self.errors = []
        self._socket, self._ids, self._context = socket, count(), None

    async def start(self):
        await self._call(
            "session.new", capabilities={"alwaysMatch": {"unhandledPromptBehavior": "accept"}}
        )
        await self._call("session.subscribe", events=["log.entryAdded"])
        await self._call("script.addPreloadScript", functionDeclaration=REPORT_BREACHES)
        self._context = (await self._call("browsingContext.create", type="tab"))["context"]

    async def do(self, command, **parameters):
        return await self._call(command, context=self._context, **parameters)

    async def find(self, role, name, text=""):
        """The first such element, once there is one with `text` in it."""
        locator = {"type": "accessibility", "value": {"role": role, "name": name}}
        async with asyncio.timeout(PATIENCE):
            while True:
                for node in (await self.do("browsingContext.locateNodes", locator=locator))[
                    "nodes"
                ]:
                    element = {"sharedId": node["sharedId"]}
                    if text in await self._apply("(each) => each.textContent", element):
                        return element
                await asyncio.sleep(0.05)

    async def click(self, role, name):
        element = await self.find(role, name)
        await self._apply("(each) => each.scrollIntoView({block: 'nearest'})", element)
        origin = {"type": "element", "element": element}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        await self._act(
            "pointer", [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}, *press]
        )

    async def type(self, label, line):
        await self.click("textbox", label)
        keys = [
            {"type": kind, "value": key} for key in line + ENTER for kind in ("keyDown", "keyUp")
        ]
        await self._act("key", keys)

    async def _act(self, device, actions):
        await self.do(
            "input.performActions", actions=[{"type": device, "id": device, "actions": actions}]
        )

    async def _apply(self, function, element):
        done = await self._call(
            "script.callFunction",
            functionDeclaration=function,
            arguments=[element],
            target={"context": self._context},
            awaitPromise=False,
        )
        return done["result"].get("value")

    async def _call(self, command, **parameters):
        id = next(self._ids)
        await self._socket.send_json({"id": id, "method": command, "params": parameters})
        while (message := await self._socket.receive_json(timeout=PATIENCE)).get("id") != id:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


@asynccontextmanager
async def firefox(profile):
    """An exception in the page, or a breach of its security policy, fails the test."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("Firefox is not on PATH")
    profile.mkdir()
    preferences = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in QUIET.items())
    (profile / "user.js").write_text("".join(preferences))
    command = [
        program,
        "--headless",
        "--no-remote",
        "--remote-debugging-port=0",
        "--profile",
        profile,
    ]
    process = subprocess.Popen(command)
    try:
        note = profile / "WebDriverBiDiServer.json"
        await until(lambda: note.exists() and "}" in note.read_text())
        url = "ws://127.0.0.1:{ws_port}/session".format(**json.loads(note.read_text()))
        async with aiohttp.ClientSession() as http, http.ws_connect(url) as socket:
            await (tab := Tab(socket)).start()
            yield tab
        assert tab.errors == []
    finally:
        stop(process)
