"""The sheet that an action sees, as the drafts before it come and go."""

from collections import Counter

from townsfolk.messages import Sheet
from townsfolk.minds.agenda import Agenda, Draft


def gems(count, player="ann"):
    return Draft(player, None, Counter(gem=count))


def test_the_sheet_follows_drafts_that_are_added_dropped_and_put_in_front():
    agenda = Agenda()

    def held():
        return agenda.sheet("ann", Sheet({"gem": 1})).goods["gem"]

    agenda.drafts += [gems(2), gems(50, "bob"), gems(4)]
    assert held() == held() == 7
    agenda.drafts[-1] = gems(8)
    assert held() == 11
    agenda.drafts.insert(0, gems(16))
    assert held() == 27
    agenda.drafts.clear()
    assert held() == 1


def test_reading_the_sheet_after_each_action_adds_each_draft_up_once(monkeypatch):
    added, agenda = [], Agenda()
    monkeypatch.setattr(Draft, "add", lambda whole, later: added.append(later))
    for _ in range(20):
        agenda.drafts.append(gems(1))
        agenda.sheet("ann", Sheet())
    assert added == agenda.drafts
