"""The operator's token: a secret in the data folder, made on the first start."""

from pathlib import Path

from townsfolk.gateway.web.tokens import kept_secret

FILE_NAME = "admin-token"


def admin_token(data: Path) -> bytes:
    return kept_secret(data / FILE_NAME)
