# yaml-language-server: $schema=../schema/world.json
# The Ten O'Clock Reading. Play it before you read on: these files give the answer away.
# The rooms lie further apart than a voice carries, so each suspect is questioned alone.

world:
  name: Skarrow Top
  spawns: [[0, 0]]
  earshot: 6
  refers: false
  day: 86400

places:
  hall:
    position: [0, 0]
    description: Stone flags, a row of coats and an electric clock. Every room opens off it, and so does the terrace door.
  terrace:
    position: [0, 18]
    description: A walled ledge above the clouds, with no lamp. The body lies by the instruments, a mallet beside it. Snow has filled every footprint, and the shutters let no light out of the house.
  study:
    position: [-14, 14]
    description: The Professor's room, ruled and squared. His diary lies open on the desk, next to a copy of his will.
  office:
    position: [14, 14]
    description: Graph paper, cocoa rings and a camp bed drawn up to the stove. The logbook is on the table.
  library:
    position: [-18, 0]
    description: One deep armchair, a wireless in a walnut case, and a grate that nobody has swept.
  parlour:
    position: [18, 0]
    description: Magazines, cigarette ends and a candle. Somebody has plumped up the sofa with great care.
  kitchen:
    position: [-14, -14]
    description: Warm, scrubbed and smelling of seed cake. The pantry door is ajar.
  engine room:
    position: [14, -14]
    description: The dynamo thuds on its bed. On the wall a recorder draws the current on a paper chart.

things:
  clock:
    at: hall
    aliases: [electric clock, hall clock]
    description: It runs off the house current. It is going now, but it is twenty minutes slow.
  coats:
    at: hall
    aliases: [boots, pegs, oilskins, lantern]
    description: Oilskins, snow boots and a storm lantern, for anybody's use. They have hung over the hot pipe all night and are quite dry.
  door:
    at: hall
    hidden: true
    aliases: [terrace door, hook]
    description: It has a latch and no lock. Beside it is an empty hook, labelled MALLET.
  body:
    at: terrace
    aliases: [corpse, professor, Garrod, victim, pockets, pocket, wound, head]
    description:
      - text: One blow, from behind. There is no snow under him. His watch broke as he fell, and stands at five past ten. In his pocket is an unsigned note, "Terrace, ten o'clock. I can explain the figures." You take the watch and the note.
        do: [{give: watch}, {give: note}]
      - One blow, from behind. There is no snow under him, and nothing more in his pockets.
  mallet:
    at: terrace
    aliases: [weapon, murder weapon, hammer, blood]
    description: A boxwood mallet for knocking ice off the instruments. There is blood on the head. Anybody could swing it, and everybody here wears gloves.
  instruments:
    at: terrace
    aliases: [gauge, gauges, thermometer]
    description: The gauges are cased in a whole night's ice. Nobody can have read them since dusk.
  snow:
    at: terrace
    hidden: true
    aliases: [footprints, tracks, ground, shutters, wall]
    description: Smooth and unmarked. From here, with the shutters closed, you could not tell whether the house was lit or dark.
  desk:
    at: study
    aliases: [drawer, drawers, desk drawer, lock]
    description:
      - when: {has: key}
        text: The key turns. You take out the observatory's ledger. Three payments to Brandt and Sons, nine hundred pounds in all, are ringed in red. The Professor has written "No such firm". Each is signed by the treasurer, H. Lisle.
        do: [{give: ledger}]
      - {when: {has: ledger}, text: There is nothing more in the drawer.}
      - The drawer is locked, and scratched where somebody has tried a paper knife. He must have kept the key near, among his own things. The cook may have a spare.
  diary:
    at: study
    aliases: [papers]
    description: Yesterday's page. "Gave Rennick notice. C. in tears. P. yawning again. Bank has replied, and the figures are false. Have given the wretch until morning. Wind the barometer."
  will:
    at: study
    aliases: [testament]
    description: Six thousand pounds to his niece Cicely, unless she marries without his consent. Fifty to Mrs Dunnock. His slide rule to Mr Pellow. Nothing to Canon Lisle, "who has no use for money".
  barometer:
    at: study
    description:
      - when: {not: {has: key}}
        text: It says Stormy. Inside the case, on a nail, hangs a small key. You take it.
        do: [{give: key}]
      - It says Stormy.
  table:
    at: office
    name: logbook
    aliases: [log, log book, table, readings]
    description:
      - text: A reading for every night at ten, in Mr Pellow's neat hand. Last night's says "Wind north, all well". So does tonight's, and it is only morning. You take the logbook.
        do: [{give: logbook}]
  camp bed:
    at: office
    aliases: [bed, stove, cocoa, graph paper]
    description: Three blankets and a hot-water bottle. It is the bed of a man who does not mean to go out.
  wireless:
    at: library
    aliases: [radio, wireless set]
    description: A mains set with no battery. Its flex runs to the wall, so it plays only while the dynamo turns.
  armchair:
    at: library
    aliases: [chair, newspaper, programme, books, shelves]
    description: Down the side is yesterday's newspaper. Somebody has underlined the evening concert, piece by piece, and three horses on the racing page.
  grate:
    at: library
    aliases: [fireplace, fire, ashes, hearth]
    description:
      - when: {not: bank_known}
        text: A drift of burnt paper. Old sermons, says the Canon. It might repay sifting, once you know what papers the Professor had on his mind.
      - text: You rake out half a burnt letter from the County Bank. "...no firm of Brandt and Sons. The nine hundred pounds was paid into the private account of your treasurer..." You keep it.
        do: [{give: letter}]
      - Only ash is left.
  sofa:
    at: parlour
    aliases: [couch, cushions, settee]
    description:
      - text: Behind the cushions is a man's cap, black with engine oil and marked T.R. You take it.
        do: [{give: cap}]
      - There is nothing else behind the cushions.
  candle:
    at: parlour
    aliases: [cigarette ends, cigarettes, ashtray, magazines]
    description: Burnt down half an inch, in a room with electric light. Of the cigarette ends in its saucer, only half have lipstick on them.
  pantry:
    at: kitchen
    aliases: [larder, flour bin, pantry door, cupboard]
    description:
      - text: A stool, one sticky glass, and in the flour bin a bottle of the Professor's best port, nearly empty. You take the bottle.
        do: [{give: bottle}]
      - A stool, a glass and a good deal of flour.
  dynamo:
    at: engine room
    aliases: [generator, engine]
    description: Lovingly kept. Its tank is small, and must be topped up every two hours. The recorder on the wall would show any stop.
  recorder:
    at: engine room
    aliases: [chart, paper chart, dynamo chart]
    description:
      - text: Last night's chart has been pushed behind the recorder. The line drops to nothing at five to ten, and stays there until a quarter past. For twenty minutes the house had no current. You take the chart.
        do: [{give: chart}]

items:
  watch:
    aliases: [pocket watch, broken watch]
    limit: 1
    description: The Professor's. It broke as he fell, at five past ten.
  note:
    aliases: [unsigned note, message]
    limit: 1
    description: In pencilled capitals, unsigned. "Terrace, ten o'clock. I can explain the figures."
  logbook:
    aliases: [log, log book]
    limit: 1
    description: Mr Pellow has already written up tonight's ten o'clock reading, and it is only morning.
  chart:
    aliases: [dynamo chart, paper chart]
    limit: 1
    description: The house had no current from five to ten until a quarter past.
  cap:
    aliases: [hat, oily cap]
    limit: 1
    description: Oily, and marked T.R. It was in the parlour sofa.
  bottle:
    aliases: [port, port bottle, bottle of port]
    limit: 1
    description: The Professor's best port, with a floury thumbprint on it.
  letter:
    aliases: [burnt letter, bank letter]
    limit: 1
    description: From the County Bank. "...no firm of Brandt and Sons. The nine hundred pounds was paid into the private account of your treasurer..."
  ledger:
    aliases: [account book, accounts]
    limit: 1
    description: Nine hundred pounds paid to Brandt and Sons, signed by the treasurer, H. Lisle. The Professor has written "No such firm".
  key:
    aliases: [desk key, small key, spare key]
    limit: 1
    description: It should fit the desk in the study.
