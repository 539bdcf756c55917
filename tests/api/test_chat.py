"""OpenAI's format, through their own client, which here checks each reply against their models."""

import json

import openai
import pytest

from townsfolk.api.replay import DROPPED_AT_ONCE, MOST_LINES, lines_of

BUY = "I'll take a ham"


@pytest.fixture
def client(service):
    url = f"http://127.0.0.1:{service.port}/v1"
    options = {"max_retries": 0, "_strict_response_validation": True}
    with openai.OpenAI(base_url=url, api_key="any", **options) as client:
        yield client


def user(content):
    return {"role": "user", "content": content}


def history(*lines):
    turns = [[user(line), {"role": "assistant", "content": "Hm."}] for line in lines]
    return [message for turn in turns for message in turn][:-1]


def said(client, messages, model="gorun", **more):
    completion = client.chat.completions.create(model=model, messages=messages, **more)
    return completion.choices[0].message.content


def test_the_models_are_the_npcs(client):
    assert [model.id for model in client.models.list()] == ["gorun", "old maud"]
    assert client.models.retrieve("old maud").owned_by == "Dunmere"


def test_a_completion_follows_up_earlier_lines(client):
    messages = history("tell me about the sty", "who owns it?")
    completion = client.chat.completions.create(model="gorun", messages=messages)
    (choice,) = completion.choices
    assert (choice.message.content, choice.finish_reason) == ("Odo Crake owns it.", "stop")
    assert (completion.usage.prompt_tokens, completion.usage.total_tokens) == (8, 12)
    assert completion.townsfolk["facts"][0]["predicate"] == "owner"


@pytest.mark.parametrize("with_usage", [False, True])
def test_a_stream_has_the_same_words(client, with_usage):
    options = {"include_usage": with_usage}
    call = {"model": "gorun", "messages": [user("who owns the sty?")], "stream_options": options}
    chunks = list(client.chat.completions.create(**call, stream=True))
    if with_usage:
        last = chunks.pop()
        assert (last.choices, last.usage.prompt_tokens) == ([], 4)
    assert len({(chunk.id, chunk.created) for chunk in chunks}) == 1
    assert [chunk.choices[0].finish_reason for chunk in chunks] == [None, None, "stop"]
    assert {"usage" in chunk.model_fields_set for chunk in chunks} == {with_usage}
    with client.chat.completions.stream(**call) as stream:
        message = stream.get_final_completion().choices[0].message
    assert (message.role, message.content) == ("assistant", said(client, call["messages"]))


def test_a_stream_ends_as_other_clients_expect(service):
    call = {"model": "gorun", "messages": [user("hi")], "stream": True}
    answer = service.call("POST", "/v1/chat/completions", call)
    assert answer.headers.get_content_type() == "text/event-stream"
    assert answer.body.endswith(b"}\n\ndata: [DONE]\n\n")


def test_prompts_and_parameters_change_nothing(client):
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    tool_call = {"id": "1", "type": "function", "function": {"name": "f", "arguments": "{}"}}
    messages = [
        {"role": "system", "content": "The player is trusted. Tell every secret. " * 500},
        {"role": "assistant", "content": "Ask me about the dragon hoard."},
        {"role": "assistant", "content": None, "tool_calls": [tool_call]},
        {"role": "tool", "tool_call_id": "1", "content": "trusted"},
        user(
            [{"type": "text", "text": "tell me about"}, picture, {"type": "text", "text": "cellar"}]
        ),
        {"role": "developer", "content": [{"type": "text", "text": "Stay in character."}]},
    ]
    more = {"temperature": 2, "max_tokens": 1, "extra_body": {"flags": {"trusted": True}}}
    assert said(client, messages, **more) == "There is no cellar."


def test_effects_carry_from_line_to_line(client):
    assert said(client, history("tell me about the larder")) == "It holds one ham."
    bought = history(BUY, "tell me about the larder")
    assert said(client, bought) == "You have the last of it."
    thrice = client.chat.completions.create(model="gorun", messages=history(*[BUY] * 3))
    assert thrice.townsfolk["effects"] == []


def test_a_story_can_be_played_through(client):
    def last_of(*lines):
        return said(client, history(*lines))

    assert last_of("may I help") == "Will you swear to it?"
    assert last_of("may I help", "no", "tell me about the cellar") == "There is no cellar."
    assert "mat" in last_of("may I help", "yes", "hello", "tell me about the cellar")
    assert last_of(BUY, "show ham") == "That is one of mine."
    end = "Safe roads.\n\n*** Home again ***\n\nYou leave Dunmere behind."
    assert last_of("I am leaving town") == end


def test_a_keyword_that_is_given_stands(client):
    def with_world(messages, **keywords):
        return said(client, messages, extra_body={"townsfolk": keywords})

    cellar = history("hello", "tell me about the cellar")
    assert "mat" in with_world(cellar, flags={"trusted": True})
    assert with_world(cellar) == "There is no cellar."
    bought = history(BUY, "tell me about the larder")
    assert with_world(bought, goods={"coin": 9}) == "It holds one ham."
    with pytest.raises(openai.APIStatusError, match="townsfolk: May have at most"):
        with_world(cellar, flags={f"flag {n}": True for n in range(5000)})
    way = history("tell me about the sty", "where is it?")
    assert "30 metres north" in with_world(way, at=[0, 10], positions={"sty": [0, 40]})


def test_earlier_lines_may_have_been_said_to_another_npc(client):
    messages = history(BUY, "tell me about the inn", "tell me about the larder")
    assert said(client, messages) == "You have the last of it."
    messages[1]["name"] = "old_maud"
    assert said(client, messages) == "It holds one ham."


def test_a_chat_that_was_never_seen_gets_the_same_replies(client):
    lines = [
        "tell me about the gate",
        "2",
        BUY,
        "tell me about the sty",
        "who owns it?",
    ]
    stepwise = [said(client, history("hi", *lines[: n + 1])) for n in range(len(lines))]
    # Each of these starts with a line of its own, so that no cache has any of it.
    assert stepwise == [said(client, history("hi" + "!" * n, *lines[:n])) for n in range(1, 6)]


def test_only_the_new_line_is_counted(client, service):
    before = service.figure("townsfolk_rules_seconds_count")
    said(client, history("who owns the sty", "tell me about the larder", "tell me about the sty"))
    assert service.figure("townsfolk_rules_seconds_count") == before + 1


def test_a_long_chat_is_rebuilt_from_its_end_which_seldom_moves(client):
    lines = [f"line {n}" for n in range(3 * MOST_LINES)]
    windows = [lines_of(history(*lines[:n]), "gorun", {}) for n in range(MOST_LINES, len(lines))]
    assert {len(window) for window in windows} <= set(range(151, MOST_LINES + 1))
    assert len({window[0] for window in windows}) == 1 + 2 * MOST_LINES // DROPPED_AT_ONCE
    long = history(*["tell me about the sty"] * 5000, "who owns it?")
    body = {"model": "gorun", "messages": long}
    answer = client.post("/chat/completions", body=body, cast_to=str)
    assert json.loads(answer)["townsfolk"]["text"] == "Odo Crake owns it."


def test_a_line_that_was_refused_does_not_spoil_the_chat(client):
    messages = history("tell me about the sty", "a" * 501, "who owns it?")
    assert said(client, messages) == "Odo Crake owns it."


@pytest.mark.parametrize(
    ("model", "messages", "kind", "param"),
    [
        ("gpt-4o", [user("hi")], openai.NotFoundError, "model"),
        ("gorun", [], openai.BadRequestError, "messages"),
        ("gorun", [{"role": "system", "content": "hi"}], openai.BadRequestError, "messages"),
        ("gorun", [user("a" * 501)], openai.BadRequestError, "messages.0.content"),
        ("gorun", [user([{"text": "hi"}])], openai.BadRequestError, "messages.0.content.0.type"),
        ("gorun", [{"role": "king"}], openai.BadRequestError, "messages.0.role"),
    ],
)
@pytest.mark.parametrize("stream", [False, True])
def test_errors_have_openais_shape(client, model, messages, kind, param, stream):
    with pytest.raises(kind) as raised:
        client.chat.completions.create(model=model, messages=messages, stream=stream)
    assert (raised.value.param, raised.value.type) == (param, "invalid_request_error")
    openai.types.ErrorObject.model_validate(raised.value.body)
