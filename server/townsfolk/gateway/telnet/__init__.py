"""Telnet: bytes to lines for a session, and its events back to bytes."""

from townsfolk.gateway.telnet.listener import listening

__all__ = ["listening"]
