npcs:
  gorun:
    name: Gorun Iksa
    aliases: [steward]
    position: [14, 12]
    knows: [village, people, goods, herding, newcomers, cards, chat, pigs, questions, manners,
      remarks, lore, answers/gorun, follow_ups/gorun, gorun]
    greeting:
      - Welcome to Moraf. I keep this village for the Duke.
      - Newcomers do best to start with the pig seller, who always has work.
      - Show me 50 coins that you made by herding, and I will sign a plot of land over to you.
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
      noted:
        - Duly noted. Is there anything that you wished to ask?
        - I see. I shall bear it in mind.
        - Quite so. Do go on.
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

  odo:
    name: Odo Crake
    aliases: [pig seller, swineherd]
    position: [-9, -11]
    knows: [village, people, goods, herding, newcomers, cards, chat, pigs, questions, manners,
      remarks, lore, answers/odo, follow_ups/odo, odo, odo_gossip]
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
      noted:
        - Aye, is that so? Ask away, if you want anything.
        - Right you are.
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

  brisa:
    name: Brisa Hock
    aliases: [butcher]
    position: [45, -12]
    knows: [village, people, goods, herding, newcomers, cards, chat, pigs, questions, manners,
      remarks, lore, answers/brisa, follow_ups/brisa, brisa]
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
      noted:
        - Hm. Want something?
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
        - at_hours: {hours: [14, 15], place: pump}
        - at_hours: {hours: [21, 23], place: inn}
        - potter

  maud:
    name: Maud Tolliver
    aliases: [innkeeper, landlady]
    position: [25, 55]
    knows: [village, people, goods, herding, newcomers, cards, chat, pigs, questions, manners,
      remarks, lore, answers/maud, follow_ups/maud, maud]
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
      noted:
        - Is that so, my duck?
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
    behaviour: potter

  harl:
    name: Sergeant Harl
    aliases: [sergeant]
    position: [-23, 35]
    knows: [village, people, goods, herding, newcomers, cards, chat, pigs, questions, manners,
      remarks, lore, answers/harl, follow_ups/harl, harl]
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
      noted:
        - Noted. Any questions?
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
        - at_hours: {hours: [11, 12], place: chapel}
        - at_hours: {hours: [16, 17], place: mill}
        - potter

  nessa:
    name: Nessa Weir
    aliases: [fisher, fisherwoman]
    position: [85, 23]
    knows: [village, people, goods, herding, newcomers, cards, chat, pigs, questions, manners,
      remarks, lore, answers/nessa, follow_ups/nessa, nessa]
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
      noted:
        - Mm. Was there something you wanted to ask?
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
        - at_hours: {hours: [19, 23], place: inn}
        - potter

  elric:
    name: Elric Dunn
    aliases: [sexton]
    position: [-17, 87]
    knows: [village, people, goods, herding, newcomers, cards, chat, pigs, questions, manners,
      remarks, lore, answers/elric, follow_ups/elric, elric]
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
      noted:
        - Is that so? Do ask, if you are curious about anything.
        - I see. It is pleasant to be spoken to.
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
          - set: stood elric a drink
          - rumour: {text: "{name} has stood the sexton a drink.", name: generous}
          - say: "Bless you, {name}. Now ask me about the secret."
        - at_hours: {hours: [20, 22], place: inn}
        - potter

trees:
  # One stop on a daily round.
  at_hours:
    params: [hours, place]
    tree:
      reactive_sequence:
        - hour: $hours
        - [{wander: {radius: 3, around: $place}}, {wait: 20}]
  # Go home, and keep busy there.
  potter:
    - wait: 15
    - wander: 2
