facts:
  inn:
    aliases: [Three Ways Inn]
    location: "on the corner of the square"
    owner: "Marta Bright"
    hours: "dawn to midnight"
    sells: [ale, stew, beds]
    size: "twelve rooms"
  smithy:
    location: "by the bridge"
    owner: "Garrick"
    hours: "sunrise to sunset"
    sells: [swords, shields, horseshoes]
  bakery:
    location: "on Mill Lane"
    owner: "Pippa"
    hours: "five until noon"
    sells: [bread, pies, honey cakes]
  apothecary:
    location: "behind the chapel"
    owner: "Mother Yew"
    sells: [potions, salves, antidotes]
  general store:
    location: "opposite the inn"
    hours: "eight to six"
    sells: [rope, lanterns, maps]
  stables:
    location: "at the south gate"
    owner: "Tom Reed"
    size: "twenty stalls"
  mill:
    location: "up the river"
    owner: "Ned Reed"
    age: "two hundred years"
  chapel:
    about: "Built by pilgrims after the plague. Its bell, Great Agnes, rings by itself before a death."
    location: "on the green"
    hours: "always open"
  market:
    location: "in the square"
    hours: "Saturday mornings"
    sells: [cheese, wool, chickens]
  well:
    about: "Drop in a copper and it grants small wishes. A girl named Elsie once found a silver key in the bucket."
    location: "outside the bakery"
  wizard's tower:
    location: "on Crow Hill"
    owner: "Aldous"
    size: "seven floors"
    danger: "the stairs are trapped"
  Darkwood:
    location: "a mile to the north"
    danger: "wolves hunt there after dark"
    size: "three days' walk across"
  old mine:
    about: "It was dug for tin and shut when the roof fell on nine men. Knocking is still heard below."
    location: "in the eastern hills"
    danger: "bad air and loose beams"
  marsh:
    location: "west of the mill"
    danger: "false lights lure you into the bog"
  ruined castle:
    about: "Baron Corvin held it until his own cook poisoned him. His crown was never found."
    location: "at the end of the north road"
    age: "six centuries"
  north gate:
    hours: "shut from dusk to dawn"
    location: "past the chapel"
  south gate:
    hours: "open day and night"
  ferry:
    price: "two coppers"
    location: "below the bridge"
    hours: "seven to seven"
  Marta Bright:
    job: "innkeeper"
    age: "forty-eight"
  Garrick:
    job: "blacksmith"
    age: "fifty-five"
  Pippa:
    job: "baker"
    age: "twenty-three"
  Tom Reed:
    job: "horse dealer"
    age: "thirty"
  Ned Reed:
    job: "miller"
    age: "thirty-four"
  Aldous:
    job: "wizard"
    age: "over three hundred"
    sells: [scrolls, charms]
  Captain Hale:
    job: "head of the guard"
    location: "the guardhouse by the north gate"
  Mayor Tibbs:
    location: "the big house on the green"
    age: "sixty-one"
  Old Wilf:
    job: "I mind the signpost and guide travellers"
    age: "seventy-seven"
  iron sword:
    price: "30 silver"
    size: "three feet long"
  silver sword:
    price: "120 silver"
  shield:
    price: "18 silver"
  healing potion:
    price: "10 silver"
    effect: "closes wounds"
  sleeping potion:
    price: "6 silver"
    danger: "two doses and you never wake"
  horse:
    price: "80 silver"
  room:
    price: "3 silver a night"
  ale:
    price: "one copper"
  lantern:
    price: "4 silver"
  dragon:
    aliases: [Scorch]
    location: "on Ash Peak"
    size: "as long as a barn"
    danger: "its breath melts armour"
    age: "a thousand years"
  goblins:
    location: "the caves under the waterfall"
    danger: "weak alone, deadly in packs"
    size: "waist high"
  troll:
    location: "under the old stone arch"
    danger: "it can crush a cart"
  tailor's shop:
    location: "on Thimble Street"
    owner: "Widow Finch"
    hours: "nine to five"
    sells: [cloaks, boots, hats]
  graveyard:
    about: "The oldest stone belongs to Hob the Founder. Digger Joss keeps the key."
    location: "beyond the orchard"
    danger: "ghouls rise at the new moon"
  Widow Finch:
    job: "seamstress"
    age: "sixty-six"
  cloak:
    price: "7 silver"
  bandits:
    location: "a camp off the west road"
    danger: "they shoot from ambush"
  giant boar:
    location: "the beech copse"
    size: "as big as a pony"
    danger: "it charges on sight"
