"""aiomqtt's client, set up for one node of the broker."""

import asyncio
import logging
import socket
from typing import Any, cast

import aiomqtt

from townsfolk.bus.mqtt.broker import Node
from townsfolk.bus.mqtt.polling import PollingLoop

KEEPALIVE = 3
"""Seconds. A broker that hangs without closing the connection is left after about twice this."""
TIMEOUT = 3.0
"""Seconds for the broker to let us in, or to prove a subscription."""

# Whatever the library would log is also raised, and is then reported once, with the node's name.
_unheard = logging.Logger(__name__, logging.CRITICAL)


class Client(aiomqtt.Client):
    def __init__(self, node: Node, name: str, will: aiomqtt.Will | None) -> None:
        super().__init__(
            node.host,
            node.port,
            username=node.user,
            password=node.password,
            tls_context=node.tls,
            identifier=name,
            will=will,
            keepalive=KEEPALIVE,
            timeout=TIMEOUT,
            socket_options=[(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)],
            logger=_unheard,
        )
        self._loop = cast(asyncio.AbstractEventLoop, PollingLoop(asyncio.get_running_loop()))

    async def __aexit__(self, *error: Any) -> None:
        try:
            await super().__aexit__(*error)
        finally:
            # Unless somebody looks at why the connection ended, asyncio logs that as an error.
            self._disconnected.add_done_callback(lambda end: end.cancelled() or end.exception())

    def _on_socket_register_write(self, client: Any, userdata: Any, sock: Any) -> None:
        """Write at the next turn of the loop, and watch the socket only if it is full.

        aiomqtt 2.5 starts to watch it then even if it has closed meanwhile. That logs a
        traceback, and under uvloop it spoils the descriptor for the next connection.
        """

        def write() -> None:
            client.loop_write()
            if client.socket() and client.want_write():
                self._loop.add_writer(sock.fileno(), write)

        self._loop.call_soon_threadsafe(write)
