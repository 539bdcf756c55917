import sys

import pytest

from townsfolk.gateway import containers


@pytest.fixture
def mark(tmp_path, monkeypatch):
    """The file that marks a container, whose network has the gateway 172.18.0.1."""
    gateway = int.from_bytes(bytes([172, 18, 0, 1]), sys.byteorder)
    (tmp_path / "route").write_text(
        "Iface\tDestination\tGateway \tFlags\n"
        f"eth0\t00000000\t{gateway:08X}\t0003\n"
        "eth0\t000012AC\t00000000\t0001\n"
    )
    monkeypatch.setattr(containers, "ROUTES", tmp_path / "route")
    monkeypatch.setattr(containers, "MARKS", [tmp_path / ".dockerenv"])
    return tmp_path / ".dockerenv"


def test_in_a_container_the_gateway_and_docker_desktop_are_relays(mark):
    mark.touch()
    assert set(map(str, containers.relays())) == {"172.18.0.1/32", "192.168.65.1/32"}


def test_elsewhere_the_gateway_is_an_address_like_any_other(mark):
    assert containers.relays() == ()
