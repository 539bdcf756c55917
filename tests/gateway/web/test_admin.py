import asyncio
import threading
from types import SimpleNamespace

import pytest

from tests.gateway.web.kit import GAME, serving, until
from tests.kit import PATIENCE, write_game
from townsfolk.content import Problem
from townsfolk.gateway.web import overview
from townsfolk.minds.mind import Mind
from townsfolk.world.ledger import WorldChange

DEEDS = ["kick", "mute", "unmute", "ban", "unban", "dismiss", "restore", "clear"]
ROUTES = [
    *[("GET", path) for path in ("/admin", "/admin/state", "/metrics")],
    *[("HEAD", path) for path in ("/admin", "/admin/state", "/metrics")],
    *[("POST", f"/admin/{deed}") for deed in DEEDS],
]


@pytest.mark.parametrize(("method", "path"), ROUTES)
async def test_no_route_works_without_the_token(site, method, path):
    await site.join("Annabel")
    attempts = [
        {},
        {"params": {"token": site.token}},
        {"cookies": {"token": site.token}},
        *(
            {"headers": {"Authorization": value}}
            for value in ("Bearer", "Bearer é", site.token, f"Bearer {site.token[:-1]}")
        ),
    ]
    for attempt in attempts:
        body = {"target": "Annabel"} if method == "POST" else None
        response = await site.http.request(method, site.url + path, json=body, **attempt)
        assert response.status == 401
        assert response.headers["WWW-Authenticate"].startswith("Bearer")
        assert "Annabel" not in await response.text()
    assert not site.world.find("Annabel").muted
    assert not list(site.server.gate.bans)


@pytest.mark.parametrize("path", ["/admin", "/admin/state", "/metrics"])
async def test_the_token_opens_each_page(site, path):
    assert (await site.operate(path)).status == 200


async def test_the_state_has_everyone_and_the_line_that_answered_each_question(site):
    ann = await site.join("Ann")
    await ann.ask("price of fish")
    await ann.ask("tell me about dragons")
    state = await site.state()
    assert {thing["name"] for thing in state["things"]} == {"Ann", "Gorun Iksa", "sty"}
    assert [(p["name"], p["via"], p["address"]) for p in state["players"]] == [
        ("Ann", "web", "127.0.0.1")
    ]
    missed, answered = (question["replies"][0] for question in state["questions"])
    assert (missed["outcome"], missed["sources"]) == ("miss", [])
    assert (answered["outcome"], answered["sources"]) == ("fact", ["knowledge/village.yaml:9"])


async def test_the_state_shows_the_running_branch_of_each_tree(site):
    assert "wait" in (await mind_in(site, "running"))["doing"]


async def mind_in(site, state):
    async with asyncio.timeout(PATIENCE):
        while (mind := (await site.state())["minds"][0])["state"] != state:
            await asyncio.sleep(0.02)
    return mind


async def test_a_tree_that_is_removed_no_longer_runs(site):
    await mind_in(site, "running")
    world = GAME["world/village.yaml"].replace("behaviour: {wait: 600}", "")
    write_game(site.folder, {"world/village.yaml": world})
    assert (await mind_in(site, "idle"))["doing"] is None


async def test_a_crashed_tree_is_counted_whatever_is_searched_for(tmp_path, monkeypatch):
    monkeypatch.setattr(Mind, "think", lambda *_: 1 / 0)
    async with serving(tmp_path) as site:
        assert "ZeroDivisionError" in (await mind_in(site, "crashed"))["doing"]
        state = await site.state("find=nobody")
    assert (state["minds"], state["counts"]["crashed"]) == ([], 1)


async def test_an_order_is_shown_as_one(tmp_path):
    trading = "sells: {ham: 2}\n        items: {ham: {}}"
    world = GAME["world/village.yaml"].replace("behaviour: {wait: 600}", trading)
    async with serving(tmp_path, GAME | {"world/village.yaml": world}) as site:
        ann = await site.join("Ann")
        await ann.ask("I'd like a ham")
        await ann.send("yes")
        await until(lambda: "ham" in site.world.find("Ann").sheet.goods)
        order = (await site.state())["questions"][0]["replies"][0]["order"]
    assert (order["verb"], order["good"], order["count"]) == ("buy", "ham", 1)


async def test_a_failed_save_is_shown(site):
    assert (await site.state())["saving"] is None
    (site.folder / "data" / "saves.sqlite3").unlink()
    assert (await site.operate("/admin/ban", {"target": "Ann"})).status == 503
    assert "saves.sqlite3" in (await site.state())["saving"]


async def test_slow_or_failed_work_is_marked_and_holds_nothing_up(tmp_path):
    go_on = threading.Event()

    def lint(loader, game):
        go_on.wait(PATIENCE)
        return [Problem("world/village.yaml", 1, "it is odd", "", "warning")]

    async with serving(tmp_path, lint=lint) as site:
        (tmp_path / "data" / "questions.sqlite3").write_text("no database, however one looks")
        hurried = await site.state("hurry=1")
        go_on.set()
        patient = await site.state()
    assert (hurried["problems"], "problems" in hurried["behind"]) == ([], True)
    assert "it is odd" in patient["problems"][0]["text"]
    assert list(patient["behind"]) == ["gaps"]
    assert "questions.sqlite3" in patient["behind"]["gaps"]


async def test_a_name_finds_what_a_long_list_leaves_out(site, monkeypatch):
    monkeypatch.setattr(overview, "MOST_LISTED", 1)
    await site.join("Ann")
    await site.join("Bob")
    state = await site.state()
    assert [player["name"] for player in state["players"]] == ["Ann"]
    assert state["cut_short"] == {"players": True, "minds": False}
    assert [player["name"] for player in (await site.state("find=bo"))["players"]] == ["Bob"]


async def test_an_edit_that_does_not_load_is_shown(site):
    (site.folder / "knowledge" / "more.yaml").write_text("facts: [\n")
    await until(lambda: site.server.reloader.errors)
    problem = (await site.state())["problems"][0]
    assert problem["severity"] == "error"
    assert problem["text"].startswith("knowledge/more.yaml:")


async def test_gaps_are_worked_out_once_for_many_refreshes(tmp_path):
    calls = []

    def gaps(game, data):
        calls.append(data)
        return [SimpleNamespace(as_json=lambda: {"subject": "dragon"})]

    async with serving(tmp_path, gaps=gaps) as site:
        states = [await site.state() for _ in range(10)]
    assert all(state["gaps"][0]["subject"] == "dragon" for state in states)
    assert 0 < len(calls) < 10


async def test_a_kicked_player_is_told_why(site):
    ann = await site.join("Ann", "stay=1")
    assert (await site.operate("/admin/kick", {"target": "ann", "reason": "Rude."})).status == 204
    await ann.until("farewell", "Rude.")
    assert site.world.find("Ann") is None


async def test_a_muted_player_is_not_heard_until_unmuted(site):
    ann, bob = await site.join("Ann"), await site.join("Bob")
    await site.operate("/admin/mute", {"target": "Ann"})
    await ann.send("say first", "/look")
    await ann.until("surroundings")
    await site.operate("/admin/unmute", {"target": "Ann"})
    await ann.send("say second")
    assert (await bob.until("said"))["words"] == "second"


@pytest.mark.parametrize("target", ["Ann", "127.0.0.1"])
async def test_a_ban_holds_until_it_is_lifted(site, target):
    ann = await site.join("Ann")
    await site.operate("/admin/ban", {"target": target, "reason": "Spam."})
    await ann.until("farewell", "Spam.")
    again = await site.connect()
    await again.send("Ann")
    await again.until("farewell", "banned")
    assert (await site.state())["bans"] == [{"target": target, "reason": "Spam."}]
    assert (await site.operate("/admin/unban", {"target": target})).status == 204
    assert await site.join("Ann")


@pytest.mark.parametrize(
    ("deed", "body", "status", "cause"),
    [
        ("kick", {"target": "Nobody"}, 404, "Nobody called Nobody"),
        ("mute", {"target": "Nobody"}, 404, "Nobody called Nobody"),
        ("unban", {"target": "Nobody"}, 404, "is not banned"),
        ("dismiss", {"target": "0"}, 404, "no longer listed"),
        ("restore", {"target": "0"}, 404, "not dismissed"),
        ("ban", {"target": " "}, 400, "at least 1 character"),
        ("ban", [], 400, '"target"'),
        ("ban", {"target": "x" * 20_000}, 413, "size"),
    ],
)
async def test_a_sanction_that_cannot_be_carried_out_says_why(site, deed, body, status, cause):
    response = await site.operate(f"/admin/{deed}", body)
    assert response.status == status
    assert cause in await response.text()


async def test_the_operator_clears_a_world_flag(site):
    site.world.ledger.transact([], lambda failure: None, world=WorldChange({"alarm": "yes"}))
    await until(lambda: site.world.space.flags)
    assert (await site.state())["world_flags"] == {"alarm": "yes"}
    assert (await site.operate("/admin/clear", {"target": "Alarm"})).status == 204
    assert (await site.state())["world_flags"] == {}
    assert (await site.operate("/admin/clear", {"target": "alarm"})).status == 404
