# How to ask for a predicate that is not built in, going by its name.

# A name with the ending on the left is also asked with those on the right: `founder`, `founded`.
endings:
  -er: ["-", -e, -y]
  -or: ["-", -e]
  -ist: ["-", -y, -e]
  -ness: ["-"]
  -iness: [-y]
  -ment: ["-"]
  -tion: [-t, -te]
  -ation: ["-", -e]
  -sion: [-de, -t]
  -ion: [-ious]
  -ity: ["-", -e]
  -ility: [-le]
  -ance: ["-", -e, -ant]
  -ence: ["-", -e, -ent]
  -age: ["-", -e]
  -al: ["-", -e]
  -ship: ["-"]
  -ure: ["-", -e]
  -y: [-ied]
  -ect: [-ecture]
  "-": [-ous, -ful]

# The question word that a name calls for, by a word in it or by its ending.
signs:
  where: [place, location, home, habitat, lair, den, nest, site, address, region, zone, area, city, town, country, origin, source, destination, port, harbour, base, headquarters, spawn, room, route, capital, -place, -land, -town]
  when: [time, date, day, hour, season, month, year, schedule, timetable, era, period, deadline, -day, -time]
  why: [reason, cause, motive, motivation, purpose, goal]
  who: [king, queen, chief, captain, boss, head, friend, enemy, rival, ally, wife, husband, spouse, child, son, heir, patron, god, deity, apprentice, crew, member, architect, namesake, by, -er, -or, -ist, -man, -ian]

# The question words that suit every predicate; every name; a name with no such sign; the verbs
# given for such a name; and a question in reverse.
answers:
  all: [what]
  amounts: [how much, how many]
  names: [who, how, how much, how many]
  verbs: [who, how, how much, how many, where, when]
  reverse: [who, what]

# Short phrasings such as `where is X` say little, so they allow little else in the sentence.
strictness:
  exact: [about, contents, gist]
  strict: [location, price, seller, buyer, offer, wares, wants, owner, hours, age, property, date]
