"""Evennia at its fastest, on loopback alone."""

import json
import socket
from pathlib import Path

from evennia.settings_default import *  # noqa: F403
from server.conf.secret_settings import SECRET_KEY  # noqa: F401
from twisted.internet import tcp

PLAN = json.loads((Path(__file__).parents[2] / "plan.json").read_text())

TELNET_PORTS = [PLAN["port"]]
AMP_PORT = PLAN["inner_port"]
AMP_HOST = AMP_INTERFACE = "127.0.0.1"
TELNET_INTERFACES = [AMP_INTERFACE]
WEBSERVER_ENABLED = WEBCLIENT_ENABLED = WEBSOCKET_CLIENT_ENABLED = False
SSL_ENABLED = SSH_ENABLED = False
GAME_INDEX_ENABLED = IRC_ENABLED = RSS_ENABLED = GRAPEVINE_ENABLED = DISCORD_ENABLED = False

# A rate of 0 makes Evennia divide by it.
MAX_COMMAND_RATE = MAX_CONNECTION_RATE = 1_000_000
CREATION_THROTTLE_LIMIT = LOGIN_THROTTLE_LIMIT = None
# Logging in is not what is measured.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = []

INITIAL_SETUP_MODULE = "town"
BASE_CHARACTER_TYPECLASS = "town.Villager"
CMDSET_UNLOGGEDIN = "town.Doorway"

_open_connection = tcp.Connection.__init__


def _open_without_delay(self, sock, *args, **kwargs):
    """Evennia has no setting for this, and without it every answer waits 40 ms for an ACK."""
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    _open_connection(self, sock, *args, **kwargs)


tcp.Connection.__init__ = _open_without_delay
