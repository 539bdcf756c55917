facts:
  Mrs Garrow:
    about: "Elspeth Garrow, housekeeper at Corriemore. The indoor staff and the linen are my concern."
    alibi: "I was in the linen room from ten until midnight, counting sheets with Morag. Then I went to my bed."
    motive: "I've a roof for life and a pension promised. I would gain nothing by robbing this house and lose all I have."
    if accused: "I did not take it. I have never had so much as a candle end that wasn't mine."
    years of service: "Twenty-six years come Martinmas."
    wages: "Sixty pounds a year, and nothing paid since Easter."
    family: "I have one son, Callum. Nobody else living."
    marriage: "Mr Garrow drowned at the herring in 1903."
    birthplace: "Ullapool."
    bedroom: "I sleep in the wee room behind the kitchen."
    keys carried: "I carry keys to every door but two: the gun room and the wine cellar."
    what she heard: "A thud from below at about half past eleven, and a door closing softly after it."
    what she saw: "From the linen room window I saw a lantern going down to the boathouse, at a quarter to twelve. I could not see who held it."
    whom she suspects: "Since you press me, I would look hard at Captain Rennick."
    savings: "The forty pounds in my tea caddy is my own, put by over twenty years for my burial."
    criminal record: "I have never been before a magistrate in my life."
    eyesight: "I need spectacles for sewing. At a distance I see as well as you."
    drink: "I signed the pledge at fifteen and have kept it."
  the theft:
    aliases: [robbery]
    about: "The Silver Stag was taken from its cabinet in the gun room on Saturday night, while the house was full for the shoot."
    discovered by: "Morag, when she went to lay the fire at six on Sunday morning."
    where to begin: "I would begin with the gun room, Inspector. Nothing in it has been touched."
    anything else taken: "Nothing else. There were five sovereigns on the desk and they are there yet."
    who called the police: "Lady Isobel telephoned. His lordship wanted it kept quiet."
  Silver Stag:
    aliases: [statuette, stag]
    about: "A stag in solid silver, a foot high, with rubies for eyes."
    value: "Four thousand pounds."
    weight: "Near a stone. You would want both hands."
    history: "The old Queen gave it to his lordship's grandfather, for pulling her pony out of a bog."
    last seen: "At half past ten on Saturday, when his lordship showed it to the guests and locked it away."
    insurance: "It is insured with the Caledonian. His lordship doubled the policy in August."
  gun room:
    about: "Ground floor, at the end of the east passage. One door, one window, and the cabinet facing the hearth."
    who has keys: "There are two keys. His lordship wears one on his watch chain and Mr Baird has the other."
    state of the door: "Locked in the morning, and not a scratch on it. Mr Baird had to open it for the maid."
  broken window:
    about: "One pane of the gun room window is out. The glass lay outside on the flower bed, which struck me as odd."
  cabinet:
    about: "Walnut, with a glass front. It was opened without forcing."
    key: "It is kept in the tobacco jar on the mantel, as the whole house knows."
  Lord Strathairn:
    aliases: [his lordship, laird]
    about: "The ninth baron, and master of this house."
    alibi: "He says he was in his study over the accounts until one, alone."
    motive: "The estate is mortgaged to the chimneys, and the bank wants paying by Christmas."
    opinion: "A kind man and a weak one. I would not say so to anyone else."
    whereabouts now: "In the study, with the door shut."
  Lady Isobel:
    aliases: [her ladyship]
    about: "His lordship's second wife, a shipbuilder's daughter from Glasgow."
    alibi: "She went up at ten with a headache and took a sleeping draught."
    motive: "None that I know. She has money of her own, tied up where he cannot reach it."
    opinion: "She has more sense than the rest of them together."
    state of the marriage: "They have had separate rooms since the spring."
  Master Hugh:
    aliases: [heir]
    about: "The heir, by the first marriage. Twenty-three, and sent down from Oxford."
    alibi: "Playing billiards with the Captain until midnight, so he says."
    motive: "He owes nine hundred pounds at cards, all of it to Captain Rennick."
    opinion: "I nursed him through the measles. He's foolish, but there is no badness in him."
    last seen: "At breakfast today, eating nothing."
  Captain Rennick:
    aliases: [captain]
    about: "A friend of Master Hugh's from London, late of the Lancers by his own account."
    alibi: "He claims he was in the billiard room with Master Hugh until twelve."
    motive: "He lives on what he wins, and he asked me twice what the Stag would fetch."
    opinion: "He smiles too much and does not tip the maids."
    arrived: "On Thursday, uninvited."
    injury: "His right hand has been bandaged since Sunday. A razor, he says."
  Miss Vane:
    about: "An American guest who deals in antiques."
    alibi: "Writing letters in the library until one. Mr Baird took her cocoa at eleven."
    motive: "She offered to buy the Stag on Friday and was refused. She took it badly."
    opinion: "Loud, but I think honest."
  Doctor Pryde:
    aliases: [doctor]
    about: "The family's physician, who dined here on Saturday."
    alibi: "He was called to a confinement in the village and stayed there till dawn."
    last seen: "Driving off in his trap at a quarter to eleven on Saturday."
    opinion: "A good doctor and a poor shot."
  Mr Baird:
    aliases: [butler]
    about: "The butler. He came to us eight years ago from a house in Perth."
    alibi: "In his pantry, he says. I passed it at midnight and he was snoring."
    motive: "He is to be let go at New Year, and he knows it."
    opinion: "We are civil. I do not care for a man who waters the port to hide what he's drunk."
  Morag:
    aliases: [housemaid, maid]
    about: "The housemaid. Seventeen, and with us since May."
    alibi: "With me in the linen room until midnight, bar ten minutes when she went for candles."
    opinion: "A good girl, and easily frightened. Go gently with her."
    sweetheart: "She is walking out with Ewan, the ghillie."
    whereabouts now: "Crying in the scullery."
  Ewan:
    aliases: [ghillie]
    about: "The ghillie. He has charge of the boat and the dogs, and sleeps over the kennels."
    alibi: "Out on the hill after poachers until two, with nobody to vouch for him."
    motive: "He wants passage to Canada for two, and has not the fare."
    opinion: "Sullen, but I never caught him in a lie."
  Cook:
    aliases: [Mrs Tulloch]
    about: "Mrs Tulloch has cooked here longer than I have kept house. She is deaf as a post."
    alibi: "She goes home to the village at nine every night."
    opinion: "My oldest friend."
  Callum:
    aliases: [son]
    about: "My son. He is a riveter on the Clyde."
    last seen: "Very well. He came to the kitchen door on Friday night. I gave him supper and two pounds, and he left."
    prison: "Six months in Barlinnie, for striking a foreman. He never stole."
    alibi: "He took the Saturday noon train south. The stationmaster will tell you."
  Dobbs:
    aliases: [footman]
    about: "The footman we had until July."
    why dismissed: "He was caught reading her ladyship's letters."
    last seen: "On the carrier's cart, the day he left."
  footprints:
    about: "There was mud along the east passage on Sunday morning, leading in from the garden door. A man's boots, with a narrow heel."
    who cleaned them: "I did, before I knew of any theft. I am sorry for it now."
  glove:
    about: "A grey kid glove was lying under the cabinet. A left one."
    owner: "It is her ladyship's, but she lost that pair a week ago."
  cigar end:
    about: "It was in the gun room grate. Only the Captain smokes those thin black things."
  burnt letter:
    about: "I found a scrap in the study grate on Sunday. All I could read was 'Tuesday, without fail'."
    handwriting: "Not a hand I know."
  pillowcase:
    about: "One pillowcase is missing since Saturday, from the bed in the Blue Room."
  boathouse:
    about: "At the foot of the lawn, five minutes by the rhododendron path. It is never locked."
  boat:
    about: "We keep one rowing boat. Its oars were wet on Sunday morning, though nobody owns to taking it out."
  island:
    about: "There's a ruined chapel on the island in the loch. Master Hugh hid his treasures there as a boy."
  dogs:
    about: "Two deerhounds, Bran and Luath, loose in the yard at night."
    did they bark: "Not once all night, and they raise the roof at any stranger."
  dinner:
    about: "Six sat down at eight on Saturday, and they rose at half past nine."
    menu: "Broth, grouse and a plum tart."
    quarrel: "Master Hugh asked his father for money over the pudding, and was told he'd not get another penny."
  guests:
    about: "Captain Rennick and Miss Vane are staying in the house. Doctor Pryde came only to dine."
    departure: "The Captain and Miss Vane both mean to take Tuesday's train."
  staff:
    aliases: [servants]
    about: "Myself, Mr Baird, Cook, Morag and Ewan. We were twelve before the war."
  billiard room:
    about: "Directly under the linen room. You can hear every click of the balls, and I heard none after eleven."
  back stairs:
    about: "They run from the bedroom landing down to the east passage. A body could use them and never cross the hall."
  garden door:
    about: "At the side of the house, by the gun room. It was found unbolted on Sunday morning."
  locking up:
    about: "Mr Baird bolts every outside door at eleven."
  Blue Room:
    about: "The Captain's bedroom, second on the left at the top of the stairs."
  weather:
    about: "It rained hard on Saturday until eleven, then cleared. There was no moon."
  Corriemore Lodge:
    aliases: [lodge]
    about: "Built in 1851 for the deer stalking. Fourteen bedrooms, most under dust sheets."
    secret passages: "There are none. I would have had to dust them."
    earlier thefts: "Never a one in my time."
    permission to search: "His lordship says you may search where you please. I will unlock any bedroom for you."
  village:
    about: "Kinlochie, three miles down the glen. It has an inn and the railway halt."
    strangers: "A man with a London voice has been at the inn since Friday. He signs himself Smith."
  telephone:
    about: "In the front hall, under the stairs."
  sleeping draught:
    about: "Veronal, from Doctor Pryde. One powder and her ladyship would sleep through a pipe band."
  refreshment:
    about: "There is tea and cold grouse in the morning room, if you want it."
