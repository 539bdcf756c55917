"""The one registry of conditions and actions that serves facts, trees and quests."""

from townsfolk.behaviour import Registry
from townsfolk.minds import story
from townsfolk.minds.actions import ACTIONS
from townsfolk.minds.conditions import CONDITIONS
from townsfolk.minds.effects import ask
from townsfolk.minds.rumours import heard, rumour


def vocabulary() -> Registry:
    registry = Registry()
    for condition in *CONDITIONS, *story.CONDITIONS, heard:
        registry.register_condition(condition.__name__, condition)
    for action in *ACTIONS, *story.ACTIONS, rumour, ask:
        registry.register_action(action.__name__.removesuffix("_"), action)
    return registry
