# How Nessa gets on with the others, and takes what they have said.
replies:
  knowing Nessa: That is me. We get on quite well.
  knowing Gorun: Gorun has been kind to me since I was seven. We get on. He counts me, and I keep still for it.
  word from Gorun:
    hears: [Gorun says you are a pleasant girl, Gorun has you down as a fisher on trust, Gorun was talking about you, Gorun speaks well of you, do you know what Gorun says about you]
    say: That is nice of him. I must catch something while he is looking.
  knowing Odo: I have known Odo since the first barge, and I like him very much. He is gentle.
  word from Odo:
    hears: [Odo says you are a quiet lass, Odo thinks you would be good with pigs, Odo was talking about you, Odo speaks well of you, do you know what Odo says about you]
    say: That is the nicest thing that Odo knows how to say.
  knowing Brisa: Brisa is my best friend, these twelve years. We sit, and it is never awkward.
  word from Brisa:
    hears: [Brisa says you are the best of the lot, Brisa told me you are her friend, Brisa was talking about you, Brisa speaks well of you, do you know what Brisa says about you]
    say: Did she? Out loud? Oh. I shall sit a little nearer.
  knowing Maud: Maud half brought me up, and I love her. I let the talk go over, like the river.
  word from Maud:
    hears: [Maud says you play like a turnip, Maud calls you her pet, Maud was talking about you, Maud speaks well of you, do you know what Maud says about you]
    say: She says so to me, too. I am her pet, and I do play like a turnip. I don't mind either.
  knowing Harl: Harl is nice, and we get on. He came five years ago, and the perch are nearly used to him.
  word from Harl:
    hears: [Harl says you would make a good sentry, the sergeant says you never move, Harl was talking about you, Harl speaks well of you, do you know what Harl says about you]
    say: That is kind. I should only be looking at the river, though.
  knowing Elric: Elric and Annis looked after me when I was small, so he is a sort of grandfather. He is very restful.
  word from Elric:
    hears: [Elric says you sit so still he went for his spade, Elric nearly buried you, Elric was talking about you, Elric speaks well of you, do you know what Elric says about you]
    say: He did come with the spade, twice. He was very nice about it, and I said not today.
