# The `$classes` of grammar.yaml. A word matches in any of its forms.
classes:
  in: [in, at, "on", inside, within, inside of, aboard, in the territory of, part of, on board]
  through: [through, thru, across, along, into, over]
  from: [from, at, in, "off", off of]
  preposition: [in, at, "on", to, for, with, from, of, into, against, under, about, through, upon, as, over]
  joint: [to, for, of, against, under, about, upon, as]
  in_it: [(living|running|flowing|passing|located|) (in|through|on) (it|them)]
  extent: [size, count, length, amount, level, rating, value, score, years, number]
  lacks: [lack, miss, avoid, bypass, be without]
  outside: [outside, outside of, not in, beyond]
  have: [have, have get, contain, hold, possess, boast, include, offer, feature, house]
  deals: [do, deal, give, inflict, restore, provide, cause, hit for]
  live: [live, reside, dwell, stay, lie, sit, stand, exist, roam, lurk, grow, inhabit, be, be find, can be find, belong, hang out]
  living: [living, residing, dwelling, lying, staying]
  located: [posted, moored, docked, berthed, stored, held, quartered, sited, placed, seen, available, staying, living, located, situated, found, based, kept, contained, housed, stationed]
  goes: [run, flow, pass, go, travel, cross, traverse, wind, cut]
  going: [running, flowing, passing, going]
  crosses: [border, touch, cross, traverse, inhabit, belong to, call home]
  containing: [containing, holding, including, housing]
  pieces: [piece, item, pair, set, bit, member, article, bottle, species, breed]
  uses: [have, have get, own, keep, use, ride, drive, sail, fly, carry, wield, wear, run]
  # Between a subject and its value, these add nothing to the predicate that was found for them.
  linking: [have, get, come with, indeed, "on", into, as, its, his, her, their]
  budget: [(i|we) (have|have get|get|can spend) (only|just|), with (only|just|), my budget be, "on a budget of", if i have]
  for_sale: [for sale, on sale, in stock, on offer, on the menu]
  suffices: [(be|going to be) (it|that|this|) enough (money|) (for|to buy|to get), (will|would|do|) (it|that|) (cover|buy|buy me|get me|pay for|stretch to)]
  same: [same, very same, one same]
  share: [share, have same, have the same, get the same, have get the same]
  each_other: [each other, one another, together]
  called: [called, named, by the name of]
  things: [thing, item, anything, something, everything, stuff, goods, wares, object, merchandise]
  people: [lady, dude, girl, boy, chap, bloke, lad, lass, gentleman, someone, soul, person, people, folk, anyone, everyone, everybody, guy, character, individual, villager, townsfolk, townspeople, local, npc, man, woman, fellow]
  places: [part, area, site, place, spot, location, somewhere, anywhere, landmark]
  us: [us, me, you, where i be, where we be, this spot]
  sorts_of: [(kind|sort|type|manner|variety) of, different (kind|sort|type) of]
  of_these: [of, out of, among, amongst, between, from, of all, of these, of those, of the two, of these two]
  there_are:
    - be (there|available|around|known|about|in there)
    - there be
    - exist
    - be (on record|in stock|available|called|named)
    - (do|) (they|you) (have|keep|stock) (here|)
    - (work|live|serve) here
    - be (here|on|on today)
    - aboard
    - (do|) you (know|know of|know about|have)
    - have you (get|hear of)
    - you get
    - (do|) we have
    - do (the|this|our|your) (town|city|village|place|world|land|realm|kingdom|country|station|school|island|game|map) have
    - (can|could|might) (i|we|one) (find|get|see|visit|meet)
    - can you (name|list|tell me about|think of)
    - be (on offer|for sale)
  any: [any, (do|) you (know|know of|have) (any|), (have|) you get (any|), get any, know (of|) any, do we have]
  list:
    - list|name|enumerate|show|give|find|recite|identify|gimme|state
    - (list|name|show|give|find|get) (me|us|out|off)
    - (give me|show me|i want|i need|) (a|the|) list of
    - (i|we) (want|need|would like|be look for|be after)
    - look for
    - list of
    - (i be|) (after|curious about|interested in)
    - (could|can|may|might) i (have|get|see)
    - say me
    - about
  how_many: [how many, number of, count, count up, (what be|give me|) (the|) (total|) (number|count) of]
  total: [add up, joint, sum, aggregate, overall, total, combined, sum of, overall, total combined]
  together: [together, combined, in total, altogether, all together, in all, put together, all tell, total]
  anywhere:
    - (in|of|on|at|across) (the|this|our|your|the whole|the entire) (world|land|realm|kingdom|country|nation|game|map|area|region|city|town|village|station|ship|island|valley|place|parts|earth|market|empire|republic|continent|galaxy|sector|system|colony|fleet|navy|army|zoo|park|school|academy|college|castle|camp|farm|hotel|hospital|museum|library|company|league|collection|shop|store|bazaar|fair|circus|garden|forest|dungeon|county|shire|province|district|archipelago|isles|book|list|records|catalogue|menu|estate|house|household|port|harbour|guild|club|team|crew|staff|union)
    - (in|across|throughout) all (the|of the) (world|land|realm|kingdom|country)
    - (we have|we get|in stock|in total|altogether|around|about|here)
    - in (town|existence|these parts|all the land)
    - (of all|of them all|overall|there be|available|for sale|on sale|on offer|ever|alive|you know|you know of|you have|you have get|you get|of the lot|of the bunch|known|out there|on record|to buy)
    - to (stay at|stay in|hire|rent|visit|take|get|use)
  besides: [besides, other than, except, except for, apart from, aside from, excluding]
  whether: [if, whether, that, (would|) (be i|i be) (right|correct) (in thinking|in saying|to think|to say) (that|), i think, i believe, i take it, i suppose, i assume, i be tell, they say, surely, so, be it true that, be it true, i hear, i hear that, be it so that, be it the case that, be it right that, true or false, be i right that]
  tag: [right, "yes", correct, true, or not, or no, or be i (wrong|mistaken), "no", eh, yeah, (be|do) not (it|he|she|they), yes or no, true or false, be that (right|true|so)]
  buy: [(can|could|do|may|would|should) (i|we|you|one) (buy|purchase|get|pick up), (i|we) (can|could) (buy|purchase|get), to buy]
  shop_for: [(do|should|can|would) (i|we|you) (go to|visit|try|go|head to) (for|to buy|to get|to find)]
  open: [open, opened, open yet, open for business]
  closed: [closed, shut, closed yet, closed already]
  over: [more of, over, above, more than, past, greater than, higher than, bigger than, larger than, exceed, in excess of, after, later than, upwards of, beyond]
  under: [less of, under, below, less than, fewer than, lower than, smaller than, beneath, before, earlier than]
  at_least: [at least, no less than, no fewer than, minimum, minimum of]
  at_most: [at most, no more than, up to, not more than, within, maximum, maximum of, max]
  or_more: [(or|and) (more|over|above|up|higher|older|greater|better|longer|heavier)]
  or_less: [(or|and) (less|under|below|fewer|lower|younger|cheaper|shorter|lighter), at most, max, tops]

  # The player's own affairs.
  i_have:
    - (do i have|have i get|have i|i have|i have get|i get|do i own|be i carry|be i hold|do i carry|do i get) (left|on me|with me|so far|saved|)
    - (be|be there) in my (purse|pocket|bag|pack|inventory)
  on_me: [left, on me, with me, yet]
  purse:
    - how much (money|cash|gold|) (do i have|have i get|have i|i have|i have get|be i carry|be in my purse) (left|on me|with me|)
    - how rich be i
    - (what be|) my balance
    - do i have (any|) money
  belongings:
    - what (do i have|have i get|do i own|be i carry|be i hold|i have) (left|on me|with me|)
    - what be in my (purse|pocket|bag|pack|inventory|backpack)
  afford:
    - (can|could) (i|we) afford
    - (i|we) (can|could) afford
    - (do i have|have i get|have i|i have) enough (money|coin|gold|cash|) (for|to buy|to get|to afford)
    - be i rich enough (for|to buy)
  short:
    - how (much|many) more (money|coin|gold|cash|) (do|would|will|) i (still|) need
    - how (much|many) (money|coin|gold|cash|) (do i still need|be i short|be i missing|short be i)
    - how (close|far|near) be i
    - (be i|have i) (nearly|almost|) (there|done|finished) (yet|)
    - (what be|how be) my progress
    - how be i doing
    - do i have enough (money|coin|gold|cash|) (yet|)
  i_need: [(do|will|) i (still|) need, be i (short|missing), (be|) left, to go, must i (get|find|bring)]
  i_did:
    - (have i|do i|i have|i) (sell|make|earn|do|fatten|raise|bring|deliver|collect|gather|find|catch|kill)
  so_far: [so far, yet, already, now, in all, in total, altogether, to you, you]
  for_quest: [(for|to finish|to complete|on|with|from finishing) (the|my|this) (quest|task|job|goal), so far, to (finish|go|win)]
  quests:
    - (what be|what|list|show|show me|remind me of|remind me|about|) my (current|active|open|) (quest|task|mission|goal|objective|errand) (be|)
    - what (quest|task|mission) (do i have|be i on|have i get|be i doing)
    - (do i have|have i get|be i on) (a|any|) (quest|task|mission)
  next_step:
    - what (should|do|must|shall|can) (i|we) do (next|now|first)
    - what (should|do|must|shall) (i|we) do
    - what (be i|be we) (suppose|mean) to (do|be doing) (next|now|first|)
    - what (do|should) (i|we) (need|have) to do (next|now|first|)
    - what (be|) (next|now)
    - now what
    - what to do (next|now)
    - what be (my|the) next (step|move)
    - where (do|should) i (start|begin)
  nearby:
    - what (else|) be (nearby|near here|near me|close by|around here)
    - what (place|places) be (nearby|near here|near me|close by)
  company:
    - who (else|) (can|could|should|may|might|do) (i|we) (talk|speak|chat) (to|with)
    - who (else|) (can|could) (i|we) ask
    - who else be (here|around|about|there|nearby)
    - (be there|) anyone else (here|around|) (to|i can) (talk|speak) (to|with)

# Passed over, as are the reader's own fillers, greetings and terms of address.
idle:
  - a|an|the|some|any|all|each|every|this|that|these|those|both|different|distinct|various|very
  - (only|simply|happen to|else|possibly|kindly|our|like me|at once|as well|for certain|away|already)
  - own|single|absolute|whole|entire|known|current|actual|exact|local|damn|bloody|itself|themselves
  - (can|could|would|will) you (please|) (tell me|tell|say|remind me|let me know|please|)
  - (tell|remind) (me|us) (true|)
  - quick|asap|hurry|again
  - (do|would) you (happen to|) (know|recall|remember)
  - (i|we) (want|need|would like|would love|wish) to know
  - (i be|i|just|) wonder
  - (any|no) idea
  - i be curious
  - (may|can|could|might) i ask
  - i (forget|have a question)
  - (say|and|but|question|know|pray tell|answer me this|settle a bet|be honest)
  - in (sq km|years|metres|meters|miles|kilometres|kilometers|km|feet|coins|square miles|square kilometres|square kilometers|square km)
  - to (me|us|here)
  - from here

# A line that reads as a plain question is read again here only if it has one of these, a number, a
# comparison, a kind, or a possessive.
cues: [exactly, combined, altogether, sum, difference, not, nearby, buy, many, most, least, than, both, same, whose, total, average, afford, enough, together, share, else, anything, under, over, above, below, between, before, after, without,
  quest, quests, task, mission, goal, step, move, now, list, money, purse, carrying, progress, count, number, start, should, supposed, people, density, stuff]
# These are cues only at the end of a clause or before a preposition: not in `the north gate`.
closing_cues: [north, south, east, west, next]
# After `I have` and the like, one of these classes is a cue.
personal: [$i_have, $purse, $belongings, $afford, $short, $quests, $next_step, $i_need, $i_did]
# Words by which the start of a question is found.
openings:
  polar: [be, do, can, could, will, would, have, "true"]
  open: [what, who, where, how]
  forward: [how, when, why]
  place: [where, whereabouts]
  sizing: [big, large, small, long]
  owning: [have, own, carry, hold, need, doing]
  condition: [if, when]
  whether: [if, whether]
  joining: [and, but, or]
  checking: [confirm, verify, check, correct, "true", recall, hear, sure, rite]
  agreeing: [right, "no"]
  asking: [know, tell, give, have, ask, curious, trouble, look, grateful, find, work, need, want, wonder, learn, think, say, believe, understand, after]
  requests: [list, name, tell, show, give, count, any, anything, add]
  listing: [list, name, count, add]
  before_things: [me, us, know, for, to, up, have, out, about, need, want, learn, ask, after]

# Kinds of which the only one holds everything.
worlds: [country, nation, world, realm, kingdom, empire, continent]

# Signs, which are spelt out before a line is read.
signs: {km/s: km, km/h: kph, m/s: m, ">=": at least, "<=": at most, ">": over, "<": under, y/n: yes or no, yes/no: yes or no}

# Real words that are often typed for others.
confusions: {then: than, dose: does, way: weigh, ways: weighs, were: where, witch: which, hole: whole, hear: here,
  rite: right, cell: sell, cells: sells, hight: height}

# A word for a kind, and others that an author may have used for it.
namesakes:
  vessel: [ship, boat, craft]
  boat: [ship, vessel]
  ship: [vessel, boat, starship, spaceship]
  craft: [ship, vessel]
  town: [city, village, settlement]
  city: [town]
  village: [town, hamlet, settlement]
  settlement: [town, village, city, hamlet]
  peak: [mountain]
  summit: [mountain]
  mount: [mountain]
  stream: [river]
  waterway: [river]
  shop: [store, stall]
  store: [shop, stall]
  stall: [shop]
  pub: [inn, tavern]
  tavern: [inn, pub]
  inn: [tavern, pub]
  creature: [animal, monster, beast]
  beast: [animal, monster, creature]
  animal: [creature, beast]
  monster: [creature, beast, enemy]
  enemy: [monster]
  mob: [monster, creature, enemy]
  critter: [creature, animal]
  merchant: [trader, vendor, shopkeeper]
  trader: [merchant, vendor, shopkeeper]
  vendor: [merchant, trader]
  shopkeeper: [merchant, trader]
  armor: [armour]
  armour: [armor]
  jewelry: [jewellery]
  jewellery: [jewelry]
  quest: [mission, job, task, contract]
  mission: [quest, job, contract]
  planet: [world]
  world: [planet]
  teacher: [professor, tutor]
  professor: [teacher]
  pupil: [student]
  student: [pupil]
  dish: [food, meal]
  meal: [food, dish]
  beverage: [drink]
  isle: [island]
  staff: [employee, worker]
  worker: [employee, staff]
  employee: [staff, worker]
  gun: [weapon, firearm]

# After a verb, these take in all that lies within a place.
placing: [in, at, "on", from, through]

pronouns:
  you: [you, yourself]
  your: [your]
  it: [it, he, she, him, her, that, this, there, that one, this one, that place]
  its: [its, his, her, their]
  them: [they, them, these, those, the two]

ordinals: {1: [second, 2nd, next], 2: [third, 3rd], 3: [fourth, 4th], 4: [fifth, 5th]}

bearings:
  north: [north, northward, due north]
  north east: [north east, northeast]
  east: [east, eastward, due east]
  south east: [south east, southeast]
  south: [south, southward, due south]
  south west: [south west, southwest]
  west: [west, westward, due west]
  north west: [north west, northwest]

# A value that is none of these things may still be one of them, so they are never denied.
general: [food, meat, flesh, plant, vegetable, fruit, nut, grain, crop, animal, creature, beast, metal, wood, stone, rock,
  cloth, fabric, drink, liquid, weapon, armour, armor, tool, magic, gear, equipment, supply, clothes, clothing, money, treasure,
  loot, stuff, thing, much, many, more, lot, often, well, good, alone, together, far, long, late, early, fast, enough, yet, today,
  tonight, night, day, anything, everything, anyone, people, outside, inside, indoors, outdoors, underground, water, home,
  number, name, address, time, limit, rule, problem, advice, tip, idea, help, free, safe, job, work,
  realm, kingdom, land, country, world, town, village, city, area, place, one]

# How the words for keeping away from something start. A loose word for one may mean its opposite.
averse: [allerg, forbid, ban, prohibit, afraid, fear, phobia, scared, hate, dislike, avoid, refus, den, against, enem, rival,
  immun, resist, intoleran, shun, lack, cannot, never, "not", danger, risk, hazard, warn, taboo, contraband, restrict, exclu]

# Values of which a thing has only one, so that any other denies it.
alternatives:
  colour|color: [red, orange, yellow, green, blue, purple, violet, pink, brown, black, white, grey, gray, golden, silver]
  gender|sex: [male, female]
  rarity: [common, uncommon, rare, epic, legendary]
  status|state: [alive, dead]
  material|made of: [wooden, iron, steel, bronze, copper, brass, leather, glass]

people:
  kinds: [person, people, character, npc, human, villager, resident, citizen, man, woman, crew, crew member, crewmember,
    staff, student, teacher, merchant, guard, noble, officer, townsperson, suspect]
  traits: [occupation, job, profession, works at, works for, works in, spouse, wife, husband, married to, gender, born in, birthplace, reports to]

# A line with one of these compares nothing: `is the armour worth it`.
figures_of_speech: [worth it, worth buying, worth getting, worth having, worth seeing, worth doing,
                    you ever, ever been, you do]

# A yes or no that only joins a subject to its value by these is settled by the fact that was found.
present_copulas: [is, are]
joins_to_a_value: [in, at, "on"]
# With no word for its predicate, that holds only if the predicate ends in one of `quarters`, or in one
# of `within` in relations.yaml. With no joint either, it must end in one of `traits`, or group things.
quarters: [house, cabin, room, berth, dormitory, dorm, cell, pen, enclosure, paddock, shelf, aisle, bay, dock, pier, building, hall, level,
  workplace, station, post, team, squad, class, club, guild, faction, order, clan, party, band, gang, crew, company, unit, fleet, department, school]
traits: [colour, color, material, shape, size, condition, status, state, mood, temper, temperament, rarity, quality, difficulty, flavour,
  flavor, taste, nationality, gender, sex, religion, faith, alignment, breed, name, nickname]
# A predicate with one of these words keeps its value at a distance: its subject is not that, is not
# in it, and does not have it.
aloof: [next, previous, future, planned, plans, target, destination, bound, heading, dream, dreams, ambition, goal, wish, wishes, hopes, ideal,
  favourite, favorite, preferred, prefers, wants, seeks, needs, lacks, misses, likes, loves, believes, interested, pretends, disguise,
  allergy, allergies, allergic, fear, fears, afraid, scared, phobia, hates, dislikes, avoids, shuns, refuses, banned, barred, exiled, forbids,
  forbidden, enemy, enemies, rival, rivals, weakness, weaknesses, weak, vulnerable, immune, immunity, resists, resistant, resistance, against,
  cannot, never, "not"]

# Predicates whose value is read in place of their subject: `large town: {meaning: ...}`.
defining: [meaning, means, definition]
# Question words that ask only for a name.
naming: [who, what]
# A winner's amount of these needs no unit to be understood: `Bob, at 50`.
said_bare: [age]
# How the predicates start that name the most of something.
superlatives: [highest, lowest, largest, biggest, smallest, longest, tallest, oldest]
