"""What `townsfolk gaps` proposes, and that pasting it answers the question."""

import json

import pytest
import yaml

from tests.kit import ROOT, Client, eventually, load, serve, write_game
from tests.workbench.kit import run
from townsfolk.store.questions import Asked, record, recorded
from townsfolk.workbench.interview import Interview

WORLD = "npcs: {ida: {position: [0, 1], knows: [lore, more]}}"
LORE = """\
facts:
  pig: {about: A pig fattens on acorns., price: 9 coins}
  chicken: {price: 4 coins, food: barley}
  Mr Grice: {occupation: solicitor, motive: He forged the will., address: 4 Mill Lane}
  Hobbs: {criminal record: two years for poaching, age: 50}
  hoard: {hidden: true, location: under the mill, guardian: a troll}
"""


@pytest.fixture
def game(tmp_path):
    files = {"world/w.yaml": WORLD, "knowledge/lore.yaml": LORE, "knowledge/more.yaml": "facts:"}
    return write_game(tmp_path / "game", files)


@pytest.fixture
def unsure(monkeypatch):
    """Lines stay gaps, however sure of them the scorer is."""
    monkeypatch.setattr("townsfolk.talk.chances.enough_to_tell", lambda *_: 1.1)
    monkeypatch.setattr("townsfolk.talk.guessing._is_in_its_own_words", lambda *_: False)


def gaps(game, *lines, options=()):
    """The rows for these lines, and the YAML."""
    record(game.parent, {Asked(True, line, ("ida",), "", ""): 1 for line in lines})
    call = ["gaps", "--game", game, "--data", game.parent, *options]
    return json.loads(run(*call, "--json").stdout), run(*call).stdout


def told(game, model, line):
    offers = Interview(load(game), model).offers(["ida"], line)
    return [(fact.subject, fact.predicate) for offer in offers for fact in offer.line.facts]


@pytest.mark.parametrize(
    ("line", "kind", "fact"),
    [
        ("what is the lawyer's motive?", "alias", ("Mr Grice", "motive")),
        ("what has Hobbs been to prison for?", "phrasing", ("Hobbs", "criminal record")),
        ("how old is Mr Grice?", "fact", ("Mr Grice", "age")),
        ("can pigs swim?", "fact", ("pig", "swim")),
        ("tell me about volcanoes", "fact", ("volcanoes", "about")),
    ],
)
def test_pasting_a_proposal_answers_the_question(game, model, unsure, line, kind, fact):
    assert told(game, model, line) == []
    (row,), printed = gaps(game, line)
    assert (row["questions"], row["add"], row["subject"]) == ([line], kind, fact[0])
    (game / "knowledge/more.yaml").write_text(printed.replace("TODO", "very much so"))
    assert told(game, model, line) == told(game, None, line) == [fact]
    assert gaps(game)[0] == []
    assert "more.yaml" not in run("check", "--game", game).output


@pytest.mark.parametrize("options", [(), ("--model", "none")], ids=["model", "rules"])
def test_no_stray_word_and_no_fact_that_exists_is_proposed(game, options):
    lines = "did a pig ever turn up at the wedding?", "has Hobbs got round to it?", "tin or zinc?"
    rows, printed = gaps(game, *lines, options=options)
    assert sorted(text for row in rows for text in row["questions"]) == sorted(lines)
    assert not any(row["add"] == "fact" or row["written"] for row in rows)
    assert "facts" not in (yaml.safe_load(printed) or {})


def test_lines_share_a_row_by_meaning_and_with_no_model_by_spelling(game):
    lines = "tin or zinc?", "Tin or zinc??", "zinc or tin?", "is granite harder than slate?"
    assert [row["count"] for row in gaps(game, *lines)[0]] == [3, 1]
    assert [row["count"] for row in gaps(game, options=("--model", "none"))[0]] == [2, 1, 1]


def test_an_invented_name_is_not_taken_for_another(game, unsure, monkeypatch):
    monkeypatch.setattr("townsfolk.workbench.remedies.SURELY_MEANT", 0)
    write_game(game, {"knowledge/more.yaml": "facts: {Kodavilek: {location: by the well}}"})
    (row,), _ = gaps(game, "where is the mofaruvak?")
    assert (row["add"], row["subject"], row["near"]) == ("fact", "mofaruvak", None)


def test_a_secret_gets_no_entry_that_would_lay_it_open(game):
    rows, printed = gaps(game, "how old is the hoard?", "who guards the treasure?")
    assert {row["source"] for row in rows if row["secret"]} == {"knowledge/lore.yaml:6"}
    assert "hoard" not in (yaml.safe_load(printed) or {"facts": {}})["facts"]


def test_a_line_that_was_asked_back_is_a_gap(tmp_path, model):
    game = ROOT / "benchmarks/questions/fitted/manor"
    interview, table = Interview(load(game), model), (game / "questions.tsv").read_text()

    def is_asked_back(line):
        return any(each.gap and each.line.choices for each in interview.offers(["npc"], line))

    line = next(filter(is_asked_back, (row.split("\t")[0] for row in table.splitlines()[1:])))
    with serve(game) as server, Client(server.port, "Rillan") as client:
        client.ask(line, "Do you mean")
        assert [asked.missed for asked in eventually(lambda: recorded(server.data))] == [True]
        rows = json.loads(run("gaps", "--game", game, "--data", server.data, "--json").stdout)
    assert [row["questions"] for row in rows] == [[line]]


def test_an_answer_that_lies_in_prose_is_pointed_to_and_nothing_is_added(game, model, unsure):
    prose = (
        "The ferry was built by the monks of the island. It sank in the great storm of last"
        " winter, with forty sheep aboard. Nobody has tried to raise it."
    )
    write_game(game, {"knowledge/more.yaml": f"facts:\n  ferry:\n    history: {prose}"})
    rows, printed = gaps(game, "who built the ferry?", "when did the ferry sink?")
    assert {(row["add"], row["near"]) for row in rows} == {(None, "knowledge/more.yaml:3")}
    assert yaml.safe_load(printed) is None
