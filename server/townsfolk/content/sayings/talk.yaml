# What NPCs say of their own accord. A game, or one NPC, rewords any of these under `says:`.
#
# The frame for `tell me the PREDICATE of X`. Reworded, it is the frame for every fact.
fact: "The {predicate} of {subject} is {value}."
way_to: "{place}, {way}"
list_cut: "{some} and more"
myself: myself

# Facts asked for by their value. A rewording may use {value} and {subjects}, as they were
# written, and that of `reverse` also {predicate}.
reverse: "{sentence}"
reverse_location: "{sentence}"
reverse_seller: "{sentence}"
reverse_buyer: "{sentence}"
reverse_owner: "{sentence}"
own_seller: "{sentence}"
own_buyer: "{sentence}"

which: "{choices}?"
which_fact: "Do you mean {first}, or {second}?"
which_or_all: "Shall I tell you {topics}?"
that_subject: "Shall I tell you what I know of {first}?"
that_fact: "Do you mean {first}?"
unsure: "I am not sure that I know. Shall I tell you {topics}?"
about_it: "about {thing}"
# Before a description that may not settle the question.
this_much: "I can tell you this much. {facts}"
# Before a written reply that was probably, but not surely, the one that was meant.
if_i_follow: "If I take your meaning: {facts}"
which_subject: What do you mean? Name it for me.
the_subject: "the {subject}"
refer_cards_unplaced: "I do not play cards. Ask {npc}."
stake_in_coins: I play for coins or for nothing. How many coins shall it be?
refer_cards: "I do not play cards. Ask {npc}, {way}."
no_cards: I do not play cards, and I know nobody who does.
no_own_seller: I sell nothing.
no_own_buyer: I buy nothing.

# An NPC's manner of not knowing, which may use {player}. Reworded, it also takes over each
# sentence of this group that lacks it and is not reworded too: by its `_in_manner` form, or alone.
dont_know: I could not tell you.
refer: "{dont_know} Ask {npc}, {way}."
refer_unplaced: "{dont_know} Ask {npc}."
other_facts: "I do not know that, but I can tell you {topics}."
other_both: "I do not know that. But I can tell you about {thing}, such as {topics}."
other_about: "I do not know that, but I can tell you about {thing}."
other_facts_in_manner: "{dont_know} But I can tell you {topics}."
other_both_in_manner: "{dont_know} But I can tell you about {thing}, such as {topics}."
other_about_in_manner: "{dont_know} But I can tell you about {thing}."
unknown_fact: "{dont_know} Ask me something else about {thing}."
# Players are pointed to `topics` at every third miss.
unknown_subject:
  - "I know nothing of {thing}. You might ask what topics I do know."
  - "I know nothing of {thing}."
  - "I can tell you nothing of {thing}."
unknown:
  - I know nothing of that. You might ask what topics I do know.
  - I know nothing of that.
  - I can tell you nothing of that.
no_listing: "{dont_know} You might ask what topics I do know."
no_own:
  - I have nothing to tell you there. You might ask what topics I do know.
  - I have nothing to tell you there.
  - There is not much that I can say to that.
no_favour: [I cannot help you with that., I am afraid that I can do nothing for you there.]
puzzled: ["{dont_know} You might ask what topics I know.", "{dont_know}", "{dont_know}"]

# {thing} is `the sty` or `pigs`, {things} a list of them, and {topics} `where it is or its age`.
# A rewording may instead use {subject}, {subjects} and {predicates}, as they were written.
narrower: "What would you like to know about {thing}?"
narrower_facts: "I can tell you {topics}. What would you like to know?"
more_facts: "I can also tell you {topics}."
more_both: "I can also tell you about {thing}, or {topics}."
more_about: "I can also tell you about {thing}."
no_more: "That is all I know of {thing}."
noted: I see. Is there something you wanted to ask?

topics: "You can ask me about {things}."
list_ended: That is all of them.
no_topics: I have nothing to tell you.
listing: "I know {topic}: {things}."
listing_one: "I know {topic}."
each_listed: each of these
you_are_at: "You are at {thing}."
you_are_near: "The nearest place is {thing}, {way}."
you_are_lost: "You are in {world}."

reply_greeting: ["Hello, {player}.", "Good day, {player}."]
reply_thanks: You are welcome.
reply_farewell: "Goodbye, {player}."
reply_who: "I am {npc}."
reply_self: "I am {npc}. You might ask what topics I know."
reply_health: Well enough, thank you.
reply_time: "It is {time}."
reply_again: I have not told you anything yet.
reply_presence: I am right here.
reply_back: "Welcome back, {player}."
reply_later: As you like.
reply_agreed: [Just so., Good., Quite.]
reply_laughter: I am glad that you are amused.
reply_surprise: It is so, for all that.
reply_doubt: Believe it or not, as you please.
reply_song: You would not thank me for it.
reply_threat: I will pretend that I did not hear that.
reply_machine: "I am {npc}, and that is all I know how to be."
reply_praise: That is kind of you.
reply_apology: No harm done.
reply_sympathy: Such is life.
reply_bad_news: I am sorry to hear it.
reply_good_news: "Well done, {player}."
reply_weather: We take the weather as it comes.
reply_luck: "Good luck, {player}."
reply_joke: I am no entertainer, I fear.
reply_rudeness: There is no call for that.
reply_feelings: I would rather keep that to myself.
# For the sorts of line in language/data/aims.yaml.
reply_hearsay: ["Is that what is being said? People will talk.", So that is the talk. I will bear it in mind.]
reply_advice: [Perhaps I should. I will think on it., That is easily said. I will think on it.]
reply_offer: That is kind of you to offer.
reply_account: ["Did you, now? You have been busy.", "Did you? Well, well."]
reply_plan: ["As you think best, {player}.", I hope that it goes well.]
reply_guess: ["I could only guess, and I would rather not.", Your guess is as good as mine.]
reply_reason: I could not tell you why.

# Questions that a client offers to the player. Reworded ones must still be understood.
# `suggest` may use {predicate} and {subject}, and its {question} is one of the next two if need be.
terse_question: "{subject}: {predicate}?"
plain_question: "what is the {predicate} of {subject}?"
suggest: "{question}"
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
