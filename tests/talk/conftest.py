import pytest

from tests.talk.town import Town, town_game


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    return town_game(tmp_path_factory.mktemp("town"))


@pytest.fixture
def town(game):
    return Town(game)


@pytest.fixture
def ann(town):
    return town.join()
