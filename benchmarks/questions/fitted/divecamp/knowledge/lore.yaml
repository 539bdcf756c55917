facts:
  Kalani Reyes:
    aliases: [Kalani]
    about: "I'm Kalani. I take people underwater and bring most of them back. Kidding."
    job: "I'm the dive instructor."
    time in the job: "Been teaching fourteen seasons."
    teacher: "My uncle Manu taught me to dive when I was eight."
    age: "Thirty-six."
    home: "I live on a houseboat in the lagoon."
    birthplace: "Born right here on the island."
    boyfriend: "I'm with Theo, the ferry pilot."
    children: "No kids. I've got students."
    fears: "Flying. Put me under the sea any day."
    likes: "Nothing beats a night dive."
    dislikes: "I can't stand people who stand on coral."
    favourite food: "Raw tuna with lime."
    tattoo: "The turtle on my arm is for my grandmother."
    deepest dive: "Sixty-two metres, and I won't do it again."
    close call: "I got tangled in a net once with five minutes of air."
    languages: "I speak English, French and bad Japanese."
    hobby: "I play ukulele on the porch."
    dream: "I want to dive under the Antarctic ice."
    alcohol: "I don't drink."
    former job: "I waited tables at the resort for two years."
    savings: "I'm broke. It all goes into the boat."
  Blue Hole Divers:
    aliases: [shop, dive shop]
    about: "We're a shack, a compressor and a boat."
    hours: "Seven to five"
    owner: "My aunt Lupe owns it."
  beginner course:
    aliases: [lessons, course]
    price: "$320"
    duration: "Four days"
    minimum age: "Ten"
    requirement: "You have to swim two hundred metres without stopping."
  snorkel:
    aliases: [mask]
    rental: "$8 a day"
    fogging: "Spit in it and rinse, and it won't fog."
  air tank:
    aliases: [tank]
    about: "A tank lasts a beginner about forty minutes."
  wetsuit:
    about: "A thin suit is plenty, the water's warm."
  Marlin:
    aliases: [boat]
    about: "The Marlin is our boat, older than I am."
    capacity: "Eight divers"
    departure: "She leaves at nine and at one."
  reef:
    aliases: [coral]
    about: "The reef runs the whole east side of the island."
    condition: "About a third of it bleached in the last hot summer."
  wreck:
    aliases: [Santa Rosa]
    about: "The Santa Rosa is a freighter that sank in 1944."
    depth: "28 metres"
    cargo: "She was carrying trucks and beer."
  cave:
    about: "The cave is for experts only, and has killed three people."
  sharks:
    about: "We get reef sharks, and they're shy."
    danger: "Nobody here has ever been bitten."
    food: "They eat fish and squid."
  turtles:
    about: "Green turtles graze in the lagoon."
    nesting: "They lay on North Beach in November."
  manta rays:
    aliases: [mantas]
    season: "June to September"
    size: "Up to five metres across"
  jellyfish:
    aliases: [stung]
    about: "Pour vinegar on a sting, never fresh water."
  stonefish:
    about: "A stonefish looks like a rock and can stop your heart."
  Gus:
    aliases: [eel, moray]
    about: "Gus is the moray who lives in the wreck's funnel. I've known him ten years."
  octopus:
    about: "There's an octopus under the pier that steals cameras."
  the bends:
    aliases: [decompression]
    about: "Come up slowly, or bubbles form in your blood."
    treatment: "The nearest chamber is on the mainland."
  ears:
    aliases: [equalize]
    about: "Pinch your nose and blow gently as you go down."
  seasickness:
    aliases: [seasick]
    about: "Chew ginger and watch the horizon."
  current:
    aliases: [tide]
    about: "The current in the channel will carry you out to sea on the ebb."
  Theo:
    about: "Theo is quiet, and he can fix any engine."
  Aunt Lupe:
    aliases: [Lupe]
    about: "Lupe dived for pearls before there were tanks."
    age: "Seventy-four"
  resort:
    aliases: [hotel]
    about: "The resort is expensive and full of honeymooners."
  hostel:
    aliases: [cheap bed]
    price: "$15 a night"
    location: "Behind the church"
  Coco's:
    aliases: [bar]
    about: "Coco's has grilled fish and live music on Fridays."
  ferry:
    schedule: "Every morning at six"
    fare: "$22"
  pearls:
    about: "The pearl beds were fished out long ago."
  treasure:
    aliases: [gold]
    about: "People say there's Spanish gold off the point. People say a lot."
  cyclone:
    about: "The cyclone of 2016 took our roof and the pier."
  sunscreen:
    about: "Use the zinc kind, the rest poisons coral."
  spearfishing:
    about: "Spearfishing is banned inside the reef."
    fine: "$500"
  photos:
    aliases: [camera]
    about: "I'll shoot pictures of your dive for twenty dollars."
  tips:
    about: "Tips go in the jar and are split with the crew."
  dolphins:
    about: "Spinner dolphins follow the boat most mornings."
  whales:
    about: "Humpbacks pass in August, and you can hear them underwater."
  clinic:
    aliases: [nurse]
    about: "The island has one nurse and no doctor."
    location: "Next to the school"
  drinking water:
    aliases: [tap]
    about: "Don't drink from the tap, it's half salt."
  shells:
    about: "Leave shells where they are, something lives in them."
  flying after diving:
    aliases: [flight]
    about: "Wait a full day after your last dive before you fly."
