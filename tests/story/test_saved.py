"""Stories on real servers: through a kill, and with their minds behind a broker."""

import sqlite3
from contextlib import closing

from tests.bus.brokers import Mosquitto
from tests.deploy.workers import worker
from tests.kit import eventually, serve
from tests.store.kit import QUICK, log_in, register
from tests.story.manor import ALIBI, QUARREL

BY_RULES = ("--model", "none")


def notes(data):
    with closing(sqlite3.connect(data / "saves.sqlite3")) as db:
        return db.execute("SELECT count(*) FROM journals").fetchone()[0]


def test_a_story_outlives_a_kill_and_reaches_a_worker_that_joins_later(folder, tmp_path):
    data = tmp_path / "data"
    with serve(folder, *QUICK, *BY_RULES, data=data) as server, register(server, "Ann") as ann:
        ann.ask("tell me about the soup", "Cook:")
        ann.ask("ring the bell", "Cook:")
        ann.ask(QUARREL, "Cook:")
        eventually(lambda: notes(data) == 2)
        server.process.kill()
    with (
        Mosquitto(tmp_path) as broker,
        serve(folder, *QUICK, *BY_RULES, "--broker", broker.url, data=data) as server,
        log_in(server, "Ann") as ann,
        worker(folder, [broker.url], *BY_RULES) as minds,
    ):
        minds.says("Hosting minds")
        assert "Very well" in ann.ask(ALIBI, "Cook:")
        assert "Nutmeg" in ann.ask("tell me about the recipe", "Cook:")
        assert "has rung" in ann.ask("tell me about the alarm", "Cook:")
        ann.ask("x crown", "You receive 1")
        ann.ask("I accuse Finch", "The story is over")
        ann.ask("restart", "begins again")
        assert notes(data) == 0
        ann.send("\n".join([ALIBI, QUARREL, ALIBI]))
        assert "pantry all night" in ann.until("Very well")
        ann.ask("x crown", "Only the cushion")
