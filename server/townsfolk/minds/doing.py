"""What a host tells an operator about its minds."""

from collections.abc import Iterable, Mapping
from itertools import islice

from townsfolk.messages import Doing
from townsfolk.minds.mind import Mind

MOST_FAULTS = 200
LONGEST_FAULT = 500


def doing(minds: Mapping[str, Mind], asked: Iterable[str]) -> Doing:
    faults = ((body, mind.fault[:LONGEST_FAULT]) for body, mind in minds.items() if mind.fault)
    traces = {body: _trace(minds.get(body)) for body in asked}
    return Doing(traces, dict(islice(faults, MOST_FAULTS)))


def _trace(mind: Mind | None) -> str:
    return str(mind.tree.trace() or "") if mind and mind.tree and not mind.fault else ""
