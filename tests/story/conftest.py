import pytest

from tests.kit import load, simulate, write_game
from tests.story.manor import FILES


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("manor"), FILES)


@pytest.fixture(scope="session")
def game(folder):
    return load(folder)


@pytest.fixture
def manor(game):
    return simulate(game)
