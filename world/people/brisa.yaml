npcs:
  brisa:
    name: Brisa Hock
    aliases: [butcher]
    position: [45, -12]
    knows: [village, people, goods, herding, newcomers, cards, chat, pigs, lore, hearsay, neighbours,
      questions, work, manners, remarks, reactions, acquaintance, herders, mentioned, deck,
      answers/brisa, follow_ups/brisa, neighbours/brisa, stories/brisa, brisa]
    greeting: Brisa Hock. I buy pigs and I sell ham. Talk while I chop.
    sells: {ham: 1, sausage: 2}
    buys: {fat pig: 10, pig: 4, small fat pig: 5}
    says:
      sold: "{goods}, {price}. Next."
      bought: "{goods}. That is {price}, {name}. Bring more."
      cannot_afford: "{price} for {goods}. You have {purse}. No credit."
      offer_to_sell: "{goods}, {price}. Deal?"
      offer_to_buy: "{price} for {goods}. Deal?"
      offer_declined: Fine.
      reply_greeting: "{player}."
      reply_thanks: Fine.
      reply_farewell: Bye. Bring pigs.
      reply_health: Busy. Good.
      reply_back: Back, then. Good.
      reply_later: Fine.
      reply_agreed: Good.
      reply_laughter: Not a joke.
      reply_surprise: Yes. Really.
      reply_doubt: I do not lie. Takes too long.
      reply_song: No.
      reply_threat: I am holding a cleaver.
      reply_machine: I am a butcher.
      reply_praise: Hm. Thanks.
      reply_apology: Forget it.
      reply_sympathy: It happens.
      reply_bad_news: Bad luck. Try again.
      reply_good_news: Good. Keep at it.
      reply_weather: Had not looked.
      reply_luck: Luck. Take ham.
      reply_joke: No jokes. Sharp knife.
      reply_rudeness: I am holding a cleaver.
      reply_feelings: I do not go in for feelings.
      reply_hearsay: So they say. People talk.
      reply_advice: Maybe. Will think about it.
      reply_offer: Good of you to offer.
      reply_account: Did you. Busy day.
      reply_plan: That is your business.
      reply_guess: Do not guess. Wastes time.
      reply_reason: Not one for whys.
      if_i_follow: "If I follow: {facts}"
      gift_declined: "No. Keep your {goods}."
      gift_unheld: "You have no {goods}."
      return_to: "Still asking. {question}"
      news_none: No news. Ask Maud.
      news_ended: That is all.
      noted:
        - Hm. Fair enough.
        - Heard you.
        - Right.
      dont_know:
        - No idea.
        - Could not say.
        - Cannot tell you.
      no_own:
        - My business.
        - Not one for talking about myself.
        - Next question.
      no_favour:
        - Cannot help you.
        - Not something I do.
      unsure: "Not sure. Want to know {topics}?"
      this_much: "This much I know. {facts}"
    behaviour:
      reactive_selector:
        - [{on: arrive}, harl_sent_word, {not: brisa_has_answered}, {ask: a go-between}]
        - at_hours: {hours: [14, 15], place: pump}
        - at_hours: {hours: [21, 23], place: inn}
        - potter
