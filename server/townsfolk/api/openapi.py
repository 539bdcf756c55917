"""The OpenAPI document, made from the models that check requests and write replies."""

from importlib.metadata import version
from typing import Any

from pydantic import ConfigDict, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from townsfolk.api.chat import ChatRequest, Chunk, Completion, Model, Models
from townsfolk.api.refusals import STATUSES, ErrorResponse
from townsfolk.api.shapes import Ask
from townsfolk.town import Reply

JSON = "application/json"
_READ = (Ask, ChatRequest)
_WRITTEN = (Reply, Completion, Chunk, Models, Model, ErrorResponse)
_TEXT = {"text/plain": {"schema": {"type": "string"}}}
_DESCRIBED = ConfigDict(use_attribute_docstrings=True)


class _Generator(GenerateJsonSchema):
    def field_is_required(self, field: Any, total: bool) -> bool:
        """A reply has every field, even one with a default. Only a chunk may lack its `usage`."""
        is_always_written = self.mode == "serialization" and field.get("name") != "usage"
        return is_always_written or super().field_is_required(field, total)


def document(needs_token: bool) -> dict[str, Any]:
    ref, schemas = _schemas()
    codes = sorted(set(STATUSES.values()))

    def operation(name: str, summary: str, content: Any, body: Any = None) -> dict[str, Any]:
        answers: dict[str, Any] = {"200": {"description": "OK", "content": content}}
        answers |= {str(code): {"$ref": f"#/components/responses/{code}"} for code in codes}
        takes = {"requestBody": {"required": True, "content": {JSON: ref[body]}}} if body else {}
        return {"operationId": name, "summary": summary, **takes, "responses": answers}

    def refusal(status: int) -> dict[str, Any]:
        reasons = ", ".join(code for code in STATUSES if STATUSES[code] == status)
        return {"description": reasons, "content": {JSON: ref[ErrorResponse]}}

    chat = {JSON: ref[Completion], "text/event-stream": ref[Chunk]}
    key = {"name": "model", "in": "path", "required": True, "schema": {"type": "string"}}
    paths = {
        "/v1/ask": {"post": operation("ask", "Say a line to an NPC", {JSON: ref[Reply]}, Ask)},
        "/v1/chat/completions": {
            "post": operation("chat", "The same, in OpenAI's chat format", chat, ChatRequest)
        },
        "/v1/models": {"get": operation("listNpcs", "List the NPCs", {JSON: ref[Models]})},
        "/v1/models/{model}": {
            "parameters": [key],
            "get": operation("getNpc", "Look up an NPC", {JSON: ref[Model]}),
        },
        "/healthz": {"get": operation("health", "Is it ready?", _TEXT) | {"security": []}},
        "/metrics": {"get": operation("metrics", "Figures for Prometheus", _TEXT)},
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Townsfolk", "version": version("townsfolk")},
        "security": [{"token": []}] if needs_token else [],
        "paths": paths,
        "components": {
            "schemas": schemas,
            "responses": {str(code): refusal(code) for code in codes},
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _schemas() -> tuple[dict[Any, dict[str, Any]], dict[str, Any]]:
    """For each model its media type object, and the definitions that those refer to."""
    modes: dict[Any, JsonSchemaMode] = dict.fromkeys(_READ, "validation")
    modes |= dict.fromkeys(_WRITTEN, "serialization")
    # A model takes no config of its own, but takes that of a list of it.
    lists = [(kind, modes[kind], TypeAdapter(list[kind], config=_DESCRIBED)) for kind in modes]  # type: ignore[valid-type]
    found, shared = TypeAdapter.json_schemas(
        lists, ref_template="#/components/schemas/{model}", schema_generator=_Generator
    )
    return {kind: {"schema": each["items"]} for (kind, _), each in found.items()}, shared["$defs"]
