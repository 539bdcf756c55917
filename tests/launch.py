"""Starts `townsfolk` as a process of its own, forked from one that has done the importing.

That saves two seconds a command. Forks share their modules and their hash seed, so a test of what
a command imports, of how it exits, or of two processes agreeing, asks for a `fresh` interpreter.
"""

import multiprocessing
import os
import subprocess
import sys
from pathlib import Path

COMMAND = [sys.executable, "-m", "townsfolk"]
NOTHING = Path(os.devnull)
READ_LATE = ("TOWNSFOLK_", "XDG_DATA_HOME", "PYTEST_", "HF_", "WATCHFILES_", "DAWDLE")
"""The variables that no import reads. A command that has any other of its own is not forked."""

_forks = None
_usual = None


def allow_forks():
    """Benchmarks do not call this. Only on Linux is it safe to fork after such imports."""
    global _forks, _usual
    if sys.platform == "linux":
        from multiprocessing import forkserver

        _forks, _usual = multiprocessing.get_context("forkserver"), _read_early(os.environ)
        _forks.set_forkserver_preload(["tests.warm"])
        forkserver.ensure_running()


def launch(command, stdout, stderr, stdin=NOTHING, *, fresh=False, env=None, **options):
    """As `Popen`, but each stream is the path of a file."""
    command, env = list(map(str, command)), dict(os.environ if env is None else env)
    is_plain = command[: len(COMMAND)] == COMMAND and options.keys() <= {"cwd"}
    if is_plain and not fresh and suits_a_fork(env):
        folder = options.get("cwd", os.curdir)
        return Forked(command[len(COMMAND) :], (stdin, stdout, stderr), env, folder)
    with stdin.open() as typed, stdout.open("a") as out, stderr.open("a") as errors:
        streams = {"stdin": typed, "stdout": out, "stderr": errors}
        return subprocess.Popen(command, env=env, **streams, **options)


def suits_a_fork(env):
    return _read_early(env) == _usual


def _read_early(env):
    return {name: value for name, value in env.items() if not name.startswith(READ_LATE)}


class Forked:
    """As much of `Popen` as the tests use."""

    def __init__(self, arguments, *surroundings):
        self.args = arguments
        self._process = _forks.Process(target=_run, args=(arguments, *surroundings))
        self._process.start()
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)


def _run(arguments, streams, env, folder):
    from townsfolk.cli import main

    for number, path in enumerate(streams):
        opened = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT if number else os.O_RDONLY)
        os.dup2(opened, number)
        os.close(opened)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115
    sys.stdout = open(1, "w", closefd=False)  # noqa: SIM115
    sys.stderr = open(2, "w", buffering=1, closefd=False)  # noqa: SIM115
    os.environ.clear()
    os.environ.update(env)
    os.chdir(folder)
    sys.argv = ["townsfolk", *arguments]
    main()
