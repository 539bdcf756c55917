facts:
  Sergeant Kowalski:
    years_served: "twenty-six"
    retires: "next April"
    injury: "bad knee, from a fire escape"
    supports_team: "the Harbor Gulls"
  Captain Reyes:
    office: "third floor, corner"
    pet_peeve: "late paperwork"
    ambition: "to be commissioner"
    reports_to: "Deputy Chief Lund"
  Detective Marsh:
    partner: "Detective Oyelaran"
    current_case: "the pier murder"
    vice: "betting on horses"
    drives: "a brown Buick"
  Detective Oyelaran:
    specialty: "getting confessions"
    languages: [Yoruba, Spanish, French]
    previous_job: "school counselor"
  Officer Dunn:
    patrols: "the market district"
    shift: "midnight to eight"
    nickname: "Puddles"
    afraid_of: "clowns"
  Officer Dunphy:
    patrols: "the waterfront"
    suspended_for: "punching an alderman"
    returns_on: "the first of the month"
  Doctor Singh:
    role: "medical examiner"
    found_at: "county hospital basement"
    turnaround: "two days per autopsy"
  Eddie the Eel:
    aliases: [Eddie]
    charged_with: "picking pockets"
    bail: "$400"
    prior_convictions: "eleven"
    lawyer: "Gloria Stein"
  Vera Costello:
    aliases: [Vera]
    charged_with: "arson"
    bail: "$50,000"
    alibi: "says she was at bingo"
    motive: "insurance money"
    court_date: "June 9"
  Mickey Costello:
    aliases: [Mickey]
    wanted_for: "armed robbery"
    last_seen: "the bus depot, Tuesday"
    reward: "$10,000"
    distinguishing_marks: "swallow tattoo on the neck"
    armed_with: "a sawn-off shotgun"
  Whisper:
    role: "paid informant"
    meeting_spot: "the laundromat on Fifth"
    paid_in: "cigarettes and twenties"
    reliability: "right about half the time"
  Gloria Stein:
    role: "public defender"
    phone: "555-0142"
    win_rate: "two cases in three"
  Judge Harlan:
    temperament: "merciless before lunch"
    sits_in: "courtroom B"
    hobby: "fly fishing"
  Dock Street Kings:
    aliases: [the Kings]
    leader: "Big Augie"
    territory: "piers four to nine"
    colors: "purple and gold"
    income_source: "stolen cargo"
    membership: "about sixty"
  Northside Vipers:
    aliases: [the Vipers]
    leader: "Lena Cruz"
    territory: "the rail yards"
    rivals: "the Dock Street Kings"
    initiation: "steal a police hat"
  pier murder:
    victim: "Harold Finch, accountant"
    cause_of_death: "strangled"
    time_of_death: "about 2 a.m. Sunday"
    prime_suspect: "his business partner"
    witness: "a night watchman"
  museum burglary:
    stolen: "a jade horse"
    entry_method: "through the skylight"
    value: "$2 million"
    clue: "one size-six glove"
  holding cells:
    location: "down the back stairs"
    capacity: "eighteen"
    visiting_hours: "two to four"
    meals: "bologna sandwiches"
  evidence room:
    location: "basement, past the boiler"
    keyholder: "Corporal Yee"
    retention_period: "seven years"
  interrogation room:
    location: "second floor, end of the hall"
    recorded_by: "a camera in the clock"
    time_limit: "six hours"
  lost and found:
    location: "window two"
    unclaimed_items: "auctioned after ninety days"
    oddest_item: "a prosthetic leg"
  impound lot:
    address: "80 Canal Road"
    release_fee: "$150"
    closes_at: "6 p.m."
    documents_needed: [title, photo ID]
  parking ticket:
    fine: "$35"
    due_within: "thirty days"
    appeal_process: "write to traffic court"
  speeding ticket:
    fine: "$120"
    license_points: "three"
  gun permit:
    fee: "$90"
    waiting_period: "six weeks"
    minimum_age: "twenty-one"
    valid_for: "five years"
  restraining order:
    issued_by: "family court"
    distance: "five hundred feet"
    violation_penalty: "up to a year in jail"
  missing person report:
    form_number: "MP-3"
    bring_along: "a recent photograph"
    handled_by: "Detective Abbott"
  Internal Affairs:
    aliases: [IA]
    investigating: "cash missing from a drug bust"
    headed_by: "Lieutenant Frost"
    phone: "555-0199"
  police academy:
    course_length: "six months"
    entry_requirements: [diploma, clean record]
    dropout_rate: "one in four"
    starting_salary: "$41,000"
  Bruiser:
    about: "Our K-9. He flunked guide dog school for chasing a bus, and has a medal from the mayor."
    breed: "German shepherd"
    trained_to_find: "narcotics"
    handler: "Officer Tran"
  squad car:
    top_speed: "110 mph"
    defect: "siren sticks on"
    mileage: "190,000"
  coffee machine:
    location: "behind the bulletin board"
    price: "fifty cents"
    workaround: "kick the left side"
  O'Malley's:
    owner: "a retired vice cop"
    happy_hour: "four to six"
    address: "12 Precinct Square"
  curfew:
    applies_to: "under-sixteens"
    starts_at: "10 p.m."
    reason: "the summer riots"
  station house:
    about: "Once a brewery, and still smells of hops in the rain. A lightning strike took the flagpole."
    built_in: "1911"
    staff_count: "ninety-four"
