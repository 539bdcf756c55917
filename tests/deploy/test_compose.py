"""docker-compose.yml, as far as it can be tried without a Docker engine."""

import http.client
import os
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import ExitStack
from pathlib import Path

import pytest
import yaml

from tests.bus.brokers import Mosquitto, free_ports, program
from tests.deploy.workers import started
from tests.gateway.kit import certificate
from tests.kit import COMMAND, ROOT, Client, eventually


def compose(**variables):
    """The services, as Compose itself reads them."""
    command = [program("docker-compose"), "-f", ROOT / "docker-compose.yml"]
    command += ["--profile", "api", "config"]
    plain = {name: value for name, value in os.environ.items() if "TOWNSFOLK" not in name}
    resolved = subprocess.run(command, env=plain | variables, check=True, capture_output=True)
    return yaml.safe_load(resolved.stdout)["services"]


def mounts(service):
    return {volume["target"]: volume["source"] for volume in service["volumes"]}


def published(service):
    """Compose 1 gives a port as a string, and later versions as a mapping."""
    ports = service.get("ports", [])
    return [port.split(":")[0] if isinstance(port, str) else port["host_ip"] for port in ports]


class Container:
    """A service's own command, variables and health check, moved to loopback and free ports."""

    def __init__(self, service, broker, data):
        self.service = service
        self.ports = dict(zip(["4000", "4001", "4002"], map(str, free_ports(3)), strict=True))
        game = Path(mounts(service)["/game/world"]).parent
        assert mounts(service)["/game/knowledge"] == str(game / "knowledge")
        self.moves = {
            "mqtt://broker:1883": broker.url,
            "0.0.0.0": "127.0.0.1",
            "1883": str(broker.port),
            "/game": str(game),
            "/data": str(data),
            "python": sys.executable,
            **self.ports,
            **{f"127.0.0.1:{old}": f"127.0.0.1:{new}" for old, new in self.ports.items()},
        }

    def moved(self, word):
        return self.moves.get(str(word), str(word))

    def start(self):
        name, *arguments = self.service["command"]
        assert name == "townsfolk"
        return started([*COMMAND, *arguments], **self.variables())

    def variables(self):
        return {key: self.moved(value) for key, value in self.service["environment"].items()}

    def healthy(self, service=None):
        kind, *command = (service or self.service)["healthcheck"]["test"]
        assert kind == "CMD"
        command, variables = list(map(self.moved, command)), os.environ | self.variables()
        return subprocess.run(command, env=variables, capture_output=True).returncode == 0


@pytest.fixture(scope="module")
def services():
    return compose()


def test_only_the_players_ports_are_published_and_only_to_this_machine(services):
    assert {name: published(service) for name, service in services.items()} == {
        "api": [],
        "balancer": ["127.0.0.1"],
        "broker": [],
        "minds": [],
        "world": ["127.0.0.1", "127.0.0.1"],
    }
    assert published(compose(TOWNSFOLK_PUBLISH="0.0.0.0")["world"]) == ["0.0.0.0", "0.0.0.0"]


def test_every_service_restarts_and_the_saves_are_in_a_volume(services):
    assert {service["restart"] for service in services.values()} == {"unless-stopped"}
    world = services["world"]
    assert mounts(world)[world["environment"]["TOWNSFOLK_DATA"]] == "saves"


def test_the_image_is_given_all_that_it_copies_and_does_not_run_as_root():
    steps = [line.split() for line in (ROOT / "Dockerfile").read_text().splitlines() if line]
    copies = [step for step in steps if step[0] == "COPY" and not step[1].startswith("--from")]
    copied = {source for step in copies for source in step[1:-1]}
    rules = (ROOT / ".dockerignore").read_text().split()
    assert copied == {rule[1:] for rule in rules if rule.startswith("!")}
    build = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]
    assert copied >= set(build["targets"]["wheel"]["force-include"])
    assert all((ROOT / source).exists() for source in copied)
    assert [step[1] for step in steps if step[0] == "USER"] == ["10001"]


def test_the_image_has_pinned_packages_and_the_model_that_it_is_told_to_use():
    build, image = (ROOT / "Dockerfile").read_text().split("\nFROM ")
    assert "-c constraints.txt" in build
    baked = re.search(r"/townsfolk model (\S+)", build)[1]
    assert f"TOWNSFOLK_MODEL={baked}\n" in image
    assert baked.startswith(re.search(r"COPY --from=build (\S+) \1\n", image)[1] + "/")


def test_the_files_own_commands_make_a_world_in_which_gorun_answers(tmp_path):
    program("mosquitto_pub")
    for part in ("world", "knowledge"):
        shutil.copytree(ROOT / part, tmp_path / "game" / part)
    services = compose(TOWNSFOLK_GAME=str(tmp_path / "game"))
    config = Path(mounts(services["broker"])[services["broker"]["command"][-1]])
    with ExitStack() as stack:
        broker = stack.enter_context(Mosquitto(tmp_path, config=config))
        names = ["world", *["minds"] * services["minds"]["deploy"]["replicas"]]
        containers = [Container(services[name], broker, tmp_path / "data") for name in names]
        assert not any(container.healthy() for container in containers)
        world, *workers = [stack.enter_context(container.start()) for container in containers]
        for each in workers:
            each.says("Hosting minds")
        eventually(lambda: all(container.healthy() for container in containers))
        assert containers[0].healthy(services["broker"])

        player = stack.enter_context(Client(int(containers[0].ports["4000"]), "Rillan"))
        player.until("Gorun Iksa: Welcome to Moraf")
        assert player.ask("where is the sty?", "metres").startswith("Gorun Iksa: ")

        village = tmp_path / "game/knowledge/village.yaml"
        village.write_text(village.read_text().replace("facts:\n", "facts:\n  comet: {age: 900}\n"))
        for each in (world, *workers):
            each.says("Reloaded")
        player.ask("tell me the age of comet", "Gorun Iksa: The age of comet is 900.")

        broker.stop()
        eventually(lambda: not any(container.healthy() for container in containers[1:]))
        assert containers[0].healthy()


@pytest.mark.parametrize(
    ("publish", "status"), [({}, 403), ({"TOWNSFOLK_PUBLISH": "0.0.0.0"}, 200)]
)
def test_a_world_published_to_this_machine_answers_to_no_foreign_name(tmp_path, publish, status):
    with Mosquitto(tmp_path) as broker:
        world = Container(compose(**publish)["world"], broker, tmp_path / "data")
        # The server listens as it does in the container, on every address.
        del world.moves["0.0.0.0"]
        with world.start() as running:
            running.says(" is open")
            eventually(world.healthy)
            page = http.client.HTTPConnection("127.0.0.1", int(world.ports["4001"]))
            page.request("GET", "/", headers={"Host": "rebound.example:4001"})
            assert page.getresponse().status == status
            page.close()


def test_the_health_check_follows_the_world_to_tls(tmp_path):
    service = compose()["world"]
    public, key = certificate(tmp_path)
    service["environment"] |= {"TOWNSFOLK_CERTIFICATE": public, "TOWNSFOLK_KEY": key}
    with Mosquitto(tmp_path) as broker:
        world = Container(service, broker, tmp_path / "data")
        assert not world.healthy()
        with world.start() as running:
            running.says(" is open")
            eventually(world.healthy)
