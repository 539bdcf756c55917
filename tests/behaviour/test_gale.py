"""A spec written for gale makes the same calls here, and reports the same statuses."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from townsfolk import behaviour as ours

gale = pytest.importorskip("gale.ai.scripting", reason="gale-engine needs Python 3.13 or earlier")
gale_behaviour = pytest.importorskip("gale.ai.behavior_tree")
gale_decision = pytest.importorskip("gale.ai.decision_tree")

quick = settings(max_examples=200, deadline=None, derandomize=True, database=None)
names = st.sampled_from("abcd")
seeds = st.integers(0, 2**32)
DECORATORS = ["inverter", "succeeder", "failer", "until_success", "until_failure"]


def node(*types, **keys):
    return st.fixed_dictionaries({"type": st.sampled_from(types), **keys})


@st.composite
def parallels(draw, child):
    """With thresholds that gale always reaches."""
    children = draw(st.lists(child, min_size=1, max_size=4))
    successes = draw(st.integers(0, len(children)))
    failures = draw(st.none() | st.integers(0, len(children) - successes + 1))
    thresholds = {"success_threshold": successes, "failure_threshold": failures}
    return {"type": "parallel", "children": children, **thresholds}


behaviours = st.recursive(
    node("action", "condition", name=names),
    lambda child: st.one_of(
        node("sequence", "selector", children=st.lists(child, max_size=4)),
        node("parallel", children=st.lists(child, max_size=3)),
        parallels(child),
        node(*DECORATORS, child=child),
        node("repeater", child=child, times=st.none() | st.integers(1, 3)),
        node("cooldown", child=child, duration=st.just(0)),
    ),
    max_leaves=20,
)
decisions = st.recursive(
    node("action", name=names),
    lambda child: (
        node("decision", test=names, true=child, false=child)
        | node("random", branches=st.lists(st.tuples(child, st.integers(1, 5)), min_size=1))
    ),
    max_leaves=10,
)


def play(scripting, statuses, make_tree, seed):
    dice = random.Random(seed)
    random.seed(seed)
    registry = scripting.Registry()
    for name in "abcd":

        def act(log, dt, name=name):
            log.append((name, dt))
            return dice.choice(list(statuses))

        def test(log, name=name):
            log.append(name)
            return dice.random() < 0.5

        registry.register_action(name, act)
        registry.register_condition(name, test)
    tree, log = make_tree(registry), []
    for tick in range(40):
        log.append(tree.tick(log, tick / 8).value)
    return log


@quick
@given(behaviours, seeds)
def test_behaviour_trees_run_as_in_gale(spec, seed):
    def run(scripting, module):
        def make_tree(registry):
            return module.BehaviorTree(scripting.build_behavior_tree(spec, registry))

        return play(scripting, module.Status, make_tree, seed)

    assert run(ours, ours) == run(gale, gale_behaviour)


@quick
@given(decisions, seeds)
def test_decision_trees_decide_as_in_gale(spec, seed):
    def run(scripting, module):
        def make_tree(registry):
            return module.DecisionTree(scripting.build_decision_tree(spec, registry))

        return play(scripting, ours.Status, make_tree, seed)

    assert run(ours, ours) == run(gale, gale_decision)


@pytest.mark.parametrize("scripting", [ours, gale])
@pytest.mark.parametrize("build", ["build_behavior_tree", "build_decision_tree"])
@pytest.mark.parametrize(
    "spec",
    [
        {},
        {"name": "a"},
        {"type": "dance"},
        {"type": "action"},
        {"type": "action", "name": "missing"},
        {"type": "condition", "name": "a"},
        {"type": "sequence"},
        {"type": "inverter"},
        {"type": "cooldown", "child": {"type": "action", "name": "a"}},
        {"type": "decision", "test": "missing"},
    ],
)
def test_what_gale_refuses_is_a_key_error(scripting, build, spec):
    registry = scripting.Registry()
    registry.register_action("a", lambda agent, dt: None)
    with pytest.raises(KeyError):
        getattr(scripting, build)(spec, registry)
