facts:
  Grandmother Oyun:
    aliases: [Oyun]
    about: "Seventy-four winters I have counted, child. Three husbands I buried, and liked the second best. Now I mind the fire and remember who is kin to whom."
  Crow Hollow:
    aliases: [winter camp, the camp]
    about: "Forty tents shelter here. We come because the ridge breaks the north wind. When the first cranes fly over, we pack and go."
  Chief Batu:
    aliases: [Batu]
    about: "He won the chief's seat by wrestling his uncle. Quarrels he settles at sunrise, before he has eaten. Bring him tobacco and he will listen; bring him gold and he will be insulted."
    tent: "the one with the black horsetail banner"
  Saran:
    about: "The chief's elder daughter, who can hit a hare from the saddle at eighty paces. She will marry only a man who outrides her. Nineteen have tried."
  Naran:
    about: "The chief's younger daughter, and the only one of us who can read. Four years she was a hostage in the walled city. She counts the herds on knotted cords."
  Shaman Togo:
    aliases: [Togo]
    about: "Lightning struck him as a boy, and the spirits have talked to him since. He tells the future from the cracks in a burnt shoulder blade. Never touch his drum."
    fee: "one black lamb"
    tent: "alone, upstream of the others"
  Dorj the smith:
    aliases: [Dorj]
    about: "Stirrups and arrowheads are his work, but no swords, for one he made killed his son. He is deaf on the left side. His iron comes from a fallen star."
  Little Temu:
    aliases: [Temu]
    about: "We found him as a baby in an empty saddlebag. He minds the goats now. Lately he walks in his sleep, always toward the barrows."
  Widow Altani:
    aliases: [Altani]
    about: "She sets bones for man and beast alike. Her husband went through the river ice two winters ago. She has not spoken to the shaman since, for he had called the day lucky."
    tent: "beside the lambing pen"
  Yusuf the trader:
    aliases: [Yusuf]
    about: "He comes each new moon with six camels. Needles and tea he brings, and sable pelts he takes away. Watch his scales, for the left pan is heavy."
  yurt:
    about: "Willow lattice and five layers of felt, that is all a house needs. The door faces south. Three women can raise one in an hour."
  guest law:
    about: "A stranger is fed three days before we ask his name. He must leave his whip outside. If he treads on the threshold he owes the host a sheep."
  hearth fire:
    about: "We burn dried dung, since wood is too dear. No water may be poured on it and no blade pointed at it. Mine was lit from my mother's and has never gone out."
  airag:
    about: "Mare's milk, beaten in a hide bag a thousand times and left to sour. Flick the first drop to the sky. Four bowls will put a grown man on his back."
  salt tea:
    about: "Boil the leaf with butter and a handful of millet. The oldest in the tent is served first. Take the bowl with your right hand."
  dried curd:
    about: "We dry it on the tent roof in summer. It keeps for two years. Suck it, do not bite, or you will lose a tooth."
  horse herd:
    about: "Six hundred head, branded with a half moon. They dig through the snow for their own grass. Boys guard them by night, in pairs."
  Thunderhoof:
    about: "A grey stallion, given to the Sky, so none may ride him. A blue ribbon is tied in his mane. He once kicked a bear to death."
  camels:
    about: "Each carries a whole tent on the march. In midwinter the bulls foam and bite, so keep away. When a mother refuses her calf, we play the fiddle until she weeps."
    price: "twelve sheep apiece"
  sheep:
    about: "Ours are the fat-tailed kind. The lambs come in the last month of the cold, and the weak ones sleep in our beds. Shearing is in June."
  guard dogs:
    about: "Shout 'Hold the dog!' before you come near any tent. They wear spiked collars against wolves. We feed them only at dawn, to keep them wakeful."
  hunting eagle:
    about: "We take only females, from the nest. She hunts foxes for seven years and then is set free. A leather hood keeps her calm."
  Old Three-Toes:
    about: "The she-wolf who leads the pack. She left a toe in Dorj's trap and has shunned iron since. Thirty ewes she has taken this winter."
    bounty: "two mares and a silver cup"
    den: "under the split rock in Larch Gully"
  White Death:
    about: "So we call the winter when snow melts and freezes hard, and the beasts starve above their grass. It comes about one year in twelve. Marmots going to ground early are the sign."
  frostbite:
    about: "The skin goes white and waxy, ears first. Warm it in an armpit and never rub it with snow. Goose fat on the face wards it off."
  Serpent River:
    about: "The ice will bear a rider from the longest night onward. Where it looks dark, it is thin. Pike can be speared through holes at the bend."
  Warm Spring:
    about: "It never freezes, and it stinks of bad eggs. Bathing there eases aching joints. No blood may be shed within sight of its steam."
    way: "half a day east, along the ridge"
  Bitter Spring:
    about: "Its water kills a horse in an hour. A spurned witch cursed it. We have ringed it with skulls for a warning."
  Eagle Pass:
    about: "Snow shuts it until the fourth month. Beyond lies the walled city. Go in silence, for a shout brings the slope down."
  stone cairn:
    aliases: [ovoo]
    about: "Walk round it three times, sunwise, and add a stone. That buys a safe journey. Who takes anything from it will find his horse lame."
    way: "on the hilltop behind the tents"
  barrows:
    about: "Nine mounds, where kings of a forgotten people lie with their chariots. Green lights move there on moonless nights. The last man who dug came home dumb."
  Red Hat clan:
    about: "Raiders from the west, who come when the moon is full. The feud began over a stolen well. One-eyed Kublan leads them."
  Reindeer folk:
    about: "They live in the northern forest in bark tents. They give us antler for our flour. To eat their own deer is shame to them."
  White Moon feast:
    about: "Our new year, when everyone grows a year older together. We eat mutton dumplings, and one hides a coin. All debts must be paid the night before."
  knucklebones:
    about: "A game played with sheep's ankles. The four faces are horse, camel, sheep and goat. Throw four different and you take the pot."
  horsehead fiddle:
    about: "Two strings it has, both of tail hair. A herdsman made the first from his dead mount. It must never be laid on the ground."
  horn bow:
    about: "Birch, ibex horn and sinew, glued with fish bladder. It takes a year to dry. Warm it before stringing or it will crack."
    price: "three horses"
  sky burial:
    about: "Our dead are laid on the high ground for the vultures. We return by a different path, so the ghost cannot follow. The name is not spoken for forty-nine days."
  wedding:
    about: "The groom's people pay nine horses for the bride. Her brothers bar the door until he has sung. We hold them in autumn, when the animals are fat."
  felt boots:
    about: "The toes turn up so as not to wound the earth. Buy them a size large and stuff them with hay. A pair lasts three winters."
    price: "one fox skin"
