# The whole business of pigs: what can be owned, how the animals behave, and what it all earns.
items:
  ham: {}
  sausage: {}
  fish: {plural: fish}
  ale: {aliases: [beer]}
  bread: {name: loaf, plural: loaves}
  deed: {name: land deed, bound: true}

creatures:
  pig:
    aliases: [hog, piglet]
    speed: 14
    health: 2
    limit: 6
    behaviour: {fatten_into: fat pig}

  fat pig:
    speed: 13
    health: 4
    earnings: made by herding
    behaviour: {reactive_selector: [keep_up, mill_about]}

  # Odo's gift to the penniless. It cannot be parted with or sold thin, and once fat it brings just
  # the profit of a pig that was paid for, so playing poor gains nothing over herding.
  runt pig:
    speed: 14
    bound: true
    limit: 1
    behaviour: {fatten_into: small fat pig}

  small fat pig:
    aliases: [fat runt]
    speed: 13
    bound: true
    earnings: made by herding
    behaviour: {reactive_selector: [keep_up, mill_about]}

  guard:
    speed: 14
    limit: 1
    behaviour:
      - succeeder:
          timeout:
            duration: 300
            child:
              repeater:
                reactive_selector:
                  - [{near: {thing: owner, within: 25}}, {drive_off: wolf}]
                  - [{near: {thing: owner, within: 25}}, {drive_off: skeleton}]
                  - keep_up
      - say: {text: "That is my shift done, {name}.", to: them}
      - vanish

  wolf:
    plural: wolves
    positions: [[-112, 14], [-130, 70]]
    speed: 7
    behaviour:
      reactive_selector:
        - [{on: attack}, {flee: {from: them, metres: 25}}, sleep_it_off]
        - reactive_sequence:
            - not: {noted: fed}
            - near: {thing: ham, within: 50}
            - not: {away: 60}
            - - follow: {thing: ham, within: 2}
              - note: fed
              - emote: bolts a ham and forgets all about pigs.
        - [{noted: fed}, {succeeder: {eat: ham}}, sleep_it_off, {forget: fed}]
        - hunt: {range: 42, leash: 55}
        - [{wander: {radius: 6, speed: 2}}, {wait: 8}]

  skeleton:
    positions: [[-120, 143], [-133, 155]]
    speed: 3
    behaviour:
      reactive_selector:
        - hunt: {range: 15, leash: 25}
        - [{wander: {radius: 10, speed: 1}}, {wait: 10}]

trees:
  fatten_into:
    params: [grown]
    tree:
      reactive_selector:
        - keep_up
        - reactive_sequence:
            - near: {thing: oaks, within: 18}
            - - eat: {thing: oaks, seconds: 9}
              - note: acorns
              - selector:
                  - [{noted: {name: acorns, times: 6}}, {add: pigs fattened}, {become: $grown}]
                  - [{chance: 0.2}, {emote: [crunches acorns., roots under an oak.]}]
                  - wander: {radius: 5, around: owner, speed: 3}
        - mill_about
  keep_up:
    - not: {near: {thing: owner, within: 8}}
    - follow: owner
  mill_about:
    - wait: 12
    - wander: {radius: 4, around: owner, speed: 2}
  drive_off:
    params: [foe]
    tree: [{near: {thing: $foe, within: 12}}, {attack: {thing: $foe, seconds: 1}}]
  sleep_it_off:
    - walk: home
    - wait: 70
  # Stalk, more often than not bite three times, which is enough for one pig, and go home.
  # Never stray beyond the leash.
  hunt:
    params: [range, leash]
    tree:
      - any: [{near: {thing: pig, within: $range}}, {near: {thing: fat pig, within: $range}}]
      - wait: 15
      - succeeder:
          - chance: 0.6
          - reactive_sequence:
              - not: {away: $leash}
              - repeater:
                  times: 3
                  child:
                    selector:
                      - attack: {thing: pig, seconds: 6}
                      - attack: {thing: fat pig, seconds: 6}
      - walk: home
      - wait: 30

quests:
  land:
    title: A plot of your own
    summary: Make 50 coins by herding pigs, and show them to Gorun Iksa.
    giver: gorun
    counts: {made by herding: coins made by herding, pigs fattened: pigs fattened}
    # Whoever took this on before the steward kept count lacks the flag, and is held to the coins alone.
    start: {set: herding is counted}
    goal:
      all:
        - has: {good: coin, count: 50}
        - any:
            - not: {flag: herding is counted}
            - all:
                - counter: {name: made by herding, at_least: 50}
                - counter: {name: pigs fattened, at_least: 5}
    reward:
      - say: "Fifty coins, {name}, and they smell of honest pig. Keep them, and take this deed."
      - say: {text: Ask me where your plot is., to: them}
      - give: deed
      - rumour: {text: "{name} has earned a plot of land.", name: landowner}
