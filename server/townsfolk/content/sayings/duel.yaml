# The tavern card game. {npc} is always the opponent's name.

# The NPC says these aloud, so each can reword them under its own `says:`.
duel_accept: Sit down, {name}. You may borrow my spare deck.
duel_accept_stake: Sit down, {name}. I will match your {stake}, and you may borrow my spare deck.
duel_no_deck: I do not play cards.
duel_no_stakes: I play for fun, {name}, never for coins.
duel_too_high: Too rich for me, {name}. I play for {most} at most.
duel_cannot_cover: You cannot stake {stake}, {name}. You have {purse}.
duel_npc_won: Good game, {name}. Again some time?
duel_npc_lost: Well played, {name}. That one is yours.
duel_npc_drawn: Nothing between us, {name}.

# Sitting down and getting up.
duel_nobody: Nobody in earshot plays cards.
duel_already: You are in a duel already. Type /table to see it, or /concede to give up.
duel_how_to_concede: The duel goes on. To give it up, and any stake with it, type /concede.
duel_not_seated: You are not in a duel. Ask someone who has a deck to play cards.
duel_intro: >-
  Bring {npc} from {life} life to 0. Play creatures and attack with them; 3/2 means that one deals
  3 damage and dies of 2. /rules tells the rest. /concede gives up, and so does leaving the world.
duel_hurry: "{npc} is waiting. Move within {seconds} seconds, or you lose the duel. /table shows your moves."
duel_end_won: You win the duel!
duel_end_lost: You lose the duel.
duel_end_drawn: The duel is a draw.
duel_end_conceded: You concede the duel.
duel_end_timed_out: You took too long, and lose the duel.
duel_end_void: The duel is called off.
duel_stake_won: You take the pot, {coins}.
duel_stake_lost: Your stake of {coins} is gone.
duel_stake_returned: Your stake of {coins} comes back to you.
duel_stake_delayed: "Your stake cannot be settled yet, and stays held until it can: {reason}"
duel_stake_pending: Your last stake is still being settled. Try again in a moment.
duel_rules: |-
  Each of you starts with {life} life. Whoever reaches 0 loses.
  Each turn you draw a card and your mana is refilled, one higher than before, up to {mana}. Mana that you do not spend is there for instants in your opponent's turn.
  A creature marked 3/2 deals 3 damage, and dies if it takes 2 in one turn. It can attack, or be tapped for its ability, from the turn after it arrives.
  You attack once a turn. Attackers are tapped until your next turn, so they cannot block. The defender chooses blockers, and only flyers can block flyers. Unblocked attackers hurt the defender; the others fight their blockers.
  Instants and abilities can also be used after blocks, or in answer to a card. When someone declines to answer, the waiting cards take effect, the last one first.
  If someone has no card to draw, whoever has more life wins.
  Type a move's number, or its words, such as "play spark on wolf" or "pass". You are only asked when you have a choice. /table shows the table again.
  The winner takes both stakes. You lose if you /concede, leave the world, or take more than {minutes} minutes over a move. If the server stops, your stake comes back.

# What is printed on a card.
duel_card_flying: Flying.
duel_card_creature: "Tap it:"
duel_card_instant: Instant.
duel_card_sorcery: Sorcery.
duel_effect_damage: "{amount} damage to {target}."
duel_effect_destroy: Destroy {target}.
duel_effect_boost: Give {target} +{amount}/+{amount} this turn.
duel_effect_counter: Cancel {target}.
duel_effect_destroy_all: Destroy every creature, on both sides.
duel_effect_heal: Gain {amount} life.
duel_effect_self_damage: "{amount} damage to yourself."
duel_effect_draw: Draw {amount}.
duel_target_anything: the opponent or a creature
duel_target_opponent: the opponent
duel_target_creature: a creature
duel_target_tapped_creature: a tapped creature
duel_target_own_creature: a creature of yours
duel_target_spell: the card that the opponent just played

# The table, in text.
duel_side_them: "{npc}: {life} life, {mana} mana, {hand} in hand, {library} to draw"
duel_side_you: "You: {life} life, {mana} mana, {library} to draw"
duel_your_hand: "Your hand:"
duel_line_creature: "{name} ({cost} mana) {power}/{toughness} {text}"
duel_line_spell: "{name} ({cost} mana) {text}"
duel_waiting_card: "About to take effect: {card}"
duel_note_attacking: (attacking)
duel_note_blocking: (blocking {other})
duel_note_tapped: (tapped)
duel_note_new: (just arrived)
duel_type_a_number: "{prompt} Type a number:"
duel_and: "{first} and {last}"

# Prompts and choices.
duel_prompt_thinking: "{npc} is thinking."
duel_prompt_main: Your move.
duel_prompt_attackers: Choose for {card}.
duel_prompt_blockers: You are under attack. Choose for {card}.
duel_prompt_tricks: The blocks are settled, and the blows are about to land.
duel_prompt_answer: You may answer {card}.
duel_move_play: Play {card}
duel_move_play_at_creature: Play {card} on {other}
duel_move_play_at_opponent: Play {card} on {npc}
duel_move_use: Use {card}
duel_move_use_at_creature: Use {card} on {other}
duel_move_use_at_opponent: Use {card} on {npc}
duel_move_attack: Attack with {cards}
duel_move_choose_attackers: Choose who will attack
duel_move_block: Block {other} with {card}
duel_move_stay_attackers: Keep {card} back
duel_move_stay_blockers: Keep {card} out of it
duel_move_no_more_attackers: Send nobody else
duel_move_no_more_blockers: Keep all the rest out of it
duel_move_allow: Let it happen
duel_move_end_main: End your turn
duel_move_end_tricks: Let the blows land
# At the table, a line that starts with one of these is a move and not speech.
duel_move_words: play use attack block pass end
duel_pass_word: pass
duel_attack_word: attack

# Why a move is refused.
duel_not_your_go: Wait for {npc} to move.
duel_no_such_move: That is not one of your moves. Type a number from 1 to {count}, or /table to see them.
duel_which_move: Which one? {moves}
duel_too_dear: "{card} costs {cost} mana, and you have {mana}."
duel_choose_first: Cards can be played once attackers and blockers are chosen.
duel_not_instant: "{card} is not an instant, so it must wait for a quiet moment in your own turn."
duel_no_room: You have {most} creatures, and there is no room for more.
duel_no_target: "{card} has nothing to aim at. It says: {rules}"
duel_wrong_target: "{card} cannot be played that way. It says: {rules}"
duel_is_tapped: "{card} is tapped, and can do nothing until your next turn."
duel_is_new: "{card} has just arrived, and can attack or be used from your next turn."
duel_cannot_reach: "{card} cannot block a flyer."
duel_cannot_attack: You attack once in your own turn, with creatures that are neither tapped nor just arrived.

# What happens.
duel_you_turn: Your turn, with {amount} mana.
duel_they_turn: "{npc}'s turn."
duel_you_stuck: There is nothing more that you can do this turn.
duel_you_draw: You draw {card}.
duel_they_draw: "{npc} draws a card."
duel_you_play: You play {card}.
duel_they_play: "{npc} plays {card}."
duel_you_play_at_creature: You play {card} on {other}.
duel_they_play_at_creature: "{npc} plays {card} on {other}."
duel_you_play_at_opponent: You play {card} on {npc}.
duel_they_play_at_opponent: "{npc} plays {card} on you."
duel_you_use: You use {card}.
duel_they_use: "{npc} uses {card}."
duel_you_use_at_creature: You use {card} on {other}.
duel_they_use_at_creature: "{npc} uses {card} on {other}."
duel_you_use_at_opponent: You use {card} on {npc}.
duel_they_use_at_opponent: "{npc} uses {card} on you."
duel_you_attack: Your {card} attacks.
duel_they_attack: "{npc}'s {card} attacks."
duel_you_block: Your {card} blocks {other}.
duel_they_block: "{npc}'s {card} blocks {other}."
duel_you_countered: Your {card} is cancelled.
duel_they_countered: "{npc}'s {card} is cancelled."
duel_you_missed: Your {card} comes to nothing, for its target is gone.
duel_they_missed: "{npc}'s {card} comes to nothing, for its target is gone."
duel_you_boosted: Your {card} gets +{amount}/+{amount}.
duel_they_boosted: "{npc}'s {card} gets +{amount}/+{amount}."
duel_you_wounded: Your {card} takes {amount} damage.
duel_they_wounded: "{npc}'s {card} takes {amount} damage."
duel_you_died: Your {card} dies.
duel_they_died: "{npc}'s {card} dies."
duel_you_hurt: You lose {amount} life.
duel_they_hurt: "{npc} loses {amount} life."
duel_you_healed: You gain {amount} life.
duel_they_healed: "{npc} gains {amount} life."
duel_you_deck_out: You have no card to draw, so whoever has more life wins.
duel_they_deck_out: "{npc} has no card to draw, so whoever has more life wins."
