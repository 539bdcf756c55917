"""TLS for the telnet and web ports."""

import ssl
from pathlib import Path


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
