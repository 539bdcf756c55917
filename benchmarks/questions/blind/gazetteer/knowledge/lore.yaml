facts:
  Verrany: {kind: federation, capital: Belcaster, population: 75210000, area: 1644200 square km}
  Ardessa: {kind: state, population: 9420000, area: 88300 square km, capital: Belcaster, borders: [Galtony, Elmarch, Merrowick]}
  Brevonia: {kind: state, population: 4150000, area: 121700 square km, capital: Oxmere, borders: [Dovrin, Korvane, North Tavia, Quenby, Galtony, Ommeland, South Tavia]}
  Caldria: {kind: state, population: 12860000, area: 164200 square km, capital: Sorvale, borders: [South Tavia, Quenby, Istrel]}
  Dovrin: {kind: state, population: 1730000, area: 203500 square km, capital: Kessik, borders: [Jorrow, Korvane, North Tavia, Brevonia]}
  Elmarch: {kind: state, population: 6310000, area: 47900 square km, capital: Ashwold, borders: [Ommeland, Ardessa, Istrel, Fenwara]}
  Fenwara: {kind: state, population: 2880000, area: 69400 square km, capital: Reedham, borders: [Elmarch, Merrowick, Istrel]}
  Galtony: {kind: state, population: 5570000, area: 97600 square km, capital: Harnock, borders: [Korvane, Brevonia, Ommeland, Ardessa]}
  North Tavia: {kind: state, population: 940000, area: 142800 square km, capital: Fort Ansel, borders: [Jorrow, Dovrin, South Tavia, Brevonia]}
  South Tavia: {kind: state, population: 2260000, area: 115300 square km, capital: Prewitt, borders: [North Tavia, Brevonia, Quenby, Caldria]}
  Istrel: {kind: state, population: 7790000, area: 58100 square km, capital: Venmark, borders: [Quenby, Elmarch, Caldria, Fenwara]}
  Jorrow: {kind: state, population: 610000, area: 176900 square km, capital: Hask, borders: [Dovrin, North Tavia]}
  Korvane: {kind: state, population: 3490000, area: 133400 square km, capital: Stennick, borders: [Dovrin, Brevonia, Galtony]}
  Lunara: {kind: state, population: 1280000, area: 12600 square km, capital: Selwyn, borders: none}
  Merrowick: {kind: state, population: 8140000, area: 74500 square km, capital: Aldermouth, borders: [Ardessa, Fenwara]}
  Ommeland: {kind: state, population: 3020000, area: 31800 square km, capital: Lindau, borders: [Brevonia, Galtony, Quenby, Elmarch]}
  Quenby: {kind: state, population: 4760000, area: 106200 square km, capital: Millhaven, borders: [Brevonia, South Tavia, Ommeland, Caldria, Istrel]}
  Belcaster: {kind: city, state: Ardessa, population: 417000, river: Wend}
  Port Amory: {kind: city, state: Ardessa, population: 633600, river: Avel}
  Dunholt: {kind: city, state: Ardessa, population: 79300, river: Tessel}
  Westrey: {kind: city, state: Ardessa, population: 226800}
  Callowford: {kind: city, state: Ardessa, population: 558600, river: Tessel}
  Ennisby: {kind: city, state: Ardessa, population: 136300}
  Marlstow: {kind: city, state: Ardessa, population: 543200, river: Vesper}
  Pellam: {kind: city, state: Ardessa, population: 277300}
  Rookhaven: {kind: city, state: Ardessa, population: 271900}
  Tilbrook: {kind: city, state: Ardessa, population: 493000, river: Tessel}
  Oxmere: {kind: city, state: Brevonia, population: 495000, river: Tamber}
  Garrick: {kind: city, state: Brevonia, population: 328200, river: Yarrow}
  Hallin: {kind: city, state: Brevonia, population: 267300, river: Gorse}
  Stavely: {kind: city, state: Brevonia, population: 158200}
  Yarnton: {kind: city, state: Brevonia, population: 243500, river: Ombrey}
  Cobden Falls: {kind: city, state: Brevonia, population: 259600, river: Gorse}
  Ludwick: {kind: city, state: Brevonia, population: 59000, river: Gorse}
  Nethercott: {kind: city, state: Brevonia, population: 174800}
  Sorvale: {kind: city, state: Caldria, population: 1405200, river: Verdin}
  Valmora: {kind: city, state: Caldria, population: 1706600, river: Sarn}
  Esperon: {kind: city, state: Caldria, population: 421100}
  Tamsin: {kind: city, state: Caldria, population: 706000, river: Zorra}
  Lucero: {kind: city, state: Caldria, population: 461000}
  Miravel: {kind: city, state: Caldria, population: 688400, river: Zorra}
  Quintara: {kind: city, state: Caldria, population: 784300}
  Bellisar: {kind: city, state: Caldria, population: 250500, river: Pardo}
  Corvina: {kind: city, state: Caldria, population: 262300}
  Paloma Bay: {kind: city, state: Caldria, population: 75800}
  Zafra: {kind: city, state: Caldria, population: 612000}
  Kessik: {kind: city, state: Dovrin, population: 132400, river: Skell}
  Varnhold: {kind: city, state: Dovrin, population: 185900, river: Ombrey}
  Isgard: {kind: city, state: Dovrin, population: 90700, river: Torrin}
  Norrby: {kind: city, state: Dovrin, population: 77800, river: Torrin}
  Skarne: {kind: city, state: Dovrin, population: 8400, river: Skell}
  Ulvik: {kind: city, state: Dovrin, population: 30200}
  Ashwold: {kind: city, state: Elmarch, population: 977400, river: Ember}
  Thornbury: {kind: city, state: Elmarch, population: 256300, river: Quill}
  Kingsmoor: {kind: city, state: Elmarch, population: 409900, river: Mulde}
  Farrowgate: {kind: city, state: Elmarch, population: 394800}
  Wexcombe: {kind: city, state: Elmarch, population: 64900, river: Quill}
  Brindle: {kind: city, state: Elmarch, population: 329900, river: Quill}
  Hatherley: {kind: city, state: Elmarch, population: 409800, river: Wend}
  Lynstead: {kind: city, state: Elmarch, population: 204400}
  Reedham: {kind: city, state: Fenwara, population: 230400, river: Sile}
  Moxley: {kind: city, state: Fenwara, population: 249600, river: Sile}
  Sedgewick: {kind: city, state: Fenwara, population: 25600, river: Ousel}
  Eelbrook: {kind: city, state: Fenwara, population: 30400, river: Mulde}
  Cranmer: {kind: city, state: Fenwara, population: 84300}
  Withy: {kind: city, state: Fenwara}
  Dunmarsh: {kind: city, state: Fenwara, population: 121600}
  Harnock: {kind: city, state: Galtony, population: 810300, river: Tessel}
  Drumlee: {kind: city, state: Galtony, population: 693900, river: Tessel}
  Kilbrennan: {kind: city, state: Galtony, population: 32300}
  Ardlow: {kind: city, state: Galtony, population: 320200, river: Doon}
  Tullis: {kind: city, state: Galtony, population: 144600, river: Lethen}
  Glenvar: {kind: city, state: Galtony, population: 84200}
  Moyle: {kind: city, state: Galtony, population: 124900}
  Carrig: {kind: city, state: Galtony, population: 292000}
  Fort Ansel: {kind: city, state: North Tavia, population: 84900, river: Sarn}
  Bitterwell: {kind: city, state: North Tavia, population: 128200, river: Yarrow}
  Coldridge: {kind: city, state: North Tavia, population: 31600}
  Jessop: {kind: city, state: North Tavia}
  Larkin: {kind: city, state: North Tavia, population: 10200}
  Prewitt: {kind: city, state: South Tavia, population: 369000, river: Sarn}
  Amberly: {kind: city, state: South Tavia, population: 284200, river: Dusk}
  Dryden: {kind: city, state: South Tavia, population: 18600}
  Hobart Springs: {kind: city, state: South Tavia, population: 11200, river: Zorra}
  Mesquin: {kind: city, state: South Tavia, population: 36500}
  Radley: {kind: city, state: South Tavia, population: 117100, river: Redwater}
  Sutter: {kind: city, state: South Tavia, population: 35000}
  Venmark: {kind: city, state: Istrel, population: 555000, river: Morva}
  Orsova: {kind: city, state: Istrel, population: 1231900, river: Morva}
  Tirano: {kind: city, state: Istrel, population: 469000}
  Belisk: {kind: city, state: Istrel, population: 127700}
  Cazimir: {kind: city, state: Istrel, population: 439100, river: Morva}
  Ravesk: {kind: city, state: Istrel, population: 176300}
  Lazrin: {kind: city, state: Istrel, population: 258700, river: Iska}
  Petrosk: {kind: city, state: Istrel, population: 70600, river: Ombrey}
  Zelna: {kind: city, state: Istrel, population: 163500, river: Pardo}
  Hask: {kind: city, state: Jorrow, population: 69700, river: Halvor}
  Windle: {kind: city, state: Jorrow, population: 95900, river: Ulla}
  Grimsel: {kind: city, state: Jorrow, population: 29700, river: Rime}
  Tarn End: {kind: city, state: Jorrow, population: 17500, river: Sarn}
  Stennick: {kind: city, state: Korvane, population: 453600, river: Torrin}
  Ironby: {kind: city, state: Korvane, population: 399600, river: Torrin}
  Dravik: {kind: city, state: Korvane, population: 173700}
  Molgard: {kind: city, state: Korvane, population: 114700, river: Tessel}
  Brakken: {kind: city, state: Korvane, population: 119100, river: Brack}
  Felsing: {kind: city, state: Korvane, population: 153700, river: Torrin}
  Urmston: {kind: city, state: Korvane, population: 147900, river: Brack}
  Selwyn: {kind: city, state: Lunara, population: 212600, river: Lisle}
  Coralhead: {kind: city, state: Lunara, population: 199500, river: Nare}
  Marisol: {kind: city, state: Lunara, population: 49900}
  Tidewick: {kind: city, state: Lunara, population: 37400, river: Lisle}
  Anselmo: {kind: city, state: Lunara, population: 47400, river: Nare}
  Aldermouth: {kind: city, state: Merrowick, population: 533400, river: Ousel}
  Saltash: {kind: city, state: Merrowick, population: 1231700, river: Ousel}
  Gullport: {kind: city, state: Merrowick, population: 424600, river: Ousel}
  Penhallow: {kind: city, state: Merrowick, population: 46100}
  Trevose: {kind: city, state: Merrowick, population: 176500}
  Newlyn: {kind: city, state: Merrowick, population: 323800, river: Fal}
  Wrexley: {kind: city, state: Merrowick, population: 192000, river: Ousel}
  Bosworth: {kind: city, state: Merrowick, population: 470800, river: Vesper}
  Camber: {kind: city, state: Merrowick, population: 51400}
  Lindau: {kind: city, state: Ommeland, population: 484600, river: Wend}
  Grauben: {kind: city, state: Ommeland, population: 302200, river: Wend}
  Mittel: {kind: city, state: Ommeland, population: 56900, river: Kelder}
  Rosenfurt: {kind: city, state: Ommeland, population: 52500, river: Birle}
  Eschen: {kind: city, state: Ommeland, population: 59400, river: Kelder}
  Waldheim: {kind: city, state: Ommeland, population: 174900}
  Millhaven: {kind: city, state: Quenby, population: 624600, river: Ombrey}
  Barleigh: {kind: city, state: Quenby, population: 714300, river: Chaff}
  Oatlands: {kind: city, state: Quenby, population: 40100, river: Lethen}
  Fairmead: {kind: city, state: Quenby, population: 290200}
  Haywick: {kind: city, state: Quenby, population: 209900, river: Lorne}
  Threshing: {kind: city, state: Quenby, population: 118300, river: Lethen}
  Corley: {kind: city, state: Quenby, population: 306200, river: Chaff}
  Denholm: {kind: city, state: Quenby, population: 195400}
  Ombrey: {kind: river, length: 2870 km, flows through: [Dovrin, Brevonia, Quenby, Istrel, Fenwara]}
  Sarn: {kind: river, length: 2140 km, flows through: [Jorrow, North Tavia, South Tavia, Caldria]}
  Tessel: {kind: river, length: 1560 km, flows through: [Korvane, Galtony, Ardessa]}
  Wend: {kind: river, length: 1190 km, flows through: [Ommeland, Elmarch, Ardessa, Merrowick]}
  Halvor: {kind: river, length: 1325 km, flows through: [Jorrow, Dovrin]}
  Yarrow: {kind: river, length: 980 km, flows through: [North Tavia, Brevonia], flows into: Ombrey}
  Lethen: {kind: river, length: 845 km, flows through: [Galtony, Ommeland, Quenby], flows into: Ombrey}
  Iska: {kind: river, length: 610 km, flows through: [Istrel], flows into: Ombrey}
  Mulde: {kind: river, length: 455 km, flows through: [Elmarch, Fenwara], flows into: Ombrey}
  Redwater: {kind: river, length: 1075 km, flows through: [Quenby, South Tavia], flows into: Sarn}
  Cinder: {kind: river, length: 390 km, flows through: [North Tavia], flows into: Sarn}
  Alamar: {kind: river, length: 725 km, flows through: [Caldria], flows into: Sarn}
  Brack: {kind: river, length: 515 km, flows through: [Korvane], flows into: Tessel}
  Doon: {kind: river, length: 280 km, flows through: [Galtony], flows into: Tessel}
  Avel: {kind: river, length: 335 km, flows through: [Ardessa], flows into: Tessel}
  Ember: {kind: river, length: 240 km, flows through: [Elmarch], flows into: Wend}
  Fal: {kind: river, length: 165 km, flows through: [Merrowick], flows into: Wend}
  Skell: {kind: river, length: 570 km, flows through: [Dovrin], flows into: Halvor}
  Rime: {kind: river, length: 430 km, flows through: [Jorrow], flows into: Halvor}
  Pardo: {kind: river, length: 890 km, flows through: [Istrel, Caldria]}
  Verdin: {kind: river, length: 365 km, flows through: [Caldria], flows into: Pardo}
  Ousel: {kind: river, length: 310 km, flows through: [Fenwara, Merrowick]}
  Lisle: {kind: river, length: 85 km, flows through: [Lunara]}
  Nare: {kind: river, length: 130 km, flows through: [Lunara]}
  Gorse: {kind: river, length: 660 km, flows through: [Korvane, Brevonia], flows into: Yarrow}
  Tamber: {kind: river, length: 205 km, flows through: [Brevonia], flows into: Yarrow}
  Kelder: {kind: river, length: 295 km, flows through: [Ommeland], flows into: Lethen}
  Chaff: {kind: river, length: 480 km, flows through: [Quenby], flows into: Redwater}
  Dusk: {kind: river, length: 540 km, flows through: [South Tavia], flows into: Redwater}
  Morva: {kind: river, length: 225 km, flows through: [Istrel], flows into: Iska}
  Quill: {kind: river, length: 150 km, flows through: [Elmarch], flows into: Mulde}
  Sile: {kind: river, length: 190 km, flows through: [Fenwara], flows into: Ousel}
  Torrin: {kind: river, length: 775 km, flows through: [Dovrin, Korvane], flows into: Brack}
  Ulla: {kind: river, length: 350 km, flows through: [Jorrow], flows into: Rime}
  Vesper: {kind: river, length: 410 km, flows through: [Ardessa, Merrowick]}
  Whin: {kind: river, length: 115 km, flows through: [Galtony], flows into: Doon}
  Zorra: {kind: river, length: 630 km, flows through: [South Tavia, Caldria], flows into: Alamar}
  Birle: {kind: river, length: 260 km, flows through: [Brevonia, Ommeland], flows into: Kelder}
  Lorne: {kind: river, flows through: [Quenby], flows into: Chaff}
  Issel: {kind: river, flows through: [Korvane], flows into: Gorse}
  Mount Korrag: {kind: mountain, height: 4810 m, state: Korvane}
  Mount Drakken: {kind: mountain, height: 4395 m, state: Korvane}
  Mount Anvil: {kind: mountain, height: 3920 m, state: Korvane}
  Mount Sable: {kind: mountain, height: 3475 m, state: Korvane}
  Mount Hearn: {kind: mountain, height: 2980 m, state: Korvane}
  Mount Vigil: {kind: mountain, height: 2655 m, state: Korvane}
  Mount Isen: {kind: mountain, height: 4560 m, state: Dovrin}
  Mount Thrym: {kind: mountain, height: 4120 m, state: Dovrin}
  Mount Orvar: {kind: mountain, height: 3340 m, state: Dovrin}
  Mount Skadi: {kind: mountain, height: 2790 m, state: Dovrin}
  Mount Blanch: {kind: mountain, height: 2215 m, state: Dovrin}
  Mount Jotun: {kind: mountain, height: 4275 m, state: Jorrow}
  Mount Hoar: {kind: mountain, height: 3685 m, state: Jorrow}
  Mount Ketil: {kind: mountain, height: 3105 m, state: Jorrow}
  Mount Grieve: {kind: mountain, height: 1960 m, state: Jorrow}
  Mount Cairnmore: {kind: mountain, height: 2530 m, state: Galtony}
  Mount Brannoch: {kind: mountain, height: 2085 m, state: Galtony}
  Mount Errig: {kind: mountain, height: 1445 m, state: Galtony}
  Mount Slieve: {kind: mountain, height: 1170 m, state: Galtony}
  Mount Tolliver: {kind: mountain, height: 3210 m, state: North Tavia}
  Mount Pryor: {kind: mountain, height: 2870 m, state: North Tavia}
  Mount Lodge: {kind: mountain, height: 1825 m, state: North Tavia}
  Mount Ochre: {kind: mountain, height: 2340 m, state: South Tavia}
  Mount Mesa: {kind: mountain, height: 1615 m, state: South Tavia}
  Mount Solano: {kind: mountain, height: 3760 m, state: Caldria}
  Mount Fuego: {kind: mountain, height: 3055 m, state: Caldria}
  Mount Serrat: {kind: mountain, height: 2425 m, state: Caldria}
  Mount Alba: {kind: mountain, height: 1290 m, state: Caldria}
  Mount Harrow: {kind: mountain, height: 1890 m, state: Brevonia}
  Mount Beacon: {kind: mountain, height: 1355 m, state: Brevonia}
  Mount Edel: {kind: mountain, height: 2710 m, state: Ommeland}
  Mount Falk: {kind: mountain, height: 2160 m, state: Ommeland}
  Mount Zirn: {kind: mountain, height: 1735 m, state: Ommeland}
  Mount Vitos: {kind: mountain, height: 1540 m, state: Istrel}
  Mount Rila: {kind: mountain, height: 1085 m, state: Istrel}
  Mount Amery: {kind: mountain, height: 1230 m, state: Ardessa}
  Mount Corbel: {kind: mountain, height: 865 m, state: Ardessa}
  Mount Wold: {kind: mountain, height: 640 m, state: Elmarch}
  Mount Carn: {kind: mountain, height: 725 m, state: Merrowick}
  Mount Pele: {kind: mountain, height: 1990 m, state: Lunara}
  Mount Lantern: {kind: mountain, height: 930 m, state: Lunara}
  Mount Stook: {kind: mountain, height: 510 m, state: Quenby}
  Lake Varda: {kind: lake, area: 8420 square km, state: [Dovrin, Jorrow], fed by: Halvor}
  Lake Ilmen: {kind: lake, area: 5170 square km, state: Dovrin, fed by: Skell}
  Lake Nokken: {kind: lake, area: 760 square km, state: Dovrin}
  Lake Frey: {kind: lake, area: 2930 square km, state: Jorrow, fed by: Rime}
  Lake Glass: {kind: lake, area: 315 square km, state: Jorrow}
  Lake Orrin: {kind: lake, area: 6240 square km, state: [Brevonia, Quenby], fed by: Ombrey}
  Lake Tull: {kind: lake, area: 540 square km, state: Brevonia, fed by: Tamber}
  Lake Heron: {kind: lake, area: 1870 square km, state: Fenwara, fed by: Ombrey}
  Lake Bittern: {kind: lake, area: 920 square km, state: Fenwara, fed by: Sile}
  Lake Mallow: {kind: lake, area: 265 square km, state: Fenwara}
  Lake Teal: {kind: lake, area: 48 square km, state: Fenwara}
  Lake Cerulo: {kind: lake, area: 3380 square km, state: Caldria, fed by: Pardo}
  Lake Salina: {kind: lake, area: 1240 square km, state: [Caldria, South Tavia]}
  Lake Oro: {kind: lake, area: 135 square km, state: Caldria, fed by: Verdin}
  Lake Mirage: {kind: lake, area: 685 square km, state: South Tavia}
  Lake Custer: {kind: lake, area: 1515 square km, state: North Tavia, fed by: Sarn}
  Lake Stark: {kind: lake, area: 210 square km, state: North Tavia}
  Lake Morar: {kind: lake, area: 830 square km, state: Galtony, fed by: Tessel}
  Lake Linn: {kind: lake, area: 175 square km, state: Galtony, fed by: Doon}
  Lake Katrin: {kind: lake, area: 395 square km, state: [Galtony, Korvane], fed by: Tessel}
  Lake Slate: {kind: lake, area: 1090 square km, state: Korvane, fed by: Brack}
  Lake Konig: {kind: lake, area: 470 square km, state: Ommeland, fed by: Kelder}
  Lake Spiegel: {kind: lake, area: 92 square km, state: Ommeland}
  Lake Balat: {kind: lake, area: 2260 square km, state: Istrel, fed by: Iska}
  Lake Ohren: {kind: lake, area: 355 square km, state: Istrel}
  Lake Wynn: {kind: lake, area: 620 square km, state: [Ardessa, Elmarch], fed by: Wend}
  Lake Swan: {kind: lake, area: 74 square km, state: Elmarch, fed by: Ember}
  Lake Dozmar: {kind: lake, area: 26 square km, state: Merrowick}
  Lake Plover: {kind: lake, area: 1420 square km, state: Quenby, fed by: Chaff}
  Lake Nimue: {kind: lake, state: Ardessa, fed by: Avel}
