import json

from townsfolk.gateway.wire import encode
from townsfolk.messages import Citation, Direction, Line, Link
from townsfolk.world.events import Belongings, Holding, Reply, Said, Surroundings, Task, Thing

WORDS = "The location of sty is 27 metres south west."
REPLY = Reply(
    f"Gorun: {WORDS}",
    "Gorun",
    Line(
        WORDS,
        links=(Link(16, 19, "sty"),),
        facts=(Citation("sty", "location", "knowledge/village.yaml:9"),),
        directions=(Direction("sty", (-7.0, -9.0), 27, "south west", "place:sty"),),
    ),
    asker="Rillan",
)


def test_a_reply_carries_its_facts_and_its_directions_as_numbers():
    reply = json.loads(encode(REPLY))
    assert (reply["type"], reply["words"], reply["asker"]) == ("reply", WORDS, "Rillan")
    assert reply["facts"] == [{"subject": "sty", "predicate": "location"}]
    assert reply["links"] == [{"start": 16, "end": 19, "subject": "sty"}]
    assert reply["directions"] == [
        {"name": "sty", "at": [-7, -9], "metres": 27, "bearing": "south west", "degrees": 225}
    ]


def test_no_file_name_reaches_a_player():
    assert b"village.yaml" not in encode(REPLY)


def test_an_event_is_encoded_once():
    assert encode(REPLY) is encode(REPLY)


def test_speech_stays_as_typed_on_one_line():
    words = '<b>"{0}"</b> \\ %s café 🐖'
    encoded = encode(Said(f"Ann: {words}\n", "Ann", words))
    assert json.loads(encoded)["words"] == words
    assert b"\n" not in encoded


def test_positions_are_rounded_to_the_centimetre():
    pig = Thing("creature:1", "creature", "pig", (1 / 3, 2 / 3), 1, None, mine=True)
    seen = json.loads(encode(Surroundings("", (0.126, 0.0), 8.0, 15.0, (pig,))))
    assert (seen["at"], seen["heading"]) == ([0.13, 0], None)
    assert (seen["things"][0]["at"], seen["things"][0]["mine"]) == ([0.33, 0.67], True)


def test_belongings_list_goods_and_quests():
    event = Belongings("", (Holding("coin", "coins", 3),), (Task("Land", "Earn it.", False),))
    assert json.loads(encode(event)) == {
        "type": "belongings",
        "text": "",
        "goods": [{"good": "coin", "name": "coins", "count": 3}],
        "quests": [{"title": "Land", "summary": "Earn it.", "done": False, "needs": []}],
    }
