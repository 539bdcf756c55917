facts:
  major town: {kind: term, meaning: a town of more than 100000 people}
  Harrowshire: {kind: county, population: 214000 people, area: 5200 sq km, seat: Harrowby, neighbours: [Eskdale, Brackenshire, Tamshire]}
  Eskdale: {kind: county, population: 168000 people, area: 4700 sq km, seat: Eskmouth, neighbours: [Harrowshire, Wolden, Tamshire, Northmere]}
  Wolden: {kind: county, population: 342000 people, area: 3900 sq km, seat: Woldminster, neighbours: [Eskdale, Northmere, Oakenshire, Fenland, Tamshire]}
  Northmere: {kind: county, population: 97000 people, area: 6100 sq km, seat: Merehead, neighbours: [Eskdale, Wolden, Fenland]}
  Brackenshire: {kind: county, population: 486000 people, area: 3400 sq km, seat: Brackley, neighbours: [Harrowshire, Tamshire, Westering]}
  Tamshire: {kind: county, population: 731000 people, area: 2900 sq km, seat: Tamford, neighbours: [Harrowshire, Eskdale, Wolden, Brackenshire, Oakenshire, Avonlea]}
  Oakenshire: {kind: county, population: 905000 people, area: 4100 sq km, seat: Kingsmoot, neighbours: [Wolden, Tamshire, Fenland, Middlemarch, Avonlea, Saltingshire, Downshire]}
  Fenland: {kind: county, population: 259000 people, area: 4400 sq km, seat: Eelbrook, neighbours: [Wolden, Northmere, Oakenshire, Saltingshire]}
  Westering: {kind: county, population: 377000 people, area: 3600 sq km, seat: Penhallow, neighbours: [Brackenshire, Avonlea, Tormoor]}
  Avonlea: {kind: county, population: 618000 people, area: 2500 sq km, seat: Avonbury, neighbours: [Tamshire, Oakenshire, Westering, Middlemarch, Sommerset]}
  Middlemarch: {kind: county, population: 812000 people, area: 1900 sq km, seat: Marchester, neighbours: [Oakenshire, Avonlea, Downshire, Sommerset]}
  Saltingshire: {kind: county, population: 433000 people, area: 2700 sq km, seat: Saltby, neighbours: [Oakenshire, Fenland, Cinque, Downshire]}
  Tormoor: {kind: county, population: 124000 people, area: 5600 sq km, seat: Torwick, neighbours: [Westering, Sommerset, Hartland]}
  Sommerset: {kind: county, population: 395000 people, area: 3200 sq km, seat: Ciderham, neighbours: [Avonlea, Middlemarch, Tormoor, Downshire, Hartland]}
  Downshire: {kind: county, population: 547000 people, area: 3000 sq km, seat: Chalkton, neighbours: [Oakenshire, Middlemarch, Saltingshire, Sommerset, Cinque]}
  Cinque: {kind: county, population: 289000 people, area: 1400 sq km, seat: Havenport, neighbours: [Saltingshire, Downshire]}
  Hartland: {kind: county, population: 151000 people, area: 2200 sq km, seat: Hartwell, neighbours: [Tormoor, Sommerset]}
  Lundray: {kind: county, population: 23000 people, area: 600 sq km, seat: Puffin Haven}
  Harrowby: {kind: town, in: Harrowshire, population: 38000 people}
  Cold Ashby: {kind: town, in: Harrowshire, population: 9400 people}
  Skelton: {kind: town, in: Harrowshire, population: 52000 people}
  Nab End: {kind: town, in: Harrowshire, population: 2100 people}
  Eskmouth: {kind: town, in: Eskdale, population: 44000 people}
  Thwaite: {kind: town, in: Eskdale, population: 7600 people}
  Kirkhollow: {kind: town, in: Eskdale, population: 15500 people}
  Woldminster: {kind: town, in: Wolden, population: 96000 people}
  Pickerby: {kind: town, in: Wolden, population: 27000 people}
  Saxthorpe: {kind: town, in: Wolden, population: 12800 people}
  Amble Cross: {kind: town, in: Wolden, population: 5300 people}
  Merehead: {kind: town, in: Northmere, population: 18000 people}
  Ulverby: {kind: town, in: Northmere, population: 6200 people}
  Gannet Bay: {kind: town, in: Northmere, population: 11300 people}
  Brackley: {kind: town, in: Brackenshire, population: 61000 people}
  Ironbridge: {kind: town, in: Brackenshire, population: 148000 people}
  Colliston: {kind: town, in: Brackenshire, population: 73000 people}
  Dunnock: {kind: town, in: Brackenshire, population: 14200 people}
  Fernlea: {kind: town, in: Brackenshire, population: 8800 people}
  Tamford: {kind: town, in: Tamshire, population: 205000 people}
  Millbeck: {kind: town, in: Tamshire, population: 84000 people}
  Wetherton: {kind: town, in: Tamshire, population: 46000 people}
  Aldwick: {kind: town, in: Tamshire, population: 19500 people}
  Stoke Parva: {kind: town, in: Tamshire, population: 3900 people}
  Kingsmoot: {kind: town, in: Oakenshire, population: 312000 people}
  Oakhurst: {kind: town, in: Oakenshire, population: 118000 people}
  Bramcote: {kind: town, in: Oakenshire, population: 57000 people}
  Elmstead: {kind: town, in: Oakenshire, population: 33000 people}
  Yewdale: {kind: town, in: Oakenshire, population: 10400 people}
  Little Hazel: {kind: town, in: Oakenshire, population: 1700 people}
  Eelbrook: {kind: town, in: Fenland, population: 29000 people}
  Sedgeby: {kind: town, in: Fenland, population: 41000 people}
  Marsham: {kind: town, in: Fenland, population: 13600 people}
  Withy: {kind: town, in: Fenland, population: 4500 people}
  Penhallow: {kind: town, in: Westering, population: 67000 people}
  Trevanny: {kind: town, in: Westering, population: 35000 people}
  Porthkell: {kind: town, in: Westering, population: 22500 people}
  Lanner: {kind: town, in: Westering, population: 6900 people}
  Avonbury: {kind: town, in: Avonlea, population: 174000 people}
  Chipping Vale: {kind: town, in: Avonlea, population: 39000 people}
  Sandwell: {kind: town, in: Avonlea, population: 88000 people}
  Honeyford: {kind: town, in: Avonlea, population: 16700 people}
  Marchester: {kind: town, in: Middlemarch, population: 126000 people}
  Loomley: {kind: town, in: Middlemarch, population: 241000 people}
  Spindleton: {kind: town, in: Middlemarch, population: 69000 people}
  Carding: {kind: town, in: Middlemarch, population: 24000 people}
  Nettlebed: {kind: town, in: Middlemarch, population: 7100 people}
  Saltby: {kind: town, in: Saltingshire, population: 79000 people}
  Herringfleet: {kind: town, in: Saltingshire, population: 54000 people}
  Cockle Quay: {kind: town, in: Saltingshire, population: 9900 people}
  Dunwold: {kind: town, in: Saltingshire, population: 17400 people}
  Torwick: {kind: town, in: Tormoor, population: 21000 people}
  Stannary: {kind: town, in: Tormoor, population: 12100 people}
  Widdle: {kind: town, in: Tormoor, population: 1200 people}
  Ciderham: {kind: town, in: Sommerset, population: 48000 people}
  Applegarth: {kind: town, in: Sommerset, population: 26000 people}
  Wellow: {kind: town, in: Sommerset, population: 63000 people}
  Mendle: {kind: town, in: Sommerset, population: 5800 people}
  Chalkton: {kind: town, in: Downshire, population: 102000 people}
  Lewick: {kind: town, in: Downshire, population: 58000 people}
  Ramsdean: {kind: town, in: Downshire, population: 20500 people}
  Flintham: {kind: town, in: Downshire, population: 8200 people}
  Havenport: {kind: town, in: Cinque, population: 91000 people}
  Rymouth: {kind: town, in: Cinque, population: 37000 people}
  Dymsea: {kind: town, in: Cinque, population: 14900 people}
  Hartwell: {kind: town, in: Hartland, population: 32000 people}
  Clovell: {kind: town, in: Hartland, population: 10900 people}
  Buckden: {kind: town, in: Hartland, population: 3300 people}
  Puffin Haven: {kind: town, in: Lundray, population: 7900 people}
  Southlight: {kind: town, in: Lundray, population: 900 people}
  Tam: {kind: river, length: 346 km, runs through: [Harrowshire, Tamshire, Oakenshire, Middlemarch, Downshire]}
  Esk: {kind: river, length: 128 km, runs through: [Eskdale, Northmere]}
  Ouse: {kind: river, length: 274 km, runs through: [Wolden, Oakenshire, Fenland]}
  Avel: {kind: river, length: 231 km, runs through: [Brackenshire, Tamshire, Avonlea, Sommerset]}
  Derrow: {kind: river, length: 187 km, runs through: [Eskdale, Wolden, Fenland]}
  Swale: {kind: river, length: 96 km, runs through: [Harrowshire, Brackenshire]}
  Lidd: {kind: river, length: 74 km, runs through: [Tormoor, Hartland]}
  Kenn: {kind: river, length: 152 km, runs through: [Westering, Avonlea, Middlemarch]}
  Rother: {kind: river, length: 109 km, runs through: [Downshire, Saltingshire]}
  Yarrow: {kind: river, length: 163 km, runs through: [Oakenshire, Saltingshire]}
  Fal: {kind: river, length: 58 km, runs through: [Westering]}
  Parret: {kind: river, length: 117 km, runs through: [Tormoor, Sommerset]}
  Nene: {kind: river, length: 83 km, runs through: [Fenland]}
  Irth: {kind: river, length: 141 km, runs through: [Harrowshire, Eskdale, Tamshire]}
  Cole: {kind: river, length: 39 km, runs through: [Middlemarch]}
  Wend: {kind: river, length: 67 km, runs through: [Wolden]}
  Brue: {kind: river, length: 45 km, runs through: [Sommerset]}
  Tavy: {kind: river, length: 91 km, runs through: [Tormoor, Westering]}
  Glen: {kind: river, length: 27 km, runs through: [Northmere]}
  Arun: {kind: river, length: 52 km, runs through: [Downshire]}
  Grimfell: {kind: peak, in: Harrowshire, elevation: 1240 m}
  Raven Pike: {kind: peak, in: Harrowshire, elevation: 1085 m}
  Old Cobb: {kind: peak, in: Harrowshire, elevation: 890 m}
  Black Stob: {kind: peak, in: Eskdale, elevation: 1310 m}
  Hart Crag: {kind: peak, in: Eskdale, elevation: 975 m}
  Windle Top: {kind: peak, in: Wolden, elevation: 720 m}
  Skarrow: {kind: peak, in: Northmere, elevation: 1425 m}
  White Maiden: {kind: peak, in: Northmere, elevation: 1160 m}
  Bracken Law: {kind: peak, in: Brackenshire, elevation: 655 m}
  Tam Beacon: {kind: peak, in: Tamshire, elevation: 410 m}
  Crown Hill: {kind: peak, in: Oakenshire, elevation: 385 m}
  Toot Mound: {kind: peak, in: Fenland, elevation: 62 m}
  Carn Du: {kind: peak, in: Westering, elevation: 810 m}
  Kestle Tor: {kind: peak, in: Westering, elevation: 590 m}
  Cleeve Knap: {kind: peak, in: Avonlea, elevation: 330 m}
  Gallows Rise: {kind: peak, in: Middlemarch, elevation: 245 m}
  Ness Head: {kind: peak, in: Saltingshire, elevation: 140 m}
  High Willow: {kind: peak, in: Tormoor, elevation: 935 m}
  Hound Tor: {kind: peak, in: Tormoor, elevation: 780 m}
  Grey Wether: {kind: peak, in: Tormoor, elevation: 865 m}
  Mendle Knoll: {kind: peak, in: Sommerset, elevation: 470 m}
  Long Barrow: {kind: peak, in: Downshire, elevation: 295 m}
  Samphire Cliff: {kind: peak, in: Cinque, elevation: 175 m}
  Stag Leap: {kind: peak, in: Hartland, elevation: 520 m}
  Gull Stack: {kind: peak, in: Lundray, elevation: 205 m}
  Beckfoot: {kind: town, in: Harrowshire, population: 4800 people}
  Scarside: {kind: town, in: Eskdale, population: 2900 people}
  Thorngumby: {kind: town, in: Wolden, population: 16100 people}
  Selkie Ness: {kind: town, in: Northmere, population: 1500 people}
  Slagworth: {kind: town, in: Brackenshire, population: 31000 people}
  Burford Lock: {kind: town, in: Tamshire, population: 28000 people}
  Ashcombe: {kind: town, in: Oakenshire, population: 42000 people}
  Heronsey: {kind: town, in: Fenland, population: 8500 people}
  Polgrain: {kind: town, in: Westering, population: 13100 people}
  Pershaw: {kind: town, in: Avonlea, population: 25000 people}
  Bobbington: {kind: town, in: Middlemarch, population: 49000 people}
  Winkle End: {kind: town, in: Saltingshire, population: 2600 people}
  Peatly: {kind: town, in: Tormoor, population: 4100 people}
  Cheddle: {kind: town, in: Sommerset, population: 11800 people}
  Shepton Cross: {kind: town, in: Downshire, population: 34000 people}
  Martello: {kind: town, in: Cinque, population: 6600 people}
