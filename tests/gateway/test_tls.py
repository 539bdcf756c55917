import asyncio
import ssl

from tests.gateway.kit import Wire, certificate
from tests.gateway.web.kit import serving, until
from townsfolk.gateway import tls


async def greets(site, authority):
    trust = ssl.create_default_context(cadata=authority)
    try:
        wire = Wire(*await asyncio.open_connection("127.0.0.1", site.server.port, ssl=trust))
    except ssl.SSLCertVerificationError:
        return False
    await wire.until("What is your name?")
    wire.writer.close()
    return True


async def test_a_renewed_certificate_goes_live_once_its_key_is_there(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(tls, "RENEWAL_SECONDS", 0.05)
    (tmp_path / "new").mkdir()
    (public, key), (new_public, new_key) = certificate(tmp_path), certificate(tmp_path / "new")
    old, new = public.read_text(), new_public.read_text()
    async with serving(tmp_path, certificate=public, key=key) as site:
        new_public.replace(public)
        await until(lambda: "The earlier certificate stays in use" in caplog.text)
        assert await greets(site, old)
        new_key.replace(key)
        async with asyncio.timeout(20):
            while not await greets(site, new):
                await asyncio.sleep(0.05)
