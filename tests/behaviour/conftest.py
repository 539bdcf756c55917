from types import SimpleNamespace
from typing import Annotated

import pytest

from townsfolk.behaviour import BehaviorTree, Context, Names, Registry, Status, build_behavior_tree

Place = Annotated[str, Names("place")]


def work(agent, dt, job: str, ticks: int = 1):
    agent.log.append(f"start {job}")
    try:
        for _ in range(ticks):
            yield
    finally:
        agent.log.append(f"stop {job}")


def walk(agent, dt, to: Place | tuple[float, float], within: float = 1.0, run: bool = False):
    """Go somewhere."""
    agent.log.append((to, within, run))


def patrol(agent, dt, stops: Place | list[Place]):
    agent.log.append(stops)


def say(agent, dt, text: str):
    agent.log.append(text)


def note(agent, dt, key: str, context: Context):
    context.blackboard[key] = context.clock


def noted(agent, key: str, context: Context):
    return key in context.blackboard


def has(agent, good: str, count: int = 1):
    return agent.goods.get(good, 0) >= count


@pytest.fixture
def registry():
    registry = Registry()
    for action in (work, walk, patrol, say, note):
        registry.register_action(action.__name__, action)
    registry.register_action("fail", lambda agent, dt: Status.FAILURE)
    registry.register_condition("has", has)
    registry.register_condition("noted", noted)
    registry.register_condition("afraid", lambda agent: agent.afraid)
    registry.register_weight("hunger", lambda agent: agent.hunger)
    return registry


@pytest.fixture
def agent():
    return SimpleNamespace(log=[], goods={}, afraid=False, hunger=0)


@pytest.fixture
def plant(registry):
    def plant(spec, trees=None, seed=None):
        return BehaviorTree(build_behavior_tree(spec, registry, trees=trees), seed=seed)

    return plant


@pytest.fixture
def ticks(agent):
    """Ticks a tree and spells its statuses, as in "RRS"."""
    return lambda tree, count, dt=1: "".join(tree.tick(agent, dt).name[0] for _ in range(count))
