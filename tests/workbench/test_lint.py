import json

import pytest

from tests.kit import ROOT, write_game
from tests.workbench.kit import run
from townsfolk.app.loading import open_game
from townsfolk.workbench.lint import lint

WORLD = """\
places:
  pump: {position: [0, 0]}
  mill: {position: [-40, 40]}
  well: {position: [100, 0]}
  inn: {position: [0, -100], name: The Wet Dog}
  cave: {position: [0, 500], hidden: true}
items: {key: {}}
npcs:
  ida: {position: [0, 1], knows: [lore]}
"""


def linted(folder):
    loader = open_game(folder)
    return lint(loader, loader.load())


@pytest.fixture
def warnings(tmp_path):
    def warnings(lore="facts: {}", world=WORLD, **more):
        books = {f"knowledge/{name}.yaml": text for name, text in {"lore": lore, **more}.items()}
        write_game(tmp_path, {"world/w.yaml": world, **books})
        return [str(problem) for problem in linted(tmp_path)]

    return warnings


def test_moraf_has_nothing_to_mend():
    assert linted(ROOT) == []


def test_check_reports_lint_as_warnings(tmp_path):
    write_game(tmp_path, {"world/w.yaml": WORLD, "knowledge/lore.yaml": "facts: {a: {b: TODO}}"})
    report = json.loads(run("check", "--game", tmp_path, "--json").stdout)
    assert report["ok"]
    assert "players would be told 'TODO'" in [each["message"] for each in report["problems"]]


def test_facts_that_nobody_knows(warnings):
    [warning] = warnings(lost="facts: {fish: {price: 5}}", words="predicates: {age: {}}")
    assert warning.startswith("knowledge/lost.yaml:1: warning: no NPC knows this file")


@pytest.mark.parametrize(
    ("first", "second", "message"),
    [
        ("pig: {aliases: hog}", "boar: {aliases: Hog}", "'Hog' of 'boar' clashes with"),
        ("pig: {aliases: boar}", "boar: {}", "the subject 'boar' clashes with"),
        ("wolf: {}", "wolves: {}", "'wolves' sounds like the subject 'wolf'"),
        ("café: {}", "the cafe: {}", "sounds like"),
    ],
)
def test_names_that_clash(warnings, first, second, message):
    [warning] = warnings(f"facts:\n  {first}\n  {second}")
    assert warning.startswith("knowledge/lore.yaml:3:")
    assert message in warning and "at knowledge/lore.yaml:2" in warning


@pytest.mark.parametrize(("knows", "count"), [("[far]", 0), ("[lore, far]", 1)])
def test_names_in_two_files_clash_only_for_somebody_who_knows_both(warnings, knows, count):
    world = WORLD + f"  una: {{position: [900, 0], knows: {knows}}}"
    lore, far = "facts: {crown: {aliases: pub}}", "facts: {anchor: {aliases: pub}}"
    assert len(warnings(lore, world, far=far)) == count


def test_names_that_nobody_could_ask_for(warnings):
    [warning] = warnings("facts: {'???': {}, 'no': {}, well: {}, the end: {}, '7': {}, 猫: {}}")
    assert "nobody could ask for the subject '???'" in warning


@pytest.mark.parametrize(
    ("phrase", "victim"),
    [("how much", "price"), ("what is", "about"), ("heavy", None), ("how much weigh", None)],
)
def test_phrasings_that_steal_questions(warnings, phrase, victim):
    lore = "facts: {cask: {about: Oak., price: 3, load: 4}}\n"
    found = warnings(lore + f"predicates: {{load: {{asked_as: {phrase}}}}}")
    assert len(found) == bool(victim)
    assert all(f"no longer for '{victim}'" in warning for warning in found)


@pytest.mark.parametrize(
    ("facts", "count"), [("cask: {a: 1, b: 2}", 1), ("x: {a: 1}, y: {b: 2}", 0)]
)
def test_a_phrasing_is_shared_only_if_a_subject_has_both_predicates(warnings, facts, count):
    predicates = "predicates: {a: {asked_as: size}, b: {asked_as: size}}"
    assert len(warnings(f"facts: {{{facts}}}\n{predicates}")) == count


@pytest.mark.parametrize(
    ("text", "more", "place"),
    [
        ("Draw it at the well.", "", "well"),
        ("Try The Wet Dog.", "", "The Wet Dog"),
        ("Draw it at the well.", "well: {}", None),
        ("Draw it at the well.", "pail: {location: well}", None),
        ("Draw it at the pump.", "", None),
        ("Well, it is wet as well.", "", None),
        ("Ask the well digger.", "", None),
        ("Some say it comes from the cave.", "", None),
    ],
)
def test_places_that_an_npc_mentions_but_cannot_point_to(warnings, text, more, place):
    found = warnings(f"facts:\n  water: {{about: '{text}'}}\n  {more}")
    assert len(found) == bool(place)
    assert all(f"yaml:2: warning: Ida mentions '{place}'" in warning for warning in found)


@pytest.mark.parametrize(
    "text",
    [
        "The mill lies south east of the pump.",
        "It lies south-east of the pump.",
        "It is old. It stands due east of the village pump, by a stream.",
        "South of the pump lies the old mill.",
        "The mill is a tall stone tower southeast of the pump.",
        "The mill is old and lies north east of the pump.",
        "A creaky building that lies south of the pump.",
        "You will find it just to the south of the pump.",
        "Lies on the east side of the pump.",
        "South of the pump.",
        "The mill stands 200 metres north west of the pump.",
    ],
)
def test_prose_that_contradicts_the_coordinates(warnings, text):
    [warning] = warnings(f"facts:\n  mill:\n    about: {text}")
    assert warning.startswith("knowledge/lore.yaml:3:")
    assert "it is 57 metres north west" in warning


@pytest.mark.parametrize(
    "text",
    [
        "The mill lies north west of the pump.",
        "The mill is some 60 metres north of the pump.",
        "The pump is south east of the mill.",
        "Wolves prowl south of the pump.",
        "South of the pump, wolves prowl.",
        "A wolf prowls south of the pump.",
        "The mill pond is south of the pump.",
        "The mill is south of the pump house.",
        "The mill is not south of the pump.",
        "The road from the mill is south of the pump.",
        "Grain comes from a farm. It lies south of the pump.",
        "The mill faces south. Of the pump I know nothing.",
    ],
)
def test_prose_that_is_true_or_about_something_else(warnings, text):
    assert warnings(f"facts:\n  mill:\n    about: {text}") == []


def test_a_greeting_is_measured_from_an_npc_who_stays_put(warnings):
    world = WORLD + "  una: {position: [0, 0], knows: lore, greeting: The mill is east of here.%s}"
    [warning] = warnings("facts: {mill: {}}", world % "")
    assert warning.startswith("world/w.yaml:10:")
    assert warnings("facts: {mill: {}}", world % ", behaviour: {wander: 90}") == []


def test_a_spawn_with_nobody_in_earshot(warnings):
    [warning] = warnings(world="world:\n  spawns:\n  - [0, 0]\n  - [300, 1]\n" + WORLD)
    assert warning.startswith("world/w.yaml:4:") and "Ida, is 300 metres west" in warning


@pytest.mark.parametrize(
    ("goal", "supply", "count"),
    [
        ("{has: key}", "", 1),
        ("{all: [{has: {good: key, count: 2}}]}", ", behaviour: {take: key}", 1),
        ("{not: {has: key}}", "", 0),
        ("{has: key}", ", sells: {key: 1}", 0),
        ("{has: key}", ", behaviour: {give: key}", 0),
        ("{has: coin}", ", buys: {key: 1}", 0),
    ],
)
def test_goods_that_a_quest_needs_and_nothing_supplies(warnings, goal, supply, count):
    una = f"  una: {{position: [5, 5], knows: []{supply}}}\n"
    assert len(warnings(world=f"{WORLD}{una}quests: {{q: {{giver: ida, goal: {goal}}}}}")) == count


@pytest.mark.parametrize(
    ("location", "meant"),
    [("wet dgo", None), ("The Wet Dgo", "The Wet Dog"), ("pumpp", "pump"), ("hill", None)],
)
def test_a_misspelt_location_gives_no_directions(warnings, location, meant):
    found = warnings(f"facts: {{cat: {{location: {location}}}}}")
    assert [each.partition("Did you mean ")[2] for each in found] == [f"{meant!r}?"] * bool(meant)


def scripted(behaviour):
    return WORLD.replace("knows:", f"behaviour: {behaviour}, knows:")


@pytest.mark.parametrize("setter", ["{set: trusted}", "{set: {flag: Trusted, to: x}}"])
def test_a_flag_that_nothing_sets(warnings, setter):
    lore = "facts:\n  a: {b: c, when: {flag: trusted}}\n  d: {e: f, when: {not: {flag: trsuted}}}"
    fact, tree = warnings(lore, scripted(f"[{setter}, {{flag: {{name: paid}}}}]"))
    assert fact.startswith("knowledge/lore.yaml:3: warning: nothing sets the flag 'trsuted'")
    assert fact.endswith("Did you mean 'trusted'?")
    assert tree.startswith("world/w.yaml:9: warning: nothing sets the flag 'paid'")


def test_placeholders_that_would_be_spoken_as_they_are(warnings):
    world = scripted("{say: ['Hi, {name}.', 'Bye, {player}.']}, greeting: 'Ahoy, {mate}.'")
    assert [each.split("'")[1] for each in warnings(world=world)] == ["{mate}", "{player}"]


def test_a_quest_cannot_walk(warnings):
    quest = "quests:\n  q: {giver: ida, goal: {hour: [1, 2]},\n    reward: [{walk: mill}]}"
    [warning] = warnings(world=WORLD + quest)
    assert warning.startswith("world/w.yaml:12: warning: a quest's 'reward' happens at once")


def test_a_fact_fills_no_placeholder(warnings):
    [warning] = warnings(lore="facts:\n  pig:\n    about: Mind your fingers, {name}.")
    assert warning.startswith("knowledge/lore.yaml:3: warning: nothing fills '{name}'")
