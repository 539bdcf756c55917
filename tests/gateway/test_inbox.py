from tests.gateway.kit import town
from townsfolk.gateway.inbox import DEPTH


def paste(count):
    return "\n".join(f"line {number}" for number in range(count))


async def test_a_short_paste_runs_in_order_with_no_notice(tmp_path):
    async with town(tmp_path) as here:
        await here.join("Bob")
        ann = await here.join("Ann")
        heard = await ann.ask(paste(50), "line 49")
        assert heard.decode().splitlines() == [f"Ann: line {number}" for number in range(50)]


async def test_a_long_paste_is_cut_short_with_one_notice_and_delays_nobody(tmp_path):
    async with town(tmp_path, lines_per_second=1000) as here:
        ann, bob = await here.join("Ann"), await here.join("Bob")
        ann.send(paste(200))
        ann.writer.write_eof()
        assert (await bob.ask("me too", "Bob: me too")).count(b"Ann:") < 10
        heard = await ann.rest()
        assert heard.count(b"Slow down") == 1
        assert heard.count(b"Ann: line") == DEPTH


async def test_lines_past_the_rate_wait_their_turn(tmp_path):
    async with town(tmp_path, lines_per_second=0.01) as here:
        ann = await here.join("Ann")
        assert b"Ann: line" not in await ann.ask(paste(3), "limit is 0.01 a second")


async def test_lines_that_waited_are_all_run(tmp_path):
    async with town(tmp_path, lines_per_second=40) as here:
        ann = await here.join("Ann")
        assert (await ann.ask(paste(130), "line 129")).count(b"Ann: line") == 130


async def test_a_flood_without_end_is_hung_up_on(tmp_path):
    async with town(tmp_path) as here:
        ann = await here.join("Ann")
        ann.send(paste(30_000))
        assert (await ann.rest()).endswith(b"far too many lines. Goodbye.\r\n")
