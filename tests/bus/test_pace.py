from townsfolk.bus.mqtt.pace import MOST_SKIPPED, Pace
from townsfolk.messages import Sight, Tick

HERE, THERE = (0.0, 0.0), (9.0, 9.0)


def test_a_skipped_ticks_moves_arrive_with_the_next():
    pace = Pace()
    assert pace.keep(Tick(1, 8, (("a", HERE), ("b", HERE))), behind=True) is None
    caught_up = pace.keep(Tick(2, 9, (("b", THERE),)), behind=False)
    assert caught_up == Tick(2, 9, (("a", HERE), ("b", THERE)))


def test_a_skipped_move_does_not_undo_a_later_sight():
    pace, sight = Pace(), Sight("a", "npc", "a", "A", THERE)
    pace.keep(Tick(1, 8, (("a", HERE),)), behind=True)
    assert pace.keep(sight, behind=True) is sight
    assert pace.keep(Tick(2, 8), behind=False) == Tick(2, 8)


def test_trees_still_run_on_a_worker_that_is_always_behind():
    pace = Pace()
    kept = [pace.keep(Tick(now, 8), behind=True) for now in range(10 * (MOST_SKIPPED + 1))]
    assert sum(tick is not None for tick in kept) == 10
