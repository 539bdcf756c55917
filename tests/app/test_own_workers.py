"""`serve --workers`, with real processes."""

import psutil
import pytest

from tests.kit import Client, eventually, load, serve, townsfolk, write_game

FILES = {
    "world/w.yaml": """
        items: {key: {}}
        npcs:
          ida:
            position: [0, 1]
            knows: lore
            behaviour: [{on: {event: speak, words: hark}}, {say: I am listening.}]
        """,
    "knowledge/lore.yaml": "facts: {door: {about: {value: It is locked., do: [{give: key}]}}}",
}


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_workers_answer_are_replaced_and_die_with_the_world(tmp_path):
    game, plugin = write_game(tmp_path / "game", FILES), tmp_path / "noisy.py"
    plugin.write_text("def register(registry): print('no payload', flush=True)")
    with (
        serve(game, "--workers", 2, "--model", "none", "--plugin", plugin) as server,
        Client(server.port, "Rillan") as player,
    ):
        world = psutil.Process(server.process.pid)
        player.ask("tell me about the door", "Ida: It is locked.")
        player.ask("inventory", "You have 1 key")
        player.ask("say hark", "I am listening.")
        eventually(lambda: server.output.count("has joined") == 2)
        world.children()[0].kill()
        eventually(lambda: "own-3 has joined" in server.output)
        player.ask("tell me about the door", "Ida: It is locked.")
        assert "Dropped" not in server.output
        workers = world.children()
        world.kill()
        eventually(lambda: not any(map(is_running, workers)))


def test_a_worker_that_cannot_start_stops_the_server_with_its_reason(tmp_path):
    game, plugin = write_game(tmp_path / "game", FILES), tmp_path / "picky.py"
    plugin.write_text(
        "import sys\nif sys.argv[-1].startswith('own-'): import missing_here\n"
        "def register(registry): pass"
    )
    ports = "--port", 0, "--web-port", 0, "--data", tmp_path / "data", "--model", "none"
    result = townsfolk("serve", "--game", game, *ports, "--workers", 1, "--plugin", plugin)
    assert result.returncode == 1
    assert "missing_here" in result.stderr
    assert "A worker could not start" in result.stderr


@pytest.mark.parametrize(
    ("fact", "is_kept"),
    [
        ("{value: x, when: {flag: met}, do: [{set: told}]}", False),
        ("{value: x, when: {not: {noted: cross}}}", True),
        ("{value: x, do: [{note: cross}]}", True),
        ("{value: x, when: moody}", True),
    ],
)
def test_an_npc_that_keeps_notes_is_answered_for_by_its_host_alone(tmp_path, fact, is_kept):
    files = {
        "world/w.yaml": "npcs: {ida: {knows: [lore, plain]}, bo: {knows: plain}}",
        "knowledge/lore.yaml": f"facts: {{door: {{about: {fact}}}}}",
        "knowledge/plain.yaml": "facts: {mat: {about: It is flat.}}",
    }
    plugin = tmp_path / "moods.py"
    plugin.write_text("def register(r): r.register_condition('moody', lambda mind: True)")
    game = load(write_game(tmp_path / "game", files), [str(plugin)])
    assert game.note_keepers == ({"ida"} if is_kept else set())
