# Model-written. The questions in ../questions.tsv are model-written and model-labelled.
facts:
  cloud monastery:
    aliases: [abbey]
    about: Ninety monks live up there, and most have not spoken since they arrived.
    location: [60, 420]
    requirement: Bare feet and no blade.
  silver mine:
    about: Eleven levels of tunnel that pay for everything you see.
    location: [-210, 90]
    owner: Dagna Stonebrow
    requirement: A digging permit.
    danger: Firedamp below the sixth level.
  old mine:
    about: It was boarded up when the copper ran out.
    location: [-330, -60]
    danger: Rotten props and sudden drops.
  The Pick and Shovel:
    aliases: [pub, inn]
    about: The night shift drinks here at breakfast.
    location: [18, -12]
    owner: Big Annika
  assay office:
    about: Bring a rock and they will tell you whether you are rich.
    location: [35, 20]
    owner: The Crown
  forge:
    aliases: [smithy]
    about: The one roof in town where snow never settles.
    location: [-40, 15]
    owner: Björn Halvard
  spring:
    aliases: [baths]
    about: It comes out of the rock steaming and smells of eggs.
    location: [95, -70]
  lift:
    aliases: [elevator]
    about: A wicker cage that is winched up the cliff face.
    location: [50, 130]
    price: 4
    owner: Tam Wickett
  devil's staircase:
    about: Three thousand icy steps, no two the same height.
    location: [140, 260]
    danger: Gusts that pluck climbers off the edge.
  pilgrims' hostel:
    about: Straw bunks for anyone on the holy road.
    location: [70, 45]
    price: 2
  chain bridge:
    about: It sways across the gorge and is the only road east.
    location: [280, 10]
    requirement: A toll token.
  mirror lake:
    aliases: [tarn]
    about: Its surface shows tomorrow's sky.
    location: [-120, 380]
    danger: Thin ice near the middle.
  keep:
    aliases: [fort]
    about: A squat stronghold where the ingots wait for the thaw.
    location: [-15, -110]
    owner: Baroness von Adler
  hall of echoes:
    about: Words said in that chamber come back a year later.
    location: [75, 440]
    requirement: A day of fasting.
  scriptorium:
    aliases: [library]
    about: Here the brothers copy books in fingerless gloves.
    location: cloud monastery
    requirement: A letter from the abbot.
  miners' guild:
    about: It sets wages and pays for funerals.
    location: [-60, -35]
    requirement: Ten loads of ore and a sponsor.
  Mount Skarn:
    aliases: [summit]
    about: The highest peak of the range, climbed twice and descended once.
    location: [200, 1500]
    danger: Avalanches after midday.
  Abbot Tenzel:
    about: He was a general before he shaved his head.
    location: cloud monastery
    teaches: Meditation.
  Brother Anselm:
    about: The cellarer, excused from silence so that he can haggle.
    location: [55, 400]
    teaches: Brewing.
  Brother Ash:
    about: A scarred monk who guards the upper gate.
    location: devil's staircase
    teaches: Staff fighting.
  Sister Maëlle:
    about: She has set more bones than she can count.
    location: pilgrims' hostel
    teaches: First aid.
  Dagna Stonebrow:
    about: A dwarf who began as a cart pusher and bought out her masters.
    location: miners' guild
    teaches: Prospecting.
  Björn Halvard:
    about: A northerner with no eyebrows left and a gift for steel.
    location: forge
    teaches: Smelting.
  Big Annika:
    about: She pours the drinks and ends the fights.
    location: The Pick and Shovel
  Tam Wickett:
    about: A tinkerer who is afraid of heights.
    location: lift
  Baroness von Adler:
    about: She governs the pass and takes a tenth of whatever crosses it.
    location: keep
  Jorund the Lame:
    about: He tripped on the first vein and never walked straight again.
  Hope:
    about: An orphan who runs messages between the shifts.
    location: assay office
  foreman:
    aliases: [overseer]
    about: He counts heads going down and heads coming up.
    location: silver mine
  gem cutter:
    aliases: [jeweller]
    about: A squinting gnome who turns pebbles into dowries.
    location: [28, 38]
    teaches: Faceting.
  guide:
    about: She will get you over the top with most of your toes.
    location: chain bridge
    price: 35
    teaches: Climbing.
  cook:
    about: He has one pot and has never let it go cold.
    location: pilgrims' hostel
  furrier:
    about: She buys hides and stitches winter clothes.
    location: [-22, 52]
    teaches: Skinning.
  hermit:
    about: He left the monks because he found them too sociable.
    location: mirror lake
  quartermaster:
    about: The keeper of the company stores.
    location: [-170, 70]
  pick:
    aliases: [pickaxe]
    about: The first thing a miner buys and the last he pawns.
    price: 18
    seller: Björn Halvard
    material: Steel on a hickory haft.
    use: Breaking ore out of the rock.
  ice axe:
    about: No climber leaves town without one.
    price: 26
    seller: Björn Halvard
    use: Cutting steps and stopping a slide.
  miner's lamp:
    about: A caged flame worn on the cap.
    price: 11
    seller: quartermaster
    material: Tin and wire gauze.
  blasting powder:
    aliases: [explosives]
    about: Black grit in a waxed keg.
    price: 40
    seller: quartermaster
    material: Saltpetre, sulphur and charcoal.
    use: Clearing blocked tunnels.
    danger: One spark sets it off.
  digging permit:
    aliases: [licence]
    about: A stamped tag, good for one season underground.
    price: 25
    seller: foreman
  fur cloak:
    about: Heavy, smelly and warm.
    price: 55
    seller: furrier
    material: Marmot skins.
  snowshoes:
    about: Wide frames that strap under a boot.
    price: 16
    seller: furrier
    material: Birch and gut.
    use: Crossing deep drifts.
  prayer beads:
    about: A string of eighty, one for each vow.
    price: 7
    seller: Brother Anselm
    material: Juniper wood.
    use: Calming restless spirits.
  staff:
    about: A monk's walking stick and only weapon.
    price: 13
    seller: Brother Ash
    material: Rowan shod with iron.
  butter tea:
    about: Closer to soup than to a drink.
    price: 1
    seller: cook
    use: Easing height sickness.
  yak cheese:
    about: So hard that one piece lasts a whole shift.
    price: 3
    seller: cook
  génépi:
    aliases: [liqueur]
    about: A yellow spirit the brothers distil in secret.
    price: 9
    seller: Brother Anselm
    material: Wormwood flowers and honey.
  stout:
    aliases: [beer]
    about: Black enough to hide the dust in it.
    price: 2
    seller: Big Annika
  silver ore:
    about: Dull lumps with a bright thread through them.
    location: silver mine
    price: 8
  lead:
    about: A soft metal left over from refining.
    price: 2
    use: Roofing and sling shot.
  moonstone:
    about: A milky gem that waxes and wanes.
    location: old mine
    price: 120
    seller: gem cutter
    use: Enchanting rings.
  frost salve:
    aliases: [ointment]
    about: A pink grease that stings like nettles.
    price: 15
    seller: Sister Maëlle
    material: Tallow and edelweiss.
    use: Saving frozen fingers.
  edelweiss:
    about: A woolly flower of the high ledges.
    location: Mount Skarn
  canary:
    about: A little singer that every crew takes below.
    price: 6
    seller: quartermaster
    use: Warning of bad air.
  yak:
    about: A shaggy beast with more patience than sense.
    location: [110, -150]
    price: 90
    owner: Abbot Tenzel
  ox:
    about: Eight of them walk in a circle to turn the winch.
    location: lift
    owner: Tam Wickett
  bear:
    about: A brown giant that raids the middens each thaw.
    location: [-260, 240]
    danger: It charges anyone near its cubs.
    drops: A thick hide and claws.
  snow leopard:
    about: You will be watched by ten for each one you see.
    location: [330, 610]
    drops: A spotted pelt.
  frost troll:
    about: A blue brute that sleeps upright in the drifts.
    location: chain bridge
    danger: It hurls boulders.
    drops: Tusks and stolen purses.
  kobold:
    aliases: [knocker]
    about: A spiteful tunneller that moves the roof props for fun.
    location: old mine
    drops: Candle stubs and nuggets.
  stone golem:
    about: It was carved to dig and nobody told it to stop.
    location: silver mine
    material: Granite and a bound soul.
    drops: A runed core.
  harpy:
    about: A shrieking hag with a vulture's wings.
    location: devil's staircase
    danger: She drags her prey off ledges.
    drops: Long grey feathers.
  dwarf:
    about: Their clans were under this mountain before it had a name.
    location: [-400, 160]
  white wyrm:
    aliases: [dragon]
    about: It sleeps coiled inside the glacier.
    location: Mount Skarn
    danger: Its breath freezes blood.
    drops: Scales that never melt.
  Saint Évrard:
    about: He followed a crow through a blizzard and prayed where it landed.
  long winter:
    about: Three years with no thaw, when the town burned its own doors.
  Order of the Still Flame:
    about: A brotherhood sworn to tend one candle until the world ends.
    requirement: A year without speech.
  heart of the mountain:
    about: A ruby as big as a barrel, which old diggers swear they have heard beating.
  fall:
    about: Our name for the day the ninth level caved in on sixty men.
predicates:
  teaches:
    asked_as: [teach, train, learn from]
  material:
    asked_as: [made of, ingredients]
  use:
    asked_as: [used for, good for, purpose]
  danger:
    asked_as: [dangerous, safe, risk]
  drops:
    asked_as: [drop, loot]
  requirement:
    asked_as: [need, enter, join]
