# What players say next, after something that Gorun Iksa has said or is known for.
replies:
  missing his sister:
    hears: [do you miss your sister, do you ever visit your sister, does your sister ever come here, why don't you see your sister, do you miss her]
    say: I do miss her, a little. We have not met in nineteen years, and have never got on better.
  correcting letters:
    hears: [why do you correct her letters, "you correct your sister's letters?"]
    say: She spells ham with two m's. Somebody must.
  being Gordon:
    hears: [why did he call you Gordon, did you correct the Duke, does it bother you that he got your name wrong, what did the Duke say when you met him, what was it like to meet the Duke]
    say: He said "Well done, Gordon", and one does not correct a duke. I have signed my reports Gordon ever since.
  a look at the ledger:
    hears: [can I see the ledger, what have you written about me, am I in your books]
    say: You are down as one settler, able-bodied. The rest is the Duke's business.
  a look at the deed:
    hears: [can I see the deed, can I see the plot first, can I choose my plot]
    say: The deed is blank until it is earned. The plots are all alike, and you may walk down to the south field and look.
  other settlers:
    hears: [has anyone else got land here, how many plots are left, who works the south field, are there other settlers, did other newcomers succeed before me, how many plots have you granted]
    say: Nine settlers have plots, and stand in them on fine evenings. There are plenty left.
  why fifty:
    hears: [why 50 coins, why do I have to prove myself, why does the Duke give away land]
    say: The Duke wants settlers who can make a pig pay. Fifty coins is the proof of it.
  the report:
    hears: [what is in your report, what do you write to the Duke, why doesn't the Duke read your reports, does the Duke ever write back, what report, tell me about the report]
    say: I report the people, the pigs and the weather. The Duke has never replied, from which I conclude that it is satisfactory.
  a bribe:
    hears: [I'll give you an ale if you sign now, can I bribe you, can I get the land cheaper, could you make an exception for me, would you take 40 coins for the plot, just give me the land]
    say: No. I should have to write it down, and then where would we be? It is 50 coins from herding, and you keep them.
  his successor:
    hears: [can I be steward one day, could I take over your job, can I help with the ledgers]
    say: The Duke appoints the steward, and has forgotten that he did. Nobody else touches the ledgers, so I expect to go on.
  the audit:
    hears: [why are you afraid of an audit, has there ever been an audit, are you hiding something in the books, have you ever made a mistake in the ledger, what audit, tell me about the audit]
    say: There has never been an audit. But in our fourth year I counted one pig twice, and it is still in there.
  the form:
    hears: [what form do you need to marry, why did you never marry, do you need the Duke's permission to marry, what form, tell me about the form]
    say: A steward needs the Duke's leave to marry. I applied sixteen years ago, and the lady has since had five children.
  taxes to come:
    hears: [what happens after the ten years, how much will the taxes be, does anyone pay taxes, why not remind the Duke about taxes]
    say: After ten years it is one ham a year, in principle. The first settlers fell due nine years ago, and the Duke has not noticed.
  counting fish:
    hears: [did you really ask Nessa to count the fish, how many fish are in the river]
    say: I did ask Nessa for a figure. She said "some", and I have entered it.
  the shared barge:
    hears: [why is Odo your friend, what was it like sharing a barge with Odo, how did you meet Odo]
    say: We had nine days on the first barge. He lent me a pig to keep warm, and has never mentioned it.
  being counted:
    hears: [am I one of the sixty, have you counted me, why do you count everybody]
    say: You are counted, {name}, in pencil. A plot would put you in ink.
  his count:
    hears: [how many pigs are there in the village, how many people have you counted, what do you keep count of]
    say: Sixty people, one bell, and a number of pigs that changes while I am writing it.
  the two extra:
    hears: [who were the two extra people at the fire, do you think the skeletons sat at your fire, did you miscount that first night, who were the thirty-two]
    say: I do not miscount. They sat a little back from the fire, and were very thin. I left them off the roll.
  the lady:
    hears: [who was the lady, what happened to the woman you wanted to marry, do you still think of her, tell me about the lady with the long division, what lady, tell me about the lady]
    say: She was a Miss Abbot, of the salt office. She waited a year for the form, which I thought generous.
  the pig counted twice:
    hears: [why don't you correct the pig you counted twice, will you get into trouble over that pig, what happened to the extra pig]
    say: It is in ink. I have given it a litter every spring, to avoid suspicion.
  at a distance:
    hears: [why do you prefer the Duke at a distance, have you and the Duke quarrelled, don't you like the Duke, why doesn't he want letters, do you resent him]
    say: We have never quarrelled, having had only the one conversation. A master nine days off cannot interfere, and I am fond of him for it.
  his sister's life:
    hears: [what is your sister like, is your sister married, what does Ilse write about, is she older than you, why didn't your sister come with you]
    say: Ilse is older, unmarried and untidy, and would not leave her hens. She writes chiefly about them.
  why five:
    hears: [why five pigs, why must I fatten them myself, why do winnings not count, why does it have to be five pigs as well as the coins]
    say: Anybody may come by 50 coins. Five pigs of your own fattening show me that you can do it again.
  his handwriting:
    hears: [is your handwriting really that good, can I see your handwriting, so you got the job for your penmanship, what handwriting, tell me about the handwriting]
    say: It is very good. The Duke could read it without sitting up, and appointed me on the spot.
  authority:
    hears: [can you arrest people, what powers does a steward have, do people obey you, have you ever turned anyone away, have you ever refused someone land]
    say: I may grant land, settle quarrels and look disappointed. I have never had to refuse anybody, or turn them out.
  a reference:
    hears: [could you write me a letter, can you put in a word for me, will you mention me to the Duke]
    say: You need no letter here, {name}, for everybody will talk to you. Earn a plot, and you shall go in the report.
  arrivals:
    hears: [how many settlers came this year, how many newcomers have there been lately, do many new settlers arrive]
    say: A few come with each barge. Nine have earned plots so far.
