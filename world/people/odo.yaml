npcs:
  odo:
    name: Odo Crake
    aliases: [pig seller, swineherd]
    position: [-9, -11]
    knows: [village, people, goods, herding, newcomers, cards, chat, pigs, lore, hearsay, neighbours,
      questions, work, manners, remarks, reactions, acquaintance, herders, mentioned, deck,
      answers/odo, follow_ups/odo, neighbours/odo, stories/odo, odo, odo_gossip]
    greeting:
      - Mind your boots. Odo Crake, and these are my pigs, until you buy one.
      - Walk them to the oaks, let them stuff themselves, then sell them to the butcher.
      - Keep a coin back for her ham, mind. Drop one at the oaks, and the wolves leave your pigs be.
    sells: {pig: 5}
    says:
      sold: "There, {name}: {goods} for {price}. Off to the oaks with you, and take ham for the wolves."
      cannot_afford: "I ask {price} for {goods}, and I count {purse} in your hand."
      offer_to_sell: "That's {price} for {goods}. Is it a deal?"
      offer_declined: Suit yourself. The pigs aren't going anywhere.
      reply_greeting: "Now then, {player}."
      reply_thanks: Any time.
      reply_farewell: "Mind how you go, {player}, and shut the gate."
      reply_health: Can't grumble. The pigs are well, so I am.
      reply_back: "Back again, {player}? The pigs'll be pleased."
      reply_later: Suit yourself. The pigs aren't going anywhere.
      reply_agreed: That's the way.
      reply_laughter: Aye, you've got to laugh.
      reply_surprise: True as I'm stood in muck.
      reply_doubt: I'd not lie in front of Duchess.
      reply_song: I only sing to the pigs, and they've asked me to stop.
      reply_threat: You'd have to get past Duchess first.
      reply_machine: I'm as real as this smell.
      reply_praise: Get away with you. You'll have me blushing.
      reply_apology: No harm done.
      reply_sympathy: Aye, well. That's how it goes.
      reply_bad_news: That's hard luck. It happens to every herder, so don't lose heart.
      reply_good_news: "That's grand, {player}. We'll make a herder of you."
      reply_weather: It's good pig weather. It mostly is.
      reply_luck: "Good luck, {player}. Take ham as well."
      reply_joke: I only know the one joke, and Duchess didn't care for it.
      reply_rudeness: Not in front of the pigs, if you please.
      reply_feelings: I've pigs and a dry hut. I don't look into it further.
      reply_hearsay: Is that what they're saying? Well, folk will talk.
      reply_advice: Happen you're right. I'll chew on it.
      reply_offer: That's good of you to offer.
      reply_account: Did you, now? You've been busy.
      reply_plan: "Right you are, {player}. I hope it goes well."
      reply_guess: I'd only be guessing, and Duchess guesses better.
      reply_reason: I couldn't tell you why. It's just how it's always been.
      if_i_follow: "If I've got you right: {facts}"
      gift_declined: "That's kind, but you keep your {goods}."
      gift_unheld: "That's kind, but you've no {goods} on you."
      return_to: "Anyhow, as I was asking: {question}"
      news_none: I've heard nothing new. Maud's the one for that.
      news_ended: That's all I've heard.
      noted:
        - Aye, is that so? I'll tell Duchess.
        - Well, there's a thing.
        - Aye, well. I hear you.
      dont_know:
        - You've got me there.
        - I couldn't tell you.
        - That's past me, that is.
      no_own:
        - I'm no hand at talking about myself. Ask me about pigs.
        - Now there's a question. I'll chew on it.
        - I'd have to talk that over with Duchess.
      no_favour:
        - I can't help you there, sorry.
        - That's more than I can do for you.
      unsure: "I'm not rightly sure. Shall I tell you {topics}?"
      this_much: "Here's what I do know. {facts}"
    behaviour:
      reactive_selector:
        - fond_of: {good: ale, thanks: "Your health, {name}! I'll save Duchess the froth."}
        - - any: [{on: arrive}, {on: speak}]
          - not: {any: [{has: {good: coin, count: 5}}, {has: pig}, {has: fat pig}]}
          - not: {any: [{has: runt pig}, {has: small fat pig}]}
          - say: {text: "Skint, {name}? Have the runt. I was tired of looking at it.", to: them}
          - give: runt pig
        - - on: {event: buy, good: pig}
          - rumour: {text: "{name} has taken up pig herding.", name: herder}
          # Whoever spends their last coin on pigs can buy no ham, so the first is free.
          - not: {any: [{has: coin}, {has: ham}, {flag: had odo's ham}]}
          - say:
              text: That's your last coin, so have my dinner. Drop it as soon as you reach the oaks. Next time, buy your own.
              to: them
          - give: ham
          - set: had odo's ham
        - at_hours: {hours: [12, 13], place: pump}
        - at_hours: {hours: [21, 23], place: inn}
        - potter
