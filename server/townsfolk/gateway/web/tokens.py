"""Secrets that are kept in files, and requests that bear them."""

import os
import secrets
import time
from codecs import BOM_UTF8, BOM_UTF16_LE
from hmac import compare_digest
from pathlib import Path

from aiohttp import web

CHALLENGE = {"WWW-Authenticate": 'Bearer realm="townsfolk"'}
WRITING_SECONDS = 0.2


def kept_secret(path: Path) -> bytes:
    """Made on the first start. An operator may write their own, or delete it to get a new one.

    Of several processes that start together, one makes it and the others read it.
    """
    try:
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
    except FileExistsError:
        if not _read(path):
            time.sleep(WRITING_SECONDS)
    if not _read(path):
        path.write_bytes(secrets.token_urlsafe(32).encode() + b"\n")
    return _read(path)


def _read(path: Path) -> bytes:
    """Windows PowerShell's `>` writes UTF-16, and Notepad may start with a byte order mark."""
    written = path.read_bytes()
    if written.startswith(BOM_UTF16_LE):
        written = written.decode("utf-16", "replace").encode()
    return written.removeprefix(BOM_UTF8).strip()


def bears(request: web.BaseRequest, token: bytes) -> bool:
    scheme, _, sent = request.headers.get("Authorization", "").partition(" ")
    given = sent.strip().encode(errors="surrogateescape")
    return scheme.lower() == "bearer" and compare_digest(given, token)
