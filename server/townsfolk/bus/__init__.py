"""Carries messages between the world and the minds.

`ends` is the contract. `local` meets it within one process, and `mqtt` through a broker.
"""
