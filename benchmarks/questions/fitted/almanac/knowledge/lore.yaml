facts:
  "The Salt Widow":
    genre: "melodrama"
    directed by: "Ines Valcourt"
    language: "French"
  "Harbor of Glass":
    genre: "film noir"
    release year: "1948"
  "Nine Red Kites":
    language: "Mandarin"
    country: "Taiwan"
  "The Last Orchard":
    directed by: "Tomas Brenik"
    music by: "Alma Reyk"
  "The Last Orchard II":
    directed by: "Carl Odom"
    release year: "1991"
  "Midnight in Korva":
    genre: "spy thriller"
    written by: "Edith Marlowe-Finch"
  "A Quiet Stampede":
    genre: "western"
    production company: "Lone Butte Pictures"
  "Paper Tigers of Goa":
    language: "Konkani"
    country: "India"
  "Dust and Violins":
    music by: "Otto Halvern"
    runtime: "112 minutes"
  "Robot Grandma":
    genre: "family comedy"
    rating: "PG"
  "The Ferryman's Debt":
    country: "Ireland"
    directed by: "Niall Corrigal"
  "Cold Saturday":
    release year: "1974"
    language: "Swedish"
  "Operation Marigold":
    genre: "war film"
    produced by: "Sid Lantry"
  "Under the Tin Moon":
    written by: "Paulo Serrat"
    country: "Brazil"
  "Blood Meridian Express":
    genre: "horror"
  "Seven Letters to Anya":
    language: "Russian"
    runtime: "96 minutes"
  "The Clockmaker's Niece":
    production company: "Studio Pellam"
    genre: "animation"
  "Wolves at Noon":
    directed by: "Hana Mirescu"
    country: "Romania"
  "Skyhook":
    genre: "science fiction"
    release year: "2003"
    rating: "R"
  "My Uncle the Sea":
    language: "Greek"
  "Velvet Verdict":
    produced by: "Rhoda Kemp"
    genre: "courtroom drama"
  "The Long Thaw":
    country: "Canada"
    subject matter: "glaciers"
  "Kiss of the Heron":
    directed by: "Kenji Morawa"
    language: "Japanese"
  "Two Left Boots":
    written by: "Len Fiddick"
  "Carnival Street":
    music by: "Dede Okoro"
    release year: "1962"
  "Empire of Moths":
    subject matter: "the silk trade"
    runtime: "140 minutes"
  "No Road to Zell":
    country: "Austria"
  "The Borrowed Bride":
    genre: "romantic comedy"
    language: "Hindi"
  "Iron Lullaby":
    directed by: "Ines Valcourt"
  "Gallows Creek":
    production company: "Redfern Films"
    release year: "1955"
  "Static Bloom":
    genre: "shoegaze"
    artist: "The Pale Hours"
    record label: "Fathom Records"
  "Songs for a Dry County":
    artist: "Wade Tolliver"
    genre: "country"
  "Neon Psalms":
    record label: "Voltaic"
    release year: "1984"
  "Live at the Granary":
    artist: "Dede Okoro"
    release type: "live album"
  "Low Tide Gospel":
    genre: "blues"
    produced by: "Mack Dunleavy"
  "Eleven Winters":
    artist: "Alma Reyk"
    language: "Icelandic"
  "Concrete Honey":
    genre: "hip hop"
    record label: "Block Nine"
  "Concrete Honey Remixed":
    release type: "EP"
    release year: "2009"
  "Feral Arithmetic":
    genre: "math rock"
    artist: "Oxbow Twins"
  "Blue Kerosene":
    record label: "Halo Jazz"
    genre: "hard bop"
  "Postcards from Nowhere":
    release type: "compilation"
    artist: "June Arliss"
  "Throne of Rust":
    genre: "doom metal"
    release year: "1996"
  "Sugar Static":
    artist: "Miki Tanabe"
    record label: "Candybox"
  "Corazon de Lata":
    language: "Spanish"
    genre: "bolero"
  "The Attic Tapes":
    release type: "demo"
    produced by: "Rhys Penhallow"
  "Gravity Optional":
    genre: "trance"
  "Hymns for Machines":
    artist: "Kessler Unit"
    release year: "1979"
  "Small Hours Radio":
    record label: "Fathom Records"
  "Marrow and Gold":
    genre: "folk"
    produced by: "June Arliss"
  "Dancing on Mondays":
    artist: "The Fabulous Dials"
    genre: "disco"
  "Yard Sale Symphony":
    release type: "studio album"
  "Riddim Harvest":
    genre: "reggae"
    record label: "Kingsway Sound"
  "Northbound Ghost":
    artist: "Wade Tolliver"
    release year: "1971"
  "Loud Furniture":
    genre: "punk"
  "Opal":
    artist: "Sera Lindqvist"
    release type: "box set"
  "Ines Valcourt":
    place of birth: "Lyon"
    occupation: "film director"
    spouse: "Marc Aubrel"
  "Tomas Brenik":
    nationality: "Czech"
    cause of death: "heart attack"
  "Alma Reyk":
    instrument: "cello"
    place of birth: "Akureyri"
  "Otto Halvern":
    place of death: "Zurich"
    cause of death: "tuberculosis"
    occupation: "composer"
  "Edith Marlowe-Finch":
    occupation: "novelist"
    educated at: "Girton College"
  "Wade Tolliver":
    instrument: "pedal steel guitar"
    record label: "Dusty Spur"
    place of birth: "Lubbock"
  "Dede Okoro":
    nationality: "Nigerian"
    instrument: "trumpet"
  "June Arliss":
    genre: "folk rock"
    cause of death: "plane crash"
  "Miki Tanabe":
    record label: "Candybox"
    date of birth: "4 May 1988"
  "Sera Lindqvist":
    occupation: "opera singer"
    nationality: "Swedish"
  "Rafa Quintero":
    position played: "goalkeeper"
    team: "Atletico Brava"
    place of birth: "Rosario"
  "Luis Quintero":
    position played: "striker"
    nationality: "Uruguayan"
  "Dwight Pomeroy":
    position played: "shortstop"
    team: "Dayton Larks"
  "Anders Vik":
    sport: "biathlon"
    nationality: "Norwegian"
  "Kofi Abrenya":
    position played: "midfielder"
    date of birth: "19 June 1992"
  "Terrell Boone":
    position played: "linebacker"
    educated at: "Alcott State"
  "Milos Dragan":
    sport: "water polo"
    place of birth: "Split"
  "Gina Castellane":
    sport: "fencing"
    height: "178 cm"
  "Pat O'Dwyer":
    position played: "fly-half"
    cause of death: "drowning"
  "Yuri Belkin":
    position played: "left wing"
    team: "Torpedo Karsk"
  "Harold Penge":
    occupation: "politician"
    political party: "Liberal"
    place of death: "Bath"
  "Harriet Penge":
    occupation: "botanist"
    parent: "Harold Penge"
  "Amir Dastani":
    religion: "Zoroastrianism"
    occupation: "poet"
  "Clara Voss":
    cause of death: "pneumonia"
    place of burial: "Highgate"
  "Bishop Aldous Renn":
    religion: "Anglicanism"
    place of death: "Durham"
  "Nkechi Udo":
    occupation: "architect"
    ethnicity: "Igbo"
  "General Bram Stoltz":
    conflict: "the Boer War"
    cause of death: "gunshot wound"
  "Lucia Ferrante":
    place of birth: "Bari"
    child: "Paolo Ferrante"
  "Ivo Marangos":
    occupation: "sculptor"
    place of death: "Athens"
  "Theodora Blunt":
    field: "number theory"
    award: "the Harkness Medal"
  "Sanjay Mehrotti":
    field: "astrophysics"
    educated at: "Madras Institute"
  "Colette Duvray":
    spouse: "Henri Sabel"
    occupation: "actress"
  "Ezra Whitlow":
    political party: "Whig"
    religion: "Quakerism"
  "Marta Olenska":
    nationality: "Polish"
    cause of death: "leukemia"
  "Finn Garrity":
    occupation: "stuntman"
    place of birth: "Cork"
  "Li Wenshu":
    occupation: "calligrapher"
    date of birth: "2 March 1901"
  "Oskar Tamm":
    ethnicity: "Estonian"
    instrument: "organ"
  "Beatriz Lobo":
    award: "the Iberia Prize"
    place of birth: "Porto"
  "Cyrus Haldane":
    cause of death: "stroke"
    place of burial: "Arlington"
  "Noor Al-Masri":
    occupation: "journalist"
    language: "Arabic"
  "Jasper Crewe":
    parent: "Lord Anthony Crewe"
    conflict: "the Crimean War"
  "Wanda Pickett":
    place of birth: "Tulsa"
  "Emil Sandor":
    occupation: "chess player"
  "Rosalind Achebe-Ward":
    educated at: "Leeds University"
    political party: "Labour"
  "Hugo Lemaitre":
    place of death: "Dakar"
  "Tilda Norcross":
    child: "Ben Norcross"
    religion: "Methodism"
  "The Pale Hours":
    origin: "Reading"
    genre: "dream pop"
  "Oxbow Twins":
    origin: "Louisville"
    record label: "Slide Rule"
  "Kessler Unit":
    genre: "krautrock"
    origin: "Dusseldorf"
  "The Fabulous Dials":
    record label: "Mirrorball"
  "Korva":
    country: "Finland"
    population: "8,200"
  "Upper Maddow":
    county: "Shropshire"
    population: "640"
  "Lower Maddow":
    county: "Herefordshire"
    river: "the Teme"
  "San Telmo del Rio":
    country: "Argentina"
    time zone: "UTC-3"
  "Pickett's Ferry":
    state: "Tennessee"
    founded: "1819"
    named after: "Josiah Pickett"
  "Zellbruck":
    country: "Austria"
    elevation: "910 m"
  "Port Amity":
    state: "Oregon"
    time zone: "Pacific"
  "Drovna":
    country: "Slovakia"
    river: "the Vah"
  "Kisangwe":
    country: "Tanzania"
    language: "Swahili"
  "Elk Hollow":
    state: "Montana"
    population: "312"
  "Marisport":
    founded: "1702"
    mayor: "Dana Whitcombe"
  "Ashby Fen":
    county: "Lincolnshire"
  "Villeroux":
    country: "Belgium"
    twinned with: "Ashby Fen"
  "Tanjor Bay":
    population: "54,000"
    main industry: "fishing"
  "New Carthage Falls":
    state: "New York"
    time zone: "Eastern"
  "Okhrim":
    country: "Ukraine"
    founded: "1540"
  "Bellwether":
    state: "Kansas"
    named after: "a prize sheep"
  "Santa Ilaria":
    country: "Italy"
    elevation: "420 m"
  "Hoshimura":
    country: "Japan"
    main industry: "pottery"
  "Grimsvik":
    country: "Norway"
    mayor: "Tor Eide"
  "Coldwater Junction":
    time zone: "Central"
    county: "Baylor County"
  "Aldeia Nova do Sul":
    country: "Portugal"
  "Wirrabin":
    country: "Australia"
    main industry: "opal mining"
  "Dunmarrow":
    river: "the Spey"
    population: "1,900"
  "Fort Lacey":
    founded: "1866"
    state: "Wyoming"
  "Qasr Amal":
    language: "Arabic"
    country: "Jordan"
  "Lindenau am See":
    twinned with: "Port Amity"
    elevation: "530 m"
  "Puerto Ceniza":
    country: "Chile"
    population: "22,000"
  "Saltmarsh End":
    county: "Essex"
  "Novi Brod":
    river: "the Sava"
    mayor: "Ana Kos"
  "The Winter Clerk":
    genre: "detective fiction"
    written by: "Edith Marlowe-Finch"
  "Bright Acre":
    genre: "soap opera"
    country: "New Zealand"
  "Hotel Pelican":
    language: "Dutch"
    directed by: "Joost Verhal"
  "Sparrow Season":
    release year: "2015"
    music by: "Oskar Tamm"
  "Tin Can Serenade":
    genre: "swing"
    record label: "Bluebell"
  "After the Locusts":
    artist: "Mack Dunleavy"
  "Mack Dunleavy":
    instrument: "harmonica"
    place of death: "Memphis"
  "Rhoda Kemp":
    nationality: "Australian"
    spouse: "Sid Lantry"
  "Bo Sundgren":
    position played: "point guard"
    height: "188 cm"
  "Ada Threlkeld":
    occupation: "aviator"
    cause of death: "malaria"
  "Pavel Ostrik":
    place of birth: "Brno"
    field: "linguistics"
  "Mount Ebon":
    state: "Vermont"
    elevation: "700 m"
  "Cape Verity":
    country: "South Africa"
    named after: "a wrecked ship"
  "Glass Animals of Prague":
    genre: "documentary"
  "Zero Hour Waltz":
    artist: "Sera Lindqvist"
    release year: "1999"
