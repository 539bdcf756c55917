"""Effects applied to keywords, for a caller that has no world of its own to apply them to."""

from collections.abc import Mapping, Sequence
from typing import Any

from townsfolk.content.spec import MOST_GOODS
from townsfolk.town.reply import AnyEffect


def applied(effects: Sequence[AnyEffect], keywords: Mapping[str, Any]) -> Mapping[str, Any]:
    """The keywords for the next `ask`. Those that were given are left as they were."""
    if not effects:
        return keywords
    goods = dict(keywords.get("goods") or {})
    flags = dict(keywords.get("flags") or {})
    for effect in effects:
        if effect.type == "set":
            flags[effect.flag] = effect.value
        elif effect.type in ("give", "take"):
            gain = effect.count if effect.type == "give" else -effect.count
            goods[effect.good] = max(0, min(goods.get(effect.good, 0) + gain, MOST_GOODS))
    return {**keywords, "goods": goods, "flags": flags}
