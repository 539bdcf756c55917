# The sorts of answer that a line can want. A text that shows no sign of one is no answer to it.
asks:
  name:
    - (what|who) (is|are|was|were) * (called|named)
    - (what|what is|what was) (his|her|its|their|* 's) name
    - the name of
  amount:
    - how (many|old|tall|deep|wide|heavy)
  span:
    - how long (has|have|had|does|do|did|will|is|was|ago)
  time:
    - ^when (is|are|was|were|do|does|did|will)
    - what (time|hour|day|year|month)

# Any number is a sign of an amount or a time. So are these. A span may be given as either.
signs:
  amount:
    [no, none, nobody, nothing, never, not, all, every, each, any, both, few, several, many, more,
     less, most, half, pair, couple, single, only, alone, once, twice, thrice, dozen, score, hundred,
     thousand, million, countless, plenty, enough, unlimited, endless, bottomless, old, older, young,
     younger, ancient, new, age, long, longer, short, tall, taller, high, deep, deeper, wide, heavy,
     knee, waist, ever, forever, always, life, lifetime, permanent, instant, since, until, till,
     second, minute, moment, hour, day, night, overnight, week, fortnight, month, season, year, decade,
     century, generation, winter, summer, spring, autumn, morning, afternoon, evening, mile, metre,
     foot, inch, yard, pound, ton, unknown]
  # In a predicate, these leave open what its amount is of.
  count: [capacity, size, limit, count, number, amount, quantity, total, maximum, max, minimum, stock,
          occupancy, hold, take, fit, carry, sleep, crew, strength, dose, dosage, yield]
  # In a predicate, these say that its value is of an earlier time.
  past: [before, after, ago, former, formerly, previous, previously, last, first, old, original, once,
         then, past, predecessor, successor, founder, founded, built, history, was, were]
  time:
    [when, whenever, while, once, if, as, after, before, during, since, until, till, ago, next, last,
     first, every, each, any, all, always, never, not, no, now, soon, early, late, already, anytime,
     today, tonight, tomorrow, yesterday, daily, nightly, weekly, monthly, yearly, hourly, time,
     minute, hour, day, night, week, weekend, weekday, fortnight, month, season, year, century, age, era,
     reign, war, dawn, daybreak, sunrise, sunup, morning, noon, midday, afternoon, evening, dusk,
     twilight, sunset, sundown, nightfall, dark, midnight, overnight, moon, tide, bell, watch, breakfast,
     lunch, dinner, supper, eve, feast, festival, harvest, thaw, frost, rain, spring, summer, autumn, fall,
     winter, midsummer, midwinter, solstice, equinox, christmas, easter, monday, tuesday, wednesday,
     thursday, friday, saturday, sunday, january, february, march, april, may, june, july, august,
     september, october, november, december, unknown]

counting: [how, many]
# Besides those of measure, these count an amount and no things.
units: [coin, credit, point, time, degree, token, crown, shilling, step, pace]

kin:
  spouse: [wife, husband, spouse, partner, boyfriend, girlfriend, fiance, fiancee, married, marriage, widow, widower]
  parent: [father, mother, dad, mum, mom, parent]
  child: [son, daughter, child, children, kid, baby, offspring]
  sibling: [brother, sister, sibling, twin]
  other: [uncle, aunt, cousin, nephew, niece, grandfather, grandmother, grandson, granddaughter]

# A line with a word of one group does not ask for a predicate that is named for another of its row.
contrasts:
  - [[open, opening], [close, closing, shut, late]]
  - [[start, begin, beginning], [end, finish]]
  - [[arrive, arrival], [leave, depart, departure]]
  - [[highest, maximum, max], [lowest, minimum, min]]
  - [[wide, width], [deep, depth], [tall, height], [length]]
  - [[live, home], [birthplace, born, origin]]
  - [[birthday], [age]]
  - [[been, worked, served, married], [age, old]]
  - [[husband, wife], [brother], [sister], [father], [mother], [son], [daughter]]
  - [[north, northern], [south, southern]]
  - [[east, eastern], [west, western]]
  - [[breakfast], [lunch], [dinner, supper]]
