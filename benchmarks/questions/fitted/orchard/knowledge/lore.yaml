facts:
  Wren Okafor:
    aliases: [Wren]
    about: "Used to teach geography. Walked here from the coast, took five months. These days I show new arrivals around and hand out chores."
  Longacre:
    aliases: [the commune]
    about: "Eighty-three people, no boss. Started by six families off a stalled school bus. The place was a pick-your-own farm before."
  the Dark:
    aliases: [the collapse]
    about: "Nineteen years back a solar storm fried the grid. Cities emptied inside a month. We mark the date with a night of no candles."
  Meeting:
    about: "Sunday evenings in the packing shed. Anyone over fifteen gets a vote. You only talk while holding the wooden spoon."
  probation:
    about: "Newcomers do ninety days. No gun and no vote till it's over. Two members have to vouch for you at the end."
  work tokens:
    aliases: [tokens]
    about: "Stamped out of bottle caps. One equals an hour's labor. They expire at New Year so nobody gets rich."
  Old Marguerite:
    aliases: [Marguerite]
    about: "Last of the founders. Best grafter we have, even with the shakes. Talks to her dead wife while she prunes."
  Doc Patel:
    about: "Was a vet, actually. Pulls teeth, delivers babies, stitches cuts. Ran out of anesthetic in year four, so bring something to bite."
    location: "blue trailer by the pump"
  Big Hollis:
    about: "Runs the watch. Rode with raiders till we found him gutshot in a ditch. Hasn't touched a drink since."
  Little Hollis:
    about: "No relation to the big one. Twelve years old, climbs anything. Carries messages for a spoon of honey."
  Sparks:
    about: "Fixes anything with a wire in it. Real name's Denise, don't use it. Would trade a kidney for solder."
    location: "loft over the tractor barn"
  Brother Amos:
    about: "Preaches that machines brought the judgment. Has about ten followers. Got caught cutting a cable in May and did a month on latrines."
  north orchard:
    about: "Four hundred apple trees, mostly russets. Picking starts late September. Deer get in through the gap by the creek."
  south orchard:
    about: "Pears and plums. Lost a third of it to fire two summers ago. Stay out of the bottom rows, there's an unexploded shell."
  black canker:
    about: "Shows up as sunken, weeping bark. Spreads on dirty pruning saws. Cut a foot below it and burn the wood."
  cider press:
    about: "Built from a truck jack and oak beams. Does forty gallons a day. Leftover pulp goes to the pigs."
  applejack:
    about: "We leave cider out to freeze and toss the ice. Ration's one cup on Saturdays. Also cleans wounds and runs a lamp."
    price: "five tokens a jar"
  seed vault:
    about: "A buried shipping container. Three hundred varieties, packed in ash against damp. Takes two keys, held by people who don't get along."
    location: "behind the compost bays"
  root cellar:
    about: "Holds enough spuds and turnips to reach April. Bad air pools at the bottom, so take a candle. Somebody's been pinching carrots."
  beehives:
    about: "Fourteen hives, kept in dead refrigerators. Honey comes off in August. A bear wrecked two last fall."
  goats:
    about: "Twenty-two nannies and a billy called Senator. Milked at five and five. Rhododendron kills them."
  henhouse:
    about: "Sixty birds in an old ambulance. Eggs go to kids and pregnant women first. A mink's been getting in under the axle."
  hand pump:
    about: "Draws from two hundred feet down. Only water here you can drink unboiled. Prime it with a cupful if it coughs."
  Miller Creek:
    aliases: [the creek]
    about: "Runs orange below the battery plant. Fine for laundry, but don't eat the fish. Floods every March."
  wind turbine:
    about: "Blades are cut from drainpipe. Powers the clinic fridge and the radio, nothing else. Has to be tied off in a gale."
  radio:
    about: "Somebody listens every night at nine. We've raised two other settlements so far. Since June a woman's voice has been reading numbers on channel six."
  tractor:
    about: "A 1974 Massey we call Duchess. Runs on sunflower oil. Laid up right now with a snapped fan belt."
  watchtower:
    about: "Used to be a grain silo. Shifts last four hours. One bell means traders, three means hide."
  armory:
    about: "Nine rifles and about two hundred rounds. Everything gets signed out. Bring your brass back, we reload it."
    location: "under the farmhouse stairs"
  bunkhouse:
    about: "Thirty cots for singles and guests. Boots stay on the porch. Stove end goes to whoever chopped the wood."
    price: "a token a night"
  cookhouse:
    about: "Two meals a day, at seven and six. Luis does the cooking, mostly bean soup. Last one in washes the pots."
  school:
    about: "Mornings only, and shut during harvest. Kids learn reading, sums and snares. Our encyclopedia is missing the letter M."
  Tollmen:
    about: "Gang that holds the highway overpass. They take a tenth of any load. Their boss calls herself the Governor."
  Dam Town:
    about: "Five hundred people and real electric light. They swap salt and nails for our cider. Outsiders get searched and deloused."
    route: "three days north along the rail bed"
  Fairview Mall:
    about: "Picked clean except for the basement, which is flooded. Feral dogs den in the cinema. We never send fewer than four."
    route: "west on Route 9, left at the burnt tanker"
  grey cough:
    about: "Comes from breathing city dust. Starts with a metal taste. Mullein tea eases it, nothing cures it."
  quarantine shed:
    about: "Anyone back from the ruins sits ten days in it. Food comes through a hatch. Their clothes get boiled."
  Wassail:
    about: "Our January party. We bang pans to wake the trees and hang toast in the branches. Youngest kid wears the crown."
  exile:
    about: "The sentence for murder or stealing seed. You get a knife, a blanket and three days' food. We've done it twice."
  memorial grove:
    about: "Everybody who dies gets a cherry tree instead of a stone. Forty-one so far. Only the birds eat that fruit."
