facts:
  One-Eyed Meg:
    bounty: "forty doubloons, an insult"
    fears: "dying sober"
    lost eye to: "a gull with a grudge"
  Captain Redmane:
    aliases: [Redmane]
    bounty: "5,000 doubloons"
    flag: "a red lion on black"
    ship: "the Widowmaker"
    fears: "geese"
    weapon: "two boarding axes"
  Captain Blackmane:
    aliases: [Blackmane]
    bounty: "4,999 doubloons, and he's sore about it"
    flag: "a black horse skull"
    ship: "the Sea Hag"
    grudge: "his brother Redmane, over their mother's spoons"
  Salt Sally:
    bounty: "8,000 doubloons"
    flag: "an hourglass and a dagger"
    ship: "the Merry Eel"
    fears: "being forgotten"
    hideout: "Mangrove Creek"
  Gentleman Jago:
    aliases: [Jago]
    bounty: "1,200 doubloons"
    weapon: "a sword cane"
    fears: "dirt"
    about: "Jago was a dancing master until he ran a pupil through. He sends a thank-you note to every ship he robs."
  Mad Finn:
    job: "master gunner"
    fears: "silence"
    owes: "300 doubloons to Mother Grog"
  Old Barnabas:
    buried at: "Gallows Point, upright"
    last words: "Left of the palm, ye fools"
    about: "Barnabas founded the haven after winning the island at cards. He choked on a fishbone at ninety."
  Admiral Stroud:
    aliases: [Stroud]
    ship: "HMS Relentless"
    fears: "his wife"
    about: "Stroud has hunted us ever since Sally stole his wig at sea. He gets seasick on the first day of every voyage."
  Governor Pym:
    bribe: "500 doubloons or a case of claret"
    lives at: "the white house on Fort Hill"
  Widowmaker:
    crew: "140 cutthroats"
    guns: "thirty-six"
    cargo: [sugar, stolen church bells]
    moored at: "the long pier"
  Sea Hag:
    crew: "ninety, mostly cousins"
    guns: "twenty-four"
    cargo: "salt cod"
    speed: "seven knots"
  Merry Eel:
    crew: "forty-five women"
    speed: "fourteen knots"
    cargo: [silk, pepper]
    figurehead: "a grinning eel in a bonnet"
  HMS Relentless:
    guns: "seventy-four"
    crew: "600 sailors and marines"
    weak spot: "a rotten rudder"
    patrols: "the Windward Strait"
  Santa Lucia:
    cargo: [silver bars, emeralds]
    flag: "the cross of Spain"
    sails on: "the next new moon"
    escort: "two frigates"
  Grey Wraith:
    crew: "dead men"
    appears: "in fog off Skull Cay"
    about: "Her captain cheated the sea at dice and may never make port. Throw a coin overboard and she'll pass you by."
  Barnabas's hoard:
    buried at: "Skull Cay, under the crooked palm"
    worth: "200,000 doubloons"
    curse: "your teeth turn to wood"
  Bishop's chest:
    buried at: "the north beach of Turtle Isle"
    contains: [gold candlesticks, a ruby ring]
    key: "round Salt Sally's neck"
  Leaky Bucket:
    aliases: [the Bucket]
    location: "top of Bilge Lane"
    owner: "Mother Grog"
    house rule: "pistols in the barrel by the door"
  Mother Grog:
    weapon: "an iron ladle"
    about: "She has buried five husbands and mourned one. She gives credit only to those who can make her laugh."
  rum:
    price: "two bits a mug"
    made from: "molasses and regret"
  Doc Sawyer:
    location: "behind the fish market"
    fee: "five doubloons a limb"
    sells: [peg legs, hooks, glass eyes]
  Slippery Sid:
    aliases: [Sid]
    buys: "stolen goods, no questions"
    cut: "three parts in ten"
    location: "under the chandlery"
  Madame Zuzu:
    sells: [fair winds, curse removal]
    location: "a hut in the swamp"
    fee: "a secret and a live hen"
  shipyard:
    owner: "Dutch Anke"
    fee: "eighty doubloons a hull"
    wait: "three days"
  Skull Cay:
    location: "two days south-west"
    danger: "saltwater crocodiles"
  Turtle Isle:
    location: "half a day east"
    danger: "hidden coral"
    good for: "fresh water and limes"
  Fort Regent:
    garrison: "200 redcoats"
    weak spot: "the drain on the seaward side"
    prisoner: "Lucky Tom"
  Lucky Tom:
    crime: "stealing the Governor's bathtub"
    hangs on: "Saturday"
  kraken:
    lair: "the Devil's Drain"
    fears: "bagpipes"
    bounty: "20,000 doubloons"
  mermaids:
    lair: "Siren Rocks"
    want: [combs, gossip]
    protection: "wax in the ears"
  Biscuit:
    owner: "Mad Finn"
    eats: "cashews"
    about: "Biscuit the parrot once belonged to a judge and still sentences folk to death. He swears in four languages."
  pirate code:
    aliases: [the code]
    shares: "two for the captain, one for each hand"
    punishment: "marooning"
    about: "The code was written on the back of a stolen hymn sheet. It forbids gambling at sea and grants the fiddler Sundays off."
  scurvy:
    cure: "limes"
    signs: "bleeding gums and loose teeth"
  black spot:
    means: "you have until sundown to settle up"
  liar's dice:
    played at: "the Bucket's back room"
    stake: "ten doubloons"
    champion: "Gentleman Jago"
  gunpowder:
    price: "twelve doubloons a keg"
    stored at: "the old sea cave"
  royal pardon:
    price: "1,000 doubloons"
    deadline: "the end of September"
  harbour chain:
    raised at: "sunset"
    password: "salty biscuits"
