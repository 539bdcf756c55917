"""What a caller can do by changing a memory, and by sending anything at all."""

import json
from dataclasses import fields
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

import townsfolk
from townsfolk.api.shapes import DEFAULTS
from townsfolk.messages import Memory

THREAD = {"npc", "topics", "mentioned", "pending", "turns", "heard_from"}
SECRETS = ["dragon hoard", "duke in disguise"]
SUBJECTS = [*SECRETS, "beggar", "cellar", "sty", "ham", ""]
PREDICATES = ["about", "owner", "location", "age", "price", ""]
FOLLOW_UPS = [
    *("1", "2", "yes", "more", "tell me more", "again", "who owns it?", "where is it?", "why?"),
    *("how old is he?", "what about them?", "which is older?", "and the owner?", "topics"),
    *("whose might that be, I wonder", "is there much gold in it", "I'll take two"),
]


def as_godot_would(value):
    """Its JSON reads every number as a float, and sorts keys."""
    return json.loads(json.dumps(value, sort_keys=True), parse_int=float)


def test_a_sealed_memory_keeps_what_was_earned_through_any_json_library(service):
    memory = service.ask("tell me about the dragon hoard")["memory"]
    assert "Smaug" in service.ask("who owns it?", memory=as_godot_would(memory))["text"]
    offer = service.ask("can I buy a ham?", goods={"coin": 9})
    assert service.ask("yes", goods={"coin": 9}, memory=as_godot_would(offer["memory"]))["effects"]


def test_only_a_question_that_was_put_can_be_answered(service):
    memory = service.ask("may I help")["memory"]
    (effect,) = service.ask("yes", memory=as_godot_would(memory))["effects"]
    assert effect == {"type": "set", "flag": "trusted", "value": "yes"}
    del memory["seal"]
    assert service.post("yes", memory=memory).refusal == (400, "unsealed_memory", "memory")


def test_memories_pass_between_python_and_http(service, game):
    town = townsfolk.load(game, model="none")
    made = town.ask("gorun", "tell me about the sty").memory
    assert "Odo Crake" in service.ask("who owns it?", memory=made)["text"]
    made = town.ask("gorun", "tell me about the gate").memory
    assert service.ask("2", memory=made)["text"] == "It faces the sea."
    served = service.ask("tell me about the sty")["memory"]
    assert "Odo Crake" in town.ask("gorun", "who owns it?", memory=served).text


def test_a_changed_price_is_refused(service):
    memory = service.ask("can I buy a ham?", goods={"coin": 9})["memory"]
    memory["pending"][0]["price"] = 1
    answer = service.post("yes", goods={"coin": 9}, memory=memory)
    assert answer.refusal == (400, "unsealed_memory", "memory")


def least(schema, definitions):
    """A small value, other than an empty one, that fits a JSON schema."""
    if "$ref" in schema:
        return least(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema or "enum" in schema:
        return schema["enum"][0] if "enum" in schema else least(schema["anyOf"][0], definitions)
    if schema["type"] == "object":
        needed = schema.get("required", ())
        return {key: least(schema["properties"][key], definitions) for key in needed}
    if schema["type"] == "array":
        return [least(each, definitions) for each in schema.get("prefixItems") or [schema["items"]]]
    return {"string": "sty", "integer": 1, "number": 1, "boolean": True}[schema["type"]]


@pytest.mark.parametrize("field", sorted({field.name for field in fields(Memory)} - THREAD))
def test_every_other_field_needs_the_seal(service, field):
    schema = TypeAdapter(Memory).json_schema()
    forged = {field: least(schema["properties"][field], schema["$defs"])}
    honest = service.ask("tell me about the sty")["memory"]
    for memory in forged, honest | forged:
        assert service.post("yes", memory=memory).refusal == (400, "unsealed_memory", "memory")


def forgery(luck):
    def query():
        return {
            "subject": luck.choice(SUBJECTS),
            "predicate": luck.choice(PREDICATES),
            "reverse": luck.random() < 0.2,
            "named": luck.random() < 0.8,
            "variant": luck.randrange(3),
            "skip": luck.choice([0, 0, 1, 2**31 - 1]),
        }

    return {
        "npc": luck.choice(["gorun", "gorun", "old maud", "nobody"]),
        "topics": [query() for _ in range(luck.randrange(4))],
        "mentioned": luck.sample(SUBJECTS, luck.randrange(3)),
        "pending": [{"text": f"that {n}", "query": query()} for n in range(luck.randrange(3))],
        "seal": luck.choice(["", "0" * 32, "é"]),
    }


def test_a_forged_memory_neither_tells_a_secret_nor_confirms_a_guess(service):
    luck, told = Random(0), 0
    with service.connect() as connection:
        for _ in range(250):
            text, forged = luck.choice(FOLLOW_UPS), json.dumps(forgery(luck))
            reply = service.ask(text, memory=json.loads(forged), over=connection)
            assert "SECRET" not in json.dumps(reply)
            for secret in SECRETS:
                forged = forged.replace(secret, "no such thing")
            assert service.ask(text, memory=json.loads(forged), over=connection) == reply
            told += bool(reply["facts"])
    assert told > 5


NAMES = [*DEFAULTS, *(f.name for f in fields(Memory)), "subject", "query", "text", "coin", "sty"]
NAMES += ["role", "content", "type", "name", "include_usage"]
WORDS = st.sampled_from([*SUBJECTS[2:], *FOLLOW_UPS, "user", "assistant", "done"]) | st.text()
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(NAMES), inner),
    max_leaves=6,
)


@settings(max_examples=150)
@given(WORDS, st.dictionaries(st.sampled_from(list(DEFAULTS)), VALUES, max_size=1), VALUES)
def test_any_json_is_answered_or_refused_clearly(service, text, keywords, other):
    messages = [{"role": "user", "content": each} for each in (other, text)]
    for path, body in [
        ("/v1/ask", {"npc": "gorun", "text": text} | keywords),
        ("/v1/chat/completions", {"model": "gorun", "messages": messages}),
        ("/v1/chat/completions", {"model": "gorun", "messages": [other, messages[1]]}),
        (
            "/v1/chat/completions",
            {"model": "gorun", "messages": messages[1:], "townsfolk": keywords},
        ),
    ]:
        answer = service.call("POST", path, body)
        assert answer.status == 200 or (answer.status == 400 and answer.refusal[2]), answer.body


def test_a_garbled_body_is_answered_or_refused(service):
    luck, memory = Random(0), service.ask("tell me about the gate")["memory"]
    sound = json.dumps({"npc": "gorun", "text": "1", "at": [1, 2], "memory": memory}).encode()
    statuses = set()
    with service.connect() as connection:
        for _ in range(400):
            at = luck.randrange(len(sound))
            noise = luck.choice([luck.randbytes(1), b"", b"9" * 30, b"-", b"\\u0000", b"null"])
            body = sound[:at] + noise + sound[at + luck.randrange(3) :]
            statuses.add(service.call("POST", "/v1/ask", body, over=connection).status)
    assert statuses == {200, 400, 404}
