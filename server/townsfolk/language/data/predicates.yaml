# How people ask for the predicates that games often have. An entry that a game lacks still claims
# its questions, so that `where was X born` is never answered with where X is.
#
#   names      what else an author may call the predicate
#   asked      phrasings; their words may come in any order, on the same side of X if X is given
#   fits       question words that it answers, besides `what` and those in the phrasing
#   also       words that are at home in such a question
#   after      the same, but only after X; `verb` is any verb that ends the question
#   compounds  nouns that may follow X directly
#   inverse    the predicate that says the same from the other end
#   otherwise  what answers when the game has no such predicate
predicates:
  about:
    names: [description, lore, info, information, summary]
    fits: [who]
    asked:
      - what is X
      - who|about|describe|explain|define|elaborate|regarding|concerning
      - information|lore|details|description|background|backstory|history|story|tale|legend
      - explanation|definition|overview|rundown|lowdown|scoop|gossip|rumour|news|word|biography
      - (do you know|does anyone know|tell me|what about|curious|would hear|would learn|would know|want to hear|want to know|teach me about|what should i know)
      - tell of X
      - give me information|details|description|background|history|story|overview
      - heard|hear of|about
      - familiar with
      - what deal|up|going with
      - what X mean
      - what is X like
      - what happen|go in|at|on|during|to
      - what happen with
      - what kind|sort|type person|place|thing|creature|man|woman|animal|beast|monster
      - what special about
      - (speak|talk) of|about
    also:
      - about|of|on|behind|more|know|hear|learn|share|say|think|got|anything|something|to|story|history
      - everything|thing|stuff|guy|fellow|person|place|character|business|lot|little|much|keep|people
      - called|named|mean|supposed|anyone|talk|question|interested|known|read|help|information|tale|legend
    compounds: [thing, stuff, guy, fellow, person, place, character, business, story, legend]
  location:
    names: [whereabouts, place, address, habitat, home, lair, residence, spawn, found, lives, found in, found at, lives in]
    fits: [where, how]
    asked:
      - where|location|whereabouts|directions|locate|route|address|position
      - find X
      - X found
      - way|path|road to
      - what path|road|trail take|follow
      - how reach
      - want|need (reach|visit|see|meet|speak to|speak with|talk to|talk with) X
      - (take|lead|guide|point|direct|bring|walk|send|escort|steer) me|us X
      - (point|direct|lead|guide) to|toward|towards|at X
      - show me
      - distance
      - is X far
      - how far
      - X far from
      - is X close|near|around|here
      - X nearby
      - any X around|here
      - (am i|are we) close|near X
      - mark X map
      - best|good spot|place X
      - how close|near
      - how long walk
      - exist X
      - seen X
      - have seen X
      - anyone have seen X
      - (spawn|habitat|lair|den|nest|hideout|hangout|haunt)
      - what part|side|area|zone|region|street|county|district|end X in|on
    also:
      - keep|hold|store|locate|situate|base|station|hunt|farm|catch|meet|visit|reach|see|spot|look|search
      - head|point|place|area|away|way|path|road|route|quickest|best|long|mark|map|guy|you
      - speak|talk|pick|collect|harvest|mine|gather|encounter|dig|grow|lately|recently|left|leave
      - person|fellow|npc|mob|thing|town|village|get|go|like|traveller|stranger|weary|occur|lost|deliver|close
      - fish|stand|lie|set|shop|city
    after:
      - verb|live|stay|dwell|reside|lurk|hide|roam|wander|spawn|nest|den|lair|haunt|graze|sleep|work|sit
      - moor|dock|park|congregate|swim|run|wait|camp|roost|hang|home|appear|frequent|rest|start|begin
    compounds: [npc, mob, guy, person, thing, fellow, spawn, lair, den, nest, home, haunt, shop]
  contents:
    names: [inhabitants, residents, contains]
    inverse: [location]
    fits: [who]
    asked:
      - what|who at|in|inside X
      - what|who live|dwell|lurk|grow|stay|work|roam|spawn at|in|inside X
      - what|who find|see at|in|inside X
    also: [find, live, see, kind, sort, thing, creature, monster, animal, people]
  price:
    names: [cost, value, worth, fee, fare, toll, rate, costs, charge, rent]
    fits: [how much, how many, how]
    asked:
      - how much
      - price|cost|fee|fare|toll|worth|value|expensive|cheap|pricey|costly|charge|rate|affordable|afford
      - how many coin|gold|silver|copper|crown|penny|shilling|credit|gp|dollar|piece|buck|money
      - how many|much for X
      - enough for X
      - how dear
      - what sum|amount
      - what pay|spend|owe for X
      - what ask|want for X
      - what X go|sell|retail for
      - how much X go|sell|retail for
      - how much buy|hire|rent|purchase X
      - how much pay for X
      - how much sell X for
      - is X free
      - what damage for X
    also:
      - coin|gold|silver|copper|crown|penny|shilling|credit|gp|dollar|piece|buck|money|cash|pay|spend
      - buy|purchase|hire|rent|ride|use|take|ticket|trip|passage|cross|board|check|tag|ask|fair|market
      - sale|sell|run|night|stay|enter|entry|admission|total|apiece|get|name|save|much|to|for|with|owe|list|thing|fetch|book
    compounds: [ticket, ride, trip, passage, entry, admission, check, tag, hire, thing]
  quantity:
    names: [number, count, amount, population, stock]
    asked:
      - how many X
      - how much X i|you|we have|need|got|get|want
      - how much X exist|left
      - population
    also: [live, people]
  seller:
    names: [vendor, merchant, sold by, sold at, shop, supplier, dealer, trader, store]
    inverse: [wares]
    otherwise: [location]
    fits: [who, where, how]
    asked:
      - seller|vendor|supplier|dealer|stockist|sale|retailer
      - X merchant|trader|shop|store
      - who talk|speak|see|go for X
      - who|anyone|you|what sell|stock|supply|carry|peddle|offer|vend X
      - who|anyone|you deal|trade in X
      - where X sold|stocked
      - where they sell X
      - is X sold
      - who X sold by
      - shop|store|merchant|trader|stall|place sell|stock|carry|have X
      - what shop|store|merchant|trader|stall
      - buy|purchase X
      - X buy|purchase where
      - hire|rent X
      - where|who get|obtain|acquire|order|grab|procure X
      - how get|obtain|acquire X
      - where pick up X
      - where shop for X
      - who|anyone have|got X
      - you have|got any
      - i want|need a|an|some X
    also: [shop, store, merchant, trader, stall, place, sell, buy, spare, stock, you, town, best, guy, person, npc, see, talk, speak, for, point, direct, location]
    compounds: [shop, store, merchant, trader, stall]
  wares:
    names: [sells, goods, stocks, inventory, menu]
    asked:
      - what X sell|stock|peddle|vend
      - what X trade|deal in
      - what X have|got sale
      - what X have in stock
      - what buy|purchase|get from|at X
      - what sale|sold at|in X
      - what is sold by X
      - X sell anything
      - wares|merchandise|menu
    also: [kind, sort, thing, item, good, stuff, show, see, list, sale]
  buyer:
    names: [bought by, sold to]
    inverse: [wants]
    fits: [who, where, how]
    asked:
      - buyer
      - who|anyone|you buy|purchase X
      - who|anyone|you want buy X
      - who pay for X
      - who|anyone interested in X
      - i have X sell
      - who|anyone want|take X
      - i|we sell X
      - where|how|want sell X
      - X sell where
      - who sell X to
      - where|who|how offload|unload|pawn|flog X
    also: [shop, merchant, trader, you, best, spare, extra, hand, coin, money, gold]
  wants:
    names: [buys]
    asked:
      - what X buy|purchase
      - what sell to X
      - what i sell X
      - X buy anything
    also: [kind, sort, thing, item, good, stuff]
  offer:
    names: [resale, sell price, selling price]
    otherwise: [price]
    fits: [how much, how many]
    asked:
      - how much|many you give|pay|offer for X
      - what you give|pay|offer for X
      - how much|many give|offer me for X
      - how much i|we get|earn|make for X
      - how much i|we sell X for
      - what i|we sell X for
      - how much you buy X for
      - (what|how much|how many) i|we get sell X
      - offer for|on|of X
      - resale
    also: [coin, gold, money, you, sell, price, value]
  owner:
    compounds: [shop, place, boat, business]
    names: [owned by, proprietor, keeper, landlord, belongs to, holder]
    inverse: [property]
    fits: [who, whose]
    asked:
      - owner|proprietor|proprietress|landlord|landlady|ownership|whose|keeper
      - who|anyone own|possess X
      - who run|operate|manage|keep|hold X
      - X belong
      - X owned
      - who hold|have deed|title
      - who in charge
      - who boss|manager|master
      - who look after X
    also: [own, belong, run, property, place, boat, ship, house, shop, land, animal, name, person, guy, establishment, business, thing]
  property:
    names: [owns, possessions]
    asked: [what X own|possess, what belong to X]
  hours:
    names: [opening hours, opening times, open, opens, schedule, timetable, times, time, departs]
    fits: [when, how]
    asked:
      - hours|schedule|timetable|times|departure
      - X open|close|shut
      - is X closed
      - opening|closing time
      - when open|close|shut
      - when X run|leave|depart|sail|start|begin|work|operate|finish|end|stop|trade|go|arrive|available|come
      - when visit|catch|reach X
      - when
      - when next
      - too late|early for X
      - how late|early
      - how often X run|leave|depart|sail|go|come
    also: [open, close, shut, start, work, day, night, business, shop, stay, late, early, long, run, time, door, yet, stop, trade, next, first, last, operate, you, visit, lock, serve]
  age:
    names: [built, founded, years]
    fits: [when, how, how many]
    asked:
      - age
      - how old|ancient|young
      - is X old|ancient
      - when X built|made|founded|created|written|born|erected|constructed|forged|established|dug|raised|cast|signed|planted
      - when they build|make|found|dig X
      - what year built|made|founded|born
      - how long X been
      - how long X stood|lived|existed|standing|alive
      - how long ago
      - since when
      - how many year|winter|summer|century
      - X date back|from
      - how far back X date
    also: [old, year, stand, live, alive, exist, build, make, found, ago, long, first, far, back]
  date:
    names: [when, day, year, held]
    fits: [when]
    asked: [when, what date|year|month]
    also: [hold, celebrate, place, occur, start, begin, fall, next, fight, year]
  food:
    names: [diet, eats, feed, feeds on, prey, fodder, favourite food]
    inverse: [predator]
    fits: [who, how]
    asked:
      - food|diet|fodder
      - X eat|feed|devour|consume|munch|nibble|graze|chew|snack|dine|feast|gobble
      - X prey|live|survive|subsist on
      - X live off
      - what X hunt
      - what|how feed X
      - what give X eat
      - what fatten X
      - X hungry for
      - X have for dinner|lunch|breakfast
    also: [favourite, love, enjoy, best, prefer, meal, dinner, wild, like, use, consist, menu, eat, feed, stuff, give]
  predator:
    names: [predators, eaten by, hunted by]
    fits: [who]
    asked: [predator, what|who eat|hunt|devour X, what prey|feed on X, i|you|we eat X, edible]
  weakness:
    names: [weaknesses, weak to, weak against, vulnerability, vulnerable to, bane, counter]
    fits: [how]
    asked:
      - weakness|vulnerability|vulnerable|weak|susceptible|bane|achilles
      - how|want|way|tips|advice|help|trick|secret kill|beat|defeat|slay|fight|destroy|stop|hurt|harm|counter|vanquish|banish|overcome|damage|handle|survive|repel|best|wound|down X
      - what kill|beat|defeat|slay|destroy|stop|hurt|harm|counter|banish|damage|repel|wound|scare X
      - can X be killed|beaten|defeated|slain|hurt|harmed|stopped
      - how deal with X
      - how win|defend|protect against|from X
      - work|effective|good|use|best|strong|help|useful|bring against X
      - what work|use|effective on X
      - what X fear|hate|beware
      - strategy|strat|tactic
      - X counter
      - what bring|use|need fight|kill|beat|defeat|slay X
      - where hit|strike|aim|stab X
    also: [best, quickest, weapon, spell, element, damage, attack, point, spot, use, fight, kill, beat, defeat, most, biggest, tip, trick, easily]
  reward:
    names: [bounty, prize, payout, pay, rewards, pays, payment]
    fits: [how much, how many, how]
    asked:
      - reward|bounty|prize|payout|compensation
      - price on head
      - how much X head worth
      - (what|how much) get|earn|pay|give|offer|receive|win (for|) kill|slay|catch|capture|defeat|beat|bring|hunt|find|return|finish|complete|raise|recover X
      - (how much|anything|anyone pay) for kill|slay|catch|capture|defeat|hunt X
      - pay for dead X
      - what win
      - (what|how much) get|earn for doing X
      - (what|how much) X pay
      - (what|how much) kill|slay|catch|capture|complete X pay|worth
      - paid|pay|money for kill|slay|catch|hunt X
      - what in it kill|slay|catch|help|do X
      - pay for X head
      - money in hunt|kill X
    also: [kill, slay, catch, capture, defeat, beat, hunt, return, finish, complete, dead, alive, head, pay, offer, earn, gold, coin, money, big, post, collect, claim, worth, high, win, turn, quest]
  drops:
    names: [loot, drop, spoils, yields, yield]
    inverse: [source]
    asked:
      - loot|spoils|drops
      - X drop|yield
      - X leave behind
      - what get|receive for|from kill|slay|defeat|beat|skin X
      - what get|harvest|salvage|take|farm from|off X
      - what come|fall|drop off|from X
      - what X give|carry
    also: [table, list, item, kill, slay, die, dead, death, corpse, body, stuff, rare, gear, when, worth]
  source:
    names: [dropped by, obtained from, comes from]
    fits: [where, who, how]
    asked: [source, what|who drop|yield X, where X drop, where|how get|obtain|acquire X, where X come from]
  weight:
    names: [weighs, mass]
    fits: [how much, how many, how]
    asked: [weight|weigh|heavy|mass|heft, how much weigh, how light, how many pound|kilo|kilogram|kg|ton|ounce]
  size:
    names: [dimensions]
    fits: [how]
    asked: [size|dimensions, how big|large|small|huge|wide, is X big|large|small|huge]
  height:
    otherwise: [size]
    fits: [how, how many]
    asked: [height|altitude|elevation, how tall|high, is X tall]
  depth:
    fits: [how, how many]
    asked: [depth, how deep, is X deep]
  length:
    names: [duration]
    fits: [how, how many]
    asked: [length|duration, how long is X, how long X last|take]
  speed:
    fits: [how]
    asked: [speed|velocity, how fast|swift|slow|quick|quickly, is X fast|slow|quick]
    also: [run, fly, move, travel, swim, sail, top]
  colour:
    names: [color]
    asked: [colour|hue]
  appearance:
    names: [looks, looks like]
    otherwise: [about]
    fits: [how]
    asked: [appearance, what X look like, how X look, how recognise|identify X]
  level:
    names: [difficulty, tier, challenge]
    fits: [how]
    asked: [level|difficulty|tier, how hard|tough|difficult|strong|powerful, is X hard|tough|difficult]
    also: [high, recommend, fight, kill, beat, require, minimum, range]
  health:
    names: [hp, hit points, hitpoints]
    fits: [how much, how many, how]
    asked: [health|hp|hitpoints, hit points, how many hits, how much life]
    also: [kill, max, total]
  damage:
    names: [attack, dps, power, strength]
    fits: [how much, how many, how]
    asked: [damage|dmg|dps, how much damage, how hard X hit, how strong|powerful, attack power]
    also: [deal, inflict, hit, cause]
  danger:
    names: [dangers, hazard, hazards, threat, risk, risks]
    fits: [how, why]
    asked:
      - danger|dangerous|hazard|hazardous|risk|risky|threat|peril|perilous|safe|unsafe|safety|deadly
      - harmful|harmless|treacherous|hostile|aggressive|lethal|beware|careful|safely
      - how bad
      - X hurt|kill|harm|attack|bite me|us|you|people
      - i|we worry|fear X
      - what go wrong
      - i|we die|hurt in|at|on X
    also: [walk, enter, visit, cross, climb, swim, travel, use, explore, approach, alone, night, face, expect, await, lurk, much, big, handle, touch]
  use:
    names: [uses, purpose, used for, function, effect, effects, does, benefit, good for]
    otherwise: [about]
    fits: [how, why]
    asked:
      - purpose|function|effect|useful|benefit|usage
      - X use
      - what|how|why use X
      - use of|for X
      - what X for
      - what X good|need for
      - what good
      - is X any good
      - what X do
      - what do with X
      - what point of X
      - why want|need|buy|carry|get|bother X
      - what need X for
      - what|how X help
      - how X work
      - what effect drink|use|eat|wear X
    also: [use, eat, drink, good, purpose, serve, point, stuff]
  material:
    names: [materials, ingredients, ingredient, made of, made from, recipe, components, composition]
    inverse: [product]
    fits: [how]
    asked:
      - material|ingredient|recipe|component|composition|reagent
      - X made|built|crafted|forged|brewed|carved|woven|cooked|composed|constructed|distilled|sewn of|from|with
      - what make|craft|brew|forge X from|with|of
      - X consist
      - what metal|wood|stone|fabric|cloth is X
      - what go in|into X
      - what in X
      - what X contain
      - how make|craft|brew|cook|forge|mix|prepare|bake|create X
      - what need|take|use|require make|craft|brew|cook|forge|mix|prepare|bake|build X
    also: [make, craft, brew, cook, forge, use, list, require, put, stuff]
  product:
    names: [makes, produces, products, crafts]
    asked: [what X make|produce|craft|forge|brew, what make|craft|brew|cook from|with X]
  requirement:
    names: [requirements, requires, prerequisite, prerequisites, needs, entry, access]
    fits: [how, who]
    asked:
      - requirement|prerequisite|require|qualify|qualification|criteria|condition|eligible
      - what take|necessary for|to X
      - what need X
      - what X need
      - what must have|bring|do X
      - need anything|something X
      - how|can|want|what join|enter|access|unlock X
      - how|can|need|want|take get into|inside|in X
      - how become member
      - who allowed
    also: [enter, join, access, cross, use, unlock, pass, member, become, entry, bring, start, wear, wield, equip, visit, special, allow, admit, gain, first, meet]
  teaches:
    names: [skill, skills, trains, lessons, training]
    inverse: [teacher]
    asked:
      - X teach|train|instruct|tutor
      - learn|study from|under|with|at X
      - skill|lesson|training|class X offer|give|have|provide
      - lesson|training
      - X trainer|teacher
    also: [skill, lesson, offer, give, subject, craft, learn, teach, spell]
  teacher:
    names: [trainer, taught by, mentor, tutor]
    fits: [who, where, how]
    asked: [teacher|trainer|mentor|tutor, who|anyone teach|train X, where|who|how|want learn|study|train X]
  leader:
    names: [ruler, led by, ruled by, chief, head, boss, commander, captain, lord, master]
    fits: [who]
    asked:
      - leader|ruler|chief|commander|boss|leadership
      - who lead|rule|command|govern|run|head|control|captain X
      - who in charge
      - who head|king|queen|lord|master|captain of X
      - who X answer|report to
      - who X follow|obey
      - who call shot
    also: [name, reign]
  members:
    names: [member, crew]
    fits: [who, how many]
    asked: [member, who belong|serve to|in|on X]
  faction:
    names: [allegiance, affiliation, guild, clan, tribe, loyalty]
    fits: [who, whose]
    asked: [faction|allegiance|affiliation, X loyal|affiliated|aligned|sworn, who X serve, who X work|fight for, whose|what side X on]
    also: [belong, member, part, join]
  enemy:
    names: [enemies, rival, rivals, foe, nemesis, hates]
    fits: [who]
    asked: [enemy|rival|foe|nemesis, who X hate|fight|oppose, who X war|feud with]
  ally:
    names: [allies, friends]
    fits: [who]
    asked: [ally, who X friendly with]
  likes:
    names: [loves, favourite, gift, gifts, enjoys]
    fits: [who]
    asked: [what X love|enjoy, what do|would X like, X fond of, what is X into, gift|present, what i give X]
    also: [favourite, best]
  cure:
    names: [remedy, treatment, antidote, cured by]
    inverse: [cures]
    fits: [how]
    asked: [remedy|treatment|antidote, cure for|of X, how|what|want|can cure|treat|heal|remove|fix|kill|stop|relieve X, what help with|against X, what take|good for X]
  cures:
    names: [treats, heals]
    asked: [X cure|treat|heal]
  quest:
    names: [quests, task, tasks, mission, errand]
    asked: [quest|task|mission|errand, X have work|job, X need help|done]
    also: [give, offer]
  season:
    names: [harvest, blooms, ripens]
    fits: [when]
    asked: [season, when X grow|bloom|flower|ripen|ripe|appear|bite, when harvest|plant|sow|pick|catch|find X, time of year]
    also: [best, month]
  respawn:
    names: [cooldown, respawn time]
    fits: [when, how]
    asked: [respawn|cooldown, how long X come back]
    also: [timer, time, long, rate]
  destination:
    names: [goes to, leads to]
    fits: [where]
    asked: [destination, where X lead|sail|fly|go|head|travel|run|stop, where X headed, where X reach, where X fly|run to, where X take me|us|you, X bound for]
  capacity:
    names: [holds, seats]
    fits: [how many, how much]
    asked: [capacity, (how many|how much) X hold|carry|seat|fit]
    also: [people, passenger, cargo]
  maker:
    names: [creator, builder, made by, built by, created by, inventor, crafter, manufacturer]
    fits: [who]
    asked: [maker|creator|builder|inventor, who make|create|build|craft|forge|invent|construct|erect X]
  founder:
    names: [founded by]
    fits: [who]
    asked: [founder, who founded|establish|start|begin X, who set up X]
  writer:
    names: [author, written by]
    fits: [who]
    asked: [writer|author|screenwriter, who|what write|pen X]
  origin:
    otherwise: [birthplace]
    names: [homeland, hometown, nationality, country, from]
    fits: [where]
    asked: [origin|homeland|hometown|originate|nationality, where is X from, where X come|hail from, where is X made|produced, what|what country|nation, X native|citizen]
    also: [country, nation, come, national, call, home]
  birthplace:
    names: [born, place of birth, born in]
    fits: [where]
    asked:
      - birthplace
      - where born|birth
      - place|location|city|town|state|village|area|region|county born|birth
      - what city|town|village X from
      - where X life start|begin
    also: [birth, city, state]
  birthday:
    names: [date of birth, birth date]
    fits: [when]
    asked: [birthday, when born, date|year|day born|birth]
  place of death:
    names: [deathplace, died in, died at]
    fits: [where]
    asked:
      - deathplace
      - where die|death|perish|killed|decease
      - place|location|city|town|country|state|village|area|region|county die|death|perish|decease
      - where X life end
  cause of death:
    names: [death, fate, died of, killed by]
    fits: [how, why]
    asked: [cause|reason|manner death|die|demise, how|why X die|perish, X die of|from, what killed X, what led X death, disease|illness die|kill|life]
  burial place:
    names: [grave, tomb, buried]
    fits: [where]
    asked: [X buried|interred|entombed, burial, resting place, X laid to rest]
  occupation:
    names: [job, profession, trade, role, work, class]
    fits: [who]
    asked:
      - occupation|job|profession|career|vocation
      - what X do
      - X do|earn|make living
      - X do for work|money
      - kind|type|line|sort work
      - X work as
      - X trade
      - X known|famous for|as
      - who
  species:
    names: [race, type, kind, category, breed]
    asked: [species|breed|category, classify|classification, what is X, what kind|type|sort is X]
  genre:
    names: [style]
    asked: [genre, kind|type|style|sort|form|category music|film|movie|book|game|show|song|album|novel|story|program|series|play|picture|rock]
    also: [play, make, perform, produce, write, sing, record, create, music]
  gender:
    names: [sex]
    asked: [gender|sex, is X male|female, is X a man|woman|boy|girl]
  language:
    names: [speaks, tongue, languages]
    asked: [language|tongue|dialect, what X speak]
    also: [speak, write, film, use]
  religion:
    names: [faith, god, deity, worships]
    fits: [who]
    asked: [religion|faith|religious|deity, X worship, X believe in, X pray to]
    also: [god, follow, practice]
  spouse:
    names: [wife, husband, married to, partner]
    fits: [who]
    asked: [spouse|married|marry|wed, X wife|husband]
  child:
    names: [children, kids]
    fits: [who, how many]
    asked: [child|kid|offspring]
  parent:
    names: [parents]
    fits: [who]
    asked: [parent]
  symptoms:
    names: [signs]
    fits: [how]
    asked: [symptom, sign of X, what X feel like, how X feel]
  cause:
    names: [reason, caused by]
    fits: [why, how]
    asked: [what cause|start X, reason for X, why X start|begin|happen|fought, how X start|begin|spread, how|why get|catch X]
  rarity:
    fits: [how]
    asked: [rarity|rare|scarce|uncommon, how|is common X, X hard|easy|difficult to find]
  range:
    names: [reach]
    fits: [how]
    asked: [range, how far X shoot|reach|fire|throw|see|carry]
  # Last, so that any other predicate which these words fit is tried first.
  gist:
    otherwise: [about]
    asked: [what X do, how X work, what X deal]
