"""Behaviour trees, decision trees and conditions, built from plain data. See docs/trees.md."""

from townsfolk.behaviour.arguments import Names, Parameter
from townsfolk.behaviour.build import (
    build_behavior_tree,
    build_condition,
    build_decision_tree,
    check_condition,
    check_subtrees,
    check_tree,
)
from townsfolk.behaviour.leaves import Steps
from townsfolk.behaviour.nodes import Context, Node, Status
from townsfolk.behaviour.problems import Problem, SpecError
from townsfolk.behaviour.registry import Leaf, Registry
from townsfolk.behaviour.trace import Trace
from townsfolk.behaviour.trees import BehaviorTree, DecisionTree

__all__ = [
    "BehaviorTree",
    "Context",
    "DecisionTree",
    "Leaf",
    "Names",
    "Node",
    "Parameter",
    "Problem",
    "Registry",
    "SpecError",
    "Status",
    "Steps",
    "Trace",
    "build_behavior_tree",
    "build_condition",
    "build_decision_tree",
    "check_condition",
    "check_subtrees",
    "check_tree",
]
