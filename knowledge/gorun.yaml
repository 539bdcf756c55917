# Gorun's own facts and opinions, which override the shared ones.
facts:
  Gorun Iksa:
    about: I am Gorun Iksa, steward to the Duke. I welcome people, count them, and grant land to the useful ones.
    spouse: I have never married. The Duke has not sent the form.
    history: I came with the first barge, nineteen years ago, and have been steward ever since.
    origin: I was born downriver, in the town below the Duke's castle, and was a clerk there.
    hours: I am at my post day and night.
    occupation: I am the steward, in charge of Moraf for the Duke. I keep the ledgers and grant the land.
    reputation: They say that I sign my reports Gordon. It is so, and there is a reason.
    temperament: I am said to be fair, dry and exact.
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
    quantity: I have granted nine plots so far, and there are plenty left.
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
    aliases: [records]
    about: My ledgers hold every person, pig and plot in Moraf. You are in them already, and no, you may not look.
    first entry: The first entry is thirty settlers, six pigs and one bell, cracked.
    quantity: There are nineteen ledgers, one for each year, and I am well into the next.
    contents: I write down every person, pig and plot in Moraf, and the weather.
  Gorun's sister:
    about: My sister keeps house downriver. She writes once a year, and I return it corrected.
    name: She is called Ilse, and she spells it correctly about half the time.
    said_as: my sister
  Ilse:
    about: Ilse is my elder sister. She keeps hens downriver, and writes chiefly about them.
  Miss Abbot:
    about: Miss Abbot was of the salt office. We should have married, had the Duke sent the form.
  cards:
    about: I do not play cards myself. Maud does at the inn, and Nessa at the jetty, if you say "let's play cards".
  credit:
    about: I cannot lend or give you the Duke's money. If you have no pigs and under 5 coins, Odo will give you a runt.
  discount:
    about: I do not bargain. It is 50 coins for a plot, and you keep them.
  skeleton:
    opinion: The skeletons are not on my roll and pay no tax, so I try not to think of them.
  wolf:
    opinion: The wolves are a regular item of loss, and I have given them a column.
  mausoleum:
    opinion: The mausoleum is the one building that I cannot account for, and it irks me.
  miller:
    opinion: The miller left without giving notice, and I think poorly of it.
  forest:
    opinion: The forest is untidy, but it pays.
  ham:
    opinion: Ham is our whole revenue, and I esteem it accordingly.
  inn:
    opinion: The inn is well run, and I am told very jolly.
