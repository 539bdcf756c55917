# Predicates that say one thing in different words, or from either end. In `Ann sells ale`, the
# `verbs` are what Ann does, the `doers` are names for Ann, and the `done` are names for the ale.
# `narrow` doers and `some` of the done are not names for one another, unless `|` joins them: a father is no mother.
# A `mutual` relation holds both ways.
relations:
  sell: {verbs: [sell, stock, vend, carry, offer, supply, peddle, deal in, trade in, serve, have for sale, have in stock],
    doers: [seller, vendor, merchant, supplier, dealer, trader, stockist, shop, store, sold at, sold in, available at, available from],
    done: [wares, goods, stock, menu, inventory, merchandise, products]}
  buy: {verbs: [buy, purchase], doers: [buyer, sold to]}
  own: {verbs: [own, possess, keep, run, hold], doers: [owner, proprietor, keeper, landlord, landlady, holder, innkeeper, shopkeeper, belongs to],
    done: [property, possessions]}
  lead: {verbs: [lead, rule, govern, command, head, run, captain, control, manage, reign over, rule over, preside over, oversee, in charge of, chair, direct],
    doers: [leader, ruler, head, chief, boss, commander, governor, master, manager],
    narrow: [captain, mayor, king, queen, lord, lady, skipper, warden, overseer, director, chieftain, abbot, president, foreman, guildmaster, sheriff]}
  report: {verbs: [report to, answer to, work for, serve, serve under, work under, obey, sworn to], done: [boss, superior, supervisor, employer, master, manager, liege, commander],
    doers: [subordinate, employee, servant]}
  employ: {verbs: [employ, hire], doers: [employer, works for], done: [employee, staff]}
  make: {verbs: [make, build, create, craft, forge, brew, produce, manufacture, invent, design, construct, bake, cook, develop],
    doers: [maker, creator, builder, crafter, manufacturer, producer, inventor, designer], narrow: [smith, brewer, architect, shipwright], done: [product, output]}
  found: {verbs: [founded, establish], doers: [founder]}
  write: {verbs: [write, author, pen, compose], doers: [writer, author, composer], done: [works]}
  teach: {verbs: [teach, train, instruct, tutor, mentor], doers: [teacher, trainer, tutor, instructor, mentor, master, professor, apprenticed to],
    done: [student, pupil, apprentice]}
  guard: {verbs: [guard, protect, defend, watch, watch over], doers: [guard, guardian, protector, warden, defender]}
  capital: {done: [capital, seat, county town, county seat, capital city]}
  care: {verbs: [look after, care for, take care of, tend, keep, mind, feed], doers: [keeper, carer, caretaker, handler, minder]}
  serve: {verbs: [serve, work, work here], done: [service, years of service, years served, tenure, experience, seniority]}
  base: {verbs: [based at, based in, based on, stationed at, stationed in, stationed on, posted at, posted to, operate from, belong to], done: [base, home base, station, headquarters, home port, port]}
  near: {mutual: "yes", verbs: [near, near to, near of, next to, close to, beside, stand near, lie near, by], done: [near]}
  eat: {verbs: [eat, feed on, live on, prey on, hunt, devour, consume, graze on], doers: [predator], done: [food, diet, prey, fodder, feed, dinner, meal]}
  drop: {verbs: [drop, yield], doers: [source], done: [loot, drops, spoils]}
  cure: {verbs: [cure, heal, treat, remedy, good for, help with], doers: [cure, remedy, antidote, treatment]}
  weak: {verbs: [weak to, weak against, vulnerable to, susceptible to], done: [weakness, vulnerability, bane]}
  beat: {verbs: [beat, defeat, hurt, counter, work against, work on, effective against, good against], doers: [weakness, weak to, weak against, vulnerable to]}
  resist: {verbs: [resist, resistant to], done: [resistance]}
  immune: {verbs: [immune to], done: [immunity]}
  fear: {verbs: [fear, afraid of, scared of, frightened of, dread], done: [fear, phobia]}
  like: {verbs: [like, love, enjoy, adore, fond of], done: [favourite]}
  hate: {verbs: [hate, dislike, despise, loathe, detest]}
  need: {verbs: [need, require, call for, take, use], done: [requirement, prerequisite, ingredient, component, reagent]}
  consist: {verbs: [made of, made from, made out of, made with, consist of, forged from, built of, built from, brewed from, contain], done: [material, ingredient, component]}
  wield: {verbs: [wield, carry, use, armed with, fight with, fitted with, equipped with, mount], doers: [wielder, bearer], done: [weapon]}
  haul: {verbs: [carry, haul, transport, loaded with], done: [cargo, freight, load]}
  ride: {verbs: [ride], doers: [rider], done: [mount, steed]}
  pilot: {verbs: [pilot, fly, drive, sail, steer, operate], doers: [pilot, driver, operator, captain]}
  speak: {verbs: [speak, talk, know, written in], done: [language, tongue]}
  worship: {verbs: [worship, revere, pray to, dedicated to, follow], done: [god, deity, faith, religion, patron]}
  export: {verbs: [export, produce, known for, famous for], done: [export, product, specialty, speciality]}
  give: {verbs: [give, give out, offer, hand out], doers: [giver, quest giver]}
  famous: {verbs: [known for, famous for, renowned for, noted for]}
  reward: {verbs: [reward, pay, give], done: [reward, prize, bounty]}
  open: {verbs: [open, unlock], doers: [key]}
  kill: {verbs: [kill, murder, slay], doers: [killer, murderer], done: [victim]}
  belong: {verbs: [belong to, member of, part of, affiliated with, loyal to], doers: [member], done: [owner, owned by], some: [faction, guild, clan, house, tribe, order, allegiance, team, gang, crew, department, family]}
  work: {verbs: [work at, work in, work on, work, employed at, stationed at, based at, posted at, serve on, serve at, assigned to], doers: [worker, staff, employee], done: [workplace, place of work, post, station, employer]}
  job: {verbs: [work as, do for a living], done: [job, occupation, profession, trade, role]}
  live: {verbs: [live in, live at, live on, live, dwell in, reside in, reside at, inhabit, stay at, lurk in, roam, haunt, nest in, spawn in], doers: [resident, inhabitant], done: [lives in, lives at, home, residence, habitat, lair, address, house, den]}
  grow: {verbs: [grow in, grow at, grow on, grow, found in, found at], done: [habitat, source]}
  farm: {verbs: [grow, farm, cultivate], done: [crop]}
  born: {verbs: [born in, born at, born, come from, hail from, originate from, native to, grow up in, grow up, raised in], done: [birthplace, place of birth, hometown, home town, origin, homeland, homeworld, from]}
  hometown: {done: [home], some: [hometown, home town]}
  dock: {verbs: [docked at, moored at, berthed at, dock at, parked at, anchored at], done: [dock, berth, port, home port, harbour, mooring]}
  go: {verbs: [go to, lead to, sail to, run to, head to, head for, bound for, go, head, travel to, fly to, stop at, call at, end at, arrive at, arrive in, terminate at, finish at], done: [destination, stops]}
  depart: {verbs: [depart from, leave from, start from, start at, start in, start, begin at, set out from, sail from, run from], done: [origin, starting point, departure]}
  flow: {verbs: [flow through, run through, pass through, go through, cross, traverse, flow in, run in, travel through, cut through, pass, reach], done: [course, route]}
  empty: {verbs: [flow into, empty into, drain into, end at, end in], doers: [tributary], done: [mouth]}
  parent: {doers: [parent], narrow: [father|dad|papa, mother|mum|mom|mama], done: [child, kid, offspring], some: [son, daughter]}
  marry: {mutual: "yes", verbs: [marry, married to, wed, wed to], done: [spouse, partner], some: [wife, husband, boyfriend, girlfriend]}
  sibling: {mutual: "yes", done: [sibling], some: [brother, sister, twin]}
  ally: {mutual: "yes", verbs: [allied with, allied to, friends with, friendly with], done: [ally, friend]}
  rival: {mutual: "yes", verbs: [at war with, feud with], done: [enemy, rival, foe, nemesis]}
  border: {mutual: "yes", verbs: [border, border on, neighbour, adjoin, touch, surround, next to, adjacent to, adjacent, beside, near, abut, connect to, share a border with],
    done: [neighbour, border]}

# Predicates that say where a thing is, the likeliest first. So does any that is the name of a kind,
# as `region` may be.
within: [location, located in, in, found in, found at, lives in, lives at, lives on, habitat, home, residence, lair, part of, region,
  district, province, county, state, country, kingdom, continent, city, town, village, zone, sector, deck, floor, wing, quarter, ward, street,
  planet, system, island, place, grows in, kept in, stored in, docked at, moored at, stationed at]
hours: [hours, opening hours, open, opens, opening times, open hours]

# What things are compared by. The first entry under `by` that most of them have is used; `a|b` are
# one measure, and `-` marks one that runs the other way. Kinds that are `peopled` go by their population.
scales:
  price: {by: [price|cost|costs|fare|fee|toll|rent|rate, value|worth], more: [expensive, dear, pricey, pricy, costly], less: [cheap, affordable, inexpensive],
    nouns: [price, cost, fare, fee, price tag], verbs: [cost, go for, sell for, charge, priced, priced at]}
  value: {by: [value|worth, price|cost, offer, bounty|reward], more: [valuable, precious], nouns: [value, worth], verbs: [worth, valued at, fetch]}
  size: {by: [size, area|covers|acreage, population|inhabitants|residents, members, capacity, tonnage, length, diameter, height, weight, volume, crew, seats, rooms, beds],
    more: [big, large, huge, vast, great], less: [small, little, tiny], nouns: [size], peopled: [city, town, village, hamlet, settlement, colony]}
  area: {by: [area|covers|acreage, size], more: [spacious, extensive], nouns: [area, land area, surface area, land, square miles, square kilometres, square kilometers, square km, sq km], verbs: [cover]}
  population: {by: [population|inhabitants|residents|citizens|people], more: [populous, populated, inhabited],
    nouns: [population, people, inhabitant, resident, citizen, soul, folk, person]}
  length: {by: [length|long, duration|takes|lasts, distance, time, endurance, service, range, pages], more: [long, lengthy, thick], less: [short, brief], nouns: [length], verbs: [measure, stretch]}
  height: {by: [height|tall, elevation|altitude], more: [tall, high, lofty], less: [short, low], nouns: [height, elevation, altitude]}
  depth: {by: [depth|deep], more: [deep], less: [shallow], nouns: [depth]}
  width: {by: [width|breadth, span, wingspan, diameter], more: [wide, broad], less: [narrow], nouns: [width]}
  weight: {by: [weight|weighs|mass, tonnage], more: [heavy, fat, massive, weighty, hefty], less: [light], nouns: [weight, mass], verbs: [weigh], outdoing: [outweigh]}
  headcount: {by: [population|inhabitants|residents, personnel|staff|crew|workers|employees|members|garrison]}
  age: {by: [age, -founded|built|established|born|year|made|launched|written|published|created|constructed|forged|date|commissioned|opened, -birth],
    more: [old, eld, ancient, senior], less: [young, new, recent, modern], nouns: [age]}
  date: {by: [founded|built|established|born|year|launched|written|published|date, -age], more: [late], less: [early]}
  speed: {by: [speed|velocity|pace], more: [fast, quick, swift, speedy, rapid], less: [slow], nouns: [speed], outdoing: [outrun, outpace]}
  duration: {by: [duration|lasts|takes, time], more: [long lasting, slow, long], less: [quick, fast], nouns: [duration], verbs: [last, take]}
  strength: {by: [strength, power, damage|attack, potency, level, health|hp|hit points], more: [strong, powerful, mighty, potent], less: [weak, feeble]}
  damage: {by: [damage|attack|dps], more: [damaging, deadly, lethal], nouns: [damage], verbs: [hit, hit for]}
  health: {by: [health|hp|hit points|hitpoints], more: [healthy], nouns: [health, hp, hit points, hitpoints, life]}
  toughness: {by: [toughness, difficulty, health|hp|hit points, level, armour|armor|defence|defense, hardness, durability], more: [tough, hard, difficult, sturdy, challenging], less: [easy]}
  danger: {by: [danger|threat|risk|hazard, level, damage|attack], more: [dangerous, risky, deadly, perilous], less: [safe]}
  heat: {by: [temperature|heat], more: [hot, warm], less: [cold, cool], nouns: [temperature]}
  wealth: {by: [wealth|fortune|treasury, income], more: [rich, wealthy], less: [poor]}
  pay: {by: [pay|wage|salary|wages|earns|income, reward|bounty|pays], more: [well paid, paid, lucrative, rewarding], nouns: [pay, wage, salary], verbs: [earn, pay, make, get paid]}
  capacity: {by: [capacity|holds|carries, seats|passengers, cargo, berths|beds], more: [roomy, capacious], nouns: [capacity], verbs: [hold, carry, seat, fit]}
  rarity: {by: [rarity], more: [rare], less: [common]}
  range: {by: [range|reach], nouns: [range], verbs: [reach, shoot]}
  distance: {by: [distance], more: [far, distant, remote, far away, far off], less: [near, close], nouns: [distance]}
  density: {by: [density], more: [dense, densely populated, crowded], less: [sparse, sparsely populated], nouns: [density, population density, people per square km, average population per square km, population per square km, population per square mile, people per sq km, people per square mile, people per square kilometre]}
  # These give only a direction, as in `the highest price`.
  amount: {by: [], more: [many, top, maximum, max], less: [few, minimum, min]}
  merit: {by: [], more: [good], less: [bad]}

# Predicates of which more is better, by their last word. `better` and `best` rank by no other.
merits: [damage, attack, dps, armour, armor, defence, defense, protection, health, hp, strength, power, potency, durability, toughness, speed,
  range, reach, accuracy, capacity, rating, score, stars, quality, skill, yield, profit, pay, pays, wage, wages, salary, earns, income, reward, bounty]

# Forms that no rule gives.
irregular:
  many: {more: [more], most: [most]}
  few: {more: [less], most: [least]}
  good: {more: [better], most: [best]}
  bad: {more: [worse], most: [worst]}
  far: {more: [further, farther, further away, farther away], most: [furthest, farthest, furthest away, farthest away]}
  top: {most: [top]}
  maximum: {most: [maximum]}
  minimum: {most: [minimum]}
  well paid: {more: [better paid, higher paid], most: [best paid, highest paid]}
  long lasting: {more: [longer lasting], most: [longest lasting]}

# A predicate that ends in one of these gives an adjective that ends in one of those: `toxicity`, `toxic`.
adjectives: {iness: ["y"], ness: [""], ility: [le], ity: ["", e], ence: [ent, enced], ance: [ant], ency: [ent], acy: [ate], "": [ous, ful, "y", ed, al]}
doers: [er, r, or]
# Left off the front of a predicate: `is haunted`, `can swim`.
helpers: [be, can, have]

# What an amount measures, by its unit, when nothing else says. Any other unit is money.
units:
  length: [length, height|elevation|altitude, depth, width, range, distance, diameter]
  area: [area|covers|acreage, size]
  mass: [weight|weighs|mass, capacity, price|cost|costs|fare|fee]
  volume: [capacity|volume]
  time: [age, duration|lasts|takes, time]
  speed: [speed]
  "": [price|cost|costs|fare|fee, age, population, height|elevation, length, area]
