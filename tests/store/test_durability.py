from benchmarks.crashes import SHOP, Trader, crash
from tests.kit import serve, write_game
from tests.store.kit import failing_disk


def test_killing_the_server_loses_no_confirmed_trade(tmp_path):
    trades, lost = crash(tmp_path, rounds=3)
    assert trades >= 3
    assert lost == 0


def test_a_disk_that_takes_no_more_refuses_trades_until_it_does(tmp_path):
    game, ann = write_game(tmp_path, SHOP), Trader("Ann")
    with serve(game, data=tmp_path / "data") as server:
        ann.log_in(server.port)
        ann.trade()
        ann.trade()
        with failing_disk(server):
            ann.client.send("buy nail")
            assert "Sold" not in ann.client.until("could not be saved, so nothing has changed")
            assert ann.saved() == 2
            assert "Cannot save" in server.output
        ann.trade()
        server.process.kill()
    with serve(game, data=tmp_path / "data") as server:
        ann.log_in(server.port)
        assert ann.saved() == 3
        ann.client.close()
