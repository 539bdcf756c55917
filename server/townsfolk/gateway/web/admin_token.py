"""The operator's token: a secret in the data folder, made on the first start."""

import os
import secrets
from codecs import BOM_UTF8, BOM_UTF16_LE
from pathlib import Path

FILE_NAME = "admin-token"


def admin_token(data: Path) -> bytes:
    """An operator may write their own into the file, or delete it to get a new one."""
    descriptor = os.open(data / FILE_NAME, os.O_RDWR | os.O_CREAT, 0o600)
    with os.fdopen(descriptor, "r+b") as file:
        token = _as_utf8(file.read()).strip()
        if not token:
            token = secrets.token_urlsafe(32).encode()
            file.write(token + b"\n")
    return token


def _as_utf8(written: bytes) -> bytes:
    """Windows PowerShell's `>` writes UTF-16, and Notepad may start with a byte order mark."""
    if written.startswith(BOM_UTF16_LE):
        return written.decode("utf-16", "replace").encode()
    return written.removeprefix(BOM_UTF8)
