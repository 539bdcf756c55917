facts:
  Mrs Tibbet:
    about: "I have kept the post office these twenty-two years, my dear, and if an envelope comes unstuck near my kettle that is hardly my fault. Mr Tibbet went out to Australia for gold and has not troubled to write. I am a martyr to my knees."
  Harrowby:
    aliases: [the parish, the village]
    about: "We are three hundred souls and nine thousand sheep, and the sheep are better behaved. We lived by lead once and live by wool now. The railway was to have come, only the Squire wouldn't have it near his grouse."
  Squire Aldous:
    aliases: [the Squire]
    about: "Far be it from me, but he takes two bottles of port a night and has the gout to show for it. He lost the home farm on a horse at Doncaster. He sits as magistrate and is savage with poachers."
    residence: "Thorncliffe Hall"
    income: "eight hundred a year, and falling"
  Lady Aldous:
    about: "She was on the stage, you know, though she gives out that her father was an archdeacon. Her diamonds are paste, the real ones having gone to a pawnbroker in Leeds. She carries a pug named Disraeli everywhere, even to Communion."
  Master Edmund:
    aliases: [Edmund]
    about: "The Squire's heir was sent down from Oxford for putting a goat in the chapel. He writes verses, poor lamb. He has been seen three times at the stile with the governess, and it does not take that long to climb a stile."
    age: "four-and-twenty"
  Miss Frayne:
    aliases: [the governess]
    about: "She arrived last Michaelmas with one trunk and no references. The initials on that trunk are not hers! She teaches French and the globes, and gets a letter from Portsmouth every Friday."
    income: "twenty-five pounds a year"
  Reverend Pym:
    aliases: [the vicar]
    about: "A dear man, but he has only six sermons and we know them by heart. He goes about with a little hammer, looking for fossils. They say he has read Mr Darwin and has not slept properly since."
    residence: "the vicarage, behind the yews"
  Mr Lovell:
    aliases: [the curate]
    about: "Our curate has been given eleven pairs of embroidered slippers by the unmarried ladies. He blushes to the ears and stammers on his p's. He rowed for Cambridge, which accounts for the shoulders."
    residence: "lodgings over the saddler's"
  Doctor Garth:
    about: "Clever before noon, and I say no more. He was an army surgeon in the Crimea and wakes up shouting. He prescribes mustard plasters for everything and drives a yellow gig."
    charge: "half a crown a visit"
  Miss Agnes Thwaite:
    aliases: [Agnes]
    about: "The elder Miss Thwaite was jilted by a corn merchant in 'fifty-one. She has the cake still. She plays the church harmonium, always half a bar ahead of us."
  Miss Dora Thwaite:
    aliases: [Dora]
    about: "The younger sister looks as if butter wouldn't melt. But she writes murder novels under the name of Captain Blood-Vane, and I know because I handle the parcels. She smokes cigars in the potting shed."
  Jabez Crowther:
    aliases: [Crowther]
    about: "He owns the mill and began in it at seven, as a bobbin boy. He could buy the Squire twice over and has never been asked to dine. He has a bath with taps, and shows it to callers."
    income: "five thousand a year"
  Nan Sugden:
    aliases: [Nan]
    about: "I do not say witch. She charms warts with a bit of bacon and has brought every baby here into the world. She won't touch money, so one leaves tea on the step. Her jackdaw swears."
    residence: "the last cottage on Peat Lane"
  Black Tom:
    about: "He has had more of the Squire's pheasants than the Squire has. He fuddles them with raisins soaked in gin. A mantrap took three of his toes. And he has the Aldous nose, make of that what you will."
  Constable Dobbs:
    aliases: [Dobbs]
    about: "He has made one arrest in nine years, and that was a pig. He is afraid of the dark and does his night round at teatime. He grows prize leeks in the lock-up yard."
  Widow Marsh:
    about: "She was out of black in four months! Her husband died after a dish of mushrooms, which she did not fancy herself that evening. He was insured for three hundred pounds."
  Sally Birch:
    aliases: [Sally]
    about: "She was housemaid at the Hall until she was turned off over a missing spoon. It was the butler took it. She walks out with the smith now and takes in washing."
  Will Hardcastle:
    aliases: [the smith, Will]
    about: "He can lift his own anvil, and cries at hymns. He signed the pledge after throwing a bailiff in the duck pond. He will draw a tooth as readily as shoe a horse."
    charge: "eightpence a shoe"
  Thorncliffe Hall:
    aliases: [the Hall]
    about: "Forty rooms, and a bucket under the ceiling in most. It was put up in Queen Bess's time with stone stolen from the abbey. The east wing is kept locked, yet a tray goes up to it every night."
    situation: "a mile up the lime avenue"
  St Oswald's:
    aliases: [the church]
    about: "The tower is Norman and leans two feet. We had five bells until one was sold to mend the roof. There are bats in the chancel, so I advise a wide bonnet."
    services: "Sundays at eleven and six"
  Ebenezer Chapel:
    about: "That is where the Methodists go, and I will own they sing better. Mr Crowther paid for it and had his name cut larger than the Almighty's. Their preacher once went on for four hours."
    services: "Sundays at ten, Wednesdays at seven"
  The Drovers' Arms:
    aliases: [the Drovers]
    about: "I have never set foot in it, but the third stair creaks and the sheets are damp. Sam Oakes is landlord and waters the gin. There is cockfighting in the barn on Saturdays."
    charge: "one and six a night"
    situation: "at the crossroads"
  Crowther's Mill:
    aliases: [the mill]
    about: "It turns out blankets for the army. The hooter goes at half past five, and latecomers are docked a penny. The beck runs red or blue below it, according to the dye."
  Gallows Moor:
    aliases: [the moor]
    about: "Twelve miles of heather without a roof. The last man hanged there was a sheep stealer, in my grandmother's day. If the mist comes down, find running water and follow it downhill."
  Sallow Mire:
    aliases: [the mire]
    about: "It swallowed a pedlar, pony and all. The bright green patches are the deadly ones, so tread only where the rushes grow. Peat cutters once found a Roman in it, brown as a boot."
    situation: "north of the peat cuttings"
  Seven Maidens:
    about: "They are standing stones now, but were girls who danced on the Sabbath. Nobody counts them the same twice. Young women creep up at Midsummer to see their future husbands in the dew."
    situation: "on the ridge above the sheepwash"
  Old Providence:
    aliases: [the lead mine]
    about: "The mine closed in 'forty-eight when the water broke in. Fourteen men are down there yet. Lights have been seen at the shaft lately, and I suspect a still."
  Withens Farm:
    about: "It has stood empty since the Earnleys vanished one February, with the porridge still warm. No dog will cross the threshold. The agent is asking only four pounds a year and cannot get it."
  Grey Lady:
    about: "She walks the churchyard wall with a lantern, looking for her baby. She shows herself before a death among the Aldouses. My cousin saw her and her hair came out in handfuls."
  the Barghest:
    about: "A great hound with eyes like saucers, and one hears a chain dragging. It cannot pass over a stream. It is blamed for thirty ewes, though I notice some people eat a deal of mutton."
  the escaped convict:
    aliases: [Selby]
    about: "His name is Selby, and he got off the prison van in a fog. He was only a forger, whatever the papers say. Somebody is leaving pies out for him, and I know that crimping for the schoolmistress's."
    reward: "twenty guineas"
  Miss Holroyd:
    aliases: [the schoolmistress]
    about: "She has fifty children in one room and has never used the cane. She believes women should have the vote! She has ordered a bicycle from Coventry."
  the workhouse:
    about: "They part husband from wife at the door. It is gruel twice a day and stone-breaking in between. The master, Mr Grice, has grown remarkably stout on it."
    situation: "four miles down the Skipton road"
  the carrier's cart:
    about: "Old Ned takes it to the station, and it is our only way out. It is three hours, since the horse stops at every public house from habit. Sit at the front, away from the hens."
    departs: "Tuesdays and Saturdays at seven"
    charge: "fourpence"
  Tup Fair:
    about: "Rams are sold in the morning and servants hired in the afternoon. A shepherd wanting a place wears a tuft of wool in his hat. There is a greasy pole with a ham on top, and always a crop of weddings after."
    date: "the second Monday in October"
  the flower show:
    about: "Lady Aldous has won the rose bowl six years together, with blooms sent up from London. Last summer somebody took a hatpin to the vicar's marrow. The proceeds go to the coal fund."
    date: "the first Saturday in August"
  Great Snow:
    about: "In 'sixty-three we were cut off for seven weeks. We burned the back pews to keep warm. Old Mr Sugden died in the middle of it and had to be kept in the apple loft until the thaw."
  the poison letters:
    about: "Nine people have had one since Easter, all in violet ink. The writer cannot spell adultery. I have not had one myself, and people are being very unpleasant about that."
  Sewing Circle:
    about: "We make flannel waistcoats for the heathen in Fiji. One must be proposed by two members and bring a cake. It is unwise to be absent, as the absent are discussed."
    meets: "Thursdays at three in my parlour"
  parkin:
    about: "Mine is oatmeal, black treacle and ginger, with a spoon of rum that you did not hear about. It must sit in the tin a week to go sticky. We eat it on Bonfire Night."
