"""The examples' game, and a site that has the example page and misbehaves on request."""

import json
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler

from tests.kit import PATIENCE, ROOT

CLIENTS = ROOT / "clients"
MARKET = CLIENTS / "market"
TOKEN = "a-token-for-the-clients-tests"


class Site(SimpleHTTPRequestHandler):
    """The first step of a POST's path says what stands where the service should be."""

    def __init__(self, *arguments):
        super().__init__(*arguments, directory=CLIENTS / "javascript")

    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        manner = self.path.split("/")[1]
        if manner == "silent":
            self.connection.settimeout(PATIENCE)
            with suppress(OSError):
                self.rfile.read(1)
            return
        later = {
            "text": asked["text"],
            "effects": [{"type": "teleport", "to": "moon"}],
            "memory": {"era": [2**53 - 1, -0.5, None, True]},
            "mood": asked.get("weather"),
            "recalled": asked.get("memory"),
        }
        status, body = {
            "later": (200, json.dumps(later)),
            "proxy": (502, "<h1>Bad Gateway</h1>"),
            "stranger": (200, '{"hello": "world"}'),
            "deep": (200, "[" * 100_000),
        }[manner]
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass
