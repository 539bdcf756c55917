"""A small mystery, with clues, lies, things to look at and two endings."""

from tests.kit import texts

WORLD = """
world: {spawns: [0, 0], purse: {coin: 3}}
places:
  hall: {position: [0, 0]}
  study:
    position: [40, 0]
    description: Papers everywhere, and a smell of almonds.
things:
  desk:
    at: study
    aliases: bureau
    description:
      - text: Under the blotter is a letter.
        do: [{give: letter}, {add: finds}]
      - A plain oak desk.
  bloodstain: {at: [42, 0], description: It is still wet.}
  panel: {at: study, hidden: true, description: It sounds hollow.}
  safe:
    at: study
    description: {when: {examined: panel}, text: A safe is set in the wall.}
  crown:
    at: hall
    description:
      - when: {not: {world_flag: crown taken}}
        text: You lift it from its cushion.
        do: [{set_world_flag: crown taken}, {give: gold}]
      - Only the cushion is left.
items:
  letter:
    aliases: note
    description: "It reads: {name}, meet me at ten."
  gold:
  egg: {earnings: egg money}
npcs:
  cook: {position: [1, 0], knows: cook, sells: {egg: 1}, buys: {egg: 2}}
  finch: {position: [0, -40], knows: finch}
quests:
  listen: {giver: cook, goal: {told: {subject: quarrel, predicate: cause}}, summary: Ask why.}
endings:
  justice: {title: Justice, text: "Finch is led away. Well done, {name}."}
  supper: {text: You stay for supper., final: false}
"""
COOK = """
facts:
  quarrel:
    about: I heard them shouting at ten.
    cause: money
  butler:
    alibi:
      - when: {told: {subject: quarrel, predicate: about}}
        value: Very well. He was not in the pantry.
      - He was in the pantry all night.
    age: 60
    age reason: He was born early.
  will:
    about: {value: It was changed., when: {told: {subject: butler, predicate: alibi, by: finch}}}
  stain:
    about: [{when: {examined: bloodstain}, value: It is only wine.}, "What stain?"]
  recipe:
    about: [{when: {counter: {name: trust, at_least: 2}}, value: Nutmeg.}, Not for you.]
  alarm:
    about: [{when: {world_flag: alarm}, value: The bell has rung.}, All is quiet.]
  soup: {about: {value: You are kind to ask., do: {add: {counter: trust, amount: 2}}}}
replies:
  insult: {hears: your soup is vile, say: Get out., do: {add: {counter: trust, amount: -5}}}
  forgive: {hears: let us start over, say: Very well., do: {set_counter: trust}}
  bell: {hears: ring the bell, say: I will., do: {set_world_flag: alarm}}
  accuse: {hears: I accuse Finch, say: So it was he., do: {end: justice}}
  stay: {hears: I will stay for supper, say: Sit down., do: {end: supper}}
  gossip: {hears: any gossip about him, say: He gambles., journal: butler}
  confess:
    hears: you lied about his age
    say: He is seventy.
    journal: {subject: butler, predicate: age}
  hint: {hears: one last thing, say: Listen., do: {journal: {subject: cellar, text: It is damp.}}}
"""
FINCH = """
facts:
  butler: {alibi: He was in the garden., age: 60}
"""
FILES = {"world/manor.yaml": WORLD, "knowledge/cook.yaml": COOK, "knowledge/finch.yaml": FINCH}
STUDY = (40, 0)
QUARREL, ALIBI = "tell me about the quarrel", "what is the butler's alibi?"


def shown(visitor, line):
    """What a line brings, without its own echo."""
    return "\n".join(text for text in texts(visitor.type(line)) if not text.endswith(f": {line}"))


def arrive(simulation, name="Ann", at=None, saved=None):
    visitor = simulation.join(name, at, saved)
    visitor.events()
    return visitor
