facts:
  Toll Keeper Wat:
    about: "Wat's the name. I keep the gate at Ashby Cross and point strangers toward honest work."
    age: "Fifty-eight"
    birthplace: "I was born on a barge at Withy Lock."
    home: "I sleep in the loft over the gate arch."
    wage: "Fourpence a day and a coat at midwinter."
    years at the gate: "Nineteen years"
    former job: "I carried a pike for the old baron till my knee gave out."
    limp: "A mule kicked me at the siege of Harl. Our own mule."
    wife: "My Edith died six winters ago, of the sweating fever."
    favourite food: "Eel pie"
    fear: "Geese. Laugh all you like."
    pastime: "I whittle spoons between carts."
    opinion of the reeve: "He's fair, the way a frost is fair. It falls on everybody."
    opinion of the miller: "I'd count my fingers after shaking his hand."
  getting started:
    aliases: [first steps, beginning]
    about: "Go to the inn and ask Mabel about her rats. It's the one job that needs no tools and no name."
  death:
    aliases: [dying, getting killed]
    about: "Fall, and you wake in the chapel with half your coin gone. Your gear lies where you dropped for an hour."
  money:
    aliases: [coins, currency]
    about: "Twelve pence make a shilling, and twenty shillings a crown."
  news:
    about: "The wool cart from Harl is three days late, and the reeve has doubled the watch."
  rumour:
    aliases: [gossip]
    about: "They say a blue light walks the old quarry on moonless nights."
  my son:
    aliases: [Perkin]
    about: "Perkin went for a sailor four years back. I've had one letter."
  saving:
    aliases: [quitting, logging out]
    about: "Type QUIT anywhere within the walls and all you own is kept until you return."
  fighting:
    aliases: [combat]
    about: "Type KILL and the creature's name to start a fight, and FLEE if it goes badly."
  moving:
    aliases: [walking]
    about: "Type NORTH, SOUTH, EAST or WEST to walk. LOOK shows the ways out."
  healing:
    about: "REST on any bench and your wounds will slowly close."
  inventory:
    about: "Type I to see what you carry."
  stealing:
    aliases: [theft]
    about: "A thief gets a day in the stocks the first time, and the road the second."
  magic:
    about: "There's none taught here. The bishop saw to that."
  weather:
    about: "Rain by evening, if my knee is any judge."
  levels:
    aliases: [experience]
    about: "Every finished job teaches you something. Type TRAIN on the green when you've learned enough to rise a level."
  Ashby Cross:
    aliases: [village]
    about: "Two hundred souls, one inn and too many sheep. Market is on Saturdays, on the green."
    ruler: "Lady Isolde holds it from the king."
    origin of name: "There was an ash tree where the two roads cross."
  toll:
    about: "Everyone who comes through pays toward the road. Pilgrims and children pass free."
    price: "A penny on foot, threepence with a cart."
    if you cannot pay: "I chalk it on my slate and you settle within the week."
    where it goes: "Half to mend the bridge, half to her ladyship."
  inn:
    aliases: [Three Eels, tavern]
    about: "The Three Eels is Mabel's house, warm and mostly dry."
    location: "Two steps north of this gate, on the left."
    bed price: "Twopence a night"
    food: "Pottage and bread for a penny, all day."
  Mabel:
    aliases: [innkeeper]
    about: "She runs the inn. Loud voice, soft heart."
    looks: "Tall, red-haired and floury to the elbows."
    dislikes: "Muddy boots and singing."
  rats:
    about: "They've overrun the inn cellar and spoiled half the barley."
    pay: "A penny a tail"
    danger: "One is nothing. Three at once can kill a beginner."
    tactic: "Stand on the stair, so they come at you singly."
  cudgel:
    aliases: [weapon]
    about: "Take a cudgel from the barrel behind me. They're free to newcomers."
    how to use: "Type WIELD CUDGEL before the fight."
  woodcutting:
    about: "Steady work for a strong back. Fell birch in Crow Wood, but never oak, for the oaks are her ladyship's."
    pay: "Threepence a bundle"
    buyer: "The baker takes all the firewood he can get."
    tool: "You'll need an axe."
  axe:
    about: "Plain iron with an ash handle."
    price: "Ten pence"
    where to get: "Gunnar sells them at the forge."
  fishing:
    about: "Slow work but safe. The river gives perch by day and eels by night."
    best spot: "Under the willows below the bridge."
    rod: "The priest lends his rod to anyone who asks nicely."
    bait: "Worms. DIG at the dung heap."
    buyer: "Mabel buys the catch, at twopence a fish."
  herb gathering:
    aliases: [herbs]
    about: "Pick comfrey and yarrow in the south meadow and carry them to Mother Sib. Leave the purple hooded flower alone, it's poison."
    pay: "A penny a bunch"
    best time: "Dawn, with the dew on."
  Mother Sib:
    about: "Our healer. She's older than the chapel roof."
    home: "The turf cottage behind the duck pond."
    sells: ["wound salve", "fever tea", "antidote"]
  mill:
    about: "Hob the miller hires hands to carry sacks. Count them yourself, for he'll count short."
    location: "East along the river."
    pay: "Fivepence for twenty sacks"
  Gunnar:
    aliases: [smith, blacksmith]
    about: "The smith. He says ten words a day and mends anything iron."
    location: "His forge is on the west side of the green."
    armour: "He has a leather jerkin for three shillings."
    apprentices: "He'll take one, if you bring him five lumps of ore."
  quarry:
    about: "Abandoned since the rockfall, but there's iron ore for anyone with a pick."
    location: "A mile north, beyond the gallows."
    danger: "Goblins have moved in. Stay out until level five."
  Crow Wood:
    aliases: [forest]
    about: "Safe at the edges and black in the middle."
    location: "Out of this gate and west."
    beasts: "Boar by day, wolves after dark."
  wolves:
    about: "A pack of seven, led by a one-eared grey."
    bounty: "The reeve pays two shillings a pelt, the best money in the village."
    weakness: "They won't face a lit torch."
  reeve:
    aliases: [Aldous]
    about: "Aldous keeps the law and the accounts."
    location: "In the moot hall, mornings only."
  citizenship:
    aliases: [freeman]
    about: "A freeman pays no toll and may own a house."
    requirements: "Bring the reeve one crown and the good word of two villagers."
  guilds:
    about: "There are three: the Foresters, the Weavers and the Watch."
    how to join: "Reach level three and pay a shilling at the moot hall."
    changing: "You may leave, but no other will have you for a month."
  chapel:
    about: "Father Odo's charge. He lets the penniless sleep in the porch for nothing."
    location: "Top of the hill, north of the green."
    strongbox: "Leave your coin in the chapel strongbox and neither thief nor death can touch it."
  shop:
    aliases: [general store]
    about: "Widow Pratt keeps it, and she'll buy any junk at half its worth."
    location: "Across the street from the inn."
    stock: ["torches", "rope", "sacks", "picks"]
    how to trade: "Type LIST, then BUY or SELL and the thing's name."
  gate:
    about: "Oak and iron, and older than I am."
    hours: "Shut at the dusk bell, open at cockcrow."
    if locked out: "Knock thrice at the wicket and I'll come down."
  cottage:
    aliases: [house]
    about: "One stands empty in Tanner's Lane."
    price: "Five crowns"
  shepherding:
    aliases: [sheep]
    about: "Old Joan wants someone to fetch her strays off the common."
    pay: "Twopence a ewe"
    method: "Hold out a turnip and they'll follow you anywhere."
  letters:
    aliases: [deliveries]
    about: "The clerk at the moot hall needs runners to carry letters. It's a fine way to learn the streets."
    pay: "A halfpenny each"
    rule: "Break a seal and you'll never carry another."
  dice:
    aliases: [gambling]
    about: "There's a game in the inn's back room after dark. A pedlar called Finch always wins."
  talking to others:
    aliases: [chat]
    about: "SAY speaks to the room, and TELL with a name reaches one person anywhere."
  map:
    about: "There's one painted on my wall. Type READ MAP."
  well:
    about: "On the green. Sweet water, free to anyone thirsty."
