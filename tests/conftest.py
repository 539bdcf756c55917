import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings
from pytest_asyncio import is_async_test

from tests.launch import allow_forks
from tests.sharing import share_english
from townsfolk.meaning import open_model
from townsfolk.meaning.source import DEFAULT_MODEL, folder_of

CLIENTS = Path(__file__).with_name("clients")

# Loading the model sets these, and the fork server must have the same variables as the tests.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A full collection goes through every game that is kept for later tests, and frees little.
gc.set_threshold(20_000, 10, 1000)


@pytest.fixture(scope="session")
def model():
    """The real sentence encoder, which is downloaded if this machine does not have it yet."""
    return open_model(folder_of(DEFAULT_MODEL))


@pytest.fixture(scope="session", autouse=True)
def _shared_start():
    allow_forks()
    share_english()
    # What has been collected lasts, and the collector would go through it again and again.
    gc.freeze()
    yield
    # As pytest and then Python end, they would collect several times more.
    gc.collect()
    gc.freeze()


def pytest_itemcollected(item):
    """A test must run in the loop of its fixtures, and the browser's lasts for the session."""
    if is_async_test(item) and ("browser" in item.fixturenames or item.path.parent == CLIENTS):
        item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


def pytest_collection_modifyitems(items):
    """A long test that began last would keep one core busy while the others had nothing to do."""
    items.sort(key=lambda item: item.get_closest_marker("long") is None)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Many tests wait for a server, so it takes one worker more than the cores to fill them."""
    return (os.cpu_count() or 1) + 1


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail if any test is skipped.")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter.stats.get("skipped"):
        reporter.write_line("\nTests were skipped, which --no-skips forbids.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
