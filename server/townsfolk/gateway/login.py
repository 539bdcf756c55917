"""The two dialogues that the gateway holds with a player: logging in, and registering."""

import asyncio
from collections.abc import Callable
from math import ceil
from typing import Literal

from townsfolk.gateway.accounts import weakness
from townsfolk.gateway.admission import Admission
from townsfolk.gateway.events import Prompt
from townsfolk.gateway.passwords import TypedPasswords
from townsfolk.gateway.text import clean
from townsfolk.world.bodies import Player
from townsfolk.world.character import Character
from townsfolk.world.events import Client, Notice

TRIES = 3
"""Wrong passwords on one connection."""


class TurnedAway(Exception):
    """Ends the connection, with the message as its farewell."""


class Login:
    """While `prompt` is set, the client's next line belongs to `answer`."""

    def __init__(
        self, admission: Admission, client: Client, household: str, switch_plain: Callable[[], None]
    ) -> None:
        self.prompt: Prompt | None = None
        self.passwords = TypedPasswords()
        self._admission = admission
        self._client = client
        self._household = household
        self._switch_plain = switch_plain
        self._say = admission.say

    def answer(self, line: str) -> None:
        if self.prompt and self.prompt.asks == "password":
            self.passwords.add(line)
        self.prompt = None
        if not self._answer.cancelled():
            self._answer.set_result(line)

    async def log_in(self) -> Player:
        admission = self._admission
        seconds = admission.limits.login_seconds
        self._tell("reached", "info", world=admission.world.game.settings.name)
        try:
            async with asyncio.timeout(seconds or None):
                while True:
                    typed = await self._ask(Prompt(self._say("ask_name"), "name"))
                    if player := await self._try_name(typed):
                        return player
        except TimeoutError:
            raise TurnedAway(self._say("login_late", seconds=f"{seconds:g}")) from None

    async def register(self, player: Player) -> None:
        """Keep a guest's character, or change a registered one's password."""
        # Both lines are read before either is judged, or one typed ahead would be spoken aloud.
        password = await self._ask_password("ask_new_password", player.name)
        again = await self._ask_password("ask_password_again", player.name)
        self.passwords.expect_another()
        if not again:
            self._tell("register_cancelled", "info")
        elif fault := await self._set_password(player, password, again):
            self._tell("register_failed", "refusal", fault=fault)

    async def register_stepwise(self, player: Player) -> None:
        """For a client that gives each line's purpose, and so cannot speak a password by mistake.

        Each line is judged as it comes, a fault starts afresh, and an empty line gives up.
        """
        while password := await self._ask_password("ask_new_password", player.name):
            self.passwords.expect_another()
            fault = weakness(password, self._admission.world.game.voice)
            if fault is None:
                if not (again := await self._ask_password("ask_password_again", player.name)):
                    break
                if not (fault := await self._set_password(player, password, again)):
                    break
            self._client.show(Notice(fault, "refusal"))

    async def _set_password(self, player: Player, password: str, again: str) -> str | None:
        """Why it was not set, if it was not."""
        voice = self._admission.world.game.voice
        fault = weakness(password, voice) if password == again else voice.say("password_mismatch")
        outcome = "password_changed" if player.registered else "registered"
        if fault is None:
            fault = await self._save_password(player, password)
        if fault is None:
            self.passwords.accept(password)
            self._tell(outcome, "reward", name=player.name)
        return fault

    async def _try_name(self, typed: str) -> Player | None:
        admission, name = self._admission, clean(typed)
        if not name:
            return None
        if name.lower() in ("quit", "/quit"):
            raise TurnedAway(self._say("login_quit"))
        if name.lower() == "/plain":
            self._switch_plain()
        elif await self._is_password(typed):
            self.passwords.add(typed)
            self._tell("name_is_password", "refusal")
        elif admission.accounts.is_registered(name):
            # An NPC added since with a name like this one does not lock its owner out.
            if saved := await self._unlock(name):
                return self._enter(saved.name, saved)
        elif (refusal := admission.world.refusal(name)) is not None:
            self._client.show(Notice(refusal, "refusal"))
        elif admission.world.find(name):
            self._tell("name_in_use", "refusal")
        else:
            return self._enter(name, None)
        return None

    async def _is_password(self, typed: str) -> bool:
        """A stray Enter or a broken link can put the name prompt where a password was due."""
        admission, name = self._admission, clean(typed)
        if admission.accounts.is_registered(name):
            return False
        recent = admission.recent_prompts
        return self.passwords.include(name) or await recent.answered_by(self._household, typed)

    def _enter(self, name: str, saved: Character | None) -> Player:
        admission = self._admission
        if ban := admission.bans.on_name(name):
            raise TurnedAway(self._say("banned", reason=ban.reason))
        for earlier in admission.recent_prompts.typed_by(self._household, name):
            self.passwords.inherit(earlier)
        return admission.enter(name, self._client, saved)

    async def _unlock(self, name: str) -> Character | None:
        """None if the player would rather choose another name."""
        admission, household = self._admission, self._household
        self._tell("name_registered", "info")
        for _ in range(TRIES):
            password = await self._ask_password("ask_password", name)
            if not password:
                return None
            if wait := admission.guesses.attempt(household, name):
                raise TurnedAway(self._say("password_wait", seconds=ceil(wait)))
            if saved := await admission.accounts.unlock(name, password):
                admission.guesses.right(household, name)
                self.passwords.accept(password)
                return saved
            admission.guesses.wrong(household)
            admission.tally["wrong_passwords"] += 1
            self._tell("password_wrong", "refusal")
        raise TurnedAway(self._say("password_tries"))

    async def _save_password(self, player: Player, password: str) -> str | None:
        password_hash = await self._admission.accounts.hash_password(password)
        outcomes: asyncio.Queue[str | None] = asyncio.Queue()
        self._admission.world.register(player, password_hash, outcomes.put_nowait)
        return await outcomes.get()

    def _tell(
        self, key: str, tone: Literal["info", "refusal", "reward"], /, **values: object
    ) -> None:
        self._client.show(Notice(self._say(key, **values), tone))

    async def _ask_password(self, key: str, name: str) -> str:
        self._admission.recent_prompts.add(self._household, name, self.passwords)
        return await self._ask(Prompt(self._say(key), "password"))

    async def _ask(self, prompt: Prompt) -> str:
        self._answer: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self.prompt = prompt
        self._client.show(prompt)
        self._client.ready()
        return await self._answer
