facts:
  Commander Kade: {about: He has had the ship for six years., quarters: deck two}
  Doctor Okoro: {about: She runs the infirmary., shift: nights}
  reactor: {about: It was sabotaged on Tuesday., output: forty percent, location: aft of the hold}
  escape pod: {capacity: six people, location: deck five}
  rations: {price: 3 credits, about: They are mostly algae.}
  Earth: {distance: eleven light years}
  airlock: {code: "4471", about: Its outer seal sticks.}
  mutiny: {about: It failed in an hour., leader: the quartermaster}
replies:
  homesick:
    hears: ["do you miss home?", "are you homesick?"]
    say: My reply to homesick.
  blame Kade:
    hears: ["Kade sabotaged the reactor", "I accuse Kade"]
    say: My reply to blame Kade.
  blame Okoro:
    hears: ["Okoro sabotaged the reactor", "I accuse Okoro"]
    say: My reply to blame Okoro.
  open up:
    hears: ["open the airlock", "let me out"]
    say: My reply to open up.
  volunteer:
    hears: ["I volunteer", "send me", "I'll go"]
    say: My reply to volunteer.
  hobby:
    hears: ["what do you do for fun?", "any hobbies?"]
    say: My reply to hobby.
  human:
    hears: ["are you human?", "are you a robot?"]
    say: My reply to human.
  trust:
    hears: ["can I trust you?", "whose side are you on?"]
    say: My reply to trust.
  insult:
    hears: ["you are an idiot", "you're useless"]
    say: My reply to insult.
  plan:
    hears: ["what is the plan?", "what do we do now?"]
    say: My reply to plan.
  hurt:
    hears: ["I am hurt", "I need a medic"]
    say: My reply to hurt.
  regret:
    hears: ["do you have any regrets?", "what would you do differently?"]
    say: My reply to regret.
  love:
    hears: ["I love you", "I have feelings for you"]
    say: My reply to love.
  secret:
    hears: ["what are you hiding?", "do you have any secrets?"]
    say: My reply to secret.
  reason:
    hears: ["why did you enlist?", "what made you join the fleet?"]
    say: My reply to reason.
  aliens:
    hears: ["do you believe in aliens?", "is there life out there?"]
    say: My reply to aliens.
  confess:
    hears: ["I did it", "I confess"]
    say: My reply to confess.
  calm:
    hears: ["calm down", "don't panic"]
    say: My reply to calm.
  die:
    hears: ["are we going to die?", "will we survive?"]
    say: My reply to die.
  music:
    hears: ["what music do you like?", "who is your favourite singer?"]
    say: My reply to music.
  resign:
    hears: ["I quit", "I resign my post"]
    say: My reply to resign.
  drink:
    hears: ["can I buy you a drink?", "have a drink with me"]
    say: My reply to drink.
