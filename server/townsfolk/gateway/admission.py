"""What every session shares: the world, the accounts, the limits, and what is held against whom."""

from collections import Counter

from townsfolk.gateway.accounts import Accounts, Guesses
from townsfolk.gateway.bans import Bans
from townsfolk.gateway.crowds import Crowds
from townsfolk.gateway.limits import Limits
from townsfolk.gateway.mutes import Mutes
from townsfolk.gateway.passwords import RecentPrompts
from townsfolk.gateway.recent import Recent
from townsfolk.names import likeness
from townsfolk.world.bodies import Player
from townsfolk.world.character import Character
from townsfolk.world.events import Client, Notice
from townsfolk.world.world import World


class Admission:
    def __init__(self, world: World, accounts: Accounts, limits: Limits) -> None:
        self.world = world
        self.accounts = accounts
        self.limits = limits
        self.bans = Bans(accounts, limits.shared)
        self.crowds = Crowds()
        self.guesses = Guesses()
        self.recent_prompts = RecentPrompts(accounts)
        self.mutes = Mutes(accounts)
        self.kicks: Recent[str, str] = Recent()
        """The reason, by the name's likeness: a broken connection may not have carried it."""
        self.tally: Counter[str] = Counter()
        """Counts of lines, refused, floods, stalled and wrong_passwords."""

    def say(self, key: str, /, **values: object) -> str:
        """A sentence as the game words it now."""
        return self.world.game.voice.say(key, **values).rstrip()

    def enter(self, name: str, client: Client, saved: Character | None) -> Player:
        if (reason := self.kicks.pop(likeness(name), None)) is not None:
            client.show(Notice(self.say("kicked_earlier", reason=reason), "refusal"))
        player = self.world.enter(name, client, saved)
        player.muted = name in self.mutes
        return player
