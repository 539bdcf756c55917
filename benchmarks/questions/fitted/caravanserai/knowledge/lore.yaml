facts:
  Quartermaster Zahra:
    about: "Zahra. Quartermaster. I sell gear and hand out contracts."
    stock: "Blades, bows, armour, water, rope, torches, remedies. Name it and I'll price it."
    buys: "I buy weapons, hides and venom sacs. Half list price. No junk."
    haggling: "The price is the price."
    credit: "No credit. Dead men don't settle up."
    hours: "Dawn to the midnight bell."
    past: "Nineteen years a caravan guard. Then the knee went."
    lost eye: "Sling stone, at Vulture Gap. I kept the stone."
    family: "One brother, Nadim. He rode with the lost caravan."
    birthplace: "Qasr Amal, on the coast."
    age: "Fifty-one."
    employer: "I answer to the Salt Guild."
    joining the party: "No. My road days are done."
    favourite weapon: "Spear. Keeps trouble six feet off."
    advice: "Carry twice the water you think you need. Travel at night."
    repairs: "I don't mend. Take it to Borzu at the forge."
  contracts:
    aliases: [jobs, quests]
    about: "Three open: scorpion cull, salt escort, bounty on Red Yusuf. The lost caravan is for Bronze rank and up."
    easiest: "Start with the scorpion cull. Most come back from it."
    limit: "Two at a time."
    how to accept: "Thumbprint in my ledger, and it's yours."
    abandoning: "Drop one and it's twenty dinars, and a mark against your name."
    turning in: "Bring proof to this counter. I pay on the spot."
  scorpion cull:
    about: "Kill eight scorpions. They're fouling the water."
    location: "The dry cistern, one mile east."
    reward: "Sixty dinars."
    proof: "Bring the stingers."
  salt escort:
    about: "Walk twelve camels of salt to Tamrit. Three days. Keep the merchant breathing."
    reward: "A hundred and fifty dinars, less ten for each camel lost."
    departure: "Tomorrow at dusk, from the north gate."
    client: "Merchant Faruk."
  Red Yusuf:
    about: "Bandit chief. Burned two Guild caravans. Wanted dead or alive."
    bounty: "Four hundred alive. Half that dead."
    hideout: "The caves above Vulture Gap, a day north."
    gang size: "Fifteen, at last count. Four are archers."
    weakness: "Vain. Call him out to single combat and he'll come."
    opinion: "Rode beside him once. Should have let him die of thirst."
  lost caravan:
    about: "Forty camels, left for Ubar a month back. Never arrived. Find it and bring me the manifest."
    reward: "A thousand dinars and your pick of the vault."
    last seen: "At the Singing Dunes, heading south."
    cargo: "Silk, and one sealed chest I wasn't allowed to weigh."
    requirement: "Bronze rank. No exceptions."
  scorpions:
    about: "Dog-sized. Venomous. They hunt in pairs."
    weakness: "Blades skid off the shell. Use something blunt."
    drops: "Venom sacs. I pay five apiece."
  ghuls:
    about: "Corpse eaters. They come out after dark and call in voices you know."
    weakness: "Fire. Burn the body or it gets back up."
  sand wyrm:
    about: "Long as this courtyard. Lives under the Singing Dunes and hunts by footfall."
    how to survive: "You don't kill it. Get on rock and stand still."
  scimitar:
    aliases: [sword]
    about: "Guild steel. Quick, one-handed."
    price: "Eighty dinars."
    damage: "Twelve, slashing."
  mace:
    about: "Iron head. Cracks shell and plate."
    price: "Forty-five dinars."
    damage: "Ten, blunt."
  spear:
    about: "Ash shaft, two hands. Usable from the saddle."
    price: "Thirty-five dinars."
  horn bow:
    aliases: [bow]
    about: "Only bow I carry. Keep it dry."
    price: "A hundred and ten dinars."
    range: "Two hundred paces."
    requirement: "Dexterity twelve."
  arrows:
    about: "Iron tips, bundles of twenty."
    price: "Six dinars a bundle."
  leather armour:
    aliases: [light armour]
    about: "Camel hide. Light and quiet. Won't cook you."
    price: "Seventy dinars."
    protection: "Armour four."
  lamellar:
    aliases: [heavy armour]
    about: "Steel plates on cord. Best armour I stock."
    price: "Three hundred dinars."
    protection: "Armour nine."
    drawback: "Doubles your thirst, and they'll hear you a mile off."
  shield:
    about: "Wicker and hide. Stops arrows, not axes."
    price: "Twenty-five dinars."
  waterskin:
    about: "Holds one day's water."
    price: "Four dinars."
    refilling: "Free, at the courtyard well."
  antivenom:
    about: "Cures poison. Drink it within the hour."
    price: "Fifteen dinars a vial."
    recipe: "One venom sac, two bitterleaf. Boil."
  healing salve:
    aliases: [health potion]
    about: "Restores forty health. Not usable mid-fight."
    price: "Twelve dinars a pot."
  torches:
    about: "Pitch and rag. An hour each."
    price: "One dinar."
  rope:
    about: "Fifty feet, hook included."
    price: "Eight dinars."
  rations:
    about: "Dates and hard bread. Two dinars for a day's worth. They don't spoil."
  map:
    about: "Shows every well between here and Tamrit. Nothing south of the dunes."
    price: "Thirty dinars."
  saddlebags:
    about: "Carrying too much? These add fifty to your load. Forty dinars."
  camels:
    aliases: [mount]
    about: "Twice your walking pace, five days between drinks. Horses die out here."
    price: "Two hundred to buy. Ten a day to hire."
    where to get: "See Lali at the stables."
  Dawnsplitter:
    about: "The sword on the wall behind me. My old captain's. Not for sale."
    how to earn: "Make Gold rank. Then we'll talk."
  Salt Guild:
    aliases: [guild]
    about: "Owns the road, the wells and this roof."
    how to join: "Finish one contract. That makes you Copper."
    ranks: "Copper, Bronze, Silver, Gold. Three contracts for each step up."
    benefits: "Members get a free bunk. Silver and up get a tenth off my stock."
    leader: "Mistress Soraya, in Tamrit."
    opinion: "Tight-fisted. But they pay on the day."
  Veiled Hand:
    about: "Smugglers. Work for them and the Guild strikes your name."
    contact: "Not from me."
  Borzu:
    aliases: [smith]
    about: "Smith. Forge is by the south wall. Repairs and upgrades."
    upgrade cost: "Fifty dinars and one ingot per grade."
    opinion: "Slow. Worth the wait."
  Old Mirza:
    about: "Scholar, up in the tower. Identifies relics, lifts curses, sells scrolls."
    fee: "Twenty-five dinars a look."
    opinion: "Half mad. The other half's never wrong."
  Faruk:
    about: "Salt merchant. Green turban, usually in the teahouse."
    opinion: "Coward. Count your fingers after you shake."
  Kesh:
    about: "Sellsword, looking for a partner. Good with a bow. Sits by the gate."
    fee: "Twenty dinars a day, and a fifth of the loot."
    opinion: "Talks too much. Doesn't run."
  Nadim:
    aliases: [brother]
    about: "My brother. Caravan guide. Tall, with a brass ring in his left ear. If you find him, tell me, either way."
  Drillmaster Oba:
    about: "Trains weapon skills in the yard. For a hundred dinars he'll let you unlearn the lot and choose again."
  caravanserai:
    about: "Seventh Well. Last walls before the deep desert."
    rules: "No drawn steel inside the gate. Thieves go out without water."
    lodging: "Bunks upstairs, three dinars a night. Sleep heals."
    storage: "Lockers under the arcade. Free. What you leave stays put."
  teahouse:
    about: "West arcade. Hot stew, dice, and all the rumours you can stomach."
  Tamrit:
    about: "Guild city, three days north. Has the only bank and the only temple."
  Ubar:
    about: "Oasis town, six days south. No word from it in a month."
  sunken tomb:
    about: "Old king's grave, half a day west. Full of ghuls and, they say, gold."
    how to get in: "Through the roof. Bring rope."
  sandstorms:
    about: "Sky goes brown, you have ten minutes. Kneel the camel and lie behind it."
  heatstroke:
    about: "Comes of walking at noon. Halves your stamina."
    cure: "Shade, water and a pinch of salt."
