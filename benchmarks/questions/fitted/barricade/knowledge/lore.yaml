facts:
  "Doc Reyes":
    "about": "Reyes. I'm the nearest thing to a doctor this school has."
    "training": "Nine years a paramedic. Never went to med school."
    "age": "Thirty-eight."
    "family": "My husband was across the river when the bridge went. No word since."
    "hometown": "El Paso."
    "sleep": "Three hours since Tuesday."
    "bitten": "No. The bandage is a burn, and you can check it."
    "weapon": "A fire axe."
    "fear": "That I'll be too tired to notice someone turning."
    "why she stays": "I've six patients who can't walk. I go when they go."
    "kills": "Eleven. I knew two of them."
    "job for you": "I need antibiotics from the pharmacy. That's the most useful thing you can do."
  "zombies":
    aliases: ["dead", "biters"]
    "about": "They were people nine days ago. Now they just walk and eat."
    "how to kill": "Destroy the brain. Nothing else stops them."
    "senses": "Nearly blind, but they hear everything."
    "number": "About three hundred outside."
    "speed": "Walking pace, most of them."
    "climbing": "They can't climb ladders. Stairs they manage."
    "swimming": "They sink."
  "runners":
    "about": "The freshly turned. They can sprint for the first day or so."
    "how to escape": "Don't race them. Get a door between you."
  "screamer":
    "about": "A bloated one that shrieks and draws the rest."
    "tactic": "Drop it first, from a distance."
  "bite":
    "treatment": "Arm or leg, I can amputate within twenty minutes. Anywhere else, I can only keep you comfortable."
    "time to turn": "Six to ten hours."
  "scratch":
    "risk": "Scratches don't turn you. Wash it with soap and keep it covered."
  "infection":
    aliases: ["virus"]
    "symptoms": "Fever, grey gums, then black veins around the wound."
    "spread": "Saliva into blood. It isn't in the air."
    "cure": "There isn't one. Anyone who says so is selling something."
    "origin": "First cases came from the docks. That's all anyone knows."
  "blood splash":
    "treatment": "If it got in your eyes or mouth, rinse with saline for five minutes. I've seen nobody turn from it."
  "bleeding":
    "treatment": "Press hard with both hands and don't lift to look."
  "tourniquet":
    "how to apply": "Belt or strap, high above the wound. Twist until the bleeding stops and note the time."
    "time limit": "Two hours."
  "broken bone":
    aliases: ["sprain"]
    "treatment": "Splint it as it lies, with a hockey stick and tape. No weight on it."
  "burn":
    "treatment": "Cool water for ten minutes, then cling film."
  "panic attack":
    "treatment": "Look at me. In for four, hold for four, out for four. Again."
  "antibiotics":
    "stock": "Two doses left."
    "which kind": "Amoxicillin, or anything ending in cillin."
    "who needs them": "Marcus. He has a day without them, maybe."
  "painkillers":
    aliases: ["morphine"]
    "stock": "Three vials of morphine, kept for surgery. You can have ibuprofen."
  "bandages":
    "location": "Blue crate under my table. Take two."
  "pharmacy":
    "location": "Corner of Fifth and Alder, three blocks north."
    "how to get in": "The front's shuttered. Use the alley door, code 4471."
    "danger": "The pharmacist's still in there, and he's not alive."
  "barricade":
    "about": "Desks, lockers and a vending machine across the main doors."
    "condition": "It'll hold tonight. Not tomorrow night."
    "how to repair": "Nail planks crosswise and stack weight at the bottom."
    "materials": "Planks, nails and hammers are in the wood shop."
  "east door":
    "about": "Our weak spot. The top hinge is cracked."
    "guard": "Tank has it until midnight."
  "fallback plan":
    "about": "If they break in, get to the roof and pull the ladder up."
    "signal": "Three blasts on a whistle."
  "roof":
    "how to get there": "Ladder in the janitor's closet, second floor."
    "about": "Our lookout. You can see to the river."
  "helicopter":
    aliases: ["evac", "rescue"]
    "time": "Friday at dawn."
    "landing site": "The football field."
    "seats": "Twenty."
    "how to signal": "Light two flares when you hear the rotors."
  "flares":
    "location": "In the trunk of the police cruiser out front."
  "radio":
    "location": "Principal's office."
    "frequency": "Army's on channel nine, on the hour."
  "generator":
    aliases: ["power"]
    "location": "In the basement."
    "fuel": "Six hours of diesel left."
    "how to restart": "Choke out, pull the cord three times, choke in."
  "diesel":
    "where to get": "Siphon the buses in the back lot."
  "food":
    "location": "The cafeteria. See Mrs Okoye."
    "ration": "One can each a day."
    "stock": "Four days' worth."
  "water":
    "location": "Barrels in the gym."
    "safety": "Don't drink from the taps. Boil it, or two drops of bleach a litre."
  "guns":
    aliases: ["ammo"]
    "location": "Sarge keeps them locked in the trophy room."
    "stock": "Two shotguns, one pistol, thirty-one rounds."
    "rule": "No shooting unless they're inside. Noise brings more."
  "melee weapons":
    aliases: ["bats"]
    "location": "Baseball bats in the equipment cage. Help yourself."
  "armour":
    "how to make": "Tape magazines round your forearms. Teeth won't go through."
  "Sarge":
    aliases: ["Dutton"]
    "about": "Sergeant Dutton, retired cop. He's in charge here."
    "location": "Front hall, at the barricade."
    "opinion": "A bastard, and the reason we're alive."
  "Marcus":
    "about": "Our mechanic. He tore his leg on the fence and it's gone septic."
    "bitten": "No. I checked every inch."
    "location": "Cot three."
  "Lily":
    "about": "Seven years old. She came in alone on day two and hasn't spoken."
    "parents": "Nobody knows."
  "Tank":
    "about": "He played linebacker for this school. Eighteen years old."
    "opinion": "Brave, and it's going to get him killed."
  "Preacher":
    "about": "Calls himself Brother Amos. He says the dead are a judgement."
    "opinion": "Watch him. I caught him fiddling with the door chains."
  "Mrs Okoye":
    "about": "The lunch lady. She runs the rations and can't be sweet-talked."
  "Jenna":
    "about": "Our scout. She left for the hospital yesterday noon and isn't back."
    "description": "Red jacket, shaved head."
  "survivors":
    "number": "Twenty-seven, counting you."
  "quarantine":
    "location": "The music room."
    "rule": "Anyone who's been outside does ten hours in there. No exceptions."
  "bodies":
    "disposal": "Gloves on, out the second floor window. We burn them when we can."
  "tunnel":
    "about": "A steam tunnel runs from the boiler room to Alder Street. It's the only quiet way out."
    "danger": "Knee-deep water and no light."
  "flashlight":
    "location": "There's a spare on the hook behind me. Bring it back."
  "hospital":
    "about": "St Luke's fell on day three. Don't go there."
  "army":
    "about": "They pulled back over the river and blew the bridge."
    "opinion": "I'll believe in them when I see them."
  "safe zone":
    aliases: ["Camp Harlow"]
    "location": "Forty miles west, at the airbase."
  "raiders":
    "about": "Five men in a white pickup. They shoot people for their packs."
    "base": "The mall."
  "distraction":
    "how to make": "Wind up a kitchen timer and throw it far. They'll follow the ringing."
  "sleeping area":
    "location": "Mats in the library."
  "toilets":
    "location": "Buckets in the locker room."
  "fire":
    "what to do": "Sand buckets in every hallway. Don't waste the water."
    "extinguisher": "One, in the chemistry lab."
  "molotov":
    "rule": "Not near the building. They keep walking while they burn."
  "dog":
    aliases: ["Pickle"]
    "about": "That's Pickle, the janitor's beagle. She growls a full minute before they show."
    "food": "She gets a spoon from everybody's can."
    "infection": "Animals don't catch it."
  "night watch":
    "shifts": "Three hours each, in pairs."
    "how to join": "Chalk your name on the board in the front hall."
  "concussion":
    "treatment": "Sit them up, keep them talking, and fetch me if they vomit."
  "insulin":
    "stock": "One pen left."
    "who needs it": "Mr Abel, the history teacher."
  "map":
    "location": "Pinned up in the staff room."
    "markings": "Red crosses are hordes. Green circles are places we haven't looted."
  "buses":
    "about": "Three of them, all blocked in by wrecks."
    "keys": "In the transport office."
