"""Trade and duels in plain speech. Anything less than plain gets an offer or a question back.

`hearing` finds the request, and `deciding` hands it to `trading`, `bargaining` or `duels`. They ask
`meant` which goods it is for, and have `terms` say the reply.
"""

from townsfolk.talk.orders.deciding import take, who_trades
from townsfolk.talk.orders.fallback import or_business
from townsfolk.talk.orders.hearing import with_request
from townsfolk.talk.orders.terms import TRADERS

__all__ = ["TRADERS", "or_business", "take", "who_trades", "with_request"]
