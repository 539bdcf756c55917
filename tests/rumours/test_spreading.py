import random
from math import dist

import pytest

from tests.kit import load, simulate, write_game
from tests.rumours.lane import FACTS, GEESE, SHOUT, Lane, spreading
from townsfolk.knowledge import Grapevine
from townsfolk.world.gossip import meetings

AGE = "how old is Finch?"
FAR = {"position": [100, 0]}


@pytest.mark.parametrize("speed", [2, 100])
def test_a_walker_carries_a_rumour_past_and_on(tmp_path, speed):
    errand = {"behaviour": [{"walk": [-60, 5]}, {"walk": [186, 0]}, {"wait": 9999}], "speed": speed}
    lane = Lane(tmp_path, odo={"position": [-100, 0]} | errand, gorun=None)
    assert not lane.line("harl", AGE).facts
    lane.wait(300 / speed + 1)
    assert lane.ask("harl", AGE) == "Odo heard from Maud that Finch is 31."


def test_those_who_stand_together_have_it_at_first_hand(tmp_path):
    lane = Lane(tmp_path, odo={"position": [3, 0]}, gorun={"position": [6, 0]})
    assert lane.ask("gorun", AGE) == "Maud tells me that Finch is 31."


def test_nothing_is_looked_at_or_sent_while_nobody_moves(tmp_path, monkeypatch):
    lane = Lane(tmp_path)
    monkeypatch.setattr(meetings.Meetings, "_listen", lambda *_: pytest.fail("somebody listened"))
    monkeypatch.setattr(Grapevine, "apply", lambda *_: pytest.fail("there was news"))
    lane.wait(10)
    assert lane.line("odo", AGE).facts


def test_a_changed_value_is_told_as_changed_by_one_who_has_since_left(tmp_path):
    lane = Lane(tmp_path)
    lane.edit(spreading(FACTS | {"Finch": {"age": "32"}, "inn": {"owner": "Maud"}}), odo=FAR)
    assert lane.ask("odo", AGE) == "Maud tells me that Finch is 32."
    assert not lane.line("odo", "tell me the debt of Finch").facts
    assert not lane.line("odo", "who owns the inn?").facts, "they have not met since it was written"


def test_what_stops_spreading_is_forgotten_and_must_be_heard_again(tmp_path):
    lane = Lane(tmp_path)
    lane.edit(spreading(FACTS) | {"Finch": FACTS["Finch"]})
    assert not lane.line("odo", AGE).facts
    lane.edit(odo=FAR)
    assert not lane.line("odo", AGE).facts
    lane.edit()
    assert lane.line("odo", AGE).facts


def test_a_teller_who_is_written_out_is_no_longer_named(tmp_path):
    lane = Lane(tmp_path)
    lane.edit(odo=None)
    assert lane.ask("gorun", AGE) == "Somebody heard from Maud that Finch is 31."
    lane.edit(odo=None, maud=None)
    assert not lane.grapevine.rumours
    assert not lane.grapevine.heard


def test_an_npc_does_not_spread_what_its_own_later_file_overrides(tmp_path):
    better = {"knowledge/better.yaml": {"facts": {"Finch": {"age": "40"}}}}
    lane = Lane(tmp_path, more=better, maud={"knows": ["maud", "better"]})
    assert not lane.line("odo", AGE).facts
    assert lane.line("odo", "tell me the debt of Finch").facts


def test_a_deed_follows_its_action(tmp_path):
    lane = Lane(tmp_path, {})
    lane.boo()
    reworded = {"rumour": GEESE["rumour"] | {"text": "{name} shouts at geese."}}
    lane.edit({}, maud={"behaviour": [*SHOUT, reworded]})
    assert lane.ask("odo", "any news?") == "Maud tells me that Ann shouts at geese."
    lane.edit({}, maud={"behaviour": SHOUT})
    assert not lane.grapevine.rumours


@pytest.mark.parametrize("seed", range(3))
def test_in_a_milling_crowd_every_chain_leads_back_and_the_minds_copy_is_true(
    tmp_path, monkeypatch, seed
):
    monkeypatch.setattr(meetings, "MOST_WORK", 40)
    luck, keys = random.Random(seed), [f"n{n}" for n in range(30)]
    tree = "[{wander: 40}, {wait: 999}]"
    spot = lambda: [luck.randrange(150), luck.randrange(150)]  # noqa: E731
    npcs = "".join(f"  {k}: {{position: {spot()}, knows: {k}, behaviour: {tree}}}\n" for k in keys)
    files = {
        f"knowledge/{k}.yaml": f"facts: {{{k}s hat: {{size: {{value: 1, spreads: true}}}}}}"
        for k in keys
    }
    simulation = simulate(
        load(write_game(tmp_path, files | {"world/w.yaml": f"npcs:\n{npcs}"})), seed
    )
    simulation.wait(60)
    bodies, grapevine = simulation.world.bodies, simulation.world.gossip.grapevine
    for npc in keys:
        for other in keys:
            if dist(bodies[npc].at, bodies[other].at) <= 15:
                assert grapevine.heard[npc].keys() == grapevine.heard[other].keys()
        for id in grapevine.heard[npc]:
            origin = source.origin if (source := grapevine.source(npc, id)) else npc
            assert grapevine.rumours[id].file == f"knowledge/{origin}.yaml"
    assert sum(map(len, grapevine.heard.values())) > 3 * len(keys)
    whole = grapevine.whole()
    assert simulation.minds.view.grapevine.whole() == whole == Grapevine(whole).whole()
