"""Rumours: which there are, who passes them to whom, and saving that."""

from townsfolk.world.gossip.gossip import Gossip, at_dawn

__all__ = ["Gossip", "at_dawn"]
