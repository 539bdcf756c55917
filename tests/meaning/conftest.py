import pytest

from tests.kit import load, write_game
from tests.talk.town import Town

WORLD = """
world: {name: Outpost, earshot: 15}
places:
  water tower: {position: [0, 40]}
items:
  harpoon: {}
npcs:
  voss: {name: Dana Voss, position: [0, 0], knows: [lore], sells: {harpoon: 1}}
  medic: {name: Ilse Brandt, position: [200, 0], knows: [medicine]}
"""
LORE = """
facts:
  Lady Vane:
    alibi: She was playing whist in the library.
    motive: She stood to inherit the estate.
    allergic to: shellfish
    poison: {value: arsenic, hidden: true}
    lover: {value: the coachman, when: {flag: trusted}}
  Lord Vane: {alibi: He was asleep., nationality: Irish}
  Tom Reed: {ethnicity: Sami, age: 30}
  ration pack: {shelf life: two years, price: 4 coins}
  flashlight: {battery life: six hours, price: 9 coins}
  canteen: {menu: bean stew and fresh bread, location: behind the hangar}
  Bunker Nine: {location: under the east ridge}
  ward 4: {visiting hours: 3 pm to 7 pm}
  wolf: {food: deer}
  king crab: {food: sharks}
  bank: {about: There is none here.}
  food: {aliases: [hungry], about: Try the canteen.}
  river: {location: south of the fence}
  water tower: {about: It leaks.}
  Cedar House: {address: 4 Mill Road, phone number: '555 019', postcode: CB1 2AD}
  mausoleum:
    about: >-
      A grey dome on the hill. Its builders left no name anywhere on the stone. The sexton,
      Obadiah Crake, keeps the only key.
  smithy: {about: It is hot., owner: Hal Dray}
  plasma cutter: {price: 340 coins}
  newsreel: {shoots on: Stage 7}
  armoury: {closes at: dusk}
  hardship: {aliases: [sleep, ate my rations], about: See the quartermaster.}
  cook: {about: She went back to the coast last spring with all the pans.}
  quartermaster: {history: He had a ship once and ran her aground in a fog.}
  rumour:
    about: [The mill is haunted by a drowned miller., The duke has gambled away his fortune.]
"""
MEDICINE = "facts:\n  rust lung: {symptoms: a dry cough and orange spit, cure: a week of steam}\n"
FILES = {"world/w.yaml": WORLD, "knowledge/lore.yaml": LORE, "knowledge/medicine.yaml": MEDICINE}


@pytest.fixture(scope="session")
def outpost(tmp_path_factory):
    return load(write_game(tmp_path_factory.mktemp("outpost"), FILES))


@pytest.fixture(scope="session")
def shared_town(outpost, model):
    return Town(outpost, model)


@pytest.fixture
def ann(shared_town):
    player = shared_town.join()
    yield player
    shared_town.simulation.world.leave(player.visitor.player)
