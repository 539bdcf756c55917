facts:
  Hedda Brack:
    about: "Keeper of the inn these nineteen winters."
    hometown: "Lowmarket, down on the plain"
    husband: "Torvald"
  Last Lantern:
    aliases: [the inn]
    about: "The only roof between the valley and the summit."
    hours: "doors open at dawn and are barred at midnight"
    founder: "Old Ansa the pilgrim"
    rules: ["no drawn steel", "no spells indoors"]
  private room:
    about: "A feather bed and a door that bolts."
    price: "8 silver a night"
    location: "upstairs, left of the landing"
  bunkhouse:
    about: "Straw cots for thin purses."
    price: "1 silver a night"
    location: "across the yard"
    capacity: "twenty sleepers"
  hot spring:
    about: "A steaming pool that eases sore legs."
    location: "down the steps behind the kitchen"
    price: "3 copper"
    hours: "noon until dusk"
  stable:
    about: "Dry stalls and hay for your mount."
    location: "beside the south gate"
    price: "4 copper a stall"
  trading post:
    about: "Our shop, built in the old customs hall."
    owner: "Mirko"
    hours: "eighth bell to sunset"
    sells: [rope, lamp oil, snowshoes, fur cloaks]
    buys: [pelts, gems, antlers]
  forge:
    about: "Where blades and armour are mended."
    location: "under the cliff, past the well"
    owner: "Dagna"
  Mirko:
    about: "A sharp trader who once smuggled salt and lost an ear to frostbite."
    likes: "plum brandy"
    brother: "Pavel"
  Pavel:
    about: "A quiet man who rarely smiles."
    job: "mountain guide"
    fee: "15 silver a crossing"
    location: "the corner table by the hearth"
  Dagna:
    about: "A dwarf smith who was exiled for striking a prince."
    likes: "smoked cheese"
    age: "a hundred and twelve"
  Torvald:
    about: "A big, gentle man who sings badly."
    job: "cook"
    location: "the kitchen"
  Sister Ilse:
    about: "A healer who tends wounds and fevers."
    location: "the shrine"
    fee: "whatever you can spare"
  shrine:
    about: "A stone chapel to the wind goddess Aure."
    location: "on the knoll above the inn"
    offering: "a white feather"
  north gate:
    about: "The way out to the summit road."
    toll: "5 silver"
    guard: "Captain Rusk"
    hours: "sunrise to third bell after noon"
  south gate:
    about: "The way down to the valley."
    toll: "none"
    guard: "Young Wim"
  summit:
    about: "The top of the pass, marked by a cairn."
    distance: "six hours on foot"
    weather: "gales and snow most afternoons"
    danger: "avalanches"
  Lowmarket:
    about: "A wool town on the plain."
    distance: "two days downhill"
    ruler: "Countess Oda"
  silver mine:
    about: "Shut since it flooded and drowned eleven men."
    location: "east along the goat track"
    danger: "rotten props and foul air"
  ice troll:
    about: "A brute that hurls boulders at caravans."
    location: "the cave beneath the rope bridge"
    weakness: "fire"
    bounty: "200 silver"
  wolves:
    about: "A grey pack that hunts after dark."
    location: "the pine woods"
    weakness: "loud noise"
    bounty: "6 silver a tail"
  bandits:
    about: "Deserters who wear red scarves."
    leader: "Black Senna"
    location: "the ruined watchtower"
  mutton stew:
    about: "Our hot supper, thick and filling."
    price: "5 copper"
    ingredients: [mutton, turnip, barley, thyme]
  bread:
    about: "Dark loaves that keep a fortnight on the road."
    price: "2 copper"
    ingredients: [rye, caraway, salt]
  ale:
    about: "Brown and strong."
    price: "1 copper a mug"
    brewer: "the monks of Saint Orm"
  eggs:
    price: "1 copper a pair"
    source: "Widow Tam's hens"
  fur cloak:
    about: "Keeps out the worst cold."
    price: "22 silver"
    material: "bearskin"
  rope:
    price: "3 silver"
    length: "fifty feet"
  snowshoes:
    about: "They stop you sinking in drifts."
    price: "7 silver"
  mule:
    about: "A pack beast for hire, to carry your load."
    price: "2 silver a day"
    food: "oats and thistles"
  dog:
    aliases: [Barrel]
    about: "Our old hound, who digs travellers out of the snow."
    age: "nine"
    food: "kitchen scraps"
  frostwort:
    about: "A small blue herb."
    location: "on ledges by the waterfall"
    use: "cures mountain sickness"
  caravan:
    about: "Merchant wagons that take passengers."
    schedule: "every fifth day at dawn"
    destination: "the city of Karsk"
    price: "12 silver a seat"
  earning money:
    how: "Split firewood for me, or take a job from the notice board."
  getting started:
    how: "Sign the guest book, then go and talk to Mirko."
  sending letters:
    how: "Leave them in the box by the bar for the raven keeper."
    price: "6 copper"
  dice game:
    about: "The regulars call it Knuckles."
    rules: "three throws, highest pair wins"
    schedule: "nightly after supper"
