"""Over random games and lines: answers agree with plain Python, and no line raises."""

import json
import random
import re

import pytest

import townsfolk
from tests.kit import write_game
from townsfolk.language.english import wordings
from townsfolk.reasoning.lists import data

UNITS = {"g": 1, "kg": 1000}
SYLLABLES = [a + b for a in "bdgkmprvz" for b in "aiou"]


def game(folder, luck):
    """Two books, of which the second overrides, with some facts hidden and some guarded."""
    names = sorted({"".join(luck.choices(SYLLABLES, k=4)).title() for _ in range(16)})
    books, weights = [{}, {}], {}
    for name, grams in zip(names, luck.sample(range(1, 9000), len(names)), strict=True):
        books[0][name] = {"kind": "gem"}
        for book in luck.choice([books[:1], books[1:], books]):
            unit, secrecy = luck.choice(list(UNITS)), luck.choice([{}, {}, {}, "hidden", "when"])
            fact = {"value": f"{(grams := grams + 0.25) / UNITS[unit]} {unit}"}
            if secrecy == "when":
                fact["when"] = {"flag": "never"}
            else:
                fact["hidden"] = bool(secrecy)
                weights[name] = None if secrecy else grams
            book.setdefault(name, {})["weight"] = fact
    files = {f"knowledge/b{at}.yaml": json.dumps({"facts": b}) for at, b in enumerate(books)}
    files["world/w.yaml"] = "npcs: {osk: {knows: [b0, b1]}}"
    town = townsfolk.load(write_game(folder, files), model="none")
    return town, {name: grams for name, grams in weights.items() if grams}


@pytest.mark.parametrize("seed", range(10))
def test_extremes_and_lists_agree_with_the_open_facts(tmp_path, seed):
    town, weights = game(tmp_path, luck := random.Random(seed))
    for line, pick in ("the heaviest gem", max), ("which gem is lightest", min):
        assert town.ask("osk", line).facts[0].subject == pick(weights, key=weights.get)
    for kilos in luck.sample(range(1, 9), 4):
        facts = town.ask("osk", f"which gems weigh more than {kilos} kg").facts
        found = {fact.subject for fact in facts}
        assert found == {name for name, grams in weights.items() if grams > 1000 * kilos}


ENTRIES = {
    "NAME": "Bob|Tarn|the Swan|rope|you|north|pig|lair|black potion|Ouse",
    "KIND": "towns|potion|weapon|rivers|province|smith|inn|relic",
    "NOUN": "owner|wife|capital|price|gates|food|borders|hours",
    "VERB": "sell|eat|border|flow through|work at|own|hate",
    "PART": "sold|bordering|founded|owned",
    "DONE": "owned|married",
    "VALUE": "red|steel|acorns",
    "AMOUNT": "5|2 kg|three coins|0|99999999999999999999|1.5",
    "MOST": "cheapest|nearest|most|biggest|densest|oldest",
    "MORE": "older|closer|more|heavier",
    "ADJECTIVE": "old|far|big|dense",
    "MEASURE": "people|weight|density|distance",
    "MEASURING": "cost|weigh",
    "STATE": "haunted",
    "BEARING": "north|south west",
    "GOOD": "coins|pigs",
    "IT": "it",
    "THEM": "them",
    "WHOSE": "its|your",
    "UNIT": "kg",
    "ORDINAL": "second",
    "WORLD": "Moor",
    "NOUNS": "gates|owners",
    "OUTDOING": "outweigh",
}


def spoken(symbol, luck, depth=0):
    """Some words that the grammar would take for a phrase."""
    symbol, rules = symbol.rstrip("1234"), data("grammar")
    if symbol in rules:
        patterns = list(rules[symbol])
        pattern = luck.choice(patterns if depth < 2 else patterns[:1])
        return " ".join(
            spoken(s, luck, depth + 1) for s in luck.choice([*wordings(pattern)]).split()
        )
    if symbol[0] == "$":
        return luck.choice([*wordings(luck.choice(data("words")["classes"][symbol[1:]]))])
    return luck.choice(ENTRIES.get(symbol, "wibble").split("|")) if symbol.isupper() else symbol


@pytest.mark.parametrize("seed", range(4))
def test_any_line_of_the_grammar_gets_a_reply_whose_verdict_has_grounds(moor, seed):
    luck, memory, answered = random.Random(seed), None, 0
    for _ in range(300):
        line = spoken(luck.choice(["Line", "Ask", "Ask", "Polar"]), luck).replace(" 's", "'s")[:300]
        reply = moor.ask("osk", line, memory=memory, goods={"coin": 9})
        memory, answered = reply.memory, answered + bool(reply.facts)
        assert reply.text and "{" not in reply.text, line
        assert "black" not in reply.text.lower() or "black" in line, line
        if re.match(r"(Yes|No)\. (?!You have)", reply.text):
            assert reply.facts, line
    assert answered > 15


def test_no_choice_is_written_within_another():
    """`wordings` would take the inner one's words for choices of their own, and multiply them."""
    rules = (pattern for section in data("grammar").values() for pattern in section)
    classes = (text for texts in data("words")["classes"].values() for text in texts)
    assert [text for text in (*rules, *classes) if re.search(r"\([^)]*\(", text)] == []


def test_every_name_in_a_rule_is_one_that_something_gives():
    given = {"STRANGER", "NAMELESS", "UNHEARD", "ROLE", "TOLD", *ENTRIES, *data("grammar")}
    classes = {f"${name}" for name in data("words")["classes"]}
    for rules in data("grammar").values():
        for pattern in rules:
            for symbol in re.findall(r"\$\w+|\b[A-Z][A-Za-z]+", pattern):
                assert symbol in given | classes, pattern
