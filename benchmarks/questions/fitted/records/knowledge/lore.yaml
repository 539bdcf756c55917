facts:
  "Mara Velloso":
    birthplace: "Porto"
    nationality: "Portuguese"
    genre: "fado"
    instrument: "guitar"
  "Dex Harlan":
    birthplace: "Tulsa"
    genre: "country"
    place of death: "Reno"
  "Ines Kovary":
    nationality: "Hungarian"
    occupation: "opera soprano"
    religion: "Lutheran"
  "Tobi Adewan":
    birthplace: "Ibadan"
    ethnicity: "Yoruba"
    instrument: "saxophone"
    genre: "afrobeat"
  "Suki Marlowe":
    gender: "female"
    genre: "synth-pop"
    record label: "Neon Fig"
  "Ravi Tendral":
    instrument: "sitar"
    religion: "Hindu"
    birthplace: "Pune"
  "Olle Brandvik":
    nationality: "Swedish"
    genre: "black metal"
    instrument: "drums"
  "Cass Oduma":
    gender: "non-binary"
    birthplace: "Leeds"
    genre: "soul"
  "Lefty Boudrane":
    ethnicity: "Cajun"
    instrument: "accordion"
    place of death: "Lafayette"
    cause of death: "pneumonia"
  "Yelena Druz":
    birthplace: "Odesa"
    place of death: "Paris"
    occupation: "cabaret singer"
  "Jun Takemori":
    nationality: "Japanese"
    gender: "male"
    instrument: "piano"
  "Pilar Quenta":
    ethnicity: "Aymara"
    nationality: "Bolivian"
    genre: "folk"
  "Amos Tull":
    genre: "gospel"
    religion: "Baptist"
    place of death: "Memphis"
  "Nico Sarrazin":
    birthplace: "Marseille"
    occupation: "rapper"
    record label: "Bloc Sud"
  "Freya Dunmore":
    instrument: "harp"
    nationality: "Irish"
  "Hamid Zarrin":
    ethnicity: "Kurdish"
    religion: "Sufi Islam"
    instrument: "oud"
  "Bonnie Rask":
    genre: "rockabilly"
    birthplace: "Duluth"
    date of birth: "4 May 1938"
  "Teo Malbrook":
    occupation: "choirmaster"
    place of death: "Bath"
    religion: "Anglican"
  "Lani Kealo":
    ethnicity: "Native Hawaiian"
    instrument: "ukulele"
    gender: "female"
  "Viktor Rask":
    nationality: "Danish"
    genre: "jazz"
    instrument: "trumpet"
  "Zadie Crewe":
    genre: "punk"
    record label: "Bin Lid"
    cause of death: "car crash"
  "Omar Belhadi":
    birthplace: "Oran"
    nationality: "French"
    genre: "rai"
  "Greta Solheim":
    occupation: "yodeller"
    birthplace: "Innsbruck"
  "Kit Farrow":
    gender: "male"
    instrument: "banjo"
    date of birth: "9 January 1971"
  "Anouk Devrin":
    nationality: "Belgian"
    place of death: "Ghent"
    genre: "chanson"
  "Bruno Castellan":
    sport: "football"
    playing position: "goalkeeper"
    birthplace: "Turin"
    team: "Real Ostia"
  "Wanjiru Kemei":
    occupation: "marathon runner"
    nationality: "Kenyan"
    ethnicity: "Kalenjin"
  "Hank Dolan":
    sport: "baseball"
    playing position: "shortstop"
    place of death: "Toledo"
  "Mei Lansu":
    sport: "table tennis"
    birthplace: "Wuhan"
    nationality: "Singaporean"
  "Piet Vandermolen":
    occupation: "cyclist"
    nationality: "Dutch"
    cause of death: "heart failure"
  "Sione Taufa":
    sport: "rugby"
    ethnicity: "Tongan"
    religion: "Methodist"
    team: "Harbour Sharks"
  "Irina Belko":
    occupation: "gymnast"
    birthplace: "Minsk"
    date of birth: "2 March 1984"
  "Rocco Dunn":
    occupation: "boxer"
    birthplace: "Newark"
    place of death: "Miami"
    religion: "Catholic"
  "Astrid Lunde":
    occupation: "ski jumper"
    nationality: "Norwegian"
  "Farid Qasemi":
    occupation: "wrestler"
    nationality: "Iranian"
    ethnicity: "Azeri"
  "Jo Pennick":
    sport: "cricket"
    gender: "female"
    team: "Wessex Women"
  "Andre Moultrie":
    sport: "basketball"
    playing position: "point guard"
    birthplace: "Gary"
  "Luz Arriaga":
    sport: "tennis"
    nationality: "Chilean"
    religion: "Catholic"
  "Eero Halme":
    sport: "ice hockey"
    team: "Tampere Wolves"
    birthplace: "Oulu"
  "Dani Roux":
    occupation: "fencer"
    gender: "male"
    nationality: "Swiss"
  "Kofi Ansara":
    occupation: "sprinter"
    birthplace: "Kumasi"
    ethnicity: "Ashanti"
  "Moira Galt":
    occupation: "golfer"
    place of death: "Perth"
    nationality: "Scottish"
  "Paolo Castellan":
    sport: "water polo"
    birthplace: "Genoa"
  "Noor Haddani":
    occupation: "swimmer"
    religion: "Sunni Islam"
    nationality: "Jordanian"
  "Billy Tran":
    occupation: "jockey"
    ethnicity: "Vietnamese"
    birthplace: "Houston"
  "Sasha Wendt":
    sport: "volleyball"
    gender: "female"
    playing position: "libero"
  "Gus Okker":
    occupation: "racing driver"
    place of death: "Monza"
    date of birth: "30 June 1929"
  "Tenzin Norla":
    occupation: "mountaineer"
    religion: "Buddhist"
    ethnicity: "Sherpa"
  "Carla Benn":
    sport: "handball"
    team: "Kiel Storm"
  "Ivo Prasek":
    occupation: "chess player"
    birthplace: "Brno"
    place of death: "Vienna"
  "The Salt Orchard":
    author: "Helen Marsk"
    publisher: "Tern Books"
    genre: "family saga"
  "A Winter of Crows":
    author: "P. D. Ansel"
    editor: "Ruth Okin"
    publication year: "1987"
  "The Clockmaker's Daughter":
    author: "Ana Fiel"
    illustrator: "Tom Reddy"
    publisher: "Larkspur"
  "Nine Red Doors":
    genre: "mystery"
    author: "Colm Verity"
    language: "English"
  "Letters from Mars":
    editor: "Ida Strand"
    publisher: "Orbit Lane"
    genre: "science fiction"
  "The Little Badger":
    illustrator: "Poppy Shaw"
    author: "Edwin Moss"
  "Ash and Amber":
    author: "Lio Tennant"
    translator: "Marie Koch"
    language: "Italian"
  "The Drowned City":
    publisher: "Gull Press"
    publication year: "2003"
    genre: "fantasy"
  "Soups of the World":
    editor: "Nina Patel"
    publisher: "Hearth House"
  "My Father's Rifle":
    author: "Josef Brandl"
    genre: "memoir"
    translator: "Alan Frey"
  "Quiet Engines":
    author: "Sam Oyelu"
    publication year: "2015"
  "The Physician's Wife":
    author: "Clara Dent"
    genre: "romance"
    publisher: "Rosewood"
  "Poems for Insomniacs":
    editor: "Hugh Lamb"
    illustrator: "Kay Ito"
    publication year: "1962"
  "The Salt Road":
    author: "Idris Kane"
    language: "Arabic"
  "An Atlas of Lost Islands":
    publisher: "Meridian"
    illustrator: "Bo Lindqvist"
    editor: "Vera Stoll"
  "Harrow Street":
    author: "Meg Tolan"
    genre: "crime"
    publication year: "1994"
  "The Emperor's Cat":
    translator: "Lucy Wen"
    language: "Chinese"
    publisher: "Paper Crane"
  "Under Glass":
    author: "Otto Reim"
    editor: "Fay Dorn"
  "A History of Rain":
    author: "Gwen Parry"
    publisher: "Cambria"
    genre: "popular science"
  "The Last Shepherd":
    author: "Mikel Arana"
    language: "Basque"
    publication year: "1978"
  "Starfall Tactics":
    developer: "Ninth Moon"
    publisher: "Gigaplay"
    genre: "turn-based strategy"
    platform: "PC"
  "Turbo Snail":
    developer: "Slime Works"
    platform: "arcade"
    release year: "1991"
  "Dungeon Chef":
    developer: "Two Forks"
    composer: "Aya Mori"
    genre: "roguelike"
  "Hollow Crown II":
    publisher: "Redgate"
    director: "Ken Asano"
    platform: "PlayStation"
  "Hollow Crown":
    developer: "Ironleaf"
    release year: "1998"
    composer: "Nils Berg"
  "Pixel Farmer":
    developer: "Jan Novy"
    genre: "simulation"
  "Zombie Postman":
    publisher: "Cheap Thrills"
    platform: "Xbox"
    genre: "survival horror"
  "Neon Drift":
    composer: "DJ Halcyon"
    developer: "Apex Nine"
    producer: "Rita Vance"
  "Kingdom of Ants":
    designer: "Will Harker"
    publisher: "Brainbox"
    release year: "2004"
  "Skybound":
    developer: "Updraft"
    platform: "Switch"
    designer: "Mina Cho"
  "Pirate Accountant":
    genre: "puzzle"
    developer: "Ledger Games"
  "Frostline":
    publisher: "Northlight"
    director: "Eva Sund"
    release year: "2019"
  "Robot Rodeo":
    platform: "Dreamcast"
    producer: "Hal Yates"
    developer: "Tin Spur"
  "Deep Signal":
    composer: "Lars Eck"
    genre: "adventure"
    publisher: "Sonar Soft"
  "Castle Janitor":
    designer: "Pete Loomis"
    platform: "Amiga"
  "Midnight in Tangier":
    director: "Louis Ferrand"
    producer: "Sol Berman"
    composer: "Edith Kray"
    genre: "film noir"
  "The Long Harvest":
    director: "Agnes Molnar"
    editor: "Tim Roake"
    country of origin: "Hungary"
  "Attack of the Giant Crabs":
    producer: "Buck Mallory"
    genre: "horror"
    release year: "1957"
  "Paper Moons":
    director: "Yuki Hara"
    screenwriter: "Dan Ellery"
    cinematographer: "Rosa Lind"
  "The Sheriff's Widow":
    genre: "western"
    director: "Clay Burnett"
    cast: ["June Avery", "Walt Koenig"]
  "Cold Harbour":
    editor: "Sally Menck"
    composer: "Ivan Roth"
    distributor: "Pinnacle"
  "Two Weddings in Goa":
    director: "Anil Mehra"
    language: "Hindi"
    producer: "Sunita Rao"
  "The Silent Astronaut":
    screenwriter: "Mae Corwin"
    cast: ["Leo Brandt", "Tess Amari"]
    release year: "2011"
  "Bicycle Summer":
    country of origin: "Italy"
    cinematographer: "Gino Sala"
    genre: "comedy"
  "Iron Tide":
    director: "Greg Stroud"
    distributor: "Monarch"
    editor: "Paul Nagy"
  "Grandmother's Revenge":
    producer: "Lottie Fisk"
    screenwriter: "Ben Adler"
  "Cold Mountain Pass":
    director: "Ingrid Voll"
    country of origin: "Norway"
  "The Thief of Lisbon":
    cast: ["Rui Matos", "Eva Lorne"]
    composer: "Carlos Pena"
    director: "Marta Seixas"
  "Velvet Alibi":
    editor: "Dot Harmon"
    producer: "Max Orlov"
    genre: "thriller"
  "A Dog Named Tuesday":
    director: "Fran Oakes"
    release year: "1989"
    distributor: "Sunbeam"
  "Rain on Tin":
    performer: "Dex Harlan"
    lyricist: "Patsy Weller"
    composer: "Roy Tibbs"
  "Goodbye Marguerite":
    performer: "Anouk Devrin"
    composer: "Jules Marin"
  "Electric Heart":
    performer: "Suki Marlowe"
    producer: "Trevor Lux"
    release year: "1984"
  "Lullaby for a Sailor":
    lyricist: "Nora Finch"
    composer: "Edwin Hale"
  "Burn the Timetable":
    performer: "Zadie Crewe"
    lyricist: "Mick Sallow"
    record label: "Bin Lid"
  "Sunday Shoes":
    performer: "Amos Tull"
    producer: "Ella Grant"
    genre: "gospel"
  "The Miner's Waltz":
    composer: "Karl Dietz"
    release year: "1932"
  "Blue Telephone":
    lyricist: "Sid Marcus"
    performer: "Bonnie Rask"
    producer: "Al Denny"
  "Lagos Morning":
    composer: "Tobi Adewan"
    record label: "Palm Wax"
  "Kiss Me in the Taxi":
    performer: "Cass Oduma"
    lyricist: "Jade Winter"
