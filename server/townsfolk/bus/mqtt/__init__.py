"""The bus between a world and minds that run in worker processes.

The `world_endpoint` keeps a `link` to each `worker_endpoint`. A `connection` carries an endpoint's
payloads, which `wire` defines, to and from the broker.
"""
