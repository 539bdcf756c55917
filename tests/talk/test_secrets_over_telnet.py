"""Secrecy and lists as a player meets them, on a real socket."""

import pytest

from tests.kit import Client, serve, write_game

CROWD = "".join(f"  far{n}: {{position: [5000, {n}], knows: [moss]}}\n" for n in range(40))
PIGS = "".join(f"  pig {n}: {{location: {{value: pen, when: {{flag: x}}}}}}\n" for n in range(50))
FILES = {
    "world/w.yaml": f"""
npcs:
  ann: {{position: [0, 0], knows: [ann]}}
  bob: {{position: [3, 0], knows: [bob]}}
{CROWD}  near: {{position: [30, 0], knows: [moss]}}
items: {{ham: {{}}}}
""",
    "knowledge/ann.yaml": f"""
facts:
  duke in disguise: {{aliases: [beggar], when: {{flag: unmasked}}, about: He spies on us.}}
{PIGS}  pen: {{about: Muddy.}}
  sow: {{location: pen}}
""",
    "knowledge/bob.yaml": "facts: {dragon hoard: {hidden: true, about: Gold to the roof.}}",
    "knowledge/moss.yaml": "facts: {moss: {about: Soft.}}",
}


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    with serve(write_game(tmp_path_factory.mktemp("game"), FILES)) as server:
        yield server.port


@pytest.fixture
def hears(port):
    client = Client(port, "Eve")

    def hears(*lines):
        for line in lines:
            client.send(line)
        client.send("quit")
        client.until("Goodbye")
        return client.seen

    yield hears
    client.close()


def test_part_of_a_hidden_name_opens_nothing_through_a_follow_up(hears):
    seen = hears("Ann, tell me about hoard", "Ann, where is it?", "Bob, what is it?")
    assert "dragon" not in seen
    assert "Gold" not in seen


def test_the_whole_name_does(hears):
    assert "Gold to the roof." in hears("Ann, tell me about dragon hoard", "Bob, what is it?")


def test_an_alias_does_not_give_away_a_guarded_name(hears):
    assert "duke" not in hears("tell me about the beggar", "tell me more", "where is he?")


def test_the_nearest_of_many_who_know_is_named(hears):
    assert "Near, 30 metres east" in hears("tell me about moss")


def test_guarded_facts_do_not_crowd_out_an_open_one(hears):
    assert "sow" in hears("what is in the pen?")
