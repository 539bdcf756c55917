import gzip
import json
import socket
from dataclasses import asdict, fields
from inspect import signature

import jsonschema
import pytest
from openapi_spec_validator import validate

import townsfolk
from tests.api.conftest import PAGE
from townsfolk.api.routes import LARGEST_ASK


def test_it_answers_as_the_python_api_does(service, game):
    town, ours, theirs = townsfolk.load(game, model="none"), None, None
    for text, keywords in [
        ("where is the sty?", {"at": [0, 10], "positions": {"sty": [0, 40]}}),
        ("who owns it?", {}),
        ("tell me about the gate", {}),
        ("the south gate", {}),
        ("tell me about the cellar", {"flags": {"trusted": True}}),
        ("I'll take two hams", {"goods": {"coin": 10}, "player": "Zoë"}),
    ]:
        served = service.ask(text, memory=ours, **keywords)
        called = json.loads(json.dumps(asdict(town.ask("gorun", text, memory=theirs, **keywords))))
        ours, theirs = dict(served["memory"]), called["memory"]
        assert served["memory"].pop("seal")
        assert served == called
    assert served["effects"]


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        (b"", (400, "invalid_json", None)),
        (b"[]", (400, "invalid_json", None)),
        (b'{"npc": "gorun", "text": "\\ud800"}', (400, "invalid_json", None)),
        (b"[" * 100_000, (400, "invalid_json", None)),
        (b'{"npc": "gorun"}', (400, "invalid_value", "text")),
        (b'{"npc": "gorun", "text": "hi", "at": [NaN, 0]}', (400, "invalid_value", "at.0")),
        ({"npc": "gorum"}, (404, "model_not_found", "npc")),
        ({"npc": "g" * 100_000}, (404, "model_not_found", "npc")),
        ({"text": "a" * 501}, (400, "invalid_value", "text")),
        ({"flag": {"trusted": True}}, (400, "invalid_value", "flag")),
        ({"flags": {"trusted": []}}, (400, "invalid_value", "flags.trusted")),
        ({"goods": {"coin": -1}}, (400, "invalid_value", "goods.coin")),
        ({"heard": [{"source": "nobody"}]}, (400, "invalid_value", "heard.0")),
        ({"memory": "sty"}, (400, "invalid_value", "memory")),
        ({"memory": {"topics": [{}] * 99}}, (400, "invalid_value", "memory.topics")),
        ({"player": "a" * LARGEST_ASK}, (413, "request_too_large", None)),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_refused_by_the_name_of_its_field(service, body, refusal):
    body = {"npc": "gorun", "text": "hi"} | body if isinstance(body, dict) else body
    answer = service.call("POST", "/v1/ask", body)
    assert answer.refusal == refusal
    assert len(answer.body) < 500
    assert answer.json["error"]["message"].startswith(refusal[2] or "The body")


def test_a_wrong_route_is_told_the_right_ones(service):
    assert "/v1/ask" in service.call("POST", "/ask", {}).json["error"]["message"]
    answer = service.call("GET", "/v1/ask")
    assert (answer.status, answer.headers["Allow"]) == (405, "POST")
    assert service.call("HEAD", "/healthz").status == 200


def test_the_limit_holds_for_a_body_in_chunks_or_compressed(service):
    def body(size):
        return b'{"npc": "gorun", "text": "hi"}'.ljust(size)

    for size, status in (LARGEST_ASK, 200), (LARGEST_ASK + 1, 413):
        assert service.call("POST", "/v1/ask", iter([body(size)])).status == status
    zipped = {"Content-Encoding": "gzip"}
    assert service.call("POST", "/v1/ask", gzip.compress(body(99)), zipped).status == 200
    assert service.call("POST", "/v1/ask", gzip.compress(body(10**7)), zipped).status == 413
    assert service.call("POST", "/v1/ask", body(99), zipped).status == 400


@pytest.mark.parametrize(("length", "status"), [(30, b"100"), (10**9, b"413")])
def test_a_caller_that_waits_for_leave_to_send_is_answered(service, length, status):
    with socket.create_connection(("127.0.0.1", service.port)) as caller:
        caller.sendall(
            b"POST /v1/ask HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
            b"Content-Length: %d\r\n\r\n" % length
        )
        assert caller.recv(4096).split()[1] == status
        if status == b"100":
            caller.sendall(b'{"npc": "gorun", "text": "hi"}')
            assert caller.recv(4096).split()[1] == b"200"


def test_what_a_reply_told_can_be_sent_back_as_it_came(service):
    told = service.ask("who owns the sty?")["told"]
    assert told
    assert service.post("hello", told=told).status == 200


def test_controls_in_a_name_are_not_said_back(service):
    reply = service.ask("I'll take a ham", goods={"coin": 3}, player="Eve\x1b[2J\n\u202e")
    assert reply["effects"]
    assert reply["text"].isprintable()


@pytest.mark.parametrize("origin", ["https://evil.example", "null", f"{PAGE}.evil.example"])
@pytest.mark.parametrize("method", ["POST", "OPTIONS"])
def test_a_foreign_page_is_refused(service, method, origin):
    answer = service.call(method, "/v1/ask", {"npc": "gorun", "text": "hi"}, {"Origin": origin})
    assert answer.refusal == (403, "foreign_origin", None)
    assert "Access-Control-Allow-Origin" not in answer.headers


def test_a_name_that_was_pointed_at_this_machine_is_refused(service):
    rebound = {"Host": "evil.example:4010", "Origin": "http://evil.example:4010"}
    assert service.post("hi", headers=rebound).refusal == (403, "foreign_host", None)


def test_a_page_that_is_let_in_can_read_replies_and_errors(service):
    asking = {"Origin": PAGE, "Access-Control-Request-Headers": "authorization, x-stainless-os"}
    leave = service.call("OPTIONS", "/v1/ask", headers=asking)
    assert leave.headers["Access-Control-Allow-Headers"] == "authorization, x-stainless-os"
    answers = [leave, *(service.post("hi", npc, {"Origin": PAGE}) for npc in ("gorun", "nobody"))]
    assert [answer.status for answer in answers] == [204, 200, 404]
    assert {answer.headers["Access-Control-Allow-Origin"] for answer in answers} == {PAGE}


def test_the_openapi_document_is_valid_and_follows_the_python_api(service):
    document = service.call("GET", "/openapi.json").json
    validate(document)
    schemas = document["components"]["schemas"]
    assert {"self", *schemas["Ask"]["properties"]} == set(signature(townsfolk.Town.ask).parameters)
    assert schemas["Ask"]["required"] == ["npc", "text"]
    assert schemas["Reply"]["required"] == [field.name for field in fields(townsfolk.Reply)]

    def check(name, value):
        jsonschema.validate(value, {**document, "$ref": f"#/components/schemas/{name}"})

    reply = service.ask("where is the sty?", at=[0, 0], positions={"sty": [3, 40]})
    chat = {"model": "gorun", "messages": [{"role": "user", "content": "tell me about the gate"}]}
    check("Reply", reply)
    check("Ask", {"npc": "gorun", "text": "hi", "memory": reply["memory"]})
    check("ChatRequest", chat)
    check("Completion", service.call("POST", "/v1/chat/completions", chat).json)
    check("Models", service.call("GET", "/v1/models").json)
    check("ErrorResponse", service.post("hi", "nobody").json)
    for wrong in {"flag": {}}, {"text": "a" * 501}:
        with pytest.raises(jsonschema.ValidationError):
            check("Ask", {"npc": "gorun", "text": "hi"} | wrong)
