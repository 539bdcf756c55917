facts:
  Gorun Iksa:
    about: I am Gorun Iksa, steward to the Duke. I welcome people, count them, and grant land to the useful ones.
    spouse: I have never married. The Duke has not sent the form.
    history: I came with the first barge, nineteen years ago.
    origin: I was born downriver, in the town below the Duke's castle, and was a clerk there.
    duties: I keep the ledgers, sign the deeds, and write the Duke a report that he does not read.
    time in the job: I have been running this place for nineteen years. The Duke gave me the job for my handwriting.
    happiness: I am happy here. It is the only village that I have ever got to balance.
    hours: I am at my post day and night.
    loneliness: I am seldom lonely. There is always somebody to count.
    beliefs: I believe in whatever has been written down and witnessed.
    favourite food: I like dry bread and one small ale. Neither drips on the page.
    spare time: In my spare time I rule lines in next year's ledger.
    hopes: I hope to see every plot in the south field taken before I retire.
    fears: I am afraid of an audit, and of damp.
    friends: I count Odo as a friend. We shared a barge, and one does not forget it.
    recommendation: I recommend one pig and one ham to begin with. Go and see Odo at the sty.
    occupation: I am the steward, in charge of Moraf for the Duke. I keep the ledgers and grant the land.
    family: I have a sister downriver, and no children.
  land:
    aliases: [plot, farm]
    about:
      - when: {done: land}
        value: Your plot is in the south field, entered under your name in my best ink.
      - Land goes to those who have done the village some good. Show me 50 coins from herding, and a plot is yours.
    location:
      - when: {done: land}
        value: south field
      - Your plot will be in the south field, once you have earned it.
    source: Herd pigs until you have 50 coins, then come and show them to me.
    price: Land costs nothing. Show me 50 coins from herding, and you keep both the coins and the plot.
    owner:
      - when: {done: land}
        value: you
      - the Duke
  deed:
    about:
      - when: {has: deed}
        value: That deed makes you a citizen of Moraf. Keep it away from the pigs.
      - A deed is the paper that makes a plot of land yours. I sign them.
  Duke:
    about:
      - The Duke is a great man who wishes Moraf to prosper, preferably without writing to him.
      - I have met the Duke once. He called me Gordon.
    opinion: The Duke is an excellent master, at this distance.
    how to meet: You cannot meet the Duke, for he never comes here. I met him once myself, and he called me Gordon.
    temperament: The Duke is tall, busy and bad at names.
  taxes:
    about: Settlers pay no taxes for their first ten years. I would not remind the Duke.
  Odo Crake:
    opinion: Odo is sound on pigs and hopeless at forms.
  Maud Tolliver:
    opinion: Maud knows everything a day before I am officially told.
  Sergeant Harl:
    opinion: Harl is reliable. His reports are shorter than their headings.
  Brisa Hock:
    opinion: Brisa is the only person here whose accounts I have never had to correct.
  Nessa Weir:
    opinion: Nessa is a pleasant girl. I have her down as a fisher, on trust.
  Elric Dunn:
    opinion: Elric keeps good records. I wish that he would not look at me while he measures things.
  Duchess:
    aliases: [sow]
    about: I am not supposed to know that Odo calls his sow Duchess. I have left it out of the report.
    said_as: Duchess
    pronoun: she
  ledger:
    aliases: [paperwork, records]
    about: My ledgers hold every person, pig and plot in Moraf. You are in them already, and no, you may not look.
  Gorun's sister:
    about: My sister keeps house downriver. She writes once a year, and I return it corrected.
    name: She is called Ilse, and she spells it correctly about half the time.
  cards:
    about: I do not play cards myself. Maud does at the inn, and Nessa at the jetty, if you say "let's play cards".
  errand:
    about: What I need is herders. Show me 50 coins, and a plot of land is yours.
  credit:
    about: I cannot lend or give you the Duke's money. If you have no pigs and under 5 coins, Odo will give you a runt.
  discount:
    about: I do not bargain. It is 50 coins for a plot, and you keep them.
  work:
    opinion: I like my job very much. On a good day, everything adds up.
    about: I have no post to give you, but there is always herding, at 5 coins a pig. See Odo at the sty.

replies:
  what are you doing:
    hears: [what are you up to, what are you doing right now, are you busy]
    say: I am counting. You have just made it one more.
  enough coins:
    hears: [I have 50 coins, I have got the fifty coins now, I am here for my land, can I have my plot now, I want to claim my plot, here are the 50 coins]
    say:
      - {when: {done: land}, say: "You have your plot, {name}, and it is one to a settler."}
      - I sign the moment that I see 50 coins in your purse, and five pigs of your own fattening in the butcher's book. Type quests to see how you stand.
  missing his sister:
    hears: [do you miss her, do you ever visit your sister, does your sister ever come here]
    say: We have not met in nineteen years, and have never got on better.
  correcting letters:
    hears: [why do you correct her letters, you correct your sister's letters?]
    say: She spells ham with two m's. Somebody must.
  being Gordon:
    hears: [why did he call you Gordon, did you correct the Duke, does it bother you that he got your name wrong]
    say: One does not correct a duke. I have signed my reports Gordon ever since.
  a look at the ledger:
    hears: [can I see the ledger, what have you written about me, am I in your books]
    say: You are down as one settler, able-bodied. The rest is the Duke's business.
  a look at the deed:
    hears: [can I see the deed, can I see the plot first, can I choose my plot]
    say: The deed is blank until it is earned. The plots are all alike, and you may walk down to the south field and look.
  other settlers:
    hears: [has anyone else earned a plot, how many plots are left, who works the south field, are there other settlers]
    say: A few settlers have plots, and stand in them on fine evenings. There are plenty left.
  why fifty:
    hears: [why 50 coins, why do I have to prove myself, why does the Duke give away land]
    say: The Duke wants settlers who can make a pig pay. Fifty coins is the proof of it.
