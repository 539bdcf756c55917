# yaml-language-server: $schema=../schema/knowledge.json
# What everybody in the house knows, in words that any of them could say.
# Whatever a character mentions, a player asks about next, so each such noun is here.

facts:
  Professor Garrod:
    aliases: [professor, prof, Garrod, Edmund, victim, deceased, dead man, uncle, director]
    pronoun: he
  murder:
    aliases: [case, crime, killing, death]
    about: The Professor was struck from behind on the terrace last night. Mrs Dunnock found him at six this morning.
  body:
    aliases: [corpse, wound, blood]
    about: He is still on the terrace, as he was found. You had better examine him yourself.
    location: terrace
  dismissal: {aliases: [sacking], about: The Professor gave Tam Rennick a month's notice yesterday.}
  armchair: {aliases: [chair], about: The armchair in the library is where the Canon sits.}
  mallet:
    aliases: [weapon, murder weapon, hammer]
    about: He was struck with the ice mallet. It belongs to the house, and hangs by the terrace door where anybody could take it.
  observatory:
    aliases: [Skarrow Top, house, station, mountain]
    about: Skarrow Top is a weather observatory, four thousand feet up. The cable car is the only way in or out.
  hall:
  terrace: {aliases: [crime scene, scene of the crime]}
  study:
  office:
  library:
  parlour: {aliases: [sitting room, drawing room]}
  kitchen:
  engine room:
  bedrooms: {aliases: [upstairs], about: The bedrooms are upstairs. The sergeant has been through them and found nothing.}
  cable car: {aliases: [car], about: The cable car was stopped at four yesterday for the storm. It runs again at noon.}
  storm: {aliases: [weather, wind, blizzard], about: "It blew all evening, and the snow began at about half past ten. The shutters were closed from dusk."}
  snow: {aliases: [snowfall], about: The snow began at about half past ten.}
  shutters: {aliases: [windows], about: The shutters were closed from dusk. From outside you cannot see a chink of light.}
  footprints: {aliases: [tracks], about: The snow had covered everything by morning.}
  fingerprints: {aliases: [prints, gloves], about: "Nobody goes outside without gloves, so there will be no fingerprints."}
  coats: {aliases: [boots, oilskins, lantern], about: "The oilskins, boots and lantern in the hall are for anybody who goes out."}
  door: {aliases: [terrace door], about: The terrace door is never locked. Anybody could slip out from the hall unseen.}
  clock: {aliases: [hall clock, electric clock], about: "The hall clock is electric. It was right at dinner and is twenty minutes slow now, and it never loses while the current is on."}
  dinner: {aliases: [supper, meal], about: "Dinner was at seven. The Professor hardly spoke, and at nine he went to his study."}
  instruments: {aliases: [gauges], about: The instruments are on the terrace. Mr Pellow is meant to read them every night at ten.}
  dynamo: {aliases: [generator, engine], about: "The dynamo makes all the current in the house, for the lights, the clock and the wireless. Tam Rennick minds it."}
  recorder: {about: "The recorder in the engine room draws a chart of the current, day and night."}
  wireless: {aliases: [radio], about: "The wireless is in the library. It runs off the house current, like the lights."}
  paper: {aliases: [good paper, notepaper], about: The good notepaper is kept in the library.}
  lights: {aliases: [power, electricity, current, power cut, blackout, outage, power failure, lamp]}
  will: {aliases: [inheritance, testament, legacy], about: Cicely inherits nearly everything. There is a copy of the will in the study.}
  desk: {aliases: [drawer], about: "The Professor kept the accounts locked in his desk, in the study."}
  diary: {about: The Professor wrote up his diary every day. It will be in the study.}
  barometer: {about: The barometer is in the study. He never let anybody else open its case.}
  grate: {aliases: [fireplace, fire, ashes], about: The only open fire is in the library.}
  pantry: {aliases: [larder], about: The pantry is off the kitchen. Only Mrs Dunnock goes in.}
  sofa: {about: The sofa is in the parlour.}
  candle: {about: "There are candles in most rooms, in case the dynamo stops."}
  trustees: {aliases: [board, bishop], about: "The trustees meet in town, under the Bishop. They leave the money to their treasurer, Canon Lisle."}
  figures: {aliases: [numbers], about: "There are two sorts of figures here. Mr Pellow keeps the readings, and the Canon keeps the accounts."}
  money: {aliases: [funds, finances], about: "The observatory lives on a trust fund, and always seems short. The Professor's own money goes by his will."}
  bank: {aliases: [County Bank], about: The observatory's money is at the County Bank. A letter came from there by yesterday's car.}
  # Evidence is nobody's topic until it has been found.
  watch: {when: {has: watch}, aliases: [pocket watch]}
  note: {when: {has: note}, aliases: [message, handwriting]}
  logbook: {aliases: [log, log book, readings]}
  chart: {when: {has: chart}}
  cap: {when: {has: cap}, aliases: [hat]}
  bottle: {aliases: [port]}
  letter: {aliases: [burnt letter, bank letter]}
  ledger: {aliases: [accounts, account book]}
  key: {aliases: [desk key, spare key], about: "Only the desk in the study is ever locked. The Professor hid his key somewhere in that room, and Mrs Dunnock has the spare."}
  Brandt and Sons: {when: theft_known, aliases: [Brandt, firm], about: No such firm has ever done any work up here.}
