npcs:
  maud:
    name: Maud Tolliver
    aliases: [innkeeper, landlady]
    position: [25, 55]
    knows: [village, people, goods, herding, newcomers, cards, chat, pigs, lore, hearsay, neighbours,
      questions, work, manners, remarks, reactions, acquaintance, herders, mentioned, deck,
      answers/maud, follow_ups/maud, neighbours/maud, stories/maud, maud]
    greeting:
      - Come in, my duck, and sit wherever is dry.
      - I have ale, bread and gossip. If you feel lucky, say "let's play cards".
    sells: {ale: 1, bread: 1}
    deck: tavern
    skill: uct
    max_stake: 20
    says:
      sold: "There you are, my duck: {goods}, and that is {price}."
      cannot_afford: "It is {price} for {goods}, my duck, and you have only {purse}."
      offer_to_sell: "That'll be {price} for {goods}, my duck. Is it a deal?"
      offer_declined: Suit yourself, my duck.
      reply_greeting: Hello, my duck.
      reply_thanks: You're welcome, my duck.
      reply_farewell: Bye now, my duck. Come back with some news.
      reply_health: All the better for company, my duck.
      reply_back: There you are again, my duck. Sit down.
      reply_later: Suit yourself, my duck. I'm not going anywhere.
      reply_agreed: That's right, my duck.
      reply_laughter: You have to laugh, my duck, or you'd only wash up.
      reply_surprise: As I live and pour, my duck.
      reply_doubt: I had it from somebody who had it first hand, my duck.
      reply_song: I only sing at closing time, my duck, and we never close.
      reply_threat: I've still got the ladle, my duck.
      reply_machine: I'm all too real, my duck. Ask my husbands.
      reply_praise: Oh, go on with you. No, do go on.
      reply_apology: Never you mind, my duck.
      reply_sympathy: Bless you, my duck. Worse things happen downriver.
      reply_bad_news: Oh, you poor lamb. It'll look better tomorrow.
      reply_good_news: Good for you, my duck! I'll tell everybody.
      reply_weather: It's all one to me, my duck, so long as the roof only drips by the door.
      reply_luck: Good luck, my duck, so long as it's not against me.
      reply_joke: I married three jokes, my duck, and I've lost the taste.
      reply_rudeness: Now then. I've still got that ladle.
      reply_feelings: I'm fond of everybody, my duck, and too busy to mope.
      reply_hearsay: Is that what they're saying, my duck? I'll have that, thank you.
      reply_advice: I dare say I should, my duck. I'm better at giving advice than taking it.
      reply_offer: Aren't you a lamb to offer?
      reply_account: Did you, my duck? That'll be round the village by dark.
      reply_plan: You do that, my duck, and come and tell me how it went.
      reply_guess: I could make something up, my duck, but I do like it to be true.
      reply_reason: I've never got to the bottom of why, my duck, and I've tried.
      if_i_follow: "If I take your meaning, my duck: {facts}"
      gift_declined: "Bless you, my duck, but keep your {goods}."
      gift_unheld: "Bless you, my duck, but you've no {goods} to give."
      return_to: "Now, where was I, my duck? {question}"
      news_none: Nothing fresh, my duck, and it's not for want of listening.
      news_ended: That's the bottom of the barrel, my duck. Bring me some back.
      noted:
        - Is that so, my duck? I'll remember that.
        - I hear you, my duck. Go on.
        - Well, there we are, my duck.
      dont_know:
        - I couldn't tell you, my duck.
        - There you have me, my duck.
        - For once I've no answer, my duck.
      no_own:
        - Ooh, you are nosy, my duck. I like that in a customer.
        - I do the asking in here, my duck.
        - A landlady must keep something back, my duck.
      no_favour:
        - I would if I could, my duck.
        - That's one thing I can't do for you, my duck.
      unsure: "I'm not sure, my duck. Shall I tell you {topics}?"
      this_much: "I'll tell you what I do know, my duck. {facts}"
    behaviour:
      reactive_selector:
        - fond_of: {good: fish, thanks: "A perch, for me? Oh, my duck. I'll fry it tonight and tell everybody who brought it."}
        - potter
