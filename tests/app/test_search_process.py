import json
from io import BytesIO
from math import inf
from queue import SimpleQueue

from tests.duel.positions import table
from townsfolk.app.search_process import Choose, Forget, Ponder, Searcher
from townsfolk.duel.match import Match
from townsfolk.duel.seats import Seat, Seats
from townsfolk.duel.skill import Skill


def test_it_ponders_at_each_table_in_turn_but_answers_first(monkeypatch):
    pondered = []
    monkeypatch.setattr(Seats, "ponder", lambda _, seat, *rest: not pondered.append(seat.table))
    inbox, answers, match = SimpleQueue(), BytesIO(), Match(table(hand=["Farm Dog"]))
    searcher = Searcher(inbox, answers)
    seats = [Seat(number, Skill("uct", 5), 0) for number in range(3)]

    def run(*requests):
        pondered.clear()
        for request in requests:
            inbox.put(request)
        for _ in range(len(requests) + 4):
            searcher.step()
        return pondered

    assert run(*(Ponder(seat, match.view(1)) for seat in seats)) == [0, 1, 2, 0]
    assert run(Choose(seats[1], match.view(0), 7, inf), Forget(seats[2])) == [0, 0, 0, 0]
    id, *move = json.loads(answers.getvalue())
    assert id == 7
    assert tuple(move) in match.duel.moves
