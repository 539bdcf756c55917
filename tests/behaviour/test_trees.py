import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from townsfolk.behaviour import (
    BehaviorTree,
    DecisionTree,
    Status,
    build_behavior_tree,
    build_decision_tree,
)

LONG = {"work": {"job": "long", "ticks": "99"}}


@pytest.mark.parametrize(
    ("result", "status"),
    [(None, "S"), (True, "S"), ("done", "S"), (False, "F"), ([], "F"), (Status.FAILURE, "F")],
)
def test_an_action_may_return_plain_values(registry, plant, ticks, result, status):
    def lasting(agent, dt):
        yield
        return result

    registry.register_action("now", lambda agent, dt: result)
    registry.register_action("later", lambda agent, dt: lasting(agent, dt))
    assert ticks(plant(["now"]), 1) == status
    assert ticks(plant(["later"]), 4) == f"R{status}" * 2


def test_a_generator_receives_each_dt(registry, plant, ticks):
    def wait(agent, dt, for_: float):
        while for_ > 0:
            for_ -= yield

    registry.register_action("wait", wait)
    assert ticks(plant({"wait": {"for": "1"}}), 4, dt=0.4) == "RRRS"


def test_agents_that_share_a_root_keep_their_own_progress(registry, ticks):
    root = build_behavior_tree([{"note": "began"}, {"work": "dig"}], registry)
    first, second = BehaviorTree(root), BehaviorTree(root)
    assert ticks(first, 1, dt=2) == "R"
    assert (first.blackboard, second.blackboard) == ({"began": 2}, {})
    assert ticks(second, 1) + ticks(first, 1) == "RS"


def test_conditions_read_the_hosts_blackboard(registry, ticks):
    notes = {}
    tree = BehaviorTree(build_behavior_tree({"noted": "wolf"}, registry), blackboard=notes)
    assert ticks(tree, 1) == "F"
    notes["wolf"] = True
    assert ticks(tree, 1) == "S"


def test_a_reactive_selector_interrupts_and_later_starts_afresh(plant, agent, ticks):
    tree = plant({"reactive_selector": [["afraid", {"work": "flee"}], [{"say": "hm"}, LONG]]})
    ticks(tree, 2)
    agent.afraid = True
    ticks(tree, 1)
    agent.afraid = False
    assert ticks(tree, 2) == "SR"
    assert (
        ", ".join(agent.log) == "hm, start long, start flee, stop long, stop flee, hm, start long"
    )


def test_a_reactive_sequence_halts_when_its_guard_fails(plant, agent, ticks):
    tree = plant({"reactive_sequence": [{"not": "afraid"}, LONG]})
    assert ticks(tree, 2) == "RR"
    agent.afraid = True
    assert ticks(tree, 1) == "F"
    assert agent.log == ["start long", "stop long"]


def test_a_finished_parallel_halts_the_rest(plant, agent, ticks):
    tree = plant({"parallel": {"success_threshold": "1", "children": [LONG, {"work": "nap"}]}})
    assert ticks(tree, 2) == "RS"
    assert agent.log[-1] == "stop long"


def test_a_parallel_that_reaches_neither_threshold_fails(plant, ticks):
    tree = plant({"parallel": {"failure_threshold": 2, "children": ["fail", {"work": "nap"}]}})
    assert ticks(tree, 2) == "RF"


def test_a_cooldown_outlasts_its_parent_and_a_halt(plant, ticks):
    tree = plant([{"cooldown": {"duration": "1", "child": {"say": "oink"}}}])
    assert ticks(tree, 5, dt=0.1) == "SFFFF"
    tree.halt()
    assert ticks(tree, 6, dt=0.1) == "FFFFFS"


def test_a_cooldown_counts_time_spent_elsewhere(plant, agent, ticks):
    rest = {"work": {"job": "rest", "ticks": 3}}
    ticks(plant([{"cooldown": {"duration": 3, "child": {"say": "oink"}}}, rest]), 5)
    assert agent.log.count("oink") == 2


def test_an_endless_cooldown_runs_its_child_once(plant, ticks):
    assert ticks(plant({"cooldown": {"duration": "inf", "child": {"say": "hi"}}}), 3, 1e9) == "SFF"


def test_a_timeout_halts_its_child(plant, agent, ticks):
    tree = plant({"timeout": {"duration": 2, "child": LONG}})
    assert ticks(tree, 4) == "RRFR"
    assert agent.log == ["start long", "stop long", "start long"]


def test_zero_repeats_run_nothing(plant, agent, ticks):
    assert ticks(plant({"repeater": {"times": "0", "child": {"say": "oink"}}}), 1) == "S"
    assert agent.log == []


@pytest.mark.parametrize(("yes", "no"), [("true", "false"), (True, False)])
def test_a_decision_keeps_to_its_running_branch(plant, agent, ticks, yes, no):
    tree = plant({"type": "decision", "test": "afraid", yes: "fail", no: {"work": "graze"}})
    assert ticks(tree, 1) == "R"
    agent.afraid = True
    assert ticks(tree, 2) == "SF"


def test_a_seed_fixes_the_random_choices(plant, ticks):
    spec = {"random": ["fail", {"weight": "3", "child": {"say": "oink"}}]}
    first, again, other = (ticks(plant(spec, seed=seed), 400) for seed in ("pig", "pig", "hog"))
    assert first == again != other
    assert 70 < first.count("F") < 130


def test_named_weights_are_read_at_each_choice(registry, agent):
    registry.register_weight("never", 0)
    registry.register_weight("stock", lambda agent, good: agent.goods.get(good, -1))
    for name in ("eat", "sell"):
        registry.register_action(name, lambda agent, dt, name=name: name)
    spec = {"random": [["eat", "hunger"], ["sell", {"stock": "ham"}], ["fail", "never"]]}
    tree = DecisionTree(build_decision_tree(spec, registry))
    assert tree.make_decision(agent) is Status.FAILURE
    agent.hunger = 1
    assert tree.make_decision(agent) == "eat"
    agent.hunger, agent.goods = 0, {"ham": 2}
    assert tree.make_decision(agent) == "sell"


def test_an_exception_names_its_leaf_and_halts_the_tree(registry, plant, agent):
    registry.register_condition("share", lambda agent, among: 1 / among)
    tree = plant({"parallel": [LONG, {"share": 0}]})
    with pytest.raises(ZeroDivisionError) as raised:
        tree.tick(agent, 1)
    assert raised.value.__notes__ == ["in the condition share(among=0)"]
    assert agent.log == ["start long", "stop long"]


def test_a_failed_cleanup_does_not_spare_other_actions(registry, plant, agent):
    def clumsy(agent, dt):
        try:
            yield
        finally:
            raise OSError

    registry.register_action("clumsy", clumsy)
    tree = plant({"parallel": ["clumsy", LONG]})
    tree.tick(agent, 1)
    with pytest.raises(OSError, match="in the action clumsy"):
        tree.halt()
    assert agent.log[-1] == "stop long"


def test_a_trace_shows_the_running_branch_and_why(plant, agent, ticks):
    flee = {"sequence": {"name": "flee", "children": ["afraid", "fail"]}}
    tree = plant({"selector": [flee, "dig", "fail"]}, {"dig": [{"not": {"has": "ham"}}, LONG]})
    assert tree.trace() is None
    ticks(tree, 3)
    assert str(tree.trace()).splitlines() == [
        "selector: running",
        "  sequence flee: failure",
        "    condition afraid: failure",
        "  subtree dig: running",
        "    sequence: running",
        "      not: success",
        "        condition has(good='ham'): failure",
        "      action work(job='long', ticks=99): running",
    ]
    assert json.loads(json.dumps(tree.trace().as_data()))["children"][0]["name"] == "flee"


def one_of_kinds(kinds, body):
    return st.dictionaries(st.sampled_from(kinds.split()), body, min_size=1, max_size=1)


specs = st.recursive(
    st.sampled_from(["afraid", "fail", {"say": "oink"}, {"work": "nap"}, LONG]),
    lambda child: st.one_of(
        one_of_kinds(
            "sequence selector reactive_sequence reactive_selector parallel",
            st.lists(child, max_size=3),
        ),
        one_of_kinds("not succeeder until_success until_failure repeater", child),
        one_of_kinds("cooldown timeout", st.builds(dict, child=child, duration=st.integers(0, 3))),
        one_of_kinds("decision", st.builds(dict, test=st.just("afraid"), true=child, false=child)),
        one_of_kinds("random", st.lists(st.tuples(child, st.just(1)), min_size=1, max_size=3)),
    ),
    max_leaves=15,
)


def working(trace):
    own = trace.name.startswith("work(") and trace.status is Status.RUNNING
    below = sum(map(working, trace.children))
    return own + below if trace.status is Status.RUNNING else 0


@settings(
    max_examples=200,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(specs, st.lists(st.booleans(), min_size=8, max_size=20))
def test_exactly_the_traced_actions_are_alive(plant, agent, spec, frights):
    def alive():
        return sum(line.startswith("start") - line.startswith("stop") for line in agent.log)

    tree = plant(spec, seed=0)
    for agent.afraid in frights:
        tree.tick(agent, 1)
        assert alive() == working(tree.trace())
    tree.halt()
    assert alive() == 0
