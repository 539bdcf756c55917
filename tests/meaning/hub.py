"""A stand-in for Hugging Face on loopback, which serves the real model's files under one name."""

import threading
from contextlib import contextmanager
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from townsfolk.meaning.source import DEFAULT_MODEL, PINNED, folder_of


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self._describe()

    def do_GET(self):
        if body := self._describe():
            self.wfile.write(body[: 1000 if self.server.fault == "cut" else None])

    def _describe(self):
        hub = self.server
        hub.requests.append((self.command, self.path))
        name, _, file = self.path[1:].partition(f"/resolve/{PINNED}/")
        if hub.fault == "silent":
            hub.closing.wait()
            return b""
        if hub.fault == "down" or name != DEFAULT_MODEL:
            self.send_error(503 if hub.fault == "down" else 404)
            return b""
        body = (hub.folder / file).read_bytes()
        self.send_response(200)
        self.send_header("X-Repo-Commit", PINNED)
        self.send_header("ETag", f'"{sha256(body).hexdigest()}"')
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def log_message(self, *_):
        pass


@contextmanager
def mock_hub(fault=None):
    """With a `fault` it is `down`, stays `silent`, or has each download `cut` short."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as hub:
        hub.fault, hub.requests, hub.closing = fault, [], threading.Event()
        hub.folder, hub.url = folder_of(DEFAULT_MODEL), f"http://127.0.0.1:{hub.server_port}"
        threading.Thread(target=hub.serve_forever, args=(0.01,)).start()
        try:
            yield hub
        finally:
            hub.closing.set()
            hub.shutdown()
