"""JSON Schema for the game's files, from the models that validate them."""

from typing import Any

from townsfolk.content.spec import KnowledgeFile, Spec, WorldFile
from townsfolk.content.voice import built_in

DIALECT = "https://json-schema.org/draft/2020-12/schema"


class GameFile(WorldFile, KnowledgeFile):
    """A file under world/ or knowledge/."""


def json_schema(layout: type[Spec] = GameFile) -> dict[str, Any]:
    schema = {"$schema": DIALECT, **layout.model_json_schema()}
    for bare in schema["$defs"].keys() & {
        "ItemSpec",
        "CreatureSpec",
        "PredicateSpec",
        "SubjectSpec",
    }:
        schema["$defs"][bare]["type"] = ["object", "null"]  # `ham:` alone defines an item.
    if says := schema["properties"].get("says"):
        variants = says["additionalProperties"]
        schema["$defs"]["Sayings"] = {
            "type": "object",
            "properties": {
                key: variants | {"description": " / ".join(said)}
                for key, said in sorted(built_in().items())
            },
            "additionalProperties": False,
        }
        for owner in schema, schema["$defs"]["NpcSpec"]:
            description = owner["properties"]["says"]["description"]
            owner["properties"]["says"] = {"$ref": "#/$defs/Sayings", "description": description}
    return schema
