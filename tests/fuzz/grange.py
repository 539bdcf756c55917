"""A story that uses every section, the lines that play it through, and ways to damage it."""

import copy

import yaml

FILES = {
    "world/grange.yaml": """
world: {spawns: [[0, 0]], purse: {coin: 5}}
items:
  key: {description: It is rusty., earnings: sales}
  letter: {description: [{when: {examined: bench}, text: It names Finch.}, It is sealed.]}
places:
  shed: {position: [3, 0], description: Tools hang here.}
things:
  bench:
    at: shed
    aliases: [seat]
    description:
      - {text: "You find a letter, {name}.", once: true, do: [{give: letter}, {add: finds}]}
      - Only sawdust.
  board:
    at: [1, 1]
    hidden: true
    description:
      text: It hides a bottle.
      when: {counter: {name: finds, at_least: 1, at_most: 3}}
      do: {journal: {subject: finch, text: He drinks.}}
npcs:
  cook:
    position: [0, 0]
    knows: cook
    buys: {key: 2}
    behaviour: [{"on": arrive}, {ask: friend or foe}]
  maid: {position: [2, 0], knows: maid}
endings:
  justice: {title: Justice, text: "Well done, {name}.", final: true}
""",
    "knowledge/cook.yaml": """
facts:
  quarrel:
    about: {value: I heard them shouting., spreads: true, do: [{set: heard of quarrel}]}
    cause: {value: money, spreads: true, hidden: false}
  finch:
    alibi:
      - {when: {told: {subject: quarrel, predicate: about, by: cook}}, value: He was out.}
      - He was in.
replies:
  friend or foe:
    say: Friend or foe?
    answers:
      friend: {hears: [I mean no harm], say: Come in., do: {add: {counter: trust, amount: 2}}}
      foe: {hidden: true, say: Get out., do: {set_counter: {counter: trust, to: -1}}}
      otherwise: Speak up.
  the letter:
    shown: letter
    say: [Where did you get that?, Put it away.]
    journal: {subject: finch, predicate: alibi}
  boo:
    hears: [boo]
    say: Was that called for?
    do: [{rumour: {text: "{name} frightened the geese.", name: geese}}]
  accuse finch:
    hears: [I accuse Finch, Finch did it]
    when: [{flag: heard of quarrel}, {not: ended}]
    say:
      - when: {world_flag: {name: alarm, is: rung}}
        say: Then he will hang.
        do: [{take: letter}, {end: justice}]
      - say: Would you swear to it?
        once: false
        answers:
          "yes": {say: Take this., do: [{give: key}, {set_world_flag: {flag: alarm, to: rung}}]}
          "no": Then hush.
""",
    "knowledge/maid.yaml": """
facts:
  goose:
    about:
      - {when: {heard: geese}, value: Keep away from them.}
      - {when: {heard: {subject: quarrel, predicate: cause}}, value: They heard it too.}
      - They bite.
""",
}
STORY = {file: yaml.load(text, yaml.CBaseLoader) for file, text in FILES.items()}
LINES = [
    *(("cook", line) for line in ("friend", "tell me about the quarrel", "why?", "boo")),
    *(("maid", line) for line in ("any news?", "tell me about the goose", "who told you that?")),
    *(("cook", line) for line in ("tell me the alibi of finch", "I show you the letter")),
    *(("cook", line) for line in ("I accuse Finch", "hm", "yes", "I accuse Finch")),
]
ODD = [
    *("", " ", "0", "-1", "1.5", "1e9", "nan", "9" * 30, "1000000000", "true", "no", "null", "?"),
    *("{name}", "{", "{0}", "{name.x}", "%s", "@once", "é", "the", "x" * 150, "word " * 900),
    *([], {}, [[]], [{}], [""], {"": ""}, "wait", "ended", "heard"),
]


def _places(node):
    """Each container within a node, with each of its keys."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if not isinstance(node[key], str):
            yield from _places(node[key])


def damaged(luck):
    """The files, with one slip of the kinds that authors make."""
    story = copy.deepcopy(STORY)
    places = [place for root in story.values() for place in _places(root)]
    (node, key), (other, its_key) = luck.choice(places), luck.choice(places)
    graft, odd = copy.deepcopy(other[its_key]), luck.choice(ODD)
    match luck.randrange(8):
        case 0:
            del node[key]
        case 1:
            node[key] = luck.choice([[node[key]], [node[key]] * 2, {str(its_key): node[key]}])
        case 2:
            node[key] = graft
        case 3 if isinstance(node, dict):
            node[luck.choice([str(its_key), str(odd)])] = node.pop(key)
        case 4 if isinstance(node, dict):
            node[str(its_key)] = graft
        case _:
            node[key] = odd
    return {
        file: yaml.dump(root, Dumper=yaml.CSafeDumper, sort_keys=False)
        for file, root in story.items()
    }
