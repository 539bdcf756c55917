facts:
  Arran: {kind: island, sea: Grey Sea, area: 430 km2, population: 12000, terrain: moor, ruler: Queen Isolde}
  Belka: {kind: island, sea: Grey Sea, area: 85 km2, population: 2100, terrain: forest, ruler: Queen Isolde}
  Corvo: {kind: island, sea: Amber Sea, area: 910 km2, population: 34000, terrain: volcanic, ruler: Duke Ferran}
  Dunmar: {kind: island, sea: Grey Sea, area: 1250 km2, population: 28000, terrain: moor, ruler: Earl Madoc}
  Eskel: {kind: island, sea: Frost Sea, area: 2300 km2, population: 5400, terrain: tundra, ruler: Jarl Sunniva}
  Farrow: {kind: island, sea: Grey Sea, area: 64 km2, population: 870, terrain: marsh}
  Galdra: {kind: island, sea: Frost Sea, area: 770 km2, population: 1900, terrain: volcanic, ruler: Jarl Sunniva}
  Hesper: {kind: island, sea: Amber Sea, area: 1480 km2, population: 61000, terrain: farmland, ruler: Duke Ferran}
  Ilvara: {kind: island, sea: Jade Sea, area: 1900 km2, population: 47000, terrain: jungle, ruler: Rani Amara}
  Jessop: {kind: island, sea: Amber Sea, area: 39 km2, population: 640, terrain: dunes}
  Kelda: {kind: island, sea: Frost Sea, area: 310 km2, population: 720, terrain: tundra}
  Lumo: {kind: island, sea: Jade Sea, area: 12 km2, population: 150, terrain: atoll}
  Morva: {kind: island, sea: Storm Sea, area: 560 km2, population: 8300, terrain: forest, ruler: Earl Madoc}
  Nusa: {kind: island, sea: Jade Sea, area: 680 km2, population: 19000, terrain: jungle, ruler: Rani Amara}
  Orsay: {kind: island, sea: Storm Sea, area: 145 km2, population: 1300, terrain: cliffs}
  Pemba: {kind: island, sea: Jade Sea, area: 220 km2, population: 7600, terrain: farmland, ruler: Rani Amara}
  Quarn: {kind: island, sea: Storm Sea, area: 990 km2, population: 4400, terrain: volcanic}
  Rathlin: {kind: island, sea: Grey Sea, area: 175 km2, population: 3200, terrain: cliffs, ruler: Queen Isolde}
  Solano: {kind: island, sea: Amber Sea, area: 520 km2, population: 22000, terrain: farmland, ruler: Countess Pia}
  Tarn: {kind: island, sea: Frost Sea, area: 98 km2, population: 60, terrain: glacier}
  Ulvik: {kind: island, sea: Frost Sea, area: 1120 km2, population: 3900, terrain: forest, ruler: Jarl Sunniva}
  Vessa: {kind: island, sea: Amber Sea, area: 260 km2, population: 9100, terrain: dunes, ruler: Countess Pia}
  Wyke: {kind: island, sea: Storm Sea, area: 47 km2, population: 410, terrain: marsh}
  Xanthe: {kind: island, sea: Amber Sea, area: 130 km2, population: 2700, terrain: scrub}
  Yarra: {kind: island, sea: Jade Sea, area: 28 km2, population: 530, terrain: atoll}
  Zennor: {kind: island, sea: Storm Sea, area: 385 km2, population: 6200, terrain: moor, ruler: Earl Madoc}
  Askoy: {kind: island, sea: Frost Sea, area: 205 km2, population: 340, terrain: tundra}
  Brisa: {kind: island, sea: Amber Sea, area: 73 km2, population: 1600, terrain: scrub}
  Calder: {kind: island, sea: Grey Sea, area: 640 km2, population: 15000, terrain: farmland}
  Drift: {kind: island, sea: Storm Sea, area: 5 km2, population: 14, terrain: dunes}
  Ennet: {kind: island, sea: Grey Sea, area: 21 km2, population: 230}
  Fenua: {kind: island, sea: Jade Sea, area: 340 km2, population: 5800, terrain: volcanic}
  Gorsey: {kind: island, sea: Grey Sea, area: 56 km2, population: 980, terrain: scrub}
  Hakon: {kind: island, sea: Frost Sea, area: 470 km2, population: 110, terrain: glacier}
  Iona: {kind: island, sea: Storm Sea, area: 33 km2, population: 290}
  Jambu: {kind: island, sea: Jade Sea, area: 115 km2, population: 3500, terrain: jungle}
  Kestrin: {kind: island, sea: Storm Sea, area: 190 km2, population: 1750, terrain: cliffs}
  Lazuli: {kind: island, sea: Amber Sea, area: 18 km2, population: 460}
  Mako: {kind: island, sea: Jade Sea, area: 9 km2, population: 85, terrain: atoll}
  Norrey: {kind: island, sea: Frost Sea, area: 155 km2, population: 195, terrain: tundra}
  Port Alder: {kind: port, island: Arran, berths: 24, depth: 11 m, exports: [wool, fish], founded: 1204}
  Bellhaven: {kind: port, island: Belka, berths: 8, depth: 6 m, exports: timber, founded: 1388}
  Cinderquay: {kind: port, island: Corvo, berths: 41, depth: 19 m, exports: [sulphur, wine], founded: 1122}
  Dunwick: {kind: port, island: Dunmar, berths: 37, depth: 14 m, exports: [wool, tin], founded: 1050}
  Eskhavn: {kind: port, island: Eskel, berths: 15, depth: 22 m, exports: furs, founded: 1431}
  Reedmouth: {kind: port, island: Farrow, berths: 4, depth: 3 m, exports: eels, founded: 1502}
  Smokebay: {kind: port, island: Galdra, berths: 7, depth: 17 m, exports: sulphur, founded: 1560}
  Goldstrand: {kind: port, island: Hesper, berths: 72, depth: 16 m, exports: [grain, wine], founded: 940}
  Westgate: {kind: port, island: Hesper, berths: 29, depth: 10 m, exports: olives, founded: 1275}
  Parrot Quay: {kind: port, island: Ilvara, berths: 55, depth: 13 m, exports: [pepper, timber], founded: 1310}
  Lotus Landing: {kind: port, island: Ilvara, berths: 18, depth: 7 m, exports: rice, founded: 1466}
  Saltpan: {kind: port, island: Jessop, berths: 5, depth: 4 m, exports: salt, founded: 1590}
  Coldwater: {kind: port, island: Kelda, berths: 6, depth: 12 m, exports: fish, founded: 1612}
  Pearlgate: {kind: port, island: Lumo, berths: 3, depth: 5 m, exports: pearls, founded: 1644}
  Morhaven: {kind: port, island: Morva, berths: 20, depth: 15 m, exports: timber, founded: 1240}
  Clove Harbour: {kind: port, island: Nusa, berths: 33, depth: 9 m, exports: [cloves, pepper], founded: 1355}
  Gullstair: {kind: port, island: Orsay, berths: 9, depth: 25 m, exports: fish, founded: 1479}
  Canewharf: {kind: port, island: Pemba, berths: 16, depth: 8 m, exports: sugar, founded: 1523}
  Blacksand: {kind: port, island: Quarn, berths: 12, depth: 31 m, exports: obsidian, founded: 1407}
  Rathquay: {kind: port, island: Rathlin, berths: 10, depth: 18 m, exports: slate, founded: 1333}
  Sunmarket: {kind: port, island: Solano, berths: 46, depth: 12 m, exports: [wine, olives], founded: 1015}
  Pinewharf: {kind: port, island: Ulvik, berths: 14, depth: 20 m, exports: [timber, furs], founded: 1448}
  Glassport: {kind: port, island: Vessa, berths: 22, depth: 9 m, exports: [glass, salt], founded: 1291}
  Zenhythe: {kind: port, island: Zennor, berths: 17, depth: 13 m, exports: tin, founded: 1186}
  Caldwick: {kind: port, island: Calder, berths: 31, depth: 10 m, exports: grain, founded: 1160}
  Eastmole: {kind: port, island: Hesper, berths: 13, depth: 7 m, founded: 1537}
  Shellby: {kind: port, island: Fenua, berths: 11, depth: 21 m, exports: pearls, founded: 1671}
  Wreckers Cove: {kind: port, island: Wyke, berths: 2, depth: 2 m, founded: 1702}
  Northpier: {kind: port, island: Dunmar, berths: 19, depth: 8 m, exports: fish, founded: 1419}
  Lantern Dock: {kind: port, island: Xanthe, berths: 21, depth: 6 m, founded: 1368}
  Aune: {kind: river, island: Arran, length: 34 km, source: Mount Harrow, mouth: Port Alder}
  Brenna: {kind: river, island: Dunmar, length: 78 km, source: Old Crown, mouth: Dunwick}
  Cray: {kind: river, island: Dunmar, length: 41 km, source: Ravenfell, mouth: Northpier}
  Dorada: {kind: river, island: Hesper, length: 96 km, source: Mount Vesper, mouth: Goldstrand}
  Elva: {kind: river, island: Eskel, length: 124 km, source: Whitehorn, mouth: Eskhavn}
  Fuego: {kind: river, island: Corvo, length: 52 km, source: Mount Pyre, mouth: Cinderquay}
  Gamba: {kind: river, island: Ilvara, length: 163 km, source: Cloudspire, mouth: Parrot Quay}
  Hiss: {kind: river, island: Galdra, length: 27 km, source: Ashcone, mouth: Smokebay}
  Indra: {kind: river, island: Ilvara, length: 109 km, source: Green Tooth, mouth: Lotus Landing}
  Jura: {kind: river, island: Morva, length: 45 km, source: Stagback, mouth: Morhaven}
  Kali: {kind: river, island: Nusa, length: 58 km, source: Mount Seri, mouth: Clove Harbour}
  Lethe: {kind: river, island: Quarn, length: 63 km, source: Thunderhead, mouth: Blacksand}
  Miel: {kind: river, island: Solano, length: 38 km, source: Sun Dome, mouth: Sunmarket}
  Nidd: {kind: river, island: Calder, length: 49 km, mouth: Caldwick}
  Otra: {kind: river, island: Ulvik, length: 87 km, source: Wolftop, mouth: Pinewharf}
  Plata: {kind: river, island: Hesper, length: 67 km, source: Mount Vesper, mouth: Westgate}
  Quill: {kind: river, island: Belka, length: 11 km, mouth: Bellhaven}
  Rill: {kind: river, island: Farrow, length: 6 km, mouth: Reedmouth}
  Skarn: {kind: river, island: Eskel, length: 71 km, source: Frostfang}
  Tavy: {kind: river, island: Zennor, length: 29 km, source: Tinner Tor, mouth: Zenhythe}
  Umber: {kind: river, island: Pemba, length: 19 km, mouth: Canewharf}
  Vaila: {kind: river, island: Fenua, length: 23 km, source: Mount Ahi, mouth: Shellby}
  Wend: {kind: river, island: Ilvara, length: 82 km, source: Cloudspire}
  Yeo: {kind: river, island: Rathlin, length: 15 km}
  Zirin: {kind: river, island: Kelda, length: 31 km, mouth: Coldwater}
  Mount Harrow: {kind: peak, island: Arran, height: 870 m, rock: granite, first climbed: 1611}
  Old Crown: {kind: peak, island: Dunmar, height: 1340 m, rock: granite, first climbed: 1580}
  Ravenfell: {kind: peak, island: Dunmar, height: 990 m, rock: slate}
  Mount Vesper: {kind: peak, island: Hesper, height: 1620 m, rock: limestone, first climbed: 1495}
  Whitehorn: {kind: peak, island: Eskel, height: 3410 m, rock: gneiss, first climbed: 1788}
  Frostfang: {kind: peak, island: Eskel, height: 2760 m, rock: gneiss}
  Mount Pyre: {kind: peak, island: Corvo, height: 2480 m, rock: basalt, first climbed: 1702}
  Cloudspire: {kind: peak, island: Ilvara, height: 3050 m, rock: granite, first climbed: 1764}
  Green Tooth: {kind: peak, island: Ilvara, height: 1870 m, rock: limestone}
  Ashcone: {kind: peak, island: Galdra, height: 1950 m, rock: basalt}
  Stagback: {kind: peak, island: Morva, height: 1110 m, rock: sandstone}
  Mount Seri: {kind: peak, island: Nusa, height: 1530 m}
  Thunderhead: {kind: peak, island: Quarn, height: 2890 m, rock: basalt, first climbed: 1741}
  Sun Dome: {kind: peak, island: Solano, height: 760 m, rock: limestone}
  Wolftop: {kind: peak, island: Ulvik, height: 2140 m, rock: gneiss}
  Tinner Tor: {kind: peak, island: Zennor, height: 540 m, rock: granite}
  Mount Ahi: {kind: peak, island: Fenua, height: 2210 m, rock: basalt}
  Puffin Crag: {kind: peak, island: Orsay, height: 420 m, rock: sandstone}
  Blue Needle: {kind: peak, island: Hakon, height: 2630 m}
  Sleeping Bear: {kind: peak, island: Eskel, height: 1780 m, rock: quartzite}
  Beacon Hill: {kind: peak, island: Calder, height: 310 m, rock: chalk}
  Widow Pike: {kind: peak, island: Kestrin, height: 930 m, rock: slate}
  Little Ember: {kind: peak, island: Corvo, height: 1260 m, rock: pumice}
  Goat Knoll: {kind: peak, island: Brisa, height: 185 m}
  Icecap: {kind: peak, island: Tarn, height: 1440 m}
