"""What the world's modules need of `content.goods`."""

from townsfolk.content.goods import (
    amount,
    goods_by_word,
    is_many,
    kinds_held,
    most_held,
    noun,
    unit,
)

__all__ = ["amount", "goods_by_word", "is_many", "kinds_held", "most_held", "noun", "unit"]
