"""Stories at the edge of what may be written, each of which once hung or raised."""

import json

from tests.kit import dialogue_of, load, write_game
from townsfolk.bus.mqtt.instalments import MOST_ENTRIES, instalments
from townsfolk.knowledge import Grapevine
from townsfolk.messages import Hearing, Rumour, Rumoured
from townsfolk.messages.talk import MOST_NESTED
from townsfolk.town import Town
from townsfolk.town.keeping import applied


def town_with(folder, **replies):
    world, lore = "npcs: {cook: {knows: cook}}", json.dumps({"replies": replies})
    files = {"world/w.yaml": world, "knowledge/cook.yaml": lore}
    return Town(dialogue_of(load(write_game(folder, files))))


def test_cases_may_share_their_answers_at_every_depth(tmp_path):
    cases = [*({"when": {"flag": f"f{n}"}, "say": "Well?"} for n in range(9)), "And then?"]
    reply = {"say": "Enough."}
    for _ in range(MOST_NESTED - 1):
        reply = {"say": cases, "answers": {"yes": reply}}
    town, memory = town_with(tmp_path, boo={"hears": "boo", **reply}), None
    for line in "boo", *["yes"] * (MOST_NESTED - 1):
        memory = (said := town.ask("cook", line, memory=memory)).memory
    assert said.text == "Enough."


def test_replies_that_ask_each_other_come_to_an_end(tmp_path):
    boo = {"hears": "boo", "say": "Boo.", "do": {"ask": "bah"}}
    town = town_with(tmp_path, boo=boo, bah={"say": "Bah.", "do": {"ask": "boo"}})
    assert town.ask("cook", "boo").text == "Boo. Bah. Boo."


def test_a_long_do_happens_whole(tmp_path):
    do = [{"set": f"f{n}"} for n in range(300)]
    town = town_with(tmp_path, boo={"hears": "boo", "say": "Oh.", "do": do})
    assert len(town.ask("cook", "boo").effects) == len(do)


def test_any_amount_of_rumour_reaches_a_worker_in_bounded_messages():
    rumours = tuple(Rumour(id, "k.yaml", (("sty", f"p{id}"),) * 30) for id in range(1, 1001))
    ids = tuple(rumour.id for rumour in rumours)
    news = Rumoured(rumours, (5000,), tuple(Hearing(f"n{n}", (("odo", ids),)) for n in range(50)))
    copy = Grapevine(Rumoured((Rumour(5000),)))
    for each in instalments(news):
        facts = sum(len(rumour.facts) for rumour in each.rumours)
        assert facts + len(ids) * len(each.hearings) < MOST_ENTRIES + len(ids)
        copy.apply(each)
    assert copy.whole() == Grapevine(news).whole()


def test_any_of_twenty_choices_is_picked_by_its_number(tmp_path):
    answers = {f"door {letter}": f"It is {letter}." for letter in "bcdefghjklmnopqrstvw"}
    town = town_with(tmp_path, boo={"hears": "boo", "say": "Which?", "answers": answers})
    assert town.ask("cook", "20", memory=town.ask("cook", "boo").memory).text == "It is w."


def test_a_question_that_a_do_asks_waits_for_its_answer(tmp_path):
    boo = {"hears": "boo", "say": "Oh.", "do": {"ask": "sure"}}
    town = town_with(tmp_path, boo=boo, sure={"say": "Sure?", "answers": {"yes": "Good."}})
    asking = town.ask("cook", "boo")
    assert [choice.text for choice in asking.choices] == ["yes", "no"]
    kept = applied(asking.effects, {})
    assert town.ask("cook", "yes", memory=asking.memory, **kept).text == "Good."
