from prometheus_client.parser import text_string_to_metric_families

from tests.gateway.web.kit import serving, until
from townsfolk.app.metrics import Metrics


async def test_a_scrape_counts_players_and_replies_by_outcome(tmp_path):
    async with serving(tmp_path) as site:
        ann = await site.join("Ann")
        for question in ("price of fish", "tell me about pig", "tell me about dragons"):
            await ann.ask(question)
        text = await (await site.operate("/metrics")).text()
    figures = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert figures["townsfolk_players",] == 1
    assert figures["townsfolk_connections", "web"] == 1
    assert figures["townsfolk_replies_total", "fact"] == 2
    assert figures["townsfolk_replies_total", "miss"] == 1
    assert figures["townsfolk_lines_total",] == 4


async def test_the_bus_is_reported_when_there_is_one(tmp_path):
    workers = [{"state": "hosting", "lag": 0.5}, {"state": "joining", "lag": 2.0}]
    bus = {"broker": None, "workers": workers, "waiting": 3, "dropped": {"stale": 4}}
    async with serving(tmp_path) as site:
        value = Metrics(site.server.gate, list, lambda: bus).registry.get_sample_value
        assert value("townsfolk_broker_connected") == 0
        assert value("townsfolk_workers", {"state": "hosting"}) == 1
        assert value("townsfolk_worker_lag_seconds") == 2
        assert value("townsfolk_bus_dropped_total", {"reason": "stale"}) == 4


async def test_an_edit_that_does_not_load_raises_the_gauge(tmp_path):
    async with serving(tmp_path) as site:
        (tmp_path / "knowledge" / "more.yaml").write_text("facts: [\n")
        await until(lambda: site.server.reloader.errors)
        text = await (await site.operate("/metrics")).text()
    assert "townsfolk_reload_errors 1.0" in text
