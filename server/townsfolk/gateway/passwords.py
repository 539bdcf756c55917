"""Knows a password when it is typed again, so that it becomes neither speech nor a name.

Only `hash` of each is kept, whose key is drawn afresh by each process.
"""

from collections import deque
from dataclasses import dataclass
from time import monotonic

from townsfolk.gateway.accounts import SHORTEST_PASSWORD, Accounts, Guesses
from townsfolk.gateway.privacy import looks_like_password
from townsfolk.gateway.recent import Recent
from townsfolk.gateway.text import clean
from townsfolk.names import likeness

MOST_TYPED = 16
"""Passwords remembered for one visit."""
PROMPT_SECONDS = 600
"""How long after a password prompt its answer may turn up on another connection."""
MOST_PROMPTS = 8
"""Remembered for one address."""
MOST_COMPARISONS = 30
"""Of names with what was typed at one prompt. Each is also a neighbour's free guess."""


class TypedPasswords:
    """What one visitor has typed for password prompts, right or wrong."""

    __slots__ = ("_accepted", "_expecting", "_fleeting", "_lasting")

    def __init__(self) -> None:
        self._lasting: tuple[int, ...] = ()
        self._fleeting: tuple[int, ...] = ()
        self._accepted: tuple[int, int, bool] | None = None
        """The real password's hash and length, and whether it is a plain word."""
        self._expecting = False

    @property
    def any_accepted(self) -> bool:
        return self._accepted is not None

    def add(self, typed: str) -> None:
        """One that is too short for a password is only kept until the visitor moves on."""
        text = _plain(typed)
        if len(text) >= SHORTEST_PASSWORD:
            self._lasting = (hash(text), *self._lasting)[:MOST_TYPED]
        elif text:
            self._fleeting = (hash(text), *self._fleeting)[:MOST_TYPED]

    def expect_another(self) -> None:
        """Until one is accepted or the visitor moves on, any word that looks like one is one."""
        self._expecting = True

    def accept(self, password: str) -> None:
        self._expecting = False
        if len(text := _plain(password)) >= SHORTEST_PASSWORD:
            self._accepted = hash(text), len(text), text.isalpha()

    def inherit(self, earlier: "TypedPasswords") -> None:
        """Know what was typed over a connection that broke, until the visitor moves on."""
        self._fleeting = (*earlier._lasting, *earlier._fleeting, *self._fleeting)[:MOST_TYPED]

    def move_on(self) -> None:
        self._fleeting = ()
        self._expecting = False

    def include(self, line: str) -> bool:
        """Whether a clean line is one of them."""
        typed = self._lasting + self._fleeting
        return bool(typed) and hash(likeness(line)) in typed

    def are_in(self, line: str) -> bool:
        """Whether a clean line is one of them, or has the real one inside it."""
        if self.include(line) or (self._expecting and looks_like_password(line)):
            return True
        if self._accepted is None:
            return False
        text = likeness(line)
        wanted, length, plain_word = self._accepted
        # Somebody whose password is `dragon` must still be able to ask where the dragon is.
        if plain_word and text.count(" ") > 1:
            return False
        return any(hash(text[at : at + length]) == wanted for at in range(len(text) - length + 1))


@dataclass(slots=True)
class _Prompted:
    name: str
    typed: TypedPasswords
    until: float
    comparisons: int = MOST_COMPARISONS


class RecentPrompts:
    """Who at each address was lately asked for a password. It outlasts a broken connection."""

    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts
        self._prompts: Recent[str, deque[_Prompted]] = Recent()
        # Apart from those at the password prompt, which a neighbour's name must not use up.
        self._guesses = Guesses()

    def add(self, household: str, name: str, typed: TypedPasswords) -> None:
        others = [prompt for prompt in self._at(household) if prompt.typed is not typed]
        prompt = _Prompted(likeness(name), typed, monotonic() + PROMPT_SECONDS)
        self._prompts[household] = deque([*others, prompt], MOST_PROMPTS)

    def typed_by(self, household: str, name: str) -> list[TypedPasswords]:
        return [prompt.typed for prompt in self._at(household) if prompt.name == likeness(name)]

    async def answered_by(self, household: str, line: str) -> bool:
        """Whether a line was typed for one of these prompts, or is the password that it awaits."""
        prompts = self._at(household) if len(line) >= SHORTEST_PASSWORD else []
        for prompt in prompts:
            prompt.comparisons -= 1
        if any(prompt.comparisons >= 0 and prompt.typed.include(clean(line)) for prompt in prompts):
            return True
        for name in dict.fromkeys(p.name for p in prompts if not p.typed.any_accepted):
            if not self._guesses.attempt(household, name):
                if await self._accounts.unlock(name, line):
                    self._guesses.right(household, name)
                    return True
                self._guesses.wrong(household)
        return False

    def _at(self, household: str) -> list[_Prompted]:
        now = monotonic()
        return [prompt for prompt in self._prompts.get(household, ()) if prompt.until > now]


def _plain(typed: str) -> str:
    return likeness(clean(typed))
