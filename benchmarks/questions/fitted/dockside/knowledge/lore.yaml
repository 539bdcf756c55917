facts:
  Clerk Tamsin:
    about: "Tamsin Roe, harbour clerk. I stamp papers, post prices and collect fees."
    age: "Forty-four"
    time in post: "Sixteen years at this desk."
    home: "I rent a room over the sailmaker's."
    birthplace: "I was born on Skerry, and left as soon as I could."
    husband: "Jon is a pilot. He brings the big ships over the bar."
    children: "Twin girls, both nine."
    wage: "Twelve crowns a week, and I earn it."
    sailing: "I never go to sea. I get sick on the ferry."
    bribes: "Put that away. I don't take gifts."
    favourite drink: "Black tea, very strong."
    languages: "Three, and I can swear in seven."
    opinion of the harbourmaster: "A fair man, but I do his work and mine."
    opinion of Voss: "A shark in a good coat. Read everything twice."
  Gullhaven:
    aliases: [this port, this town]
    about: "The busiest free port on the Amber Sea."
    exports: [wool, salt]
    imports: [timber, spice, wine]
  harbour office:
    opening hours: "Six in the morning until eight at night, every day."
  merchant charter:
    aliases: [goal]
    about: "Your aim is to earn a merchant charter. Win that and you have won the game."
    requirements: "Ten thousand crowns and fifty reputation."
  first voyage:
    advice: "New here? Buy salt, sell it at Skerry, and bring dried fish back."
  trading licence:
    aliases: [permit]
    about: "You may not buy or sell cargo without one."
    price: "25 crowns"
    where to get: "From me, at this desk."
    valid for: "One year"
    if lost: "I can write you a copy for five crowns."
  mooring:
    aliases: [docking, berth]
    fee: "Three crowns a day. The first day is free."
    where: "Small ships tie up at the east quay."
    if unpaid: "After ten days unpaid, we chain your ship."
  customs duty:
    aliases: [tax]
    rate: "Five percent of everything you land."
    exemptions: "Grain pays no duty."
    where to pay: "At the red house at the end of the pier."
  contraband:
    aliases: [smuggling]
    banned goods: [gunpowder, ivory, dreamleaf]
    penalty: "You lose the cargo and pay 500 crowns."
    inspections: "The guards search about one ship in five."
  salt:
    buying price: "4 crowns a sack"
    best market: "Skerry pays nine a sack."
    storage: "Keep it dry. A leaking hold will ruin it."
  wool:
    buying price: "12 crowns a bale"
    best market: "Take it to Norvik. They pay twenty."
    season: "It is cheapest in spring, after shearing."
  spice:
    aliases: [pepper]
    selling price: "We pay 90 crowns a chest."
    source: "It grows only around Zafir."
  timber:
    aliases: [wood]
    selling price: "We pay 15 crowns a load."
    source: "Norvik"
    hold space: "Each load takes two slots."
  wine:
    selling price: "We pay 30 crowns a cask."
    source: "The vineyards of Porto Lume."
    rule: "It needs a customs seal before you unload it."
  dried fish:
    selling price: "We pay 6 crowns a barrel."
    keeps for: "Sixty days"
  grain:
    buying price: "5 crowns a sack"
    risk: "Rats eat it, unless you have a cat aboard."
  silk:
    about: "None has come in since the war closed the eastern strait."
  Skerry:
    about: "A rock with three hundred fishermen and one tree."
    sailing time: "Two days"
    route: "Go due west and keep the lighthouse on your right."
  Norvik:
    about: "A cold, rich town of sawmills, ruled by Queen Astrid."
    sailing time: "Six days"
    route: "Follow the coast north."
    closed season: "Its harbour is frozen from December to March."
  Zafir:
    about: "The great southern market. They bargain for everything, so never take the first price."
    sailing time: "Fourteen days"
    route: "South, past the Teeth, then east along the desert shore."
    entry rule: "You need a health certificate to land there."
  Porto Lume:
    about: "A sunny island with a wine festival every September."
    sailing time: "Five days"
    harbour fee: "Eight crowns a day"
  the Teeth:
    aliases: [reef]
    about: "A reef that sinks a dozen ships a year."
    safe passage: "Cross by daylight at high tide."
  pirates:
    waters: "They wait south of the Teeth, for ships coming home with spice."
    leader: "Red Marta"
    if attacked: "Surrender and they take half the cargo. Fight and lose, and they take the ship."
    bounty: "The governor pays 200 crowns for each pirate ship."
  convoy:
    about: "Sail with the navy and no pirate will touch you."
    departs: "The first of every month."
    fee: "40 crowns"
  storms:
    season: "Autumn is worst."
    what to do: "Lower your sails and turn into the waves."
  sloop:
    about: "The ship you start with. Small, but quick."
    capacity: "20 slots"
    crew needed: "Three"
  brig:
    price: "2,400 crowns"
    capacity: "80 slots"
    crew needed: "Twelve"
  shipyard:
    about: "Old Bram builds and sells ships there. He will take your old one at half price."
    location: "North end of the harbour, behind the crane."
  repairs:
    about: "Take a damaged ship to the dry dock and Bram's men will mend it."
    cost: "Two crowns for each point of hull."
    duration: "One day"
  crew:
    aliases: [sailors]
    where to hire: "You will find hands at the Blue Anchor."
    wages: "One crown a day for each sailor."
    morale: "Unhappy sailors cheer up with rum and a day ashore."
  provisions:
    where to buy: "The chandler next door sells ship's food and water."
    consumption: "One barrel feeds three sailors for a week."
  Blue Anchor:
    aliases: [tavern, inn]
    location: "Across the square, under the clock."
    room price: "Two crowns a night, with breakfast."
  loans:
    aliases: [bank]
    lender: "If you are short of money, Madam Voss lends it, in Coin Street."
    interest: "Eight percent a month"
    limit: "A thousand crowns for a newcomer."
    if unpaid: "She takes your ship."
  insurance:
    cost: "A tenth of the cargo's value."
    covers: "Storm and fire. Not pirates."
    where to buy: "Upstairs, second door."
  warehouse:
    about: "You can leave goods in Shed Four until the price is better."
    rent: "Ten crowns a month"
  contracts:
    aliases: [jobs]
    about: "Delivery work is pinned on the board outside. It pays a fixed sum and needs no money down."
    limit: "Three at a time"
    late penalty: "Deliver late and you get half pay."
  reputation:
    how to gain: "Each contract delivered on time gives you two points."
    benefit: "At twenty points your harbour fees are halved."
  market:
    location: "The long hall behind this office."
    price changes: "Prices change every Monday, and drop if you sell a lot at once."
    how to trade: "Drag goods between the stall and your hold, then press Confirm."
  crowns:
    aliases: [currency]
    about: "Our money. One crown is twenty pennies."
    exchange: "The changer by the fountain takes foreign coin."
  health certificate:
    issued by: "Doctor Ames, at the quarantine house."
    price: "10 crowns"
  harbourmaster:
    about: "Captain Holt. He hears complaints on Wednesday mornings."
  sea charts:
    aliases: [map]
    price: "15 crowns each"
    how to open: "Press M."
  passengers:
    about: "You may carry up to four. Each pays two crowns a day."
  shipwreck:
    about: "If you sink, you wake here with an old sloop and whatever you had in the bank."
