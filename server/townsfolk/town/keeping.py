"""Effects applied to keywords, for a caller that has no world of its own to apply them to."""

from collections.abc import Mapping, Sequence
from typing import Any

from townsfolk.content.spec import MOST_GOODS
from townsfolk.messages import MOST_COUNTED
from townsfolk.town.hearsay import MOST_HEARD
from townsfolk.town.reply import AnyEffect


def applied(effects: Sequence[AnyEffect], keywords: Mapping[str, Any]) -> Mapping[str, Any]:
    """The keywords for the next `ask`. Those that were given are left as they were."""
    if not effects:
        return keywords
    goods = dict(keywords.get("goods") or {})
    flags = dict(keywords.get("flags") or {})
    counters = dict(keywords.get("counters") or {})
    world_flags = dict(keywords.get("world_flags") or {})
    ending = keywords.get("ending")
    heard = list(keywords.get("heard") or ())
    for effect in effects:
        if effect.type == "set":
            flags[effect.flag] = effect.value
        elif effect.type == "set_world_flag":
            world_flags[effect.flag] = effect.value
        elif effect.type == "add":
            count = counters.get(effect.counter, 0) + effect.amount
            counters[effect.counter] = max(-MOST_COUNTED, min(count, MOST_COUNTED))
        elif effect.type == "end":
            ending = effect.ending
        elif effect.type == "rumour":
            heard.append({"source": effect.source, "rumour": effect.rumour, "by": effect.source})
        elif effect.type in ("give", "take"):
            gain = effect.count if effect.type == "give" else -effect.count
            goods[effect.good] = max(0, min(goods.get(effect.good, 0) + gain, MOST_GOODS))
    story = {"counters": counters, "world_flags": world_flags, "ending": ending}
    return {**keywords, "goods": goods, "flags": flags, "heard": heard[-MOST_HEARD:], **story}
