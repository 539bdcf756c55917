import pytest

from tests.world.hamlet import simulate


@pytest.fixture
def hamlet(tmp_path):
    return simulate(tmp_path)
