facts:
  Porter Grimsby:
    aliases: [Grimsby]
    about: "Grimsby arrived as a patient in 1861 and, being pronounced cured, found he had nowhere else to go. He sleeps in a cupboard beneath the stairs. He may be softened with peppermints."
  Harrowmere:
    aliases: [the sanatorium]
    about: "Harrowmere was erected upon the ruins of a leper hospital. It houses one hundred and twelve patients, although supper is invariably laid for one hundred and thirteen. The nearest village is nine miles distant."
  Doctor Vane:
    aliases: [the Director]
    about: "The Director, who studied at Vienna, holds that madness is a parasite of the memory. He is never seen without grey gloves, which conceal extensive burns. He makes his rounds at three in the morning."
    office: "second floor, behind the baize door"
  Doctor Pell:
    about: "The junior physician is a kindly man, much enslaved to ether. He took the post to escape his gambling debts. He has written four times to the Commissioners and received no reply."
  Matron Crake:
    aliases: [Matron]
    about: "Matron governs the nurses and wears the master key about her neck. She served in the Crimea. She naps for precisely twenty minutes after luncheon."
  Nurse Lark:
    about: "The youngest of the nurses will carry out a patient's letters, hidden in her bonnet. She is secretly engaged to the gardener. She faints at the sight of leeches."
  Bruno:
    about: "The chief orderly was formerly a circus strongman. He has no tongue and communicates by slate. Lullabies render him perfectly docile."
  Lady Ashcombe:
    about: "Her ladyship is entirely sane, and was committed by a husband who wanted her estate. She has been confined six years. She is embroidering a plan of the house into a tablecloth."
    room: "No. 4, West Wing"
  Colonel Finch:
    about: "The Colonel believes himself to be made of glass, and will sit only upon straw. He lost his whole regiment in a mountain pass. At chess he has never been beaten."
    room: "No. 11, West Wing"
  Ada Morrow:
    aliases: [Ada]
    about: "Ada draws, in charcoal, events which occur the following day. She has not spoken since her parents drowned. Her latest picture shows the chapel in flames."
  Edith Morrow:
    aliases: [Edith]
    about: "Edith, Ada's twin, disappeared from a locked room on All Souls' Night. Only her shoes were found. The register states that she was discharged."
  Patient Nine:
    about: "He was discovered on the moor, naked, speaking a language no scholar can identify. He eats nothing but raw liver. He does not appear to have aged in thirty years."
    room: "the last cell in the cellar"
  East Wing:
    about: "The East Wing was bricked up after the typhoid of 1874. Its service bells nevertheless continue to ring. One may still get in by the dumbwaiter."
  West Wing:
    about: "The West Wing is reserved for patients of good family, who are permitted carpets and a fire. Its windows open only three inches. Lamps are extinguished at nine."
    fees: "four guineas weekly"
  bathhouse:
    about: "Here the excitable are immersed in iced water for six hours together. The supply is piped from the lake. The third tub refills itself when drained."
    location: "across the laundry yard"
  galvanic chair:
    about: "The chair is powered by forty jars of acid and is prescribed for melancholia. Those who sit in it forget their childhoods. It is employed on Thursdays."
  dispensary:
    about: "The dispensary is kept by Mr. Quill, who is exceedingly short-sighted. Poisons stand on the top shelf in ribbed bottles. Nothing is issued without a physician's signature."
    hours: "eight until noon"
  blue tonic:
    about: "Every patient receives a spoonful at bedtime. It is compounded of poppy and a fungus from the crypt, and it prevents dreaming. Strong coffee undoes its effect."
  red tonic:
    about: "The red tonic is reserved for the staff, whom it keeps awake for three days. It tastes of rust. Prolonged use loosens the teeth."
  morgue:
    about: "The morgue has twelve drawers, of which the seventh is chained shut. Bodies are collected on Saturdays by a medical college. A drain in the floor leads out to the marsh."
    location: "beneath the kitchens"
  chapel:
    about: "The chapel is dedicated to Saint Dymphna. The pews are fitted with iron rings for the restless. A loose flagstone behind the font conceals the stair to the crypt."
  Reverend Sole:
    about: "The chaplain lost his faith after hearing the Director's confession. He preaches the same sermon, upon Job, every week. He keeps a revolver in a hollow Bible."
  library:
    about: "The library contains no novels, these being thought inflaming. Pressing the bust of Galen opens a passage. Patients may borrow one volume a month."
    hours: "two until five"
  records room:
    about: "Case files are arranged by date of admission, not by name. Those for 1874 have been cut out with a razor. The lock's combination is the Director's birthday."
    location: "the attic, north end"
  conservatory:
    about: "The conservatory is heated by the boiler and filled with white lilies. Consumptives are wheeled there each morning. Nightshade grows behind the palms."
  Tom Hatch:
    aliases: [the gardener]
    about: "Hatch tends the grounds and digs the graves. He has noticed that the coffins weigh too little. He is saving for a passage to Canada."
  yew maze:
    about: "The maze was planted by the founder's widow. To reach the centre, take every left turning. A sundial stands there, whose shadow runs backwards."
  lake:
    about: "No bird will alight upon the lake. It has been sounded to ninety fathoms without finding bottom. The rowing boat was scuttled after an attempted escape."
  main gate:
    about: "The gate is unlocked only for the coal cart, on Tuesdays. Two mastiffs are loosed beside it at dusk. The inscription above it reads Rest Is Obedience."
  Grey Lady:
    about: "She is the shade of a nurse who hanged herself in the linen room. A smell of violets precedes her. She cannot cross a line of salt."
  visiting day:
    about: "Relations are received on the first Sunday of the month, for half an hour. An attendant listens throughout. Gifts of food are confiscated."
  padded cell:
    about: "The cell is lined with canvas and horsehair. Biting earns a patient three days in it. Someone has scratched a prayer there, upon the ceiling."
  strait-waistcoat:
    about: "The garment fastens behind with five buckles. One who fills his lungs while being strapped may afterwards wriggle free. They are sewn by the patients themselves."
  kitchens:
    about: "Mrs. Dobb presides, and sends up gruel on weekdays and mutton on Sundays. The knives are counted thrice daily. A cleaver has been missing since Easter."
  Founder's portrait:
    about: "It depicts Sir Josiah Harrow, who grew rich by making mourning crape. The painter went blind upon finishing it. There is a safe behind it."
  music box:
    about: "The box belonged to the Director's dead daughter. It plays a waltz, unwound, whenever someone is about to die. Its lid is inlaid with swans."
  discharge:
    about: "Release requires the signatures of two physicians and one relative. The Board considers applications each quarter day. Only three have been granted in a decade."
  boiler:
    about: "The boiler consumes a ton of coal a day. The stokers call it Old Mother. Should the needle pass the red mark, turn the brass wheel to the right."
