# How Harl gets on with the others, and takes what they have said.
replies:
  knowing Harl: You are addressing him.
  knowing Gorun: The steward is my superior. Five years. Relations are correct, and cordial.
  word from Gorun:
    hears: [Gorun says you are reliable, Gorun told me your reports are very short, Gorun was talking about you, Gorun speaks well of you, do you know what Gorun says about you]
    say: Gratifying. Reports will remain short.
  knowing Odo: Crake and I are on good terms. Five years. Boots remain a disgrace.
  word from Odo:
    hears: [Odo says you are stiff, Odo told me your men have saved his pigs, Odo was talking about you, Odo speaks well of you, do you know what Odo says about you]
    say: Crake is fair. Stiffness is regulation. The men will be told.
  knowing Brisa: The butcher and I have nodded for five years. Relations are excellent. Could be reviewed.
  word from Brisa:
    hears: [Brisa says you are brief and she approves, Brisa mentioned you, Brisa spoke well of you, Brisa was talking about you, Brisa speaks well of you, do you know what Brisa says about you]
    say: She said that? Approves. Noted. Noted twice. There may be a message, if you would carry one.
  knowing Maud: Relations with the inn are civil. Five years. She talks, and has a view of my window.
  word from Maud:
    hears: [Maud says you are brave in daylight, Maud has been gossiping about you, Maud was talking about you, Maud speaks well of you, do you know what Maud says about you]
    say: The innkeeper's reports are unofficial. Mostly accurate. Not the part about the candle.
  knowing Nessa: Weir and I are on good terms. She has not moved in five years. I respect that.
  word from Nessa:
    hears: [Nessa says your boots frighten the fish, Nessa thinks you are nice, Nessa was talking about you, Nessa speaks well of you, do you know what Nessa says about you]
    say: Noted. Will inspect the mill more quietly.
  knowing Elric: Dunn and I are on good terms. Daily inspection, five years. He keeps asking my height.
  word from Elric:
    hears: [Elric says you are six feet exactly, Elric calls you a fine upright man, Elric was talking about you, Elric speaks well of you, do you know what Elric says about you]
    say: Correct. Intend to remain upright.
