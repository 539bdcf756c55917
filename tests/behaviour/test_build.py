from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from townsfolk.behaviour import (
    SpecError,
    build_behavior_tree,
    build_condition,
    build_decision_tree,
    check_condition,
    check_subtrees,
    check_tree,
)
from townsfolk.behaviour.forms import FORMS

NAMES = {"place": {"sty", "oaks"}}
TREES = {
    "graze": {
        "params": ["field", {"sound": "oink"}],
        "tree": [{"walk": "$field"}, {"say": "$sound"}],
    },
    "twice": {"params": ["what"], "tree": ["$what", "$what"]},
    "tour": {"params": ["end"], "tree": {"patrol": ["sty", "$end"]}},
    "grunt": {"say": "grunt"},
}


@pytest.mark.parametrize(
    ("spec", "log"),
    [
        ({"walk": "sty"}, [("sty", 1.0, False)]),
        ({"walk": ["3", "4"]}, [((3.0, 4.0), 1.0, False)]),
        ({"walk": {"to": "sty", "within": "2", "run": "true"}}, [("sty", 2.0, True)]),
        ({"type": "action", "name": "say", "args": {"text": 5}}, ["5"]),
        ({"action": {"name": "say", "args": "$5"}}, ["$5"]),
        ({"succeeder": {"type": "action", "name": "say", "args": "hi"}}, ["hi"]),
        ("grunt", ["grunt"]),
        ({"grunt": ""}, ["grunt"]),
        ({"graze": "oaks"}, [("oaks", 1.0, False), "oink"]),
        (
            {"subtree": {"name": "graze", "with": {"field": "sty", "sound": "$field"}}},
            [("sty", 1.0, False), "$field"],
        ),
        ({"twice": {"what": {"twice": "grunt"}}}, ["grunt"] * 4),
    ],
)
def test_forms_of_a_call(plant, agent, ticks, spec, log):
    assert ticks(plant(spec, TREES), 1) == "S"
    assert agent.log == log


@pytest.mark.parametrize(
    ("spec", "holds"),
    [
        ("afraid", False),
        ([], True),
        ({"has": {"good": "coin", "count": "50"}}, False),
        ([{"has": "coin"}, {"not": "afraid"}], True),
        ({"not": [{"has": "coin"}, "afraid"]}, True),
        ({"any": ["afraid", {"all": [{"has": "coin"}]}]}, True),
    ],
)
def test_conditions(registry, agent, spec, holds):
    agent.goods["coin"] = 3
    assert build_condition(spec, registry)(agent) is holds


@pytest.mark.parametrize(
    ("spec", "start", "end"),
    [
        (["afriad"], "0: there is no action or condition called 'afriad'", "mean 'afraid'?"),
        ({"sequnce": []}, "sequnce: there is no", "mean 'sequence'?"),
        ({"type": "selecter"}, "type: 'selecter' is not a type of node", "mean 'selector'?"),
        ({"walk": "stye"}, "walk: there is no place called 'stye'", "mean 'sty'?"),
        ({"patrol": ["sty", "moon"]}, "patrol.1: there is no place", "one of: oaks, sty."),
        ({"graze": "oak"}, "graze: there is no place called 'oak'", "mean 'oaks'?"),
        ("graze", "root: 'graze' needs 'field'", "Add 'field: ...'."),
        ({"has": {"god": "ham"}}, "has.god: 'has' takes no 'god'", "mean 'good'?"),
        (
            {"has": {"good": "ham", "count": "few"}},
            "has.count: 'count' cannot be",
            "valid integer.",
        ),
        ({"walk": [1]}, "walk: 'to' cannot be a list", "It has too few items."),
        ("has ham", "root: there is no action or condition", "mean 'has: ham'?"),
        ("klaxon", "root: there is no action or condition", "the plug-in that registers it."),
        ({"afraid": "very"}, "afraid: 'afraid' takes no arguments", "alone."),
        ({"repeater": {"time": 2, "child": "fail"}}, "repeater.time:", "mean 'times'?"),
        ({"repeater": {"times": -1, "child": "fail"}}, "repeater.times:", "equal to 0."),
        ({"cooldown": {"duration": "nan", "child": "fail"}}, "cooldown.duration:", "to 0."),
        ({"cooldown": "fail"}, "cooldown: 'cooldown' needs 'duration'", "."),
        ({"sequence": "fail"}, "sequence: expected a list", "."),
        ({"walk": "sty", "within": 2}, "root: a node has a 'type' or a single key", "."),
        ({"all": ["fail"]}, "all.0: the action 'fail' is no condition", ""),
        ({"random": [["fail", "hungr"]]}, "random.0.1: there is no weight", "mean 'hunger'?"),
        ({"random": [["fail", "0"]]}, "random: no branch can be chosen", "."),
        ([None], "0: expected a node, not nothing", "."),
    ],
)
def test_a_mistake_is_one_problem_with_its_place_and_fix(registry, spec, start, end):
    (problem,) = check_tree(spec, registry, names=NAMES, trees=TREES)
    assert str(problem).startswith(start)
    assert str(problem).endswith(end)


def test_every_problem_is_found_once(registry):
    trees = {"lost": {"tree": ["fail", {"walk": "moon"}]}}
    spec = {"selector": ["lost", "lost", {"decision": {"test": "x", True: "y", False: "fail"}}]}
    with pytest.raises(SpecError) as raised:
        build_behavior_tree(spec, registry, names=NAMES, trees=trees)
    assert [(problem.tree, problem.path) for problem in raised.value.problems] == [
        ("lost", ("tree", 1, "walk")),
        (None, ("selector", 2, "decision", "test")),
        (None, ("selector", 2, "decision", True)),
    ]


def test_uncalled_trees_are_checked_without_their_arguments(registry):
    assert check_subtrees(TREES, registry, names=NAMES) == []
    trees = {"a": {"params": ["field"], "tree": [{"walk": "$feild"}, "b"]}, "b": ["a"]}
    found = "\n".join(map(str, check_subtrees(trees, registry)))
    assert "trees.a.tree.0.walk: there is no parameter '$feild'. Did you mean '$field'?" in found
    assert "contains itself: a -> b -> a" in found


def test_a_name_with_two_meanings_must_be_spelt_out(registry):
    registry.register_action("afraid", lambda agent, dt: None)
    assert "ambiguous" in check_tree("afraid", registry)[0].message
    assert check_tree([{"action": "afraid"}, {"condition": "afraid"}], registry) == []


@pytest.mark.parametrize("spec", ["fail", {"repeater": "afraid"}, {"noted": "wolf"}])
def test_a_condition_has_no_effects_or_state(registry, spec):
    assert len(check_condition(spec, registry)) == 1


def test_a_decision_tree_cannot_hold_a_lasting_action(registry):
    with pytest.raises(SpecError, match="lasts several ticks"):
        build_decision_tree({"work": "dig"}, registry)


def test_endless_and_exploding_specs_are_refused(registry):
    loop = []
    loop.append(loop)
    chain = {f"t{n}": f"t{n + 1}" for n in range(2000)}
    doubling = {f"t{n}": [f"t{n + 1}"] * 2 for n in range(40)} | {"t40": "fail"}
    assert "levels deep" in check_tree(loop, registry)[0].message
    assert "levels deep" in check_tree({"say": loop}, registry)[0].message
    assert "levels deep" in check_tree("t0", registry, trees=chain)[0].message
    assert "once it is expanded" in check_tree("t0", registry, trees=doubling)[0].message


WORDS = "type name args with action subtree params tree weight walk has afraid hunger t $x x 1"
KEYS = [key for form in FORMS.values() for key in form.keys]
words = st.sampled_from([*FORMS, *KEYS, *WORDS.split() * 2, "", None, True, -1, 2.5])
junk = st.recursive(
    words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=10,
)


@settings(
    max_examples=300,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(junk, junk)
def test_any_data_gives_problems_whose_paths_exist(registry, spec, named):
    trees = {"t": named}
    problems = check_tree(spec, registry, names=NAMES, trees=trees)
    problems += check_condition(spec, registry, trees=trees) + check_subtrees(trees, registry)
    with suppress(SpecError):
        build_decision_tree(spec, registry, trees=trees)
    for problem in problems:
        value = spec if problem.tree is None else named
        for key in problem.path:
            assert key in (value if isinstance(value, dict) else range(len(value)))
            value = value[key]


def test_checking_named_trees_ends_at_the_first_that_is_too_large(registry):
    trees = {"t0": {"say": ["x"] * 60_000}} | {f"t{n}": f"t{n - 1}" for n in range(1, 4)}
    [problem] = check_subtrees(trees, registry)
    assert "more than 50,000 values" in problem.message
