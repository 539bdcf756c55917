"""Each scenario starts the servers that it needs, and yields figures as it takes them."""

from collections.abc import AsyncIterator, Callable

from benchmarks.rig.report import Figure
from benchmarks.scenarios import api, commands, crowds, free, gossip, scale, talk, tools

Scenario = Callable[[], AsyncIterator[Figure]]

SCENARIOS: dict[str, Scenario] = {
    "talk": talk.groups,
    "free": free.free,
    "babel": free.babel,
    "relay": free.relay,
    "moraf": talk.moraf,
    "websocket": talk.websocket,
    "mqtt": talk.mqtt,
    "api": api.api,
    "throng": crowds.throng,
    "arrivals": crowds.arrivals,
    "crush": crowds.crush,
    "din": crowds.din,
    "vast": scale.vast,
    "edit": scale.edit,
    "bustle": scale.bustle,
    "rumours": gossip.rumours,
    "commands": commands.commands,
    "journal": commands.journal,
    "tools": tools.tools,
}
