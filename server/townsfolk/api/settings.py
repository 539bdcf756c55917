"""How an operator runs the service."""

from dataclasses import dataclass, field
from pathlib import Path

from townsfolk.gateway.web import Trust


@dataclass(frozen=True, slots=True)
class Settings:
    data: Path
    key: bytes
    """Seals memories. Replicas that have the same one take each other's."""
    token: bytes | None = None
    """None asks for no token, which only a server for this machine alone may do."""
    trust: Trust = field(default_factory=Trust)
    lines_per_second: float = 0
    """From one address. 0 lifts this limit, and the next."""
    connections_per_address: int = 0
    certificate: Path | None = None
    certificate_key: Path | None = None
