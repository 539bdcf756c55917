"""Real `townsfolk minds` processes, for tests and benchmarks."""

import os
import re
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.kit import COMMAND, eventually, stop
from tests.launch import launch


@dataclass
class Started:
    process: subprocess.Popen
    log: Path
    name: str = ""

    @property
    def output(self):
        return self.log.read_text()

    def says(self, pattern):
        """Wait for a match in the output."""
        eventually(lambda: re.search(pattern, self.output) or self.process.poll() is not None)
        found = re.search(pattern, self.output)
        assert found, self.output
        return found


@contextmanager
def started(command, fresh=False, **variables):
    """A process that must not log a traceback."""
    with tempfile.NamedTemporaryFile() as log:
        path = Path(log.name)
        process = launch(command, path, path, fresh=fresh, env=os.environ | variables)
        running = Started(process, path)
        try:
            yield running
        finally:
            stop(process)
        assert "Traceback" not in running.output, running.output


@contextmanager
def worker(folder, urls, *arguments, **variables):
    """A worker that has read its game. `.says("Hosting minds")` waits until it has joined."""
    command = [*COMMAND, "minds", "--game", folder, "--broker", ",".join(urls), *arguments]
    with started(command, **variables) as running:
        running.name = running.says(r"Worker (\S+) is running")[1]
        yield running
