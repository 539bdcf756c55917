"""The merged world files to a game whose NPCs have yet to be given their books."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from townsfolk.content.game import Creature, Ending, Game, Good, Npc, Place, Quest, Settings, Tally
from townsfolk.content.nodes import KeyPath
from townsfolk.content.problems import Problem, Severity
from townsfolk.content.scripts import Scripts, counts_tested, gifts_awaited, goods_needed
from townsfolk.content.sections import Entry, Sections
from townsfolk.content.things import descriptions, things
from townsfolk.content.voice import Voice, built_in, placeholders, stray_placeholders
from townsfolk.duel.cards import Deck
from townsfolk.duel.spec import build_decks
from townsfolk.faults import quote, suggest
from townsfolk.inflection import counted, plural, without_article
from townsfolk.messages import COIN
from townsfolk.names import key_of, spoken


def _name(entry: Entry) -> str:
    return entry.spec.name or spoken(entry.name)


class Assembly:
    """Builds `game`, checking every name that one entry uses for another. See `problems`."""

    def __init__(self, world: Sections, scripts: Scripts) -> None:
        self.world, self.scripts = world, scripts
        self.problems: list[Problem] = list(world.problems)
        entries = self._entries = world.entries
        scripts.check_trees(self.problems)
        self._keep_apart("places", "npcs", "Rename one, or directions go to the NPC.", "warning")
        self._keep_apart("items", "creatures", "Rename one.", "error")
        self._goods = self._all_goods()
        self._check_former_keys(entries["items"] | entries["creatures"], self._goods)
        self._check_former_keys(entries["quests"], entries["quests"])
        self._voice = self._reword(Voice(built_in()), entries["says"].values())
        npcs = {key: self._npc(key, entry) for key, entry in entries["npcs"].items()}
        self.game = Game(
            settings=self._settings(npcs),
            voice=self._voice,
            places={
                key: Place(key, _name(entry), entry.spec.position, entry.source, entry.spec.hidden)
                for key, entry in entries["places"].items()
            },
            npcs=npcs,
            goods=self._goods,
            creatures={key: self._creature(key, e) for key, e in entries["creatures"].items()},
            quests={key: self._quest(key, entry) for key, entry in entries["quests"].items()},
            decks=self._decks(),
            things=things(world, self.problems),
            descriptions=descriptions(world, scripts, self.problems),
            endings={key: self._ending(key, e) for key, e in entries["endings"].items()},
            books={},
            predicates={},
            english={},
            fingerprint="",
        )

    def _keep_apart(self, section: str, other: str, fix: str, severity: Severity) -> None:
        for key in self._entries[section].keys() & self._entries[other].keys():
            entry, first = self._entries[other][key], self._entries[section][key]
            message = f"{quote(entry.name)} is also in {section!r}, at {first.source}"
            self.problems.append(entry.problem((), message, fix, severity))

    def _check_former_keys(self, entries: Mapping[str, Entry], in_use: Collection[str]) -> None:
        """What players have under a former key must have one place to go."""
        heirs: dict[str, Entry] = {}
        for entry in entries.values():
            for name in entry.spec.was:
                heir = heirs.setdefault(key_of(name), entry)
                if key_of(name) in in_use:
                    message = f"{quote(name)} is still in use, so it is no former key"
                elif heir is not entry:
                    message = f"{quote(name)} is also a former key of {quote(heir.name)}"
                else:
                    continue
                self.problems.append(entry.problem(["was"], message, "Remove it from 'was'."))

    def _refer(
        self, entry: Entry, path: KeyPath, name: str, kind: str, known: Collection[str]
    ) -> str:
        """The key of something that must be defined elsewhere."""
        key = key_of(name)
        if key not in known and self.world.complete:
            fix = suggest(key, known) or "Define it, or check its spelling."
            self.problems.append(entry.problem(path, f"there is no {kind} {quote(name)}", fix))
        return key

    def _amounts(self, entry: Entry, path: KeyPath, written: Mapping[str, int]) -> dict[str, int]:
        amounts: dict[str, int] = {}
        for name, amount in written.items():
            key = self._refer(entry, (*path, name), name, "item or creature", self._goods)
            if key in amounts:
                message = f"{quote(name)} is listed twice"
                self.problems.append(entry.problem((*path, name), message, "Remove one."))
            amounts[key] = amount
        return amounts

    def _settings(self, npcs: Mapping[str, Npc]) -> Settings:
        entries = self._entries["world"]
        given: dict[str, Any] = {key: e.spec for key, e in entries.items() if e.spec is not None}
        beside_an_npc = next((npc.position for npc in npcs.values() if npc.position), (0.0, 0.0))
        given["spawns"] = tuple(given.get("spawns") or [beside_an_npc])
        if "purse" in given:
            given["purse"] = self._amounts(entries["purse"], (), given["purse"])
        return Settings(**given)

    def _all_goods(self) -> dict[str, Good]:
        goods = {COIN: Good(COIN, COIN, plural(COIN), counted(COIN))}
        for key, entry in (self._entries["items"] | self._entries["creatures"]).items():
            spec, name = entry.spec, _name(entry)
            many = spec.plural or plural(name)
            units = (without_article(name), many) if spec.plural else counted(name)
            aliases, was = tuple(spec.aliases), tuple(map(key_of, spec.was))
            rules = spec.bound, spec.limit, was, key_of(spec.earnings or "")
            goods[key] = Good(key, name, many, units, aliases, *rules)
        if coin := self._entries["creatures"].get(COIN):
            self.problems.append(coin.problem((), "the coin is an item", "Rename this creature."))
        return goods

    def _reword(self, voice: Voice, rewordings: Collection[Entry]) -> Voice:
        said = {}
        for entry in rewordings:
            if entry.name not in built_in():
                fix = suggest(entry.name, built_in()) or "'townsfolk schema' lists them all."
                message = f"there is no built-in sentence {quote(entry.name)}"
                self.problems.append(entry.problem((), message, fix))
                continue
            allowed = placeholders(entry.name)
            for index, variant in enumerate(entry.spec or ()):
                strays = stray_placeholders(variant, allowed)
                self.problems += [entry.problem([index], *stray) for stray in strays]
            if entry.spec:
                said[entry.name] = tuple(entry.spec)
        return Voice({**voice.sayings, **said}) if said else voice

    def _npc(self, key: str, entry: Entry) -> Npc:
        spec = entry.spec
        if ":" in key:
            fix = "Use a simple key, and put the rest under 'name'."
            self.problems.append(entry.problem((), "an NPC's key cannot hold ':'", fix))
        for trade in ("sells", "buys"):
            for name in getattr(spec, trade):
                if key_of(name) == COIN:
                    message = "prices are counted in coins, so coins cannot be traded"
                    self.problems.append(entry.problem((trade, name), message, "Remove it."))
        says = [replace(entry.at("says").at(name), spec=said) for name, said in spec.says.items()]
        name, behaviour = _name(entry), self.scripts.plan(entry, "behaviour", self.problems)
        return Npc(
            key=key,
            name=spec.name or " ".join(word[:1].upper() + word[1:] for word in name.split()),
            position=spec.position,
            source=entry.source,
            books=(),
            voice=self._reword(self._voice, says),
            aliases=tuple(spec.aliases),
            greeting=tuple(spec.greeting),
            behaviour=behaviour,
            welcomes=gifts_awaited(behaviour),
            speed=spec.speed,
            sells=self._amounts(entry, ["sells"], spec.sells),
            buys=self._amounts(entry, ["buys"], spec.buys),
            deck=spec.deck
            and self._refer(entry, ["deck"], spec.deck, "deck", self._entries["decks"]),
            skill=spec.skill,
            max_stake=spec.max_stake,
            pronoun=spec.pronoun,
            refers=spec.refers,
        )

    def _creature(self, key: str, entry: Entry) -> Creature:
        spec, plan = entry.spec, self.scripts.plan(entry, "behaviour", self.problems)
        return Creature(key, plan, spec.speed, spec.health, tuple(spec.positions), spec.respawn)

    def _quest(self, key: str, entry: Entry) -> Quest:
        spec, scripts, problems = entry.spec, self.scripts, self.problems
        goal = scripts.condition(entry, "goal", problems)
        return Quest(
            key=key,
            title=spec.title or spoken(entry.name),
            summary=spec.summary,
            giver=spec.giver
            and self._refer(entry, ["giver"], spec.giver, "NPC", self._entries["npcs"]),
            goal=goal,
            needs=goods_needed(goal),
            tallies=tuple(self._tallies(entry, counts_tested(goal))),
            when=None if spec.when is None else scripts.condition(entry, "when", problems),
            start=scripts.plan(entry, "start", problems),
            reward=scripts.plan(entry, "reward", problems),
            was=tuple(map(key_of, spec.was)),
        )

    def _tallies(self, entry: Entry, tested: Mapping[str, int]) -> Iterator[Tally]:
        for name, words in entry.spec.counts.items():
            if (counter := key_of(name)) in tested:
                yield Tally(counter, words, tested[counter])
            else:
                message = f"the goal asks for no 'at_least' of the counter {quote(name)}"
                fix = suggest(counter, tested) or "Test it in the 'goal', or remove it here."
                self.problems.append(entry.problem(["counts", name], message, fix))

    def _ending(self, key: str, entry: Entry) -> Ending:
        text = entry.spec.text or ""
        self.problems += [entry.problem(["text"], *s) for s in stray_placeholders(text, ["name"])]
        return Ending(key, entry.spec.title or spoken(entry.name), text, entry.spec.final)

    def _decks(self) -> dict[str, Deck]:
        cards, decks = (
            {key: entry.spec for key, entry in self._entries[section].items() if entry.spec}
            for section in ("cards", "decks")
        )
        built, faults = build_decks(cards, decks)
        for fault in faults:
            section, key, *path = fault.path
            # A card that failed validation is missing, and has been reported already.
            failed = section == "decks" and path[-1] in self._entries["cards"]
            if self.world.complete and not failed:
                self.problems.append(
                    self._entries[section][key].problem(path, fault.message, fault.fix)
                )
        return built
