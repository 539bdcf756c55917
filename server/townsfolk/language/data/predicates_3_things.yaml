# Predicates of goods, gear and places as things.
predicates:
  use:
    names: [uses, purpose, used for, function, effect, effects, does, benefit, good for, power,
      powers, virtue, properties, ability, abilities]
    hints: [used for, good for, purpose, use, effect]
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
      - what i|we|you|to do with X
      - what point of X
      - why want|need|buy|carry|get|bother X
      - what need X for
      - what|how X help
      - how X work
      - what effect drink|use|eat|wear X
      - what X meant|made for
      - X come in handy
      - X handy
      - what X able do
      - what power|ability|property|virtue X
      - what X grant|give|offer me
      - why people want|use|carry|wear X
      - what job X
    also: [use, eat, drink, good, purpose, serve, point, stuff]
  material:
    names: [materials, ingredients, ingredient, made of, made from, recipe, components, composition]
    hints: [made of, made from, ingredients, recipe]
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
      - what put in X
      - what gather|collect for X
      - X fashioned|formed|spun|cast|baked|mixed|prepared of|from|with
      - how X made
    also: [make, craft, brew, cook, forge, use, list, require, put, stuff]
  product:
    names: [makes, produces, products, crafts]
    asked: [what X make|produce|craft|forge|brew, what make|craft|brew|cook from|with X]
  maker:
    names: [creator, builder, made by, built by, created by, inventor, crafter, manufacturer]
    hints: [who made, who built, manufacturer, creator, designer, architect, brewer, producer]
    otherwise: [founder]
    fits: [who]
    asked:
      - maker|creator|builder|inventor
      - who make|create|build|craft|forge|invent|construct|erect X
      - who design|manufacture|produce|brew|distil|distill|bake|weave|carve|assemble|engineer|develop|fashion|raise|dig|sew|paint|cast|fabricate X
      - what company|firm|corporation|outfit|people|guild|smith|craftsman make|build|construct|manufacture|design|produce|create X
      - whose work|handiwork|design|creation|invention
      - who responsible for X
      - who put X together
      - who came up with X
      - who behind X
      - manufacturer|brand
  requirement:
    names: [requirements, requires, prerequisite, prerequisites, needs, entry, access, clearance,
      permission, admission, entry requirement, membership]
    hints: [enter, join, access, allowed, require, requires, qualify]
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
      - need pass|permit|key|permission|clearance|licence|badge|invitation|ticket|rank|authorisation|papers
      - X restricted|locked|forbidden|exclusive|private
      - X off limits
      - X open to
      - who let|admitted|permitted|cleared|authorised
      - (i|we|anyone) allowed|permitted|cleared|authorised
      - they let me|us|anyone
      - can i|we|anyone (go|walk|get) in|into|inside|onto X
      - how sign up
      - how be accepted|admitted|initiated
      - what X ask|demand|expect of
      - who can use|carry|enter|join|board X
    also: [enter, join, access, cross, use, unlock, pass, member, become, entry, bring, start, wear,
      wield, equip, visit, special, allow, admit, gain, first, meet, board, carry, own, onto, let,
      go, card, level]
  repair:
    names: [repairs, fix, repaired by, fixed by]
    hints: [fix, mend, repair]
    fits: [how, who, where]
    asked:
      - how|what|who|where|can|want|need repair|fix|mend|patch|restore|service|restart|unjam|reseal|rebuild X
      - repair
      - how get X working|running|going|online|fixed|repaired
      - X broken|damaged|busted|jammed|cracked|leaking|torn|malfunctioning
      - X broke|break|fail
    also: [again, back, tool, part, need, take, use, hole, leak, crack]
  upgrade:
    names: [upgrades, improvement]
    hints: [upgrade, improve]
    fits: [how, who, where]
    asked: [upgrade|improve|enhance|enchant|strengthen]
  fuel:
    names: [power source, runs on, powered by]
    hints: [fuel, run on, powered]
    fits: [how]
    asked:
      - fuel|refuel
      - X run on
      - what|how power|charge|recharge|drive X
      - what X burn
      - what keep X running|going
  ammo:
    names: [ammunition]
    asked: [ammo|ammunition, what X shoot|fire, what|how load|reload X]
  password:
    names: [code, passphrase, combination, key, unlock, opened by]
    hints: [unlock, password]
    fits: [how]
    asked:
      - password|passphrase|passcode|combination|code
      - how|what unlock|open X
      - magic|secret word
      - pw
      - what say enter|get X
  capacity:
    names: [holds, seats]
    hints: [hold, fit, carry]
    fits: [how many, how much]
    asked:
      - capacity
      - (how many|how much) X hold|carry|seat|fit
      - how many X have|take|sleep|house
      - how many in X
      - room for
      - how many|much fit|squeeze|cram|store
      - how big load
      - max|maximum load|occupancy
      - X big enough
    also: [people, passenger, cargo, room, space, fit, max, maximum, limit]
  weight:
    names: [weighs, mass]
    hints: [weigh, heavy]
    fits: [how much, how many, how]
    asked:
      - weight|weigh|heavy|mass|heft
      - how much weigh
      - how light
      - how many pound|kilo|kilogram|kg|ton|ounce
  size:
    names: [dimensions]
    hints: [big, large, how big]
    otherwise: [height, length]
    fits: [how]
    asked:
      - size|dimensions
      - how big|large|small|huge
      - is X big|large|small|huge
      - how massive|enormous|tiny
      - how long is X
  height:
    hints: [tall, how tall]
    otherwise: [size]
    fits: [how, how many]
    asked: [height|altitude|elevation, how tall|high, is X tall]
  width:
    names: [breadth]
    hints: [wide, how wide]
    otherwise: [size]
    fits: [how, how many]
    asked: [width|breadth, how wide|broad, is X wide]
  depth:
    hints: [deep, how deep]
    fits: [how, how many]
    asked: [depth, how deep, is X deep, how far down]
  length:
    names: [duration]
    hints: [how long, last, lasts]
    fits: [how, how many]
    asked:
      - length|duration
      - how long is X
      - how long X last|take
      - when X wear off
      - how long until|before
  speed:
    hints: [fast, how fast]
    fits: [how]
    asked: [speed|velocity, how fast|swift|slow|quick|quickly, is X fast|slow|quick]
    also: [run, fly, move, travel, swim, sail, top]
  range:
    names: [reach]
    fits: [how]
    asked:
      - range
      - how far X shoot|reach|fire|throw|see|carry
      - how far X go|travel|fly
      - how far throw|shoot|fire|cast X
  damage:
    names: [attack, dps, power, strength]
    fits: [how much, how many, how]
    asked: [damage|dmg|dps, how much damage, how hard X hit, how strong|powerful, attack power]
    also: [deal, inflict, hit, cause]
  colour:
    names: [color]
    asked: [colour|hue, what shade]
  appearance:
    names: [looks, looks like]
    hints: [look like, looks like, recognise, identify]
    otherwise: [about]
    fits: [how]
    asked:
      - appearance
      - what X look like
      - how X look
      - how recognise|identify X
      - how spot|know|tell X
      - what X resemble
      - X markings|features
  taste:
    names: [flavour, flavor, tastes]
    hints: [taste, taste like]
    fits: [how]
    asked: [taste|flavour|tasty|delicious, is X sweet|bitter|sour|spicy|salty]
  smell:
    names: [scent, odour, smells]
    hints: [smell, smell like]
    fits: [how]
    asked: [smell|scent|odour|aroma|stink|fragrance|reek]
  sound:
    names: [call, cry, noise, song, voice]
    hints: [sound, sound like]
    fits: [how]
    asked:
      - what X sound like
      - how X sound
      - what sound|noise|call|cry X make
      - X cry|call
      - what listen for
  treasure:
    names: [hoard, riches]
    asked: [treasure|hoard|riches|valuables, anything valuable]
  rules:
    names: [rule, law, laws, taboo, custom, etiquette]
    hints: [forbidden, taboo]
    fits: [how]
    asked:
      - rules|laws of|for|at|in X
      - taboo|etiquette|forbidden|prohibited|banned
      - how play X
      - how behave at|in X
