import pytest
from typer.main import get_command

from tests.kit import townsfolk
from townsfolk.cli import app

COMMANDS = get_command(app).commands


@pytest.mark.parametrize("command", COMMANDS)
def test_each_option_is_also_a_variable(command):
    for parameter in COMMANDS[command].params:
        if (flag := parameter.opts[0]).startswith("--"):
            assert parameter.envvar == "TOWNSFOLK_" + flag[2:].upper().replace("-", "_")


def test_help_cuts_no_option_short_in_a_narrow_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    shown = townsfolk("serve", "--help").stdout
    assert all(parameter.opts[0] in shown for parameter in COMMANDS["serve"].params)
    assert "TOWNSFOLK_WEB_PORT" in shown
