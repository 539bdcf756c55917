"""Rumours: which there are, who passes them to whom, and saving that."""

from townsfolk.world.gossip.gossip import Gossip

__all__ = ["Gossip"]
