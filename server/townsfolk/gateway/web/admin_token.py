"""The operator's token: a secret in the data folder, made on the first start."""

import os
import secrets
from pathlib import Path

FILE_NAME = "admin-token"


def admin_token(data: Path) -> bytes:
    """An operator may write their own into the file, or delete it to get a new one."""
    descriptor = os.open(data / FILE_NAME, os.O_RDWR | os.O_CREAT, 0o600)
    with os.fdopen(descriptor, "r+b") as file:
        token = file.read().strip()
        if not token:
            token = secrets.token_urlsafe(32).encode()
            file.write(token + b"\n")
    return token
