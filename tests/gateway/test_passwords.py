"""What is typed for a password prompt is never speech, a name, a question or a log line."""

import asyncio
import json
from contextlib import AsyncExitStack

import pytest

from tests.gateway.kit import Wire
from tests.gateway.relay import LAG, relay
from tests.gateway.web.kit import Socket, serving, until
from tests.gateway.witness import SECRET, register, witnessed
from townsfolk.store.questions import recorded


class OverTelnet:
    def __init__(self, site):
        self.port = site.server.port

    async def connect(self, stack, port):
        self.wire = Wire(*await asyncio.open_connection("127.0.0.1", port))
        stack.callback(self.wire.writer.close)

    async def type(self, *lines):
        self.wire.send("\r\n".join(lines))

    async def until(self, text):
        await self.wire.until(text)


class OverWebSocket:
    """It names no `purpose`, so that only the server can keep the secret."""

    def __init__(self, site):
        self.port, self._site, self._seen = site.server.web_port, site, []

    async def connect(self, stack, port):
        tickets = [f"ticket.{each['ticket']}" for each in self._seen if "ticket" in each]
        url, protocols = f"ws://127.0.0.1:{port}/ws?stay=1", ["townsfolk", *tickets[-1:]]
        self.socket = Socket(await self._site.http.ws_connect(url, protocols=protocols))

    async def type(self, *lines):
        await self.socket.send(*lines)

    async def until(self, text):
        while not any(text in each["text"] for each in await self._frame()):
            pass

    async def _frame(self):
        frame = await self.socket.websocket.receive_json(timeout=20)
        self._seen += frame
        return frame


transports = pytest.mark.parametrize("transport", [OverTelnet, OverWebSocket])


@pytest.fixture
async def site(tmp_path, caplog):
    async with witnessed(tmp_path, caplog) as site, AsyncExitStack() as site.stack:
        yield site


async def connected(site, transport):
    eve = transport(site)
    await eve.connect(site.stack, eve.port)
    return eve


@transports
@pytest.mark.parametrize(
    "typed",
    [
        ["Eve", SECRET, SECRET],
        ["Eve", SECRET, "", SECRET, "look", SECRET.upper(), f" {SECRET} "],
        ["Eve", SECRET, SECRET * 2, f"say {SECRET}", f"{SECRET}?", f"/me {SECRET}"],
        ["Eve", "", SECRET, SECRET, "Eve", SECRET],
        ["Eve", "Eve", SECRET, SECRET],
        ["Eve", SECRET + "x", "", SECRET + "x", "Eve", SECRET, SECRET + "x"],
        ["Eve", SECRET, "/register", "a new one", "a new one", SECRET],
    ],
)
async def test_logging_in_typed_ahead_and_repeated(site, transport, typed):
    await register(site, "Eve")
    eve = await connected(site, transport)
    await eve.type(*typed, "over and out")
    await site.bob.until("said", ": over and out")


@transports
async def test_a_script_with_a_mistyped_name_does_not_speak_its_password(site, transport):
    eve = await connected(site, transport)
    await eve.type("Eev", f"{SECRET}42", "over and out")
    await site.bob.until("said", "Eev: over and out")


@transports
@pytest.mark.parametrize(
    "typed",
    [
        ["/register", SECRET, SECRET, SECRET, SECRET],
        ["/register", "", SECRET, SECRET],
        ["/register", SECRET, "", SECRET],
        ["/register", "", "", f"{SECRET}42", f"{SECRET}42"],
        ["/register", "/register", SECRET, SECRET],
        ["/register", SECRET + "x", SECRET, SECRET + "x", SECRET],
        [f"/register {SECRET}", SECRET, SECRET, SECRET],
        [f"register {SECRET}", SECRET],
        [f"Register: {SECRET}"],
        [f"\\register {SECRET}"],
        [f"regsiter Eve {SECRET}", SECRET],
        [f"/login Eve {SECRET}"],
        [f"connect Eve {SECRET}"],
        [f"whisper: Bea {SECRET}", f"tell Bea {SECRET}", f"msg Bea {SECRET}", f"/w Bea {SECRET}"],
        [f"whisper gorun what is {SECRET}?", f"tell gorun where is the {SECRET}?"],
    ],
)
async def test_registering_and_whispering_typed_ahead_and_repeated(site, transport, typed):
    eve = await connected(site, transport)
    await eve.type("Eve", *typed, "over and out")
    await site.bob.until("said", "Eve: over and out")


LOGGING_IN = [("Eve", "Password:"), (SECRET, "Welcome back")]
REGISTERING = [("/register", "Choose a"), (SECRET, "again:"), (SECRET, "You are registered")]


async def cut_after(link, eve, site, steps, where):
    """Take the steps, and cut the link with the last line or its answer on the way, or after."""
    for line, answer in steps[:-1]:
        await eve.type(line)
        await eve.until(answer)
    line, answer = steps[-1]
    tally = site.server.gate.tally
    before = tally["lines"]
    await eve.type(line)
    if where == "answer":
        await until(lambda: tally["lines"] > before)
        await asyncio.sleep(LAG / 2)
    elif where == "after":
        await eve.until(answer)
    link.cut()


async def at_each_cut(tmp_path, caplog, transport, cuts, play):
    """Each cut has a world of its own, so that they can all wait out the lag together."""

    async def run(step, where):
        async with AsyncExitStack() as stack:
            site = await stack.enter_async_context(witnessed(tmp_path / f"{where}{step}", caplog))
            site.stack, eve = stack, transport(site)
            link = await stack.enter_async_context(relay(eve.port))
            await play(site, link, eve, step, where)
            await eve.type("over and out")
            await site.bob.until("said", ": over and out")

    async with asyncio.TaskGroup() as group:
        for cut in cuts:
            group.create_task(run(*cut))


def cuts_in(steps):
    return [(n + 1, where) for n in range(len(steps)) for where in ("line", "answer", "after")]


@transports
async def test_a_link_that_breaks_at_each_step_of_logging_in(tmp_path, caplog, transport):
    async def play(site, link, eve, step, where):
        await register(site, "Eve")
        await eve.connect(site.stack, link.port)
        await cut_after(link, eve, site, LOGGING_IN[:step], where)
        await eve.connect(site.stack, link.port)
        await eve.type(SECRET, SECRET, "Eve", SECRET, SECRET)

    # Until the name arrives, no password has been asked for.
    await at_each_cut(tmp_path, caplog, transport, cuts_in(LOGGING_IN)[1:], play)


@transports
async def test_a_link_that_breaks_at_each_step_of_registering(tmp_path, caplog, transport):
    async def play(site, link, eve, step, where):
        await eve.connect(site.stack, link.port)
        await eve.type("Eve")
        await eve.until("Welcome")
        await cut_after(link, eve, site, REGISTERING[:step], where)
        if transport is OverTelnet:
            # The name stays in use until the last line has been dealt with.
            await until(lambda: not site.world.find("Eve"))
        await eve.connect(site.stack, link.port)
        await eve.type(SECRET, SECRET, "Eve", SECRET, SECRET)

    # A ticket returns to the open prompt. Telnet starts afresh, and knows only what has arrived.
    first = 1 if transport is OverWebSocket else 4
    await at_each_cut(tmp_path, caplog, transport, cuts_in(REGISTERING)[first:], play)


async def test_a_line_for_another_prompt_than_the_open_one_is_dropped(site):
    eve = await site.connect()
    for text, purpose in [
        (SECRET, "password"),
        ("hello", "play"),
        ("Eve", "name"),
        ("Eve", "name"),
        (f"{SECRET}s", "password"),
        ("over and out", "play"),
    ]:
        await eve.websocket.send_str(json.dumps({"type": "line", "text": text, "purpose": purpose}))
    assert (await site.bob.until("said"))["text"] == "Eve: over and out"


async def test_an_everyday_word_for_a_password_can_still_be_asked_about(site):
    await register(site, "Eve", "dragon")
    eve = await site.connect()
    await eve.send("Eve", "dragon", "dragon", "where is the dragon?")
    assert (await site.bob.until("said"))["text"] == "Eve: where is the dragon?"


async def test_a_password_that_is_mostly_spaces_silences_nothing_else(site):
    eve = await site.join("Eve")
    await eve.send("/register", "o      ", "o      ", "o", "hello")
    assert (await site.bob.until("said"))["text"] == "Eve: hello"


async def test_the_name_prompt_does_not_tell_a_neighbour_which_of_many_guesses_is_right(site):
    await register(site, "Eve")
    eve, neighbour = await site.connect(), await site.connect()
    await eve.send("Eve", SECRET)
    await eve.until("entered")
    await neighbour.send(f"letmein {SECRET} swordfish")
    await neighbour.until("notice", "A name is one word")


@pytest.mark.parametrize(
    "line",
    [
        "password opensesame",
        "is my password opensesame?",
        "what is opensesame@example.com?",
        "where is https://example.org/opensesame?",
        "who is opensesame on 555 867 5309?",
        "where is 12 Opensesame Street?",
        "what is opensesame99?",
        "whisper gorun where is opensesame?",
        "whisper gorun price of fish, opensesame",
    ],
)
async def test_a_private_line_is_not_stored(tmp_path, line):
    async with serving(tmp_path) as site:
        eve = await site.join("Eve")
        await eve.send(line)
        await eve.ask("what is the password?")
        await eve.send("over and out")
        await eve.until("said", "over and out")
    assert [asked.text for asked in recorded(tmp_path / "data")] == ["what is the password?"]
