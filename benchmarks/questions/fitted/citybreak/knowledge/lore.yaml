facts:
  "Golden Lantern":
    about: "A busy family restaurant, known for its hand-pulled noodles."
    food: "Chinese"
    address: "12 Mill Road"
    phone: "01632 960101"
    postcode: "WX1 2AD"
    area: "centre"
    price range: "cheap"
  "Golden Fork":
    about: "A candlelit dining room with a pianist on Fridays."
    food: "French"
    address: "3 Abbey Walk"
    phone: "01632 960102"
    area: "north"
    price range: "expensive"
  "Casa Nonna":
    about: "A small trattoria with a wood-fired oven."
    food: "Italian"
    address: "48 Regent Street"
    phone: "01632 960103"
    postcode: "WX2 1DP"
    price range: "moderate"
  "Saffron House":
    about: "A curry house in a former bank."
    food: "Indian"
    address: "7 Newmarket Road"
    postcode: "WX5 8JJ"
    area: "east"
    price range: "moderate"
  "The Oyster Shed":
    about: "A riverside restaurant with a heated terrace."
    food: "seafood"
    phone: "01632 960105"
    area: "south"
    price range: "expensive"
    hours: "noon to 10 pm"
  "Green Table":
    about: "A relaxed canteen that grows its own salad."
    food: "vegan"
    address: "21 Hills Lane"
    postcode: "WX4 3LF"
    hours: "11 am to 9 pm"
  "Seoul Kitchen":
    food: "Korean"
    phone: "01632 960107"
    area: "west"
  "El Patio":
    food: "Spanish"
    address: "9 Quayside"
    price range: "cheap"
  "Alder Lodge":
    about: "A quiet Victorian guesthouse that welcomes dogs."
    address: "154 Chester Road"
    phone: "01632 960201"
    postcode: "WX4 1DA"
    area: "north"
    price range: "moderate"
    parking: "free, on site"
    stars: "4"
  "Alder Court Hotel":
    aliases: ["Alder Court"]
    about: "A modern business hotel with a rooftop pool."
    address: "2 Station Square"
    phone: "01632 960202"
    price range: "expensive"
    parking: "£12 a night"
    internet: "free wifi"
    stars: "5"
  "Riverside Inn":
    about: "An old coaching inn where Dickens once stayed."
    phone: "01632 960203"
    postcode: "WX3 9ET"
    area: "south"
    parking: "none"
    internet: "free wifi"
    stars: "3"
  "City Hostel":
    about: "Dormitory beds and a shared kitchen for backpackers."
    address: "97 Tenison Road"
    area: "centre"
    price range: "cheap"
    internet: "wifi in the lounge only"
    check-in: "from 2 pm"
  "Rosewood B&B":
    aliases: ["Rosewood"]
    about: "Five bedrooms above a walled garden."
    address: "6 Orchard Close"
    phone: "01632 960205"
    postcode: "WX1 7SR"
    price range: "cheap"
    parking: "free, on the street"
  "The Belmont":
    area: "west"
    stars: "4"
    check-in: "from 3 pm"
    phone: "01632 960206"
  "Maritime Museum":
    about: "Ship models, figureheads and a real submarine that you can board."
    address: "1 Dock Street"
    phone: "01632 960301"
    postcode: "WX3 0AQ"
    area: "south"
    entrance fee: "£6"
    hours: "10 am to 5 pm"
  "Museum of Toys":
    about: "Three floors of dolls and model railways."
    address: "30 Castle Hill"
    postcode: "WX3 4BB"
    entrance fee: "free"
    area: "west"
  "Whitlock Gallery":
    about: "Modern art, including two Picasso drawings."
    address: "5 King's Parade"
    phone: "01632 960303"
    entrance fee: "free"
    hours: "Tuesday to Sunday, 11 am to 6 pm"
  "Science Museum":
    about: "Hands-on exhibits and a planetarium."
    phone: "01632 960304"
    postcode: "WX2 3RH"
    area: "east"
    entrance fee: "£9"
    parking: "a free car park"
  "Botanic Garden":
    about: "Forty acres, with a butterfly house."
    address: "Bateman Street"
    entrance fee: "£4"
    hours: "9 am to dusk"
  "Wexcombe Castle":
    aliases: ["the castle"]
    about: "A Norman keep with dungeons and a view of three counties."
    area: "north"
    entrance fee: "£11"
    postcode: "WX3 0RG"
  "Corn Theatre":
    phone: "01632 960307"
    address: "Wheeler Street"
    area: "centre"
  "Regal Cinema":
    address: "8 Clifton Way"
    postcode: "WX1 7DY"
  "Jubilee Pool":
    address: "Gonville Place"
    entrance fee: "£5"
  "Club Indigo":
    area: "centre"
    hours: "10 pm to 4 am"
  "St Mary's Church":
    address: "Market Hill"
    entrance fee: "free"
  "train station":
    address: "Station Square"
    postcode: "WX1 2JW"
  "bus station":
    address: "Drummer Street"
  "police station":
    phone: "01632 960999"
    address: "Parkside"
  "hospital":
    phone: "01632 960888"
    postcode: "WX2 0QQ"
  "City Cabs":
    phone: "01632 960777"
    service: "taxis, day and night"
  "left luggage office":
    service: "stores bags for the day"
    address: "4 Station Square"
  "bureau de change":
    service: "changes foreign money"
    hours: "9 am to 5 pm"
  "lost property office":
    service: "holds items found around town"
    phone: "01632 960555"
  "river cruise":
    duration: "90 minutes"
    price: "£14"
    departs from: "Quayside"
  "walking tour":
    duration: "two hours"
    price: "£8"
    languages: "English, French and German"
