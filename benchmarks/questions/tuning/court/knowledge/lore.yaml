facts:
  Chamberlain Voss:
    title: "Keeper of the Privy Keys"
    sworn to: "the Crown itself, whoever wears it"
    years of service: "thirty-one"
  King Aldric:
    aliases: [the King, His Majesty]
    heir: "Prince Corvin"
    ailment: "a wasting cough"
    etiquette: "kneel on the left knee and never speak first"
    pastime: "mending clocks"
  Queen Isaude:
    aliases: [the Queen, Her Majesty]
    born in: "the Isles of Merrow"
    feud with: "the Dowager Maud"
    favourite gift: "white peonies"
    etiquette: "curtsey or bow thrice, and withdraw backwards"
  Dowager Maud:
    aliases: [the Dowager]
    residence: "the Ivy Tower"
    scandal: "she is said to have forged her husband's will"
    ambition: "to see Prince Emeric crowned"
  Prince Corvin:
    title: "Lord of the Marches"
    betrothed to: "Lady Seraphine"
    scandal: "he fled the field at Harrow Ford"
    pastime: "hawking"
  Prince Emeric:
    title: "Warden of the Ports"
    feud with: "Sir Gawen"
    debts: "nine thousand ducats, owed to Banker Orsolo"
    lover: "the singer Lisette"
  Princess Odile:
    age: "seventeen"
    suitors: [Count Ferrant, the Margrave of Zell]
    tutor: "Doctor Quill"
    favourite gift: "star charts"
  Duke Ravenel:
    title: "Lord High Marshal"
    heir: "his nephew Piers"
    feud with: "Count Ferrant"
    ambition: "the regency"
  Duchess Ravenel:
    title: "Mistress of the Robes"
    scandal: "she pawned the ducal emeralds and wears glass"
    lover: "Captain Thorne"
  Count Ferrant:
    title: "Master of the Horse"
    heir: "his daughter Avice"
    sworn to: "Prince Corvin"
    scandal: "he was caught with loaded dice"
  Lady Seraphine:
    dowry: "three silver mines"
    born in: "Valcourt"
    secret: "she writes the anonymous satires"
  Lady Maren:
    sworn to: "Queen Isaude"
    title: "First Lady of the Bedchamber"
    bribe: "Merrow pearls"
  Sir Gawen:
    sworn to: "Princess Odile"
    weapon: "a longsword called Patience"
    title: "Champion of the Lists"
  Sir Bertrand:
    sworn to: "Duke Ravenel"
    weapon: "a flanged mace"
    scandal: "he bought his knighthood"
  Captain Thorne:
    commands: "two hundred halberdiers"
    sworn to: "King Aldric"
    weakness: "plum brandy"
  Cardinal Ambrose:
    aliases: [the Cardinal]
    etiquette: "kiss his ring and call him Eminence"
    feud with: "Doctor Quill"
    secret: "he has a son among the pages"
  Doctor Quill:
    title: "Astrologer Royal"
    residence: "the attic above the library"
    prophecy: "a daughter shall wear the crown before two winters pass"
  Ambassador Zoltan:
    sworn to: "the Emperor of Karth"
    mission: "to win a lease on the southern harbour"
    etiquette: "never offer him the left hand"
  Banker Orsolo:
    interest: "twelve in the hundred"
    residence: "a gilded house on Mint Street"
  Pippin the Fool:
    aliases: [Pippin]
    spies for: "the Dowager"
    about: "Pippin was a law student until he mocked a judge in rhyme. He alone may insult the King without punishment."
  Lisette:
    performs: "on Friday evenings in the Mirror Gallery"
    spies for: "Ambassador Zoltan"
  House Valcourt:
    motto: "We Bend Not"
    arms: "a silver heron on blue"
    feud with: "House Dunmarch"
    heir: "young Lord Tancred"
  House Dunmarch:
    motto: "Ever Watchful"
    arms: "a black boar on gold"
    seat: "Castle Grimhold"
    sworn to: "Prince Emeric"
  throne room:
    location: "atop the Lion Stair"
    etiquette: "no blades and no hats"
    audience hours: "ten until noon"
  Mirror Gallery:
    location: "the east wing"
    about: "The seventh mirror is a door to a listening closet. The glass was brought over the mountains on four hundred mules."
  Ivy Tower:
    location: "beyond the kitchen court"
    guarded by: "six mute veterans"
  Salt Tower:
    prisoner: "Baron Hale"
    guarded by: "the Marshal's own men"
    location: "on the river wall"
  rose garden:
    location: "below the south terrace"
    etiquette: "words spoken there may never be repeated"
  royal chapel:
    services: "dawn and dusk"
    about: "Nine kings lie beneath the floor. Any fugitive who touches the altar has sanctuary for forty days."
  Winter Masque:
    aliases: [the masque]
    held on: "the longest night"
    dress: "silver and white, with a beast's mask"
    invitation from: "Duchess Ravenel"
  Spring Tourney:
    held on: "the first of May"
    prize: "a golden spur and one boon"
  state banquet:
    etiquette: "lay down your knife when the King does"
    seating: "by the age of one's peerage"
  duel:
    etiquette: "send a glove by a second and wait one day"
    penalty: "five years of exile if a man dies"
  Privy Council:
    members: [Duke Ravenel, Cardinal Ambrose, Count Ferrant]
    meets: "each Monday at dawn"
  Star Crown:
    kept in: "the vault under the chapel"
    about: "It was hammered from a fallen star. One sapphire has been missing since the last coronation, and it is said to burn the brow of a usurper."
  Great Seal:
    kept by: "Cardinal Ambrose"
    penalty: "forgers lose the right hand"
  Baron Hale:
    crime: "writing to the Emperor in cipher"
    heir: "none; his lands fall to the Crown"
  petition:
    how to submit: "on vellum, into the brass box by the Lion Stair"
    fee: "two ducats"
  Treaty of Harrow:
    about: "The treaty ended the twelve years' war with Karth. By it the realm yielded the salt marshes, and must send forty horses each autumn."
