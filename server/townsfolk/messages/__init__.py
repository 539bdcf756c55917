"""What crosses the bus: news from the world to the minds, and proposals coming back.

Nobody changes a message once it is sent. They are not declared frozen, because that triples the
cost of making one. Bodies go by id: an NPC's is its key, and every other has a prefix, as in
`place:sty`, `player:rillan`, `creature:7` and `pile:9`.
"""

from townsfolk.messages.talk import (
    Citation,
    Context,
    Direction,
    Gap,
    Heard,
    Line,
    Link,
    Offer,
    Offers,
    Order,
    Rank,
)
from townsfolk.messages.world import (
    COIN,
    LONGEST_LINE,
    Deal,
    Deed,
    Doing,
    Gone,
    Happened,
    Happening,
    Inspect,
    News,
    Proposal,
    Role,
    Sheet,
    Sight,
    Snapshot,
    Speak,
    Tick,
    Walk,
)

__all__ = [
    "COIN",
    "LONGEST_LINE",
    "Citation",
    "Context",
    "Deal",
    "Deed",
    "Direction",
    "Doing",
    "Gap",
    "Gone",
    "Happened",
    "Happening",
    "Heard",
    "Inspect",
    "Line",
    "Link",
    "News",
    "Offer",
    "Offers",
    "Order",
    "Proposal",
    "Rank",
    "Role",
    "Sheet",
    "Sight",
    "Snapshot",
    "Speak",
    "Tick",
    "Walk",
]
