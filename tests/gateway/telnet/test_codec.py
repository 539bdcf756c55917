import random

import pytest

from townsfolk.gateway.telnet.codec import (
    DO,
    DONT,
    GMCP,
    LONGEST_SUBNEGOTIATION,
    SB,
    WILL,
    WINDOW_SIZE,
    WONT,
    Command,
    Decoder,
)
from townsfolk.gateway.telnet.editor import Editor
from townsfolk.gateway.telnet.options import Options
from townsfolk.messages import LONGEST_LINE

FRAGMENTS = [
    *(bytes([byte]) for byte in b"\xff\xff\xff\xfa\xf0\xfb\xfd\xf1\x1f\xc9\r\n\0\b\x15\x17\xc3 a"),
    "é豚".encode(),
    b"x" * (LONGEST_LINE - 2),
    b"y" * (LONGEST_SUBNEGOTIATION - 2),
]


def decode(*packets):
    decoder, editor, found = Decoder(), Editor(), []
    for packet in packets:
        for item in decoder.feed(packet):
            found += editor.feed(item) if isinstance(item, bytes) else [item]
    return found


@pytest.mark.parametrize(
    ("data", "found"),
    [
        (b"a\r\nb\nc\r\0d\re\n\n", ["a", "b", "c", "d", "e", ""]),
        (b"pix\bg\npix\x7fg\n\b\bpig\n", ["pig"] * 3),
        ("pi豚\bg\n".encode(), ["pig"]),
        (b"wolf\x15a big \x17pig\n", ["a pig"]),
        (b"p\0ig\n\xc3(\n\xff\xff\n", ["pig", "\ufffd(", "\ufffd"]),
        (b"pi\xff\xf1g\n", [Command(0xF1), "pig"]),
        (b"\xff\xfa\x1f\0\xff\xff\0\n\xff\xf0", [Command(SB, WINDOW_SIZE, b"\0\xff\0\n")]),
        (b"\xff\xfa\xc9junk\xff\xfd\x06pig\n", [Command(DO, 6), "pig"]),
        (b"\xff\xfa\xc9" + b"x" * 10_000 + b"\npig\n", ["", "pig"]),
        (b"\xff\xfa\xc9" + b"x" * 10_000 + b"\xff\xf0pig\n", ["pig"]),
        (b"x" * 10_000 + b"\b\b\npig\n", ["x" * (LONGEST_LINE + 1), "pig"]),
    ],
    ids=range(11),
)
def test_bytes_become_lines_and_commands(data, found):
    assert decode(data) == found
    assert decode(*(bytes([byte]) for byte in data)) == found


@pytest.mark.parametrize("seed", range(10))
def test_any_stream_reads_the_same_however_it_is_cut(seed):
    dice = random.Random(seed)
    for _ in range(200):
        data = b"".join(dice.choices(FRAGMENTS, k=40)) + b"\0\xff\xf1\npig\n"
        cuts = sorted(dice.choices(range(len(data)), k=dice.randrange(60)))
        whole = decode(data)
        assert decode(*(data[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True))) == whole
        assert whole[-1] == "pig"
        assert all(len(item) <= LONGEST_LINE + 1 for item in whole)


def test_a_command_survives_the_wire():
    commands = [Command(0xF9), Command(WILL, 255), Command(SB, GMCP, bytes(range(256)))]
    assert decode(b"".join(command.encode() for command in commands)) == commands


@pytest.mark.parametrize("seed", range(10))
def test_negotiation_always_falls_quiet(seed):
    dice = random.Random(seed)
    to_theirs, to_ours = [], []
    ours = Options(WILL, WONT, [1], to_theirs.append)
    theirs = Options(DO, DONT, [1, 2], to_ours.append)

    def deliver():
        for queue, end in (to_theirs, theirs), (to_ours, ours):
            if queue:
                verb, option, _ = queue.pop(0)
                end.hear(option, verb in (WILL, DO))

    for _ in range(50):
        dice.choice([ours, theirs]).request(dice.randrange(3), dice.random() < 0.5)
        if dice.random() < 0.5:
            deliver()
    for _ in range(100):
        deliver()
    assert to_theirs == to_ours == []
