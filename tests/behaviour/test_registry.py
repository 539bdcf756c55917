from functools import partial

import pytest

from townsfolk.behaviour import Registry


@pytest.mark.parametrize("kind", ["action", "condition", "weight"])
def test_a_function_comes_back_by_name(kind):
    registry = Registry()
    getattr(registry, f"register_{kind}")("known", max)
    assert getattr(registry, f"get_{kind}")("known") is max
    with pytest.raises(KeyError, match="unknown"):
        getattr(registry, f"get_{kind}")("unknown")


def test_leaves_are_listed_with_parameters_and_docs(registry):
    docs = {str(leaf): leaf.doc for leaf in registry.leaves()}
    assert docs["walk(to, within=1.0, run=False)"] == "Go somewhere."
    assert docs["note(key)"] == ""


def test_only_the_annotations_of_arguments_are_resolved(registry, plant, agent):
    def count(step, agent: "Unimported", dt, up_to: "int"):  # noqa: F821
        agent.log.extend(range(0, up_to, step))

    registry.register_action("count", partial(count, 2))
    plant({"count": "5"}).tick(agent, 1)
    assert agent.log == [0, 2, 4]


def test_functions_that_would_always_pass_are_refused(registry):
    async def fetch(agent, dt): ...

    def ponder(agent):
        yield

    with pytest.raises(TypeError, match="async"):
        registry.register_action("fetch", fetch)
    with pytest.raises(TypeError, match="generator"):
        registry.register_condition("ponder", ponder)
