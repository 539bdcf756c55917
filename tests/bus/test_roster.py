from collections import Counter

from townsfolk.bus.mqtt.roster import Roster

BODIES = [f"creature:{number}" for number in range(4000)]


def test_bodies_are_spread_evenly():
    shares = Counter(map(Roster(("a", "b", "c", "d")).host, BODIES))
    assert all(900 < shares[worker] < 1100 for worker in "abcd")


def test_a_change_moves_only_the_bodies_of_the_worker_concerned():
    fewer, more = Roster(("a", "c")), Roster(("a", "b", "c"))
    assert all(more.host(body) in (fewer.host(body), "b") for body in BODIES)


def test_an_empty_roster_hosts_nobody():
    assert Roster().host("gorun") is None
