facts:
  ward 3:
    location: "second floor, east wing"
    visiting hours: "2 pm to 8 pm"
    treats: "patients recovering from hip and knee operations"
    nurse in charge: "Sister Okafor"
    phone: "extension 2203"
  ward 4:
    location: "second floor, west wing"
    visiting hours: "3 pm to 7 pm"
    treats: "strokes"
    nurse in charge: "Charge Nurse Bell"
    visitor limit: "two at a bed"
  ward 5:
    location: "third floor"
    visiting hours: "11 am to 8 pm"
    treats: "lung and breathing conditions"
    phone: "extension 2305"
  ward 14:
    about: "A quiet ward for end-of-life care. Relatives may stay overnight on folding beds, and a family dog may be brought in by arrangement."
    location: "the garden building"
    visiting hours: "any time"
  intensive care:
    aliases: [ICU]
    about: "Ring the buzzer and wait to be let in. Flowers are not allowed, and visitors must wear an apron. The doctors speak to families after the noon round."
    location: "first floor, beside the theatres"
    visiting hours: "1 pm to 6 pm"
    visitor limit: "one at a time"
  emergency department:
    aliases: ["A&E"]
    location: "ground floor, by the red canopy"
    waiting time: "about four hours"
    referral: "none needed"
  minor injuries unit:
    treats: [sprains, cuts, small burns]
    waiting time: "about 50 minutes"
    opening hours: "8 am to 10 pm"
  maternity unit:
    about: "Birth partners may stay throughout. There are two birthing pools, and babies cannot go home without a car seat."
    location: "fourth floor"
    visiting hours: "10 am to 9 pm"
    phone: "extension 2400"
  children's ward:
    location: "fifth floor, follow the paw prints"
    visiting hours: "parents at any time, others noon to 6 pm"
    age limit: "up to sixteen"
  cardiology:
    location: "first floor, blue corridor"
    treats: "heart conditions"
    referral: "a letter from your GP"
    waiting time: "nine weeks"
  dermatology:
    treats: [rashes, eczema, moles]
    referral: "from your GP, with photographs"
    waiting time: "five months"
  oncology:
    location: "the Linden Centre"
    treats: "cancer"
    consultant: "Dr Anita Shah"
  physiotherapy:
    location: "lower ground floor"
    referral: "you may refer yourself online"
    waiting time: "six weeks"
  eye clinic:
    about: "The drops blur your sight for four hours, so do not drive yourself home. Bring your current glasses."
    referral: "from an optician"
    opening hours: "weekdays, 9 am to 4 pm"
  audiology:
    treats: [hearing loss, tinnitus]
    location: "outpatients, room 12"
  X-ray:
    location: "ground floor, yellow corridor"
    waiting time: "half an hour"
    results: "sent to your GP in a week"
  MRI scan:
    preparation: "take off all metal and tell us about any implants"
    duration: "about 40 minutes"
    results: "in two weeks, by letter"
  CT scan:
    preparation: "drink a litre of water beforehand"
    duration: "ten minutes"
  endoscopy:
    preparation: "nothing to eat for six hours"
    duration: "twenty minutes"
    location: "first floor, green corridor"
  blood tests:
    location: "outpatients, room 2"
    opening hours: "7.30 am to 3 pm"
    results: "in three working days"
  pharmacy:
    location: "across from the main lifts"
    opening hours: "9 am to 6 pm"
    waiting time: "25 minutes"
  car park 1:
    location: "in front of the main entrance"
    cost: "2 pounds 50 an hour"
    spaces: "140"
  car park 2:
    location: "behind the boiler house"
    cost: "6 pounds a day"
    height limit: "2.1 metres"
  cafe:
    location: "in the atrium"
    opening hours: "7 am to 7 pm"
    sells: [hot drinks, soup, sandwiches]
  gift shop:
    sells: [cards, newspapers, toiletries, phone chargers]
    opening hours: "10 am to 5 pm"
  chapel:
    about: "Open to all faiths and none. Prayer mats are kept in the cupboard, and Father Doyle holds a service on Sundays at ten."
    location: "first floor, past the library"
  wheelchairs:
    location: "in the bay by the revolving door"
    cost: "a pound coin, which you get back"
  lost property:
    location: "the security office"
    phone: "extension 2011"
  Dr Anita Shah:
    clinic days: [Monday, Thursday]
    secretary: "Mrs Pell"
  Dr Imran Shah:
    speciality: "kidney disease"
    clinic days: [Tuesday]
  Mr Whitlock:
    speciality: "joint replacement"
    clinic days: [Wednesday, Friday]
    secretary: "Joanne Reid"
  patient advice office:
    aliases: [PALS]
    handles: [complaints, concerns about care]
    location: "next to this desk"
  interpreters:
    booking: "tell the clinic two days ahead"
    cost: "free"
  shuttle bus:
    goes to: "the railway station"
    frequency: "every twenty minutes"
    cost: "1 pound 80"
  discharge lounge:
    location: "by the south exit"
    opening hours: "8 am to 8 pm"
  cash machine:
    location: "outside the gift shop"
  ward 8:
    location: "sixth floor"
    visiting hours: "noon to 7 pm"
    treats: "frail elderly patients"
    nurse in charge: "Sister Lindqvist"
  ward 9:
    location: "seventh floor"
    visiting hours: "4 pm to 8 pm"
    treats: "stomach and bowel conditions"
    phone: "extension 2709"
  diabetes clinic:
    about: "Bring your meter and a list of your tablets. They will examine your feet, so wear shoes that come off easily."
    referral: "from your practice nurse"
    waiting time: "three weeks"
