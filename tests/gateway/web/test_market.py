"""What a client with buttons is told of trade and of quests."""

from tests.gateway.web.kit import GAME, serving

SHOP = {
    "world/shop.yaml": """
        items: {ale: {}, poison: {}, map: {}}
        npcs:
          odo:
            position: [11, 11]
            knows: [shop]
            sells: {ale: 2, poison: 1, map: 1}
            buys: {ale: 1, poison: 1}
        quests:
          round:
            giver: odo
            summary: Stand a round.
            goal: {all: [{has: {good: ale, count: 3}}, {has: {good: coin, count: 2}}]}
        """,
    "knowledge/shop.yaml": """
        facts:
          poison: {hidden: true, about: Not so loud.}
          map: {when: {flag: trusted}, about: It shows the way.}
        """,
}


async def test_a_market_lists_no_secret_and_comes_only_when_it_changes(tmp_path):
    async with serving(tmp_path, GAME | SHOP) as site:
        ann = await site.join("Ann", "map=1")
        (odo,) = (await ann.until("market"))["traders"]
        assert odo["sells"] == [{"good": "ale", "name": "ale", "price": 2}]
        assert ([ware["good"] for ware in odo["buys"]], odo["max_stake"]) == (["ale"], None)
        await ann.send("/go north 40")
        assert (await ann.until("market"))["traders"] == []


async def test_a_quest_tells_how_far_along_it_is(tmp_path):
    async with serving(tmp_path, GAME | SHOP) as site:
        ann = await site.join("Ann")
        await ann.until("notice", "Stand a round.")
        await ann.send("/buy ale", "/quests")
        told = await ann.until("belongings")
    assert [(need["held"], need["count"]) for need in told["quests"][0]["needs"]] == [
        (1, 3),
        (2, 2),
    ]
    assert "You have 1 of 3 " in told["text"]
