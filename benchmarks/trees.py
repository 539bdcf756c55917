"""Ticks per second of 20-node trees, here and in gale: `python -m benchmarks.trees`.

Both engines get the same specs and leaves. They take turns, and each keeps its best round of CPU
time, so the ratio holds on a busy machine.
"""

import time
import timeit
import tracemalloc
from functools import partial
from itertools import cycle
from types import SimpleNamespace

from gale.ai import behavior_tree as gale_tree
from gale.ai import scripting as gale_scripting

from townsfolk import behaviour

ROUNDS = 25
TICKS = 4_000

GALE = SimpleNamespace(
    Registry=gale_scripting.Registry,
    Status=gale_tree.Status,
    BehaviorTree=gale_tree.BehaviorTree,
    build_behavior_tree=gale_scripting.build_behavior_tree,
)


def node(kind, *children):
    return {"type": kind, "children": list(children)}


def action(name):
    return {"type": "action", "name": name}


def condition(name):
    return {"type": "condition", "name": name}


YES, NO, DONE, BUSY = condition("yes"), condition("no"), action("done"), action("busy")
NOT_YES = {"type": "inverter", "child": YES}


def priorities(last):
    """Four guarded branches that do not apply, then one that does."""
    return node(
        "selector",
        node("sequence", NO, DONE),
        node("sequence", YES, NO, DONE),
        node("sequence", NOT_YES, DONE),
        node("sequence", YES, NO, DONE),
        node("sequence", YES, YES, last),
    )


SPECS = {
    "priorities, ending at once": priorities(DONE),
    "priorities, 4-tick action": priorities(action("slow")),
    "resuming a running action": priorities(BUSY),
    "every node visited": node(
        "sequence",
        *[node("selector", NO, node("sequence", YES, DONE))] * 3,
        node("parallel", YES, DONE, DONE),
    ),
}


def root_of(engine, spec):
    success, running = engine.Status.SUCCESS, engine.Status.RUNNING
    progress = cycle([running, running, running, success])
    registry = engine.Registry()
    registry.register_condition("yes", lambda agent: True)
    registry.register_condition("no", lambda agent: False)
    registry.register_action("done", lambda agent, dt: success)
    registry.register_action("busy", lambda agent, dt: running)
    registry.register_action("slow", lambda agent, dt: next(progress))
    return engine.build_behavior_tree(spec, registry)


def size(root):
    return 1 + sum(map(size, root.children))


def ticks_per_second(spec):
    timers = [
        timeit.Timer("tick(None, 0.1)", timer=time.process_time, globals={"tick": tree.tick})
        for tree in (engine.BehaviorTree(root_of(engine, spec)) for engine in (behaviour, GALE))
    ]
    rounds = [[timer.timeit(TICKS) for timer in timers] for _ in range(ROUNDS)]
    return [TICKS / min(seconds) for seconds in zip(*rounds, strict=True)]


def cost_of_an_agent(root, count=2_000):
    make = partial(behaviour.BehaviorTree, root, seed=1)
    seconds = timeit.timeit(make, timer=time.process_time, number=count)
    tracemalloc.start()
    trees = [make() for _ in range(count)]
    for tree in trees:
        tree.tick(None, 0.1)
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds / count, used / count


def main():
    print(f"{'tree':28} {'nodes':>5} {'ticks/s':>11} {'gale':>11} {'ratio':>6}")
    for title, spec in SPECS.items():
        ours, theirs = ticks_per_second(spec)
        nodes = size(root_of(behaviour, spec))
        print(f"{title:28} {nodes:5} {ours:11,.0f} {theirs:11,.0f} {ours / theirs:6.1f}")
    seconds, used = cost_of_an_agent(root_of(behaviour, priorities(BUSY)))
    print(f"one more seeded agent: {seconds * 1e6:.0f} µs, {used / 1000:.1f} kB")


if __name__ == "__main__":
    main()
