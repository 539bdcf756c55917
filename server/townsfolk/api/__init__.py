"""The conversation core over HTTP, for a game that has a world of its own. See docs/api.md."""
