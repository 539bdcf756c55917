"""A real server process, over real sockets."""

import shutil
import signal
import socket
import sys

import pytest

from tests.kit import ROOT, Client, eventually, serve, townsfolk


@pytest.fixture
def moraf(tmp_path):
    for folder in "world", "knowledge":
        shutil.copytree(ROOT / folder, tmp_path / "moraf" / folder)
    return tmp_path / "moraf"


def test_one_player_asks_while_another_listens_and_an_operator_edits(moraf):
    with (
        serve(moraf) as served,
        Client(served.port, "Rillan") as rillan,
        Client(served.port, "Bo") as bo,
    ):
        rillan.until("Gorun Iksa: Welcome to Moraf")
        rillan.ask("tell me about the sty", "where pigs are bred")
        heard = bo.until("where pigs are bred").splitlines()
        assert heard[-2].endswith("Rillan: tell me about the sty")

        village = moraf / "knowledge" / "village.yaml"
        sound = village.read_text()
        village.write_text(sound.replace("  pump:\n", "  sty:\n"))
        eventually(lambda: "knowledge/village.yaml:" in served.output)
        bo.ask("tell me about the pump", "middle of the village")

        village.write_text(
            sound.replace("the middle of the village", "newly painted this week, at last")
        )
        eventually(lambda: "Reloaded" in served.output)
        bo.ask("tell me about the pump", "newly painted")
        assert rillan.ask("where is it?", "metres").endswith(" 27 metres south west.")


def test_lines_typed_ahead_keep_their_context(moraf):
    with serve(moraf) as served, Client(served.port) as player:
        player.send("Rillan\r\ntell me about the mausoleum\r\nwhere is it?")
        assert "197 metres north west" in player.until("north west")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_says_goodbye_and_exits_cleanly(moraf, ending):
    with serve(moraf, fresh=True) as served, Client(served.port, "Rillan") as player:
        served.process.send_signal(ending)
        player.until("Goodbye")
        assert served.process.wait(60) == 0


@pytest.mark.parametrize("option", ["--port", "--web-port"])
def test_a_busy_port_is_one_clear_line(moraf, tmp_path, option):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ports = ["--port", 0, "--web-port", 0, option, port]
        result = townsfolk("serve", "--game", moraf, "--data", tmp_path / "data", *ports)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert f"port {port}: Address already in use" in line
    assert option in line


def test_a_broken_game_does_not_start(moraf, tmp_path):
    (moraf / "world" / "more.yaml").write_text("places:\n  hut: {positon: [1, 2]}\n")
    result = townsfolk("serve", "--game", moraf, "--data", tmp_path / "data", "--port", 0)
    assert result.returncode == 1
    assert "world/more.yaml:2:" in result.stderr


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_load_nothing_heavy(flag):
    result = townsfolk(flag, env={"PYTHONPROFILEIMPORTTIME": "1", "PATH": sys.prefix})
    assert result.returncode == 0
    assert "townsfolk" in result.stdout
    assert "spacy" not in result.stderr
    assert "aiohttp" not in result.stderr
