facts:
  Hob: {about: I keep the lamp room., age: sixty-one}
  Greta Stone: {aliases: [foreman], about: She runs the day shift., home: the slate cottage}
  Tam: {about: He leads the pit pony., age: fourteen}
  lamp: {price: 4 marks, about: It burns for six hours on one filling.}
  pick: {price: 9 marks}
  silver: {price: 12 marks an ounce, location: the third level}
  canary: {about: It falls silent when the air is bad., price: 2 marks}
  deep shaft: {about: It has been shut since the collapse., depth: ninety fathoms}
  rats: {about: They gnaw the ropes., weakness: terriers}
  canteen: {hours: noon to midnight, about: Stew and dumplings are served there.}
  dice: {about: The men throw them on pay night.}
  pony: {name: Biscuit, food: oats and carrots}
replies:
  struck:
    hears: ["I found silver", "I struck a vein", "look at this ore", "I dug up my first nugget"]
    say: My reply to struck.
  nothing:
    hears: ["I found nothing", "there is no silver left", "I dug all day for nothing"]
    say: My reply to nothing.
  lamp out:
    hears: ["my lamp went out", "I ran out of oil", "the lamp is broken"]
    say: My reply to lamp out.
  pick broke:
    hears: ["my pick broke", "I snapped the handle"]
    say: My reply to pick broke.
  bitten:
    hears: ["a rat bit me", "the rats attacked me", "I got bitten"]
    say: My reply to bitten.
  saw rats:
    hears: ["I saw a rat", "there are rats on the second level"]
    say: My reply to saw rats.
  sent:
    hears: ["Greta sent me", "the foreman told me to see you", "I was sent here"]
    say: My reply to sent.
  new:
    hears: ["I am new here", "this is my first shift", "I have never been down a mine"]
    say: My reply to new.
  going down:
    hears: ["I am going down now", "off to the third level", "time to start digging"]
    say: My reply to going down.
  fast:
    hears: ["what is the quickest way to get rich", "how do I earn more", "is there a faster way"]
    say: My reply to fast.
  need canary:
    hears: ["do I really need a canary", "can I go down without the bird", "what if I don't take a canary"]
    say: My reply to need canary.
  feed canary:
    hears: ["do I have to feed the canary", "does the bird need looking after"]
    say: My reply to feed canary.
  oil ends:
    hears: ["what happens when the oil runs out", "can I refill it down there", "when do the six hours start"]
    say: My reply to oil ends.
  teach dice:
    hears: ["can you teach me dice", "I have never played dice", "how does the dice game work"]
    say: My reply to teach dice.
  lost dice:
    hears: ["I lost at dice", "Tam beat me", "good game"]
    say: My reply to lost dice.
  busy:
    hears: ["what are you up to", "what are you doing right now", "are you busy"]
    say: My reply to busy.
  leg:
    hears: ["what happened to your leg", "how did you get that limp", "does it still hurt"]
    say: My reply to leg.
  wife:
    hears: ["what was your wife called", "where is she now", "do you miss her", "why did she leave"]
    say: My reply to wife.
  secret:
    hears: ["I heard you know a secret", "Tam says you know something", "they say you will talk for a drink"]
    say: My reply to secret.
  more secrets:
    hears: ["do you have any other secrets", "is that all", "is there more to it"]
    say: My reply to more secrets.
  told:
    hears: ["Tam told me his secret", "I know what Tam is hiding"]
    say: My reply to told.
  drink:
    hears: ["want a beer", "can I buy you a drink", "have one on me"]
    say: My reply to drink.
  fancy:
    hears: ["do you fancy Greta", "are you sweet on the foreman", "is there something between you and Greta"]
    say: My reply to fancy.
  scared:
    hears: ["are you afraid of the dark", "does the mine frighten you", "do you get scared down there"]
    say: My reply to scared.
  why shut:
    hears: ["why don't they reopen it", "can the deep shaft be mended", "why has nobody cleared the rubble"]
    say: My reply to why shut.
  survivors:
    hears: ["did anyone survive", "how many died", "were you there when it fell"]
    say: My reply to survivors.
  ride:
    hears: ["can I ride the pony", "can I have a go on her", "may I borrow the pony"]
    say: My reply to ride.
  cute:
    hears: ["what a sweet pony", "your pony is lovely", "I stroke the pony"]
    say: My reply to cute.
  keep:
    hears: ["do I get to keep the silver", "do I have to hand it over", "who gets what I dig"]
    say: My reply to keep.
  after:
    hears: ["what happens after I pay off my debt", "is that the end", "what comes next once I am free"]
    say: My reply to after.
  careful:
    hears: ["I will be careful", "I promise to bring it back", "I won't break it"]
    say: My reply to careful.
  others:
    hears: ["are there other miners", "who else works here", "how many men are on the shift"]
    say: My reply to others.
