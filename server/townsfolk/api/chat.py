"""OpenAI's chat format: the part of a request that we read, and what we answer with."""

from dataclasses import dataclass, replace
from secrets import token_hex
from time import time
from typing import Annotated, Literal, NotRequired

from pydantic import Field, TypeAdapter
from pydantic_core import to_json
from typing_extensions import TypedDict

from townsfolk.api.shapes import Keywords
from townsfolk.content.voice import Voice
from townsfolk.town import Reply


class Part(TypedDict):
    """Parts with no text, such as pictures, are passed over."""

    type: str
    text: NotRequired[str]


class Message(TypedDict):
    role: Literal["user", "assistant", "system", "developer", "tool", "function"]
    content: NotRequired[str | Annotated[list[Part], Field(fail_fast=True)] | None]
    name: NotRequired[str | None]
    """Of an `assistant`, the key of the NPC who spoke, if that was not `model`."""


class StreamOptions(TypedDict):
    include_usage: NotRequired[bool | None]


class ChatRequest(TypedDict):
    """Any other parameter is ignored."""

    model: str
    """The NPC."""
    messages: Annotated[list[Message], Field(min_length=1, fail_fast=True)]
    stream: NotRequired[bool | None]
    stream_options: NotRequired[StreamOptions | None]
    townsfolk: NotRequired[Keywords | None]
    """What `/v1/ask` would be told of your world."""


CHAT = TypeAdapter(ChatRequest)


def text_of(message: Message) -> str:
    content = message.get("content") or ""
    if isinstance(content, str):
        return content
    return " ".join(part["text"] for part in content if "text" in part)


@dataclass(slots=True)
class Usage:
    """In words. Nothing is charged."""

    prompt_tokens: int
    completion_tokens: int
    total_tokens: int


@dataclass(slots=True)
class Said:
    content: str
    role: Literal["assistant"] = "assistant"
    refusal: None = None


@dataclass(slots=True)
class ChatChoice:
    message: Said
    index: int = 0
    logprobs: None = None
    finish_reason: Literal["stop"] = "stop"


@dataclass(slots=True)
class Completion:
    id: str
    created: int
    model: str
    choices: list[ChatChoice]
    usage: Usage
    townsfolk: Reply
    """The reply as `/v1/ask` would give it."""
    object: Literal["chat.completion"] = "chat.completion"

    @classmethod
    def of(cls, npc: str, asked: int, reply: Reply, voice: Voice) -> "Completion":
        """A chat window shows only the content, so the end of a story goes there too."""
        ends = (effect for effect in reply.effects if effect.type == "end")
        told = [each for end in ends for each in (voice.say("ending", title=end.title), end.text)]
        content = "\n\n".join(filter(None, [reply.text, *told]))
        said = len(content.split())
        usage, choices = Usage(asked, said, asked + said), [ChatChoice(Said(content))]
        return cls(f"chatcmpl-{token_hex(12)}", int(time()), npc, choices, usage, reply)


@dataclass(slots=True)
class Delta:
    delta: dict[str, str]
    finish_reason: Literal["stop"] | None = None
    index: int = 0
    logprobs: None = None


@dataclass(slots=True)
class Chunk:
    """The data of one server-sent event. The last event's is `[DONE]`."""

    id: str
    created: int
    model: str
    choices: list[Delta]
    usage: Usage | None = None
    townsfolk: Reply | None = None
    """In the chunk that has a `finish_reason`."""
    object: Literal["chat.completion.chunk"] = "chat.completion.chunk"


def events(whole: Completion, with_usage: bool) -> bytes:
    """The reply is ready all at once, so the stream is too."""
    blank, reply = Chunk(whole.id, whole.created, whole.model, []), whole.townsfolk
    chunks = [
        replace(blank, choices=[Delta({"role": "assistant", "content": ""})]),
        replace(blank, choices=[Delta({"content": whole.choices[0].message.content})]),
        replace(blank, choices=[Delta({}, "stop")], townsfolk=reply),
        *([replace(blank, usage=whole.usage)] if with_usage else []),
    ]
    data = [to_json(chunk, exclude=None if with_usage else {"usage"}) for chunk in chunks]
    return b"".join(b"data: %b\n\n" % each for each in [*data, b"[DONE]"])


@dataclass(slots=True)
class Model:
    id: str
    """The NPC's key."""
    name: str
    created: int
    owned_by: str
    """The game's name."""
    object: Literal["model"] = "model"


@dataclass(slots=True)
class Models:
    data: list[Model]
    object: Literal["list"] = "list"
