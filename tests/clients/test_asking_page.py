from playwright.async_api import expect

from tests.clients.kit import enter, shown, type_line
from tests.gateway.web.kit import serving
from tests.replies.manor import FILES


async def test_the_answers_to_a_characters_question_are_buttons(tmp_path, page):
    async with serving(tmp_path, FILES) as site:
        await enter(page, site.url, "Ann")
        await type_line(page, "I want to help you")
        buttons = page.get_by_role("group", name="Your answer").get_by_role("button")
        await expect(buttons).to_have_text(["yes", "no"])
        await buttons.first.click()
        await shown(page, "It was I who wrote it.")
