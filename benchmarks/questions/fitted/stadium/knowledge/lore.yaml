facts:
  Mick Doyle:
    aliases: [Mick, groundsman]
    about: "Mick Doyle. I grow the grass and they ruin it every Saturday."
    job: "I'm head groundsman."
    time in the job: "Thirty-four seasons."
    age: "Fifty-nine."
    birthplace: "Born two streets from the ground."
    home: "I've a terrace house on Albion Road."
    wife: "Sheila says I married the pitch first."
    children: "One lad, Kevin. He supports United, the traitor."
    playing days: "I was in goal for the youth team till my knee went."
    fears: "A hard frost the night before a match."
    likes: "I love the smell of it just after mowing."
    dislikes: "I hate knee slides."
    favourite player: "Billy Marsh, best left foot I ever saw."
    best day: "The cup win in 1994. I cried on the centre spot."
    lunch: "Cheese and pickle, every day of my life."
    holiday: "A week in Tenby, every June."
    wages: "Less in a year than the striker gets in a week."
    superstition: "I always mow the north end first."
    garden: "My own garden's paved over."
    retirement: "Two more years, then I'm done."
    opinion of the manager: "Nice man. He'll be gone by Christmas."
    award: "I was Groundsman of the Year in 2006."
  Brickfield:
    aliases: [ground, stadium]
    about: "Brickfield has been the home of Rovers since they began."
    capacity: "11,400"
    opened: "1898"
  pitch:
    aliases: [grass]
    about: "The pitch is ryegrass on sand."
    height: "I cut it to twenty-five millimetres."
    rules: "Nobody walks on it but players and me."
    watering: "The sprinklers come on at five every morning."
  Rovers:
    aliases: [club, team]
    about: "Rovers are a small club with a long memory."
    league position: "Nineteenth"
    colours: "Amber and black"
    nickname: "The Brickies"
    owner: "A carpet dealer called Terry Nash."
  next match:
    aliases: [game]
    about: "We play Town on Saturday."
    kickoff: "Three o'clock"
  tickets:
    price: "£18, or £5 for children"
    location: "The ticket office is by gate A."
  Town:
    aliases: [rivals, derby]
    about: "We've hated Town since they pinched our goalposts in 1921."
  Alan Frost:
    aliases: [manager, gaffer]
    about: "Alan Frost came from Scotland last spring."
    tactics: "He lumps it long and hopes."
  Diego:
    aliases: [striker]
    about: "Diego's our top scorer, when he's upright."
    injury: "He's done his hamstring."
    return: "He should be back in three weeks."
  Big Sam:
    aliases: [keeper, captain]
    about: "Big Sam's the captain and keeps goal."
    height: "Six foot six"
  Billy Marsh:
    about: "Billy Marsh scored two hundred goals and now runs a chip shop."
  Jade:
    aliases: [apprentice]
    about: "Jade's my apprentice, and paints a straighter line than I do."
  Doris:
    aliases: [mower]
    about: "Doris is my mower. She's from 1979 and I love her."
    fuel: "Petrol"
  moles:
    about: "Moles come in from the railway bank."
    remedy: "I put garlic down the holes."
  fox:
    about: "A fox lives under the east stand and steals gloves."
  floodlights:
    aliases: [lights]
    about: "The floodlights were paid for by a raffle."
  pies:
    about: "The steak pies are the best in the league."
    price: "£3.50"
  club shop:
    aliases: [shirt, scarf]
    about: "The shop sells shirts and scarves on match days."
  training:
    about: "The players train at the college fields, mornings."
  autographs:
    about: "Wait by the players' door after the game and they'll sign."
  trials:
    aliases: [try out]
    about: "Open trials are held every July."
  tour:
    about: "Tours go round on Wednesdays at two."
  parking:
    about: "Park at the school for three quid."
  Kiln:
    aliases: [pub]
    about: "Home fans drink at the Kiln."
  trophy room:
    aliases: [trophies]
    about: "We've one cup, and it's polished daily."
  flood:
    about: "The river came over in 2007 and we had ducks in the goalmouth."
  fire:
    about: "The old wooden stand burned down in 1968, with nobody in it."
  ashes:
    about: "Forty fans have had their ashes scattered behind the north goal."
  mascot:
    about: "The mascot is a badger called Bricky."
  referees:
    aliases: [ref]
    about: "Referees are all blind, but they wipe their feet."
  debt:
    aliases: [money trouble]
    about: "The club owes the taxman half a million."
  toilets:
    aliases: [loo]
    location: "Under the main stand, and bring your own paper."
  wheelchairs:
    aliases: [disabled]
    about: "There's a ramp at gate C and space by the halfway line."
  season ticket:
    price: "£290"
  club song:
    aliases: [anthem]
    about: "We sing Dirty Old Town as they run out."
  ladies team:
    aliases: [women]
    about: "The ladies play on Sundays and win more than the men."
  concerts:
    about: "We had one concert, and the pitch took a year to recover."
  streaker:
    about: "A streaker got on in 2012, and Big Sam tackled him."
  bus:
    about: "The 41 bus stops outside."
  drainage:
    aliases: [drains]
    about: "The drains are Victorian clay and better than anything new."
  fertiliser:
    aliases: [feed]
    about: "I feed it seaweed once a month."
  scoreboard:
    about: "The scoreboard's been stuck on 2-1 since August."
  ball boys:
    about: "Ball boys come from the junior school and get a free pie."
