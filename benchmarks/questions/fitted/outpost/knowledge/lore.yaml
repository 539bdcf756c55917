facts:
  Scout Ilo Varga:
    about: "Ilo Varga, survey scout. I walk out, see what bites, and write it down."
    age: "Thirty-eight"
    birthplace: "Ceres"
    time on the planet: "Six years, four longer than my contract."
    training: "Veterinary school, unfinished."
    injury: "A glassback took my left foot last spring. The printed one's no good on rock."
    coming along: "I can't go with you. I'm not cleared past the fence."
    fear: "Quiet. When the chirpers stop, something's hunting."
    favourite creature: "The drifters. I could watch them all day."
    misses: "Rain you can stand in."
    worst mistake: "I camped in a dry riverbed once. Three of us went to sleep there and two woke up."
    opinion of the commander: "She counts everything twice. It's why we're alive."
    opinion of the Company: "They'd sell us the air if they could meter it."
  getting started:
    aliases: [mission]
    about: "Draw a kit from stores, then carry a new power cell to the relay on Needle Ridge. Until that's done no ship can find us."
  death:
    aliases: [dying]
    about: "The medbay regrows you from your last scan. Whatever you carried stays out there."
  money:
    aliases: [credits]
    about: "The lab pays forty credits for each new species you scan."
  news:
    about: "Survey Team Two missed their check-in last night, somewhere in the marsh."
  rumour:
    about: "The drillers say they hit a wall at ninety metres. A built one."
  my daughter:
    aliases: [Nika]
    about: "Nika's twelve, and on Luna with her grandmother. I send her drawings of the animals."
  planet:
    aliases: [Tessaly]
    about: "Tessaly has four-fifths of Earth's gravity and a thirty-hour day."
  getting lost:
    about: "Follow the orange stakes. The notched side always faces home."
  rescue:
    about: "Fire a red flare and the drone comes in twenty minutes. It lifts one person, in daylight only."
  natives:
    aliases: [intelligent life]
    about: "Nothing here has talked back yet."
  night:
    about: "Fourteen hours long and twenty below. Be under cover for it."
  commander:
    aliases: [Okafor]
    about: "Commander Okafor runs the outpost from the top dome. File your route with her before you leave."
  supply ship:
    about: "Due in nineteen days, if it can hear the relay."
  glassback:
    about: "A six-legged ambush hunter, pony-sized and nearly transparent."
    habitat: "The scree under Needle Ridge."
    senses: "It sees only movement."
    if spotted: "Freeze, and count to sixty. It loses interest."
    speed: "Sixty kilometres an hour. You won't outrun it."
    weak point: "The dark patch under the throat. Shots skid off the rest."
    active hours: "Dawn and dusk"
    young: "Never get between a mother and her clutch. Freezing won't save you then."
  burrower:
    aliases: [sandworm]
    about: "Four metres of gut that lives under the salt flats and hunts by footfall."
    warning signs: "A ring of sinking sand. You get about five seconds."
    how to avoid: "Stay on bare rock, or set a thumper and go the other way."
    if grabbed: "Unclip the boot and let it have it."
  drifters:
    about: "Harmless floating grazers, big as a house and full of hydrogen."
    if shot: "They explode, and flatten everything for thirty metres."
    diet: "Airborne spores"
    weather sign: "When they sink to the ground, a storm's an hour off."
  skitters:
    about: "Cat-sized scavengers that steal anything shiny."
    pack size: "Twenty to thirty"
    deterrent: "A white lamp keeps them off."
    if bitten: "Wash it and take a blue tab within the hour, or you'll run a fever for three days."
    eating: "Edible when boiled. Like rubber and pennies."
  mossox:
    about: "A slow, shaggy plant-eater that'll carry a hundred kilos for you."
    taming: "Feed it sugar reed three days running."
    if frightened: "It lies down and won't budge for an hour."
    riding: "Don't. It rolls."
  chirpers:
    about: "Thumb-sized fliers that sing all day and fall silent when a predator is near."
    as pets: "They die in a cage within two days."
  marsh leech:
    about: "Long as your arm, and it drains batteries rather than blood."
    removal: "Switch off your suit for ten seconds and it drops away."
  lantern tree:
    about: "It glows blue and stays warm all night. The best natural shelter there is."
    fruit: "Yellow ones are safe to eat. Green ones blind you for a day."
    if cut: "The sap's smell draws every skitter for a kilometre."
  snarevine:
    about: "A red creeper that wraps whatever steps on it."
    habitat: "Shady ground in the fungal forest."
    if caught: "Go limp and pour salt on it. Pulling makes it tighten."
    uses: "Dried, it makes rope that holds three hundred kilos."
  puffcap:
    about: "A grey, knee-high fungus that bursts when touched."
    safe distance: "Five metres"
    symptoms: "Coughing, then voices, then sleep you don't wake from. Six hours in all."
    cure: "Chew bitterleaf before the voices start."
  bitterleaf:
    about: "Our one real medicine. Look for a black, saw-edged leaf."
    habitat: "North banks of streams."
    dose: "One leaf. Three will stop your heart."
    shelf life: "Two days once picked"
  sugar reed:
    about: "Sweet, hollow and safe to eat raw."
    habitat: "All along the marsh edge."
  water:
    about: "Every stream carries larvae. Boil it five minutes and it's fine."
    daily need: "Three litres"
    if drunk raw: "Cramps by nightfall, and a week in the medbay."
  air:
    about: "Thin and full of spores. You can manage ten minutes without a mask."
  mask:
    about: "Standard issue. It stops all spores, puffcap included."
    filter life: "Eight hours, or four in the forest."
    if cracked: "Tape it and turn for home."
  suit:
    about: "Heated, and proof against thorns but not teeth."
    battery life: "Twenty hours"
    recharging: "Spread the solar sheet for three hours."
    if torn: "There are two patches in the thigh pocket. Press one on for thirty seconds."
  storms:
    aliases: [acid rain]
    about: "Acid rain, about every third day."
    duration: "Two hours at most"
    if caught outside: "Get under rock. A suit lasts fifteen minutes in it, a tent forty."
  relay:
    aliases: [Needle Ridge]
    about: "Our only link to orbit, dead since the last big storm."
    distance: "Thirty-two kilometres north"
    safest route: "Through the forest. Two days, but nothing there can chase you."
    fastest route: "Straight over the salt flats, in nine hours."
    repair: "Pull the red lever, swap the cell, and push the lever back."
  power cell:
    about: "The quartermaster has it waiting for you."
    weight: "Eleven kilos"
    if wet: "It shorts, and it's scrap."
    spares: "There's one more, in the wrecked lander."
  thumper:
    about: "A stake that pounds the ground to draw burrowers off."
    duration: "Twelve minutes"
    price: "60 credits"
  rifle:
    about: "A coil gun. Loud, and a last resort."
    capacity: "Eight shots"
    range: "Two hundred metres"
    if jammed: "Drop the magazine, count three and reseat it."
  field kit:
    aliases: [stores]
    about: "Free from stores, beside the airlock."
    contents: ["tent", "lamp", "salt", "tape", "two red flares", "four blue tabs", "three days of rations"]
    carry limit: "Thirty kilos all told"
  halfway hut:
    about: "A steel shelter with two bunks and a charger."
    location: "Kilometre seventeen on the forest trail."
    door code: "4471"
  wrecked lander:
    about: "The first expedition's. Skitters nest in it now."
    location: "Five kilometres east, in the marsh."
  radio:
    about: "Call me on channel six, any hour."
    range: "Ten kilometres, while the relay's down."
