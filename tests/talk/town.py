"""A small town with three NPCs who know different things."""

from tests.kit import ROOT, load, simulate, write_game
from townsfolk.world.events import Reply

WORLD = """
world: {name: Tarn, earshot: 15, purse: {coin: 30}}
places:
  sty: {position: [-30, -30]}
  market: {position: [0, 50]}
  pump: {position: [3, 4]}
  mill: {position: [300, 0]}
  north gate: {position: [0, 30]}
  south gate: {position: [0, -80]}
  cave: {position: [90, 90], hidden: true}
items:
  ham: {}
  rope: {}
npcs:
  edda:
    name: Edda Marsh
    position: [0, 0]
    knows: [town, edda]
    greeting: [Ask me about pigs or the cave.]
    sells: {rope: 2}
    says: {reply_thanks: Think nothing of it.}
  orm:
    name: Orm Tallow
    position: [6, 0]
    knows: [town, orm]
  butcher:
    name: Hild Cleaver
    position: [0, 50]
    knows: [butcher]
    sells: {ham: 3}
    buys: {rope: 1}
    deck: tavern
"""
TOWN = """
facts:
  pig:
    aliases: [hog]
    about: A pig sleeps in the sty and eats acorns.
    location: sty
    food: [acorns, scraps, whey]
    price: 5
    weakness: {value: Ticklish ears., hidden: true}
  piglet: {location: pig}
  goose: {about: Loud., price: 7, location: behind the barn}
  sty: {about: It is muddy., owner: Orm Tallow}
  forest: {about: It is dark., location: [-1, 100]}
  acorn: {about: Small and brown.}
  ham: {about: Smoked.}
  well: {about: It is deep., location: [0, 0]}
  north gate: {about: It faces the hills.}
  south gate: {about: It faces the sea.}
  butcher: {about: She is handy with a knife., location: market}
  rumour: {about: [The mill is haunted., The duke is broke., Rain is coming.]}
  cave: {hidden: true, about: Smugglers use it., owner: Orm Tallow}
  smuggler: {about: They hide in the cave., location: {value: sty, hidden: true}}
  vault:
    about:
      - {value: You could afford a box., when: {has: {good: coin, count: 30}}}
      - Come back with more coins.
  tower: {location: {value: [5, 5], when: {has: {good: coin, count: 999}}}}
predicates:
  food: {asked_as: [eat], answer: "A {subject} eats {value}."}
"""
FILES = {
    "world/town.yaml": WORLD,
    "world/cards.yaml": (ROOT / "world/cards.yaml").read_text(encoding="utf-8"),
    "knowledge/town.yaml": TOWN,
    "knowledge/edda.yaml": "facts:\n  weather: {about: Edda expects snow.}\n",
    "knowledge/orm.yaml": "facts:\n  weather: {about: Orm expects sun.}\n  bee: {about: Busy.}\n",
    "knowledge/butcher.yaml": """
        facts:
          sausage: {about: Best not to ask.}
          recipe: {hidden: true, about: Sage and luck.}
        """,
}


def town_game(folder, **changes):
    return load(write_game(folder, FILES | changes))


class Town:
    def __init__(self, game, model=None):
        self.simulation = simulate(game, model=model)

    def join(self, name="Ann", at=(0, 0)):
        visitor = self.simulation.join(name, at)
        visitor.events()
        return Player(visitor)


class Player:
    def __init__(self, visitor):
        self.visitor = visitor

    def replies(self, text):
        self.visitor.events()
        return [event for event in self.visitor.type(f"say {text}") if isinstance(event, Reply)]

    def hears(self, text):
        return [reply.text for reply in self.replies(text)]

    def line(self, text):
        (reply,) = self.replies(text)
        return reply.line

    def told(self, text):
        return self.line(text).text

    def facts(self, text):
        return [(f.subject, f.predicate) for reply in self.replies(text) for f in reply.line.facts]

    def has(self, good):
        return self.visitor.player.sheet.goods.get(good, 0)
