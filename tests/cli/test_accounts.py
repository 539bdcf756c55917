"""`townsfolk password` and `townsfolk backup`, beside a running server."""

import pytest

from benchmarks.crashes import SHOP, Trader
from tests.kit import Client, serve, townsfolk, write_game


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("game"), SHOP)


@pytest.fixture(scope="module")
def server(game):
    with serve(game) as server:
        yield server


def test_an_operator_resets_a_password(server):
    Trader("Ann").log_in(server.port)
    reset = townsfolk("password", "ann", "--data", server.data, input="a new one\n")
    assert (reset.returncode, reset.stdout) == (0, "Ann has a new password.\n")
    with Client(server.port) as ann:
        ann.ask("Ann\na new one", "Welcome back")

    weak = townsfolk("password", "Ann", "--data", server.data, input="pig\n")
    assert (weak.returncode, weak.stderr) == (2, "A password needs at least 6 characters.\n")
    unknown = townsfolk("password", "Zed", "--data", server.data, input="a new one\n")
    assert unknown.returncode == 1
    assert "Nobody called Zed" in unknown.stderr


def test_a_backup_of_a_live_save_can_be_served(game, server, tmp_path):
    bob = Trader("Bob")
    bob.log_in(server.port)
    bob.trade()
    assert townsfolk("backup", "--data", server.data, cwd=tmp_path).returncode == 0
    (copy,) = tmp_path.iterdir()
    copy.rename(tmp_path / "saves.sqlite3")
    with serve(game, data=tmp_path) as restored:
        bob.log_in(restored.port)
        assert bob.saved() == 1


def test_a_folder_with_no_save_is_named_and_not_made(tmp_path):
    result = townsfolk("backup", tmp_path, "--data", tmp_path / "typo")
    assert result.returncode == 1
    assert f"There is no save in {tmp_path / 'typo'}" in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_second_server_is_refused_in_one_line(game, server):
    second = townsfolk("serve", "--game", game, "--data", server.data, "--port", 0, "--web-port", 0)
    assert second.returncode == 1
    (line,) = second.stderr.splitlines()
    assert "Another server is using the saves" in line
