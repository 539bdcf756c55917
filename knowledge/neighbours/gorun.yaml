# How Gorun gets on with the others, and takes what they have said.
replies:
  knowing Gorun: That is myself. We get on tolerably.
  knowing Odo: Odo and I came on the first barge, and have been friends for nineteen years. He is sound on pigs and hopeless at forms.
  word from Odo:
    hears: [Odo says you are fair, Odo told me you have clean boots, Odo was talking about you, Odo speaks well of you, do you know what Odo says about you]
    say: From Odo that is high praise, apart from the boots. I think well of him too.
  knowing Brisa: I have dealt with Brisa for twelve years, and we get on excellently. I have never had to correct her accounts.
  word from Brisa:
    hears: [Brisa says you are honest but slow, Brisa called you slow, Brisa was talking about you, Brisa speaks well of you, do you know what Brisa says about you]
    say: Honest and slow is what I aim at. From Brisa it is practically a speech.
  knowing Maud: Maud and I have got on for fifteen years. She knows everything a day before I do, and is kind about it.
  word from Maud:
    hears: [Maud says you make one ale last all winter, Maud told me you sign your reports Gordon, Maud was talking about you, Maud speaks well of you, do you know what Maud says about you]
    say: If Maud says so, it is true. I should only like to know how she gets it before I do.
  knowing Harl: Harl has reported to me for five years, and we get on very well. Neither of us cares for adjectives.
  word from Harl:
    hears: [Harl says you are his superior, the sergeant has no complaints about you, Harl was talking about you, Harl speaks well of you, do you know what Harl says about you]
    say: From the sergeant, no complaints is a warm tribute. I shall file it.
  knowing Nessa: I have known Nessa since she was seven, and am fond of her. She is the only entry that has never needed moving.
  word from Nessa:
    hears: [Nessa says you are kind, Nessa told me you asked her to count the fish, Nessa was talking about you, Nessa speaks well of you, do you know what Nessa says about you]
    say: That is good of her. I did ask her to count the fish, and she said "some".
  knowing Elric: Elric and I came on the first barge, and get on well. We compare lists, though I wish that he would not measure me.
  word from Elric:
    hears: [Elric says his list is more final than yours, Elric told me you both keep lists, Elric was talking about you, Elric speaks well of you, do you know what Elric says about you]
    say: Elric will have his joke. His list is the more final, but mine is longer, and I mean to keep it so.
