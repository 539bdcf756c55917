npcs:
  gorun:
    name: Gorun Iksa
    aliases: [steward]
    position: [14, 12]
    knows: [village, people, goods, herding, newcomers, gorun]
    greeting:
      - Welcome to Moraf. I keep this village for the Duke.
      - Newcomers do best to start with the pig seller, who always has work.
      - Show me 50 coins that you made by herding, and I will sign a plot of land over to you.
      - Ask me whatever you like, in your own words.
    behaviour:
      selector:
        - [{on: leave}, {done: land}, {set: settled}]
        - - on: arrive
          - flag: settled
          - say: {text: "Good day, {name}. I trust that your plot is behaving itself.", to: them}

  odo:
    name: Odo Crake
    aliases: [pig seller, swineherd]
    position: [-9, -11]
    knows: [village, people, goods, herding, newcomers, odo]
    greeting:
      - Mind your boots. Odo Crake, and these are my pigs, until you buy one.
      - Walk them to the oaks, let them stuff themselves, then sell them to the butcher.
    sells: {pig: 5}
    says:
      sold: "There, {name}: {goods} for {price}. Off to the oaks with you, and take ham for the wolves."
      cannot_afford: "I ask {price} for {goods}, and I count {purse} in your hand."
    behaviour:
      reactive_selector:
        - - any: [{on: arrive}, {on: speak}]
          - not: {any: [{has: {good: coin, count: 5}}, {has: pig}, {has: fat pig}]}
          - say: {text: "Skint, {name}? Have the runt. I was tired of looking at it.", to: them}
          - give: pig
        - at_hours: {hours: [12, 13], place: pump}
        - at_hours: {hours: [21, 23], place: inn}
        - potter

  brisa:
    name: Brisa Hock
    aliases: [butcher]
    position: [45, -12]
    knows: [village, people, goods, herding, newcomers, brisa]
    greeting: Brisa Hock. I buy pigs and I sell ham. Talk while I chop.
    sells: {ham: 1, sausage: 2}
    buys: {fat pig: 10, pig: 4}
    says:
      sold: "{goods}, {price}. Next."
      bought: "{goods}. That is {price}, {name}. Bring more."
      cannot_afford: "{price} for {goods}. You have {purse}. No credit."
    behaviour:
      reactive_selector:
        - at_hours: {hours: [14, 15], place: pump}
        - at_hours: {hours: [21, 23], place: inn}
        - potter

  maud:
    name: Maud Tolliver
    aliases: [innkeeper, landlady]
    position: [25, 55]
    knows: [village, people, goods, herding, newcomers, maud]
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
    behaviour: potter

  harl:
    name: Sergeant Harl
    aliases: [sergeant]
    position: [-23, 35]
    knows: [village, people, goods, herding, newcomers, harl]
    greeting: Sergeant Harl, village watch. If you mean to take pigs into the trees, hire a guard.
    sells: {guard: 3}
    says:
      sold: "Detailed to you, {name}: {goods}, for {price}. Dismissed in five minutes."
      cannot_afford: "Rate for {goods}: {price}. Your funds: {purse}. Request denied."
    behaviour:
      reactive_selector:
        - at_hours: {hours: [11, 12], place: chapel}
        - at_hours: {hours: [16, 17], place: mill}
        - potter

  nessa:
    name: Nessa Weir
    aliases: [fisher, fisherwoman]
    position: [85, 23]
    knows: [village, people, goods, herding, newcomers, nessa]
    greeting: Softly, or the fish will hear. I am Nessa. I play cards, too, when they are not biting.
    sells: {fish: 5}
    deck: marsh
    skill: greedy
    max_stake: 3
    behaviour:
      reactive_selector:
        - at_hours: {hours: [19, 23], place: inn}
        - potter

  elric:
    name: Elric Dunn
    aliases: [sexton]
    position: [-17, 87]
    knows: [village, people, goods, herding, newcomers, elric]
    greeting: Ah, a live one. I am Elric Dunn, the sexton. Most of my acquaintances lie down.
    behaviour:
      reactive_selector:
        - - on: {event: give, good: ale}
          - set: stood elric a drink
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
