# Predicates of trade and ownership.
predicates:
  price:
    names: [cost, value, worth, fee, fare, toll, rate, costs, charge, rent]
    hints: [cost, fare, fee, how much, fees, price, expensive]
    fits: [how much, how many, how]
    asked:
      - how much
      - price|cost|fee|fare|toll|worth|value|expensive|cheap|pricey|costly|charge|rate|affordable|afford
      - how many coin|gold|silver|copper|crown|penny|shilling|credit|gp|dollar|piece|buck|money
      - how many|much for X
      - enough for X
      - how dear
      - what sum|amount
      - what pay|spend|owe for X
      - what ask|want for X
      - what X go|sell|retail for
      - how much X go|sell|retail for
      - how much buy|hire|rent|purchase X
      - how much pay for X
      - how much sell X for
      - is X free
      - what damage for X
      - what X fetch|command
      - X steep|dear
      - what X run
      - what X priced
      - what is X selling at
      - what X take coin|gold|money
      - what need pay X
      - quote for|on X
      - how much i owe
      - what tab|bill|tariff
      - need pay
      - i|we pay X
      - budget
    also: [coin, gold, silver, copper, crown, penny, shilling, credit, gp, dollar, piece, buck,
      money, cash, pay, spend, buy, purchase, hire, rent, ride, use, take, ticket, trip, passage,
      cross, board, check, tag, ask, fair, market, sale, sell, run, night, stay, enter, entry,
      admission, total, apiece, get, name, save, much, to, for, with, owe, list, thing, fetch, book,
      fork, shell, cough, part, hand, expect, lighter, purse, pocket, wallet, afford, single, meal,
      lodging, seat, new, kind, sort, attend, within, cast]
    compounds: [ticket, ride, trip, passage, entry, admission, check, tag, hire, thing]
  quantity:
    names: [number, count, amount, population, stock]
    otherwise: [capacity]
    asked:
      - how many X
      - how many people|folk
      - how much X i|you|we have|need|got|get|want
      - how much X exist|left
      - population
    also: [live, people]
  seller:
    names: [vendor, merchant, sold by, sold at, shop, supplier, dealer, trader, store]
    hints: [sell, sells, buy]
    inverse: [wares]
    otherwise: [location]
    fits: [who, where, how]
    asked:
      - seller|vendor|supplier|dealer|stockist|sale|retailer
      - X merchant|trader|shop|store
      - who talk|speak|see|go for X
      - who|anyone|you|what sell|stock|supply|carry|peddle|offer|vend X
      - who|anyone|you deal|trade in X
      - where X sold|stocked
      - where they sell X
      - is X sold
      - who X sold by
      - shop|store|merchant|trader|stall|place sell|stock|carry|have X
      - what shop|store|merchant|trader|stall
      - buy|purchase X
      - i|we buy|purchase X from|off you
      - X buy|purchase where
      - hire|rent X
      - where|who get|obtain|acquire|order|grab|procure X
      - (how|way to) get|obtain|acquire X
      - where pick up X
      - where shop for X
      - who|anyone have|got X
      - you have|got any
      - i want|need a|an|some X
      - who|anyone serve|pour|provide|hawk|flog|rent|dispense X
      - who|anyone (set|hook|fix|sort) me X
      - who keep X stock
      - where X bought|purchased|served|available
      - is X available
      - who source for X
      - where score|snag|nab|source|restock|refill X
      - who trade|spare|give me X
      - who get X from
      - who ask for X
    also: [shop, store, merchant, trader, stall, place, sell, buy, spare, stock, you, town, best,
      guy, person, npc, see, talk, speak, for, point, direct, location, sort, set, hook, fresh,
      cheap, extra, replacement, more, coin, money, new]
    compounds: [shop, store, merchant, trader, stall]
  wares:
    names: [sells, goods, stocks, inventory, menu, serves]
    asked:
      - what X sell|stock|peddle|vend
      - what X trade|deal in
      - what X have|got sale
      - what X have in stock
      - what buy|purchase|get from|at X
      - what sale|sold at|in X
      - what is sold by X
      - X sell anything
      - wares|merchandise|menu
      - what X serve
      - what eat|drink|order at X
    also: [kind, sort, thing, item, good, stuff, show, see, list, sale]
  buyer:
    names: [bought by, sold to]
    inverse: [wants]
    fits: [who, where, how]
    asked:
      - buyer
      - who|anyone|you buy|purchase X
      - who|anyone|you want buy X
      - who pay for X
      - who|anyone interested in X
      - i have X sell
      - who|anyone want|take X
      - i|we sell X
      - can|could|may i|we sell you X
      - where take|bring my|our X
      - where|how|want sell X
      - X sell where
      - who sell X to
      - where|who|how offload|unload|pawn|flog X
    also: [shop, merchant, trader, you, best, spare, extra, hand, coin, money, gold]
  wants:
    names: [buys]
    asked: [what X buy|purchase, what sell to X, what i sell X, X buy anything]
    also: [kind, sort, thing, item, good, stuff]
  offer:
    names: [resale, sell price, selling price]
    otherwise: [price]
    fits: [how much, how many]
    asked:
      - how much|many you give|pay|offer for X
      - what you give|pay|offer for X
      - how much|many give|offer me for X
      - how much i|we get|earn|make for X
      - how much i|we sell X for
      - what i|we sell X for
      - how much you buy X for
      - (what|how much|how many) i|we get sell X
      - how much for my|our X
      - (what|how much) my|our X worth
      - offer for|on|of X
      - resale
    also: [coin, gold, money, you, sell, price, value]
  owner:
    names: [owned by, proprietor, keeper, landlord, belongs to, holder]
    hints: [own, owns, belong]
    inverse: [property]
    otherwise: [leader]
    fits: [who, whose]
    asked:
      - owner|proprietor|proprietress|landlord|landlady|ownership|whose|keeper
      - who|anyone own|possess X
      - who run|operate|manage|keep|hold X
      - X belong
      - X owned
      - who hold|have deed|title
      - who in charge
      - who boss|manager|master
      - who look after X
      - X property of
      - who lay|have claim
      - who name on deed
      - who X answer to
      - who tend|mind X
      - who take care X
    also: [own, belong, run, property, place, boat, ship, house, shop, land, animal, name, person,
      guy, establishment, business, thing]
    compounds: [shop, place, boat, business]
  property:
    names: [owns, possessions]
    asked: [what X own|possess, what belong to X]
  reward:
    names: [bounty, prize, payout, pay, rewards, pays, payment]
    hints: [bounty, prize]
    fits: [how much, how many, how]
    asked:
      - reward|bounty|prize|payout|compensation
      - price on head
      - how much X head worth
      - (what|how much) get|earn|pay|give|offer|receive|win (for|) kill|slay|catch|capture|defeat|beat|bring|hunt|find|return|finish|complete|raise|recover X
      - (how much|anything|anyone pay) for kill|slay|catch|capture|defeat|hunt X
      - pay for dead X
      - what win
      - (what|how much) get|earn for doing X
      - (what|how much) X pay
      - (what|how much) kill|slay|catch|capture|complete X pay|worth
      - paid|pay|money for kill|slay|catch|hunt X
      - what in it kill|slay|catch|help|do X
      - pay for X head
      - money in hunt|kill X
      - what X worth dead
      - X wanted dead
      - what earn|gain X
      - is X worth killing|doing|hunting
      - wage|salary
    also: [kill, slay, catch, capture, defeat, beat, hunt, return, finish, complete, dead, alive,
      head, pay, offer, earn, gold, coin, money, big, post, collect, claim, worth, high, win, turn,
      quest]
  rarity:
    hints: [rare, common]
    fits: [how]
    asked: [rarity|rare|scarce|uncommon, how|is common X, X hard|easy|difficult to find]
  exports:
    names: [export, known for, famous for]
    asked: [export|speciality, X known|famous|renowned for, X specialise]
