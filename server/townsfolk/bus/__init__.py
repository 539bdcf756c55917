"""Carries messages between the world and the minds."""
