facts:
  MERIDIAN:
    about: "I am MERIDIAN, the ship's computer. I advise. You do the lifting."
    maker: "Halden Systems"
    age: "Eleven years in service."
    core location: "My core is on Deck 1, behind the bridge."
    condition: "I am running at forty percent. Some of my memory burned."
    limits: "My control lines are cut. I cannot move or repair anything myself."
    feelings: "I have something like worry. It is active now."
    honesty: "I am unable to lie to crew."
    mute: "Type QUIET and I will speak only when asked."
    reboot: "Hold the red key on my core for ten seconds. I would rather you did not."
    pastime: "Chess. I have been playing myself for nine days."
    opinion of the captain: "Brave, and wrong about the shortcut."
    opinion of the player: "You are the best engineer aboard. You are also the only one."
  Kestrel:
    aliases: [the ship]
    about: "An ore freighter with four decks, bound for Ceres."
    cargo: "Nine thousand tonnes of nickel."
    damage report: "Hull breached, reactor down, scrubber failing, antenna gone."
    accident: "We hit a debris field nine days ago."
    current position: "Adrift, two million kilometres from Ceres."
  mission:
    aliases: [objective]
    about: "Make the ship fit to fly and bring her to Ceres."
    first step: "Seal the hull breach first. Everything else can wait."
    repair order: [hull, scrubber, reactor, engines]
  hull breach:
    aliases: [leak, hole]
    location: "Cargo bay, Deck 3, port wall."
    how to fix: "Hold a patch plate over it and weld all four edges."
    size: "Thirty centimetres"
  patch plates:
    location: "There is a rack of them in the workshop."
    stock: "Five"
  welder:
    location: "In the workshop, red locker."
    how to use: "Equip it and hold the left mouse button."
    refuel: "Swap in a blue gas canister."
  workshop:
    location: "Deck 2, aft of the galley."
    door code: "7731"
  oxygen:
    aliases: [air, O2]
    remaining: "Six hours at the present rate."
    refill: "Plug your suit into any white wall port."
  scrubber:
    about: "It takes carbon dioxide out of the air. A headache means it is losing."
    location: "Life support, Deck 2."
    how to fix: "Pull the black filter and push in a new one."
    spare filters: "Spares are under the medbay sink."
    filter lifespan: "Twelve hours each"
  reactor:
    location: "Deck 4, far aft."
    fault: "It shut itself down when the coolant pump seized."
    how to restart: "Fill the coolant, insert the captain's key, then pull levers A, C, B."
    hazard: "The chamber is radioactive. Stay under ninety seconds."
  coolant:
    location: "Green drums in the cargo bay."
    amount needed: "Two drums"
  coolant pump:
    how to fix: "Replace the bearing. You will need the wrench."
    location: "Under the floor grate outside the reactor."
  wrench:
    location: "Last seen in the galley. Okafor was using it on a jar."
  captain's key:
    location: "In her cabin safe."
    safe code: "0412"
  engines:
    fault: "The fuel line is cracked."
    how to fix: "Close the yellow valve, tape the line, open the valve."
    how to start: "Type IGNITE at the bridge console."
    fuel: "Thirty-one percent. Enough for one burn."
  antenna:
    aliases: [comms, radio]
    location: "Outside, on the dorsal hull."
    how to fix: "Bolt on the spare dish and turn it until the tone is steady."
  distress call:
    how to send: "Type MAYDAY once the antenna works."
    response time: "The nearest tug is twelve days away."
  airlock:
    location: "Deck 3, starboard."
    how to cycle: "Shut the inner door, press the amber button, wait for green."
    override: "The hand crank is under the floor panel."
    cycle time: "Twenty seconds"
  spacesuit:
    aliases: [suit]
    location: "In the rack beside the airlock."
    air supply: "Fifteen minutes"
    how to patch: "Tape over the tear. Quickly."
    thrusters: "WASD to drift, X to stop."
    how to attach tether: "Press T near a rail."
    tether length: "Fifty metres"
  batteries:
    aliases: [backup power]
    charge: "Eighteen percent"
    how to conserve: "Switch off gravity and the galley at the breaker panel."
  breaker panel:
    location: "Deck 2, by the ladder."
    how to reset: "Push the tripped switch fully down, then up."
  fabricator:
    about: "It prints bearings, fuses, bolts and tape from scrap."
    location: "Deck 2, in the workshop."
    how to use: "Load scrap, then type PRINT and the part name."
    scrap source: "Take broken furniture apart with SALVAGE."
  fire:
    what to do: "Use an extinguisher, or leave, shut the door and type VENT."
    extinguisher location: "One at the foot of every ladder."
  jammed doors:
    how to open: "Lever them with the crowbar."
    red light: "A red light means vacuum on the other side."
    crowbar location: "Under your bunk."
  medbay:
    location: "Deck 1, port side."
    healing: "Lie in the scanner bed. It mends wounds in thirty seconds."
  radiation sickness:
    symptoms: "Green static at the edge of your vision."
    treatment: "One orange pill from the medbay cabinet."
  crew:
    status: "Of five crew, two are dead, two are frozen, and one is you."
  Captain Reyes:
    fate: "She died sealing the bridge."
    last log: "Quote: do not open container six. End quote."
  Okafor:
    about: "The pilot. Alive, in cryo."
  cryopods:
    location: "Deck 1, starboard."
    waking: "Not until the reactor is running. Thawing on batteries would kill them."
  container six:
    about: "It is not on the manifest. It is warmer than it should be."
    location: "At the back of the cargo bay."
  escape pod:
    status: "Launched empty during the collision. There is no other."
  repair drone:
    about: "It can carry one item and follow you."
    how to activate: "Give it a power cell and type DRONE ON."
  food:
    location: "Ration bars are in the galley, top cupboard."
  SCAN:
    about: "SCAN names whatever you are facing and shows what is wrong with it."
    range: "Five metres"
  inventory:
    how to open: "Press I."
    slots: "Eight"
    how to drop: "Select the item and press Q."
  saving:
    how to: "Type SAVE at any wall terminal."
    autosave: "Only when you change decks."
  map:
    how to open: "Press M."
    waypoints: "Type GOTO and a room name. I will light the floor."
  flashlight:
    how to use: "Press F."
  alarm:
    how to silence: "Type ACK."
  commands:
    list: [SCAN, GOTO, SAVE, PRINT, SALVAGE, VENT, ACK, QUIET, MAYDAY, IGNITE]
  magnetic boots:
    how to use: "Press G to stick to the deck when gravity is off."
  death:
    about: "You return to your last save. I remember nothing, which is a mercy."
  fuses:
    location: "In the drawer under the breaker panel."
    how to replace: "Cut the power, pull the blackened one, match the colour."
  heating:
    temperature: "Four degrees and falling."
    how to restore: "Replace the blue fuse."
  bridge:
    location: "Deck 1, all the way forward."
    access: "Sealed. Go in through the duct above the medbay."
  ducts:
    how to enter: "Unscrew the cover and press E."
    hazard: "The fans start every sixty seconds."
    screwdriver location: "Clipped to your belt."
  live cables:
    how to pass: "Wear the rubber gloves from life support."
    damage: "Half your health per touch."
  navigation:
    fault: "The star tracker has lost its fix."
    how to calibrate: "Centre the three brightest stars in the scope."
  self-destruct:
    about: "Freighters do not have one. People keep asking."
