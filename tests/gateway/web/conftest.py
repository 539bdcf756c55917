import pytest

from tests.gateway.web.kit import serving


@pytest.fixture
async def site(tmp_path, caplog):
    async with serving(tmp_path) as site:
        yield site
    assert not [record for record in caplog.get_records("call") if record.exc_info]
