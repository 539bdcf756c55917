import json

import pytest

from tests.kit import load, write_game
from tests.talk.town import Town

SUBJECTS = [
    *["no", "7", "010", "12:30", "the", "it", "where", "and", "price", "help", "tell me", "yes"],
    *["C++", "C#", "C", "to be or not to be", "salt and pepper", "king of spain", "pig", "a_b"],
    *["price of pig", "龙王", "\U0001f437", "cloak", "cloaks", "Bob", "very " * 36 + "long road"],
]
PREDICATES = ["no", "7", "of", "why not", "date of birth", "pig", "king", "list", "%", "цена"]
WORLD = """
npcs:
  edda: {position: [0, 0], knows: [odd]}
  orm: {position: [5, 0], knows: [odd]}
"""


@pytest.fixture(scope="module")
def odd_game(tmp_path_factory):
    facts = dict.fromkeys(["about", "price", "location", *PREDICATES], "Something.")
    subjects = json.dumps(dict.fromkeys(SUBJECTS, facts), ensure_ascii=False)
    files = {"world/w.yaml": WORLD, "knowledge/odd.yaml": f"facts: {subjects}"}
    return load(write_game(tmp_path_factory.mktemp("odd"), files))


@pytest.fixture
def asker(odd_game):
    town = Town(odd_game)
    town.join("Bob")
    return town.join()


@pytest.mark.parametrize("subject", SUBJECTS)
def test_any_subject_is_found_as_written(asker, subject):
    assert asker.facts(f"tell me about {subject}") == [(subject, "about")]
    assert asker.facts(f"Please tell me the price of {subject}.") == [(subject, "price")]
    assert asker.facts(f"where is {subject}?") == [(subject, "location")]


@pytest.mark.parametrize("predicate", PREDICATES)
def test_any_predicate_is_found_as_written(asker, predicate):
    assert asker.facts(f"tell me the {predicate} of pig") == [("pig", predicate)]
    assert asker.facts(f"tell me {predicate} of king of spain") == [("king of spain", predicate)]
    listed = asker.line(f"list me {predicate}")
    assert predicate in listed.text
    assert [link.subject for link in listed.links[:2]] == ["no", "7"]


def test_a_set_form_can_be_addressed(asker):
    assert asker.hears("hey Orm, tell me about yes") == ["Orm: Something."]


def test_a_set_form_does_not_override_what_comes_before_it(ann):
    assert ann.facts("do not tell me about the pig") == []
    assert ann.facts("elsewhere is the pig") == []
