import aiohttp
from playwright.async_api import expect

from tests.clients.kit import barriers
from tests.clients.test_admin_page import row, watch
from tests.gateway.web.kit import serving
from tests.rumours.lane import write
from townsfolk.messages import Tale


async def test_the_operator_sees_who_has_heard_what(tmp_path, page):
    files = {
        path.relative_to(tmp_path).as_posix(): path.read_text()
        for path in write(tmp_path).rglob("*.yaml")
    }
    async with serving(tmp_path / "site", files) as site:
        async with (
            aiohttp.ClientSession() as http,
            http.get(f"{site.url}/admin/rumours") as refused,
        ):
            assert refused.status == 401
        site.world.gossip.start(Tale("geese", "{name} <b>hissed</b>."), "Ann", "harl")
        await watch(page, site)
        facts = row(page, "rumours", "quarrel: cause")
        await expect(facts).to_contain_text("At first hand: Maud. From Maud: Odo. From Odo: Gorun.")
        await expect(page.locator("#rumours > li").first).to_contain_text("Ann <b>hissed</b>.")
        assert not await barriers(page)
        await page.locator("#find").fill("harl")
        await expect(page.locator("#rumours > li")).to_have_count(1)
        await expect(row(page, "rumours", "At first hand: Harl.")).to_be_visible()
