import json

import pytest
from typer.testing import CliRunner

from tests.kit import write_game
from tests.talk.town import FILES
from townsfolk.cli import app


@pytest.fixture
def ask(tmp_path):
    game = ["--game", str(write_game(tmp_path, FILES))]
    return lambda *call, lines=None: CliRunner().invoke(app, ["ask", *call, *game], input=lines)


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_one_question_gets_one_reply(ask):
    assert ask("Edda", "price", "of", "pig").stdout == "A pig costs 5.\n"


def test_json_has_one_object_for_each_line_whatever_is_in_it(ask):
    lines = b"price of pig\n\nlook\n\xff\x1b[2J\r\n" + b"x" * 600 + b"\nprice of\xe2\x80\xa8goose"
    first, *middle, last = objects(ask("edda", "--json", lines=lines))
    source = "knowledge/town.yaml:8"
    assert first == {
        "reply": "A pig costs 5.",
        "facts": [{"subject": "pig", "predicate": "price", "source": source}],
        "choices": [],
        "effects": [],
    }
    assert [each["facts"] for each in middle] == [[]] * 4
    assert "too long" in middle[-1]["reply"]
    assert last["facts"][0]["subject"] == "goose"


def test_fresh_forgets_between_lines(ask):
    lines = "tell me about the sty\nwhere is it\n"
    assert objects(ask("edda", "--json", lines=lines))[1]["facts"]
    assert not objects(ask("edda", "--json", "--fresh", lines=lines))[1]["facts"]


def test_at_moves_the_asker_even_out_of_earshot(ask):
    reply = ask("edda", "where is the sty", "--at", "-30,70").stdout
    assert reply == "You will find the sty 100 metres south.\n"


def test_explain_gives_the_line_that_answered_or_why_none_did(ask):
    output = ask("edda", "--explain", lines="how much is a hog\nhow much is a war pig\n").stdout
    assert "knowledge/town.yaml:8" in output
    assert "`war` may make it another thing" in output


@pytest.mark.parametrize(
    ("call", "hint"),
    [
        (["eda", "hi"], "Try edda"),
        (["edda", "--at", "3"], "two numbers"),
        (["edda", "--at", "nan,1"], "within"),
    ],
)
def test_a_wrong_call_says_what_to_do(ask, call, hint):
    result = ask(*call)
    assert result.exit_code == 2
    assert hint in result.output
