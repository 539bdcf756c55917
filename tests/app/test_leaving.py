"""A process that has saved everything waits only for the threads that may still be saving."""

import subprocess
import sys

from tests.kit import PATIENCE

SCRIPT = """
import threading
from townsfolk.app.interpreter import abandonable, leave_work_undone

begun, done = threading.Event(), threading.Event()
def work():
    begun.set()
    done.wait()
{start}
begun.wait()
leave_work_undone()
print("waited")
done.set()
"""


def output(start):
    command = [sys.executable, "-c", SCRIPT.format(start=start)]
    return subprocess.check_output(command, text=True, timeout=PATIENCE)


def test_work_that_saves_nothing_is_left_undone():
    assert output("abandonable(work)") == ""


def test_any_other_thread_is_waited_for_whatever_it_is_called():
    assert output("threading.Thread(target=work, name='meaning').start()") == "waited\n"
