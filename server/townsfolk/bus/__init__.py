"""Carries messages between the world and the minds.

`ends` is the contract, and `local` meets it within one process. Over MQTT, the world's `hub` keeps
a `link` to each worker's `spoke`, and a `connection` carries their payloads, which `wire` defines.
"""
