"""Walking, giving, dropping and picking up as players say them, and the typed trade commands."""

import pytest

from tests.kit import load, simulate, texts, write_game
from tests.trade.outpost import FILES
from townsfolk.world.ledger import Change

HELD = {"coin": 200, "apple": 3, "letter": 1, "medal": 1, "wolf pelt": 2, "mule": 1}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return load(write_game(tmp_path_factory.mktemp("outpost"), FILES))


def arrive(simulation, name="Ann", at=(0, 0), goods=HELD):
    visitor = simulation.join(name, at)
    gained = {good: count for good, count in goods.items() if good != "coin"}
    simulation.world.ledger.transact([Change(visitor.player, gained)], lambda failure: None)
    simulation.settle()
    visitor.events()
    return visitor


def last(visitor, lines):
    return "\n".join([texts(visitor.type(line)) for line in lines.split(" / ")][-1])


WALKS = """
walk to the lodge please
go to the lodge now
head to the lodge
take me to the lodge
lead me to the lodge
let's go to the lodge
ok lets head over to the lodge
I'd like to go to the lodge
i wanna go to lodge
I'll walk to the lodge then
Right, off to the lodge!
back to the lodge
can you take me to the lodge?
im going to the lodge
visit the lodge
I must make my way to the lodge at once
me want go lodge
go to the lodge and sell my pelts
take my mule to the lodge
run lodge
time to head back to the lodge
where is the lodge / go to it
where is the lodge / let's go there
where is the lodge / take me there
where is the lodge / ok thanks, I'll head there now
where is the lodge / lead the way
"""


@pytest.mark.parametrize("lines", WALKS.strip().splitlines())
def test_a_walk(game, lines):
    assert last(arrive(simulate(game)), lines).startswith("You set off for lodge")


ROWS = """
throw apple => You drop 1 apple.
I'll drop an apple here => You drop 1 apple.
put two apples on the ground => You drop 2 apples.
drop an apple for the birds => You drop 1 apple.
ok toss the letter away => You drop 1 letter.
get rid of my apples / all => You drop 3 apples.
leave an apple => Drop 1 apple?
can I drop an apple? / go ahead => You drop 1 apple.
drop everything => Drop 200 marks, 3 apples, 1 letter, 2 wolf pelts and 1 mule?
drop all / no => Nothing changes hands.
drop 2 apples / pick up apple => You pick up 2 apples.
drop 2 apples / pick up one apple => You pick up 1 apple.
drop 2 apples / pick the apples up => You pick up 2 apples.
drop 2 apples / pick them up => You pick up 2 apples.
drop 2 apples / let me grab those apples => You pick up 2 apples.
drop 2 apples / I want to take my apples back => You pick up 2 apples.
drop apple / drop letter / get all => You pick up 1 letter.
drop apple / drop letter / pick up everything => You pick up 1 apple.
drop apple / drop letter / pick it up => Pick up 1
drop mule / take mule => You pick up 1 mule.
pick up apple => There are no apples lying about here.
get all => There is nothing lying about here.
pick it up => There is nothing lying about here.
hand the letter to Tove => Tove Anvil hands 1 letter back
I'd like to give the smith an apple => Tove Anvil hands 1 apple back
please give this letter to tove => Tove Anvil hands 1 letter back
give letter => Give 1 letter to Tove Anvil?
can I give you an apple? => Give 1 apple to Tove Anvil?
i brought you an apple / yes please => Tove Anvil hands 1 apple back
here, have an apple => Give 1 apple to Tove Anvil?
this letter is for you => Give 1 letter to Tove Anvil?
want another apple? => Give 1 apple to Tove Anvil?
offer tove two apples / nope => Nothing changes hands.
buy 2 arrows and a lantern => 2 arrows and 1 lantern for 8 marks
buy two dozen arrows => 24 arrows for 24 marks
buy sword / steel => 1 steel sword for 45 marks
take two arrows => That would be 2 marks for 2 arrows.
drop apple / how much is an arrow / I'll take it => 1 arrow for 1 mark
buy apple => I do not sell apples. Ask Bram, 40 metres north.
/sell wolf pelt => I do not buy wolf pelts. Ask Bram, 40 metres north.
sell letter => Nobody in earshot buys letters.
take me to the watchtower => 400 metres east
"""


@pytest.mark.parametrize("row", ROWS.strip().splitlines())
def test_goods_move_at_a_plain_word_or_a_yes(game, row):
    lines, expected = row.split(" => ")
    assert expected in last(arrive(simulate(game)), lines)


SPEECH = """
can I go to the lodge?
should I go to the lodge
don't go to the lodge
I went to the lodge
go on
back off
I have an apple
I bought an apple
I dropped an apple
how do I drop an apple
give me a minute
leave it
I'll never give you the letter
take care
I give up
drop it
give it a rest
what if I give you an apple
"""


@pytest.mark.parametrize("line", SPEECH.strip().splitlines())
def test_other_lines_are_only_spoken(game, line):
    ann = arrive(simulate(game))
    assert f"Ann: {line}" in last(ann, line)
    assert ann.player.sheet.goods == HELD


def test_a_plan_in_company_is_heard_and_parts_with_nothing_unasked(game):
    simulation = simulate(game)
    ann, bob = arrive(simulation), arrive(simulation, "Bob")
    assert "Drop 1 apple?" in last(ann, "I'll drop an apple")
    assert "You set off for lodge" in last(ann, "let's go to the lodge")
    assert "Ann: let's go to the lodge" in texts(bob.events())
    assert ann.player.sheet.goods == HELD


def test_several_goods_are_sold_in_one_trade(game):
    ann = arrive(simulate(game), at=(0, 40), goods={"wolf pelt": 2, "trout": 1, "letter": 1})
    assert "16 marks for 2 wolf pelts and 1 trout" in last(ann, "sell all")
    ann.type("yes")
    assert ann.player.sheet.goods == {"coin": 216, "letter": 1}


@pytest.mark.parametrize("lines", ["let's play for five marks", "I bet 5 marks / you're on"])
def test_the_player_who_takes_the_stake_accepts(game, lines):
    simulation = simulate(game)
    ann = arrive(simulation, at=(100, 100))
    assert "Joss" in last(ann, lines)
    assert ann.player in simulation.world.tables.by_player


def test_an_offer_lapses_with_its_trader_or_its_price(game, tmp_path):
    simulation = simulate(game)
    ann = arrive(simulation)
    ann.type("can I buy a lantern?")
    dearer = FILES["world/outpost.yaml"].replace("lantern: 6", "lantern: 60")
    simulation.reload(load(write_game(tmp_path, FILES | {"world/outpost.yaml": dearer})))
    assert "60 marks for 1 lantern" in last(ann, "yes")
    simulation.world.space.move(ann.player, (0, 40))
    ann.type("yes")
    assert ann.player.sheet.goods == HELD
