"""Which names a player may take."""

import re
import unicodedata
from functools import cached_property

from townsfolk.content.game import Game
from townsfolk.names import fold, likeness
from townsfolk.world.bodies import Player
from townsfolk.world.events import Notice

LONGEST_NAME = 30

# Cyrillic and Greek letters that are drawn like Latin ones, and letters that are not drawn at all.
_TWINS = str.maketrans(
    "\u0430\u0432\u0435\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445\u0455\u0456\u0458"
    "\u0501\u050d\u051b\u051d\u04cf\u0433\u043f\u0438"
    "\u03b1\u03b2\u03b5\u03b6\u03b7\u03b9\u03ba\u03bc\u03bd\u03bf\u03c1\u03c4\u03c5\u03c7"
    "\u0131\u0261\u0251",
    "abekmhopctyxsijdgqwlrnuabezhikmnoptuxiga",
    "\u115f\u1160\u3164\uffa0",
)
_LOOKALIKES = str.maketrans("01i|!5$", "ollllss")
_WORD = re.compile(r"[^\W_]{3,}")
_ADDRESS = re.compile(r"\d+(\.\d+){3}(/[\d.]+)?")


class Names:
    def __init__(self, game: Game) -> None:
        self._game = game

    @cached_property
    def _taken(self) -> dict[str, str]:
        say, taken = self._game.voice.say, {}
        for npc in self._game.npcs.values():
            for form in (npc.name, npc.key, *npc.aliases, *_WORD.findall(npc.name)):
                taken[outline(form)] = taken[outline(say("namesake", name=form))] = npc.name
        return taken

    def namesake(self, name: str) -> str | None:
        """The NPC for whom somebody by this name could be taken."""
        shape = outline(name)
        return self._taken.get(shape) if shape else None

    def set_apart(self, player: Player) -> None:
        """An NPC who is added with a player's name gets the name, and the player gets a mark."""
        say, npc = self._game.voice.say, self.namesake(player.name)
        label = say("namesake", name=player.name) if npc else ""
        if label and label != player.marked_name:
            player.client.show(Notice(say("name_shared", npc=npc, name=label)))
        player.marked_name = label

    def refusal(self, name: str) -> str | None:
        say = self._game.voice.say
        if npc := self.namesake(name):
            return say("name_imitates", npc=npc)
        if len(name) > LONGEST_NAME:
            return say("name_too_long", most=LONGEST_NAME)
        if not name or name[0] in "/*" or not all(map(_fits, name)):
            return say("name_malformed")
        # An operator who banned this player would ban the address, or a whole network.
        if _ADDRESS.fullmatch(name):
            return say("name_is_address")
        if not (name.isascii() or outline(name)):
            return say("name_malformed")
        scripts = {unicodedata.name(letter, "?").split()[0] for letter in name if letter.isalpha()}
        if len(scripts & {"LATIN", "CYRILLIC", "GREEK"}) > 1:
            return say("name_mixes_alphabets")
        return None


def _fits(character: str) -> bool:
    """A space or a colon would let a name pass for the start of somebody else's line."""
    if character.isascii():
        return character.isprintable() and character not in " :"
    letter = unicodedata.category(character)[0] in "LMN"
    return (
        letter
        and bool(character.translate(_TWINS))
        and "COLON" not in unicodedata.name(character, "")
    )


def outline(name: str) -> str:
    """Equal for names that a reader could take for one another."""
    plain = fold(unicodedata.normalize("NFKD", likeness(name)).translate(_TWINS))
    letters = filter(str.isalnum, plain.strip("!|$").translate(_LOOKALIKES))
    return "".join(letters).replace("rn", "m").replace("vv", "w")
