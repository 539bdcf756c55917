facts:
  Dixie Malone:
    aliases: [Dixie]
    about: "Me? I check hats, sugar, and I hear everything. I ran off from a Kansas dairy at seventeen. Soon as I've saved three hundred dollars, it's Hollywood for me!"
  Magnolia Belle:
    aliases: [the boat, the Belle]
    about: "She hauled cotton before she hauled suckers. We cast off at eight and tie up at four. She stays midstream because neither state's law reaches there."
    fare: "two dollars, ladies free"
  Lucky Lou:
    aliases: [Lou]
    about: "Lou owns the whole tub, won her with a pair of fours. He can't swim a stroke, so he wears cork under his tuxedo. Never mention his toupee!"
    office: "top deck, aft"
  Captain Beaumont:
    about: "Forty years on the river and he knows every sandbar. His license got pulled for ramming a bridge. He's never placed a bet in his life."
  Velvet Rae:
    aliases: [Velvet]
    about: "Our torch singer, and she goes on at eleven. She always closes with Muddy Water Blues. Send her gardenias, because roses make her sneeze."
    cabin: "number seven"
  Fats Dupree:
    aliases: [Fats]
    about: "Fats leads the band from the piano. He learned to play in a New Orleans orphanage. When he strikes up Yankee Doodle, it means a raid's coming."
  Tiny:
    about: "Three hundred pounds of doorman. He boxed heavyweight till he refused to take a dive. Knits scarves on his break, and don't you laugh."
  Sal Moretti:
    aliases: [Sal]
    about: "Sal supplies our liquor, trucked down from Canada in coffins. Lou owes him forty grand. He always sits facing the door."
  Nicky Moretti:
    aliases: [Nicky]
    about: "Sal's kid brother, all temper and hair oil. He's sweet on Velvet, who can't stand him. Tugs his ear whenever he's bluffing."
  Agent Pruitt:
    about: "The one Prohibition man nobody can buy. He comes aboard dressed as a Bible salesman. His father drank away the family farm."
  Sheriff Boggs:
    about: "Boggs gets an envelope every Friday to stay nearsighted. He's up for reelection in November. His wife runs the temperance league, if you can believe it."
  Countess:
    about: "Claims she fled Russia, but she's from Toledo. She lifts watches while she dances. Her poodle carries the loot in his coat."
    cabin: "number two"
  Professor:
    about: "He taught mathematics at Yale till they sacked him. Now he counts cards, so he's barred from blackjack. For a sandwich he'll explain his system."
  Ezra:
    about: "Ezra tends bar and never forgets an order. He was a druggist in Mobile. Regulars get a tab up to ten dollars."
  Madame Zora:
    aliases: [Zora]
    about: "Reads palms and tea leaves. She gets her best material from the chambermaids. She did call the big flood to the day, and it scared her silly."
    fee: "fifty cents"
  roulette wheel:
    about: "Shipped over from Monte Carlo. There's a magnet under it, worked by the croupier's knee. Seventeen hasn't come up since Easter."
    limit: "fifty dollars a spin"
  poker room:
    about: "The game's five-card stud, and the house takes a nickel on the dollar. You get in by invitation from Lou. One hand in there lasted eleven hours."
    buy-in: "five hundred dollars"
  craps table:
    about: "Loudest spot aboard, run by a stickman named Peaches. The dice get swapped every half hour. A nun once made nineteen passes there."
    limit: "twenty dollars"
  slot machines:
    aliases: [slots]
    about: "A dozen of them, and they take nickels. Three bells pays twenty bucks. The one nearest the powder room is loosest."
  chips:
    about: "Whites are a dollar, reds five, blues twenty-five. They're clay with a brass center. Cash them before we dock or they're souvenirs."
  cashier's cage:
    about: "Miss Odell runs it with a shotgun across her lap. She takes jewelry but no checks. The count's done at three sharp."
    location: "foot of the grand staircase"
  safe:
    about: "Two tons of Cincinnati steel, hid behind a painted mermaid. Only Lou and his mother know the combination. The real prize inside is a ledger of bribes."
  password:
    about: "Tonight it's 'Aunt Minnie sent me.' It changes every Monday. The shoeshine boy at the depot sells it for a dime."
  River Fog:
    about: "That's our house cocktail: gin, honey and a drop of absinthe. It comes in a teacup, for appearances. Ezra cuts you off after three."
    price: "seventy-five cents"
  bathtub gin:
    about: "Cooked up in the laundry from corn sugar and juniper. One batch blinded a trombonist for a week. Light a spoonful, and if it burns blue it's safe."
    price: "a quarter a glass"
  dining saloon:
    about: "Supper's served till midnight. Get the catfish and skip the oysters. Gentlemen need a necktie."
  engine room:
    about: "A Swede named Nils keeps her running. The good whiskey's stashed in a dummy boiler. Passengers caught down there get handed a shovel."
  paddle wheel:
    about: "Twenty-eight feet across and made of cypress. It groans on account of a cracked shaft. Last June it brought up a body."
  lifeboats:
    about: "There's four, and the port pair leak. Each holds twelve. Couples use them for necking, so knock first."
  Cabin Thirteen:
    about: "A gambler named Ace Delaney got shot in there over a fifth king. You can hear cards shuffling at night. Lou keeps it locked and stores mattresses in it."
  house rules:
    about: "Guns get checked with me. Cheaters get put off on a sandbar in their underwear. No whistling, it's bad luck."
  markers:
    about: "A marker's an IOU to the house. You've got seven days to make good. After that Tiny visits your mother."
  raid drill:
    about: "The tables flip over into hymnal stands. Bottles go down a chute to the river. We can pass for a revival meeting in ninety seconds."
  Catfish Landing:
    about: "That's where we take on passengers. Look for the green lantern on the bait shop. Park behind the icehouse, out of sight."
    location: "six miles south of town"
  Gallows Landing:
    about: "Nothing there but a rotten pier and mosquitoes. It's where the liquor gets loaded, on moonless nights. They used to hang river pirates from the oak."
  Silver Queen:
    about: "The competition, run by Lou's ex-wife. She stole our chef last spring. We race her every Fourth of July."
  Delta Star:
    about: "A forty-carat yellow diamond, on show in the lounge. A senator left it to cover his losses. Between us, the one in the case is paste."
  Admiral:
    about: "Our alligator, nine feet long. He lives in a tub on the foredeck and eats a chicken a day. Gamblers toss him pennies for luck."
  dance contest:
    about: "Saturdays at one in the morning, Charleston only. First prize is a fur stole. The drummer does the judging."
