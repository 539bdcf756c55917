# How Maud gets on with the others, and takes what they have said.
replies:
  knowing Maud: That's me, my duck, and I couldn't agree with myself more.
  knowing Gorun: Gorun's a dear, my duck, and we've not had a cross word in fifteen years. He'd have to write it down.
  word from Gorun:
    hears: [Gorun says you know everything before he does, the steward says you hear it all first, Gorun was talking about you, Gorun speaks well of you, do you know what Gorun says about you]
    say: Does he, my duck? I knew he'd say that. I heard yesterday.
  knowing Odo: Odo and I are old friends, my duck, fifteen years. He's a lamb, though you'd not think so downwind.
  word from Odo:
    hears: [Odo says you are a good sort, Odo told me you let him in with his boots on, Odo was talking about you, Odo speaks well of you, do you know what Odo says about you]
    say: Bless him, my duck. He's still not having his hat back.
  knowing Brisa: I'm very fond of Brisa, my duck. Twelve years I've been talking to her, and I think she's coming round.
  word from Brisa:
    hears: [Brisa says you never stop talking, Brisa likes your ale, Brisa was talking about you, Brisa speaks well of you, do you know what Brisa says about you]
    say: She said all that, my duck? In one go? She must be fond of me.
  knowing Harl: Harl and I get on nicely, my duck. He's five years of not coming in, and I've five of watching his window.
  word from Harl:
    hears: [Harl says you talk too much, Harl says the candle story is not true, the sergeant says the candle is for reading, Harl was talking about you, Harl speaks well of you, do you know what Harl says about you]
    say: He would say that, my duck. He's a brave man, and I've never seen him turn a page.
  knowing Nessa: Nessa's my pet, my duck. I half brought her up, and she still plays cards like a turnip.
  word from Nessa:
    hears: [Nessa says you win very kindly, Nessa told me she has never beaten you, Nessa says you brought her up, Nessa was talking about you, Nessa speaks well of you, do you know what Nessa says about you]
    say: The lamb. I'd let her win, my duck, but she'd not notice.
  knowing Elric: Elric and I are old friends, my duck, fifteen years and forty ales. I'd love him better if he'd tell me his secret.
  word from Elric:
    hears: [Elric says you are an angel, Elric complains that you give no credit, Elric was talking about you, Elric speaks well of you, do you know what Elric says about you]
    say: He'll say anything when he's dry, my duck. He's a dear, and it's still no credit.
