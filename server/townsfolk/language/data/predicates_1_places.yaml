# How people ask for the predicates that games often have. An entry that a game lacks still claims
# its questions, so that `where was X born` is never answered with where X is. Where phrasings fit
# equally well, the earlier entry is tried first. docs/understanding.md explains each key.
# Predicates of what things are, where they are and when.
predicates:
  about:
    names: [description, lore, info, information, summary]
    fits: [who]
    asked:
      - what is X
      - who|about|describe|explain|define|elaborate|regarding|concerning
      - information|lore|details|description|background|backstory|history|story|tale|legend
      - explanation|definition|overview|rundown|lowdown|scoop|gossip|rumour|news|word|biography
      - (do you know|tell me|what about|curious|would hear|would learn|would know|want to hear|want to know|teach me about|what should i know)
      - tell of X
      - give me information|details|description|background|history|story|overview
      - heard|hear of|about
      - familiar with
      - what (deal|up|going on) with
      - what known|said of X
      - what X mean
      - what is X like
      - how X work
      - what happen|go in|at|on|during|to
      - what happen with
      - what kind|sort|type person|place|thing|creature|man|woman|animal|beast|monster
      - what special about
      - (speak|talk) of|about
      - know anything|something|much on|of X
      - anything on X
      - what went down
      - what happen|occur X
      - say about X
      - X all about
      - what significance|importance|meaning
      - what matter with X
      - who|what X supposed to be
      - give me rundown|lowdown|scoop|gist|summary|lesson
      - run me through X
      - introduce me to X
      - why X famous|important|special
      - summary|gist|dossier|briefing|dirt|skinny
      - shed light on X
      - give me version|account
      - interested learn|hear|know about X
      - should know about X
      - look at X
      - examine|inspect X
      - (exist|any|heard any|give me some) X
    also: [about, of, "on", behind, more, know, hear, learn, share, say, think, got, anything,
      something, to, story, history, everything, thing, stuff, guy, fellow, person, place,
      character, business, lot, little, much, keep, people, called, named, mean, supposed, anyone,
      talk, question, interested, known, read, help, information, tale, legend, down, during,
      really, old, full, short, whole, true, piece, rundown, brief, detail, with, book, folk,
      rumour]
    compounds: [thing, stuff, guy, fellow, person, place, character, business, story, legend]
  location:
    names: [whereabouts, place, address, habitat, home, lair, residence, spawn, found, lives,
      found in, found at, lives in]
    fits: [where, how]
    asked:
      - where|location|whereabouts|directions|locate|route|address|position
      - find X
      - is X found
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
      - how close|near is X
      - how long walk
      - exist X
      - seen X
      - have seen X
      - anyone have seen X
      - (spawn|habitat|lair|den|nest|hideout|hangout)
      - what part|side|area|zone|region|street|county|district|end X in|on|within
      - what region|county|district|province|state X part|belong
      - waypoint|navigate|navigation
      - course to|for X
      - is X (around here|near here|in town|anywhere|somewhere)
      - X how far
      - where look|search X
      - (come across|run into|track down|hunt down|stumble on) X
      - what deck|floor|level|room|sector|island|shore|bank|quarter X on|in|at
      - get me to X
      - how long reach X
      - spotted X
      - which road|path|trail|door|turn X
      - X spot|spots
      - venue
      - X around
      - want|need report|deliver to X
      - need a|an X
    also: [keep, hold, store, locate, situate, base, station, hunt, farm, catch, meet, visit, reach,
      see, spot, look, search, head, point, place, area, away, way, path, road, route, quickest,
      best, long, mark, map, guy, you, speak, talk, pick, collect, harvest, mine, gather, encounter,
      dig, grow, lately, recently, left, leave, person, fellow, npc, mob, thing, town, village, get,
      go, like, traveller, stranger, occur, lost, deliver, close, fish, stand, lie, set,
      shop, city, plot, chart, track, come, run, across, chance, likely, direction, exact, toward,
      pin, ping, approach, row, sail, quick, safe, report, hand, wander, send, i]
    after: [verb, live, stay, dwell, reside, lurk, hide, roam, wander, spawn, nest, den, lair,
      haunt, graze, sleep, work, sit, moor, dock, park, congregate, swim, run, wait, camp, roost,
      hang, home, appear, frequent, rest, start, begin]
    compounds: [npc, mob, guy, person, thing, fellow, spawn, lair, den, nest, home, haunt, shop]
  contents:
    names: [inhabitants, residents, contains]
    hints: [lives in, inhabit]
    inverse: [location]
    fits: [who]
    asked:
      - what|who at|in|inside X
      - what|who live|dwell|lurk|grow|stay|work|roam|spawn at|in|inside X
      - what|who find|see at|in|inside X
      - what|who inhabit|haunt|occupy X
      - anything|anyone live|lurk in|at X
    also: [find, live, see, kind, sort, thing, creature, monster, animal, people]
  destination:
    names: [goes to, leads to]
    hints: [go to, goes to, bound]
    fits: [where]
    asked:
      - destination
      - where X lead|sail|fly|go|head|travel|run|stop
      - where X headed
      - where X reach
      - where X fly|run to
      - where X take me|us|you
      - X bound for
  origin:
    names: [homeland, hometown, nationality, country, from, homeworld, provenance]
    hints: [come from, comes from, homeworld, native]
    otherwise: [birthplace]
    fits: [where]
    asked:
      - origin|homeland|hometown|originate|nationality
      - where is X from
      - where X come|hail from
      - where is X made|produced|released|filmed
      - what country|nation
      - X native|citizen
      - what planet|system|world|land|realm|kingdom|region X from
      - where X grow up
      - where X raised|mined|imported|sourced|bred|invented|brewed|originate
      - X home world|planet|town|country|land
      - where X start|begin
      - X roots
      - X imported|shipped from
      - what X call home
      - where X live before
    also: [country, nation, come, national, call, home]
  source:
    names: [dropped by, obtained from, comes from]
    otherwise: [origin]
    fits: [where, who, how]
    asked:
      - source
      - what|who drop|yield X
      - where X drop
      - (where|how|way to) get|obtain|acquire X
      - where X come from
  hours:
    names: [opening hours, opening times, open, opens, schedule, timetable, times, time, departs]
    hints: [open, close, opening times, leave, depart]
    otherwise: [date, season]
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
      - is X running|operating|trading|serving
      - when come|stop|drop by
      - what days X
      - when X business
      - when X busy
      - last|first X leave
      - when X due|expected
    also: [open, close, shut, start, work, day, night, business, shop, stay, late, early, long, run,
      time, door, yet, stop, trade, next, first, last, operate, you, visit, lock, serve]
  date:
    names: [when, day, year, held]
    hints: [when, held]
    otherwise: [season]
    fits: [when]
    asked: [when, what date|year|month, how long until|till|before X]
    also: [hold, celebrate, place, occur, start, begin, fall, next, fight, year]
  season:
    names: [blooms, ripens, seasons, in season, month, months, best time]
    hints: [in season, ripe, bloom, harvest]
    fits: [when]
    asked:
      - season
      - when X grow|bloom|flower|ripen|ripe|appear|bite
      - when harvest|plant|sow|pick|catch|find X
      - time of year
      - what month
      - best|right|good time
      - when X ready|available|around|out|run|spawn|migrate|fruit|sprout|arrive|come|return
      - when gather|collect|cut|hunt|fish|forage|see X
      - X ripe
      - X in bloom
      - X out yet
      - when X due|expected
      - best|right|good time harvest|pick|plant|catch X
    also: [best, month, year, spring, summer, autumn, winter, pick, gather, catch, find, look, go,
      harvest, time]
  age:
    names: [built, founded, years]
    hints: [old, how old]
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
      - how long X around|here
      - X been here long
      - when X go up
      - X new or old
      - what era|century|period
    also: [old, year, stand, live, alive, exist, build, make, found, ago, long, first, far, back]
  respawn:
    names: [cooldown, respawn time]
    fits: [when, how]
    asked: [respawn|cooldown, how long X come back]
    also: [timer, time, long, rate]
  climate:
    names: [weather, temperature]
    fits: [how]
    asked: [climate|temperature, weather at|in|on X, how hot|cold|warm]
