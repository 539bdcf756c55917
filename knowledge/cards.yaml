# The card game. Its rules are in docs/cards.md.
facts:
  cards:
    aliases: [card game, duel, poker, dice]
    about: Maud Tolliver and Nessa Weir both keep a deck. Tell either of them "let's play cards".
    location: inn
    rules: You each start with 12 life, and spend mana on creatures and spells. Bring the other to 0 life to win. Type /rules at the table for the rest.
    how to play: You say "let's play cards" at the inn or the jetty, and then type the number of each move.
    price: A game of cards is free, unless you choose to bet.
    duration: about five minutes
    said_as: the card game
    how to win: Practise at the jetty for no stake. Spend all your mana each turn, and keep a blocker at home.
    cost of losing: If you lose at cards or give up, you lose the money that you bet and nothing else.
  betting:
    aliases: [bet, gamble, wager, gambling, stake, lose money, play for money, win money, max bet, biggest bet]
    said_as: betting
    about: You can bet up to 20 coins on cards at the inn, or 3 at the jetty, and win as much again or lose it. Say "let's play cards for 3 coins".
  deck:
    about: You need no deck of your own, and none is sold. Your opponent lends you a copy of hers.
    aliases: [own cards, buy cards, new cards]
  mana:
    about: Mana pays for cards in a duel. You have 1 in your first turn, and one more each turn, up to 6.
  best player:
    aliases: [best card player, best at cards, champion, easiest opponent]
    about: Maud Tolliver is the best card player in Moraf. Play Nessa Weir first, since she is easier to beat.
predicates:
  how to play:
    asked_as: [how do I play]
  how to win:
    asked_as: [how do I win, strategy, how do I beat, tips for X, advice on X]
  cost of losing:
    asked_as: [if I lose, give up]

replies:
  learning cards:
    hears: [can you teach me cards, I have never played cards before, how does the card game work, I heard you can teach me to play, how do cards work, what are the rules of the card game, I don't understand this game, would you explain the card game to me, I have no idea how to play this]
    say: Say "let's play cards" to Nessa at the jetty, or to Maud at the inn. Each move that you can make is listed, and you type its number.
  winning at cards:
    hears: [how do you win, how do I win at cards, any tips for the card game, how do I beat Maud, what is a good strategy at cards, what is Maud's weakness at cards, how do I get better at cards]
    say: Spend all your mana each turn, keep a blocker at home, and bring the other player from 12 life to 0. Practise on Nessa before you bet against Maud.
  a game lost:
    hears: [I lost at cards, Maud beat me, you beat me, I keep losing at cards, you are too good at this game]
    say: Cards go that way. Pigs are the surer money.
  a game over:
    hears: [good game, gg, well played, that was a close game, thanks for the game]
    say: There is always another game at the inn or the jetty.
  a game won:
    hears: [I beat Nessa at cards, I won at cards, I finally beat Maud, I beat you]
    say: Well done. Pigs are still the surer money.
  table talk:
    hears: [go easy on me, you are going down, prepare to lose, nice move, that was a lucky draw, let me win]
    say: Save that for Maud or Nessa, at the table.
  cheating:
    hears: [you cheated, do you cheat at cards, is the game rigged, does Maud cheat, I think Maud is a cheat]
    say: Nobody cheats at cards here. Both players get the same deck.
  best card:
    hears: [what is your best card, which card is the strongest, what is your favourite card, what cards are in the deck]
    say: Maud's deck has boars, owls and a good many Sparks. Nessa's has the biggest card, the Bridge Troll.
  flying:
    hears: [what does flying mean, how do I block a flying creature, why can't I block the goose, what do flyers do]
    say: Only a creature with Flying can block another that has it. A spell such as Spark hits it all the same.
  blocking:
    hears: [what does a blocker do, how does blocking work, how do I block an attack, should I block]
    say: Each of your untapped creatures may block one attacker. The two then hurt each other, and you lose no life to it.
  attacking:
    hears: [how do I attack with my creatures, why can't my creature attack, when can I attack in the card game, how does attacking work]
    say: You may attack once in your turn, with creatures that you had before it began. Any that is not blocked takes life from the other player.
  tapping:
    hears: [what does tapped mean, why is my creature tapped, how do I untap a card]
    say: A creature is tapped when it attacks or uses its ability. It cannot block until it untaps, at the start of your next turn.
  instants:
    hears: [what is an instant, what is a sorcery, when can I play spells, what is the difference between an instant and a sorcery]
    say: A sorcery is played in your own turn. An instant can also answer a card or be played in a fight, if you have mana left.
  card numbers:
    hears: [what do the numbers on the cards mean, what is power and toughness, what does 3/2 mean]
    say: A 3/2 creature deals 3 damage, and dies if it takes 2 in one turn.
  giving up:
    hears: [how do I concede, how do I stop the card game, can I quit in the middle of a duel]
    say: Type concede. You lose what you bet, and nothing else.
  the table:
    hears: [whose turn is it, how much life do I have, what cards do I have in my hand, what does this card do, how much mana have I got, what are my options this turn]
    say: Type /table during a game. It shows both players' life and mana, your hand and what each card does.
  the stake:
    hears: [what happens if I lose the game, what if I lose at cards, what do I get if I win, is there a prize for beating you, "double or nothing?"]
    say: Win, and you get as much again as you bet. Lose, and you lose the bet and nothing else.
  winnings:
    hears: [how much have you won at cards, do you always win, have you ever won a game, how often do you win at cards]
    say: Maud nearly always wins, and Nessa hardly ever.
  gambling for land:
    hears: [can I win 50 coins from you, can I gamble my way to the land, could I get rich at cards]
    say: You can bet up to 20 coins a game with Maud, or 3 with Nessa. Winnings alone earn no land.
  next move:
    hears: [which card should I play, what do I play now, what is my best move, what would you play here, should I attack now, help me with this turn, which move should I pick]
    say: Play the dearest creature that you can pay for, and save your spells for the other side's best. Attack when no blocker can kill yours. Type /table to see your moves.
  conceding:
    hears: [I surrender, I resign this game, I have to leave the game, let's stop playing, I forfeit]
    say: If a game is on, type concede to end it. You lose what you bet, and nothing else.
  the Gossip card:
    hears: [what does Gossip do, what does the gossip card do, should I play Gossip]
    say: Gossip is a sorcery. For 3 mana you draw two cards.
  an unplayable card:
    hears: [why can't I play this card, it won't let me play my card, why is that card not in my moves]
    say: Most likely you lack the mana, or it has no target. Type "play" and its name, and you are told why.
  undoing:
    hears: [can I take that move back, can I undo my move, I played the wrong card, can I mulligan, can I redraw my hand]
    say: No. A move that is made stands, and so does the hand that you are dealt.
  drawing:
    hears: [how many cards do I draw, how do I get more cards in my hand, how many cards do I start with]
    say: You start with four cards, or five if you go second, and draw one each turn.
  passing:
    hears: [what does pass do, how do I end my turn, should I pass, why does it ask me to pass]
    say: To pass is to play nothing just now. Your turn ends when you choose the move that says so.
  an empty deck:
    hears: [what happens when my deck runs out, what if there are no cards left to draw, can the game be a draw]
    say: When either player has no card to draw, whoever has more life wins.
  which spell:
    hears: [when should I use my spells, should I save Spark, who should I aim this at, should I hit you or your creature]
    say: Spend damage on a creature that it will kill. Aim at the other player only to finish the game.
