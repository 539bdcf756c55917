"""A world and its workers with no broker and no clock, so that a test decides what arrives when."""

from collections import defaultdict, deque
from functools import partial

from tests.bus.standins import NotingMinds, NotingWorld
from townsfolk.bus.mqtt.worker_endpoint import WorkerEndpoint
from townsfolk.bus.mqtt.world_endpoint import WorldEndpoint


class Switchboard:
    def __init__(self, *workers):
        self.endpoints = []
        self.frozen = set()
        self.tamper = lambda topic, payload: [payload]
        self.sent = []
        self.waiting = defaultdict(deque)
        self.workers, self.minds = {}, {}
        self.endpoint, self.world = self.add_world()
        for name in workers:
            self.add_worker(name)

    def add_world(self):
        endpoint = WorldEndpoint(lambda call: self.waiting[endpoint.name].append(call))
        world = NotingWorld(endpoint)
        self._plug_in(endpoint)
        return endpoint, world

    def add_worker(self, name, fingerprint="first"):
        self.workers[name] = WorkerEndpoint(self.waiting[name].append, name)
        self.minds[name] = NotingMinds(self.workers[name], name, fingerprint)
        self._plug_in(self.workers[name])
        return self.minds[name]

    def kill(self, name):
        self.endpoints.remove(self.workers[name])
        self.post(*self.workers[name].will)
        self.settle()

    def post(self, topic, payload):
        self.sent.append((topic, payload))
        for endpoint in self.endpoints:
            if endpoint.inbox in (topic, topic.partition("/")[0] + "/+"):
                for copy in self.tamper(topic, payload):
                    self.waiting[endpoint.name].append(partial(endpoint.deliver, topic, copy))

    def settle(self):
        """Let everyone who is not frozen work until there is nothing left to do."""
        while busy := [each for each in self._awake() if self.waiting[each.name]]:
            for endpoint in busy:
                self.waiting[endpoint.name].popleft()()

    def beat(self, times=1):
        self.settle()
        for _ in range(times):
            for endpoint in self._awake():
                endpoint.beat()
                self.settle()

    def ask(self, *hearers):
        question = self.world.ask(*hearers)
        self.settle()
        return question

    def states(self):
        return {worker["name"]: worker["state"] for worker in self.endpoint.status()["workers"]}

    def _awake(self):
        return [endpoint for endpoint in self.endpoints if endpoint.name not in self.frozen]

    def _plug_in(self, endpoint):
        self.endpoints.append(endpoint)
        endpoint.attach("mqtt://switchboard", self.post)
        self.settle()
