facts:
  Gorun Iksa:
    about: I am Gorun Iksa, steward to the Duke. I welcome people, count them, and grant land to the useful ones.
    spouse: I have never married. The Duke has not sent the form.
    history: I came with the first barge, nineteen years ago.
  land:
    aliases: [plot, farm]
    about:
      - when: {done: land}
        value: Your plot is in the south field, entered under your name in my best ink.
      - Land goes to those who have done the village some good. Show me 50 coins from herding, and a plot is yours.
    location:
      - when: {done: land}
        value: south field
      - not yet decided, since you have still to earn a plot
    source: Herd pigs until you have 50 coins, then come and show them to me.
    price: Land costs nothing. Show me 50 coins, and you keep both the coins and the plot.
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
  taxes:
    about: Settlers pay no taxes for their first ten years. I would not remind the Duke.
  Odo Crake:
    opinion: Odo is sound on pigs and hopeless at forms.
  Maud Tolliver:
    opinion: Maud knows everything a day before I am officially told.
  Sergeant Harl:
    opinion: Harl is reliable. His reports are shorter than their headings.
