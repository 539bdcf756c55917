"""The model's life, in real processes that have a cache of their own."""

import os
import pty
import subprocess
import termios
from contextlib import suppress

import pytest

import townsfolk
from tests.bus.brokers import free_ports
from tests.kit import COMMAND, Client, serve
from tests.kit import townsfolk as command
from tests.meaning.hub import mock_hub
from tests.workbench.kit import run, small_game
from townsfolk.meaning import fingerprint, open_model
from townsfolk.meaning.source import PINNED, VOCABULARY, WEIGHTS


def without(variables, *prefixes):
    return {name: value for name, value in variables.items() if not name.startswith(prefixes)}


@pytest.fixture
def newcomer(tmp_path):
    """The variables of a user who has never had the model, and whose hub is at `url` or nowhere."""
    plain, own = without(os.environ, "HF_", "TOWNSFOLK_"), {"HF_HOME": str(tmp_path / "hf")}
    nowhere = f"http://127.0.0.1:{free_ports(1)[0]}"
    return lambda url=nowhere: plain | own | {"HF_ENDPOINT": url}


@pytest.fixture
def copy(tmp_path):
    assert run("model", tmp_path / "model").stdout == f"{tmp_path / 'model'}\n"
    return tmp_path / "model"


def on_a_terminal(*arguments, env):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 100))
    with subprocess.Popen([*COMMAND, *arguments], stdout=theirs, stderr=theirs, env=env):
        os.close(theirs)
        shown = b""
        with suppress(OSError):
            while data := os.read(ours, 4096):
                shown += data
    os.close(ours)
    return shown.decode()


def test_it_is_downloaded_once_at_its_pinned_revision_with_a_progress_bar(newcomer):
    with mock_hub() as hub:
        assert "100%|" in on_a_terminal("model", env=newcomer(hub.url))
        assert all(PINNED in path for _, path in hub.requests)
        fetched = [path.partition(f"{PINNED}/")[2] for verb, path in hub.requests if verb == "GET"]
        assert fetched == [WEIGHTS, VOCABULARY]
        hub.requests.clear()
        assert command("model", env=newcomer(hub.url)).stdout.endswith(f"{PINNED}\n")
        assert hub.requests == []


def test_a_damaged_download_is_named_and_then_fetched_anew(newcomer, tmp_path):
    ask = "ask", "--game", small_game(tmp_path), "ida", "price of fish"
    with mock_hub() as hub:
        env = newcomer(hub.url)
        kept = tmp_path / command("model", env=env).stdout.strip()
        (kept / WEIGHTS).write_bytes(b"half a model")
        assert "`townsfolk model` fetches it anew" in command(*ask, env=env).stderr
        assert command("model", env=env).returncode == 0
        assert (kept / WEIGHTS).read_bytes() == (hub.folder / WEIGHTS).read_bytes()


@pytest.mark.parametrize("fault", [None, "down", "silent", "cut"], ids=lambda f: f or "no network")
def test_with_no_model_to_be_had_the_server_says_so_in_one_line(newcomer, tmp_path, fault):
    with mock_hub(fault) as hub:
        env = newcomer(hub.url) if fault else newcomer()
        with serve(small_game(tmp_path), env=env) as server, Client(server.port, "Ann") as player:
            player.ask("how much is fish?", "5")
            (said,) = server.output.partition(" is open")[0].splitlines()[:-1]
    assert "WARNING Reading by rules alone" in said
    assert len(hub.requests) <= 1 or fault == "cut"


def test_a_copy_needs_no_network_and_leaves_nothing_in_the_home(newcomer, copy, tmp_path, model):
    game = small_game(tmp_path)
    ask = "ask", "--game", game, "--model", copy, "--explain", "ida", "what does a mill do all day"
    (tmp_path / "home").mkdir()
    result = command(*ask, env=without(newcomer(), "ORT_", "XDG_") | {"HOME": tmp_path / "home"})
    assert (result.stderr, "candidate" in result.stdout) == ("", True)
    # onnxruntime would keep a device's id and its reports under ~/.cache.
    assert list((tmp_path / "home").rglob("*")) == []
    assert fingerprint(open_model(copy)) == fingerprint(model) != fingerprint(None)


def _with_words_swapped(vocabulary):
    text = vocabulary.read_text()
    for one, other in ("lantern", "syntax"), ("buy", "volcano"):
        text = text.replace(f'"{one}"', "\0").replace(f'"{other}"', f'"{one}"')
        text = text.replace("\0", f'"{other}"')
    vocabulary.write_text(text)


@pytest.mark.parametrize(
    ("file", "damage", "complaint"),
    [
        (WEIGHTS, os.remove, f"has no {WEIGHTS}"),
        (WEIGHTS, lambda path: os.truncate(path, 1_000_000), "cannot be read"),
        (VOCABULARY, lambda path: path.write_text("{}"), "cannot be read"),
        (VOCABULARY, _with_words_swapped, "is not a copy of"),
    ],
    ids=["missing", "cut short", "no vocabulary", "another encoder"],
)
def test_a_bad_folder_is_refused_in_one_line(copy, tmp_path, file, damage, complaint):
    damage(copy / file)
    result = run("ask", "--game", small_game(tmp_path), "--model", copy, "ida", "hello")
    (said,) = result.stderr.splitlines()
    assert (result.exit_code, complaint in said, str(copy) in said) == (2, True, True)
    with pytest.raises(townsfolk.ModelError, match=complaint):
        townsfolk.load(tmp_path, model=copy)


def test_a_name_that_is_no_model_is_refused_with_a_network_or_without(newcomer, tmp_path):
    game = small_game(tmp_path)
    with mock_hub() as hub:
        for name, env, complaint in [
            ("nobody/nothing", newcomer(hub.url), "is no folder, nor a model on Hugging Face"),
            ("modle", newcomer(), "is no folder, and Hugging Face cannot be asked"),
            (game / "world/w.yaml", newcomer(), "is a file"),
        ]:
            result = command("serve", "--game", game, "--model", name, env=env)
            assert (result.returncode, result.stdout) == (2, "")
            assert result.stderr.startswith(f"{name} {complaint}")


def test_the_command_says_what_stopped_it(newcomer, tmp_path):
    result = command("model", env=newcomer())
    assert (result.returncode, result.stderr.startswith("Cannot fetch")) == (1, True)
    (tmp_path / "file").touch()
    assert run("model", tmp_path / "file/model").stderr.startswith("Cannot write to")
