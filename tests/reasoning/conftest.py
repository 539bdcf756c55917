import pytest

import townsfolk
from tests.kit import write_game

WORLD = """
world: {name: Moor}
places:
  Swan: {position: [10, 0]}
  forge: {position: [0, 40]}
  Blue Boar: {position: [-90, 5]}
  lair: {position: [1, 9], hidden: true}
items: {ruby: {}, pig: {}}
npcs:
  osk: {position: [0, 0], knows: [lore]}
  mara: {name: Mara, position: [5, 30], knows: [lore]}
quests:
  land:
    title: A plot of your own
    summary: Bring Osk 50 coins.
    giver: osk
    goal: [{has: {good: coin, count: 50}}, {has: ruby}]
"""
FACTS = """
facts:
  red potion: {kind: potion, price: 12 coins, seller: Mara, colour: red}
  blue potion: {kind: potion, price: 4 coins, seller: Mara}
  green potion: {kind: potion, price: 30 coins, seller: Bob}
  black potion: {kind: potion, price: 1 coin, when: {flag: trusted}}
  sword: {kind: weapon, price: 40 coins, weight: 2 kg, seller: Bob, material: steel}
  axe: {kind: weapon, price: 25 coins, weight: 3500 g, seller: Bob}
  longbow: {kind: bow, price: 18 coins, weight: 1 kg}
  bow: {kind: weapon}
  rope: {kind: tool, price: 3 coins, seller: Mara}
  ferry: {fare: 2 coins}
  gold coin: {worth: 20 silver}
  crown: {kind: jewel, price: 2 gold}
  brooch: {kind: jewel, price: 50 silver}
  lamp: {kind: relic, price: 2 shells}
  urn: {kind: relic, price: 5 beads}
  Mara: {kind: person, age: 41, works at: Swan, occupation: apothecary}
  Bob: {kind: person, age: fifty-four, occupation: smith, wife: Ann, works at: forge}
  Ann: {kind: person, age: 50 years, works at: Blue Boar, lives in: Tarn, knack: juggling}
  Swan: {kind: inn, owner: Mara, hours: 7am to 11pm, haunted: no}
  Blue Boar: {kind: inn, owner: Ann, hours: noon to midnight}
  lair: {kind: inn}
  forge: {kind: workshop}
  pig: {kind: animal, food: [acorns, turnips], price: 10 coins}
  wolf: {kind: animal, food: [ham, pigs]}
  goat: {kind: animal, food: almost anything}
  north: {kind: province, area: 900, capital: Dunmere, borders: [south]}
  south: {kind: province, area: 400, capital: Sull, borders: [north, Fen]}
  Fen: {kind: province, area: 100}
  Dunmere: {kind: town, province: north, population: "1,200", founded: 321,
    gates: [Sea Gate, Toll Gate]}
  Tarn: {kind: town, province: north, population: 300, founded: 200}
  Sull: {kind: town, province: south, population: 5000}
  Ouse: {kind: river, length: 90 km, flows through: [north, south]}
  Tam: {kind: river, length: 60 miles, flows through: [south, Fen]}
  large town: {meaning: a town with more than 1000 people}
  Osk: {likes: rope, spouse: I have never married., allergy: turnips}
  marsh: {danger: adders}
predicates:
  allergy: {asked_as: [stomach]}
  danger: {asked_as: [safe]}
  knack: {asked_as: [party trick]}
"""


@pytest.fixture(scope="session")
def moor(tmp_path_factory):
    files = {"world/w.yaml": WORLD, "knowledge/lore.yaml": FACTS}
    return townsfolk.load(write_game(tmp_path_factory.mktemp("moor"), files), model="none")


@pytest.fixture
def ask(moor):
    """The reply to the last of some lines."""

    def ask(*lines, **given):
        memory = None
        for line in lines:
            reply = moor.ask("osk", line, memory=memory, **given)
            memory = reply.memory
        return reply

    return ask
