"""Saves, in SQLite."""
