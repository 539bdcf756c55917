"""Real brokers on loopback, for tests and benchmarks.

with Mosquitto(folder) as broker:
    ...  # broker.urls, broker.stop(), broker.start()
"""

import getpass
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def program(name):
    """The path of a program. A test that needs one that is not installed is skipped."""
    # Debian puts servers in /usr/sbin, which is on root's path alone.
    found = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    return found or pytest.skip(f"{name} is not installed")


def free_ports(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in held]


class Server:
    """A process that listens for MQTT."""

    def __init__(self, command, port, log):
        self.command, self.port, self.log = command, port, log
        self.url = f"mqtt://127.0.0.1:{port}"
        self.urls = [self.url]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log)
        deadline = time.monotonic() + 30
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                socket.create_connection(("127.0.0.1", self.port)).close()
                return
            except ConnectionRefusedError:
                time.sleep(0.01)
        self.stop()
        raise RuntimeError(f"{self.command[0]} did not start:\n{self.log.read_text()}")

    def stop(self):
        self.process.kill()
        self.process.wait()


class Mosquitto(Server):
    """Runs the project's own mosquitto.conf, on a port of its own and with `more` lines."""

    def __init__(self, folder, *more, config=ROOT / "deploy/mosquitto.conf"):
        (port,) = free_ports(1)
        shipped = config.read_text()
        assert "\nlistener 1883\n" in shipped
        lines = [
            # Started by root it would become another user, who cannot read the test's files.
            f"user {getpass.getuser()}",
            shipped.replace("\nlistener 1883\n", f"\nlistener {port} 127.0.0.1\n"),
            *more,
        ]
        file = folder / f"mosquitto-{port}.conf"
        file.write_text("\n".join(lines) + "\n")
        super().__init__([program("mosquitto"), "-c", file], port, file.with_suffix(".log"))


class NatsCluster(ExitStack):
    """Three NATS servers, set up as docs/deploying.md describes."""

    def __init__(self, folder):
        super().__init__()
        ports = free_ports(9)
        routes = ", ".join(f'"nats://127.0.0.1:{port}"' for port in ports[:3])
        self.nodes = []
        for number in range(3):
            route, client, mqtt = ports[number::3]
            file = folder / f"nats-{number}.conf"
            file.write_text(f"""
                server_name: node{number}
                listen: "127.0.0.1:{client}"
                jetstream {{ store_dir: "{folder / f"nats-{number}"}" }}
                cluster {{ name: townsfolk, listen: "127.0.0.1:{route}", routes: [{routes}] }}
                mqtt {{ listen: "127.0.0.1:{mqtt}" }}
            """)
            command = [program("nats-server"), "-c", file]
            self.nodes.append(Server(command, mqtt, file.with_suffix(".log")))
        self.urls = [node.url for node in self.nodes]

    def __enter__(self):
        for node in self.nodes:
            self.enter_context(node)
        return self
