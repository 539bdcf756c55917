facts:
  Concierge Lucien:
    about: "Head concierge and a former downhill racer."
    languages: [English, French, German]
    extension: "100"
  Hotel Silberhorn:
    aliases: [the hotel]
    about: "A family-run hotel, built in 1908 as a sanatorium."
    address: "14 Gletscherweg, Obertal"
    phone: "555 0140"
    email: "desk@silberhorn.example"
    check-out time: "11:00"
  standard room:
    about: "A double bed and a village view."
    rate: "180 francs a night"
    sleeps: "two"
  panorama suite:
    about: "Our finest rooms, with a fireplace and balcony."
    rate: "620 francs a night"
    sleeps: "five"
    floor: "sixth"
  breakfast:
    about: "A buffet with eggs cooked to order."
    times: "6:30 to 10:00"
    price: "24 francs"
    location: "the winter garden"
  Chez Margot:
    about: "Our fine-dining restaurant."
    cuisine: "French"
    phone: "555 0151"
    hours: "18:30 to 22:30"
    dress code: "jackets, no ski wear"
  Fondue Hut:
    about: "A rustic cabin lit only by candles."
    address: "3 Kirchgasse"
    phone: "555 0162"
    price range: "moderate"
  Avalanche Bar:
    about: "Cocktails and live music after the slopes."
    hours: "15:00 to 02:00"
    location: "the cellar"
    minimum age: "18"
  spa:
    about: "Massages for tired muscles."
    hours: "10:00 to 20:00"
    extension: "220"
    price: "90 francs a treatment"
  pool:
    about: "Indoors, and free to guests."
    hours: "7:00 to 21:00"
    temperature: "29 degrees"
    location: "level minus one"
  sauna:
    temperature: "85 degrees"
    minimum age: "16"
    location: "the roof terrace"
  ski rental:
    about: "Skis, boots, poles and helmets for hire."
    price: "45 francs a day"
    location: "opposite the main entrance"
    phone: "555 0173"
    hours: "8:00 to 18:00"
  ski school:
    about: "Lessons for complete beginners and upwards."
    price: "70 francs a lesson"
    start time: "9:30"
    meeting point: "the yellow flag"
    email: "learn@obertal.example"
  day pass:
    price: "68 francs"
    sold at: "the front desk"
  week pass:
    price: "340 francs"
    includes: [all lifts, night skiing, the ice rink]
  gondola:
    about: "Red cabins that climb to the glacier."
    first departure: "8:15"
    last departure: "16:00"
    duration: "14 minutes"
    distance: "300 metres from our door"
  Marmot Run:
    about: "A wide, gentle slope for nervous skiers."
    difficulty: "blue"
    length: "2 km"
  Eagle Run:
    about: "It hosted the 1974 championship."
    difficulty: "black"
    length: "5 km"
    status: "closed for high wind"
  ice rink:
    hours: "13:00 to 21:00"
    price: "10 francs with skates"
    address: "Dorfplatz 1"
  airport shuttle:
    about: "A minibus to and from your flight."
    departures: "7:00, 12:00 and 17:00"
    price: "55 francs"
    duration: "two hours"
  taxi:
    phone: "555 0199"
    company: "Alpen Cabs"
  train station:
    address: "Bahnhofstrasse 2"
    distance: "ten minutes on foot"
  clinic:
    about: "Treats sprains and fractures without appointment."
    phone: "555 0111"
    address: "8 Talweg"
    doctor: "Dr Keller"
  pharmacy:
    about: "For painkillers, plasters and sun cream."
    hours: "8:30 to 19:00"
    postcode: "OB3 920"
  mountain rescue:
    about: "For anyone lost or hurt on the slopes."
    phone: "555 0112"
  kids club:
    about: "Supervised play while parents ski."
    ages: "3 to 11"
    hours: "9:00 to 16:30"
    price: "40 francs a day"
  parking:
    location: "the garage under the east wing"
    price: "20 francs a night"
    height limit: "2.1 metres"
  wifi:
    password: "snowfall08"
    speed: "200 megabits"
  laundry:
    about: "We wash, dry and press guests' clothes."
    turnaround: "24 hours"
    extension: "310"
  dogs:
    policy: "welcome on a lead, except in restaurants"
    surcharge: "15 francs a night"
  sleigh ride:
    about: "A romantic horse-drawn trip through the forest."
    price: "110 francs a couple"
    duration: "50 minutes"
    start time: "17:30"
  Frau Imhof:
    role: "general manager"
    email: "imhof@silberhorn.example"
    office: "behind reception"
  getting started:
    advice: "Collect your key, hire your skis, then buy a pass."
  earning money:
    advice: "The evening slalom pays cash to the top three."
  replacing a key:
    advice: "Show photo ID at reception for a new card."
  making a complaint:
    advice: "Fill in a green card and I will take it to the manager."
