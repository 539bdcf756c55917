"""Text to a query that puts several facts together.

`lattice` finds what each stretch of a line may be, and `chart` puts those together by the rules of
`data/grammar.yaml`. The facts then decide between the readings that are left.
"""

from townsfolk.reasoning.lattice import Setting
from townsfolk.reasoning.parser import Parser

__all__ = ["Parser", "Setting"]
