# What players ask or remark of each villager. How the listener gets on with them is under neighbours/.
replies:
  knowing Gorun:
    hears: [what is your history with Gorun, are you and Gorun friends, how long have you known Gorun, do you see much of the steward, Gorun seems nice, I have just met Gorun, Gorun is quite a character, do you and Gorun get along, Gorun seems very fond of his ledgers]
    say: We get along well enough.
  knowing Odo:
    hears: [what is your history with Odo, are you and Odo friends, how long have you known Odo, do you see much of the pig seller, Odo seems nice, I have just met Odo, Odo is quite a character, do you and Odo get along, Odo certainly loves his pigs]
    say: We get along well enough.
  knowing Brisa:
    hears: [what is your history with Brisa, are you and Brisa friends, how long have you known Brisa, do you see much of the butcher, Brisa seems nice, I have just met Brisa, Brisa is quite a character, do you and Brisa get along, Brisa does not say much]
    say: We get along well enough.
  knowing Maud:
    hears: [what is your history with Maud, are you and Maud friends, how long have you known Maud, do you see much of the innkeeper, Maud seems nice, I have just met Maud, Maud is quite a character, do you and Maud get along, Maud does love to talk]
    say: We get along well enough.
  knowing Harl:
    hears: [what is your history with Harl, are you and Harl friends, how long have you known Harl, do you see much of the sergeant, Harl seems nice, I have just met Harl, Harl is quite a character, do you and Harl get along, Harl is very stiff]
    say: We get along well enough.
  knowing Nessa:
    hears: [what is your history with Nessa, are you and Nessa friends, how long have you known Nessa, do you see much of the fisher, Nessa seems nice, I have just met Nessa, Nessa is quite a character, do you and Nessa get along, Nessa is very dreamy]
    say: We get along well enough.
  knowing Elric:
    hears: [what is your history with Elric, are you and Elric friends, how long have you known Elric, do you see much of the sexton, Elric seems nice, I have just met Elric, Elric is quite a character, do you and Elric get along, Elric is a bit morbid]
    say: We get along well enough.
