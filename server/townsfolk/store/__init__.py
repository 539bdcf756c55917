"""Saved characters and bans, in SQLite."""

from townsfolk.store.database import SaveError

__all__ = ["SaveError"]
