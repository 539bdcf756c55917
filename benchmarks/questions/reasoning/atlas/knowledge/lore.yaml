facts:
  major city: {kind: term, meaning: a city with a population over 150000}
  Norvane: {kind: province, population: 820000, area: 96000, capital: Frosthaven, highest point: Mount Skarn, borders: [Kelmark, Belisar, Corvath]}
  Kelmark: {kind: province, population: 1460000, area: 71000, capital: Kelstad, highest point: Mount Orrin, borders: [Norvane, Ostrey, Corvath]}
  Ostrey: {kind: province, population: 2240000, area: 54000, capital: Marnau, highest point: Mount Cael, borders: [Kelmark, Drumhal, Aldmoor, Corvath]}
  Drumhal: {kind: province, population: 610000, area: 118000, capital: Dunmarra, highest point: Mount Varga, borders: [Ostrey, Fennick, Hestrel, Aldmoor]}
  Fennick: {kind: province, population: 1130000, area: 38000, capital: Reedham, highest point: Heron Knoll, borders: [Drumhal, Tarsk, Jorund]}
  Tarsk: {kind: province, population: 470000, area: 142000, capital: Volgrad, highest point: Mount Zorin, borders: [Fennick, Ulmark, Jorund]}
  Belisar: {kind: province, population: 3870000, area: 47000, capital: Port Amsel, highest point: Mount Lisse, borders: [Norvane, Corvath, Wendmar]}
  Corvath: {kind: province, population: 2950000, area: 63000, capital: Ravensk, highest point: Crowpeak, borders: [Norvane, Kelmark, Ostrey, Belisar, Aldmoor, Galdry]}
  Aldmoor: {kind: province, population: 5320000, area: 82000, capital: Aurelle, highest point: Mount Alder, borders: [Ostrey, Drumhal, Corvath, Hestrel, Merrow, Galdry, Ildren]}
  Hestrel: {kind: province, population: 1780000, area: 59000, capital: Ilvane, highest point: Mount Hask, borders: [Drumhal, Aldmoor, Jorund, Ildren]}
  Jorund: {kind: province, population: 2060000, area: 88000, capital: Halvard, highest point: Mount Brann, borders: [Fennick, Tarsk, Hestrel, Ulmark, Pellam]}
  Ulmark: {kind: province, population: 930000, area: 104000, capital: Osgard, highest point: Mount Ulla, borders: [Tarsk, Jorund, Sarnia]}
  Wendmar: {kind: province, population: 2610000, area: 33000, capital: Seaholm, highest point: Gull Rock, borders: [Belisar, Galdry, Quenby]}
  Galdry: {kind: province, population: 1590000, area: 45000, capital: Thornbury, highest point: Mount Gale, borders: [Corvath, Aldmoor, Wendmar, Merrow, Lorvia]}
  Merrow: {kind: province, population: 4480000, area: 67000, capital: Castamar, highest point: Mount Perrin, borders: [Aldmoor, Galdry, Ildren, Rethis, Lorvia]}
  Ildren: {kind: province, population: 3140000, area: 76000, capital: Lyssandre, highest point: Mount Sive, borders: [Aldmoor, Hestrel, Merrow, Pellam, Vantor]}
  Pellam: {kind: province, population: 1270000, area: 52000, capital: Wexcombe, highest point: Mount Dorn, borders: [Jorund, Ildren, Sarnia, Yarrin, Vantor]}
  Sarnia: {kind: province, population: 740000, area: 127000, capital: Akhet, highest point: Red Tooth, borders: [Ulmark, Pellam, Yarrin]}
  Quenby: {kind: province, population: 1910000, area: 21000, capital: Larkspur, highest point: Beacon Hill, borders: [Wendmar, Lorvia]}
  Lorvia: {kind: province, population: 2780000, area: 41000, capital: Belcara, highest point: Mount Oriel, borders: [Galdry, Merrow, Quenby, Rethis]}
  Rethis: {kind: province, population: 3420000, area: 58000, capital: Tyrrhen, highest point: Mount Thera, borders: [Merrow, Lorvia, Vantor]}
  Vantor: {kind: province, population: 1350000, area: 91000, capital: Castrel, highest point: Mount Ashen, borders: [Ildren, Pellam, Rethis, Yarrin]}
  Yarrin: {kind: province, population: 560000, area: 109000, capital: Kaldera, highest point: Sunspike, borders: [Pellam, Sarnia, Vantor]}
  Zethos: {kind: province, population: 290000, area: 8400, capital: Coralis, highest point: Mount Ember}
  Frosthaven: {kind: city, population: 74000, province: Norvane}
  Skarby: {kind: city, population: 212000, province: Norvane}
  Eldwick: {kind: city, population: 41000, province: Norvane}
  Tunholm: {kind: city, population: 18500, province: Norvane}
  Kelstad: {kind: city, population: 388000, province: Kelmark}
  Brenna: {kind: city, population: 167000, province: Kelmark}
  Orlund: {kind: city, population: 62000, province: Kelmark}
  Vikkel: {kind: city, population: 29000, province: Kelmark}
  Marnau: {kind: city, population: 91000, province: Ostrey}
  Dellin: {kind: city, population: 540000, province: Ostrey}
  Harrowgate: {kind: city, population: 236000, province: Ostrey}
  Sulby: {kind: city, population: 58000, province: Ostrey}
  Pendry: {kind: city, population: 33000, province: Ostrey}
  Dunmarra: {kind: city, population: 83000, province: Drumhal}
  Torvik: {kind: city, population: 47000, province: Drumhal}
  Ashkel: {kind: city, population: 12400, province: Drumhal}
  Reedham: {kind: city, population: 194000, province: Fennick}
  Mossley: {kind: city, population: 71000, province: Fennick}
  Elvet: {kind: city, population: 36000, province: Fennick}
  Wyke: {kind: city, population: 22000, province: Fennick}
  Volgrad: {kind: city, population: 68000, province: Tarsk}
  Irsk: {kind: city, population: 39000, province: Tarsk}
  Kamen: {kind: city, population: 8700, province: Tarsk}
  Port Amsel: {kind: city, population: 1120000, province: Belisar}
  Cassine: {kind: city, population: 430000, province: Belisar}
  Lirren: {kind: city, population: 205000, province: Belisar}
  Tavi: {kind: city, population: 88000, province: Belisar}
  Bexley: {kind: city, population: 52000, province: Belisar}
  Orsay: {kind: city, population: 27000, province: Belisar}
  Ravensk: {kind: city, population: 615000, province: Corvath}
  Hollin: {kind: city, population: 281000, province: Corvath}
  Tessaly: {kind: city, population: 79000, province: Corvath}
  Garrow: {kind: city, population: 55000, province: Corvath}
  Ulden: {kind: city, population: 31000, province: Corvath}
  Aurelle: {kind: city, population: 1840000, province: Aldmoor}
  Stanwick: {kind: city, population: 720000, province: Aldmoor}
  Merriton: {kind: city, population: 344000, province: Aldmoor}
  Coldwater: {kind: city, population: 172000, province: Aldmoor}
  Ferrin: {kind: city, population: 86000, province: Aldmoor}
  Oxley: {kind: city, population: 49000, province: Aldmoor}
  Nethe: {kind: city, population: 24000, province: Aldmoor}
  Ilvane: {kind: city, population: 77000, province: Hestrel}
  Brannock: {kind: city, population: 409000, province: Hestrel}
  Sorrel: {kind: city, population: 158000, province: Hestrel}
  Kepple: {kind: city, population: 44000, province: Hestrel}
  Dray: {kind: city, population: 16000, province: Hestrel}
  Halvard: {kind: city, population: 467000, province: Jorund}
  Nyborn: {kind: city, population: 183000, province: Jorund}
  Estmar: {kind: city, population: 66000, province: Jorund}
  Runa: {kind: city, population: 35000, province: Jorund}
  Tjarn: {kind: city, population: 19500, province: Jorund}
  Osgard: {kind: city, population: 176000, province: Ulmark}
  Velde: {kind: city, population: 57000, province: Ulmark}
  Karsten: {kind: city, population: 26000, province: Ulmark}
  Seaholm: {kind: city, population: 803000, province: Wendmar}
  Calder: {kind: city, population: 259000, province: Wendmar}
  Brixa: {kind: city, population: 81000, province: Wendmar}
  Lunt: {kind: city, population: 43000, province: Wendmar}
  Averne: {kind: city, population: 21000, province: Wendmar}
  Thornbury: {kind: city, population: 64000, province: Galdry}
  Emmerich: {kind: city, population: 322000, province: Galdry}
  Paskel: {kind: city, population: 73000, province: Galdry}
  Rudd: {kind: city, population: 14000, province: Galdry}
  Castamar: {kind: city, population: 960000, province: Merrow}
  Vessel Bay: {kind: city, population: 1290000, province: Merrow}
  Idlewild: {kind: city, population: 298000, province: Merrow}
  Norrin: {kind: city, population: 189000, province: Merrow}
  Quill: {kind: city, population: 69000, province: Merrow}
  Sabel: {kind: city, population: 38000, province: Merrow}
  Lyssandre: {kind: city, population: 575000, province: Ildren}
  Corrow: {kind: city, population: 364000, province: Ildren}
  Maddock: {kind: city, population: 221000, province: Ildren}
  Ennis: {kind: city, population: 84000, province: Ildren}
  Falk: {kind: city, population: 46000, province: Ildren}
  Wexcombe: {kind: city, population: 247000, province: Pellam}
  Tolland: {kind: city, population: 76000, province: Pellam}
  Birkin: {kind: city, population: 51000, province: Pellam}
  Yarm: {kind: city, population: 23000, province: Pellam}
  Akhet: {kind: city, population: 89000, province: Sarnia}
  Dunesk: {kind: city, population: 163000, province: Sarnia}
  Mirrah: {kind: city, population: 32000, province: Sarnia}
  Zabar: {kind: city, population: 11000, province: Sarnia}
  Larkspur: {kind: city, population: 505000, province: Quenby}
  Ottery: {kind: city, population: 199000, province: Quenby}
  Hythe: {kind: city, population: 61000, province: Quenby}
  Celby: {kind: city, population: 28000, province: Quenby}
  Belcara: {kind: city, population: 684000, province: Lorvia}
  Montrel: {kind: city, population: 313000, province: Lorvia}
  Savona: {kind: city, population: 93000, province: Lorvia}
  Isola: {kind: city, population: 54000, province: Lorvia}
  Verrin: {kind: city, population: 37000, province: Lorvia}
  Tyrrhen: {kind: city, population: 87000, province: Rethis}
  Solmar: {kind: city, population: 1010000, province: Rethis}
  Andrassy: {kind: city, population: 452000, province: Rethis}
  Kyme: {kind: city, population: 227000, province: Rethis}
  Pharos: {kind: city, population: 63000, province: Rethis}
  Delos: {kind: city, population: 34000, province: Rethis}
  Castrel: {kind: city, population: 271000, province: Vantor}
  Ombra: {kind: city, population: 82000, province: Vantor}
  Jessop: {kind: city, population: 48000, province: Vantor}
  Narn: {kind: city, population: 17000, province: Vantor}
  Kaldera: {kind: city, population: 59000, province: Yarrin}
  Umber: {kind: city, population: 42000, province: Yarrin}
  Tokka: {kind: city, population: 9600, province: Yarrin}
  Coralis: {kind: city, population: 72000, province: Zethos}
  Pelagos: {kind: city, population: 25000, province: Zethos}
  Minnow: {kind: city, population: 6300, province: Zethos}
  Averon: {kind: river, length: 2340, flows through: [Drumhal, Aldmoor, Galdry, Merrow, Lorvia, Quenby]}
  Isk: {kind: river, length: 1870, flows through: [Tarsk, Jorund, Pellam, Ildren, Vantor]}
  Silverrun: {kind: river, length: 1420, flows through: [Norvane, Corvath, Galdry, Wendmar]}
  Tamber: {kind: river, length: 1260, flows through: [Hestrel, Ildren, Merrow, Rethis]}
  Ouzel: {kind: river, length: 980, flows through: [Kelmark, Ostrey, Aldmoor]}
  Blackwater: {kind: river, length: 1105, flows through: [Drumhal, Fennick, Jorund]}
  Morra: {kind: river, length: 860, flows through: [Ulmark, Sarnia, Pellam]}
  Lethen: {kind: river, length: 745, flows through: [Norvane, Belisar]}
  Wend: {kind: river, length: 530, flows through: [Belisar, Wendmar]}
  Kolva: {kind: river, length: 1530, flows through: [Tarsk, Ulmark]}
  Sedge: {kind: river, length: 215, flows through: [Fennick]}
  Arle: {kind: river, length: 640, flows through: [Corvath, Aldmoor, Hestrel]}
  Nimue: {kind: river, length: 470, flows through: [Lorvia, Rethis]}
  Dask: {kind: river, length: 690, flows through: [Vantor, Rethis]}
  Hale: {kind: river, length: 325, flows through: [Ostrey]}
  Ryne: {kind: river, length: 815, flows through: [Kelmark, Corvath, Belisar]}
  Teal: {kind: river, length: 140, flows through: [Quenby]}
  Ebbe: {kind: river, length: 395, flows through: [Merrow]}
  Grell: {kind: river, length: 585, flows through: [Hestrel, Jorund]}
  Ombrel: {kind: river, length: 440, flows through: [Pellam, Vantor]}
  Corrie: {kind: river, length: 260, flows through: [Drumhal]}
  Fallow: {kind: river, length: 355, flows through: [Aldmoor, Merrow]}
  Ister: {kind: river, length: 505, flows through: [Ildren]}
  Vael: {kind: river, length: 185, flows through: [Norvane]}
  Lake Ansel: {kind: lake, area: 5400, province: Aldmoor}
  Lake Miral: {kind: lake, area: 8200, province: Norvane}
  Lake Torne: {kind: lake, area: 3100, province: Tarsk}
  Lake Ennor: {kind: lake, area: 1250, province: Fennick}
  Lake Sallow: {kind: lake, area: 640, province: Fennick}
  Lake Heddle: {kind: lake, area: 95, province: Fennick}
  Lake Ovid: {kind: lake, area: 2750, province: Jorund}
  Lake Cerule: {kind: lake, area: 1880, province: Merrow}
  Lake Brume: {kind: lake, area: 420, province: Corvath}
  Lake Tirrel: {kind: lake, area: 760, province: Drumhal}
  Lake Iskar: {kind: lake, area: 4300, province: Ulmark}
  Lake Lumen: {kind: lake, area: 210, province: Lorvia}
  Lake Nadir: {kind: lake, area: 1520, province: Sarnia}
  Lake Opal: {kind: lake, area: 330, province: Aldmoor}
  Lake Wray: {kind: lake, area: 980, province: Norvane}
  Lake Pike: {kind: lake, area: 150, province: Hestrel}
  Mount Skarn: {kind: mountain, height: 4120, province: Norvane}
  Mount Ivel: {kind: mountain, height: 3380, province: Norvane}
  Greyhorn: {kind: mountain, height: 3905, province: Norvane}
  Mount Orrin: {kind: mountain, height: 3610, province: Kelmark}
  Wolfspire: {kind: mountain, height: 2870, province: Kelmark}
  Mount Cael: {kind: mountain, height: 2240, province: Ostrey}
  Mount Varga: {kind: mountain, height: 5230, province: Drumhal}
  Stormcrown: {kind: mountain, height: 4810, province: Drumhal}
  Mount Edda: {kind: mountain, height: 4460, province: Drumhal}
  Heron Knoll: {kind: mountain, height: 410, province: Fennick}
  Mount Zorin: {kind: mountain, height: 4675, province: Tarsk}
  Icefang: {kind: mountain, height: 3990, province: Tarsk}
  Mount Lisse: {kind: mountain, height: 1530, province: Belisar}
  Crowpeak: {kind: mountain, height: 2655, province: Corvath}
  Mount Alder: {kind: mountain, height: 1890, province: Aldmoor}
  Mount Hask: {kind: mountain, height: 3145, province: Hestrel}
  Eagle Tor: {kind: mountain, height: 2410, province: Hestrel}
  Mount Brann: {kind: mountain, height: 2980, province: Jorund}
  Mount Ulla: {kind: mountain, height: 3520, province: Ulmark}
  Gull Rock: {kind: mountain, height: 620, province: Wendmar}
  Mount Gale: {kind: mountain, height: 1270, province: Galdry}
  Mount Perrin: {kind: mountain, height: 1045, province: Merrow}
  Mount Sive: {kind: mountain, height: 2130, province: Ildren}
  Mount Dorn: {kind: mountain, height: 1760, province: Pellam}
  Red Tooth: {kind: mountain, height: 2790, province: Sarnia}
  Beacon Hill: {kind: mountain, height: 285, province: Quenby}
  Mount Oriel: {kind: mountain, height: 1385, province: Lorvia}
  Mount Thera: {kind: mountain, height: 1615, province: Rethis}
  Mount Ashen: {kind: mountain, height: 3260, province: Vantor}
  Sunspike: {kind: mountain, height: 2505, province: Yarrin}
  Mount Ember: {kind: mountain, height: 1950, province: Zethos}
