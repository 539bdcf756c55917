"""Keeps an endpoint connected to the broker. All of the MQTT bus's I/O is here."""

import asyncio
import logging
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiomqtt import MqttError, Will
from aiomqtt.exceptions import MqttConnectError

from townsfolk.bus.mqtt.broker import Broker, BrokerError, Node
from townsfolk.bus.mqtt.client import TIMEOUT, Client
from townsfolk.bus.mqtt.endpoint import Endpoint
from townsfolk.bus.mqtt.link import BEAT

RETRY = 0.5

log = logging.getLogger(__name__)


@asynccontextmanager
async def connected(endpoint: Endpoint, broker: Broker) -> AsyncIterator[None]:
    """Carry the endpoint's traffic, reconnecting for as long as it takes.

    Raises `BrokerError` if a broker that is up at the start turns us away. One that is not up
    yet is no error, so that everything can be started in any order.
    """
    connection = Connection(endpoint, broker)
    keeping = asyncio.create_task(connection.keep())
    try:
        await connection.tried
        yield
    finally:
        connection.take_leave()
        keeping.cancel()
        await asyncio.wait([keeping])


class Connection:
    def __init__(self, endpoint: Endpoint, broker: Broker) -> None:
        self.tried: asyncio.Future[None] = asyncio.Future()
        """Done once a node has let us in, or all have been tried."""
        self._station, self._broker = endpoint, broker
        self._base = broker.topic + "/"
        self._troubles: dict[Node, str] = {}
        self._beat()

    async def keep(self) -> None:
        while True:
            refusal = None
            for node in self._broker.nodes:
                try:
                    await self._visit(node)
                except BrokerError as error:
                    refusal = error
                    if self.tried.done():
                        self._complain(node, str(error))
                except MqttError as error:
                    self._complain(node, f"No connection to {node}: {error}.")
                except Exception:
                    log.exception("The connection to %s failed.", node)
            if refusal and not self.tried.done():
                self.tried.set_exception(refusal)
            self._end_first_try()
            await asyncio.sleep(RETRY)

    def take_leave(self) -> None:
        """Say goodbye ourselves: the broker discards the will of a client that leaves politely."""
        self._next_beat.cancel()
        self._station.detach()

    def _beat(self) -> None:
        self._next_beat = asyncio.get_running_loop().call_later(BEAT, self._beat)
        self._station.beat()

    def _end_first_try(self) -> None:
        if not self.tried.done():
            self.tried.set_result(None)

    def _complain(self, node: Node, trouble: str) -> None:
        if self._troubles.get(node) != trouble:
            self._troubles[node] = trouble
            log.warning("%s Still trying.", trouble)

    async def _visit(self, node: Node) -> None:
        endpoint = self._station
        will = Will(self._base + endpoint.will[0], endpoint.will[1]) if endpoint.will else None
        try:
            async with Client(node, endpoint.name, will) as client:
                await self._subscribe(client, node)
                await self._carry(client, node)
        except MqttConnectError as error:
            if error.rc == "Server unavailable":
                raise
            raise BrokerError(f"The broker at {node} refused the login: {error.rc}.") from None
        except MqttError as error:
            if isinstance(cause := error.__context__, ssl.SSLCertVerificationError):
                raise BrokerError(
                    f"The certificate of {node} is not trusted: {cause.verify_message}. "
                    "Name its authority with --broker-ca."
                ) from None
            if isinstance(cause, TimeoutError) and not node.tls:
                raise MqttError("it does not answer, or it expects mqtts://") from None
            raise

    async def _subscribe(self, client: Client, node: Node) -> None:
        """Mosquitto grants even a subscription that it will never serve, so try it out."""
        inbox = self._base + self._station.inbox
        probe = inbox.replace("+", self._station.name)
        await client.subscribe(inbox)
        await client.publish(probe, b"")
        with suppress(TimeoutError):
            async with asyncio.timeout(TIMEOUT):
                await anext(client.messages)
                return
        # A broker that has merely hung fails here, and so is not blamed for its rules.
        await client.unsubscribe(inbox)
        raise BrokerError(
            f"The broker at {node} denies the subscription to {inbox}. "
            f"Let {node.user or 'anonymous clients'} read and write {self._base}#."
        )

    async def _carry(self, client: Client, node: Node) -> None:
        base, station = self._base, self._station

        def deliver(topic: str, payload: bytes) -> None:
            station.deliver(topic.removeprefix(base), payload)

        log.info("Connected to %s as %s.", node, station.name)
        self._troubles.clear()
        self._end_first_try()
        try:
            client.read_into(deliver)
            station.attach(str(node), lambda topic, payload: client.post(base + topic, payload))
            await client.until_lost()
        finally:
            station.detach()
        raise MqttError("the connection was lost")
