facts:
  Lenny Two-Stamps:
    about: "The man in C Block who can get things."
    in_for: "mail fraud"
    time_left: "six years"
    my_cut: "one part in ten"
  Warden Pryce:
    about: "An ex-colonel who wants to run for governor."
    soft_spot: "his orchids"
    inspects_on: "the first Monday of the month"
  Officer Dunn:
    about: "A bent guard with gambling debts."
    bought_with: "twenty stamps"
    walks_beat: "the upper tier"
    clocks_off: "10 pm"
  Officer Reyes:
    about: "Straight as a ruler, and can't be bribed."
    walks_beat: "the yard fence"
    clocks_off: "6 am"
    pet_hate: "whistling"
  Big Sal:
    about: "A former heavyweight who writes poetry."
    in_for: "armed robbery"
    bunks_in: "cell 40"
    soft_spot: "his daughter"
    runs_with: "the Anchors"
  Little Sal:
    about: "Big Sal's cousin, and twice as mean."
    in_for: "arson"
    bunks_in: "cell 12"
    owes: "ninety stamps to the Crows"
  Professor:
    about: "A disbarred lawyer who writes appeals."
    in_for: "embezzlement"
    paid_in: "coffee"
    holds_court: "at the back table of the library"
  Weasel:
    about: "The block's snitch."
    squeals_to: "Officer Reyes"
    bunks_in: "cell 3"
    time_left: "eight months"
  Needles:
    about: "Does tattoos with a cassette motor."
    paid_in: "ramen"
    holds_court: "under the east stairs"
  Anchors:
    about: "Old dockers who sell protection."
    shot_caller: "Mack Doyle"
    turf: "the weight pile"
    way_in: "win three fights"
    marked_by: "a blue chain on the wrist"
  Crows:
    about: "Loan sharks and bookies."
    shot_caller: "Deacon"
    turf: "the bleachers"
    way_in: "steal a guard's badge"
    beef_with: "the Anchors"
  cigarettes:
    going_rate: "5 stamps a pack"
    comes_in_via: "the bread truck"
    if_caught: "a week without visits"
  phone:
    about: "A thumb-sized mobile for unmonitored calls."
    going_rate: "200 stamps"
    best_stash: "a hollow dictionary"
    if_caught: "a year added"
    lead_time: "two weeks"
  shiv:
    about: "A sharpened toothbrush, for self-defence."
    going_rate: "30 stamps"
    best_stash: "the mattress seam"
    if_caught: "sixty days in solitary"
  hooch:
    about: "Tastes like paint, but gets you drunk."
    cooked_from: [oranges, sugar, bread]
    ready_after: "nine days"
    going_rate: "8 stamps a cup"
  lockpick:
    about: "Opens the old doors, not the electric ones."
    bent_from: "a bedspring"
    good_for: "three uses"
  coffee:
    going_rate: "4 stamps a bag"
    perk: "keeps you awake all night"
  radio:
    going_rate: "45 stamps"
    lead_time: "three days"
    picks_up: [ball games, guard chatter]
  soap:
    going_rate: "1 stamp"
    side_use: "taking an impression of a key"
  laundry:
    about: "Hot, loud work."
    day_wage: "2 stamps"
    easy_to_lift: [bleach, guard shirts]
    blind_spot: "behind dryer four"
  kitchen:
    about: "Work there and you eat double."
    day_wage: "3 stamps"
    easy_to_lift: [sugar, spoons, foil]
    straw_boss: "Cookie Marsh"
  library:
    about: "The only quiet room in the place."
    unlocked_during: "1 to 3 on weekdays"
    reached_by: "the corridor past the chapel"
  yard:
    unlocked_during: "10 to noon"
    blind_spot: "the corner by the handball wall"
  infirmary:
    about: "They stitch you up and ask no questions."
    reached_by: "the yellow line on the ground floor"
    easy_to_lift: [pills, tape]
  solitary:
    aliases: [the hole]
    about: "A six-foot box with no window."
    lands_you_there: [fighting, weapons, missing count]
    longest_stretch: "400 days, by Deacon"
  commissary:
    about: "Sells snacks, toothpaste and paper."
    unlocked_during: "Thursday mornings"
    spend_cap: "40 dollars a week"
  old tunnel:
    about: "Dug in 1962 by three men who were never found."
    starts_under: "the boiler room"
    comes_out_at: "the riverbank"
    the_catch: "it floods when it rains"
  headcount:
    called_at: "6 am, noon and 9 pm"
    fooled_by: "a paper dummy in your bunk"
  shakedown:
    about: "The guards tear every cell apart."
    tell_tale: "the water gets shut off first"
    next_due: "Friday"
  dogs:
    about: "Four shepherds that sniff out contraband."
    thrown_off_by: "black pepper"
    kennelled_at: "the front gate"
  poker game:
    buy_in: "10 stamps"
    dealt_at: "Saturday after chow"
  parole:
    about: "The legal way out early."
    board_sits: "every ninety days"
    swayed_by: [a clean sheet, the chaplain's letter]
  earning money:
    the_play: "Run parcels for me at two stamps a drop."
  getting started:
    the_play: "Keep your mouth shut, get a job and borrow nothing."
  gaining respect:
    the_play: "Stand your ground once, where everyone can see."
  switching cells:
    the_play: "Slip the block clerk fifteen stamps."
