"""The addresses behind which a container's runtime hides everyone who connects.

Docker Desktop relays every published port, and Docker on Linux relays loopback and IPv6. The
server then sees the gateway of its own network, or that of Docker Desktop's virtual machine.
"""

import sys
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

MARKS = (Path("/.dockerenv"), Path("/run/.containerenv"))
ROUTES = Path("/proc/net/route")
DOCKER_DESKTOP = IPv4Network("192.168.65.1/32")


def relays() -> tuple[IPv4Network, ...]:
    """None outside a container."""
    if not (any(mark.exists() for mark in MARKS) and ROUTES.exists()):
        return ()
    rows = (line.split() for line in ROUTES.read_text(errors="replace").splitlines()[1:])
    # The kernel prints an address's four bytes as one number, in this machine's byte order.
    gateways = (IPv4Address(int(row[2], 16).to_bytes(4, sys.byteorder)) for row in rows)
    return DOCKER_DESKTOP, *(IPv4Network(each) for each in gateways if not each.is_unspecified)
