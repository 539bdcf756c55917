"""aiomqtt's client, set up for one node of the broker."""

import asyncio
import logging
import socket
from collections.abc import Callable
from ssl import SSLSocket
from typing import Any, cast

import aiomqtt
from paho.mqtt.client import MQTTMessage, MQTTMessageInfo

from townsfolk.bus.mqtt.broker import Node
from townsfolk.bus.mqtt.polling import PollingLoop

KEEPALIVE = 3
"""Seconds. A broker that hangs without closing the connection is left after about twice this."""
TIMEOUT = 3.0
"""Seconds for the broker to let us in, or to prove a subscription."""
STALL = 10.0
"""Seconds for a payload to leave. Past that the connection goes, and with it all that is queued."""
MOST_AT_ONCE = 256
"""Payloads that are read in one turn of the loop."""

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
        self._posted: MQTTMessageInfo | None = None

    def post(self, topic: str, payload: bytes) -> None:
        """Publish without the tasks that `publish` needs, which cost more than a line's rules."""
        self._client.on_publish = None
        self._posted = self._client.publish(topic, payload)

    def read_into(self, deliver: Callable[[str, bytes], None]) -> None:
        """aiomqtt reads one payload in a turn of the loop, so a busy process would fall behind."""
        client, sock = self._client, self._client.socket()
        arrived: list[MQTTMessage] = []

        def read() -> None:
            try:
                while read_one():
                    pass
            except Exception as error:
                if not self._disconnected.done():
                    self._disconnected.set_exception(error)
            messages, arrived[:] = arrived[:], []
            for message in messages:
                # An empty payload is a probe, and we never retain anything.
                if message.payload and not message.retain:
                    deliver(message.topic, bytes(message.payload))

        def read_one() -> bool:
            """Whether there may be more. Nothing would announce what TLS has already decoded."""
            before = len(arrived)
            if client.loop_read():
                return False
            is_pending = isinstance(sock, SSLSocket) and sock.pending() > 0
            return is_pending or before < len(arrived) < MOST_AT_ONCE

        if sock:
            client.on_message = lambda client, userdata, message: arrived.append(message)
            self._loop.add_reader(sock.fileno(), read)

    async def until_lost(self) -> None:
        while not self._disconnected.done():
            posted = self._posted
            await asyncio.wait([self._disconnected], timeout=STALL)
            if posted and (posted.rc or not posted.is_published()):
                return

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
