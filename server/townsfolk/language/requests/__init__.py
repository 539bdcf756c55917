"""What a line asks of a trader or a card player. The English is in `data/requests.yaml`."""

from townsfolk.language.requests.reader import Market, RequestReader

__all__ = ["Market", "RequestReader"]
