facts:
  Odile Farge:
    about: "I have weighed every cartload of grapes in this valley for thirty-one years. Both houses pay half my wage, so neither trusts me. I lost my sense of smell to a fever at nineteen and drink only cider."
    home: "two rooms over the weigh house"
  Val Serrin:
    aliases: [the valley]
    about: "Val Serrin is eleven miles of vines with a river down the middle. Monks planted the first rows six centuries ago. Some nine hundred people live here, and nearly all have taken a side."
  the feud:
    about: "It began in 1804, when a flood shifted the river and left four Castagne acres on the Belrose side. Seven men have died of it. The only truce is during picking, when nobody may carry a gun."
  House Castagne:
    aliases: [the Castagnes]
    about: "The Castagnes hold the east bank and make nothing but red. They began as mule drivers and hate being reminded. Their arms show a black boar under a sickle."
    motto: "What we plant, we keep"
  House Belrose:
    aliases: [the Belroses]
    about: "The Belroses hold the west bank and live like dukes on borrowed money. They bought their title from a bankrupt marquis. Their servants dress in pale green and are paid late."
  Honore Castagne:
    aliases: [Honore]
    about: "Honore rules the Castagnes from a wheeled chair, since a horse rolled on him. He has not spoken to his brother in twelve years. He sleeps with the cellar keys under his pillow."
    age: "seventy-eight"
  Luc Castagne:
    aliases: [Luc]
    about: "Luc is Honore's only son and would rather paint than prune. He swims the river on moonless nights to meet Celeste Belrose. His father threatens to leave everything to the church."
  Gaspard Castagne:
    aliases: [Gaspard]
    about: "Gaspard, the younger brother, was thrown out for selling cuttings to the enemy. He keeps bees now and says they are better company. Nobody alive grafts a vine more neatly."
    home: "a shepherd's hut above the tree line"
  Madame Belrose:
    aliases: [Ysabeau]
    about: "Ysabeau Belrose has buried three husbands and kept her own name through them all. She does the accounts herself before dawn. She dreads thunder and sits out storms in the linen cupboard."
  Celeste Belrose:
    aliases: [Celeste]
    about: "Celeste is Madame's granddaughter and has the finest palate in the province. She studied chemistry in Lyon. She is promised to a banker she has met twice."
    age: "twenty-three"
  Armand Belrose:
    aliases: [Armand]
    about: "Armand is Madame's nephew, a hothead who has fought five duels. He lost his left ear in the last. He gambles at dominoes and owes the innkeeper four hundred francs."
  Black Boar Red:
    aliases: [Black Boar]
    about: "The Castagnes' great wine tastes of plums and woodsmoke. It lies six years in oak before bottling. Open it an hour early and serve it with venison."
    price: "eighteen francs a bottle"
  Widow's White:
    about: "The Belroses' pride is dry and sharp as a green apple. It was named for Madame after her second funeral. Drink it within two years, for it fades."
    price: "eleven francs a bottle"
  Frost Gold:
    about: "A sweet wine pressed from berries gathered frozen at midnight. Only the nuns make it, and only sixty bottles in a good winter. The bishop takes half."
  piquette:
    about: "Piquette is what the labourers get: water poured over spent skins and left a week. It is barely stronger than soup. Each hand is allowed three litres a day."
  Comet Vintage:
    about: "The wine of 1811 was the best ever made here. Three bottles survive, locked in the notary's safe. They are to be opened on the day the families make peace."
  Quarrel Acre:
    about: "This is the land the flood moved. The court has forbidden anyone to touch it, so the fruit goes to the starlings. Its soil is blue clay, found nowhere else in the valley."
    location: "inside the river's bend, below the bridge"
  Upper Terraces:
    about: "Convicts built these forty stone steps of vineyard. They are too steep for animals, so everything comes down in baskets on men's backs. Vipers bask on the walls at noon."
  Lower Terraces:
    about: "The low rows give much fruit and little flavour. Fog lies on them until ten most mornings. Their crop is sold to a vinegar works."
  River Serre:
    aliases: [the river]
    about: "The Serre rises under a glacier and is bitterly cold even in August. It bursts its banks about once in twenty years. There are trout in it, and crayfish under the stones."
  Halfway Bridge:
    about: "Each house maintains its own half, which is why one end is stone and the other timber. A white stripe marks the middle. Hostages and stray dogs are exchanged there."
    toll: "two sous a cart"
  Castagne cellars:
    about: "They run half a mile into an old chalk quarry. Carry a candle low, and if it goes out, run, for the fermenting gas kills. One gallery was bricked up after a cave-in."
  Belrose cellars:
    about: "They were once a Roman bath and still have dolphins on the floor. Geese guard them in place of dogs. Half the casks are empty and kept to impress creditors."
  The Two Spigots:
    aliases: [the inn]
    about: "Our inn has two front doors, one for each faction. Berthe Malan runs it and keeps order with a mallet. The stools are bolted down, and the rabbit stew is famous."
    location: "on the square, facing the fountain"
    room price: "three francs a night"
  Berthe Malan:
    aliases: [Berthe]
    about: "Berthe cooked on a navy ship before she came here. She has turned down the cooper's proposal every spring for nine years. She cannot read, but never forgets a debt."
  Tonio Brasca:
    aliases: [Tonio, the cooper]
    about: "Tonio builds barrels for both houses, on alternate weeks. He came over the mountains from Piedmont to dodge the army. He dries his staves three summers in the open and sings opera as he hammers."
    workshop location: "behind the wash-house"
  Maitre Pellerin:
    aliases: [the notary, Pellerin]
    about: "Pellerin has grown fat on the lawsuit, as his father did. He draws up wills and deeds and will witness anything for a lunch. He is deaf on whichever side suits him."
    office hours: "ten to noon, Tuesdays and Fridays"
  Father Anselme:
    aliases: [the priest]
    about: "Our priest says Mass twice on Sundays so the families need not meet. He buys his altar wine from Spain to avoid offence. In private he collects butterflies."
  Sergeant Roux:
    aliases: [Roux]
    about: "Roux is the whole of our police. He was posted here as a punishment for arresting a minister's son. When shots are heard he goes fishing."
  Convent of Saint Claire:
    aliases: [the convent]
    about: "Fourteen nuns live there under a rule of silence. They stitch up the wounded of either side without charge. Men may go no farther than the porch."
    location: "at the head of the valley, among the larches"
  root louse:
    about: "A yellow insect too small to see, which kills a vine in three seasons. It came in on a crate of foreign ornamental plants. The sole cure is grafting onto American stock."
  grey rot:
    about: "A fur that grows on the bunches after warm rain. Strip the leaves around the fruit to let the wind in. Burn whatever is already spoiled."
  the harvest:
    about: "Picking starts when the mayor beats a drum in the square, and lasts about twenty days. Anyone wanting work should stand by the fountain at five in the morning. Bring your own knife."
    wage: "two francs a day and soup"
  Feast of the Vat:
    about: "The feast closes the season with dancing and a barrel race downhill. The winner gets his weight in wine. Everyone wears a mask, so enemies may waltz together."
    date: "the last Saturday of October"
  Grand Tasting:
    about: "Five judges from the capital taste blindfolded and award a silver cup. Last year's result was annulled when a judge was found with Belrose money in his boot. Any grower with an acre may enter."
    date: "the first of May"
  press house fire:
    about: "The Castagne press house burned nine years ago on Christmas Eve. A stable boy named Remy died in the loft. Everyone blames Armand, but I saw lightning strike the roof."
  hail cannon:
    about: "A great iron funnel that the Belroses fire at clouds to break up storms. The Castagnes say it merely pushes the hail onto them. It takes two pounds of powder a shot."
  Grandmother Vine:
    about: "The oldest vine we have is thick as a man's waist and still gives a basketful. Brides tie ribbons to it in hope of children. Every row on both banks descends from it."
    location: "against the south wall of the church"
  smugglers' path:
    about: "Untaxed brandy goes over the ridge this way, in pigs' bladders. The track begins behind the lime kiln and is marked with notched pines. Snow shuts it from November to April."
  Silas Whitcombe:
    aliases: [the Englishman]
    about: "Whitcombe claims to be here for his lungs. In truth he is quietly buying up Belrose debts for a railway company. He takes water in his wine, which has united the valley in disgust."
