import json
import random
from typing import get_args

import pytest

from tests.bus import samples
from townsfolk.bus.mqtt.drops import Unfit
from townsfolk.bus.mqtt.link import Link
from townsfolk.bus.mqtt.wire import (
    LARGEST_MESSAGE,
    LARGEST_PAYLOAD,
    NEWS,
    PART,
    PROPOSALS,
    Part,
    pack,
)
from townsfolk.messages import Gone, News, Proposal, Tick


def carry(codec, messages):
    sender, receiver = Link("link", codec), Link("link", codec)
    for message in messages:
        sender.outbox += codec.encode(message)
    return [each for sent in sender.flush("game") for each in receiver.accept(codec.unpack(sent))]


def test_the_samples_cover_every_kind_of_message():
    assert set(map(type, samples.NEWS)) == set(get_args(News))
    assert set(map(type, samples.PROPOSALS)) == set(get_args(Proposal))


def test_messages_come_back_as_they_went():
    assert carry(NEWS, samples.NEWS) == samples.NEWS
    assert carry(PROPOSALS, samples.PROPOSALS) == samples.PROPOSALS


@pytest.mark.parametrize("letter", ["x", '"', "\x00", "🐖"])
@pytest.mark.parametrize("length", [PART // 6, PART - 18, PART - 17, 2 * PART - 18, 5 * PART])
def test_long_messages_travel_in_payloads_within_the_limit(letter, length):
    messages = [Gone("pile:1"), Gone(letter * length)] * 3
    assert carry(NEWS, messages) == messages


def test_a_message_past_the_limit_is_refused_at_both_ends():
    with pytest.raises(Unfit, match="Gone of"):
        NEWS.encode(Gone("x" * LARGEST_MESSAGE))
    link = Link("link", NEWS)
    part = b'{"Part":{"text":"%b"}}' % (b"x" * (LARGEST_PAYLOAD // 2))
    with pytest.raises(Unfit, match="more than"):
        for seq in range(1, 200):
            link.accept(NEWS.unpack(pack([part], seq=seq)))


def test_parts_do_not_nest():
    with pytest.raises(Unfit, match="within a part"):
        carry(NEWS, [Part('{"Part":{"text":""}}', last=True)])


@pytest.mark.parametrize(
    ("message", "place"),
    [
        ('{"Tick":{"now":NaN,"hour":1}}', "Tick.now"),
        ('{"Tick":{"now":"1","hour":1}}', "Tick.now"),
        ('{"Tick":{"now":1}}', "Tick.hour"),
        ('{"Tick":{"now":1,"hour":1,"moves":[["a",[1,2,3]]]}}', "Tick.moves.0.1"),
        ('{"Gone":{"id":"a","why":"secret"}}', "Gone.why"),
        ('{"Walk":{"body":"a","to":null}}', "Walk"),
    ],
)
def test_a_refusal_names_the_field_and_quotes_no_value(message, place):
    with pytest.raises(Unfit, match=place) as refusal:
        NEWS.unpack(pack([message.encode()]))
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("message", [Gone("\ud800"), Gone(7), Tick(1.0, 1.0, ((1, 2),))])
def test_what_cannot_be_written_is_refused_by_the_sender(message):
    with pytest.raises(Unfit, match="cannot write"):
        NEWS.encode(message)


@pytest.mark.parametrize(
    ("codec", "messages"), [(NEWS, samples.NEWS), (PROPOSALS, samples.PROPOSALS)]
)
def test_a_mutated_batch_is_refused_or_else_is_well_formed(codec, messages):
    chance = random.Random(4)
    accepted = 0
    for _ in range(3000):
        batch = json.loads(pack(codec.encode(chance.choice(messages)), link="link", seq=1))
        try:
            found = Link("link", codec).accept(
                codec.unpack(json.dumps(samples.mutate(chance, batch)).encode())
            )
        except Unfit:
            continue
        accepted += 1
        assert carry(codec, found) == found
    assert 0 < accepted < 1500
