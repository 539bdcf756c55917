# The browser page's own words. A game rewords any of these under `says:`.
page_connecting: Connecting…
page_lost: Reconnecting…
page_missed: Some of what was said while you were away is lost.
page_ended: Disconnected
page_register: Register
page_register_hint: Set a password, so that this character is kept
page_change_password: Change password
page_log_out: Log out
page_log_out_guest: You are a guest, so this character will be forgotten. Log out?
page_log_out_duel: You will lose the duel. Log out?
page_logged_out: You have logged out.
page_menu: Menu
page_help: Help
page_theme: Dark theme

page_enter: Enter
page_continue: Continue
page_never_mind: Never mind
page_come_back: Come back
page_unsent: The server is not answering. Try again in a moment.
page_interrupted: The connection was lost, so nothing is being sent.
page_reconnected: The connection was lost, and is back. Type your password.
page_no_password: No password is being asked for now, so nothing that you type here is sent. Choose Continue to go on.

page_conversation: Conversation
page_log: What was said
page_suggestions: Suggested questions
page_choices: Your answer
page_line: Say something
page_line_hint: Ask in your own words…
page_say: Say
page_ask_about: "Ask about {subject}"

page_panels: Panels
page_talk: Talk
page_map_tab: Map
page_duel: Duel
page_trade: Trade
page_nearby: Nearby
page_nearby_empty: Nothing in sight.
page_gone: gone
page_several: "{name} × {count}"
page_satchel: Satchel
page_satchel_empty: You carry nothing.
page_quests: Quests
page_quests_empty: None yet. Ask around.
page_quest_done: (done)
page_quest_share: "{held} of {count} {goods}"

page_trade_empty: Nobody in earshot trades or plays cards.
page_trade_with: "Trade with {name}"
page_play_with: "Play cards with {name}"
page_purse: "You have {coins}."
page_price: "{count} {coins}"
page_buy: Buy
page_sell: Sell
page_play: Play
page_cards: cards
page_for_fun: for fun
page_on_the_ground: On the ground
page_take: Take
page_your_goods: Your goods
page_which_good: Which of your goods
page_to_whom: To whom
page_show: Show
page_give: Give
page_drop: Drop
page_how_many: "How many: {what}"
page_more: "More: {what}"
page_fewer: "Fewer: {what}"

page_map: Map. The arrow keys walk; plus and minus zoom. The list Nearby gives it in words.
page_walk_to: "Walk to {place}"
page_distance: "{metres} m"
page_way: "{distance} {bearing}"
page_north: N
page_zoom_in: Zoom in
page_zoom_out: Zoom out
page_zoom_fit: Show everything
page_zoom_home: Back to me
page_time: "{part}, {hour}:{minute}"
page_night: Night
page_dawn: Dawn
page_morning: Morning
page_afternoon: Afternoon
page_evening: Evening

page_table: Card table
page_story: The duel so far
page_their_creatures: "{opponent}'s creatures"
page_your_creatures: Your creatures
page_stack: Spells waiting
page_hand: Your hand
page_moves: Your moves
page_turn: "Turn {turn}"
page_turn_staked: "Turn {turn} · stake {stake}"
page_rules: Rules
page_concede: Concede
page_concede_sure: Give up this duel?
page_cancel: Back
page_card_moves: "{card}…"
page_leave_table: Leave the table
page_result_won: You win!
page_result_lost: You lose
page_result_drawn: A draw
page_result_void: Called off
page_life: life,
page_mana: mana,
page_cards_held: "{hand} in hand, {library} in deck"
page_pick_target: Pick its target.
page_blocks: "blocks {creature}"
page_spell_yours: yours
page_spell_theirs: theirs
page_spell_aimed: "{whose}, at {target}"
page_target_you: you
page_target_gone: nothing
page_card_cost: "{kind}, cost {cost}"
page_card_might: "power {power}, toughness {toughness}"
page_card_creature: creature
page_card_instant: instant
page_card_sorcery: sorcery
page_card_flying: flying
page_card_ability: ability
page_card_attacking: attacking
page_card_tapped: tapped
page_card_new: just arrived
page_card_playable: playable
page_card_target: target
page_card_chosen: chosen
page_card_asked: asked
