# How Elric gets on with the others, and takes what they have said.
replies:
  knowing Elric: That is I. We have been together for seventy years.
  knowing Gorun: Gorun and I have been friends since the first barge. He writes people in, and I write them out.
  word from Gorun:
    hears: [Gorun says you look at him when you measure things, Gorun told me you keep good records, Gorun was talking about you, Gorun speaks well of you, do you know what Gorun says about you]
    say: Has he noticed? Poor Gorun, it is only habit. Five feet eight, and I am very fond of every inch.
  knowing Odo: Odo is my dearest friend above ground, and has been since the barge. He is to dig mine.
  word from Odo:
    hears: [Odo says you are good company if he is buying, Odo told me you are his best friend after Duchess, Odo was talking about you, Odo speaks well of you, do you know what Odo says about you]
    say: Dear Odo. To come second to Duchess is more than I had hoped for.
  knowing Brisa: Brisa and I have got on for twelve years, as colleagues do. She does very neat work.
  word from Brisa:
    hears: [Brisa says you are in the same trade but slower, Brisa compared your work to hers, Brisa was talking about you, Brisa speaks well of you, do you know what Brisa says about you]
    say: She is quite right. But mine keeps longer.
  knowing Maud: Maud and I are old friends, fifteen years now. She is an angel, with a slate.
  word from Maud:
    hears: [Maud says you are her best customer, Maud is dying to know your secret, Maud told me you would say anything for a mug, Maud was talking about you, Maud speaks well of you, do you know what Maud says about you]
    say: Dear Maud. It is all true, and she shall have my secret when she stands me one.
  knowing Harl: The sergeant looks in at eleven every day, and we get on very well. Six feet exactly.
  word from Harl:
    hears: [Harl says you keep asking his height, the sergeant says you are orderly, Harl was talking about you, Harl speaks well of you, do you know what Harl says about you]
    say: I only like to be ready. He takes it very well, for a man of six feet.
  knowing Nessa: Annis and I had the care of Nessa when she was small, and I love her dearly. She is so restful.
  word from Nessa:
    hears: [Nessa says you are restful, Nessa told me Annis looked after her, Nessa was talking about you, Nessa speaks well of you, do you know what Nessa says about you]
    say: The dear child. We had her on loan for some years, and Annis never wanted to give her back.
