# People and things that come up only in passing, for the player who asks who or what that was.
facts:
  Alf:
    about: Alf was Maud's first husband, and Dickon's father. He died of a suet pudding, eaten for a bet.
    pronoun: he
  Jack:
    about: Jack was Maud's second husband. He watered her ale, met her ladle and ran.
    pronoun: he
  Aunt Peg:
    aliases: [Drowned Rat]
    about: Aunt Peg kept the Drowned Rat, an inn downriver, and taught Maud to brew.
    pronoun: she
  Perkin:
    about: Perkin is Odo's brother. He keeps sheep downriver, and so they do not write.
    pronoun: he
  Ilse:
    about: Ilse is Gorun's elder sister. She keeps hens downriver, and writes once a year.
    pronoun: she
  Miss Abbot:
    about: Miss Abbot, of the salt office, would have married Gorun if the Duke had sent the form.
    pronoun: she
  Ned:
    about: Ned is Nessa's father. He steers the salt barge, and waves once a month.
    pronoun: he
  Mother Pask:
    aliases: [Pask]
    about: Old Mother Pask was the first settler to die, in our second year, at ninety.
    pronoun: she
  Jon Garth:
    about: Jon Garth was the first miller. He built the mill, and died of age.
    pronoun: he
  Sim Garth:
    about: Sim Garth is the miller who went downriver for a stone, and has not come back.
    pronoun: he
  Tam:
    aliases: [Hew, Col]
    about: Tam, Col, Hew and the other Tam are the sergeant's four guards. You get whichever is awake.
    pronoun: he
  Duke's nephew:
    about: The Duke's nephew is in the cavalry. Harl was rude to him once, and was posted here for it.
    said_as: the Duke's nephew
    pronoun: he
  candle:
    about: The sergeant sleeps with a candle lit. Maud says that he fears the dark, and he says that it is for reading.
  ladle:
    about: Maud bent her ladle on her second husband, and named the inn after it.
  bench:
    about: The bench at the inn is hard, dry and free to anybody.
  millstone:
    about: The old millstone broke, and the miller went downriver for another two years ago.
  bog myrtle:
    about: Bog myrtle is a bitter marsh shrub. Maud puts it in the ale.
    said_as: bog myrtle
  Moraf Spotted:
    about: Moraf Spotted is Odo's name for his breed of pig.
    said_as: the Moraf Spotted
