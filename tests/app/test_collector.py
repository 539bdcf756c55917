"""Large reloads hide what is alive from the collector, which must not keep it for ever."""

import subprocess
import sys

SCRIPT = """
import weakref
from townsfolk.app.interpreter import FREEZES_TO_A_THAW, collector_spared

class Connection:
    def __init__(self):
        self.itself = self

def reload():
    with collector_spared():
        return [[] for _ in range(60_000)]

connection = Connection()
gone = weakref.ref(connection)
game = reload()
del connection
game = reload()
print(gone() is None)
for _ in range(FREEZES_TO_A_THAW):
    game = reload()
print(gone() is None)
"""


def test_a_connection_that_was_open_during_a_reload_is_freed_in_the_end():
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True
    )
    assert done.stdout.split() == ["False", "True"]
