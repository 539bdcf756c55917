from playwright.async_api import expect

from tests.clients.kit import PHONE, barriers, enter, shown, type_line
from tests.gateway.web.kit import serving
from tests.story.manor import ALIBI, COOK, FILES, QUARREL

MARKUP = "<img src=x> shouting"


async def test_the_journal_shows_who_said_what_until_the_story_starts_again(tmp_path, page):
    files = FILES | {"knowledge/cook.yaml": COOK.replace("shouting", MARKUP)}
    journal = page.locator("#journal")
    await page.set_viewport_size(PHONE)
    async with serving(tmp_path, files) as site:
        await enter(page, site.url, "Ann")
        for line, answer in (ALIBI, "all night"), (QUARREL, "at ten"), (ALIBI, "Very well"):
            await type_line(page, line)
            await shown(page, answer)
        await page.reload()
        await page.get_by_role("button", name="Journal").click()
        await expect(journal.locator("h3")).to_have_text(["butler", "quarrel"])
        await expect(journal.locator(".disputed p")).to_have_count(2)
        await expect(journal).to_contain_text(f"Cook I heard them {MARKUP} at ten.")
        assert await barriers(page) == []
        await page.get_by_label("Search the journal").fill("SHOUT")
        await expect(journal.locator("h3")).to_have_text(["quarrel"])
        await type_line(page, "I accuse Finch")
        await expect(page.locator(".notice.ending")).to_contain_text("Well done, Ann.")
        await page.get_by_role("button", name="restart").click()
        await shown(page, "The story begins again.")
        await expect(journal.locator("li")).to_have_count(0)
