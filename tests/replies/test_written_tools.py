"""Written replies in the author's tools, and through a real server and worker."""

import json
import re

import jsonschema
import pytest
import yaml

from tests.bus.brokers import Mosquitto
from tests.deploy.workers import worker
from tests.kit import ROOT, Client, eventually, serve, write_game
from tests.replies.manor import FILES
from tests.workbench.kit import run
from townsfolk.app.loading import open_game
from townsfolk.content import GameError
from townsfolk.workbench.audience import Audience
from townsfolk.workbench.lint import lint

WORLD = "items: {gem: }\nnpcs: {ida: {position: [0, 0], knows: [lore], behaviour: {ask: nod}}}"


def loader_of(folder, replies):
    lore = "replies:\n  nod: Aye.\n" + "".join(f"  {line}\n" for line in replies)
    return open_game(write_game(folder, {"world/w.yaml": WORLD, "knowledge/lore.yaml": lore}))


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ("a: {hears: hi}", "'a' needs 'say'"),
        ("a: {hear: hi, say: Ho.}", "'a' takes no 'hear'"),
        ("a: {shown: jem, say: Ho.}", "there is no good called 'jem'"),
        ("a: {hears: hi, say: Ho., do: [{wait: 2}]}", "'wait' takes time"),
        ("a: {hears: hi, say: Ho., do: {repeater: {times: 2, child: {add: n}}}}", "takes time"),
        ("a: {hears: hi, say: [{once: true}, Ho.]}", "'a' needs 'say'"),
        ("a: {hears: hi, say: Ho., do: {journal: {subject: ' ', text: a}}}", "'subject'"),
        ("a: {hears: hi, say: Ho., answers: [yes]}", "'answers' must be a mapping"),
        ("a: {hears: hi, say: Ho., answers: {yes: {do: [{give: gem}]}}}", "'yes' needs 'say'"),
        ("a: {hears: hi, say: [{say: Ho.}, {say: Ha.}]}", "never reached"),
    ],
)
def test_a_faulty_reply_is_one_error_on_its_line(tmp_path, reply, message):
    with pytest.raises(GameError) as raised:
        loader_of(tmp_path, [reply]).load()
    (problem,) = raised.value.problems
    assert (problem.line, message in problem.message) == (3, True), problem


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        (["a: Ho."], "nothing sets off the reply 'a'"),
        (["a: {hears: ring a bell, say: A.}", "b: {hears: Ring the bell!, say: B.}"], "also an ex"),
        (["a: {shown: gem, say: A.}", "b: {shown: gem, say: B.}"], "always sets off 'a'"),
        (["a: {hears: hi, say: A., answers: {x: X., y: {hears: x, say: Y.}}}"], "also an example"),
        (["a: {hears: hi, when: {flag: never set}, say: A.}"], "nothing sets the flag"),
    ],
)
def test_check_warns(tmp_path, replies, message):
    loader = loader_of(tmp_path, replies)
    (problem,) = lint(loader, loader.load())
    assert message in problem.message


def test_a_sound_game_has_no_warning_and_plays_as_a_transcript(tmp_path):
    play = """\
        > tell me about the quarrel
          Cook: I heard them shouting at ten.
        > I accuse the butler
          Cook: Would you say that to a judge?
        > gladly
          Cook: Then take this key.
          You receive 1 key.
    """
    loader = open_game(write_game(tmp_path, FILES | {"transcripts/accuse.txt": play}))
    assert lint(loader, loader.load()) == []
    played = run("test", "--game", tmp_path, "--model", "none")
    assert played.exit_code == 0, played.output


def test_ask_gives_choices_and_effects_and_explains(town):
    audience = Audience(town._dialogue, "cook", None)
    assert audience.say("tell me about the quarrel", explain=True)["effects"] == [
        {"type": "set", "flag": "heard of quarrel", "value": "yes"}
    ]
    row, *_ = audience.say("did the butler do it?", explain=True)["explain"]["replies"]
    assert (row["reply"], row["veto"]) == ("accuse the butler", "question")
    asked = audience.say("I accuse the butler", explain=True)
    assert [choice["text"] for choice in asked["choices"]] == ["yes", "no"]
    assert asked["explain"]["outcomes"][0]["kind"] == "reply"
    assert audience.say("yes")["effects"] == [{"type": "give", "good": "key", "count": 1}]


def test_the_schema_takes_nested_replies():
    schema = jsonschema.Draft202012Validator(json.loads(run("schema").output))
    lore = yaml.load(FILES["knowledge/cook.yaml"], yaml.BaseLoader)
    lore["replies"]["the riddle"]["answers"]["right"]["hidden"] = True
    schema.validate(lore)
    lore["replies"]["the letter"]["answers"]["in the study"]["heers"] = "x"
    with pytest.raises(jsonschema.ValidationError):
        schema.validate(lore)


def test_a_question_is_numbered_over_telnet_and_outlives_its_worker(tmp_path):
    game, rules = write_game(tmp_path / "game", FILES), ("--model", "none")
    with (
        Mosquitto(tmp_path) as broker,
        serve(game, "--broker", ",".join(broker.urls), *rules) as served,
        Client(served.port, "Ann") as ann,
    ):

        def answered(line):
            ann.ask(line, f"Ann: {line}")
            return "lost in thought" not in ann.until("")

        with worker(game, broker.urls, *rules) as first:
            first.says("Hosting minds")
            eventually(lambda: answered("tell me about the quarrel"))
            ann.ask("I accuse the butler", "judge")
            assert ann.until("2. no") == "  1. yes\n  2. no\n"
        assert not answered("1")
        with worker(game, broker.urls, *rules) as second:
            second.says("Hosting minds")
            eventually(lambda: answered("1"))
            assert "Then take this key." in ann.seen
            ann.until("You receive 1 key.")


def test_the_manual_plays_as_written(tmp_path):
    manual = (ROOT / "docs/stories.md").read_text(encoding="utf-8").partition("### Matching")[0]
    files = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", manual, re.DOTALL))
    files["transcripts/cook.txt"] = re.search(r"```text\n(.*?)```", manual, re.DOTALL)[1]
    played = run("test", "--game", write_game(tmp_path, files), "--model", "none")
    assert played.exit_code == 0, played.output
