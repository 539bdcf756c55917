import pytest

from tests.replies.manor import InPython, InTheWorld, town_of


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("manor")


@pytest.fixture(scope="session")
def town(folder):
    return town_of(folder)


@pytest.fixture(params=["python", "world"])
def say(request, town, folder):
    """The same conversation, through `Town.ask` and in a simulated world."""
    return InPython(town) if request.param == "python" else InTheWorld(folder)
