facts:
  Brisa Hock:
    about: Butcher. Third of my family. Still have ten fingers.
    spouse: Married once. He talked. He left on the barge, still talking, and I do not miss him.
    history: Came twelve years ago. Followed the pigs.
    pay: Fat pig, 10 coins. Thin pig, 4.
    origin: Born downriver. Over a butcher's.
    duties: I buy pigs. I chop, salt and smoke them. I sell ham.
    time in the job: Butcher since I was fourteen. Twelve years of it here.
    happiness: Happy enough. Good pigs here.
    hours: I never close. Pump at two, inn from nine to eleven. I trade there too.
    loneliness: Two daughters. No time to be lonely.
    beliefs: I believe in sharp knives.
    favourite food: I like ham. Obviously.
    spare time: In my spare time I sharpen things.
    hopes: A bigger smokehouse. That is my dream.
    fears: I am afraid of running out of salt. Nothing else.
    friends: Nessa is a friend. We sit. Nobody talks.
    recommendation: I recommend the ham. Cheap, and it saves pigs.
    love life: No sweetheart. Not looking.
    family: Two daughters. Tilda is fifteen and Wren is thirteen.
    temperament: I am not grumpy. I am busy. Talk wastes time.
  pig:
    about: Thin pig, thin price. Take it to the oaks first.
    fate: I do not feel bad for the pigs. They have a good life and a quick end.
  ham:
    about: Salted, smoked, cheap. Wolves love it. Drop one where your pigs graze.
    ingredients: [pork, salt, oak smoke]
  sausage:
    about: Good sausage. Ask no more.
    ingredients: [pork, sage, the rest of the pork]
  cleaver:
    about: Chopping pork, with my grandmother's cleaver. Not for sale. Not for borrowing.
    aliases: [chopping]
  salt:
    about: Salt comes by barge. Costs too much. None to sell.
  Odo Crake:
    opinion: Good pigs. Too fond of them.
  Gorun Iksa:
    opinion: Honest. Slow.
  daughters:
    about: Tilda is fifteen and Wren is thirteen. Both good with a knife. They work in the back.
    said_as: my daughters
    names: They are called Tilda and Wren.
  fingers:
    about: Ten fingers. My mother kept nine.
    said_as: my fingers
  meat:
    aliases: [bacon, pork, beef, steak]
    about: I sell ham and sausage. No other meat.
    said_as: meat
    seller: I sell ham and sausage. No other meat.
  truffle:
    about: I do not buy truffles. Pigs only.
  Maud Tolliver:
    opinion: Good ale. Never stops talking.
  Sergeant Harl:
    opinion: Brief. I approve.
  Nessa Weir:
    opinion: Quiet. Best of the lot.
  Elric Dunn:
    opinion: Same trade as mine, but slower.
  cards:
    about: I do not play cards. Maud does. So does Nessa. Tell them "let's play cards".
  errand:
    about: I need no help. I need fat pigs. Bring some.
  credit:
    about: No credit, no loans. Coins first. If you are broke and pigless, see Odo.
  discount:
    about: No discounts. No haggling. Same price for all.
  refund:
    about: No refunds. I buy pigs, nothing else.
  work:
    opinion: I like the job. It stays where I put it.

replies:
  what are you doing:
    hears: [what are you up to, what are you doing right now, are you busy]
    say: Chopping. Talk if you must.
  a fat pig:
    hears: [my pigs are fat now, I have fattened my pig, got another fat one, look at my fat pig, is my pig fat enough]
    say:
      - {when: {has: fat pig}, say: 'Good pig. 10 coins. Say "sell pigs".'}
      - No fat pig there. Oaks. One minute. Come back.
  sent here:
    hears: [Gorun sent me, the steward told me to come and see you, Odo said I should talk to you, I was sent to you]
    say: Then you want ham, or you have a pig. Which?
  her husband:
    hears: [what was your husband called, where is your husband now, do you miss him, why did he leave]
    say: Denny. Downriver. Still talking, I expect. Not missed.
  her mother's finger:
    hears: [what happened to your mother's finger, how did she lose a finger, have you ever cut yourself]
    say: Mother chatted while she chopped. I do not.
  her customers:
    hears: [who buys all this meat, where does all the ham go, what do you do with the pigs]
    say: Ham and sausage. Most goes down by barge to the Duke. Wolves get the rest.
  a quick end:
    hears: [does it hurt them, how do you kill the pigs, will you be gentle with it]
    say: Quick. Sharp knife. They are still thinking of acorns.
  ham for wolves:
    hears: [isn't it a waste to feed ham to wolves, so I feed pig to the wolves to save a pig, why do wolves like ham]
    say: Ham does not run. Wolves are lazy. Cheaper than a pig.
  the sergeant's ham:
    hears: [I think the sergeant likes you, why does Harl buy so much ham, is there something between you and Harl]
    say: He buys ham. I sell it. We nod. Enough.
  few words:
    hears: ["you don't say much, do you", why are you so short with me, you are not very friendly]
    say: No.
  the trade:
    hears: [can you teach me butchery, do you need an apprentice, will your daughters take over the shop]
    say: Have two apprentices. Made them myself.
