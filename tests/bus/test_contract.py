"""What the world and the minds may expect of any bus."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from tests.bus import samples
from tests.bus.brokers import Mosquitto, NatsCluster
from tests.bus.standins import NPCS, NotingMinds, NotingWorld, until
from townsfolk.bus.local import LocalBus
from townsfolk.bus.mqtt.broker import parse_broker
from townsfolk.bus.mqtt.connection import connected
from townsfolk.bus.mqtt.worker_endpoint import WorkerEndpoint
from townsfolk.bus.mqtt.world_endpoint import WorldEndpoint
from townsfolk.messages import Gone, Snapshot, Tick, Walk


@pytest.fixture(scope="module", params=["local", "mosquitto", "nats", "nats less a node"])
def urls(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("broker")
    if request.param == "local":
        yield None
        return
    with Mosquitto(folder) if request.param == "mosquitto" else NatsCluster(folder) as broker:
        if request.param == "nats less a node":
            asyncio.run(_join_once(broker.urls))
            broker.nodes[0].stop()
        yield broker.urls


async def _join_once(urls):
    async with joined(urls):
        pass


@asynccontextmanager
async def joined(urls, bodies=NPCS):
    soon = asyncio.get_running_loop().call_soon
    worlds_end, minds_end = (
        (WorldEndpoint(soon), WorkerEndpoint(soon)) if urls else [LocalBus(soon)] * 2
    )
    minds = NotingMinds(minds_end)
    world = NotingWorld(worlds_end, bodies)
    async with AsyncExitStack() as stack:
        if urls:
            await stack.enter_async_context(connected(worlds_end, parse_broker(urls)))
            await stack.enter_async_context(connected(minds_end, parse_broker(urls[::-1])))
        await until(lambda: minds.news and minds.npcs)
        yield world, minds


async def test_minds_get_a_snapshot_first(urls):
    async with joined(urls) as (world, minds):
        assert minds.news[0] == world.snapshot()


async def test_every_kind_of_news_arrives_unchanged_and_in_order(urls):
    async with joined(urls) as (world, minds):
        minds.news.clear()
        for news in samples.NEWS:
            world.publish(news)
        await until(lambda: len(minds.news) >= len(samples.NEWS))
        assert minds.news == samples.NEWS


async def test_every_kind_of_act_arrives_unchanged_and_in_order(urls):
    async with joined(urls) as (world, minds):
        for act in samples.ACTS:
            minds.propose(act)
        await until(lambda: len(world.proposals) >= len(samples.ACTS))
        assert world.proposals == samples.ACTS


async def test_each_hearer_answers_once(urls):
    async with joined(urls) as (world, _):
        questions = [world.ask("npc1", "npc2") for _ in range(300)]
        await until(lambda: world.answers(questions[-1]))
        for question in questions:
            assert world.answers(question) == [("npc1", "here first"), ("npc2", "here first")]


async def test_nobody_is_called_back_while_sending(urls):
    async with joined(urls) as (world, minds):
        world.publish(Gone("pile:1"))
        minds.propose(Walk("npc0", None))
        assert Gone("pile:1") not in minds.news
        assert not world.proposals
        await until(lambda: Gone("pile:1") in minds.news and world.proposals)


async def test_a_receiver_that_raises_loses_only_its_own_message(urls, caplog):
    async with joined(urls) as (world, minds):
        divided = []
        minds.receive = lambda tick: divided.append(1 / tick.now)
        for now in (1.0, 0.0, 2.0):
            world.publish(Tick(now, 0.0))
        await until(lambda: len(divided) == 2)
        assert divided == [1.0, 0.5]
        assert "ZeroDivisionError" in caplog.text


async def test_twenty_thousand_bodies_arrive_and_move_as_one(urls):
    bodies = [f"player:{'ü' * 20}{number}" for number in range(20_000)]
    async with joined(urls, bodies) as (world, minds):
        tick = Tick(1.0, 8.0, tuple((body, (1 / 3, 2 / 3)) for body in bodies))
        world.publish(tick)
        await until(lambda: not isinstance(minds.news[-1], Snapshot))
        assert minds.news[-2:] == [world.snapshot(), tick]
