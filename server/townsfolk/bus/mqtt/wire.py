"""Messages as JSON. Each MQTT payload is one batch, validated whole on arrival."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar, get_args

from pydantic import ConfigDict, FailFast, Field, TypeAdapter, ValidationError, with_config
from pydantic_core import PydanticSerializationError, to_json
from typing_extensions import TypedDict

from townsfolk.bus.mqtt.drops import Unfit
from townsfolk.bus.mqtt.roster import Roster
from townsfolk.messages import News, Proposal

VERSION = 2
LARGEST_PAYLOAD = 512 * 1024
"""Bytes; half of what NATS passes by default."""
LARGEST_MESSAGE = 32 * 1024 * 1024
"""Bytes in a message that travels in parts: a snapshot of about a quarter of a million bodies."""
PART = LARGEST_PAYLOAD // 8
"""Characters in a part. None takes more than four bytes, so a part fills about half a payload."""

STRICT = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)

Token = Annotated[str, Field(max_length=128)]
Count = Annotated[int, Field(ge=0, lt=2**63)]
Tagged = TypeVar("Tagged")
"""A message under the name of its type, as in `{"Gone": {"id": "pile:9"}}`."""


@dataclass(slots=True)
class Part:
    """A stretch of the JSON of a message that is too long to travel whole."""

    text: str
    last: bool = False


@with_config(STRICT)
@dataclass(slots=True)
class Batch(Generic[Tagged]):
    v: Annotated[int, Field(ge=VERSION, le=VERSION)]
    link: Token = ""
    """Names one spell of a worker's service. A worker that gives none is asking to join."""
    seq: Count = 0
    """Counts the sender's batches on this link, from 1."""
    ack: Count = 0
    """The last of the receiver's batches that the sender has acted on."""
    game: Token = ""
    """The fingerprint of the sender's game."""
    model: Token = ""
    """That of its sentence encoder, if it has one, until a link is made."""
    bye: bool = False
    """The link is over."""
    messages: Annotated[tuple[Tagged, ...], FailFast()] = ()


def pack(pieces: Sequence[bytes] = (), **header: object) -> bytes:
    """A batch of messages that are encoded already, since several workers may get the same ones."""
    head = to_json({"v": VERSION, **header})
    return b'%b,"messages":[%b]}' % (head[:-1], b",".join(pieces)) if pieces else head


class Codec:
    """Reads and writes the messages that travel in one direction."""

    def __init__(self, *kinds: type) -> None:
        names = {kind.__name__: kind for kind in (*kinds, Part)}
        tagged: Any = TypedDict("tagged", names, total=False)  # type: ignore[misc]
        self._message: TypeAdapter[Any] = TypeAdapter(with_config(STRICT)(tagged))
        self._batch: TypeAdapter[Batch[Any]] = TypeAdapter(Batch[tagged])

    def encode(self, message: object) -> list[bytes]:
        """The message's JSON or, if that is long, the JSON of each of its parts."""
        whole = self._write(message)
        if len(whole) <= PART:
            return [whole]
        if len(whole) > LARGEST_MESSAGE:
            raise Unfit("oversized", f"{type(message).__name__} of {len(whole):,} bytes")
        text = whole.decode()
        starts = range(0, len(text), PART)
        return [self._write(Part(text[at : at + PART], at == starts[-1])) for at in starts]

    def unpack(self, payload: bytes) -> Batch[dict[str, Any]]:
        if len(payload) > LARGEST_PAYLOAD:
            raise Unfit("oversized", f"a payload of {len(payload):,} bytes")
        try:
            return self._batch.validate_json(payload)
        except ValidationError as error:
            raise _unfit(error) from None

    def decode(self, joined: bytes | bytearray) -> dict[str, Any]:
        """The message that some parts spell out."""
        try:
            tagged: dict[str, Any] = self._message.validate_json(joined)
        except ValidationError as error:
            raise _unfit(error) from None
        return tagged

    def _write(self, message: object) -> bytes:
        kind = type(message).__name__
        try:
            return self._message.serializer.to_json(
                {kind: message}, exclude_defaults=True, warnings="error"
            )
        except PydanticSerializationError as error:
            raise Unfit("malformed", f"cannot write {kind}: {error!r:.300}") from None


def _unfit(error: ValidationError) -> Unfit:
    faults = error.errors(include_url=False, include_input=False)
    if any(fault["loc"] == ("v",) and fault["type"] != "missing" for fault in faults):
        return Unfit("version", f"only version {VERSION} is spoken here")
    first = faults[0]
    where = ".".join(map(str, first["loc"]))
    return Unfit("malformed", f"{first['msg']} at {where!r:.200}")


NEWS = Codec(*get_args(News), Roster)
PROPOSALS = Codec(*get_args(Proposal))
