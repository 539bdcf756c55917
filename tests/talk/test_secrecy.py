"""Over random games and conversations, no secret word reaches a player who has not earned it."""

import json
import random
from dataclasses import asdict

import pytest

import townsfolk
from tests.kit import load, simulate, write_game
from townsfolk.world.events import Reply

NOUNS = ["hoard", "gate", "tower", "blade", "captain", "cave", "book", "ring"]
PREDICATES = ["about", "location", "price", "owner", "weakness", "alibi"]
NPCS = ["ann", "bob", "cat"]
RICH = {"has": {"good": "coin", "count": 99}}
LINES = """
    tell me about {x}|where is {x}?|how much is the {x}|who owns {x}|what is the weakness of {x}
    {x}|{x}?|what about {x}|what is at the {x}|what does {x} own|tell me the alibi of {x}
    where is the red {x}|i want to buy a {x}|i lost my {x}, where is it?|what defeats the {x}
    where was {x} last night|is {x} worth much|who does the {x} belong to and where is he
    where is it?|what is it?|who is he|where is she|tell me more|more|say that again|and the price?
    topics|list me price|list me {p}|tell me the {p} of {x}|where am i|what do you sell|who are you
    the first|2|yes|the last one|i'll take it|where can i find those|any secrets?|i need treasure
""".strip().replace("\n    ", "|").split("|")  # fmt: skip
REASONED = """
    what relics are there|how many relics are there|the heaviest relic|which relic is the nearest
    is the {x} a relic|is the {x} heavier than 3 kg|does Ann own the {x}|who owns the lightest relic
    anything under 50 kg|which relics does Ann not own|how heavy is the owner of the {x}|is it open
    which is heavier, the {x} or the old ring|what is north of here|who else can I talk to
    what relics are at the pump|which of them is lightest|which relics have the same owner as {x}
    what is the total weight of the relics|is the {p} of the {x} the pump|the biggest {p}
""".strip().replace("\n    ", "|").split("|")  # fmt: skip


class Plot:
    """A game in which each secret is marked by an invented word."""

    def __init__(self, luck):
        self.luck = luck
        self.keys = {}
        """For each secret word, the whole names that open it; none if a condition guards it."""
        self.names, self.predicates, self.places = [], [*PREDICATES], {"pump": {"position": [1, 1]}}
        self.books = {npc: {} for npc in NPCS}
        for noun in luck.sample(NOUNS, 4):
            self._open(f"old {noun}")
        for _ in range(8):
            self._secret(luck.choice(NOUNS))

    def _word(self, *keys):
        word = "".join(self.luck.choice("bdgkmprstvz") + self.luck.choice("aiou") for _ in range(4))
        self.keys[word] = list(keys)
        return word

    def _facts(self, *keys, secret=True):
        predicates = self.luck.sample(PREDICATES, 3)
        values = ["pump", "Ann", *(name for name in self.names if name.startswith("old "))]
        facts = {p: self._word(*keys) if secret else self.luck.choice(values) for p in predicates}
        return facts | {"kind": "relic", "weight": f"{self.luck.randint(1, 9)} kg"}

    def _open(self, name):
        facts = self._facts(secret=False)
        self.predicates.append(predicate := self._word())
        facts[predicate] = {"value": self._word(), "when": RICH}
        for npc in self.luck.sample(NPCS, 2):
            self.books[npc][name] = facts
        self.names.append(name)

    def _secret(self, noun):
        luck, mark = self.luck, self._word()
        name, alias = f"{mark} {noun}", f"grey {luck.choice(NOUNS)}"
        kind = luck.choice(["hidden", "guarded", "each fact guarded", "hidden place"])
        keys = self.keys[mark] = [name, alias] if kind.startswith("hidden") else []
        facts = self._facts(*keys)
        if kind == "each fact guarded":
            facts = {p: {"value": value, "when": RICH} for p, value in facts.items()}
        facts |= {"aliases": [alias], "hidden": bool(keys)}
        if kind == "guarded":
            facts["when"] = RICH
        if kind == "hidden place":
            self.places[name] = {"position": [2, 2], "hidden": True}
        self.books[luck.choice(NPCS)][name] = facts
        self.names += [name, alias]

    def files(self):
        npcs = {npc: {"position": [4 * at, 0], "knows": [npc]} for at, npc in enumerate(NPCS)}
        files = {f"knowledge/{npc}.yaml": {"facts": facts} for npc, facts in self.books.items()}
        files["world/w.yaml"] = {"npcs": npcs, "places": self.places}
        return {name: json.dumps(data, indent=1) for name, data in files.items()}

    def line(self, lines=LINES):
        luck = self.luck
        name, predicate = luck.choice(self.names), luck.choice(self.predicates)
        ways = [name.split()[-1], self._slip(name), name]
        said = luck.choices(ways, (8, 8, 1))[0]
        line = luck.choice(lines).format(x=said, p=self._slip(predicate))
        return luck.choice(["", "", *(f"{npc}, " for npc in NPCS)]) + line

    def _slip(self, text):
        at = self.luck.randrange(1, 3)
        return text[:at] + text[at + 1] + text[at] + text[at + 2 :]


@pytest.mark.parametrize("seed", range(12))
def test_no_secret_reaches_a_player_who_has_not_earned_it(tmp_path, seed, model):
    plot = Plot(random.Random(seed))
    game = load(write_game(tmp_path, plot.files()))
    simulation = simulate(game, model=model if seed % 2 else None)
    answered = 0
    for number in range(10):
        visitor = simulation.join(f"P{number}", (2, 1))
        simulation.world.watch(visitor.player)
        typed = ""
        for turn in range(33):
            typed += (line := plot.line(REASONED if turn % 3 == 2 else LINES)) + "\n"
            events = visitor.type(f"say {line}")
            lines = [asdict(event.line) for event in events if isinstance(event, Reply)]
            answered += any(line["facts"] for line in lines)
            seen = f"{events} {lines} {visitor.player.memory}".lower()
            for word, keys in plot.keys.items():
                earned = any(each in typed for each in (word, *keys))
                assert earned or word not in seen, f"{word} after:\n{typed}"
        simulation.world.leave(visitor.player)
    assert answered > 10


@pytest.mark.parametrize("seed", range(4))
def test_secrets_change_no_answer_that_puts_facts_together(tmp_path, seed):
    """Not a count, nor a total, nor which is the heaviest."""
    plot = Plot(random.Random(seed))
    towns = [townsfolk.load(write_game(tmp_path / "with", plot.files()), model="none")]
    plot.places = {"pump": plot.places["pump"]}
    for book in plot.books.values():
        for name in [name for name in book if not name.startswith("old ")]:
            del book[name]
    towns.append(townsfolk.load(write_game(tmp_path / "without", plot.files()), model="none"))
    answered = 0
    for line in REASONED:
        for npc, name in zip(NPCS, plot.names, strict=False):
            told, expected = (town.ask(npc, line.format(x=name, p="owner")) for town in towns)
            assert told.text == expected.text, line
            answered += bool(told.facts)
    assert answered > 10
