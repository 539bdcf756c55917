import pytest

from tests.talk.town import Town, town_game
from townsfolk.messages import Tick


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ("tell me about pig", "A pig sleeps in the sty and eats acorns."),
        ("tell me the price of pig", "The price of pig is 5."),
        ("what do hogs eat", "A pig eats acorns, scraps and whey."),
        ("what is the pig's weakness", "A pig's weakness? Ticklish ears."),
        ("does the butcher sell ham", "Yes. You can buy ham from Hild Cleaver."),
        ("where is the sty", "You will find the sty 42 metres south west."),
        ("where is the pig", "You will find pigs at the sty, 42 metres south west."),
        ("where is the piglet", "The piglet is with the pig, 42 metres south west."),
        ("how far is the north gate", "You will find the north gate 30 metres north."),
        ("where is the forest", "The forest is 100 metres north."),
        ("where is the well", "The well is right here."),
        ("where are the geese", "The goose is behind the barn."),
    ],
)
def test_a_fact_is_worded_as_documented(ann, asked, said):
    assert ann.told(asked) == said


def test_a_reply_cites_its_line(ann):
    (fact,) = ann.line("how much is a hog").facts
    assert (fact.subject, fact.predicate, fact.source) == ("pig", "price", "knowledge/town.yaml:8")


def test_directions_are_from_where_the_asker_stands(town):
    assert town.join(at=(0, 10)).told("where is the north gate").endswith("20 metres north.")


@pytest.mark.parametrize(
    "asked", ["where is the butcher", "how far is hild", "tell me the location of Hild Cleaver"]
)
def test_a_character_is_where_it_has_walked_to(town, ann, asked):
    assert ann.told(asked).endswith("market, 50 metres north.")
    town.simulation.minds.view.advance(Tick(1, 8, (("butcher", (50, 0)),)))
    assert ann.told(asked).endswith(" 50 metres east.")
    assert "market" not in ann.told(asked)


def test_a_place_is_known_if_it_is_a_location_or_in_earshot(ann):
    assert ann.told("where is the market") == "The market is 50 metres north."
    assert ann.told("where is the pump") == "The pump is 5 metres north east."
    assert ann.facts("where is orm") == [("Orm Tallow", "location")]
    assert ann.facts("where is the mill") == []


def test_a_player_in_earshot_is_pointed_out(town, ann):
    town.join("Bob", (0, 8))
    town.join("Cat", (0, 800))
    assert ann.told("where is bob") == "Bob is 8 metres north."
    assert "800" not in ann.told("where is cat")


def test_variants_are_said_in_turn_to_each_player(town, ann):
    bob = town.join("Bob")
    assert ann.told("tell me a rumour") == "The mill is haunted."
    assert bob.told("tell me a rumour") == "The mill is haunted."
    assert [ann.told("tell me about rumours") for _ in range(3)] == [
        "The duke is broke.",
        "Rain is coming.",
        "The mill is haunted.",
    ]


def test_the_first_case_that_holds_is_the_fact(ann):
    assert ann.told("tell me about the vault") == "You could afford a box."
    ann.replies("i will take a rope")
    assert ann.told("tell me about the vault") == "Come back with more coins."


def test_a_location_is_withheld_while_its_condition_fails(tmp_path):
    place = {"world/tower.yaml": "places:\n  tower: {position: [5, 5]}\n"}
    assert Town(town_game(tmp_path, **place)).join().facts("where is the tower") == []


def test_a_later_file_overrides_a_fact_and_its_wording(tmp_path):
    own = """
        facts:
          pig: {food: turnips}
        predicates:
          food: {answer: "Give it {value}."}
        """
    ann = Town(town_game(tmp_path, **{"knowledge/edda.yaml": own})).join()
    assert ann.hears("what do pigs eat") == [
        "Edda Marsh: Give it turnips.",
        "Orm Tallow: A pig eats acorns, scraps and whey.",
    ]


@pytest.mark.parametrize(
    ("asked", "said", "facts"),
    [
        ("what is at the sty", "You will find pigs at the sty.", [("pig", "location")]),
        ("what does the butcher sell", "Hild Cleaver sells ham.", [("ham", "seller")]),
        ("what do you sell", "I sell rope.", [("rope", "seller")]),
        ("what does orm own", "Orm Tallow owns the sty.", [("sty", "owner")]),
        ("what eats acorns", "Pigs eat acorns.", [("pig", "food")]),
        ("who eats whey", "Pigs eat whey.", [("pig", "food")]),
    ],
)
def test_a_question_in_reverse_names_the_open_subjects(ann, asked, said, facts):
    assert ann.told(asked) == said
    assert ann.facts(asked) == facts


def test_subjects_in_a_reply_are_linked_but_not_hidden_ones(ann):
    line = ann.line("tell me about pigs")
    assert [(line.text[k.start : k.end], k.subject) for k in line.links] == [
        ("sty", "sty"),
        ("acorns", "acorn"),
    ]
    assert ann.line("tell me about smugglers").links == ()


def test_a_greeting_links_and_suggests(town):
    line = town.simulation.minds.dialogue.line("edda", "Ask me about pigs or the cave.", True)
    assert [link.subject for link in line.links] == ["pig"]
    assert line.suggestions == ("tell me about the pig",)


def test_every_suggestion_is_answered_and_none_is_secret(town, ann):
    town.simulation.world.watch(ann.visitor.player)
    pending, asked = list(ann.line("topics").suggestions), set()
    while pending:
        if (question := pending.pop()) not in asked and question != "topics":
            asked.add(question)
            replies = ann.replies(f"edda, {question}")
            assert replies[0].line.facts, question
            pending += replies[0].line.suggestions
    assert len(asked) > 8
    assert not any("cave" in question or "weakness" in question for question in asked)


def test_a_stiff_suggestion_comes_last_and_a_kind_is_not_suggested(tmp_path):
    lore = """
        facts:
          work: {about: There is none.}
          Bess: {about: A carter., kind: villager, works at: mill, age: 30}
        """
    town = Town(town_game(tmp_path, **{"knowledge/town.yaml": lore}))
    ann = town.join()
    town.simulation.world.watch(ann.visitor.player)
    age, work = ann.line("tell me about Bess").suggestions
    assert (age, "work" in work) == ("how old is Bess?", True)


def test_any_key_can_be_asked_for_and_is_said_with_spaces(tmp_path):
    odd = {
        "world/odd.yaml": "places: {old_well: {position: [40, 0]}, 7: {position: [0, 40]}}",
        "knowledge/edda.yaml": """
            facts:
              red_fox: {location: old_well, max_speed: 9, aliases: [no]}
              ring: {location: 7}
            """,
    }
    ann = Town(town_game(tmp_path, **odd)).join()
    assert ann.told("where is the fox") == "The red fox is at the old well, 40 metres east."
    assert ann.facts("tell me the max speed of no") == [("red_fox", "max_speed")]
    assert ann.told("tell me the location of 7") == "The location of 7 is 40 metres north."


def test_a_subject_with_no_facts_teaches_the_way_to_its_place(tmp_path):
    ann = Town(town_game(tmp_path, **{"knowledge/edda.yaml": "facts: {mill: {}}"})).join()
    assert ann.told("where is the mill") == "The mill is 300 metres east."


def test_the_when_of_a_subject_with_no_facts_guards_its_place(tmp_path):
    guarded = "facts: {mill: {when: {has: {good: coin, count: 999}}}}"
    files = dict.fromkeys(["knowledge/edda.yaml", "knowledge/orm.yaml"], guarded)
    ann = Town(town_game(tmp_path, **files)).join()
    assert ann.told("where is the mill").startswith("I know nothing of the mill.")
