import asyncio
import json
import random

import pytest
from aiohttp import WSCloseCode

from tests.gateway.web.kit import serving, until
from townsfolk.gateway.limits import Limits
from townsfolk.gateway.web import connection
from townsfolk.world.events import Notice


async def test_the_server_greets_first_and_asks_for_a_name(site):
    socket = await site.connect()
    assert (await socket.until("prompt"))["asks"] == "name"
    assert (socket.seen[0]["type"], socket.seen[0]["game"]) == ("hello", "Testham")


async def test_a_reply_has_its_facts_and_numbers_but_no_file_name(site):
    ann = await site.join("Ann")
    reply = await ann.ask("where is the sty?")
    assert reply["text"] == "Gorun Iksa: You will find the sty 27 metres south west."
    assert reply["facts"] == [{"subject": "sty", "predicate": "location"}]
    assert [(way["metres"], way["degrees"]) for way in reply["directions"]] == [(27, 225)]
    assert ".yaml" not in json.dumps(ann.seen)


async def test_only_a_client_that_asks_for_the_map_is_sent_it(site):
    bot, page = await site.join("Bot"), await site.join("Page", "map=1")
    await page.send("/go 20,10")
    while (await page.until("surroundings"))["at"] != [20, 10]:
        pass
    await bot.ask("price of fish")
    assert not {"surroundings", "belongings"} & {message["type"] for message in bot.seen}


async def test_events_from_one_turn_of_the_loop_share_a_frame(site):
    ann = await site.join("Ann")
    await ann.ask("price of fish")
    for text in "abc":
        site.world.find("Ann").client.show(Notice(text))
    assert [message["text"] for message in await ann.websocket.receive_json()] == list("abc")


async def test_a_line_cannot_hold_a_second_line_or_a_control(site):
    ann = await site.join("Ann")
    await ann.send("say one\nGorun Iksa: two\x1b[2J\u202e")
    assert (await ann.until("said"))["text"] == "Ann: one Gorun Iksa: two"


async def test_a_guest_returns_by_ticket_and_gets_what_was_missed(site):
    ann, bob = await site.join("Ann", "stay=1"), await site.join("Bob")
    before = site.world.find("Ann")
    await ann.websocket.close(code=WSCloseCode.GOING_AWAY)
    await bob.ask("price of fish")
    back = await site.connect("stay=1", protocols=["townsfolk", f"ticket.{ann.ticket}"])
    assert (await back.until("entered"))["name"] == "Ann"
    await back.until("said", "Bob: price of fish")
    assert back.websocket.protocol == "townsfolk"
    assert site.world.find("Ann") is before


async def test_a_ticket_takes_over_from_a_socket_that_only_seems_alive(site):
    old = await site.join("Ann", "stay=1")
    new = await site.connect(protocols=["townsfolk", f"ticket.{old.ticket}"])
    await old.until("farewell")
    await old.close_code()
    assert "5" in (await new.ask("price of fish"))["words"]


async def test_a_wrong_ticket_gets_the_name_prompt(site):
    await site.join("Ann", "stay=1")
    stranger = await site.connect(protocols=["townsfolk", "ticket.guess"])
    assert (await stranger.until("prompt"))["asks"] == "name"


@pytest.mark.parametrize(("query", "code"), [("", 4000), ("stay=1", WSCloseCode.OK)])
async def test_a_player_leaves_with_the_socket_unless_it_asked_to_stay_and_broke(
    site, monkeypatch, query, code
):
    monkeypatch.setattr(connection, "LINGER_AFTER_DROP", 3600)
    ann, bob = await site.join("Ann", query), await site.join("Bob")
    await ann.websocket.close(code=code)
    await bob.until("notice", "Ann")
    assert site.world.find("Ann") is None


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("look", "Invalid JSON"),
        ("[" * 5000, "Invalid JSON"),
        (r'{"type": "line", "text": "\ud800"}', "Invalid JSON"),
        ("[]", "object"),
        ('{"type": "shout", "text": "hi"}', "type: "),
        ('{"type": "line", "text": 5}', "text: "),
        ('{"type": "line", "text": "hi", "as": "Gorun"}', "as: "),
    ],
)
async def test_a_malformed_message_is_explained_and_play_goes_on(site, message, cause):
    ann = await site.join("Ann")
    await ann.websocket.send_str(message)
    assert cause in (await ann.until("error"))["text"]
    assert "5" in (await ann.ask("price of fish"))["words"]


async def test_a_client_that_sends_only_nonsense_is_let_go(site):
    socket = await site.connect()
    for _ in range(connection.MOST_MISTAKES):
        await socket.websocket.send_str("?")
    await socket.until("farewell", "made no sense")
    assert await socket.close_code() == WSCloseCode.OK


async def test_a_long_line_is_refused_and_a_huge_message_closes_the_socket(site):
    ann = await site.join("Ann")
    await ann.send("🐖" * 501)
    await ann.until("notice", "the limit is 500")
    await ann.send("x" * 20_000)
    assert await ann.close_code() == WSCloseCode.MESSAGE_TOO_BIG


async def test_a_flood_gets_the_same_notice_as_on_telnet(site):
    ann = await site.join("Ann")
    await ann.send(*["/who"] * 300)
    assert (await ann.until("notice", "Slow down"))["tone"] == "refusal"


async def test_with_the_rate_lifted_no_line_of_a_long_paste_is_lost(tmp_path):
    async with serving(tmp_path, limits=Limits(lines_per_second=0)) as site:
        ann = await site.join("Ann")
        await ann.send(*[f"/me counts {number}" for number in range(1000)])
        counted = [(await ann.until("said"))["words"] for _ in range(1000)]
    assert counted == [f"counts {number}" for number in range(1000)]


async def test_a_client_that_stops_reading_is_dropped_and_nobody_waits(site, monkeypatch):
    monkeypatch.setattr(connection, "CLOSING_SECONDS", 0.05)
    await site.join("Deaf", "stay=1")
    ann = await site.join("Ann")
    for _ in range(2000):
        if not (deaf := site.world.find("Deaf")):
            break
        deaf.client.show(Notice("x" * 50_000))
        await asyncio.sleep(0.001)
    assert site.server.gate.tally["stalled"] == 1
    assert "5" in (await ann.ask("price of fish"))["words"]


async def test_the_limit_on_connections_from_one_address_is_explained(tmp_path):
    async with serving(tmp_path, limits=Limits(connections_per_address=1)) as site:
        await site.join("Ann")
        second = await site.connect()
        assert "the limit is 1" in (await second.until("farewell"))["text"]


PIECES = [
    *("/", "go ", "say ", "whisper ", "give ", "buy ", "/register", "/duel ", "/play ", "to "),
    *("Gorun ", "pig ", "where is ", "1e999", "nan", "-1,", "9" * 40, "{0}", "%s", "<b>", '"'),
    *("\0", "\n", "\x1b[", "\u202e", "\ud800", "🐖", "e\u0301", "\\", " "),
]


def mangled(chance):
    text = "".join(chance.choices(PIECES, k=chance.randrange(6)))
    odd = chance.choice([None, True, 1e308, [text], {text: text}, text])
    message = chance.choices(
        [{"type": "line", "text": text}, {"type": "line", "text": odd}, {"type": odd}, odd],
        weights=[20, 1, 1, 1],
    )[0]
    data = bytearray(json.dumps(message).encode())
    if chance.random() < 0.05:
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data)


@pytest.mark.parametrize("seed", range(3))
async def test_no_message_harms_the_server_or_reaches_others_as_a_control(tmp_path, caplog, seed):
    chance = random.Random(seed)
    async with serving(tmp_path, limits=Limits(lines_per_second=0)) as site:
        witness = await site.join("Witness")
        for visit in range(12):
            socket = await site.join(f"Fuzz{visit}", "map=1")
            for _ in range(40):
                await socket.websocket.send_bytes(mangled(chance))
            await socket.send("", "", "/quit")
            await socket.until("farewell")
            await socket.websocket.close()
        await until(lambda: len(site.world.players) == 1)
        assert "5" in (await witness.ask("price of fish"))["words"]
    heard = "".join(message["text"] for message in witness.seen if message["type"] == "said")
    assert "Fuzz" in heard and heard.isprintable()
    assert not [record for record in caplog.records if record.exc_info]
