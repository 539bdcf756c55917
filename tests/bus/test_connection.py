import asyncio
import logging
import signal
import subprocess
import time
import tracemalloc
from contextlib import asynccontextmanager

import aiomqtt
import pytest

from tests.bus.brokers import Mosquitto, NatsCluster, program
from tests.bus.standins import NotingMinds, NotingWorld, until
from townsfolk.app.clock import beside
from townsfolk.bus.mqtt.broker import BrokerError, parse_broker
from townsfolk.bus.mqtt.client import Client
from townsfolk.bus.mqtt.connection import connected
from townsfolk.bus.mqtt.worker_endpoint import WorkerEndpoint
from townsfolk.bus.mqtt.world_endpoint import WorldEndpoint
from townsfolk.messages import Gone


@asynccontextmanager
async def a_world(*urls, **options):
    endpoint = WorldEndpoint(asyncio.get_running_loop().call_soon)
    world = NotingWorld(endpoint)
    world.endpoint = endpoint
    async with connected(endpoint, parse_broker(urls, **options)):
        yield world


@asynccontextmanager
async def a_worker(*urls, name="here", **options):
    endpoint = WorkerEndpoint(asyncio.get_running_loop().call_soon)
    minds = NotingMinds(endpoint, name)
    minds.endpoint = endpoint
    async with connected(endpoint, parse_broker(urls, **options)):
        yield minds


async def answer(world):
    """The first answer that comes from a worker."""
    async with asyncio.timeout(60):
        while True:
            question = world.ask("npc0")
            [(_, words)] = await until(lambda asked=question: world.answers(asked))
            if words:
                return words


def guarded(folder, rules):
    subprocess.run(
        [program("mosquitto_passwd"), "-c", "-b", folder / "users", "moraf", "s3cr/et"], check=True
    )
    (folder / "rules").write_text(f"user moraf\n{rules}\n")
    files = f"password_file {folder / 'users'}", f"acl_file {folder / 'rules'}"
    return Mosquitto(folder, "allow_anonymous false", *files)


@pytest.fixture
def tls(tmp_path):
    """The port of a Mosquitto with a certificate for 127.0.0.1, and that certificate."""
    certificate, key = tmp_path / "broker.pem", tmp_path / "broker.key"
    request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=broker"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([program("openssl"), *request.split(), *names], check=True, capture_output=True)
    with Mosquitto(tmp_path, f"certfile {certificate}", f"keyfile {key}") as broker:
        yield broker.port, certificate


async def test_a_worker_and_a_world_may_start_before_the_broker(mosquitto, caplog):
    mosquitto.stop()
    async with a_worker(mosquitto.url) as minds, a_world(mosquitto.url) as world:
        assert (minds.endpoint.state, world.endpoint.status()["broker"]) == ("no broker", None)
        assert f"No connection to {mosquitto.url}" in caplog.text
        mosquitto.start()
        assert await answer(world) == "here first"


async def test_the_next_url_is_tried_when_a_broker_is_down_or_hangs(mosquitto, tmp_path):
    with Mosquitto(tmp_path) as down, Mosquitto(tmp_path) as spare:
        down.stop()
        urls = down.url, mosquitto.url, spare.url
        async with a_worker(*urls), a_world(*urls) as world:
            assert world.endpoint.broker == mosquitto.url
            mosquitto.process.send_signal(signal.SIGSTOP)
            await until(lambda: world.endpoint.broker == spare.url)
            assert await answer(world) == "here first"


@pytest.mark.parametrize("victim", ["the world's", "the worker's"])
async def test_play_goes_on_when_a_nats_node_is_killed(victim, tmp_path):
    with NatsCluster(tmp_path) as cluster:
        async with a_world(*cluster.urls) as world, a_worker(*cluster.urls[::-1]) as minds:
            await answer(world)
            endpoint = world.endpoint if victim == "the world's" else minds.endpoint
            [node] = [node for node in cluster.nodes if node.url == endpoint.broker]
            node.stop()
            await until(lambda: endpoint.broker not in (None, node.url))
            assert await answer(world) == "here first"


async def test_worlds_share_a_broker_under_different_topics(mosquitto):
    url = mosquitto.url
    async with (
        a_world(url, topic="games/east") as east,
        a_world(url, topic="games/west") as west,
        a_worker(url, topic="games/east", name="east"),
        a_worker(url, topic="games/west", name="west"),
    ):
        assert (await answer(east), await answer(west)) == ("east first", "west first")
        assert len(east.endpoint.status()["workers"]) == 1


async def test_a_worker_that_leaves_through_an_error_says_so(mosquitto, caplog):
    async with a_world(mosquitto.url) as world:
        with pytest.raises(ZeroDivisionError):
            async with a_worker(mosquitto.url):
                await answer(world)
                raise ZeroDivisionError
        await until(lambda: "has left" in caplog.text)


async def test_words_stay_out_of_topics_and_nothing_is_retained(mosquitto):
    async with aiomqtt.Client("127.0.0.1", mosquitto.port) as watcher:
        await watcher.subscribe("#")
        async with a_world(mosquitto.url) as world, a_worker(mosquitto.url) as minds:
            await answer(world)
        seen = [await anext(watcher.messages) for _ in range(len(watcher.messages))]
    assert any(b"where is the sty?" in message.payload for message in seen)
    names = {message.topic.value.split("/", 2)[2] for message in seen}
    assert names == {world.endpoint.name, minds.endpoint.name}
    async with aiomqtt.Client("127.0.0.1", mosquitto.port) as latecomer:
        await latecomer.subscribe("#")
        await latecomer.publish("last", b"word")
        assert (await anext(latecomer.messages)).payload == b"word"


async def test_a_user_and_password_get_in_and_stay_out_of_the_log(tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    with guarded(tmp_path, "topic readwrite townsfolk/#") as broker:
        async with (
            a_world(f"mqtt://moraf:s3cr%2Fet@127.0.0.1:{broker.port}") as world,
            a_worker(f"mqtt://moraf@127.0.0.1:{broker.port}", password="s3cr/et"),
        ):
            assert await answer(world) == "here first"
        with pytest.raises(BrokerError, match="refused the login: Not authorized") as refusal:
            async with a_worker(f"mqtt://moraf:s3cr@127.0.0.1:{broker.port}"):
                pass
    assert "s3cr" not in f"{caplog.text} {refusal.value} {world.endpoint.status()}"


@pytest.mark.parametrize(("start", "topic"), [(a_world, r"proposals/\+"), (a_worker, "news/")])
async def test_a_denied_subscription_is_named_at_the_start(start, topic, tmp_path):
    with (
        guarded(tmp_path, "topic write townsfolk/#") as broker,
        pytest.raises(BrokerError, match=f"denies the subscription to townsfolk/{topic}"),
    ):
        async with start(f"mqtt://moraf@127.0.0.1:{broker.port}", password="s3cr/et"):
            pass


async def test_a_refusal_after_the_start_is_logged_and_outlasted(tmp_path, caplog):
    broker = guarded(tmp_path, "topic readwrite townsfolk/#")
    async with a_world(broker.url):
        with broker:
            await until(lambda: "refused the login" in caplog.text)


async def test_tls_with_a_named_authority(tls):
    port, certificate = tls
    url = f"mqtts://127.0.0.1:{port}"
    async with a_world(url, authority=certificate) as world, a_worker(url, authority=certificate):
        assert await answer(world) == "here first"


async def test_tls_checks_the_authority_and_the_host_name(tls):
    port, certificate = tls
    for host, authority in [("127.0.0.1", None), ("localhost", certificate)]:
        with pytest.raises(BrokerError, match="is not trusted"):
            async with a_worker(f"mqtts://{host}:{port}", authority=authority):
                pass


async def test_the_worlds_memory_stays_level_while_a_worker_takes_in_nothing(mosquitto):
    news = Gone("x" * 50_000)
    async with a_world(mosquitto.url) as world, a_worker(mosquitto.url) as minds:
        await answer(world)
        minds.endpoint.deliver = lambda topic, payload: None
        tracemalloc.start()
        try:
            for _ in range(600):
                world.publish(news)
                await asyncio.sleep(0.004)
            held, _ = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
        assert held < 100 * len(news.id)
        await until(lambda: all(each["npcs"] == 0 for each in world.endpoint.status()["workers"]))


async def test_a_busy_process_reads_all_that_has_come_in_one_turn_of_its_loop(mosquitto):
    (node,) = parse_broker([mosquitto.url]).nodes
    got, turns = [], []
    async with Client(node, "reader", None) as reader, Client(node, "writer", None) as writer:
        await reader.subscribe("news")
        loop = asyncio.get_running_loop()

        def deliver(topic, payload):
            got.append(int(payload))
            loop.call_soon(lambda: turns.append(len(got)))

        reader.read_into(deliver)
        for number in range(100):
            writer.post("news", b"%d" % number)
        loop.call_soon(time.sleep, 0.3)
        await until(lambda: len(turns) == 100)
    assert got == list(range(100))
    assert len(set(turns)) < 100


async def test_a_broker_that_keeps_dying_under_load_leaves_no_error_behind(mosquitto, caplog):
    async def chatter():
        while True:
            world.publish(Gone("pile:1"))
            await asyncio.sleep(0)

    async with a_world(mosquitto.url) as world, a_worker(mosquitto.url), beside(chatter()):
        for _ in range(5):
            await answer(world)
            await asyncio.to_thread(mosquitto.stop)
            await until(lambda: not world.endpoint.broker)
            await asyncio.to_thread(mosquitto.start)
        assert await answer(world) == "here first"
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []


async def test_a_plain_url_for_a_tls_port_is_pointed_out(tls, caplog):
    async with a_worker(f"mqtt://127.0.0.1:{tls[0]}"):
        assert "expects mqtts://" in caplog.text
