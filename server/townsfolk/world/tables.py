"""Card duels between players and NPCs: sitting down, taking turns, and getting up."""

from functools import partial
from itertools import count
from random import Random

from townsfolk.duel.match import Match
from townsfolk.duel.pieces import MAX_MANA, START_LIFE, Move
from townsfolk.duel.rules import Duel
from townsfolk.duel.seats import Seat
from townsfolk.duel.wording import Wording
from townsfolk.messages import COIN
from townsfolk.world.bodies import Player
from townsfolk.world.events import Notice
from townsfolk.world.goods import amount
from townsfolk.world.ledger import Ledger
from townsfolk.world.move_search import InstantSearch, MoveSearch
from townsfolk.world.sitting import Result, Sitting
from townsfolk.world.space import Space
from townsfolk.world.speech import ATTENTION, Speech
from townsfolk.world.stakes import Stakes

TIME_TO_MOVE = 300
"""Seconds that a player may take over one move."""
LAST_CALL = 60
"""Seconds before the end of that time at which they are warned."""

_LAST_WORDS = {"won": "duel_npc_lost", "lost": "duel_npc_won", "drawn": "duel_npc_drawn"}


class Tables:
    """A player sits at one table at a time, and an NPC at any number."""

    def __init__(self, space: Space, ledger: Ledger, speech: Speech) -> None:
        self._space = space
        self._speech = speech
        self._stakes = Stakes(space, ledger)
        self._numbers = count()
        self.sittings: dict[Player, Sitting] = {}
        self.search: MoveSearch = InstantSearch()
        self.luck = Random()

    # What players ask for.

    def challenge(self, player: Player, stake: int, npc: str | None = None) -> None:
        """Start a duel with an NPC in earshot: this one, or else the nearest that has a deck."""
        space, game = self._space, self._space.game
        hearers = (body.id for body in space.hearers(player.at))
        key = next(
            (key for key in hearers if key == npc or (not npc and game.npcs[key].deck)), None
        )
        if player in self.sittings:
            space.refuse(player, "duel_already")
            return
        if key is None:
            space.refuse(player, "duel_nobody")
            return
        deck, most = game.npcs[key].deck, game.npcs[key].max_stake
        purse = player.sheet.goods.get(COIN, 0)
        if deck is None:
            self._speak(key, player, "duel_no_deck")
        elif stake > most:
            self._speak(key, player, "duel_too_high" if most else "duel_no_stakes", most=most)
        elif stake > purse:
            self._speak(key, player, "duel_cannot_cover", stake=stake, purse=purse)
        else:
            self._sit(player, key, deck, stake)

    def overhear(self, player: Player, line: str) -> bool:
        """Take a line for a move if the player is at a table and it reads like one."""
        sitting = self.sittings.get(player)
        if sitting is None or line.startswith("/") or not sitting.options.concerns(line):
            return False
        self.play(player, line)
        return True

    def play(self, player: Player, typed: str) -> None:
        if not (sitting := self._sitting(player)):
            return
        option = sitting.options.pick(typed)
        if isinstance(option, str):
            player.client.show(Notice(option, "refusal"))
            return
        sitting.turn = player.turn.hold()
        for move in option.moves:
            sitting.match.play(move)
        if any(body.id == sitting.npc for body in self._space.hearers(player.at)):
            self._speech.attending[sitting.npc] = self._space.now + ATTENTION
        self._go_on(sitting)

    def show(self, player: Player) -> None:
        if sitting := self._sitting(player):
            sitting.show(whole=True)

    def concede(self, player: Player) -> None:
        if sitting := self._sitting(player):
            sitting.turn = sitting.turn or player.turn.hold()
            self._end(sitting, "lost", "conceded")

    def rules(self, player: Player) -> None:
        minutes = TIME_TO_MOVE // 60
        self._space.tell(player, "duel_rules", life=START_LIFE, mana=MAX_MANA, minutes=minutes)

    # What happens to them.

    def enter(self, player: Player) -> None:
        """Show a new client the duel in progress, or refund the stake on one that was cut short."""
        if player not in self.sittings:
            self._stakes.reclaim(player)
        elif self.sittings[player].dealt:
            self.show(player)

    def leave(self, player: Player) -> None:
        if sitting := self.sittings.get(player):
            self._end(sitting, "lost", "conceded")

    def close(self) -> None:
        for sitting in list(self.sittings.values()):
            self._end(sitting, "void", "void")

    def tick(self) -> None:
        self._stakes.tick()
        for sitting in list(self.sittings.values()):
            if not (sitting.dealt and sitting.players_go):
                continue
            left = sitting.waiting_since + TIME_TO_MOVE - self._space.now
            if left <= 0:
                self._end(sitting, "lost", "timed_out")
            elif left <= LAST_CALL and not sitting.hurried:
                sitting.hurried = True
                sitting.player.client.show(Notice(sitting.words.say("hurry", seconds=LAST_CALL)))

    # The course of a duel.

    def _sitting(self, player: Player) -> Sitting | None:
        sitting = self.sittings.get(player)
        if sitting and sitting.dealt:
            return sitting
        self._space.refuse(player, "duel_not_seated")
        return None

    def _sit(self, player: Player, key: str, deck: str, stake: int) -> None:
        game, luck = self._space.game, self.luck
        npc = game.npcs[key]
        seat = Seat(next(self._numbers), npc.skill, luck.getrandbits(64))
        match = Match(Duel.deal(game.decks[deck], Random(luck.getrandbits(64)).random))
        words = Wording(npc.voice.say, luck.randrange(2), npc.name)
        sitting = Sitting(player, key, seat, stake, match, words, turn=player.turn.hold())
        self.sittings[player] = sitting
        self._stakes.hold(player, stake, partial(self._deal, sitting))

    def _deal(self, sitting: Sitting, failure: str | None) -> None:
        player = sitting.player
        if self.sittings.get(player) is not sitting:
            # They left while the stake was being saved, and it comes back when they do.
            if self._space.has(player):
                self._stakes.reclaim(player)
            return
        if failure:
            del self.sittings[player]
            player.client.show(Notice(failure, "refusal"))
            sitting.release_turn()
            return
        sitting.dealt = True
        welcome = "duel_accept_stake" if sitting.stake else "duel_accept"
        self._speak(sitting.npc, player, welcome, stake=sitting.stake)
        player.client.show(Notice(sitting.words.say("intro", life=START_LIFE)))
        self._go_on(sitting)

    def _go_on(self, sitting: Sitting) -> None:
        """Carry on until the player must move, the NPC needs time, or the duel is over."""
        while (result := sitting.result) is None:
            sitting.show()
            view = sitting.match.view(1 - sitting.words.seat)
            if sitting.players_go:
                sitting.waiting_since, sitting.hurried = self._space.now, False
                self.search.ponder(sitting.seat, view)
                sitting.release_turn()
                return
            sitting.awaited = False
            self.search.choose(sitting.seat, view, partial(self._npc_moves, sitting))
            if sitting.match.moves_made == len(view.trail):
                sitting.awaited = True
                return
        self._end(sitting, result, result)

    def _npc_moves(self, sitting: Sitting, move: Move) -> None:
        if self.sittings.get(sitting.player) is sitting:
            sitting.match.play(move)
            # A move that comes at once is picked up by the loop that asked, which keeps the
            # stack shallow however many the NPC makes in a row.
            if sitting.awaited:
                self._go_on(sitting)

    def _end(self, sitting: Sitting, result: Result, how: str) -> None:
        player = sitting.player
        del self.sittings[player]
        if not sitting.dealt:
            sitting.release_turn()
            return
        self.search.forget(sitting.seat)
        sitting.show_end(result, how)
        if how in _LAST_WORDS:
            self._speak(sitting.npc, player, _LAST_WORDS[how])
        if sitting.stake:
            self._stakes.settle(player, result, sitting.release_turn)
        else:
            sitting.release_turn()

    def _speak(self, key: str, player: Player, saying: str, **coins: int) -> None:
        space = self._space
        # A reload may have removed the NPC, or the player may have walked off with the cards.
        for body in space.hearers(player.at):
            if body.id == key:
                sums = {name: amount(space.game, COIN, count) for name, count in coins.items()}
                text = space.game.npcs[key].voice.say(saying, name=player.name, **sums)
                self._speech.answer(body, text, player)
