"""Real servers, saves, workers and a broker."""

import sqlite3
from contextlib import closing

from tests.bus.brokers import Mosquitto
from tests.deploy.workers import worker
from tests.kit import Client, eventually, load, serve, simulate
from tests.rumours.lane import write
from tests.store.kit import QUICK, register
from tests.world.hamlet import SlowVault

RULES = ("--model", "none")


def game(folder, odo):
    """Players start beside Odo."""
    write(folder, odo={"position": odo}, gorun=None)
    world = folder / "world/lane.yaml"
    world.write_text(world.read_text().replace("500", "1").replace("    0,\n    1", f"{odo[0]}, 1"))
    return folder


def saved(server, table):
    with closing(sqlite3.connect(server.data / "saves.sqlite3")) as db:
        return " ".join(map(str, db.execute(f"SELECT * FROM {table}")))


def test_what_was_heard_outlasts_a_kill_and_reaches_a_new_worker(tmp_path):
    folder, data = game(tmp_path / "game", [5, 0]), tmp_path / "data"
    with serve(folder, *QUICK, *RULES, data=data) as server, register(server, "Ann") as ann:
        ann.send("whisper maud boo")
        eventually(lambda: saved(server, "hearings").count("[1,2]") == 2)
        server.process.kill()
    game(folder, [90, 0])
    with (
        Mosquitto(tmp_path) as broker,
        serve(folder, *QUICK, *RULES, "--broker", broker.url, data=data) as server,
        worker(folder, [broker.url], *RULES) as minds,
    ):
        minds.says("Hosting minds")
        with Client(server.port, "Bob") as bob:
            bob.ask("how old is Finch?", "Odo: Maud tells me that Finch is 31.")
            bob.ask("any news of Ann?", "Odo: Maud tells me that Ann frightened the geese.")


def test_a_save_that_fails_is_made_again(tmp_path):
    class Disk(SlowVault):
        def keep_rumours(self, news, done):
            attempts.append(news)
            done("save_disk_full" if len(attempts) == 1 else None)

    attempts = []
    simulate(load(write(tmp_path)), vault=Disk()).wait(10)
    first, second = attempts
    assert second.rumours == first.rumours != ()
    assert {each.npc for each in second.hearings} == {"maud", "odo", "gorun"}
