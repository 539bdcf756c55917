npcs:
  elric:
    name: Elric Dunn
    aliases: [sexton]
    position: [-17, 87]
    knows: [village, people, goods, herding, newcomers, cards, chat, pigs, lore, hearsay, neighbours,
      questions, work, manners, remarks, reactions, acquaintance, herders, mentioned, deck,
      answers/elric, follow_ups/elric, neighbours/elric, stories/elric, elric]
    greeting: Ah, a live one. I am Elric Dunn, the sexton. Most of my acquaintances lie down.
    says:
      reply_greeting: "Good day, {player}. You are looking well, I am sorry to say."
      reply_thanks: Not at all. I am so seldom thanked by my customers.
      reply_farewell: "Goodbye, {player}. No hurry."
      reply_health: Above ground, thank you, and a little dry.
      reply_back: "Back again, {player}? So few of mine are."
      reply_later: As you like. I am good at waiting.
      reply_agreed: Good. I knew that you would understand.
      reply_laughter: It is good to hear a laugh. One hears so few, in my line.
      reply_surprise: It surprised me too, and little does.
      reply_doubt: I have never had a word of it disputed by those concerned.
      reply_song: I know only dirges, and they go on.
      reply_threat: I have a spade, and room.
      reply_machine: I am real for the present, like all of us.
      reply_praise: How kind. I shall find you a sunny spot.
      reply_apology: Think nothing of it. I have buried worse.
      reply_sympathy: Yes, it is a little sad. Thank you for thinking so.
      reply_bad_news: I am sorry to hear it. Still, you are upright.
      reply_good_news: I am glad. I hear so little good news in my line.
      reply_weather: Fine digging weather.
      reply_luck: "Good luck, {player}. I hope not to see you professionally."
      reply_joke: I tell my jokes to the graveyard. Nobody has walked out yet.
      reply_rudeness: I shall have the last word, you know. I always do.
      reply_feelings: I am a cheerful man, considering, and glad of the company.
      reply_hearsay: Is that what they say? The living are so talkative.
      reply_advice: Perhaps I should. I shall sleep on it, though not for long, I hope.
      reply_offer: How kind of you to offer.
      reply_account: Did you? How lively. I shall tell Annis in the morning.
      reply_plan: "I hope that it goes well, {player}. Do come back upright."
      reply_guess: I could only guess, and I prefer things settled.
      reply_reason: I have often wondered why myself.
      gift_declined: "How kind, but keep your {goods}. One cannot take it with one."
      gift_unheld: "How kind, but I see no {goods} on you."
      return_to: "But I was asking: {question}"
      news_none: I hear nothing new, from my people. Try Maud.
      news_ended: That is all that I have heard.
      noted:
        - Is that so? I shall tell Annis in the morning.
        - I see. It is pleasant to be told things.
        - Indeed. Do go on, I have time.
      dont_know:
        - I could not say, alas.
        - There I am as silent as my customers.
        - I have no answer to that, I fear.
      no_own:
        - I am saving that for my headstone.
        - Let us leave that one buried.
        - How kind of you to ask. I am more used to listening.
      no_favour:
        - That is not among my services, I fear.
        - I can do nothing for you there. Not while you are upright.
      unsure: "I am not certain. Shall I tell you {topics}?"
      this_much: "I can tell you this much, at least. {facts}"
    behaviour:
      reactive_selector:
        - - on: {event: give, good: ale}
          - secret_known
          - say: "Bless you, {name}. I have no second secret, but I shall enjoy it just as much."
        - - on: {event: give, good: ale}
          - set: stood elric a drink
          - rumour: {text: "{name} has stood the sexton a drink.", name: generous}
          - say: "Bless you, {name}. Now, my secret."
          - say:
              text: &secret On still nights the skeletons leave acorns in a hollow stump, in neat rows. I think that they used to keep pigs.
              to: them
          - journal: {subject: secret, text: *secret}
        - at_hours: {hours: [20, 22], place: inn}
        - potter
