import pytest

from tests.content.games import Draft


@pytest.fixture
def draft(tmp_path):
    return Draft(tmp_path)
