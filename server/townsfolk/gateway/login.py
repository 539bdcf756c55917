"""The two dialogues that the gateway holds with a player: logging in, and registering."""

from __future__ import annotations

import asyncio
from math import ceil
from typing import TYPE_CHECKING

from townsfolk.gateway.accounts import weakness
from townsfolk.gateway.events import Prompt
from townsfolk.gateway.text import clean
from townsfolk.world.bodies import Player
from townsfolk.world.character import Character
from townsfolk.world.events import Notice

if TYPE_CHECKING:
    from townsfolk.gateway.session import Session

TRIES = 3
"""Wrong passwords on one connection."""

NAME = Prompt("What is your name?", "name")
PASSWORD = Prompt("Password:", "password")
NEW_PASSWORD = Prompt("Choose a password:", "password")
SAME_PASSWORD = Prompt("Type the password again:", "password")


class TurnedAway(Exception):
    """Ends the connection, with the message as its farewell."""


async def log_in(session: Session) -> None:
    seconds = session.gate.limits.login_seconds
    session.show(Notice(f"You have reached {session.gate.world.game.settings.name}."))
    try:
        async with asyncio.timeout(seconds or None):
            while session.player is None:
                await _try_name(session, clean(await session.ask(NAME)))
    except TimeoutError:
        raise TurnedAway(f"You did not log in within {seconds:g} seconds. Goodbye.") from None


async def _try_name(session: Session, name: str) -> None:
    gate = session.gate
    if not name:
        return
    if name.lower() in ("quit", "/quit"):
        raise TurnedAway("Goodbye.")
    if name.lower() == "/plain":
        session.switch_plain()
    elif gate.accounts.is_registered(name):
        # An NPC added since with a name like this one does not lock its owner out.
        if saved := await _unlock(session, name):
            _enter(session, saved.name, saved)
    elif refusal := gate.world.refusal(name):
        session.refuse(refusal)
    elif gate.world.find(name):
        session.refuse("Someone by that name is already here. Choose another.")
    else:
        _enter(session, name, None)


def _enter(session: Session, name: str, saved: Character | None) -> None:
    if ban := session.gate.bans.on(name):
        raise TurnedAway(ban.farewell)
    session.player = session.gate.enter(name, session, saved)


async def _unlock(session: Session, name: str) -> Character | None:
    """None if the player would rather choose another name."""
    gate, address = session.gate, session.household
    session.show(Notice("That name is registered. If it is not yours, send an empty line."))
    for _ in range(TRIES):
        password = await session.ask(PASSWORD)
        if not password:
            return None
        if wait := gate.guesses.attempt(address, name):
            raise TurnedAway(f"Too many wrong passwords. Try again in {ceil(wait)} seconds.")
        if saved := await gate.accounts.unlock(name, password):
            gate.guesses.right(address, name)
            return saved
        gate.guesses.wrong(address)
        gate.tally["wrong_passwords"] += 1
        session.refuse("Wrong password.")
    raise TurnedAway("Too many wrong passwords. Goodbye.")


async def register(session: Session, player: Player) -> None:
    """Keep a guest's character, or change a registered one's password."""
    # Both lines are read before either is judged, or one typed ahead would be spoken aloud.
    password = await session.ask(NEW_PASSWORD)
    again = await session.ask(SAME_PASSWORD)
    fault = weakness(password) if password == again else "The passwords do not match."
    was_registered = player.registered
    if fault := fault or await _enrol(session, player, password):
        session.refuse(f"{fault} Type /register to try again.")
    elif was_registered:
        session.show(Notice("Your password is changed.", "reward"))
    else:
        kept = f"You are registered. Log in as {player.name} to carry on where you leave off."
        session.show(Notice(kept, "reward"))


async def _enrol(session: Session, player: Player, password: str) -> str | None:
    password_hash = await session.gate.accounts.hash_password(password)
    outcomes: asyncio.Queue[str | None] = asyncio.Queue()
    session.gate.world.register(player, password_hash, outcomes.put_nowait)
    return await outcomes.get()
