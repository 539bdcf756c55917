"""Where the service listens, and the secrets that this calls for."""

import os
import socket
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from townsfolk.app.server import binding
from townsfolk.gateway.sockets import BACKLOG
from townsfolk.gateway.web.tokens import kept_secret
from townsfolk.store.folder import private_folder, user_folder

TOKEN_FILE = "api-token"
KEY_FILE = "memory-key"


@dataclass(slots=True)
class Address:
    host: str
    port: int
    """0 picks a free one, and is then replaced by it."""

    def resolved(self) -> list[str]:
        return [where[0] for _, where in self._found()]

    def listen(self) -> list[socket.socket]:
        """An OSError says, in one line, what stopped it."""
        sockets: list[socket.socket] = []
        for family, (host, _, *scope) in self._found():
            with binding(self.host, self.port, "--port"):
                where = (host, self.port, *scope)
                sockets.append(socket.create_server(where, family=family, backlog=BACKLOG))
            self.port = sockets[-1].getsockname()[1]
        return sockets

    def _found(self) -> list[tuple[socket.AddressFamily, Any]]:
        flags = socket.AI_PASSIVE
        with binding(self.host, self.port, "--port"):
            found = socket.getaddrinfo(self.host or None, 0, type=socket.SOCK_STREAM, flags=flags)
        return list(dict.fromkeys((family, where) for family, _, _, _, where in found))


def token_of(given: str | None, data: Path, is_local: bool) -> bytes | None:
    """Any other machine needs a token. If the operator has not chosen one, it is made."""
    if given and given.strip():
        return os.fsencode(given.strip())
    return None if is_local else kept_secret(data / TOKEN_FILE)


def key_of(given: str | None, token: bytes | None, data: Path) -> bytes:
    """With no set-up at all, replicas share a key: by their token, or by being one user's."""
    if given or token:
        return os.fsencode(given or token or "")
    try:
        return kept_secret(private_folder(user_folder()) / KEY_FILE)
    except OSError:
        return kept_secret(data / KEY_FILE)
