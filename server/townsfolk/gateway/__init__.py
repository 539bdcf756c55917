"""Telnet and web: bytes in, lines to the world, events out."""
