facts:
  Juno Okafor:
    about: "Juno Okafor, depot mechanic. You break it, I fix it, and I tell you how not to die."
    age: "forty-four"
    birthplace: "Born on a freighter, halfway between two nowheres."
    time here: "Twelve years, on a two-year contract."
    family: "A daughter, Ada, at pilot school on Titan."
    arm: "The left one's steel. A rock crusher had the original."
    species: "Human, all but the arm."
    favourite food: "Fried dumplings."
    favourite colour: "orange"
    hobby: "I grow tomatoes in an old helmet."
    fear: "Silence. It means the air fans have stopped."
    dream: "A repair shop of my own, somewhere it rains."
    home: "I sling a hammock at the back of this garage."
    coming along: "I can't leave the garage. I'll be on the radio."
    opinion of the foreman: "Krell would sell your air if he could find a buyer."
    opinion of the company: "They pay late and buy cheap bolts."
  Depot Nine:
    aliases: [depot, base, station]
    about: "A mining depot on the moon Tarn. Garage on the top deck, living quarters in the middle, mine at the bottom."
    population: "sixty-three"
    age: "Built ninety years ago."
    owner: "The Meridian Ore Company"
  Tarn:
    aliases: [moon]
    about: "A ball of ice and rock going round the gas giant Brontes. No air at all."
    temperature: "Minus 140 outside, on a nice day."
    gravity: "A third of Earth's. You can jump right over a rover."
    day length: "thirty hours"
  Earth:
    about: "Never been. I hear the air is free."
    distance: "forty light years"
  jobs:
    aliases: [work, missions]
    about: "Three jobs open: hauling ore, fixing the beacon, and finding a lost drone."
    best for beginners: "Start with the ore haul. It's lit all the way and nothing bites."
    how to sign up: "Press your badge on the job board by the garage door."
    getting paid: "The credits land on your badge the moment a job is done."
    giving up: "You can drop a job at the board any time, with no penalty."
  ore haul:
    aliases: [hauling]
    about: "Drive five loads of ore from Shaft One to the smelter."
    pay: "50 credits"
    duration: "about twenty minutes"
  beacon:
    aliases: [beacon job]
    about: "It guides ships in, and the last storm knocked it out. Until it's lit, nothing can land."
    location: "On top of Razor Ridge, four kilometres north."
    how to fix: "Open the yellow hatch, swap the burnt fuse for a new one, and pull the lever."
    pay: "150 credits"
  fuse:
    about: "A glass tube as long as your hand."
    where to get: "Take one from the red drawer in my bench. It's free."
  lost drone:
    aliases: [Pickle, drone]
    about: "Pickle, our survey drone. He went quiet three days ago, just after reporting something warm behind the rock."
    last seen: "In Shaft Three, by the frozen lake."
    appearance: "Green, round, about as big as a football."
    how to bring back: "Hold the button on top until he beeps, and he'll follow you home."
    pay: "300 credits"
  shuttle:
    aliases: [ship]
    about: "The only way off Tarn. Fix the beacon, buy a ticket, and you're gone."
    ticket price: "500 credits"
    schedule: "Every sixth day."
    destination: "Port Halcyon"
  suit:
    aliases: [spacesuit]
    about: "It keeps you warm and breathing. Never go outside or down the mine without it."
    where to get: "Locker twelve, beside the airlock. There are small sizes too."
    if torn: "Slap a patch from your left leg pocket on the hole and hold it for ten seconds."
    lamp: "Tap the side of your helmet twice to turn on the lamp."
  oxygen:
    aliases: [air, tank]
    about: "The blue bar on your wrist shows your air. When it turns red, you have five minutes."
    duration: "A full tank lasts forty minutes."
    refill: "Plug into any blue post. There's one at every shaft entrance."
    price: "Refills are free."
  airlock:
    about: "The double door to the outside."
    location: "East end of the garage."
    how to use: "Helmet on, shut the inner door, press the green button. It won't open if your helmet's loose."
  rover:
    aliases: [buggy, truck]
    about: "Six wheels, two seats, no manners. Any worker may borrow one."
    location: "Parked in Bay Two."
    how to drive: "Badge in the slot, stick forward to go, stick back to stop."
    top speed: "30 kilometres an hour"
    charging: "Park on a yellow pad and it charges in two minutes."
    breakdown: "Stay inside and radio me. I'll send the tow."
  drill:
    about: "Your basic mining tool. Point it at a shiny seam and hold the trigger."
    where to get: "Grab one off the rack behind me."
    overheating: "If it smokes, let go and count to twenty."
    upgrade: "Bring me three blue crystals and I'll fit a diamond tip."
  jetpack:
    about: "Eight seconds of flying, then it needs a rest."
    price: "200 credits at the store"
    restriction: "Never underground. I've scraped enough helmets off ceilings."
  scanner:
    about: "It clicks near ore and whistles near gas."
    price: "40 credits"
  radio:
    about: "It's built into your helmet. Channel four gets me."
    range: "Ten kilometres on the surface. It's no use in Shaft Three."
  flares:
    about: "Twist the cap and throw. Each burns for a minute."
    price: "5 credits each"
  weapons:
    aliases: [guns]
    about: "No guns on the depot. One hole in the wall and we all stop breathing."
  repairs:
    about: "Put anything broken on my bench and I'll mend it."
    price: "First one's free, then ten credits a time."
  dangers:
    aliases: [hazards]
    about: "Running out of air kills the most. After that come storms, gas, cave-ins and crawlers."
  storms:
    aliases: [radiation storm]
    about: "Brontes spits radiation at us, and a suit won't stop it."
    warning: "Three long siren blasts mean a storm in five minutes."
    what to do: "Get underground or into an orange shelter."
    duration: "about a quarter of an hour"
  gas:
    about: "Yellow fog that lies low in the tunnels. One spark and it explodes."
    what to do: "Switch off your drill and walk away slowly."
  cave-ins:
    about: "We get one or two a month, mostly in Shaft Two."
    warning: "Dust trickles from the roof just before it drops."
    what to do: "Get under a steel arch. If you're buried, bang on a pipe and we'll dig you out."
  crawlers:
    aliases: [monsters, aliens]
    about: "The only native life. They're not wicked, but they'll chew a suit to get at the zips."
    appearance: "White, ten legs, the size of a big dog."
    food: "metal"
    location: "They nest in Shaft Three."
    weakness: "They hate bright light. Throw a flare and they scatter."
    taming: "A fellow tried keeping one as a pet. It ate his bed."
  rescue:
    aliases: [dying]
    about: "If you go down, the rescue bot drags you to the clinic. You lose the ore you were carrying and nothing else."
  Shaft One:
    about: "The shallow, safe one. Mostly iron."
    location: "Take the lift down one stop."
  Shaft Two:
    about: "Rich and rickety."
    depth: "600 metres"
  Shaft Three:
    about: "The deepest. Closed since the collapse that killed four miners last year."
    depth: "two kilometres"
    how to get in: "You need a red pass from Foreman Krell. He gives it once you've finished one job."
  blue crystals:
    aliases: [crystals, starglass]
    about: "Starships burn them to jump between stars. They're the reason we're all here."
    location: "At the far end of Shaft Two. Look for the glow."
    value: "25 credits each"
    handling: "Carry them gently. Dropped, they shatter."
  iron:
    about: "Dull, heavy and everywhere."
    value: "2 credits a sack"
  smelter:
    about: "It melts the ore and heats the whole depot. Sell whatever you dig at the hatch there."
    location: "Follow the white floor line from the lift."
  Foreman Krell:
    aliases: [boss, foreman]
    about: "He runs the depot. Big moustache, small heart."
    location: "In the glass office above the canteen."
  Doctor Mei:
    aliases: [doctor, medic, clinic]
    about: "If you're hurt or sick, see Doctor Mei. She doesn't charge."
    location: "Middle deck, the door with the green cross."
  Bolt:
    aliases: [robot dog]
    about: "My robot dog. I built him out of a floor polisher."
    age: "three"
    petting: "Go ahead, he likes it behind the antenna."
    tricks: "He fetches spanners and plays dead battery."
  canteen:
    about: "Hungry? The canteen does two free meals a day."
    location: "Middle deck, left out of the lift."
    menu: [algae noodles, bean stew, pancakes on Sundays]
  store:
    aliases: [shop]
    about: "Run by a robot called Penny. She sells jetpacks, scanners, flares and suit paint."
    location: "Next to the canteen."
    hours: "Always open."
  bunks:
    aliases: [bed]
    about: "Yours is bunk 31 on the middle deck. Sleeping there saves your game."
  badge:
    about: "Your key and your wallet in one."
    if lost: "Krell will print another for five credits."
