"""Wires the parts together and gives them a clock."""
