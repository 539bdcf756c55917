"""The compose file's `api` profile and its haproxy.cfg, as local processes."""

import os
import signal
import socket
import struct
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

from tests.api.kit import Api, dunmere
from tests.bus.brokers import free_ports, program
from tests.deploy.test_compose import compose, mounts
from tests.deploy.workers import started
from tests.kit import COMMAND, eventually

TOKEN = "the-games-own-token"


@contextmanager
def nameserver(name, addresses):
    """Stands for Docker's, which gives every replica's address for the name of a service."""
    asked = bytes([len(name)]) + name.encode() + b"\0\0\1\0\1"
    records = [b"\xc0\x0c\0\1\0\1\0\0\0\x3c\0\4" + socket.inet_aton(each) for each in addresses]
    with socket.socket(type=socket.SOCK_DGRAM) as server:
        server.bind(("127.0.0.1", 0))

        def answer():
            while (heard := server.recvfrom(512))[0]:
                query, peer = heard
                question = query[12 : query.index(b"\0", 12) + 5]
                found = records if question == asked else []
                header = query[:2] + struct.pack("!5H", 0x8180, 1, len(found), 0, 0)
                server.sendto(header + question + b"".join(found), peer)

        thread = threading.Thread(target=answer, daemon=True)
        thread.start()
        yield f"127.0.0.1:{server.getsockname()[1]}"
        server.sendto(b"", server.getsockname())
        thread.join()


def replica(service, address, port, data):
    name, *arguments = service["command"]
    assert name == "townsfolk"
    game = Path(mounts(service)["/game/world"]).parent
    moves = {"0.0.0.0": address, "4010": str(port), "/game": str(game), "/data": str(data)}
    variables = {key: moves.get(str(v), str(v)) for key, v in service["environment"].items()}
    return started([*COMMAND, *arguments], TOWNSFOLK_MODEL="none", **variables)


@contextmanager
def balancer(service, addresses, port, front):
    name, *arguments = (mounts(service).get(word, word) for word in service["command"])
    replicas = service["environment"]["REPLICAS"].removesuffix(":4010")
    with nameserver(replicas, addresses) as names:
        moved = {"LISTEN": f"127.0.0.1:{front}", "REPLICAS": f"{replicas}:{port}"}
        moved["NAMESERVER"] = names
        assert moved.keys() == service["environment"].keys()
        with started([program(name), *arguments], **moved) as running:
            yield running


def has_unread_request(process):
    """By the kernel's table of sockets. A health check is far shorter than a request."""
    ours = {(each.laddr.port, each.raddr.port) for each in process.net_connections() if each.raddr}
    for row in Path("/proc/net/tcp").read_text().splitlines()[1:]:
        _, here, there, _, queues, *_ = row.split()
        ends = int(here.partition(":")[2], 16), int(there.partition(":")[2], 16)
        if ends in ours and int(queues.partition(":")[2], 16) > 100:
            return True
    return False


def test_a_conversation_outlives_the_replica_that_was_answering_it(tmp_path):
    program("haproxy")
    services = compose(TOWNSFOLK_GAME=str(dunmere(tmp_path / "game")), TOWNSFOLK_TOKEN=TOKEN)
    assert services["balancer"]["environment"]["REPLICAS"] == "api:4010"
    addresses = [f"127.0.0.{2 + n}" for n in range(services["api"]["deploy"]["replicas"])]
    port, front = free_ports(2)
    api = Api(front, token=TOKEN)
    with ExitStack() as stack:
        proxy = stack.enter_context(balancer(services["balancer"], addresses, port, front))
        # HAProxy says that a replica is up only if it has first found it down.
        proxy.says("is DOWN.*Connection refused.* 0 active")
        doomed, survivor = [
            stack.enter_context(replica(services["api"], address, port, tmp_path / "data"))
            for address in addresses
        ]
        for each in doomed, survivor:
            each.says("listening")

        proxy.says("Layer7 check passed.* 2 active")
        assert Api(front).post("hello").status == 401

        memory = api.ask("tell me about the dragon hoard")["memory"]

        def follow_up():
            return api.ask("who owns it?", memory=memory)["text"]

        assert all("Smaug" in follow_up() for _ in range(6))

        # Stopped first, so that it dies with a request in its hands.
        os.kill(doomed.process.pid, signal.SIGSTOP)
        with ThreadPoolExecutor(4) as pool:
            try:
                asking = [pool.submit(follow_up) for _ in range(8)]
                eventually(lambda: has_unread_request(psutil.Process(doomed.process.pid)))
            finally:
                doomed.process.kill()
            assert all("Smaug" in each.result() for each in asking)
        assert all("Smaug" in follow_up() for _ in range(6))

        survivor.process.kill()
        proxy.says("Layer7 check passed.* 2 active(?s:.*) 0 active")
        assert api.post("hello").refusal == (503, "overloaded", None)
