import pytest

from tests.api.kit import api, dunmere

PAGE = "https://game.example"


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    return dunmere(tmp_path_factory.mktemp("dunmere"))


@pytest.fixture(scope="session")
def service(game):
    """It keeps nothing, so every test that needs no other options can share it."""
    with api(game, "--web-origin", PAGE, model=None) as running:
        yield running
