# The tavern game. docs/cards.md explains the rules and every key.
# `play_when` is the greedy player's "should I play you now?": any one line is reason enough.
cards:
  yard_goose:
    cost: 1
    power: 1
    toughness: 1
    flying: yes
    flavour: It has never lost an argument.
  farm_dog:
    cost: 1
    power: 2
    toughness: 1
    flavour: Loyal to whoever holds the ham.
  night_watchman:
    cost: 2
    power: 2
    toughness: 2
    flavour: All is well, as far as he has looked.
  prize_sow:
    cost: 2
    power: 1
    toughness: 4
    flavour: You may go round her. Allow an hour.
  barn_owl:
    cost: 3
    power: 2
    toughness: 2
    flying: yes
    flavour: The mice have a different name for her.
  grey_wolf:
    cost: 3
    power: 3
    toughness: 2
    flavour: He counts sheep to stay awake.
  poacher:
    cost: 3
    power: 1
    toughness: 1
    does: {destroy: yes, target: tapped creature}
    flavour: Everything has to rest some time.
  slinger:
    cost: 3
    power: 1
    toughness: 1
    does: {damage: 1}
    play_when:
      - {kills: yes}
      - {at_opponent: yes}
    flavour: No window in Moraf is older than he is.
  wild_boar:
    cost: 4
    power: 4
    toughness: 4
    flavour: Bacon with a grievance.
  marsh_drake:
    cost: 5
    power: 4
    toughness: 3
    flying: yes
    flavour: Smelled long before it is seen.
  bridge_troll:
    cost: 6
    power: 6
    toughness: 5
    flavour: The toll is whatever you have.

  spark:
    kind: instant
    cost: 1
    does: {damage: 2}
    play_when:
      - {kills: yes, at_opponent: yes}
      - {kills: yes, target_flies: yes, target_power: 2}
      - {kills: yes, target_power: 3}
    flavour: The smith calls it a greeting.
  backdraught:
    kind: instant
    cost: 3
    does: {damage: 4, self_damage: 2}
    play_when:
      - {kills: yes, at_opponent: yes}
      - {kills: yes, target_cost: 3}
    flavour: Eyebrows grow back.
  spring_flood:
    kind: sorcery
    cost: 4
    does: {destroy_all: yes}
    play_when:
      - {life_below: 7}
      - {outnumbered: yes}
    flavour: The river settles every boundary dispute.
  strong_ale:
    kind: instant
    cost: 1
    does: {boost: 3}
    flavour: Courage by the pint, gone by morning.
  hush:
    kind: instant
    cost: 2
    does: {counter: yes}
    flavour: Not in this tavern.
  pitfall:
    kind: sorcery
    cost: 4
    does: {destroy: yes}
    play_when:
      - {target_cost: 3}
    flavour: The leaves were suspiciously tidy.
  gossip:
    kind: sorcery
    cost: 3
    does: {draw: 2}
    flavour: You did not hear it from me.
  hot_broth:
    kind: instant
    cost: 2
    does: {heal: 3, draw: 1}
    play_when:
      - {life_below: 10}
    flavour: Best not to ask what went in.

decks:
  tavern:
    cards:
      yard_goose: 1
      night_watchman: 3
      prize_sow: 1
      barn_owl: 2
      grey_wolf: 2
      poacher: 2
      wild_boar: 2
      spark: 4
      backdraught: 2
      spring_flood: 1
      strong_ale: 2
      hush: 2
  marsh:
    cards:
      yard_goose: 2
      farm_dog: 2
      prize_sow: 2
      grey_wolf: 2
      slinger: 2
      wild_boar: 1
      marsh_drake: 2
      bridge_troll: 1
      spark: 2
      backdraught: 1
      strong_ale: 2
      hush: 1
      pitfall: 1
      spring_flood: 1
      gossip: 1
      hot_broth: 1
