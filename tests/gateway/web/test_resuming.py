"""A client that counts what it has had loses nothing in a break."""

import aiohttp
import pytest

from townsfolk.gateway import backlog
from townsfolk.world.events import Notice


async def come_back(site, socket, seen):
    tickets = ["townsfolk", f"ticket.{socket.ticket}"]
    return await site.connect(f"stay=1&seen={seen}", protocols=tickets)


async def told(site, count):
    """Ann, who has read none of `count` numbers, and the number of the first of them."""
    ann = await site.join("Ann", "stay=1")
    first = ann.seen[-1]["seen"]
    await ann.until("reply", "Ask me about pigs.")
    seen = first + len(ann.seen) - 1 - [each["type"] for each in ann.seen].index("entered")
    for number in range(count):
        site.world.find("Ann").client.show(Notice(f"{number}"))
    return ann, seen


@pytest.mark.parametrize("read", [0, 7, 199])
async def test_a_client_gets_all_that_follows_what_it_has_seen(site, read):
    ann, first = await told(site, 200)
    back = await come_back(site, ann, first + read)
    entered = await back.until("entered")
    assert (entered["seen"], entered["lines"]) == (first + read, 1)
    texts = [(await back.until("notice"))["text"] for _ in range(read, 200)]
    assert texts == [f"{number}" for number in range(read, 200)]


async def test_a_client_that_has_missed_more_than_is_kept_can_tell(site, monkeypatch):
    monkeypatch.setattr(backlog, "MOST_KEPT", 10)
    ann, first = await told(site, 25)
    back = await come_back(site, ann, first)
    assert (await back.until("entered"))["seen"] == first + 15
    assert (await back.until("notice"))["text"] == "15"


async def test_a_count_that_is_too_high_is_put_right(site):
    ann, first = await told(site, 3)
    back = await come_back(site, ann, 10**9)
    assert (await back.until("entered"))["seen"] == first + 3


@pytest.mark.parametrize("seen", ["-1", "many", "", "9" * 99])
async def test_a_count_that_is_no_count_is_refused(site, seen):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="400"):
        await site.connect(f"seen={seen}")
