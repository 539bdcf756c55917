# How an author's values are read, so that they can be compared and followed.

# For each dimension, how many of its base unit each word stands for. Any other word after a
# number is a unit of its own, so gold is never compared with silver.
units:
  length:
    0.001: [mm, millimetre, millimeter]
    0.01: [cm, centimetre, centimeter]
    0.0254: [inch]
    0.3048: [ft, foot, feet]
    0.9144: [yd, yard]
    1: [m, metre, meter]
    1.8288: [fathom]
    201.168: [furlong]
    1000: [km, kilometre, kilometer]
    1609.344: [mi, mile]
    1852: [nautical mile]
    4828.032: [league]
  area:
    0.09290304: [square foot, square feet, sq ft]
    1: [square metre, square meter, sq m, m2, m²]
    4046.8564224: [acre]
    10000: [hectare, ha]
    1000000: [square kilometre, square kilometer, square km, sq km, km2, km²]
    2589988.110336: [square mile, sq mi, sq mile]
  mass:
    0.001: [g, gram, gramme]
    0.028349523125: [oz, ounce]
    0.45359237: [lb, pound]
    1: [kg, kilo, kilogram, kilogramme]
    6.35029318: [stone]
    1000: [tonne, ton]
  volume:
    0.001: [ml, millilitre, milliliter]
    0.568: [pint]
    1: [l, litre, liter]
    4.544: [gallon]
  time:
    1: [sec, second]
    60: [min, minute]
    3600: [h, hr, hour]
    86400: [day]
    604800: [week]
    1209600: [fortnight]
    2629800: [month]
    31557600: [yr, year, winter, summer]
    315576000: [decade]
    3155760000: [century]
  speed:
    1: [kph, km h, km per hour, km an hour, kilometre per hour, kilometre an hour]
    1.609344: [mph, mile per hour, mile an hour]
    1.852: [knot]
  percent:
    1: ["%", percent, per cent]
  gold: {1: [gp, gold, gold coin, gold piece]}
  silver: {1: [sp, silver, silver coin, silver piece]}
  copper: {1: [cp, copper, copper coin, copper piece]}
  dollar: {0.01: [cent], 1: [$, dollar, buck]}
  euro: {1: [€, euro]}
  sterling: {0.01: [p, penny, pence], 1: [£, quid]}
  # A count of people is a bare number.
  "": {1: [people, person, inhabitant, resident, soul, citizen, folk]}

# Asked for in the unit of the second, the first is meant.
homonyms: {sterling: pound}

# One sort of money is compared with another if a subject of one of these names has one of these facts.
coins: ["{}", "{} coin", "{} piece"]
worth: [worth, value, equals, exchange rate]

# Words that stand in order, from least to most.
ranks:
  degree: [very low, low, medium moderate, high, very high, extreme]
  rarity: [common, uncommon, rare, very rare, epic, legendary]
  size: [tiny, small, large big, huge]
  difficulty: [trivial, easy, hard]

# May stand before a number.
before: [about, around, roughly, approximately, some, only, just, exactly, level, tier, rank, grade, year, the, in, aged, age, c, circa]
# After a number, these make it no one amount: a range, a bound or a sum.
spoilers: [to, or, and, plus, times, each way]
point: [point]
rates: [per, a, an]
# These count backwards from now, or from an epoch.
ago: [ago]
before_epoch: [bc, bce]
epoch: [ad, ce]
free: [free, nothing, no charge, free of charge]
fractions: {half: 0.5, quarter: 0.25}
multipliers: {k: 1000, thousand: 1000, million: 1000000, billion: 1000000000}

# Predicates whose value says what sort of thing a subject is.
grouping: [kind, type, category, species, race, class, occupation, job, profession, role, trade, rank, title]

works_at: [works at, works in, workplace, runs]
kept_by: [owner, keeper, proprietor, run by, shopkeeper]
# A predicate that ends in one of these may say where a thing is.
placing: [in, at, "on", through, within, inside, across]
# One that starts with one of these says where it once was.
bygone: [born, birth, hometown, home town, homeland, homeworld, origin, former, raised, grew, made, died]

# Whole values.
affirming: ["yes", "true"]
denying: ["no", "false", none, nothing, nobody, no one, nowhere, never]
unknown: [unknown, unrecorded, not known, nobody knows, no one knows, uncertain, unclear, varies, "?"]
# Left off the front of a value that names something.
leading: [in, at, "on", inside, from]
# A value with one of these in it is not a full list of things.
open_ended: [anything, everything, anyone, everyone, anybody, everybody, anywhere, everywhere, somewhere,
  whatever, whoever, all, any, most, mostly, some, other, others, various, except, not, but, or, etc,
  "no", never, without, near, behind, beside, under, above, beyond, between, outside, by, when, if, only, usually, sometimes,
  you, he, she, it, we, they, is, are, was, were, has, have, had, will, can]
# A value with one of these in it may say that there is no such thing.
negating: ["no", not, never, none, nobody, nothing, neither, without, once, formerly, used]
# A predicate with one of these in its name tells a few of many. Another value contradicts it only
# if that is of the same kind.
partial: [like, love, enjoy, fond, hate, dislike, fear, afraid, scared, know, known, famous, friend, hobby, interest, want,
  think, opinion, admire, trust, remember, good, skill, note, history, rumour, rumor, use, used, need]

# A time of day, for comparing one with another.
meridiem: {am: 0, pm: 12}

# Opening hours. A time of day that moves with the seasons is given as its earliest and latest.
times:
  dawn: [5, 7]
  sunrise: [5, 7]
  daybreak: [5, 7]
  first light: [5, 7]
  noon: [12, 12]
  midday: [12, 12]
  dusk: [18, 20]
  sunset: [18, 20]
  sundown: [18, 20]
  nightfall: [18, 21]
  midnight: [0, 0]
morning: [am, in the morning]
afternoon: [pm, in the afternoon, in the evening]
night: [at night]
until: [to, until, till, til, "-", "–"]
daily: [open, from, daily, every day, o'clock]
always: [always, always open, all day and all night, all day and night, day and night, all hours, 24 hours, never closes, around the clock]
