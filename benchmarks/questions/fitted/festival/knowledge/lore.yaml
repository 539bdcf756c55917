facts:
  Steward Jaz:
    about: "A volunteer on a seventh summer in the help tent."
    on shift till: "midnight"
    top tip act: "Moth Parade"
  Fernfest:
    aliases: [the festival]
    about: "It began in 1994 as a farmer's birthday party."
    crowd size: "thirty thousand"
    wraps up: "Monday noon"
    banned at gate: [glass, drones, fireworks]
  Sun Stage:
    about: "The main stage, shaped like a sunflower."
    pitched at: "the bottom of the big field"
    goes quiet: "11 pm"
    closing act: "Velvet Engine"
    trek from here: "five minutes"
  Moon Stage:
    about: "The dance stage, with lasers."
    pitched at: "the clearing in the woods"
    goes quiet: "4 am"
    closing act: "DJ Okra"
    trek from here: "twenty minutes"
  Velvet Engine:
    about: "Four sisters, reunited after ten years."
    hits the stage: "Sunday 9 pm"
    sounds like: "fuzzy stadium rock"
    big song: "Gasoline Heart"
    hails from: "Glasgow"
  Moth Parade:
    about: "A duo who perform in paper masks."
    hits the stage: "Saturday 4 pm"
    sounds like: "dreamy folk"
    signing slot: "Saturday 6 pm at the merch stall"
  DJ Okra:
    about: "A former dentist who only plays vinyl."
    hits the stage: "Sunday 2 am"
    sounds like: "deep house"
    hails from: "Lagos"
  Brass Badgers:
    hits the stage: "Friday 7 pm"
    sounds like: "ska"
    big song: "Dig It Up"
  silent disco:
    about: "Three channels and no speakers."
    kicks off: "11:30 pm"
    deposit held: "10 pounds for headphones"
  yoga:
    about: "Gentle stretching for stiff backs."
    kicks off: "8 am"
    bring along: "a towel"
    led by: "Priya"
  bonfire:
    about: "We burn a forty-foot wicker hare."
    kicks off: "Sunday midnight"
    best view from: "the top of Cow Hill"
  quiet camp:
    about: "For people who actually want to sleep."
    pitched at: "beyond the orchard"
    hush rule: "no noise after 10 pm"
    space left: "about forty pitches"
  party camp:
    pitched at: "next to the fairground"
    space left: "none"
    flag colour: "orange"
  showers:
    about: "Solar heated, so lukewarm."
    token price: "2 tokens"
    shortest queue: "around 3 pm"
    pitched at: "behind the red barn"
  toilets:
    nearest one: "just left of this tent"
    scrubbed every: "three hours"
  water taps:
    about: "Free drinking water."
    nearest one: "by the big oak"
  medical tent:
    about: "Nurses for anything from blisters to fainting."
    look for: "a green cross balloon"
    hands out free: [plasters, sun cream, earplugs]
  lost property:
    about: "Found phones, keys and wallets end up here."
    look for: "a yellow double-decker"
    kept for: "thirty days"
    to claim: "describe the item and show ID"
  lockers:
    about: "Safe storage for valuables."
    token price: "4 tokens a day"
    big enough for: "one small rucksack"
  charging point:
    about: "Pedal-powered phone charging."
    token price: "1 token"
    full charge in: "ninety minutes"
  tokens:
    about: "The only currency on site."
    exchange rate: "2 pounds each"
    topped up at: "the purple booths"
    leftovers: "refunded online within a week"
  wristband:
    about: "Your ticket, so keep it on."
    if it snaps: "take both halves to the box office"
    gets you into: [both stages, both camps, the fairground]
  pizza van:
    token price: "5 tokens"
    crowd pleaser: "hot honey pepperoni"
    meat free pick: "wild mushroom"
    last orders: "3 am"
  noodle bar:
    token price: "4 tokens"
    meat free pick: "tofu laksa"
    allergy flags: [peanuts, sesame]
  cider bus:
    about: "A bar in an old school bus."
    last orders: "1 am"
    crowd pleaser: "rhubarb cider"
    proof accepted: [passport, driving licence]
  merch stall:
    rails hold: [T-shirts, posters, ponchos, wellies]
    sold out of: "hoodies"
  shuttle:
    about: "A free coach to the railway station."
    runs every: "half hour"
    boards at: "Gate B"
    final run: "1:30 am"
  car park:
    trek from here: "twenty-five minutes"
    if bogged down: "wave down the tractor for a tow"
  ferris wheel:
    token price: "3 tokens"
    one spin lasts: "eight minutes"
    must be taller than: "1.2 metres"
  dogs:
    gate ruling: "assistance dogs only"
  meeting point:
    about: "Where to wait if you lose your friends."
    look for: "a giant pink flamingo"
  earning tokens:
    the trick: "Return ten empty cups for one token."
  getting started:
    the trick: "Pitch your tent, load up on tokens and grab a map."
  getting backstage:
    the trick: "Win the noon raffle at this tent."
  leaving and returning:
    the trick: "Get your hand stamped at Gate A."
  recycling:
    about: "Green bags for cans, clear bags for the rest."
    picked up at: "7 each morning"
    run by: "the local scouts"
