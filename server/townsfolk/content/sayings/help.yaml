# What `help` shows. A game rewords any of these under `says:`.
help: "Anything you type is spoken aloud, so ask people things in your own words. These are commands:"
help_more: Put a slash before a command to be sure that it is not taken for speech. /register keeps your character, and /plain suits a screen reader.
help_row: "{usage}: {help}"
usage: "That did not fit. Try: {usage}"
no_command: "There is no command {word}. Try {hint}."

usage_look: "look [at NAME]"
help_look: "What is near, how far and which way"
usage_examine: "examine THING | x THING"
help_examine: Look closely at something that is near or that you hold
usage_read: read THING
help_read: "The same, for writing"
usage_search: "search [THING]"
help_search: "The same, for a thing or the place where you are"
usage_go: go north 20 | go to NAME | go there
help_go: Start walking
usage_stop: stop
help_stop: Stand still
usage_say: say WORDS
help_say: "Speak, even if the words look like a command"
usage_whisper: whisper NAME WORDS
help_whisper: Speak to one listener in earshot
usage_emote: emote waves
help_emote: Act something out
usage_topics: topics
help_topics: Ask what there is to ask about
usage_who: who
help_who: Who is playing
usage_buy: "buy [2] GOODS | hire NAME"
help_buy: Buy from a trader in earshot
usage_sell: "sell [2|all] GOODS"
help_sell: Sell to a trader in earshot
usage_give: "give [2] GOODS to NAME"
help_give: Hand something over
usage_drop: "drop [2|all] GOODS"
help_drop: Leave something on the ground
usage_take: take GOODS
help_take: Pick something up
usage_inventory: inventory
help_inventory: What you own
usage_quests: quests
help_quests: What you have been asked to do
usage_journal: "journal [SUBJECT] [PAGE]"
help_journal: "What you have been told, and by whom"
usage_restart: restart
help_restart: "In a story with endings, begin again"
usage_duel: "duel [NAME] [STAKE]"
help_duel: Play cards with someone in earshot
usage_play: /play NUMBER
help_play: "In a duel, make a move (the number alone will do)"
usage_table: /table
help_table: "In a duel, see the cards again"
usage_concede: concede
help_concede: Give up a duel
usage_rules: /rules
help_rules: How the card game is played
usage_help: "help [COMMAND]"
help_help: "This list, or one line of it"
usage_quit: quit
help_quit: Leave the world
