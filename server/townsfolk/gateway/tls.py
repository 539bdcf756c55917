"""TLS for the telnet and web ports."""

import asyncio
import logging
import ssl
from pathlib import Path

log = logging.getLogger(__name__)

RENEWAL_SECONDS = 30.0
"""Between looks for a renewed certificate."""


def tls_context(certificate: Path, key: Path | None) -> ssl.SSLContext:
    """From PEM files; the key may be in the certificate's. Raises OSError, naming the cause."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        # With no password at all, OpenSSL would stop to ask for one on the terminal.
        context.load_cert_chain(certificate, key, password="")
    except OSError as error:
        raise OSError(
            f"Cannot use {certificate} for TLS ({error.strerror}). It must be a PEM certificate"
            f" whose unencrypted key is in {key or 'the same file'}."
        ) from error
    return context


async def keep_renewed(context: ssl.SSLContext, certificate: Path, key: Path | None) -> None:
    """Give new connections the certificate that is on the disk now, if it can be used."""
    complaint = ""
    while True:
        await asyncio.sleep(RENEWAL_SECONDS)
        try:
            # Tried apart first: a half-replaced pair would leave the live context with no key.
            await asyncio.to_thread(tls_context, certificate, key)
            context.load_cert_chain(certificate, key, password="")
        except OSError as error:
            if str(error) != complaint:
                log.warning("%s The earlier certificate stays in use.", error)
            complaint = str(error)
        else:
            complaint = ""
