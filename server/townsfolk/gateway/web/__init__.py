"""The browser client, its WebSocket, and the operator's pages."""

from townsfolk.gateway.web.admin import AdminSources
from townsfolk.gateway.web.listener import listening
from townsfolk.gateway.web.trust import Trust

__all__ = ["AdminSources", "Trust", "listening"]
