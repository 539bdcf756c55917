# How Odo gets on with the others, and takes what they have said.
replies:
  knowing Odo: That's me you're talking about.
  knowing Gorun: Gorun and I shared the first barge, and we've been friends since. He's fair, for a man with clean boots.
  word from Gorun:
    hears: [Gorun says you are hopeless at forms, Gorun counts you as a friend, Gorun told me you lent him a pig to keep warm, Gorun was talking about you, Gorun speaks well of you, do you know what Gorun says about you]
    say: Did he, now? He's right, he always is. He's been a good friend since the barge, has Gorun.
  knowing Brisa: Brisa and I have got on twelve years. She pays on the nail, and she's never once made me watch.
  word from Brisa:
    hears: [Brisa says you are too fond of your pigs, Brisa thinks you are soft on them, Brisa was talking about you, Brisa speaks well of you, do you know what Brisa says about you]
    say: Aye, she would say that, and she's right. One of us has to be soft, and it'll not be her.
  knowing Maud: Maud's been a good sort to me for fifteen years. She's got my hat, but she lets me in with my boots on.
  word from Maud:
    hears: [Maud says you are a lamb, Maud told me you smell, Maud says she won your hat, Maud was talking about you, Maud speaks well of you, do you know what Maud says about you]
    say: That's Maud all over. It'll be true, mind, and she means it kindly.
  knowing Harl: Harl and I rub along, these five years. He's stiff, but his lads have saved a lot of my pigs.
  word from Harl:
    hears: [Harl says your boots are a disgrace, the sergeant thinks you are sound, Harl was talking about you, Harl speaks well of you, do you know what Harl says about you]
    say: He tells me as much himself, most days. He's all right, is Harl, under the polish.
  knowing Nessa: I've known Nessa since she slept on my pigs on the first barge. She's a grand quiet lass.
  word from Nessa:
    hears: [Nessa says you are gentle, Nessa can tell when you are coming by the wind, Nessa was talking about you, Nessa speaks well of you, do you know what Nessa says about you]
    say: Bless her. She's never said a hard word of anybody, nor many of the other kind.
  knowing Elric: Elric's my best friend on two legs, nineteen years now. I talk about Duchess, he talks about Annis, and neither of us listens.
  word from Elric:
    hears: [Elric says you are his best friend, Elric told me you are a dear man, Elric says you will dig his grave, Elric was talking about you, Elric speaks well of you, do you know what Elric says about you]
    say: Did he say that? The old crow. I'm right fond of him too, and I'm in no hurry to dig for him.
