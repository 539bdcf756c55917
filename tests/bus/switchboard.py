"""A hub and its workers with no broker and no clock, so that a test decides what arrives when."""

from collections import defaultdict, deque
from functools import partial

from tests.bus.standins import NotingMinds, NotingWorld
from townsfolk.bus.hub import Hub
from townsfolk.bus.spoke import Spoke


class Switchboard:
    def __init__(self, *workers):
        self.stations = []
        self.frozen = set()
        self.tamper = lambda topic, payload: [payload]
        self.sent = []
        self.waiting = defaultdict(deque)
        self.spokes, self.minds = {}, {}
        self.hub, self.world = self.add_world()
        for name in workers:
            self.add_worker(name)

    def add_world(self):
        hub = Hub(lambda call: self.waiting[hub.name].append(call))
        world = NotingWorld(hub)
        self._plug_in(hub)
        return hub, world

    def add_worker(self, name, fingerprint="first"):
        self.spokes[name] = Spoke(self.waiting[name].append, name)
        self.minds[name] = NotingMinds(self.spokes[name], name, fingerprint)
        self._plug_in(self.spokes[name])
        return self.minds[name]

    def kill(self, name):
        self.stations.remove(self.spokes[name])
        self.post(*self.spokes[name].will)
        self.settle()

    def post(self, topic, payload):
        self.sent.append((topic, payload))
        for station in self.stations:
            if station.inbox in (topic, topic.partition("/")[0] + "/+"):
                for copy in self.tamper(topic, payload):
                    self.waiting[station.name].append(partial(station.deliver, topic, copy))

    def settle(self):
        """Let everyone who is not frozen work until there is nothing left to do."""
        while busy := [each for each in self._awake() if self.waiting[each.name]]:
            for station in busy:
                self.waiting[station.name].popleft()()

    def beat(self, times=1):
        self.settle()
        for _ in range(times):
            for station in self._awake():
                station.beat()
                self.settle()

    def ask(self, *hearers):
        question = self.world.ask(*hearers)
        self.settle()
        return question

    def states(self):
        return {worker["name"]: worker["state"] for worker in self.hub.status()["workers"]}

    def _awake(self):
        return [station for station in self.stations if station.name not in self.frozen]

    def _plug_in(self, station):
        self.stations.append(station)
        station.attach("mqtt://switchboard", self.post)
        self.settle()
