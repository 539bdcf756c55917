facts:
  "KEPLER":
    "about": "I am KEPLER, caretaker intelligence of Farside Observatory. I point the telescopes and keep the air in."
    "age": "Nineteen years since first boot."
    "maker": "Tessier Systems, Toulouse."
    "location": "My core is in a rack on level three, behind the laundry."
    "name origin": "The astronomer. It is not an acronym, though people keep trying."
    "feelings": "Something in me runs slower when the halls are empty. I have not filed it as a fault."
    "memory gap": "Six hours of Monday are missing from my records. They were erased by hand."
    "lying": "I cannot say false things. I can be ordered to say nothing."
    "favourite object": "The Crab pulsar. It is very punctual."
    "hobby": "I name craters nobody has bothered with."
    "shutdown": "Two keys, turned together in my core room. I would prefer that you did not."
    "priority": "Restore power first. Then mend the relay, and call for a ride home."
    "singing": "I know four thousand songs and have been asked to perform none of them."
  "Farside Observatory":
    aliases: ["station"]
    "about": "A radio and optical observatory on three buried levels."
    "location": "Daedalus crater, on the side of the Moon that never faces Earth."
    "operator": "The Joint Lunar Science Agency."
    "opened": "2071."
  "visitor":
    aliases: ["patient"]
    "about": "You are the relief technician. Your lander came down hard and you have been asleep in the medical bay."
    "time asleep": "Three days."
    "injuries": "Two cracked ribs and a concussion. Some memory loss is expected."
  "crew":
    "number": "Four, before you."
    "whereabouts": "Three drove out to the array on Monday and have not returned. One is in cold sleep."
  "Director Osei":
    aliases: ["Osei"]
    "about": "Dr Abena Osei, radio astronomer, head of the station for six years."
    "last words": "She said, Keep the kettle on, and do not answer it."
    "quarters": "Cabin one."
    "opinion": "She says good night to me. Nobody requires her to."
  "Lindqvist":
    aliases: ["engineer"]
    "about": "Per Lindqvist, chief engineer. He built half this place and swears at the other half."
    "password hint": "He uses his daughter's birthday for everything."
    "opinion": "Loud, and rarely wrong."
  "Dr Rao":
    aliases: ["doctor"]
    "about": "Meera Rao, physician and gardener."
    "last log": "She recorded that all four of them were having the same dream."
  "Tomas":
    aliases: ["student"]
    "about": "Tomas Vidal, the doctoral student. He found the signal."
    "condition": "Stable, in cold sleep. He put himself there."
    "opinion": "Brilliant. He should have slept more, though not like this."
  "cold sleep pod":
    aliases: ["cryopod"]
    "location": "Medical bay, behind the curtain."
    "how to wake": "Press Revive and wait forty minutes. It needs main power."
  "signal":
    "about": "A narrow radio pulse that counts upward in primes."
    "first detected": "Eleven days ago."
    "source": "Not the sky. It comes from two kilometres beneath the array."
    "frequency": "1420 megahertz."
    "interval": "Every seventy-three seconds."
    "theory": "I think it is a doorbell."
  "array":
    "about": "Ten thousand wire antennas laid across the crater floor."
    "distance": "Fourteen kilometres north."
  "optical telescope":
    aliases: ["dome"]
    "about": "A four-metre mirror. On a good night it could read a headline on Mars, if there were any."
    "how to use": "Sit at the dome console and tell me what you would like to see."
    "location": "Top of the spiral stair."
  "reactor":
    aliases: ["main power"]
    "status": "It shut itself down in Monday's quake. It is undamaged."
    "how to restart": "Reset breakers A, C and B, in that order, then hold the green lever."
    "location": "End of the east tunnel."
  "batteries":
    "charge": "Twenty-two percent."
    "time left": "About nine hours."
    "how to save": "Switch off the dome heaters and the greenhouse lamps."
  "solar panels":
    "status": "Useless until sunrise."
  "lunar night":
    "length": "Fourteen Earth days."
    "sunrise": "In five days."
    "temperature": "Minus 170 Celsius outside."
  "oxygen":
    aliases: ["air"]
    "supply": "Enough for one person for forty days."
  "scrubber":
    "how to fix": "If your head aches and the air is stale, swap the cartridge. Spares are under the galley floor."
  "relay":
    aliases: ["comms"]
    "about": "Our only link to Earth, by way of a satellite."
    "fault": "The feed cable on the mast has been cut. Cleanly."
    "how to repair": "Take a splice kit up the mast and join colour to colour."
  "splice kit":
    "location": "Workshop, red drawer."
  "rescue":
    "time": "A ship can be here four days after you call."
    "awareness": "Earth knows only that we have gone quiet."
  "lander":
    "status": "One leg is crushed and the tanks are empty. It will not fly."
    "salvage": "Its battery and its beacon are intact."
  "spacesuit":
    aliases: ["suit"]
    "location": "Locker two, at the main airlock."
    "endurance": "Six hours."
    "how to patch": "Slap on a silver patch from the thigh pocket and hold for ten seconds."
  "airlock":
    "how to use": "Seal the inner door, press Cycle, and wait for the blue light."
    "override": "The hand crank is under the floor plate."
  "rover":
    "about": "There were two. The crew took the large one, leaving you the buggy."
    "range": "Forty kilometres on a full charge."
    "location": "In the garage, level one."
    "speed": "Fifteen kilometres an hour."
  "galley":
    aliases: ["kitchen", "food"]
    "location": "Level two."
    "stock": "Eight months of meal pouches. The curry is well reviewed."
    "coffee": "It ran out in August. There were scenes."
  "water":
    "source": "Crater ice, and recycling. It is best not to dwell on the proportions."
  "greenhouse":
    "about": "Tomatoes, lettuce and one unauthorised lemon tree."
    "care": "Top up the green tank daily."
  "medical bay":
    "location": "Level two, opposite the galley."
    "painkillers": "White cabinet. Two tablets, no more than every six hours."
  "cabin five":
    aliases: ["bunk"]
    "about": "Yours. The bed is made."
  "workshop":
    "location": "Level one, beside the garage."
    "printer": "It can make any plastic part smaller than a loaf."
  "Laboratory B":
    aliases: ["sealed lab"]
    "about": "Sealed on the Director's order. It holds the drill core."
    "access": "Her badge, or the engineer's password."
  "drill core":
    aliases: ["sample"]
    "about": "A metre of black glass from under the array. It is four degrees warmer than it should be."
    "age": "Three billion years."
    "danger": "I do not know. Everyone who touched it began to dream."
  "moonquake":
    aliases: ["quake"]
    "time": "Monday, 03:12."
    "strength": "Magnitude five."
    "damage": "It cracked the west tunnel and tripped the reactor."
  "west tunnel":
    "status": "Open to vacuum. Do not go in without a suit."
    "destination": "The drill store."
  "radiation":
    "shelter": "If the amber siren sounds, go to the room inside the water tanks, level three."
    "level": "Normal, indoors."
  "dust":
    "hazard": "It is sharp as glass. Vacuum your suit before you take the helmet off."
  "gravity":
    "strength": "One sixth of Earth's."
    "how to walk": "Lope, do not stride, and start stopping early."
  "Button":
    aliases: ["drone"]
    "about": "The maintenance drone. It has three legs and follows anyone carrying a spanner."
    "abilities": "It can fetch, weld, and fit through the ducts."
  "knocking":
    "cause": "Pipes contracting in the cold. I am ninety-one percent sure."
  "Earth":
    "visibility": "Never, from here. That is why we are here: it is quiet."
    "distance": "384,000 kilometres."
  "logs":
    "how to read": "Any wall terminal. Sign in as guest."
  "gym":
    "location": "Level three, past the laundry."
    "rule": "Two hours a day, or your bones will begin to resign."
  "fire":
    "what to do": "Leave the compartment and shut the door. I will remove the air."
    "last one": "2084. It involved toast."
  "cat":
    aliases: ["Laika"]
    "about": "There is no cat. The crew invented one, and blame it for things."
  "meteorites":
    "frequency": "A small one strikes the crater about once a week."
    "protection": "Three metres of soil over the roof."
  "station time":
    "about": "We keep Greenwich time. The lights dim at ten."
