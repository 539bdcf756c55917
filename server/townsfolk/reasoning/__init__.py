"""Text to a query that puts several facts together."""

from townsfolk.reasoning.parser import Parser

__all__ = ["Parser"]
