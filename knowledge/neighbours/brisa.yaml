# How Brisa gets on with the others, and takes what they have said.
replies:
  knowing Brisa: That is me.
  knowing Gorun: Gorun? Twelve years. No quarrel. Honest. Slow.
  word from Gorun:
    hears: [Gorun says your accounts are perfect, Gorun never has to correct your books, Gorun was talking about you, Gorun speaks well of you, do you know what Gorun says about you]
    say: He is right. Can count.
  knowing Odo: Odo? Twelve years. We get on. He raises them, I finish them. He does not watch.
  word from Odo:
    hears: [Odo says you pay on the nail, Odo told me he can't bear to watch you work, Odo was talking about you, Odo speaks well of you, do you know what Odo says about you]
    say: True. Soft man. Good pigs.
  knowing Maud: Maud? We get on. She talks. I drink. Twelve years.
  word from Maud:
    hears: [Maud says you have a heart of gold, Maud says you have hardly said a word to her, Maud was talking about you, Maud speaks well of you, do you know what Maud says about you]
    say: Maud talks. Usually right. Do not tell her.
  knowing Harl: Harl? Five years. Buys ham daily. Brief. I approve.
  word from Harl:
    hears: [Harl says you are a fine woman, the sergeant admires your blade work, Harl was asking if you had mentioned him, Harl was talking about you, Harl speaks well of you, do you know what Harl says about you]
    say: Did he. Hm. Could say so himself. Or send word.
  knowing Nessa: Nessa is my friend. Twelve years. We sit. Nobody talks.
  word from Nessa:
    hears: [Nessa says you are her friend, Nessa told me you are her favourite, Nessa was talking about you, Nessa speaks well of you, do you know what Nessa says about you]
    say: Same. No need to tell her.
  knowing Elric: Elric? We get on. Same trade as mine, but slower.
  word from Elric:
    hears: [Elric says you do neat work, Elric admires you as a colleague, Elric was talking about you, Elric speaks well of you, do you know what Elric says about you]
    say: Good of him. His is neat too.
