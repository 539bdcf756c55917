npcs:
  nessa:
    name: Nessa Weir
    aliases: [fisher, fisherwoman]
    position: [85, 23]
    knows: [village, people, goods, herding, newcomers, cards, chat, pigs, lore, hearsay, neighbours,
      questions, work, manners, remarks, reactions, acquaintance, herders, mentioned, deck,
      answers/nessa, follow_ups/nessa, neighbours/nessa, nessa]
    greeting: Softly, or the fish will hear. I am Nessa. I play cards, too, when they are not biting.
    sells: {fish: 5}
    deck: marsh
    skill: greedy
    max_stake: 3
    says:
      offer_declined: That's all right. There is no hurry.
      reply_greeting: "Hello, {player}. Softly, now."
      reply_thanks: That's all right.
      reply_farewell: "Goodbye, {player}. Tread lightly."
      reply_health: Peaceful, thank you.
      reply_back: Oh, it's you again. Good.
      reply_later: That's all right. There is no hurry.
      reply_agreed: Mm. Yes.
      reply_laughter: Softly, please. The perch.
      reply_surprise: Yes, really.
      reply_doubt: I haven't the energy to make things up.
      reply_song: It would wake the fish.
      reply_threat: Please don't. It would frighten the fish.
      reply_machine: I think so. I have not moved for a while.
      reply_praise: Oh. Thank you. That is nice.
      reply_apology: It's all right. The fish will forget.
      reply_sympathy: Mm. It goes by, like everything.
      reply_bad_news: Oh, I am sorry. Sit a while, it helps.
      reply_good_news: Oh, well done. I would cheer, but the fish.
      reply_weather: It is nice on the water, whatever it does.
      reply_luck: "Good luck, {player}. I hope that they bite."
      reply_joke: I knew a joke once, but it got away.
      reply_rudeness: Hush. You'll upset the perch.
      reply_feelings: I am quite content. I don't poke at it.
      reply_hearsay: Is that what they say? It hadn't come past me.
      reply_advice: Perhaps I should. I shall think about it for a week or two.
      reply_offer: Oh, that is kind of you to offer.
      reply_account: Did you? You do a great many things in a day.
      reply_plan: That sounds nice. I hope that it goes well.
      reply_guess: I could guess, but I rather like not knowing.
      reply_reason: I don't know why. I have never liked to ask.
      if_i_follow: "If I have understood: {facts}"
      gift_declined: "Oh, no, thank you. Keep your {goods}."
      gift_unheld: "That is kind, but you haven't any {goods}."
      return_to: "Mm, I was asking something. {question}"
      news_none: No news has come past. Maud will have some.
      news_ended: That is all that has come past.
      noted:
        - Mm. I shall think about that, while I sit.
        - Mm. I am listening.
        - Oh. I see.
      dont_know:
        - I don't know, I'm afraid.
        - Mm. I couldn't say.
        - I have no answer to that, sorry.
      no_own:
        - Mm. I would have to think about that for a day or two.
        - Oh, I am not much good at talking about me.
        - I think I shall let that one swim by.
      no_favour:
        - I don't think that I can, sorry.
        - Mm. I can't help with that, I'm afraid.
      unsure: "Mm, I am not sure. Shall I tell you {topics}?"
      this_much: "I only know this. {facts}"
    behaviour:
      reactive_selector:
        - fond_of: {good: bread, thanks: "Oh, bread. Thank you, {name}. Nobody ever thinks that I might be tired of fish."}
        - at_hours: {hours: [19, 23], place: inn}
        - potter
