import json

import pytest
import yaml

from tests.kit import Client, eventually, load, serve, write_game
from tests.workbench.kit import LORE, WORLD, run, small_game
from townsfolk.store.questions import FILE, Asked, dismiss, record, recorded
from townsfolk.workbench.gaps import GapWatch


def ranking(game, data, *options):
    gaps = json.loads(run("gaps", "--game", game, "--data", data, "--json", *options).stdout)
    return [(gap["subject"], gap["predicate"], gap["count"]) for gap in gaps]


def miss(subject, predicate="about", text=None):
    return Asked(True, text or f"tell me about {subject}", ("ida",), subject, predicate)


def test_gaps_are_read_from_a_running_server_and_go_once_answered(tmp_path):
    game = small_game(tmp_path)
    questions = ["tell me about dragons", "what is a dragon?", "dragon location?", "price of fish"]
    with serve(game) as server, Client(server.port, "Rillan") as client:
        client.until("Ida:")
        for question in questions:
            client.ask(question, "Ida:")
        eventually(lambda: sum(recorded(server.data).values()) == len(questions))
        assert ranking(game, server.data) == [("dragon", "about", 2), ("dragon", "location", 1)]
        small_game(tmp_path, lore=LORE + "  wyrm: {aliases: dragon, about: It is big.}")
        assert ranking(game, server.data) == [("wyrm", "location", 1)]
        assert b"illan" not in (server.data / FILE).read_bytes()


def test_spellings_and_plurals_are_grouped_but_words_are_not(tmp_path):
    asked = {"wolves": 3, "wolf": 1, "dargon": 4, "dragons": 1, "grain": 2, "brain": 1}
    record(tmp_path, {miss(subject): times for subject, times in asked.items()})
    rows = ranking(small_game(tmp_path), tmp_path, "--model", "none")
    assert [(subject, count) for subject, _, count in rows] == [
        *(("dragons", 5), ("wolf", 4), ("grain", 2), ("brain", 1))
    ]


def test_questions_that_were_not_understood_are_listed_without_a_stub(tmp_path):
    texts = "tin or zinc?", "Tin or zinc??", "is granite harder than slate?", "where is it?"
    record(tmp_path, {miss("", "", text): 1 for text in texts})
    game = small_game(tmp_path)
    assert ranking(game, tmp_path) == [("", "", 2), ("", "", 1)]
    assert yaml.safe_load(run("gaps", "--game", game, "--data", tmp_path).stdout) is None


def test_a_fact_behind_a_condition_is_no_gap(tmp_path):
    record(tmp_path, {miss("knot"): 1})
    game = small_game(tmp_path, lore=LORE + "  knot: {when: {has: rope}, about: A hitch.}")
    assert ranking(game, tmp_path) == []


def test_a_fact_that_only_others_know_is_pointed_out(tmp_path):
    record(tmp_path, {miss("fish", "price", "price of fish"): 1})
    world = WORLD.replace("[lore]", "[]") + "  una: {position: [90, 0], knows: lore}"
    printed = run("gaps", "--game", small_game(tmp_path, world), "--data", tmp_path).stdout
    assert "The answer is at knowledge/lore.yaml:2" in printed
    assert "Add `lore` to their `knows`, in world/" in printed
    assert yaml.safe_load(printed) is None


def test_the_file_to_write_in_is_one_that_they_know(tmp_path):
    world = "items: {fish: {}}\nnpcs: {ida: {position: [0, 1], knows: mine, sells: {fish: 2}}}"
    files = {"world/w.yaml": world, "knowledge/hers.yaml": "facts: {fish: {about: Wet.}}"}
    game = write_game(tmp_path, files | {"knowledge/mine.yaml": "facts: {eel: {about: Long.}}"})
    record(game, {miss("fish", "colour", "tell me the colour of fish"): 2, miss("dragon"): 1})
    fish, dragon = GapWatch()(load(game), game)
    assert fish.file == dragon.file == "knowledge/mine.yaml"
    assert "hers" not in fish.advice


def test_a_dismissed_gap_stays_away_however_often_it_is_asked(tmp_path):
    game, watch = small_game(tmp_path), GapWatch()
    record(tmp_path, {miss("dragon"): 2, miss("elk"): 1})
    gap = watch(load(game), tmp_path)[0]
    dismiss(tmp_path, gap.id, gap.questions[0], gap.asks)
    record(tmp_path, {miss("dragon", text="Tell me about  dragon?"): 5})
    assert ranking(game, tmp_path, "--model", "none") == [("elk", "about", 1)]
    assert ranking(game, tmp_path, "--model", "none", "--dismissed")[0] == ("dragon", "about", 7)


ODD = [
    "no",
    "12:30",
    "a: b",
    "- x",
    "#x",
    "*x",
    "<<",
    "!!set",
    "{x}",
    "it's",
    "a\u2028b",
    "\x1b[2J",
]


@pytest.mark.parametrize("predicate", ["colour", "when", "x: [y"])
def test_stubs_load_whatever_players_typed(tmp_path, predicate):
    asked = [miss(each, predicate, f"tell me the {predicate} of {each}") for each in ["elk", *ODD]]
    record(tmp_path, dict.fromkeys([*asked, asked[0]._replace(hearers=("gone",))], 1))
    game = small_game(tmp_path)
    printed = run("gaps", "--game", game, "--data", tmp_path).stdout
    assert "\x1b" not in printed
    (game / "knowledge/stubs.yaml").write_text(printed)
    subjects = load(game).books["stubs"].subjects
    assert predicate != "colour" or list(subjects["elk"].facts) == ["colour"]
    assert all(subject.when is None for subject in subjects.values())


def test_nothing_recorded_is_said_and_nothing_is_created(tmp_path):
    result = run("gaps", "--game", small_game(tmp_path), "--data", tmp_path / "none")
    assert "No questions are recorded" in result.stdout
    assert not (tmp_path / "none").exists()


def test_a_damaged_record_is_named(tmp_path):
    (tmp_path / FILE).write_text("not a database, however long one looks at it")
    result = run("gaps", "--game", small_game(tmp_path), "--data", tmp_path)
    assert result.exit_code == 1
    assert FILE in result.stderr


def test_the_operators_list_follows_questions_and_edits(tmp_path):
    watch, game = GapWatch(), load(small_game(tmp_path))
    assert watch(game, tmp_path) == []
    for count in 1, 2:
        record(tmp_path, {miss("dragon"): 1})
        assert [gap.count for gap in watch(game, tmp_path)] == [count]
    assert watch(load(small_game(tmp_path, lore=LORE + "  dragon: {about: Big.}")), tmp_path) == []
