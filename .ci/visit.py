"""Serve the bundled village with the given `townsfolk`, and visit it by telnet and by web."""

import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

sys.path.append(str(Path(__file__).parents[1]))

from tests.kit import Client, serve

with serve(None, command=sys.argv[1:]) as served, Client(served.port, "Rillan") as player:
    print(player.ask("where is the sty?", "27 metres south west"))
    page = build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{served.web_port}/").read()
    assert b"<script" in page
