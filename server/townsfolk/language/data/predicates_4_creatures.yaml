# Predicates of creatures, dangers and ailments.
predicates:
  food:
    names: [diet, eats, feed, feeds on, prey, fodder, favourite food]
    hints: [eat, diet]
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
      - what X fed
      - what X crave|forage|scavenge|swallow|gorge
      - X appetite
      - what keep X fed|alive
      - what X get by on
      - X taste for
      - what X fill belly
      - X carnivore|herbivore|vegetarian
      - what X go after
    also: [favourite, love, enjoy, best, prefer, meal, dinner, wild, like, use, consist, menu, eat,
      feed, stuff, give]
  predator:
    names: [predators, eaten by, hunted by]
    fits: [who]
    asked: [predator, what|who eat|hunt|devour X, what prey|feed on X]
  weakness:
    names: [weaknesses, weak to, weak against, vulnerability, vulnerable to, bane, counter]
    hints: [weak, vulnerable, defeat, kill]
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
      - what X fear|hate
      - strategy|strat|tactic
      - X counter
      - what bring|use|need fight|kill|beat|defeat|slay X
      - where hit|strike|aim|stab X
      - how|what keep X away|off|back
      - how|what ward|protect|guard|defend against|from X
      - how|what drive|scare|chase|fend|put|lay X away|off|down|rest
      - X can not stand
      - what X afraid|scared|frightened of
      - how exorcise|dispel|disable|subdue|dispatch|fell|outwit|escape X
      - X soft spot
      - chink|kryptonite
      - how stand chance against X
      - what i|we|to do X attack
      - what X die to
    also: [best, quickest, weapon, spell, element, damage, attack, point, spot, use, fight, kill,
      beat, defeat, most, biggest, tip, trick, easily]
  drops:
    names: [loot, drop, spoils, yields, yield]
    hints: [drop, loot]
    inverse: [source]
    otherwise: [reward]
    asked:
      - loot|spoils|drops
      - X drop|yield
      - X leave behind
      - what get|receive for|from kill|slay|defeat|beat|skin X
      - what get|harvest|salvage|take|farm from|off X
      - what come|fall|drop off|from X
      - what X give|carry
      - what X leave
      - what on X corpse|body
      - X worth farming
      - what X have on
    also: [table, list, item, kill, slay, die, dead, death, corpse, body, stuff, rare, gear, when,
      worth]
  danger:
    names: [dangers, hazard, hazards, threat, risk, risks, peril, warning, side effects]
    hints: [dangerous, safe, risk, hazard]
    fits: [how, why]
    asked:
      - danger|dangerous|hazard|hazardous|risk|risky|threat|peril|perilous|safe|unsafe|safety|deadly
      - harmful|harmless|treacherous|hostile|aggressive|lethal|careful|safely
      - how bad
      - X hurt|kill|harm|attack|bite me|us|you|people
      - i|we worry|fear|afraid|scared X
      - what go wrong
      - i|we die|hurt in|at|on X
      - side effect
      - X poisonous|toxic|venomous|explode|sting|bite
      - X bad for
      - any catch|downside|drawback with|to X
      - warn|warning|precaution|caution
      - what X do to me|you|people
      - what harm
      - why avoid|fear X
      - i|we avoid X
      - get hurt|killed|sick
      - how X kill|attack
      - X trouble
      - what|anything|should beware
    also: [walk, enter, visit, cross, climb, swim, travel, use, explore, approach, alone, night,
      face, expect, await, lurk, much, big, handle, touch, drink, eat, near, go, stand, wade, work,
      stay, mess]
  level:
    names: [difficulty, tier, challenge]
    hints: [difficult, hard, tough]
    fits: [how]
    asked:
      - level|difficulty|tier
      - how hard|tough|difficult|strong|powerful
      - is X hard|tough|difficult
    also: [high, recommend, fight, kill, beat, require, minimum, range]
  health:
    names: [hp, hit points, hitpoints]
    fits: [how much, how many, how]
    asked: [health|hp|hitpoints, hit points, how many hits, how much life]
    also: [kill, max, total]
  tame:
    names: [taming, tamed by, tamed with, befriend]
    hints: [tame, befriend]
    fits: [how]
    asked:
      - tame|tameable|domesticate|befriend
      - how train|calm|bond X
      - how X trust|follow|like me
      - X pet
    also: [keep, make, win, earn, gain]
  bait:
    names: [lure, catch, caught with, caught by, trap]
    hints: [catch, bait, lure]
    fits: [how]
    asked:
      - bait|lure
      - how|what catch|trap|snare|hook|net|land|attract|tempt|capture|draw X
      - what X bite|go on|for
      - how fish for X
      - what put on hook
    also: [best, use, work, hook, line, trap, good, trick]
  summon:
    names: [summoning, ritual, rite, summoned by]
    hints: [summon, invoke]
    fits: [how]
    asked:
      - summon|invoke|conjure|ritual|rite
      - how call|wake|awaken|raise|contact X
      - how make X appear|come
  offering:
    names: [offerings, tribute, sacrifice]
    hints: [offer, sacrifice, appease]
    fits: [how]
    asked:
      - offering|tribute|sacrifice|appease|placate
      - what offer|leave|give|bring (to|for|at|) X
      - what X want|demand|accept|expect
      - how please|honour X
  guardian:
    names: [guard, guarded by, protector, warden]
    hints: [guard, guards, protect]
    fits: [who]
    asked:
      - guardian|protector
      - who|what|anyone|anything guard|protect|defend X
      - who watch over X
      - is X guarded|protected
  temperament:
    names: [temper, personality, disposition, behaviour, mood, nature]
    hints: [friendly, behave]
    fits: [how]
    asked:
      - temperament|temper|personality|disposition|behaviour|behave
      - is X friendly|nice|kind|mean|grumpy|gentle|shy|docile|aggressive|hostile
      - how X act
  lifespan:
    fits: [how, how many]
    asked: [lifespan, how long do X live, life expectancy, how long X last]
  cure:
    names: [remedy, treatment, antidote, cured by, healed by, treated by, treated with, medicine]
    hints: [cure, treat, heal, remedy]
    inverse: [cures]
    fits: [how]
    asked:
      - remedy|treatment|antidote
      - cure for|of X
      - how|what|want|can cure|treat|heal|remove|fix|kill|stop|relieve X
      - what help with|against X
      - what take|good for X
      - medicine|medication for X
      - how recover from X
      - how shake|lift|break|ease|soothe|clear|survive X
      - what ease|soothe|clear|break|lift|work X
      - what i|we|to do for|about X
      - X curable|treatable
      - X go away
      - i (have|got|have caught) X
      - how|what undo|reverse|counteract|counter|neutralise|purge X
  cures:
    names: [treats, heals]
    asked: [X cure|treat|heal, what X good against, what ailment|illness|sickness|disease X]
  symptoms:
    names: [signs]
    hints: [symptom, signs]
    fits: [how]
    asked:
      - symptom
      - sign of X
      - what X feel like
      - how X feel
      - what X do to
      - how recognise|spot X
      - what effect X
  cause:
    names: [reason, caused by]
    fits: [why, how]
    asked:
      - what cause|start X
      - reason for X
      - why
      - why exist X
      - why X start|begin|happen|fought
      - how X start|begin|spread
      - how|why get|catch X
  meaning:
    names: [omen, portent, signifies, means]
    hints: [mean, omen, signify]
    otherwise: [about]
    asked:
      - omen|portend|foretell|signify|symbolise
      - what X mean
      - X sign of
      - X stand for
      - X bad|good luck
