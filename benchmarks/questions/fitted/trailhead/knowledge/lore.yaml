facts:
  Ranger Odell:
    about: "June Odell, district ranger. I keep people alive in this park, when they let me."
    years of service: "Nineteen seasons, come October."
    home: "I sleep in the loft over this station."
    birthplace: "Duluth"
    family: "A brother who sells insurance and thinks I'm crazy."
    pet: "That's Biscuit, my old heeler. He's deaf and he's friendly."
    injury: "I broke my ankle on the scree last week, so I can't come with you."
    favourite food: "Trout, fried in too much butter."
    fear: "Lightning. Everything else out here gives you a warning."
    favourite place: "Mirror Lake, at first light."
    why became a ranger: "I got lost at nine and a ranger carried me out. I've been paying it back since."
    hobby: "I whittle spoons."
    opinion of Wade: "Best trapper in the county, and I wouldn't lend him a pencil."
    opinion of Priya: "Sharp as a tack, but she forgets to eat. I worry about her."
  Cinder Valley:
    aliases: [the park, the valley]
    about: "Forest and granite, cut off since a landslide buried the only road."
    size: "Ninety square miles"
    weather: "Clear mornings, storms most afternoons, frost at night."
  rescue:
    aliases: [goal, helicopter]
    about: "Your job is to reach the fire lookout and fix its radio, so we can call a helicopter."
    deadline: "You have thirty days before snow closes the valley."
    landing site: "The helicopter sets down in Elk Meadow."
    seats: "Six"
  first day:
    aliases: [getting started]
    about: "Start small. Take a pack from the locker, fill your canteen, and build a lean-to before dark."
  starter pack:
    aliases: [backpack, pack]
    contents: [canteen, knife, five matches, two granola bars]
    location: "In the green locker on the porch."
    capacity: "It holds forty pounds. Past that you can't run."
    how to open: "Press Tab."
  ranger station:
    about: "This cabin. No animal will come inside the fence, so catch your breath."
    bunks: "There's a spare bunk in back, free for your first three nights."
    storage: "Leave anything you like in the footlocker. It'll keep."
  fire lookout:
    aliases: [tower]
    about: "A steel tower from 1938, empty since the last watcher retired."
    location: "On top of Crow Peak."
    route: "Follow the blue blazes north, cross the footbridge, and take the switchbacks up."
    travel time: "Two days on foot."
    door code: "4417"
  radio:
    about: "The only transmitter that reaches past the ridge. A storm cooked it."
    parts needed: [battery, fuse, copper wire]
    how to repair: "Put the three parts on the lookout's bench and hold E."
    channel: "Channel 9"
  battery:
    location: "There's a good one in the wrecked truck by the landslide."
    weight: "Fifteen pounds"
  fuse:
    location: "Priya keeps spares with her instruments. Ask nicely."
  copper wire:
    location: "Strip it off the old lights in the Dunmore Mine."
  Dunmore Mine:
    aliases: [the mine]
    about: "A silver mine, shut in 1952 after a cave-in killed four men."
    location: "East of here, behind the waterfall."
    danger: "The lower level has bad air. If your vision blurs, climb."
    what to bring: "A torch and a rope."
  Mirror Lake:
    about: "Cold, deep and full of trout. There's a canoe under the willows that anyone may borrow."
    location: "Ten minutes west, downhill all the way."
    swimming: "Don't. You'll be numb in a minute."
  Elk Meadow:
    about: "Flat, open and dry, the best campsite in the park."
    location: "Just south of the station."
  Slate River:
    about: "Snowmelt, fast and mean. It runs highest in the evening."
    how to cross: "Use the footbridge. Wading will sweep you off your feet."
  Wade:
    aliases: [the trapper]
    about: "An old trapper who was here before the park was."
    location: "His shack is at the beaver dam."
    sells: [rope, arrows, jerky, wool coat]
    payment: "He takes pelts. Money's no use to him."
  Priya:
    aliases: [the biologist]
    about: "A graduate student who got stranded here while counting owls."
    location: "Look for the orange tent on the lake's far shore."
    wants: "Bring her coffee and she's your friend for life."
  bears:
    about: "Black bears, about a dozen. Mostly they're after your lunch."
    if you meet one: "Stand tall, talk loud and back away slowly. Never run."
    habitat: "They keep to the berry thickets along the river."
    how to keep away: "Hang your food from a tree, well away from where you sleep."
    climbing: "They climb trees better than you do."
  wolves:
    about: "One pack of seven, led by a grey female I call Duchess."
    active hours: "They hunt from dusk to dawn."
    how to keep away: "They won't step into firelight. Keep a flame going."
  rattlesnakes:
    aliases: [snakes]
    habitat: "Sunny rocks on the south slopes."
    bite treatment: "Stop running and use antivenom. There's a dose in every trail box."
  campfire:
    aliases: [fire]
    how to make: "Three sticks and some birch bark on bare ground, then strike a match."
    burn time: "Two hours for each log."
    without matches: "Strike flint on your knife. You'll find flint on gravel bars."
    in rain: "Rain puts it out unless it's under a rock overhang."
  lean-to:
    aliases: [shelter]
    materials: "Eight branches and four pine boughs."
    how to build: "Press B, pick the lean-to and set it on level ground."
    durability: "It lasts five nights."
  drinking water:
    where to find: "The pump behind the station is clean. Fill up there."
    how to purify: "Boil it in your canteen until it bubbles."
    risk: "Raw creek water gives you cramps for a day."
  food:
    about: "If you're hungry, huckleberries are the easy meal. They grow all along the fence."
    cooking: "Hold meat over a fire until it turns brown."
    spoilage: "Raw meat keeps one day, cooked keeps three."
  fishing:
    how to: "Cast with the left button and click again when the float dips."
    bait: "Worms, from under logs."
    best time: "Dawn"
    rod: "Borrow my rod, it's behind the door."
  hatchet:
    aliases: [axe]
    location: "I left one in the stump by the woodshed. Take it."
    how to sharpen: "Rub it on a river stone."
  torch:
    how to make: "Smear pine resin on a stick and light it."
    burn time: "Ten minutes"
  map:
    how to open: "Press M. It fills in as you walk."
    markers: "Right-click to drop a pin."
  bandages:
    about: "They stop bleeding. Put one on fast."
    how to make: "Two scraps of cloth, or a handful of moss."
  berries:
    about: "Blue and black are good eating. White ones will kill you, and red ones make you sick."
  mushrooms:
    about: "Leave them all alone. Even I get them wrong."
  hypothermia:
    aliases: [cold]
    about: "Blue screen edges mean you're freezing. Get dry and sit by a fire."
  dying:
    aliases: [death]
    about: "You wake up here at the station. Your pack stays where you fell, but you keep your skills."
  saving:
    about: "The game saves whenever you sleep or sign a trail register."
  getting lost:
    about: "Stop and look for smoke. My chimney shows from anywhere in the valley."
  night:
    about: "Dark falls at eight and lasts twelve real minutes. Best to sleep through it."
  storms:
    about: "When you hear thunder, get off the ridges and away from lone trees."
  stamina:
    about: "The yellow bar. Running drains it and sitting fills it."
  difficulty:
    about: "Pick Gentle in the settings and animals won't attack. You can switch any time."
  trail boxes:
    about: "Red tins on posts, one every mile. I restock them on Sundays."
  ticks:
    about: "They wait in tall grass. Itchy, but harmless."
  hunting:
    about: "Rabbits and deer are fair game. The elk are protected."
  firewood:
    about: "Pick up fallen branches under the pines. Green wood only smokes."
  sprains:
    about: "A limp goes away after a night's sleep, or straight off with a splint."
  litter:
    about: "Pack it in, pack it out."
  compass:
    about: "Top of your screen. The red tick is north."
  beavers:
    about: "They flooded my best trail and I still can't stay mad at them."
  flare gun:
    location: "In the lookout's desk drawer."
    use: "Fire it when you hear the rotors, so the pilot can find you."
    shots: "Two"
  wet clothes:
    about: "Wet, you chill twice as fast. They dry in a minute beside a fire."
