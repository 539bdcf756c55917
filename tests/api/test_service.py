"""Starting, reloading, limits, records and workers."""

import asyncio
import http.client
import json
import shutil
import socket
import ssl
import threading
from contextlib import ExitStack, closing

import aiohttp
import openai
import psutil
import pytest

from tests.api.kit import Api, api, dunmere
from tests.gateway.kit import certificate
from tests.kit import eventually, townsfolk
from townsfolk.api.address import Address
from townsfolk.api.figures import Figures
from townsfolk.api.service import running
from townsfolk.api.settings import Settings
from townsfolk.app import weighing
from townsfolk.app.loading import open_game
from townsfolk.store.questions import recorded

FACTS = 'townsfolk_replies_total{outcome="fact"}'


def earned(service):
    """A memory that is of no use without its seal."""
    return service.ask("may I help")["memory"]


def takes(service, memory):
    return service.post("yes", memory=memory).status == 200


def test_a_memory_outlives_a_restart_and_an_edit_and_a_bad_edit_changes_nothing(tmp_path):
    game, home = dunmere(tmp_path / "game"), tmp_path / "home"
    with api(game, home=home) as first:
        memory = earned(first)
    assert first.running.process.returncode == 0
    moved = shutil.copytree(game, tmp_path / "moved")
    village = moved / "knowledge/village.yaml"
    chat = {"model": "gorun", "messages": [{"role": "user", "content": "who owns the sty?"}]}
    with api(moved, home=home) as second:
        assert b"Odo Crake" in second.call("POST", "/v1/chat/completions", chat).body
        village.write_text(village.read_text().replace("Odo Crake", "Berta Crakewell"))
        second.running.says("Reloaded")
        assert b"Berta" in second.call("POST", "/v1/chat/completions", chat).body
        assert second.ask("yes", memory=memory)["text"] == "Then I trust you."

        village.write_text(village.read_text() + "\n  {{")
        eventually(lambda: second.figure("townsfolk_reload_errors"))
        assert "Berta" in second.ask("who owns the sty?")["text"]


def test_off_loopback_a_token_is_made_and_required(game, tmp_path, service):
    with api(game, "--host", "0.0.0.0", data=tmp_path) as public:
        assert str(tmp_path / "api-token") in public.running.output
        token = (tmp_path / "api-token").read_text().strip()
        assert token not in public.running.output
        for stranger in Api(public.port), Api(public.port, token="wröng"):
            assert stranger.post("hi").refusal == (401, "invalid_api_key", None)
            paths = "/v1/models", "/v1/models/gorun", "/metrics", "/healthz"
            assert [stranger.call("GET", path).status for path in paths] == [401, 401, 401, 200]
        url = f"http://127.0.0.1:{public.port}/v1"
        with pytest.raises(openai.AuthenticationError):
            openai.OpenAI(base_url=url, api_key="wrong").models.list()
        assert openai.OpenAI(base_url=url, api_key=token).models.list().data

        public.token = token
        assert public.post("hi", headers={"Host": "npcs.example"}).status == 200
        assert public.post("hi", headers={"Origin": "https://evil.example"}).status == 403
        assert not takes(public, earned(service))


def test_a_memory_key_outlasts_a_change_of_token(game):
    with ExitStack() as stack:
        old, new = (
            stack.enter_context(api(game, "--token", token, TOWNSFOLK_MEMORY_KEY="ours"))
            for token in ("old", "new")
        )
        old.token, new.token = "old", "new"
        assert takes(new, earned(old))


def test_each_address_has_its_own_rate_and_a_rebuilt_chat_counts(game):
    with api(game, "--max-lines-per-second", 0.001, "--trusted-proxy", "127.0.0.1") as service:

        def sender(number):
            return {"X-Forwarded-For": f"192.0.2.{number}"}

        first, second, other = (service.post("hi", headers=sender(n)) for n in (1, 1, 2))
        assert (first.status, other.status) == (200, 200)
        assert second.refusal == (429, "rate_limit_exceeded", None)
        assert int(second.headers["Retry-After"]) > 0
        chat = {"model": "gorun", "messages": [{"role": "user", "content": "hi"}] * 2}
        assert service.call("POST", "/v1/chat/completions", chat, sender(3)).status == 429
        assert service.figure('townsfolk_refusals_total{code="rate_limit_exceeded"}') == 2


def test_gaps_are_recorded_but_nothing_private(game, tmp_path):
    with api(game, data=tmp_path) as service:
        for text in "where is the mill?", "where is the mill?", "what is jane@example.com?":
            service.ask(text, player="Rillan Vey")
        service.ask("where is Rillan?")
        service.ask("my password is opensesame?")
        lines = [{"role": "user", "content": text} for text in ("where is the well?", "hi")]
        service.call("POST", "/v1/chat/completions", {"model": "gorun", "messages": lines})
    assert {asked.text: times for asked, times in recorded(tmp_path).items()} == {
        "where is the mill?": 2
    }
    gaps = townsfolk("gaps", "--game", game, "--data", tmp_path, "--model", "none")
    assert "mill" in gaps.stdout


async def test_while_the_model_is_busy_set_forms_pass_and_free_lines_wait_or_are_refused(
    game, model, tmp_path, monkeypatch
):
    loader, address, freed = open_game(game), Address("127.0.0.1", 0), threading.Event()
    monkeypatch.setattr(weighing, "AHEAD", 1)
    monkeypatch.setattr(weighing, "MOST_WAITING", 2)
    monkeypatch.setattr(weighing, "LONGEST_WAIT", 60)
    starting = running(loader, loader.load(), model, Settings(tmp_path, b"key"), Figures())
    async with starting as service, aiohttp.ClientSession() as session:
        await service.listen(address.listen())
        weigher = service.routes.desk.office.weigher

        async def ask(text):
            url = f"http://127.0.0.1:{address.port}/v1/ask"
            async with session.post(url, json={"npc": "gorun", "text": text}) as response:
                return response.status, response.headers.get("Retry-After"), await response.json()

        free = "I wonder whose that pigsty might be"
        unhurried = await ask(free)
        busy = asyncio.create_task(weigher.weighed(freed.wait))
        try:
            await asyncio.sleep(0)
            monkeypatch.setattr(weighing, "LONGEST_WAIT", 0.01)
            assert (await ask(free))[:2] == (503, "1")
            monkeypatch.setattr(weighing, "LONGEST_WAIT", 60)
            waiting = asyncio.create_task(ask(free))
            while weigher.waiting < 2:
                await asyncio.sleep(0.01)
            assert (await ask(free))[2]["error"]["code"] == "overloaded"
            assert (await ask("tell me about the sty"))[0] == 200
        finally:
            freed.set()
        await busy
        assert await waiting == unhurried


def workers_of(service):
    """Those that hold a connection."""
    children = psutil.Process(service.running.process.pid).children()
    return [child for child in children if child.net_connections()]


def test_workers_share_the_load_and_the_figures_and_are_replaced(game, tmp_path):
    with api(game, "--workers", 2, data=tmp_path) as service, ExitStack() as stack:
        one, other = (stack.enter_context(service.connect()) for _ in range(2))
        memory = service.ask("tell me about the dragon hoard", over=one)["memory"]
        assert "Smaug" in service.ask("who owns it?", memory=memory, over=other)["text"]
        doomed, _ = workers_of(service)
        assert [service.figure(FACTS) for _ in range(2)] == [2, 2]
        eventually(lambda: len(recorded(tmp_path)) == 2)

        doomed.kill()
        service.running.says("A worker has died")
        assert "Smaug" in service.ask("who owns it?", memory=memory)["text"]

        def two_answer():
            with service.connect() as one, service.connect() as other:
                assert {service.call("GET", "/healthz", over=c).status for c in (one, other)} == {
                    200
                }
                return len(workers_of(service)) == 2

        stack.close()
        eventually(two_answer)
        assert service.figure(FACTS) == 3
        family = psutil.Process(service.running.process.pid).children()
    assert service.running.process.returncode == 0
    eventually(lambda: all(map(has_ended, family)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_workers_speak_tls_and_do_not_outlive_their_first_process(game, tmp_path):
    public, key = certificate(tmp_path)
    with api(game, "--workers", 2, "--certificate", public, "--key", key) as service:
        with pytest.raises((ConnectionError, http.client.HTTPException)):
            service.post("hi")
        context = ssl.create_default_context(cafile=public)
        secure = http.client.HTTPSConnection("127.0.0.1", service.port, context=context)
        with closing(secure):
            assert "Odo" in json.dumps(service.ask("who owns the sty?", over=secure))
        family = psutil.Process(service.running.process.pid).children()
        service.running.process.kill()
        eventually(lambda: all(map(has_ended, family)))


@pytest.mark.parametrize("workers", [1, 2])
def test_what_stops_it_from_starting_is_said_once(tmp_path, workers):
    game = dunmere(tmp_path / "game")
    (game / "knowledge/inn.yaml").write_text("facts: [")
    call = "api", "--game", game, "--data", tmp_path, "--model", "none", "--token", "t"
    ended = townsfolk(*call, "--port", 0, "--workers", workers)
    assert (ended.returncode, ended.stderr.count("knowledge/inn.yaml:")) == (1, 1)


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(OSError, match=f"Cannot listen on 127.0.0.1 port {port}"):
            Address("127.0.0.1", port).listen()
