import asyncio
from itertools import combinations
from math import dist

import pytest
from playwright.async_api import expect

from tests.clients.kit import PHONE, barriers, enter, shown, type_line
from tests.gateway.relay import relay
from tests.gateway.test_choices import GATES
from tests.gateway.web.kit import GAME, serving, until
from tests.kit import Client

MARKUP = '<img src=x onerror="document.title=1"> &amp; {0} %s'


async def test_a_browser_and_a_telnet_player_talk_and_hear_the_same_answer(site, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    await enter(page, site.url, "Ann")
    with await asyncio.to_thread(Client, site.server.port, "Bob") as bob:
        await type_line(page, "good day, Bob")
        await asyncio.to_thread(bob.until, "Ann: good day, Bob")
        answer = await asyncio.to_thread(bob.ask, "tell me the price of fish", "price of fish is")
        assert answer == "Gorun Iksa: The price of fish is 5."
        await shown(page, "tell me the price of fish")
        await shown(page, "The price of fish is 5.")
        await expect(page.locator("#map .label", has_text="Bob")).to_be_attached()
    await expect(page.locator("#goods")).to_have_text("5 coins")
    assert all(url.startswith(site.url) for url in requests)


async def test_markup_in_a_name_in_speech_or_in_a_fact_is_shown_as_typed(site, page):
    await enter(page, site.url, "<i>Ann</i>")
    other = await site.join("<script>")
    await other.send(f"say {MARKUP}", "tell me about pig")
    await type_line(page, f"/me {MARKUP}")
    await shown(page, f"<script>{MARKUP}")
    await shown(page, f"* <i>Ann</i> {MARKUP}")
    await shown(page, "Pigs <b>live</b> at the sty.")
    await expect(page.locator("#nearby")).to_contain_text("<script>")
    assert await page.locator("body :is(img, script, i), #log b").count() == 0
    assert await page.title() == "Testham"


async def test_subjects_and_suggestions_ask_when_clicked(site, page):
    await enter(page, site.url, "Ann")
    await type_line(page, "tell me about pig")
    await page.get_by_role("log").get_by_role("link", name="sty").click()
    await shown(page, "The sty is muddy.")
    suggestion = page.locator("#suggestions button").first
    question = await suggestion.text_content()
    await suggestion.click()
    await expect(page.locator(".speech.mine .words").last).to_have_text(question)
    await type_line(page, "/go north 30")
    await expect(page.locator("#suggestions button")).to_have_count(0)


async def test_a_direction_is_an_arrow_and_a_click_walks_there(site, page):
    await enter(page, site.url, "Ann")
    await type_line(page, "where is the sty?")
    arrow = page.locator("#map").get_by_role("button", name="27 m south west")
    await arrow.click()
    await until(lambda: dist(site.world.find("Ann").at, (-7, -9)) < 3)
    await expect(page.locator("#map .tag")).to_have_count(0)


async def test_the_map_walks_by_click_and_by_keyboard(site, page):
    await enter(page, site.url, "Ann")
    ann = site.world.find("Ann")
    await expect(page.locator("#map .label.me")).to_be_visible()
    await page.locator("#map").press("ArrowUp")
    await until(lambda: ann.at == (12, 18))
    await page.locator("#map").click(position={"x": 650, "y": 280})
    await until(lambda: ann.at[0] > 30)


async def test_labels_in_a_crowd_never_overlap(site, page):
    for number in range(12):
        await site.join(f"Neighbour{number}")
    await enter(page, site.url, "Ann")
    await expect(page.locator("#map .label.me")).to_be_visible()
    boxes = await page.locator("#map .label:visible").evaluate_all(
        "labels => labels.map(label => label.getBoundingClientRect())"
    )
    assert len(boxes) > 3
    for a, b in combinations(boxes, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert min(across, down) < 1


async def test_a_guest_is_the_same_character_after_a_drop_and_after_a_reload(site, page):
    async with relay(site.server.web_port, lag=0) as link:
        await enter(page, link.url, "Ann")
        ann, bob = site.world.find("Ann"), await site.join("Bob")
        link.cut()
        await bob.ask("tell me about sty")
        await bob.send("/me waves at the gap")
        await shown(page, "Bob waves at the gap")
        await type_line(page, "tell me the price of fish")
        await shown(page, "The price of fish is 5.")
        await page.reload()
        await expect(page.locator("#me")).to_have_text("Ann")
        await expect(page.get_by_role("dialog")).to_be_hidden()
        assert site.world.find("Ann") is ann


async def test_the_page_comes_back_by_itself_when_the_server_restarts(tmp_path, page):
    async with serving(tmp_path) as site:
        await enter(page, site.url, "Ann")
    await expect(page.get_by_role("dialog")).to_contain_text("The world is closing")
    await page.wait_for_event("console", lambda line: "failed" in line.text)
    async with serving(tmp_path, web_port=site.server.web_port):
        await expect(page.get_by_role("dialog")).to_be_hidden()
        await type_line(page, "tell me the price of fish")
        await shown(page, "The price of fish is 5.")


async def test_a_kicked_player_reads_why_and_is_not_put_back_in(site, page):
    await enter(page, site.url, "Ann")
    site.server.gate.kick("Ann", "Rude.")
    await expect(page.get_by_label("What is your name?")).to_be_visible()
    await expect(page.get_by_role("alert")).to_contain_text("Rude.")
    assert site.world.find("Ann") is None


async def test_a_player_registers_quits_and_comes_back_with_the_password(site, page):
    await enter(page, site.url, "Ann")
    await page.get_by_role("button", name="Register").click()
    await page.get_by_role("button", name="Never mind").click()
    await expect(page.get_by_role("dialog")).to_be_hidden()
    await page.get_by_role("button", name="Register").click()
    for prompt in ("Choose a password", "Type the password again"):
        await expect(page.get_by_label(prompt)).to_have_attribute("type", "password")
        await page.get_by_label(prompt).fill("acorns and scraps")
        await page.keyboard.press("Enter")
    await shown(page, "You are registered")
    await type_line(page, "/quit")
    await page.get_by_label("What is your name?").press("Enter")
    await page.get_by_label("Password").fill("acorns and scraps")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_be_hidden()
    assert site.world.find("Ann").registered
    assert "acorns and scraps" not in await page.content()


@pytest.mark.parametrize("theme", ["light", "dark"])
async def test_the_page_is_accessible_on_a_desktop_and_fits_a_phone(site, page, theme):
    await page.emulate_media(color_scheme=theme)
    await enter(page, site.url, "Ann")
    await type_line(page, "where is the pig?")
    await shown(page, "Walk to")
    assert await barriers(page) == []
    await page.set_viewport_size(PHONE)
    await expect(page.get_by_label("Say something")).to_be_in_viewport(ratio=1)
    await page.get_by_role("button", name="Nearby").click()
    await expect(page.locator("#nearby").get_by_text("Gorun Iksa")).to_be_in_viewport()
    assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert await barriers(page) == []


async def test_the_chosen_theme_outlasts_a_reload(site, page):
    await enter(page, site.url, "Ann")
    await page.get_by_role("button", name="Dark theme").click()
    await page.reload()
    await expect(page.locator("html")).to_have_css("color-scheme", "dark")


async def test_choices_are_buttons_for_the_asker_that_send_their_text_once(tmp_path, page):
    async with serving(tmp_path, GATES) as site:
        await enter(page, site.url, "Ann")
        bob = await site.join("Bob")
        await bob.ask("tell me about the gate")
        await shown(page, "or the south gate?")
        await type_line(page, "what is the gate?")
        buttons = page.get_by_role("group", name="Your answer").get_by_role("button")
        await expect(buttons).to_have_text(["the north gate", "the south gate"])
        assert await barriers(page) == []
        await page.get_by_role("button", name="the south gate").dblclick()
        await shown(page, "It is ajar.")
        await expect(buttons.first).to_be_disabled()
        await type_line(page, "over")
        await bob.until("said", "Ann: over")
        said = [each["words"] for each in bob.seen if each.get("speaker") == "Ann"]
        assert said == ["what is the gate?", "the south gate", "over"]


async def test_a_game_rewords_the_page_and_the_login(tmp_path, page):
    says = 'says: {ask_name: "Wer da?", page_enter: Eintreten, page_satchel: <b>Tasche</b>}'
    async with serving(tmp_path, GAME | {"world/says.yaml": says}) as site:
        await page.goto(site.url)
        await page.get_by_label("Wer da?").fill("Ann")
        await page.get_by_role("button", name="Eintreten").click()
        await expect(page.get_by_role("heading", name="<b>Tasche</b>")).to_be_visible()
