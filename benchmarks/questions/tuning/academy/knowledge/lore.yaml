facts:
  Prefect Isolde:
    belongs to: "Heron House"
    wants to become: "a curse breaker"
    afraid of: "moths"
    patrols: "the east corridors"
  Headmistress Vane:
    aliases: [Vane, the head]
    about: "A former pirate hunter who lost her left eye to a kraken. She has run the school for thirty years and never raises her voice."
    can be found in: "the top of the clock tower"
    sees students on: "Monday afternoons"
    collects: "ships in bottles"
  Professor Quill:
    aliases: [Quill]
    teaches: "Runes"
    allergic to: "cats"
    can be found in: "room 12"
    punishes with: "five hundred lines, written backwards"
  Professor Marrow:
    aliases: [Marrow]
    teaches: "Potions"
    married to: "Nurse Pell"
    hates: "whistling"
    can be bribed with: "candied ginger"
  Professor Okoro:
    aliases: [Okoro]
    teaches: "Shapeshifting"
    turns into: "a red fox"
    comes from: "the Salt Isles"
  Coach Brandt:
    aliases: [Brandt]
    teaches: "Flying"
    used to play for: "the Thornwick Harriers"
    hates: "lateness"
  Nurse Pell:
    aliases: [Pell]
    treats: [burns, broken bones, botched hexes]
    can be found in: "the infirmary, behind the chapel"
    goes home at: "eight in the evening"
  Mr Grubb:
    aliases: [Grubb, caretaker]
    confiscates: [fireworks, love potions, stink beetles]
    sleeps in: "the boiler room"
    afraid of: "geese"
  Felix Ashby:
    aliases: [Felix]
    has a crush on: "Mina Sato"
    belongs to: "Badger House"
    got suspended for: "flooding the library"
    sells: "old exam papers"
  Cora Ashby:
    aliases: [Cora]
    captains: "the Heron skyball team"
    allergic to: "strawberries"
    is dating: "Tobias Wren"
  Mina Sato:
    aliases: [Mina]
    is best at: "illusions"
    shares a room with: "Cora Ashby"
    tutors on: "Thursdays after dinner"
  Tobias Wren:
    aliases: [Tobias, Toby]
    plays: "the fiddle"
    is failing: "Runes"
    owes money to: "Felix Ashby"
  Heron House:
    aliases: [Heron]
    founded by: "Ada Longshanks"
    wears: "grey and blue"
    opens with the password: "still water"
    values: "patience"
  Badger House:
    aliases: [Badger]
    founded by: "Old Tom Delver"
    wears: "black and white"
    sleeps in: "the burrows under the kitchens"
  library:
    closes at: "ten at night"
    lends up to: "four books at once"
    fines you: "a penny a day for late returns"
    haunted by: "the Grey Boy"
  locked archive:
    contains: "books on raising the dead"
    guarded by: "a stone sphinx"
    open to: "final years with a signed note"
  dining hall:
    serves: [porridge, eel pie, treacle tart]
    opens at: "seven"
    seats: "six hundred"
  north tower:
    closed since: "the fire of 1911"
    haunted by: "the Weeping Bursar"
    reached by: "a ladder behind the unicorn tapestry"
  south tower:
    used for: "stargazing"
    reached by: "the spiral stair off the quad"
  greenhouse:
    grows: [snapvine, moon lilies, screaming turnips]
    looked after by: "Miss Fenn"
    smells of: "wet dog"
  Black Mere:
    aliases: [the mere]
    inhabited by: "a giant pike"
    freezes in: "December"
    goes down: "ninety feet"
  Whisper Wood:
    banned since: "1987"
    inhabited by: [wolves, wisps]
    lies beyond: "the skyball pitch"
  fire spell:
    aliases: [Ignara]
    cast by: "snapping your fingers twice"
    taught in: "second year"
    countered by: "a rain charm"
  sleep hex:
    lasts for: "three hours"
    undone by: "a pinch of pepper under the nose"
    banned since: "last spring"
  shield charm:
    blocks: "any hex, but nothing thrown"
    cast by: "crossing your wrists"
    invented by: "Agnes Holt"
  love potion:
    banned since: "1962"
    tastes like: "burnt toffee"
    wears off after: "one day"
  shrinking potion:
    brewed from: [newt tail, vinegar, thimbleweed]
    wears off after: "twenty minutes"
    explodes if: "stirred with metal"
  wand:
    costs: "nine crowns"
    repaired by: "Mrs Tack in the village"
    carved from: "rowan"
  broom:
    costs: "forty crowns"
    stored in: "the shed by the pitch"
    flies up to: "sixty miles an hour"
  uniform:
    consists of: [black robe, house tie, pointed boots]
    washed on: "Saturdays"
  skyball:
    won by: "putting the ball through the moving hoop seven times"
    practised on: "Wednesdays at dawn"
    coached by: "Coach Brandt"
  Winter Ball:
    takes place on: "the longest night"
    held in: "the mirror gallery"
    requires wearing: "a mask and silver"
    organised by: "the prefects"
  final exams:
    aliases: [finals]
    start on: "the third of June"
    passed with: "sixty marks out of a hundred"
    marked by: "Professor Quill"
  duelling club:
    meets on: "Friday nights"
    run by: "Professor Okoro"
    joined by: "leaving a glove at the gym door"
  Grey Boy:
    about: "A pupil who died in 1840 when a bookcase fell on him. His real name was Edmund. He helps with Latin homework if you say please."
    appears at: "midnight"
  Biscuit:
    aliases: [school dragon]
    eats: "coal and kippers"
    sleeps in: "the old bell loft"
    hatched in: "2009"
  curfew:
    begins at: "half past ten"
    enforced by: "the gargoyles"
