import socket
import threading
from http.server import ThreadingHTTPServer

import pytest

from tests.api.kit import api
from tests.engines.kit import MARKET, TOKEN, Site


@pytest.fixture(scope="session")
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="session")
def service(site):
    with api(MARKET, "--web-origin", site) as running:
        yield f"http://127.0.0.1:{running.port}"


@pytest.fixture(scope="session")
def guarded(site):
    """It needs a token, and has another key for memories."""
    with api(MARKET, "--web-origin", site, "--token", TOKEN) as running:
        yield f"http://127.0.0.1:{running.port}"


@pytest.fixture
def dead():
    """A port that is ours, and refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"
