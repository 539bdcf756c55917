facts:
  Keeper Morwen:
    about: "I came to the island at nineteen to nurse my uncle, and never left. I stay because the lamp goes out for anyone else."
    fears: "the cellar stairs"
    sleeps: "from dawn until noon"
  lighthouse:
    about: "It was raised in 1811 after three ships were lost in one winter. The granite blocks are dovetailed so that no sea can shift them."
    legend: "They say a mason was walled up alive in the footings. That is why the lowest step is always warm."
    height: "140 feet"
    steps: "199"
  great lamp:
    about: "The lens floats on a bath of mercury, so a finger can turn it. It was ground in Paris and shipped in straw."
    legend: "When the flame burns green, somebody on the island will die within the week. It last did so the night my uncle fell."
    fuel: "paraffin"
    range: "eighteen miles"
  foghorn:
    legend: "On some nights a second horn answers from the sea. It is thought to be the Marigold, still asking the way home."
    signal: "two blasts every minute"
    repair: "a new leather diaphragm"
  cellar:
    about: "It was dug to store oil. We gave up using it because it floods at every spring tide."
    legend: "Something below knocks three times at midnight. Whoever knocks back loses their voice for a year."
    key: "on the nail behind the clock"
  Grey Lady:
    about: "In life she was Annis Vane, the first keeper's wife. She died of cold, waiting on the rocks for his boat."
    legend: "She walks to warn of storms and has never harmed anyone. If she offers her hand, you must curtsey and look away."
    haunts: "the gallery"
    appears: "at dusk"
  Drowned Boy:
    about: "He washed ashore in 1860 with no name on him. The islanders buried him without shoes."
    legend: "He leaves wet footprints because he is searching for his boots. Set a pair on the doorstep and he will leave the house alone."
    haunts: "the boathouse"
    weakness: "lullabies"
  Black Dog:
    legend: "It belonged to a wrecker and was hanged beside him. It follows only those who have told a lie that day."
    haunts: "the cliff path"
    weakness: "cold iron"
    appears: "on moonless nights"
  Pale Monk:
    about: "He was Brother Cadoc, last of the priory. He starved himself after selling the altar silver."
    haunts: "the priory ruins"
    wants: "to have his confession heard"
  Silas Vane:
    about: "Silas was the first keeper and a former navy gunner. He rowed out to a wreck one night and did not return."
    legend: "Some say he never drowned but ran off to Lisbon with the ship's gold. A letter in his hand arrived forty years after."
    grave: "an empty one by the chapel wall"
  Jonah Vane:
    about: "Jonah, son of Silas, kept the light for thirty years. Mercury fumes drove him mad, and he painted every window black."
    grave: "under the thorn tree"
    died: "1871"
  Uncle Perran:
    aliases: [Perran]
    about: "He taught me the trade and kept bees. He fell from the gallery on a windless night, and the coroner called it an accident."
    died: "1921"
  Marigold:
    about: "She was an emigrant ship bound for Quebec. She struck because her captain took a bonfire for the light. Only a baby survived."
    legend: "Every seventh year she sails past with all her lanterns lit. Anyone who waves is taken aboard."
    cargo: [slate, pianos]
    sank: "1843"
  Osprey:
    about: "She was a revenue cutter chasing smugglers. Her own powder store blew her apart."
    sank: "1790"
    location: "off the north point"
  the Teeth:
    about: "The reef is seven ridges of black basalt. It is deadly because it lies just a yard under at high water."
    legend: "A giant tried to bite the island off its root. He broke his jaw and left his teeth behind."
    location: "half a mile west"
  chapel:
    about: "Fishermen built it out of wreck timber. It has had no priest since the last one fled in his nightshirt."
    location: "above the harbour"
    open: "Sundays only"
  sunken bell:
    legend: "Raiders stole it from the priory, and its weight sank their boat. It tolls under the water before a drowning."
    location: "the bottom of Gull Bay"
    weight: "half a ton"
  priory ruins:
    about: "Twelve monks once lived here by making salt. Plague brought in a bale of cloth finished them."
    location: "the south headland"
    danger: "falling masonry"
  graveyard:
    about: "All the stones face inland, so the dead need not look at the sea. Unknown sailors get a white pebble instead of a name."
    legend: "Count the graves twice and you will get one more the second time. The extra one is yours."
    location: "behind the chapel"
  wishing well:
    legend: "It grants a wish in exchange for a memory. A girl once wished so often that she forgot her own name."
    depth: "sixty feet"
    water: "brackish, unfit to drink"
  Singing Cave:
    about: "The sound is made by wind passing through a hole in the roof. Smugglers hid brandy on its upper ledge."
    legend: "A mermaid was chained there by a jealous fisherman. She sings to lure his descendants."
    danger: "the tide fills it in minutes"
    location: "under the east cliff"
  standing stones:
    about: "They are older than any record. The tallest lines up with the midwinter sunrise."
    legend: "They were sisters, turned to rock for dancing on the Sabbath. At New Year they go down to the shore to drink."
    number: "nine"
  thorn tree:
    legend: "It sprang from a shipwrecked pilgrim's staff. It bleeds if cut, and so no islander will burn its wood."
    blooms: "at Christmas"
  causeway:
    about: "The monks laid it stone by stone over forty years. White posts mark its edge, for there is quicksand on either side."
    passable: "two hours either side of low water"
    length: "a mile and a quarter"
  ferry:
    runs: "Tuesdays and Fridays"
    fare: "one shilling"
    skipper: "Old Tregear"
  Old Tregear:
    aliases: [Tregear]
    about: "He will not stay ashore here after dark, because he once met his own double on the jetty. He has not cut his hair since."
    drinks: "rum and milk"
  Widow Pascoe:
    about: "She was the granddaughter of the baby saved from the wreck. She lays a place at supper for each of her three lost sons."
    sells: [candles, salt, eggs]
    home: "the blue cottage"
  Doctor Finch:
    about: "He came from London to prove that ghosts are nonsense. His hair turned white after a night in the cellar."
    home: "a room over the inn"
    wants: "a photograph of a spirit"
  Lantern Inn:
    aliases: [the inn]
    legend: "Room four is never let, as its bed is found slept in every morning. A pedlar was murdered there for his pack."
    price: "three shillings a night"
    serves: [crab pie, cider]
  Barnacle:
    about: "My cat arrived in a floating drawer. He hisses at empty corners, and I have learned to trust him."
    eats: "sprats"
  seals:
    legend: "They are the souls of drowned sailors. A man who kills one will never catch another fish."
    location: "the western skerries"
    season: "September to November"
  fog:
    about: "It forms where the warm current meets the cold. It can cover the island in ten minutes."
    legend: "It speaks in the voices of those you have lost. Turn your coat inside out and it cannot lead you astray."
    season: "spring"
  logbook:
    about: "Every keeper has written in it daily. Three pages from 1843 were cut out with a razor."
    legend: "New entries appear in it overnight. They always describe tomorrow."
    location: "the watch room desk"
  music box:
    legend: "It plays by itself whenever a child lands on the island. It has been thrown in the sea twice and come back dry."
    tune: "Blow the Wind Southerly"
    location: "the nursery"
  cracked mirror:
    legend: "It shows the room as it was a century ago. We keep it covered because the people in it have started to notice us."
    location: "the second landing"
  hagstone:
    about: "It is a pebble with a hole worn through by the sea. It only works if found, never if bought."
    use: "look through it to see spirits"
    location: "the shingle beach"
  salt circle:
    use: "keeps the dead out"
    lasts: "until cockcrow"
  wreckers:
    about: "They lured ships in by tying lanterns to donkeys. A maidservant betrayed them, and six were hanged."
    leader: "Red Hannaford"
  Night of Lanterns:
    about: "We float one candle for every soul the sea has taken. Nobody may speak until the last has gone out."
    date: "the second of November"
  corpse lights:
    legend: "They are carried by unchristened children. Follow one and it leads to the place where you will die."
    colour: "pale blue"
