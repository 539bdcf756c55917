"""A small mystery, and two ways to talk to its people."""

from functools import cache

import townsfolk
from tests.kit import load, simulate, texts, write_game
from townsfolk.town.keeping import applied

FILES = {
    "world/world.yaml": """
        world: {purse: {coin: 3}, spawns: [0, 0]}
        npcs:
          cook: {position: [0, 0], knows: [cook, house]}
          finch: {position: [200, 0], knows: [house], aliases: [butler], pronoun: he}
          maid: {position: [400, 0], knows: [house]}
        items:
          key: {limit: 1}
          torn letter:
          ale:
          glove:
          spoon:
    """,
    "knowledge/house.yaml": """
        facts:
          glove: {about: It is a riding glove.}
          Finch: {about: He has served here for thirty years., age: 61}
    """,
    "knowledge/cook.yaml": """
        facts:
          quarrel:
            about: {value: I heard them shouting at ten., do: [{set: heard of quarrel}]}
            cause: {value: money, do: [{give: spoon}]}
          cellar:
            about: {value: It has a second door., do: [{take: {good: coin, count: 5}}]}
        replies:
          accuse the butler:
            hears: [I accuse the butler, the butler did it]
            when: {flag: heard of quarrel}
            say: Would you say that to a judge?
            answers:
              yes: {say: Then take this key., do: [{give: key}]}
              no: Then do not say it to me.
          accuse the maid:
            hears: [I accuse the maid, the maid did it]
            say: That child? Never.
          the letter:
            shown: torn letter
            say: Where did you get that?
            answers:
              in the study:
                hears: [I found it in the study, on his desk]
                say: Did you read it?
                answers: {yes: Shame on you., no: Good.}
              from the maid: She had no right.
              a secret:
                when: {flag: sworn}
                say: Keep it, then.
          missing her:
            hears: ["do you miss her?", "are you sad that she is gone?"]
            say:
              - {when: {flag: heard of quarrel}, say: Not the shouting.}
              - [Every day., I have said so.]
          a drink:
            hears: [pour me an ale, I need a drink]
            say: "There you are, {name}."
            do: [{take: {good: coin, count: 2}}, {give: ale}]
          an oath:
            hears: [I want to help you]
            when: {not: {flag: sworn}}
            do: [{set: sworn}]
            say: Will you keep my secret?
            answers: {yes: It was I who wrote it., no: Then go.}
          the riddle:
            hears: [ask me a riddle]
            say: What has a bed and never sleeps?
            answers:
              right: {hears: [a river], hidden: true, say: Clever., do: [{add: wits}]}
              otherwise: Wrong.
          greeting: {hears: hello, say: Wipe your feet.}
    """,
}


_game = cache(load)


class InTheWorld:
    def __init__(self, folder, model=None):
        self.simulation = simulate(_game(folder), model=model)
        self.visitor = self.simulation.join("Ann")
        self.visitor.events()

    def __call__(self, line):
        said = texts(self.visitor.type(line))
        return " ".join(t.removeprefix("Cook: ") for t in said if not t.startswith(("Ann:", "*")))

    @property
    def goods(self):
        return dict(self.visitor.player.sheet.goods)

    def give(self, good, count=1):
        player = self.visitor.player
        player.sheet = player.sheet.after({good: count}, {}, {})
        self.simulation.world.space.publish(player.sight())


class InPython:
    def __init__(self, town):
        self.town, self.state, self.memory = town, {"goods": {"coin": 3}}, None

    def __call__(self, line):
        self.reply = self.town.ask("cook", line, player="Ann", memory=self.memory, **self.state)
        self.state, self.memory = applied(self.reply.effects, self.state), self.reply.memory
        return self.reply.text

    @property
    def goods(self):
        return {good: count for good, count in self.state["goods"].items() if count}

    def give(self, good, count=1):
        self.state["goods"][good] = self.state["goods"].get(good, 0) + count


def town_of(folder, files=FILES, model="none"):
    return townsfolk.load(write_game(folder, files), model=model)
