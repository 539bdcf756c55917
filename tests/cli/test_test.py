import pytest

from tests.workbench.kit import WORLD, run, small_game


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def play(transcript, *arguments, **files):
        small_game(tmp_path, t=transcript, **files)
        return run("test", *arguments)

    return play


PASSING = {
    "a reply": "> price of fish\n  Ida: The fish will cost you 5.",
    "a wildcard": "> where is the mill?\n\tIda: ... 60 metres east.",
    "the welcome": "join Ann\n  Welcome ...\n  Ida: Hello there.",
    "silence": "join Ann at 500, -5\nBo> price of fish\nAnn sees\n  (nothing)",
    "a place to start": "join Ann at mill\n> go to 0,0\n  ... 60 metres west.",
    "goods": "join Ann with 10 coins and 2 ropes\n> inventory\n  You have 15 coins, 2 ropes.",
    "a wait": "> go east 60\nwait 1\n  (nothing)\nwait 0.5 minutes\n  ...\n  You arrive.",
    "an hour": "wait until 22:30\n> look\n  It is 22:3...\n  ...",
    "waiting for a line": "> go to mill\nwait for You arrive at ...\n> go to mill\n  ... already.",
    "a line just shown": "> buy rope\nwait for Ida: Sold...",
    "a bystander": """
        join Bo
        Ann> price of fish
          Ida: The fish will cost you 5.
        Bo sees
          Ann: price of fish
          Ida: The fish will cost you 5.
        > inventory
          You have 5 coins.
    """,
    "returning": "> buy rope\n> quit\n  Goodbye...\njoin Player\n> inventory\n  You have 5 coins.",
    "a name in any case": "join Ann\nann> buy rope\nANN sees\n  Ida: Sold...",
    "never": "never ...grinds...\n> price of fish",
    "an editor's habits": "\ufeff# note\r\n\r\n>price of fish  \r\n  ... you 5.  \r\n",
}


@pytest.mark.parametrize("transcript", PASSING.values(), ids=PASSING)
def test_a_true_transcript_passes(play, transcript):
    result = play(transcript)
    assert result.exit_code == 0, result.output
    assert "checks nothing" not in result.stdout


def test_every_mismatch_is_shown_with_its_line(play):
    result = play("# fish\n> price of fish\n  Ida: It is 4.\n> tell me about the mill\n  (nothing)")
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "transcripts/t.txt:2: > price of fish",
        "  - Ida: It is 4.",
        "  + Ida: The fish will cost you 5.",
        "transcripts/t.txt:4: > tell me about the mill",
        "  - (nothing)",
        "  + Ida: It grinds.",
        "FAILED transcripts/t.txt",
        "1 transcript: 0 passed, 1 failed.",
    ]


@pytest.mark.parametrize(
    ("transcript", "message"),
    [
        ("> hi\nIda: Hello.", "2: This is not a step"),
        ("#\n  Ida: Hello.", "2: No step above"),
        ("join Ann at mil", "1: mil is not X, Y, a place or an NPC. Did you mean 'mill'?"),
        ("join Ann with 2 rop", "1: The game has no good called rop. Did you mean 'rope'?"),
        ("join Ann with rope", "1: Give each good a count"),
        ("join Ida", "1: Nobody can play as Ida"),
        ("join Ann\njoin ann", "2: Ann has joined already"),
        ("Bo sees", "1: Bo has not joined"),
        ("> quit\n> hi", "2: Player has quit"),
        ("wait 9999999", "1: A wait lasts at most"),
        ("> " + "a" * 501, "1: A player types at most 500"),
        ("> hi\nwait for rain", "2: Player did not see that in 240 seconds"),
        ("> buy rope\nwait for Ida: Sold...\nwait for Ida: Sold...", "3: Player did not see"),
        ("never ...grinds.\n> tell me about mill", "2: Player saw what line 1 forbids"),
    ],
)
def test_a_fault_is_named_with_its_line(play, transcript, message):
    result = play(transcript)
    assert result.exit_code == 1
    assert f"transcripts/t.txt:{message}" in result.stdout


def test_a_file_that_is_not_text_fails_alone(tmp_path):
    game = small_game(tmp_path, a="> hi", b="> hi")
    (game / "transcripts/a.txt").write_bytes(b"> hi\n> caf\xe9")
    result = run("test", "--game", game)
    assert "a.txt:2: This is not UTF-8" in result.stdout
    assert "1 passed, 1 failed" in result.stdout


def test_each_transcript_has_a_fresh_world(play):
    story = "> buy rope\n  Ida: Sold...\n> tell me about luck\n  Ida: Heads."
    assert "2 passed" in play(story, again=story).stdout


def test_the_seed_decides_chance(play):
    world = WORLD + "    behaviour: [{say: {text: [a, b, c, d, e, f]}}, {wait: 1}]"
    told = [play("wait 20\n  ?", "--seed", seed, world=world).stdout for seed in (1, 1, 2)]
    assert told[0] == told[1] != told[2]


def test_update_writes_replies_and_keeps_the_rest(play, tmp_path):
    result = play(
        "# fish\n> price of fish\n  Ida: 4\n\n> where is mill\n  ... east.\n> buy rope\nwait 1\n",
        "--update",
    )
    assert result.exit_code == 0
    assert (tmp_path / "transcripts/t.txt").read_text() == (
        "# fish\n> price of fish\n  Ida: The fish will cost you 5.\n\n> where is mill\n"
        "  ... east.\n> buy rope\n  Ida: Sold, Player: 1 rope for 3 coins.\nwait 1\n"
    )
    assert "(3 checks)" in run("test").stdout


def test_update_leaves_the_bundled_game_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("test", "--update").exit_code == 2


def test_named_transcripts_run_alone(play):
    result = play("> price of fish\n  ... 5.", "transcripts/t.txt", broken="nonsense")
    assert "1 transcript: 1 passed" in result.stdout


def test_a_game_without_transcripts_is_told_how_to_start(tmp_path):
    result = run("test", "--game", small_game(tmp_path))
    assert (result.exit_code, result.stdout[:15]) == (0, "Nothing to test")


@pytest.mark.long
def test_the_bundled_village_has_transcripts_that_pass(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("test")
    assert result.exit_code == 0, result.output
    assert " 0 failed" in result.stdout


def test_a_tree_that_raises_fails_the_transcript(play, tmp_path):
    plugin = tmp_path / "bell.py"
    plugin.write_text("def register(r):\n    r.register_action('ring', lambda mind, dt: 1 / 0)")
    result = play("> hi\nwait 1", "--plugin", plugin, world=WORLD + "    behaviour: ring")
    assert result.exit_code == 1
    assert "t.txt:2: The tree of ida failed" in result.stdout
    assert "ZeroDivisionError" in result.stdout
