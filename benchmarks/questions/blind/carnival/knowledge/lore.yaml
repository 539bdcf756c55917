facts:
  Barker Tolliver:
    job: "calling in the crowds"
    hails_from: "Saltwick"
    years_with_show: "nineteen"
    soft_spot_for: "pickled eggs"
    limp_from: "a runaway tent pole"
  Quill and Marrow Carnival:
    aliases: [the carnival, the show]
    about: "Began as a single puppet cart, won in a game of dominoes. It now rolls on thirty-one wagons and has not missed a season since the great flood."
    next_stop: "Harrowmere"
    leaves_town: "Sunday at dawn"
    winters_at: "Pellam Sands"
    motto: "Never the same night twice"
  Madame Quill:
    aliases: [Odette Quill]
    role: "owner"
    found_at: "the red wagon"
    hiring: ["a dishwasher", "two riggers"]
    cant_stand: "whistling"
  Silas Marrow:
    aliases: [Marrow]
    about: "Co-founder and once the finest illusionist on the road. He stepped into his own cabinet seven years ago and never came out. A place is still laid for him at supper."
    left_behind: "one white glove"
  Ringmaster Voss:
    aliases: [Voss]
    real_name: "Herbert Pudd"
    wears: "a plum tailcoat"
    owes_money_to: "Granny Sprocket"
    found_at: "behind the bandstand"
  Zelda the Seer:
    aliases: [Zelda]
    reads: ["palms", "tea leaves"]
    charges: "4 tokens"
    found_at: "the starry tent"
    wont_foretell: "deaths"
  Big Anton:
    aliases: [Anton]
    role: "strongman"
    best_lift: "a piano with the pianist on it"
    scared_of: "moths"
    sweet_on: "Mira Falco"
    breakfast: "twelve eggs"
  Mira Falco:
    aliases: [Mira]
    act: "trapeze"
    signature_move: "the blind triple"
    goes_on_at: "half past eight"
    lucky_charm: "a blue ribbon"
  Nico Falco:
    aliases: [Nico]
    act: "tightrope"
    injury: "sprained ankle"
    back_on_stage: "in two weeks"
    blames: "a greased wire"
  Bobbin the Clown:
    aliases: [Bobbin]
    used_to_be: "a tax collector"
    plays: "the musical saw"
    has_lost: "his left shoe"
    teaches: "juggling"
  Button the Clown:
    aliases: [Button]
    silent_because: "a bet he refuses to lose"
    rides: "a unicycle"
    collects: "ticket stubs"
  Granny Sprocket:
    aliases: [Sprocket]
    fixes: ["rides", "watches", "music boxes"]
    found_at: "the workshop wagon"
    age: "eighty-three"
    paid_in: "peppermints"
  Cinder Jack:
    act: "fire eating"
    fuel: "lamp oil"
    goes_on_at: "dusk"
    banned_from: "the hay store"
  Lady Lancet:
    aliases: [Lancet]
    act: "knife throwing"
    times_missed: "once"
    volunteer_pay: "10 tokens"
    married_to: "Cinder Jack"
  Doc Fennel:
    aliases: [Fennel]
    patches_up: ["cuts", "burns", "sprains"]
    found_at: "the white tent"
    off_duty: "Mondays"
  Pip:
    about: "An orphan who stowed away in the costume trunk at Dunmow. Runs messages for everyone and dreams of becoming a sword swallower."
    sleeps_in: "the drum wagon"
    age: "eleven"
  Big Top:
    seats: "six hundred"
    showtime: "eight sharp"
    ticket_price: "5 tokens"
    put_up_in: "four hours"
  Ferris wheel:
    height: "ninety feet"
    ticket_price: "3 tokens"
    view_from_top: "the sea and three steeples"
    shuts_for: "high wind"
    run_by: "Long Meg"
  carousel:
    ticket_price: "1 token"
    carved_by: "Josef Lind"
    tune: "The Widow's Waltz"
    odd_habit: "turns backwards at midnight"
  Ghost Train:
    ticket_price: "2 tokens"
    ride_lasts: "six minutes"
    min_age: "ten"
    haunted_by: "a dead brakeman"
  Little Puffer:
    aliases: [kiddie train]
    ticket_price: "free"
    stops_at: ["the pony ring", "the picnic lawn"]
    top_speed: "four miles an hour"
  Hall of Mirrors:
    way_out: "keep your left hand on the glass"
    mirror_count: "eighty-eight"
    house_rule: "never wave back"
    found_at: "the end of Lantern Row"
  Whirligig:
    closed_because: "a cracked gear"
    reopens: "Friday"
    must_be_this_tall: "four and a half feet"
  ring toss:
    per_go: "1 token"
    top_prize: "a goldfish"
    trick_to_it: "throw flat, with backspin"
    run_by: "Sly Dorrit"
  coconut shy:
    per_go: "2 tokens"
    top_prize: "a giant plush bear"
    rigged_how: "the back row is nailed down"
  shooting gallery:
    shots_per_go: "seven"
    top_prize: "a silver spyglass"
    record_holder: "the vicar's wife"
    sights_pull: "to the left"
  high striker:
    hammer_weight: "twenty pounds"
    top_prize: "a brass medal"
    trick_to_it: "hit the pad dead centre"
  tokens:
    bought_at: "the striped kiosk"
    exchange_rate: "three to a shilling"
    made_of: "stamped tin"
    spot_a_fake: "the star has six points"
  golden ticket:
    gets_you: "every ride free for a night"
    how_to_earn: "win at all four game stalls"
  Front Gate:
    opens: "noon"
    shuts: "one in the morning"
    entry_fee: "sixpence"
    not_allowed_in: ["dogs", "weapons", "fireworks"]
  Back Gate:
    guarded_by: "Mute Harald"
    password: "sawdust"
    leads_to: "the river path"
  candy floss:
    flavours: ["rose", "lemon", "smoke"]
    costs: "1 token"
    sold_by: "Auntie Bea"
  toffee apples:
    costs: "2 tokens"
    secret_ingredient: "black pepper"
    good_for: "restoring stamina"
  cookhouse:
    todays_special: "eel pie"
    last_orders: "ten at night"
    cook: "Fat Lorenzo"
  beer tent:
    on_tap: ["Tumbler's Stout", "pear cider"]
    happy_hour: "five to six"
    back_room_game: "liar's dice"
  Duchess:
    species: "elephant"
    favourite_treat: "cabbages"
    party_trick: "painting portraits"
    bath_time: "seven each morning"
    age: "forty-two"
  Sultan:
    species: "lion"
    fed_at: "three o'clock"
    teeth_left: "five"
    calmed_by: "lullabies"
  Mister Figs:
    aliases: [Figs]
    species: "monkey"
    steals: ["hats", "keys"]
    stashes_loot: "inside the calliope"
    bribe_with: "raisins"
  calliope:
    powered_by: "steam"
    heard_from: "three miles off"
    played_by: "Widow Ames"
  Museum of Marvels:
    about: "A dim tent of jars and glass cases. The mermaid is really a carp sewn to a doll, but the two-headed calf is genuine. A moonstone was stolen from the last case on Tuesday."
    curator: "Professor Umber"
    ticket_price: "2 tokens"
  black wagon:
    about: "Always travels last in the line. Horses refuse to pull it, so it is hauled by oxen. Knocking is heard from inside whenever it rains."
    key_kept_by: "Madame Quill"
    smells_of: "cloves"
  lost property:
    found_at: "beside the Front Gate"
    keeps_things_for: "three days"
  privies:
    found_at: "behind the beer tent"
    cleaned_by: "whoever was late to rehearsal"
  fireworks:
    set_off_at: "eleven on Saturday"
    best_seen_from: "Gallows Hill"
    made_by: "the Chen sisters"
  Masked Parade:
    starts_from: "the town pump"
    to_join: "bring a mask and a lantern"
    led_by: "Duchess"
  Grimsby's Circus:
    aliases: [Grimsby's]
    feud_over: "a poached contortionist"
    camped_at: "Otter Ford"
    latest_dirty_trick: "pasting over our posters"
