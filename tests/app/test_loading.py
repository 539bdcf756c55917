import gc
import subprocess
import sys

import pytest

from tests.kit import write_game
from townsfolk.app.loading import load_for_world, open_game
from townsfolk.app.simulation import Simulation
from townsfolk.content import GameError
from townsfolk.workbench.lint import lint

LORE = "facts:\n  pig: {about: It is pink.}\n"
NOWHERE = "npcs:\n  ann: {knows: lore}\n  bob: {knows: lore}\n"


def opened(folder, town=NOWHERE, lore=LORE):
    return open_game(write_game(folder, {"world/town.yaml": town, "knowledge/lore.yaml": lore}))


def test_npcs_need_no_position_to_be_checked_or_asked(tmp_path):
    loader = opened(tmp_path, NOWHERE + "world: {spawns: [[500, 0]]}")
    game = loader.load()
    assert (game.npcs["ann"].position, lint(loader, game)) == (None, [])
    events = Simulation(game).join("Eve").type("tell me about the pig")
    assert "It is pink." in events[-1].text


def test_a_world_names_each_npc_that_has_no_position(tmp_path):
    with pytest.raises(GameError, match="'bob' needs 'position'") as refusal:
        load_for_world(opened(tmp_path))
    places = [(problem.file, problem.line) for problem in refusal.value.problems]
    assert places == [("world/town.yaml", 2), ("world/town.yaml", 3)]


def test_check_warns_of_an_npc_left_unplaced_among_others(tmp_path):
    loader = opened(tmp_path, NOWHERE.replace("ann: {", "ann: {position: [0, 0], "))
    [warning] = lint(loader, loader.load())
    assert (warning.line, warning.severity) == (3, "warning")


def test_a_loader_leaves_the_collector_alone(tmp_path):
    lore = "facts:\n" + "".join(f"  s{n}: {{a: b}}\n" for n in range(3000))
    states = set()
    opened(tmp_path, lore=lore).load(lambda *_: states.add(gc.isenabled()))
    assert states == {True}


def test_loading_imports_no_server_library(tmp_path):
    servers = {"aiohttp", "aiomqtt", "watchfiles", "prometheus_client", "sqlite3", "typer"}
    code = (
        "import pathlib, sys; from townsfolk.app.loading import open_game;"
        "open_game(pathlib.Path(sys.argv[1])).load(); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code, opened(tmp_path).folder])
    assert not servers & set(modules.decode().split())
