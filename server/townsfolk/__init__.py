"""Townsfolk: an NPC dialogue server that answers from facts and never invents one."""
