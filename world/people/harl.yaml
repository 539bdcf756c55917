npcs:
  harl:
    name: Sergeant Harl
    aliases: [sergeant]
    position: [-23, 35]
    knows: [village, people, goods, herding, newcomers, cards, chat, pigs, lore, hearsay, neighbours,
      questions, work, manners, remarks, reactions, acquaintance, herders, mentioned, deck,
      answers/harl, follow_ups/harl, neighbours/harl, stories/harl, harl]
    greeting: Sergeant Harl, village watch. If you mean to take pigs into the trees, hire a guard.
    sells: {guard: 3}
    says:
      sold: "Detailed to you, {name}: {goods}, for {price}. Dismissed in five minutes."
      cannot_afford: "Rate for {goods}: {price}. Your funds: {purse}. Request denied."
      offer_to_sell: "Rate for {goods}: {price}. Confirm?"
      offer_declined: Understood. Carry on.
      reply_greeting: "Good day, {player}. State your business."
      reply_thanks: Duty. No thanks required.
      reply_farewell: "Dismissed, {player}."
      reply_health: Fit for duty.
      reply_back: "Return noted, {player}."
      reply_later: Understood. Carry on.
      reply_agreed: Correct. Carry on.
      reply_laughter: Amusement noted.
      reply_surprise: Confirmed.
      reply_doubt: The report stands.
      reply_song: Singing is for marches. We are not marching.
      reply_threat: Inadvisable. Move along.
      reply_machine: I am a sergeant. It is similar.
      reply_praise: Noted. Thank you.
      reply_apology: Accepted. Carry on.
      reply_sympathy: It is borne. Carry on.
      reply_bad_news: Regrettable. If pigs are at risk, hire a guard.
      reply_good_news: "Good work, {player}."
      reply_weather: Weather is satisfactory.
      reply_luck: "Good luck, {player}. A guard is more reliable."
      reply_joke: Jokes are not issued.
      reply_rudeness: That will do, civilian.
      reply_feelings: Feelings are in order. Nothing to report.
      reply_hearsay: Hearsay. Noted as such.
      reply_advice: Advice received. It will be reviewed.
      reply_offer: Offer noted, with thanks.
      reply_account: Report received. Good work.
      reply_plan: "Plan noted, {player}. Proceed."
      reply_guess: The watch does not speculate.
      reply_reason: Reasons were not supplied.
      if_i_follow: "If understood correctly: {facts}"
      gift_declined: "Declined, with thanks. Retain your {goods}."
      gift_unheld: "Offer noted. You have no {goods}."
      return_to: "Question outstanding: {question}"
      news_none: Nothing new to report.
      news_ended: End of report.
      noted:
        - Noted. It will go in the report.
        - Understood.
        - Received. Carry on.
      dont_know:
        - No information on that.
        - Unable to say.
        - Nothing to report on that.
      no_own:
        - Personal matter. No comment.
        - Not discussed on duty.
        - Name and rank only, civilian.
      no_favour:
        - Request denied.
        - Not within my orders.
      unsure: "Uncertain. Shall I tell you {topics}?"
      this_much: "Known facts follow. {facts}"
    behaviour:
      reactive_selector:
        - fond_of: {good: ham, thanks: "Received. From the butcher? Did she wrap it herself? Disregard that. Thank you."}
        - [{on: arrive}, brisa_has_answered, {not: harl_has_his_answer}, {ask: her answer}]
        - - on: leave
          - harl_has_his_answer
          - not: {heard: go-between}
          - rumour: {text: "{name} has got the sergeant a supper with the butcher.", name: go-between}
        - at_hours: {hours: [11, 12], place: chapel}
        - at_hours: {hours: [16, 17], place: mill}
        - potter
