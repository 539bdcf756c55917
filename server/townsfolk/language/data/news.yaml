# Asking for rumours. A line asks if it has all the words of one cue, in any order and any form,
# and no others but those `beside` and courtesies.
news:
  cues:
    - (i want|i like|i need|i love|can i|could i|i will start|let us start|let us|i will|i take|) news|gossip|rumour|rumours|rumor|rumors|hearsay|tidings|scandal|chatter|scuttlebutt|tattle
    - dirt
    - did news|gossip|rumour|rumours|rumor|rumors
    # Not `what did you hear?` or `what happened?`, which are questions for a witness.
    - hear|heard what|anything|something|much
    - people|folk|folks|they|everyone|everybody|anyone|anybody|others|villagers|locals|townsfolk say|saying|said|talk|talking|think|whisper|whispering|gossiping
    - what|anything new|happening|latest|buzz
    - what|anything going on
    - what being said
    - what word
    - word|talk street|town|village
  beside:
    - what|any|some|a|an|the|is|are|was|be|been|has|have|had|do|does|got|get|there|here|you|your|me|us|for|to|with
    - can|could|would|will|tell|give|share|spill|know|hear|heard|picked|up|catch|go|anything|something|anyone|anybody|and|or
    - new|latest|fresh|recent|local|good|juicy|interesting|worth|telling|bit|piece|lately|recently|today|now|these|days
    - in|on|of|from|around|round|going|doing|rounds|town|village|street|parts|this|place|news|gossip|rumour|rumours|so|then
  # What an author may call a subject that is told when there is no rumour.
  subjects: [news, gossip, rumours, rumors]
  # These ask for the rest of the news.
  more: [more, else, other, further]
  # What follows one of these is whom or what the news is to be of.
  of: [about, of, "on", concerning, regarding]
  # And these, there, mean any news at all.
  here: [here, town, the town, the village, the street, the streets, the day, this place, today]
  asker: [me, myself, us]
  # Whole lines that ask what is said of the asker.
  reputation:
    - (what is|how is|tell me|do i have) (my|a) reputation
    - what do (people|folk|they) call me
  # Openings that ask for rumours only if a player's name follows.
  of_players: [tell me, what do you know, do you know anything, what can you tell me, have you heard, what]
