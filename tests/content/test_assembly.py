from collections import Counter
from importlib.resources import files

import pytest
import yaml

from townsfolk.behaviour import BehaviorTree
from townsfolk.content import Settings
from townsfolk.duel.spec import Skill

EXTRA = "world/z.yaml"


def test_only_a_position_and_knowledge_are_required(draft):
    game = draft.load()
    gorun = game.npcs["gorun"]
    assert (gorun.name, gorun.position, gorun.source) == ("Gorun", (14, 12), "world/town.yaml:2")
    assert game.settings == Settings(spawns=((14, 12),))
    assert list(game.goods) == ["coin"]
    assert draft.warnings == []


def test_every_section_may_be_split_over_files(draft):
    game = draft.load(
        {
            "world/a.yaml": "world: {spawns: [1, 2]}\nplaces: {Old_Well: {position: [0, 1]}}",
            "world/b/c.yml": "world: {purse: {Coin: 10}}\n"
            "places: {sty: {position: [2, 3], hidden: on}}",
        }
    )
    assert game.settings == Settings(spawns=((1, 2),), purse={"coin": 10})
    assert [(p.key, p.name, p.hidden) for p in game.places.values()] == [
        ("old well", "Old Well", False),
        ("sty", "sty", True),
    ]


def test_creatures_and_the_coin_are_goods(draft):
    game = draft.load(
        {
            EXTRA: """
            items:
              coin: {name: penny, plural: pence}
              land: {name: plot of land, bound: true, limit: 1}
            creatures:
              wolf: {positions: [[1, 2], [3, 4]], health: 5, aliases: warg}
            """
        }
    )
    assert [good.plural for good in game.goods.values()] == ["pence", "plots of land", "wolves"]
    assert (game.goods["land"].bound, game.goods["land"].limit) == (True, 1)
    assert game.creatures["wolf"].positions == ((1, 2), (3, 4))


def test_trees_and_quests_are_compiled(draft):
    game = draft.load(
        {
            EXTRA: """
            places: {sty: {position: [0, 0]}}
            trees:
              round: [{walk: sty}, {walk: Gorun}]
            npcs:
              ann: {position: [0, 0], knows: [], behaviour: round}
            quests:
              first_coin: {giver: Ann, goal: {has: coin}, reward: [{walk: them}]}
            """
        }
    )
    quest, trail = game.quests["first coin"], []
    for plan in game.npcs["ann"].behaviour, quest.reward:
        BehaviorTree(plan).tick(trail, 1)
    assert trail == ["sty", "gorun", "them"]
    assert (quest.title, quest.giver, quest.when, quest.start) == ("first coin", "ann", None, None)
    assert quest.goal({"coin"}) and not quest.goal(set())


def test_an_npc_duels_with_a_deck_of_the_game(draft):
    game = draft.load(
        {
            EXTRA: """
            cards: {mud_rat: {cost: 1, power: 1, toughness: 1}}
            decks: {Mud_Rats: {cards: {mud_rat: 12}}}
            npcs: {ann: {position: [0, 0], knows: [], deck: mud rats, skill: uct 50}}
            """
        }
    )
    ann = game.npcs["ann"]
    assert (len(game.decks[ann.deck].cards), ann.skill) == (12, Skill("uct", 50))


def test_an_npcs_wording_lies_over_the_games(draft):
    game = draft.load(
        {
            EXTRA: """
            says: {price_amount: "{count}!", price_from: Ask.}
            npcs: {ann: {position: [0, 0], knows: [], says: {price_from: [One, Two]}}}
            """
        }
    )
    voice = game.npcs["ann"].voice
    assert [voice.say("price_from", turn) for turn in range(3)] == ["One", "Two", "One"]
    assert voice.say("price_amount", count="{0}") == "{0}!"
    assert game.npcs["gorun"].voice is game.voice


def test_no_two_files_of_sayings_share_a_key():
    folder = files("townsfolk.content") / "sayings"
    keys = Counter(key for file in folder.iterdir() for key in yaml.safe_load(file.read_bytes()))
    assert [key for key, count in keys.items() if count > 1] == []


def test_english_is_merged_from_both_kinds_of_file(draft):
    game = draft.load(
        {EXTRA: "english: {words: {hi: [ahoy]}}"}, lore="english: {words: {hi: yo, no: nay}}"
    )
    assert game.english == {"words": {"hi": ["ahoy", "yo"], "no": "nay"}}


ANN = "npcs:\n  ann:\n    position: [0, 0]\n    knows: lore\n    "


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("just words", 1, "must be a mapping of sections"),
        ("place:\n  sty: {position: [0, 0]}", 1, "Did you mean 'places'?"),
        ("facts: {}", 1, "Move it to a file under knowledge/"),
        ("places: [sty]", 1, "'places' must be a mapping"),
        ("world:\n  earshot: 0", 2, "Use a number above 0"),
        ("world:\n  earshot: nan", 2, "'earshot'"),
        ("world:\n  ear_shot: 5", 2, "Did you mean 'earshot'?"),
        ("world:\n  purse:\n    coins: 5", 3, "Did you mean 'coin'?"),
        ("world:\n  purse:\n    coin: 1.000", 3, "whole number"),
        ("places:\n  sty:", 2, "'sty' needs 'position'"),
        ("places:\n  sty:\n    positon: [0, 0]", 3, "Did you mean 'position'?"),
        ("places:\n  sty:\n    position: 1, 2", 3, "[x, y]"),
        ("npcs:\n  GORUN: {position: [0, 0], knows: []}", 2, "at world/town.yaml:2"),
        ("npcs:\n  'a:b': {position: [0, 0], knows: []}", 2, "cannot hold ':'"),
        (
            "npcs:\n  ann:\n    position: [0, 0]\n    knows:\n    - lore\n    - lor",
            6,
            "Did you mean 'lore'?",
        ),
        (ANN + "sells: {ham: 3}", 5, "no item or creature 'ham'"),
        (ANN + "buys: {coin: 3}", 5, "coins cannot be traded"),
        (ANN + "deck: tavern", 5, "no deck 'tavern'"),
        (ANN + "skill: godlike", 5, "greedy, alphabeta, uct"),
        (ANN + "says: {price_frm: x}", 5, "Did you mean 'price_from'?"),
        (
            ANN + "says:\n      price_from:\n      - x\n      - '{prize}'",
            8,
            "Did you mean '{price}'?",
        ),
        (ANN + "behaviour:\n    - walk: them\n    - walk: gorn", 7, "Did you mean 'gorun'?"),
        (ANN + "behaviour: round\ntrees:\n  round:\n  - wlak: ann", 8, "Did you mean 'walk'?"),
        ("items: {pig: }\ncreatures:\n  pig:", 3, "also in 'items'"),
        ("creatures:\n  coin:", 2, "the coin is an item"),
        ("quests:\n  q:\n    giver: gorn\n    goal: {has: coin}", 3, "Did you mean 'gorun'?"),
        ("cards:\n  rat: {cost: 0}\ndecks:\n  d: {cards: {rat: 10}}", 2, "'cost' is too small"),
        ("cards:\n  zap:\n    cost: 1\n    does:\n      damag: 1", 5, "Did you mean 'damage'?"),
        ("decks:\n  d:\n    cards:\n      rat: 10", 4, "no card 'rat'. Add it under 'cards'."),
        ("english:\n  wrds: [x]", 2, "there is no list 'wrds'. Remove it."),
    ],
)
def test_each_fault_is_one_error_at_its_line(draft, text, line, said):
    error = draft.error({EXTRA: text})
    assert error.startswith(f"{EXTRA}:{line}: ")
    assert said in error


def test_a_faulty_npc_still_has_its_references_checked(draft):
    errors = draft.errors(town="npcs:\n  ann:\n    position: here\n    knows: lor\n    deck: d")
    assert [error.split(": ")[0] for error in errors] == [f"world/town.yaml:{n}" for n in (3, 4, 5)]


def test_an_unreadable_file_causes_no_errors_in_others(draft):
    error = draft.error(
        {EXTRA: "items: {ham: }\ntrees: {round: [}"},
        town=ANN + "sells: {ham: 1}\n    behaviour: round",
        lore="facts: {pig: {when: {has: ham}}}",
    )
    assert error.startswith(f"{EXTRA}:2: this is not valid YAML")


@pytest.mark.parametrize("greeting", ["[Well, hello]", "[Hello, Rillan.]"])
def test_a_greeting_split_at_its_comma_is_a_warning(draft, greeting):
    draft.load(town=f"{ANN}greeting: {greeting}")
    [warning] = draft.warnings
    assert warning.startswith("world/town.yaml:5: warning: the comma")


@pytest.mark.parametrize(
    ("town", "fix"),
    [
        ("places: {sty: [1, 2]}", "such as 'position: ...'."),
        ("places: {sty: {position: [1, 2], size: Big.}}", "description, hidden, name, position."),
        ("npcs: {ann: {position: [1, 2], knows: knowledge/lore.yaml}}", "Did you mean 'lore'?"),
        ("npcs: {ann: {position: [1, 2], knows: folk}}", "one by one, such as 'folk/fishwives'."),
    ],
)
def test_a_newcomers_guess_is_told_what_to_write(draft, town, fix):
    assert draft.error({"knowledge/folk/fishwives.yaml": "facts:"}, town=town).endswith(fix)


def test_a_shop_may_share_its_keepers_key(draft):
    game = draft.load({"world/z.yaml": "places:\n  Gorun: {position: [0, 0]}"})
    assert game.places.keys() == game.npcs.keys()
    assert "warning: 'gorun' is also in 'places', at world/z.yaml:2" in draft.warnings[0]
