"""Card duels between players and NPCs: sitting down, taking turns, and getting up."""

from functools import partial
from itertools import count
from random import Random

from townsfolk.content.goods import amount
from townsfolk.duel.match import Match
from townsfolk.duel.pieces import MAX_MANA, START_LIFE, Move
from townsfolk.duel.rules import Duel
from townsfolk.duel.seats import Seat
from townsfolk.duel.wording import Wording
from townsfolk.messages import COIN
from townsfolk.world.bodies import Player
from townsfolk.world.duel_table import DuelTable, Result
from townsfolk.world.events import Notice
from townsfolk.world.ledger import Ledger
from townsfolk.world.move_search import InstantSearch, MoveSearch
from townsfolk.world.space import Space
from townsfolk.world.speech import Speech
from townsfolk.world.stakes import Stakes

TIME_TO_MOVE = 300
"""Seconds that a player may take over one move."""
LAST_CALL = 60
"""Seconds before the end of that time at which they are warned."""
NPC_TIME_TO_MOVE = 20
"""Seconds after which only a fault can have kept an NPC from moving, and the duel is called off."""

_LAST_WORDS = {"won": "duel_npc_lost", "lost": "duel_npc_won", "drawn": "duel_npc_drawn"}


class Tables:
    """A player sits at one table at a time, and an NPC at any number."""

    def __init__(self, space: Space, ledger: Ledger, speech: Speech) -> None:
        self._space = space
        self._speech = speech
        self._stakes = Stakes(space, ledger)
        self._numbers = count()
        self.by_player: dict[Player, DuelTable] = {}
        self.search: MoveSearch = InstantSearch()
        self.luck = Random()

    # What players ask for.

    def challenge(self, player: Player, stake: int, npc: str | None = None) -> None:
        """Start a duel with an NPC in earshot: this one, or the nearest that takes the stake."""
        space, game = self._space, self._space.game
        hearers = (game.npcs[body.id] for body in space.hearers(player.at))
        willing = [each for each in hearers if each.key == npc or (not npc and each.deck)]
        key = min(willing, key=lambda each: stake > each.max_stake).key if willing else None
        if player in self.by_player:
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
        table = self.by_player.get(player)
        if table is None or line.startswith("/") or not table.options.concerns(line):
            return False
        self.play(player, line)
        return True

    def play(self, player: Player, typed: str) -> None:
        if not (table := self._table_of(player)):
            return
        option = table.options.pick(typed)
        if isinstance(option, str):
            player.client.show(Notice(option, "refusal"))
            return
        table.turn = player.turn.hold()
        for move in option.moves:
            table.match.play(move)
        if any(body.id == table.npc for body in self._space.hearers(player.at)):
            self._speech.attention.hold(table.npc)
        self._go_on(table)

    def show(self, player: Player) -> None:
        if table := self._table_of(player):
            table.show(whole=True)

    def concede(self, player: Player) -> None:
        if table := self._table_of(player):
            table.turn = table.turn or player.turn.hold()
            self._end(table, "lost", "conceded")

    def rules(self, player: Player) -> None:
        minutes = TIME_TO_MOVE // 60
        self._space.tell(player, "duel_rules", life=START_LIFE, mana=MAX_MANA, minutes=minutes)

    # What happens to them.

    def enter(self, player: Player) -> None:
        """Show a new client the duel in progress, or what became of the last one."""
        if player not in self.by_player:
            self._stakes.enter(player)
        elif self.by_player[player].dealt:
            self.show(player)

    def leave(self, player: Player) -> None:
        if table := self.by_player.get(player):
            self._end(table, "lost", "conceded")

    def close(self) -> None:
        self._stakes.close()
        for table in list(self.by_player.values()):
            self._end(table, "void", "void")

    def tick(self) -> None:
        self._stakes.tick()
        for table in list(self.by_player.values()):
            if not table.dealt:
                continue
            waited = self._space.now - table.waiting_since
            if not table.players_go:
                if waited >= NPC_TIME_TO_MOVE:
                    self._end(table, "void", "void")
            elif waited >= TIME_TO_MOVE:
                self._end(table, "lost", "timed_out")
            elif waited >= TIME_TO_MOVE - LAST_CALL and not table.hurried:
                table.hurried = True
                table.player.client.show(Notice(table.words.say("hurry", seconds=LAST_CALL)))

    # The course of a duel.

    def _table_of(self, player: Player) -> DuelTable | None:
        table = self.by_player.get(player)
        if table and table.dealt:
            return table
        self._space.refuse(player, "duel_not_seated")
        return None

    def _sit(self, player: Player, key: str, deck: str, stake: int) -> None:
        game, luck = self._space.game, self.luck
        npc = game.npcs[key]
        seat = Seat(next(self._numbers), npc.skill, luck.getrandbits(64))
        match = Match(Duel.deal(game.decks[deck], Random(luck.getrandbits(64)).random))
        words = Wording(npc.voice.say, luck.randrange(2), npc.name)
        table = DuelTable(player, key, seat, stake, match, words, turn=player.turn.hold())
        self.by_player[player] = table
        self._stakes.hold(player, stake, partial(self._deal, table))

    def _deal(self, table: DuelTable, failure: str | None) -> None:
        player = table.player
        if self.by_player.get(player) is not table:
            # They left while the stake was being saved.
            if table.stake and not failure:
                self._stakes.settle(player, "void")
            return
        if failure:
            del self.by_player[player]
            player.client.show(Notice(failure, "refusal"))
            table.release_turn()
            return
        table.dealt = True
        welcome = "duel_accept_stake" if table.stake else "duel_accept"
        self._speak(table.npc, player, welcome, stake=table.stake)
        player.client.show(Notice(table.words.say("intro", life=START_LIFE)))
        self._go_on(table)

    def _go_on(self, table: DuelTable) -> None:
        """Carry on until the player must move, the NPC needs time, or the duel is over."""
        while (result := table.result) is None:
            table.waiting_since, table.hurried = self._space.now, False
            table.show()
            view = table.match.view(1 - table.words.seat)
            if table.players_go:
                self.search.ponder(table.seat, view)
                table.release_turn()
                return
            table.awaited = False
            self.search.choose(table.seat, view, partial(self._npc_moves, table))
            if table.match.moves_made == len(view.trail):
                table.awaited = True
                return
        self._end(table, result, result)

    def _npc_moves(self, table: DuelTable, move: Move) -> None:
        if self.by_player.get(table.player) is table:
            table.match.play(move)
            # A move that comes at once is picked up by the loop that asked, which keeps the
            # stack shallow however many the NPC makes in a row.
            if table.awaited:
                self._go_on(table)

    def _end(self, table: DuelTable, result: Result, how: str) -> None:
        player = table.player
        del self.by_player[player]
        if not table.dealt:
            table.release_turn()
            return
        self.search.forget(table.seat)
        table.show_end(result, how)
        if how in _LAST_WORDS:
            self._speak(table.npc, player, _LAST_WORDS[how])
        if table.stake:
            self._stakes.settle(player, result, table.release_turn)
        else:
            table.release_turn()

    def _speak(self, key: str, player: Player, saying: str, **coins: int) -> None:
        space = self._space
        # A reload may have removed the NPC, or the player may have walked off with the cards.
        for body in space.hearers(player.at):
            if body.id == key:
                sums = {name: amount(space.game, COIN, count) for name, count in coins.items()}
                text = space.game.npcs[key].voice.say(saying, name=player.name, **sums)
                self._speech.answer(body, text, player)
