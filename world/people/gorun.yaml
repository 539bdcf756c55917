npcs:
  gorun:
    name: Gorun Iksa
    aliases: [steward]
    position: [14, 12]
    knows: [village, people, goods, herding, newcomers, cards, chat, pigs, lore, hearsay, neighbours,
      questions, work, manners, remarks, reactions, acquaintance, herders, mentioned, deck,
      answers/gorun, follow_ups/gorun, neighbours/gorun, gorun]
    greeting:
      - Welcome to Moraf. I keep this village for the Duke.
      - Newcomers do best to start with the pig seller, who always has work.
      - Fatten five pigs and show me 50 coins from selling them, and I will sign a plot of land over to you.
      - Ask me whatever you like, in your own words.
    says:
      reply_health: Everything adds up today, thank you.
      reply_back: "Welcome back, {player}. I shall note the time."
      reply_later: Very well. It will keep.
      reply_agreed: Good. I shall put that down as settled.
      reply_laughter: I am told that I can be droll. It is never on purpose.
      reply_surprise: I have it in writing.
      reply_doubt: Everything that I say has been checked twice.
      reply_song: I do not sing. I once read the tax roll aloud, and it was well received.
      reply_threat: There is a form for threats, and we are out of it.
      reply_machine: I am a steward. People often confuse the two.
      reply_praise: That is kind of you. I may put it in the report.
      reply_apology: No harm done. Nothing was in ink.
      reply_sympathy: Thank you. One carries it forward.
      reply_bad_news: I am sorry to hear it. Most settlers have a bad day or two before a good one.
      reply_good_news: "Well done, {player}. The Duke would be pleased, if he knew."
      reply_weather: It is mild. I record it daily, and it is always mild.
      reply_luck: "Good luck, {player}, though I should rely on ham."
      reply_joke: I once carried a seven that should have been a one. We laughed for days.
      reply_rudeness: I shall leave that out of the record.
      reply_feelings: I am content, on the whole. A steward has little call for more.
      reply_hearsay: Is that what is being said? I shall enter it as unconfirmed.
      reply_advice: That may be sound advice. I shall take it under consideration.
      reply_offer: That is a kind offer, and I shall note that you made it.
      reply_account: Did you, indeed? I shall add it to your page.
      reply_plan: "Very good, {player}. Let me know how it turns out, for the record."
      reply_guess: That would be speculation, and I have no column for it.
      reply_reason: I have the fact on record, but nobody gave me the reason.
      if_i_follow: "If I follow you: {facts}"
      gift_declined: "That is kind, but I must not accept your {goods}."
      gift_unheld: "That is kind, but I have you down as owning no {goods}."
      return_to: "To return to the previous item: {question}"
      news_none: Nothing has been reported to me. Maud at the inn will know more.
      news_ended: That is all that has been reported to me.
      noted:
        - Duly noted. I shall find a column for it.
        - I see. I shall bear it in mind.
        - Quite so. I am glad to have been told.
      dont_know:
        - That is not in my ledgers.
        - I could not say, and I do not like to estimate.
        - I have no answer to that, I am afraid.
      no_own:
        - I keep the village's accounts, and seldom give one of myself.
        - That is not a matter for the public record.
        - You must excuse me. I am better at questions about Moraf.
      no_favour:
        - That is beyond a steward's powers, I am afraid.
        - I must decline. There is no form for it.
      unsure: "I cannot be certain of that. Shall I tell you {topics}?"
      this_much: "I can vouch for this much. {facts}"
    behaviour:
      selector:
        - fond_of: {good: bread, thanks: "Thank you, {name}. I shall enter it under sundries, and eat it over the bin."}
        - [{on: leave}, {done: land}, {set: settled}]
        - - on: arrive
          - started: land
          - flag: herding is counted
          - has: {good: coin, count: 50}
          - any:
              - counter: {name: made by herding, at_most: 49}
              - counter: {name: pigs fattened, at_most: 4}
          - say:
              text: "A full purse, {name}, but it does not smell of pig. Fatten five pigs yourself, and have 50 coins from the butcher for them."
              to: them
        - - on: arrive
          - flag: settled
          - say: {text: "Good day, {name}. I trust that your plot is behaving itself.", to: them}
