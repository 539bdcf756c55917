# What NPCs say of their own accord. A game, or one NPC, rewords any of these under `says:`.
fact: "The {predicate} of {subject} is {value}."
way_to: "{place}, {way}"
list_cut: "{some} and more"

reverse: "{value} is the {predicate} of {subjects}."
reverse_location: "At {value} you will find {subjects}."
reverse_seller: "{value} sells {subjects}."
reverse_buyer: "{value} buys {subjects}."
reverse_owner: "{value} owns {subjects}."
own_seller: "I sell {subjects}."
own_buyer: "I buy {subjects}."

which: "{choices}?"
which_subject: What do you mean? Name it for me.
the_subject: "the {subject}"
refer: "I could not tell you. Ask {npc}, {way}."
refer_unplaced: "I could not tell you. Ask {npc}."
refer_cards_unplaced: "I do not play cards. Ask {npc}."
stake_in_coins: I play for coins or for nothing. How many coins shall it be?
refer_cards: "I do not play cards. Ask {npc}, {way}."
no_cards: I do not play cards, and I know nobody who does.
other_facts: "I do not know that, but I can tell you the {predicates} of {subject}."
other_both: "I do not know that. I can tell you about {subject}, or give you the {predicates}."
other_about: "I do not know that, but I can tell you about {subject}."
more_facts: "I can also tell you the {predicates} of {subject}."
more_both: "I can also tell you about {subject}, or give you the {predicates}."
more_about: "I can also tell you about {subject}."
no_more: "That is all I know of {subject}."
unknown_fact: "I do not know that about {subject}. Say topics to hear what I do know."
unknown_subject: "I know nothing of {subject}. Say topics to hear what I do know."
unknown: I know nothing of that. Say topics to hear what I do know.
no_own_seller: I sell nothing.
no_own_buyer: I buy nothing.
no_own: I have nothing to tell you there. Say topics to hear what I do know.
noted: I see. Ask me about something, or say topics to hear what I know.
puzzled: I do not follow. Ask me about something, or say topics to hear what I know.

topics: "You can ask me about {subjects}."
list_ended: That is all of them.
no_topics: I have nothing to tell you.
listing: "I know the {predicate} of {subjects}."
no_listing: "I know the {predicate} of nothing."
you_are_at: "You are at {place}."
you_are_near: "The nearest place is {place}, {way}."
you_are_lost: "You are in {world}."

reply_greeting: ["Hello, {player}.", "Good day, {player}."]
reply_thanks: You are welcome.
reply_farewell: "Goodbye, {player}."
reply_who: "I am {npc}."
reply_self: "I am {npc}. Say topics to hear what I know."
reply_health: Well enough, thank you.
reply_time: "It is {time}."
reply_again: I have not told you anything yet.
reply_presence: I am right here.

# Questions that a client offers to the player. Reworded ones must still be understood.
suggest: "what is the {predicate} of {subject}?"
suggest_about: "tell me about {subject}"
suggest_location: "where is {subject}?"
suggest_price: "how much is {subject}?"
suggest_seller: "who sells {subject}?"
suggest_buyer: "who buys {subject}?"
suggest_offer: "what will I get for selling {subject}?"
suggest_owner: "who owns {subject}?"
suggest_food: "what does {subject} eat?"
ask_for_topics: topics

# For a program that calls the conversation core, and has no world of ours.
nameless_player: stranger
duel_agreed: Very well, let us play.
duel_at_most: "We can play for {stake} at most."
