"""A real world, real workers and a real broker, as a player meets them."""

import http.client
import json
import signal
from contextlib import ExitStack, closing
from types import SimpleNamespace

import psutil
import pytest

from tests.bus.brokers import Mosquitto, NatsCluster
from tests.deploy.workers import worker
from tests.kit import Client, eventually, serve, townsfolk, write_game
from tests.store.kit import owned
from townsfolk.bus.mqtt.roster import Roster

NPCS = [
    first + last
    for first in ("al", "bor", "cyn", "dug", "eg")
    for last in ("da", "wick", "mont", "fred", "ulph")
]
ABSENT = "lost in thought"
HOSTING = "Hosting minds"
GHOST = "A ghost haunts the loft."
HAUNTED = f"  mill: {{about: The wheel is broken. {GHOST}}}\n"
FREE_LINE = "which ghost haunts the loft of the mill?"
DAWDLE = """
    import os, time

    def register(registry):
        def dawdle(mind):
            time.sleep(float(os.environ.get("DAWDLE", 0)))
            return True

        registry.register_condition("dawdle", dawdle)
"""


def market(folder, price=5, more=""):
    npcs = "".join(f"  {npc}: {{position: [1, 1], knows: [wares]}}\n" for npc in NPCS)
    facts = f"facts:\n  fish: {{price: {price}}}\n  ham: {{price: 9}}\n{more}"
    return write_game(folder, {"world/a.yaml": f"npcs:\n{npcs}", "knowledge/wares.yaml": facts})


def npc_of(host, *others):
    roster = Roster(tuple(sorted(each.name for each in (host, *others))))
    return next(npc for npc in NPCS if roster.host(npc) == host.name)


def outcome(player, line):
    """Whatever follows the echo of a line: an answer, or the reason that there is none."""
    player.ask(line, "Rillan")
    return player.until("")


def health(running):
    port = int(running.says(r"Health: .* port (\d+)")[1])
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as server:
        server.request("GET", "/healthz")
        response = server.getresponse()
        return response.status, json.load(response)["state"]


@pytest.fixture
def town(tmp_path):
    """Starts the parts that a test asks for, and stops them all afterwards."""
    with ExitStack() as stack:
        town = SimpleNamespace(game=market(tmp_path / "game"), enter=stack.enter_context)

        def start(broker=Mosquitto, workers=1, arguments=(), fresh=False):
            town.broker = town.enter(broker(tmp_path))
            town.world = town.enter(
                serve(town.game, "--broker", ",".join(town.broker.urls), *arguments, fresh=fresh)
            )
            town.workers = [add_worker(*arguments, fresh=fresh) for _ in range(workers)]
            for each in town.workers:
                each.says(HOSTING)
            return town.enter(Client(town.world.port, "Rillan"))

        def add_worker(*arguments, game=town.game, **variables):
            urls = town.broker.urls[::-1]
            return town.enter(worker(game, urls, "--health-port", 0, *arguments, **variables))

        town.start, town.add_worker = start, add_worker
        yield town


def test_with_no_worker_the_asker_is_told_and_then_one_may_come_and_go(town):
    player = town.start(workers=0)
    player.ask("tell me the price of fish", ABSENT)
    late = town.add_worker()
    late.says(HOSTING)
    player.ask("tell me the price of fish", "The price of fish is 5.")
    late.process.terminate()
    assert late.process.wait() == 0
    player.ask("tell me the price of fish", ABSENT)
    assert f"Worker {late.name} has left." in town.world.output


def test_the_world_does_not_load_the_language_that_its_workers_need(town):
    town.start(fresh=True).ask("tell me the price of fish", "is 5.")

    def has_spacy(running):
        return any(
            "/spacy/" in each.path for each in psutil.Process(running.process.pid).memory_maps()
        )

    assert has_spacy(town.workers[0])
    assert not has_spacy(town.world)


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "frozen"])
def test_a_lost_workers_question_is_answered_once_by_another(town, blow):
    player = town.start(workers=2)
    victim, other = town.workers
    npc = npc_of(victim, other)
    victim.process.send_signal(blow)
    try:
        assert "The price of fish is 5." in outcome(
            player, f"whisper {npc} tell me the price of fish"
        )
    finally:
        victim.process.send_signal(signal.SIGCONT)
    if blow == signal.SIGSTOP:
        eventually(lambda: town.world.output.count(f"{victim.name} has joined") > 1)
    player.ask(f"whisper {npc} tell me the price of ham", "is 9.")
    assert player.seen.count("The price of fish") == 1


def test_a_slow_worker_does_not_delay_the_npcs_of_another(town, tmp_path):
    market(town.game, more="  eel: {price: [{value: 7, when: dawdle}]}\n")
    plugin = "--plugin", write_game(tmp_path, {"dawdle.py": DAWDLE}) / "dawdle.py"
    player = town.start(arguments=plugin)
    quick, slow = town.workers[0], town.add_worker(*plugin, DAWDLE="5")
    slow.says(HOSTING)
    with Client(town.world.port, "Sefa") as other:
        other.send(f"{npc_of(slow, quick)}, tell me the price of eel")
        player.until("price of eel")
        player.send(f"{npc_of(quick, slow)}, tell me the price of fish")
        assert "The price of eel" not in player.until("The price of fish is 5.")
        player.until("The price of eel is 7.")
    slow.process.kill()


def test_players_chat_while_the_broker_is_away_and_npcs_come_back_with_it(town):
    player = town.start()
    with Client(town.world.port, "Sefa") as other:
        town.broker.stop()
        player.send("anyone there?")
        other.until("Rillan: anyone there?")
        player.ask("tell me the price of fish", ABSENT)
        assert health(town.workers[0]) == (503, "no broker")
        town.broker.start()
        eventually(lambda: town.world.output.count("has joined") > 1)
        other.ask("tell me the price of ham", "The price of ham is 9.")
        assert health(town.workers[0]) == (200, "hosting")


SHRINE = """
    world: {purse: {ruby: 3}}
    items: {ruby: {}, gem: {}}
    npcs:
      abbot:
        position: [1, 1]
        knows: wares
        behaviour: [{on: give}, {wait: 2}, {give: gem}]
"""


def test_a_gift_is_kept_or_paid_for_when_the_broker_or_the_worker_is_lost(town):
    write_game(town.game, {"world/shrine.yaml": SHRINE})
    player = town.start()
    town.broker.stop()
    player.ask("give ruby to abbot", "does not take 1 ruby")
    town.broker.start()
    eventually(lambda: town.world.output.count("has joined") > 1)
    player.ask("give ruby to abbot", "You receive 1 gem")
    player.ask("give ruby to abbot", "You hold out")
    town.workers[0].process.kill()
    player.until("does not take 1 ruby")
    assert owned(player) == {"ruby": 2, "gem": 1}


def test_workers_outlive_the_world_and_may_start_before_it(town):
    town.start()
    town.world.process.kill()
    eventually(lambda: health(town.workers[0]) == (200, "no world"))
    with (
        serve(town.game, "--broker", town.broker.url) as world,
        Client(world.port, "Sefa") as player,
    ):
        player.ask("tell me the price of fish", "The price of fish is 5.")


def test_an_edit_reaches_the_workers(town):
    player = town.start(workers=2)
    market(town.game, price=6)
    eventually(lambda: "Reloaded" in town.world.output)
    assert "The price of fish is 6." in outcome(player, "tell me the price of fish")


def test_a_worker_with_other_files_is_reported_and_silent_until_they_match(town, tmp_path):
    player = town.start(workers=0)
    stale = town.add_worker(game=market(tmp_path / "copy", price=4))
    eventually(lambda: f"Worker {stale.name} hosts nobody" in town.world.output)
    assert health(stale) == (503, "different game")
    assert ABSENT in outcome(player, "tell me the price of fish")
    market(tmp_path / "copy")
    stale.says(HOSTING)
    assert "The price of fish is 5." in outcome(player, "tell me the price of fish")


def test_a_free_line_gets_one_reply_from_hearers_in_two_workers(town):
    market(town.game, more=HAUNTED)
    player = town.start(workers=2)
    roster = Roster(tuple(sorted(each.name for each in town.workers)))
    assert len({roster.host(npc) for npc in NPCS}) == 2
    # A worker that is still encoding the game would read it by rules.
    eventually(lambda: GHOST in outcome(player, FREE_LINE))
    for line, reply in (FREE_LINE, GHOST), ("tell me the price of ham", "is 9."):
        player.seen = ""
        player.ask(line, reply)
        assert len(player.seen.splitlines()) == 2, player.seen


def test_an_edit_changes_what_a_free_line_finds_in_a_worker(town):
    player = town.start()
    assert GHOST not in outcome(player, FREE_LINE)
    market(town.game, more=HAUNTED)
    eventually(lambda: GHOST in outcome(player, FREE_LINE))


def test_a_worker_with_another_model_is_reported_and_hosts_nobody(town):
    player = town.start(workers=0)
    plain = town.add_worker("--model", "none")
    plain.says("--model here is")
    eventually(lambda: f"{plain.name} hosts nobody, because its --model" in town.world.output)
    assert health(plain) == (503, "different model")
    assert ABSENT in outcome(player, "tell me the price of fish")
    (shown,) = operators_view(town.world)["workers"]["workers"]
    assert (shown["state"], shown["npcs"]) == ("different model", 0)


def operators_view(world):
    token = (world.data / "admin-token").read_text().strip()
    with closing(http.client.HTTPConnection("127.0.0.1", world.web_port)) as server:
        server.request("GET", "/admin/state", headers={"Authorization": f"Bearer {token}"})
        return json.load(server.getresponse())


def test_the_minds_of_a_killed_worker_are_shown_as_silent(town):
    def states():
        return {mind["state"] for mind in operators_view(town.world)["minds"]}

    town.start(arguments=["--model", "none"])
    eventually(lambda: states() == {"idle"})
    town.workers[0].process.kill()
    town.workers[0].process.wait()
    assert states() == {"silent"}


def test_an_emptied_file_holds_back_no_edit_and_no_new_worker(town):
    write_game(town.game, {"knowledge/old.yaml": "facts: {eel: {price: 7}}"})
    player = town.start()
    write_game(town.game, {"knowledge/old.yaml": ""})
    market(town.game, price=6)
    eventually(lambda: "old.yaml:1: warning: the file is empty" in town.world.output)
    eventually(lambda: "is 6." in outcome(player, "tell me the price of fish"))
    town.workers[0].process.terminate()
    town.workers[0].process.wait()
    town.add_worker().says(HOSTING)
    assert "The price of fish is 6." in outcome(player, "tell me the price of fish")


def test_a_worker_whose_files_were_checked_out_on_windows_hosts_the_game(town, tmp_path):
    player = town.start(workers=0)
    for file in market(tmp_path / "copy").rglob("*.yaml"):
        file.write_text(file.read_text(), encoding="utf-8-sig", newline="\r\n")
    town.add_worker(game=tmp_path / "copy").says(HOSTING)
    assert "The price of fish is 5." in outcome(player, "tell me the price of fish")


def test_a_conversation_goes_on_when_a_nats_node_is_killed(town):
    player = town.start(NatsCluster, workers=2)
    player.ask("tell me the price of fish", "is 5.")
    [*_, url] = (line.split()[-3] for line in town.world.output.splitlines() if "Connected" in line)
    next(node for node in town.broker.nodes if node.url == url).stop()
    eventually(lambda: " 9." in outcome(player, "and ham?"))


@pytest.mark.parametrize("command", ["serve", "minds"])
def test_a_faulty_url_or_a_refused_login_ends_the_command(command, tmp_path, monkeypatch):
    monkeypatch.setenv("TOWNSFOLK_GAME", str(market(tmp_path)))
    monkeypatch.setenv("TOWNSFOLK_DATA", str(tmp_path / "data"))
    with Mosquitto(tmp_path, "allow_anonymous false") as broker:
        for url, complaint in [
            ("tcp://me:secret@127.0.0.1", "looks like mqtt://host"),
            (f"mqtt://me:secret@127.0.0.1:{broker.port}", "refused the login"),
        ]:
            monkeypatch.setenv("TOWNSFOLK_BROKER", url)
            result = townsfolk(command)
            assert (result.returncode, result.stdout) == (2, "")
            assert complaint in result.stderr
            assert "secret" not in result.stderr
