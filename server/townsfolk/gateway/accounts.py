"""What the gateway asks of whoever keeps accounts, and the brake on guessing passwords."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Protocol

from townsfolk.content.voice import Voice
from townsfolk.gateway.limits import Allowance
from townsfolk.gateway.recent import Recent
from townsfolk.names import likeness
from townsfolk.world.character import Character

SHORTEST_PASSWORD = 6
AT_ONE_NAME = (2 / 60, 5)
"""Guesses regained in a second, and how many may be made at once."""
AT_ANY_NAME = (10 / 60, 60)


class Accounts(Protocol):
    """Any method raises OSError if the save cannot be read or written."""

    def failure(self) -> str | None:
        """Why the latest attempt to save failed, if it did."""

    def is_registered(self, name: str) -> bool: ...

    async def unlock(self, name: str, password: str) -> Character | None:
        """The character as last saved, or None if the password is wrong."""

    async def hash_password(self, password: str) -> str: ...

    def bans(self) -> Mapping[str, str]:
        """The reason for each banned name and address."""

    async def ban(self, target: str, reason: str) -> None: ...

    async def unban(self, target: str) -> None: ...

    def mutes(self) -> Sequence[str]: ...

    async def mute(self, name: str) -> None: ...

    async def unmute(self, name: str) -> None: ...


def weakness(password: str, voice: Voice) -> str | None:
    """Why this cannot be a password."""
    if len(password) < SHORTEST_PASSWORD:
        return voice.say("password_short", least=SHORTEST_PASSWORD)
    return None


class Guesses:
    """Counted by address, so that a stranger's guesses never lock the owner of a name out."""

    def __init__(self) -> None:
        self._allowances: Recent[Hashable, Allowance] = Recent()

    def attempt(self, address: str, name: str) -> float:
        """Take a turn and return 0, or return the seconds to wait for one.

        The turn is taken before the password is checked, or parallel guesses would all pass.
        """
        at_name = self._allowance((address, likeness(name)), *AT_ONE_NAME)
        wait = max(at_name.wait(), self._allowance(address, *AT_ANY_NAME).wait())
        if not wait:
            at_name.spend()
        return wait

    def right(self, address: str, name: str) -> None:
        self._allowances.pop((address, likeness(name)), None)

    def wrong(self, address: str) -> None:
        self._allowance(address, *AT_ANY_NAME).spend()

    def _allowance(self, key: Hashable, rate: float, burst: int) -> Allowance:
        allowance = self._allowances[key] = self._allowances.get(key) or Allowance(rate, burst)
        return allowance
