import asyncio
import subprocess
import sys

import pytest

from tests.gateway.kit import eventually, town
from townsfolk.gateway.events import Entered, Farewell
from townsfolk.gateway.limits import household


class Page(list):
    """A connection that keeps its events."""

    open = True
    show = list.append
    __eq__ = object.__eq__

    def hurry(self):
        pass

    def hang_up(self):
        self.open = False


@pytest.fixture
async def here(tmp_path):
    async with town(tmp_path) as here:
        yield here


async def test_a_classroom_behind_one_address_gets_in(here):
    await asyncio.gather(*(here.join(f"Pupil{number}") for number in range(100)))
    assert len(here.gate.world.players) == 100


@pytest.mark.parametrize(
    ("limit", "notice"),
    [
        ("connections", b"full: the limit is 2"),
        ("connections_per_address", b"address: the limit is 2"),
    ],
)
async def test_a_connection_past_a_limit_is_told_so_until_one_leaves(tmp_path, limit, notice):
    async with town(tmp_path, **{limit: 2}) as here:
        ann, _ = await here.join("Ann"), await here.join("Bob")
        refused = await here.connect()
        refused.send("Cat")
        assert notice in await refused.rest()
        await ann.quit()
        await here.join("Cat")


def test_an_ipv6_subscriber_counts_as_one_address():
    assert household("2001:db8::1") == household("2001:db8::ffff:2") != household("2001:db8:0:1::")
    assert household("::ffff:192.0.2.1") == "192.0.2.1"


def test_the_descriptor_limit_is_raised_as_far_as_the_system_allows():
    program = (
        "import resource; from townsfolk.gateway.limits import room_for;"
        "resource.setrlimit(resource.RLIMIT_NOFILE, (256, 1000));"
        "print(room_for(10), room_for(500), room_for(5000), room_for(0))"
    )
    assert subprocess.check_output([sys.executable, "-c", program]) == b"10 500 872 872\n"


async def test_a_kicked_player_is_told_why_and_may_return(here):
    ann = await here.join("Ann")
    assert here.gate.kick("ann", "Calm\x1b[2J down.")
    assert await ann.rest() == b"An operator has disconnected you. Calm down.\r\n"
    assert not here.gate.kick("Ann")
    await here.join("Ann")


async def test_reconnecting_does_not_lift_a_mute(here):
    ann = await here.join("Ann")
    assert await here.gate.mute("Ann")
    await ann.quit()
    ann = await here.join("ANN")
    await ann.ask("hi", "muted")
    await here.gate.unmute("Ann")
    await ann.ask("hi", "ANN: hi")


@pytest.mark.parametrize("target", ["ANN", "127.0.0.1"])
async def test_a_ban_holds_across_restarts_until_it_is_lifted(tmp_path, target):
    async with town(tmp_path) as here:
        ann = await here.join("Ann")
        await here.gate.ban(target, "Spam.")
        assert await ann.rest() == b"You are banned from this world. Spam.\r\n"
    async with town(tmp_path) as here:
        wire = await here.connect()
        wire.send("Ann")
        assert b"banned" in await wire.rest()
        assert await here.gate.unban(target.lower())
    async with town(tmp_path) as here:
        await here.join("Ann")


async def test_a_ticket_resumes_a_guest_with_what_they_missed(here):
    first, second = Page(), Page()
    session = here.gate.connect(first, "127.0.0.1", "web")
    session.stay()
    session.receive("Ann")
    await eventually(lambda: session.player)
    session.drop(linger=60, connection=first)
    await (await here.join("Bob")).ask("psst", "psst")

    (entered,) = [event for event in first if isinstance(event, Entered)]
    assert here.gate.connect(second, "127.0.0.1", "web", entered.ticket) is session
    session.drop(connection=first)
    session.receive("back")
    assert [event.text for event in second] == ["", "Bob arrives.", "Bob: psst", "Ann: back"]


async def test_a_player_who_does_not_return_in_time_leaves(here):
    session = here.gate.connect(Page(), "127.0.0.1", "web")
    session.stay()
    session.receive("Ann")
    await eventually(lambda: session.player)
    session.drop(linger=0.01)
    await eventually(lambda: not here.gate.world.players)
    assert here.gate.connect(Page(), "127.0.0.1", "web", session.ticket) is not session


async def test_closing_says_farewell_to_those_still_at_the_prompt(here):
    waiting, late = Page(), Page()
    here.gate.connect(waiting, "127.0.0.1", "web")
    here.gate.close()
    assert here.gate.connect(late, "127.0.0.1", "web") is None
    assert [(page[-1], page.open) for page in (waiting, late)] == [
        (Farewell("The world is closing. Goodbye."), False)
    ] * 2


async def test_a_command_that_raises_is_logged_and_play_goes_on(here, caplog):
    here.gate.world.commands.handlers["look"] = lambda player, rest: 1 / 0
    heard = await (await here.join("Ann")).ask("look\nhi", "Ann: hi")
    assert b"Something went wrong" in heard
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("line", ["where is the sty", "price of pigs", "tell me about pigs"])
async def test_a_question_with_no_mark_and_no_hearer_is_told_so(here, line):
    await (await here.join("Ann")).ask(line, "Nobody is in earshot.")
