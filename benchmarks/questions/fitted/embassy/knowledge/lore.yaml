facts:
  "Miss Adler":
    "about": "Ilse Adler, private secretary to the Ambassador of Veldova."
    "years of service": "Eleven years at this desk."
    "duties": "I keep His Excellency's diary, type his letters and decide who waits."
    "birthplace": "Brenn, on the northern coast."
    "family": "My mother is still in Brenn. The Ministry is good enough to remind me of it."
    "marriage": "I was engaged once. It was not approved."
    "languages": "Veldovan, French, Russian and English."
    "residence": "A flat on Linden Street."
    "working hours": "Eight until seven."
    "clearance": "Secret, but not Most Secret."
    "loyalty": "I serve my country. That is not always the same as its government."
    "bribes": "Kindly put that away. I do not accept money or gifts."
    "price": "If my mother were safely over the border, I might remember a good deal more."
    "pastime": "The opera, on Thursdays, in the cheap seats."
    "spying": "I am a typist. If I were anything more, I should hardly say so."
  "Ambassador Korvin":
    aliases: ["Ambassador", "His Excellency"]
    "about": "Count Anton Korvin, our envoy here these four years."
    "whereabouts": "At the Foreign Ministry until four."
    "how to meet": "Apply in writing, with a letter of introduction. The first opening is Monday."
    "opinion": "A decent man, and lately a frightened one."
    "health": "He takes drops for his heart."
    "weakness": "Baccarat. He owes the casino more than a year's salary."
    "previous post": "Lisbon."
  "Madame Korvin":
    aliases: ["Ambassador's wife"]
    "about": "Helena, formerly an actress. They have been married nine years."
    "habits": "She goes to her dressmaker every Wednesday at three, and never has a new dress."
    "opinion": "Cleverer than she allows anyone to see."
  "Colonel Brandt":
    aliases: ["military attache"]
    "about": "Our military attache. In practice he reports to State Security."
    "office": "Second floor, at the end."
    "opinion": "I am careful what I leave in my wastepaper basket."
    "routine": "He lunches at the Hotel Bristol from one until half past two."
  "Mr Sorel":
    aliases: ["cultural attache"]
    "about": "The cultural attache. He arrived in March and cannot name a single composer."
    "travel": "He has been to the naval port three times this month."
    "opinion": "Charming. Count your spoons."
  "Pavel Lenz":
    aliases: ["cipher clerk"]
    "about": "Our cipher clerk. He has not been seen since Tuesday."
    "official story": "He has been recalled for reasons of health."
    "last seen": "Leaving by the garden door at nine in the evening, with a briefcase."
    "address": "12 Canal Row."
    "friends": "He was fond of a singer at the Blue Parrot."
  "Dr Weiss":
    aliases: ["First Secretary"]
    "about": "The First Secretary. He takes charge when His Excellency is away."
    "ambition": "He wants the Ambassador's chair, and writes to the capital behind his back."
  "Otto":
    aliases: ["chauffeur"]
    "about": "The chauffeur. He notes every journey in a little green book."
    "whereabouts": "In the mews, polishing the car."
  "Marta":
    aliases: ["cleaner"]
    "about": "She cleans the offices and is the only local on the staff."
    "hours": "Five to seven in the morning."
  "embassy":
    "about": "Built for a sugar merchant in 1880. Three floors and a cellar."
    "hours": "Ten to four, weekdays."
    "staff": "Twenty-three."
  "visa":
    "how to apply": "Form seven, two photographs and your passport, at window two."
    "fee": "Forty crowns."
    "waiting time": "Three weeks."
  "asylum":
    "procedure": "Such requests are made to Dr Weiss in person. I should think very hard first."
  "reception":
    aliases: ["ball"]
    "about": "It marks our National Day. Two hundred guests are expected."
    "time": "Saturday at eight."
    "dress": "White tie and decorations."
    "invitation": "I keep the list. A press card would be reason enough to add a name."
  "treaty":
    "about": "A naval agreement between our two countries, officially about fishing."
    "signing": "On the fourteenth, at the Palace."
    "secret clause": "There is an annex on submarine bases. I did not type it and you did not hear of it."
    "copies": "Two. One is in the safe, the other in the capital."
  "safe":
    "location": "In the Ambassador's study, behind the portrait."
    "combination": "I am not told it. Only His Excellency and the Colonel are."
    "changed": "On the first of each month."
  "study":
    "location": "First floor, overlooking the garden."
    "key": "One on his watch chain, and one in my desk."
  "cipher room":
    "location": "Top floor, behind a steel door."
    "access": "The clerk and the Colonel. Nobody else."
  "codebook":
    "about": "A grey volume with lead covers, so that it will sink."
    "status": "It has been missing since Tuesday. The capital has not been told."
  "archive":
    "location": "In the cellar."
    "access": "By a chit signed by the First Secretary."
  "diplomatic bag":
    aliases: ["pouch"]
    "schedule": "It leaves on Fridays by the night train."
    "inspection": "No customs officer may open it."
  "courier":
    "about": "Captain Ruel. He travels with the bag chained to his wrist."
    "lodging": "The Station Hotel, room nine."
  "guards":
    "number": "Six by day, two by night."
    "shift change": "At ten and at six."
    "dogs": "Two Alsatians, loose in the garden after dark."
  "alarm":
    "about": "Every ground floor window is wired. The bell rings in the guardroom."
  "garden door":
    "location": "In the back wall, on Chestnut Lane."
    "lock": "Bolted from within."
  "telephones":
    "tapping": "Assume that three governments are listening."
    "use": "Visitors may use the booth in the lobby."
  "microphones":
    aliases: ["bugs"]
    "location": "I should not say anything interesting near the chandelier."
  "Nightingale":
    aliases: ["mole"]
    "about": "The Colonel's name for whoever is passing our papers to your side."
    "identity": "I do not know. He has narrowed it to four, and I am one."
    "first leak": "Last November."
  "Operation Frost":
    "about": "I saw the words once, on a telegram. His Excellency burned it and cancelled dinner."
    "date": "The telegram mentioned the thirteenth."
  "Blue Parrot":
    "about": "A night club by the docks. Staff are forbidden to go, so they all do."
    "singer": "She calls herself Lola Marsh."
  "Cafe Mozart":
    "about": "Across the square. If one wished to speak freely, I take coffee there at half past seven."
  "man in grey":
    "about": "He calls on the Colonel after hours and never signs the book."
    "description": "Tall, fifty, with two fingers missing."
  "visitors' book":
    "rule": "Every caller signs, with the hour of arrival."
    "reader": "The Colonel reads it each evening."
  "Veldova":
    "about": "A small country with a long coast and large neighbours."
    "government": "Marshal Dragan has ruled since the coup, six years ago."
  "Marshal Dragan":
    "opinion": "We all admire the Marshal. That is his portrait, and it has excellent hearing."
    "health": "He has not appeared in public since spring."
  "border":
    "crossing": "Only at Halm Bridge, in daylight."
  "waste paper":
    "disposal": "Burned in the cellar furnace at six each evening."
  "car":
    "about": "A black Mercedes, plate CD 14."
  "messages":
    "how to leave": "Put it in an envelope and I shall place it on his desk."
  "cameras":
    "rule": "Photography is forbidden. Leave the apparatus with the porter."
  "press":
    "statement": "The embassy has no comment, and you may quote that."
  "porter":
    aliases: ["Gregor"]
    "about": "Gregor, an old sergeant. He has kept the front door since the war."
    "weakness": "Plum brandy. After two glasses he sleeps like a child."
    "opinion": "The only man here who says good morning and means nothing by it."
  "wireless":
    aliases: ["transmitter"]
    "location": "In the attic. The aerial is disguised as a washing line."
    "schedule": "It sends at midnight, for ten minutes."
    "operator": "Corporal Hasek."
  "State Security":
    "about": "Our secret police. At home one calls them the Neighbours."
    "chief": "General Moll."
    "agents": "At least three in this building."
  "General Moll":
    "visit": "He arrives on Friday, unannounced. I have ordered the flowers."
    "lodging": "The Bristol, under the name of Winter."
  "trade delegation":
    "about": "Five gentlemen who have come to buy tractors."
    "departure": "They sail on the fifteenth."
    "oddity": "They have not yet looked at a tractor."
  "typewriter ribbons":
    "disposal": "The Colonel collects them each Friday and counts them."
  "Baroness Thal":
    "about": "An exile who leads the royalists from a hotel suite."
    "relations": "She is not received here. His Excellency sends her roses nevertheless."
