"""What a line asks of a trader or a card player. The English is in `data/requests.yaml`.

`reader` makes the `Request`. `finding` seeks the templates of `patterns` in the line's clauses, and
`lots` reads the goods and coins that fill their slots.
"""

from townsfolk.language.requests.reader import Market, RequestReader

__all__ = ["Market", "RequestReader"]
