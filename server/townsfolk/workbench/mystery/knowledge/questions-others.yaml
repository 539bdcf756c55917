# yaml-language-server: $schema=../schema/knowledge.json
# What each is asked about the others. Whoever is named answers as if asked about themselves.

replies:
  betting:
    hears: [does the Canon gamble, is the Canon in debt, does the Canon have money troubles,
      who bets on horses, is anyone short of money, is the Canon hard up, does the Canon owe money,
      how much has the Canon lost, does the Canon need money, is the Canon short of money,
      does the Canon bet on the horses, is he in debt, how much has he lost on the horses,
      has the Canon been borrowing money, how bad are his gambling debts,
      where does the Canon get the money to bet, does he owe anybody money,
      has the Canon ever asked you for a loan, tell me about the Canon's gambling,
      does the Canon have a gambling problem, how are the Canon's finances, is the Canon broke,
      why would the Canon need money]
    say: Miss Cicely knows him best. Ask her for the gossip.
  Cicely and her uncle:
    hears: [did Cicely argue with the professor, why was Cicely crying, why did Cicely cry,
      did Cicely get on with the professor, why was Cicely upset,
      what did Cicely and the professor quarrel about, was Cicely fond of the professor,
      was Cicely angry with the professor]
    say: They had words yesterday, after he gave Tam Rennick notice. She took that very much to heart.
  Tam and his master:
    hears: [why was Tam dismissed, why did the professor sack Tam,
      did Tam argue with the professor, did Tam threaten the professor, why was Tam given notice,
      why did Tam shout at the professor, why was Tam fired, why did the professor let Tam go,
      what did Tam and the professor argue about, was Tam angry with the professor,
      how did Tam take being sacked, why did the professor fire Tam,
      why did the professor dismiss Tam, did the professor sack Tam because of Cicely,
      tell me about the notice, why did he get his notice]
    say: The Professor gave him notice yesterday, for getting above himself. There was some shouting.
  the Canon and his friend:
    hears: [was the Canon close to the professor, did the Canon argue with the professor,
      why is the Canon here, how long has the Canon known the professor,
      what does the Canon do here, did your uncle and the Canon fall out,
      had the Canon and the professor quarrelled, how did the Canon get on with the professor,
      were the Canon and the professor friends, was the professor angry with the Canon,
      had the professor fallen out with the Canon,
      was there any tension between the Canon and the professor, did the professor trust the Canon,
      why was the professor not speaking to the Canon,
      what happened between the Canon and the professor this week]
    say: They had been friends for forty years. The Canon comes up each quarter to do the accounts, though they hardly spoke at dinner.
  Pellow and his chief:
    hears: [did Pellow get on with the professor, was Pellow afraid of the professor,
      why is Pellow so nervous, what does Pellow do here, what time are the readings taken,
      what time do you take the readings, did the professor bully Pellow,
      how did the professor treat Pellow, was the professor unhappy with Pellow's work]
    say: Mr Pellow is meant to read the instruments at ten each night. The Professor was always checking his figures, and frightened him badly.
  where Cicely was:
    hears: [where was Cicely last night, where was Cicely at ten, what was Cicely doing,
      did you see Cicely last night, what is Cicely's alibi, where was Cicely during the murder,
      did Cicely go outside, did you see Cicely, did you see Cicely at all,
      have you seen Cicely since dinner, where did Cicely go, was Cicely in the parlour,
      where was Cicely during the blackout, could Cicely have slipped out to the terrace,
      did Cicely leave the room, when did you next see Cicely,
      do you know where Cicely was last night]
    say: She claims to have been in the parlour. I did not see for myself.
  where the Canon was:
    hears: [where was the Canon last night, where was the Canon at ten, what was the Canon doing,
      did you see the Canon last night, what is the Canon's alibi, were you with the Canon,
      where was the Canon during the murder, did the Canon go outside, did you see the Canon,
      did you see the Canon at all, have you seen the Canon since dinner, where did the Canon go,
      was the Canon in the library, where was the Canon during the blackout,
      could the Canon have slipped out to the terrace, did the Canon leave the room,
      when did you next see the Canon, do you know where the Canon was last night,
      did the Canon stay in the library all evening, did you see the Canon leave the library,
      did you see the Canon come back, did you see the Canon go outside,
      when did the Canon go to bed, can you vouch for the Canon, was the Canon there,
      so the Canon was not in the library at ten, so the Canon had left the library,
      the Canon says he was in the library all evening]
    say: He claims to have been in the library. I did not see for myself.
  where Pellow was:
    hears: [where was Pellow last night, where was Pellow at ten, what was Pellow doing,
      did you see Pellow last night, what is Pellow's alibi, were you with Pellow,
      where was Pellow during the murder, did Pellow go outside, did you see Pellow,
      did you see Pellow at all, have you seen Pellow since dinner, where did Pellow go,
      was Pellow in the office, where was Pellow during the blackout,
      could Pellow have slipped out to the terrace, did Pellow leave the room,
      when did you next see Pellow, did you see Pellow go out for the reading,
      did Pellow go out on the terrace at ten, can you vouch for Pellow,
      did you hear Pellow go out]
    say: He claims to have been in the office, apart from his reading. I did not see for myself.
  where Tam was:
    hears: [where was Tam last night, where was Tam at ten, what was Tam doing,
      did you see Tam last night, what is Tam's alibi, where was Tam during the murder,
      did Tam go outside, did you see Tam, did you see Tam at all, have you seen Tam since dinner,
      where did Tam go, was Tam in the engine room, where was Tam during the blackout,
      could Tam have slipped out to the terrace, did Tam leave the room, when did you next see Tam,
      can you vouch for Tam, did Tam stay with the dynamo, was Tam at his post all night]
    say: He claims to have been in the engine room. I did not see for myself.
  where the cook was:
    hears: [where was Mrs Dunnock last night, where was Mrs Dunnock at ten,
      what was Mrs Dunnock doing, did you see Mrs Dunnock last night, what is Mrs Dunnock's alibi,
      were you with Mrs Dunnock, where was Mrs Dunnock during the murder,
      did Mrs Dunnock go outside, did you see Mrs Dunnock, did you see Mrs Dunnock at all,
      have you seen Mrs Dunnock since dinner, where did Mrs Dunnock go,
      was Mrs Dunnock in the kitchen, where was Mrs Dunnock during the blackout,
      could Mrs Dunnock have slipped out to the terrace, did Mrs Dunnock leave the room,
      when did you next see Mrs Dunnock]
    say: She claims to have been in bed. I did not see for myself.
  doubts of Cicely:
    hears: [could Cicely have done it, did Cicely kill the professor, did Cicely have a motive,
      do you suspect Cicely, why would Cicely kill him, is Cicely lying, do you trust Cicely,
      is Cicely hiding something, do you think Cicely did it, would Cicely gain anything,
      could it have been Cicely, was it Cicely, can we rule out Cicely, is Cicely in the clear,
      is Cicely capable of murder, can we rule out Cicely and Tam,
      could Cicely have killed the professor, do you think Cicely killed him,
      is Cicely telling the truth, what is Cicely's motive]
    say: She inherits, and they had words yesterday. That is all anybody knows against her.
  doubts of the Canon:
    hears: [could the Canon have done it, did the Canon kill the professor,
      did the Canon have a motive, do you suspect the Canon, why would the Canon kill him,
      is the Canon lying, do you trust the Canon, is the Canon hiding something,
      do you think the Canon did it, would the Canon gain anything, could it have been the Canon,
      was it the Canon, can we rule out the Canon, is the Canon in the clear,
      is the Canon capable of murder, why would the Canon lie about the concert,
      do you think the Canon killed him, could the Canon have killed the professor,
      is the Canon telling the truth, is the Canon honest, has the Canon been acting strangely,
      what do you have against the Canon, I suspect the Canon, what is the Canon's motive,
      what reason would the Canon have]
    say: He gets nothing by the will, and they had been friends for forty years.
  doubts of Pellow:
    hears: [could Pellow have done it, did Pellow kill the professor, did Pellow have a motive,
      do you suspect Pellow, why would Pellow kill him, is Pellow lying, do you trust Pellow,
      is Pellow hiding something, do you think Pellow did it, would Pellow gain anything,
      could it have been Pellow, was it Pellow, can we rule out Pellow, is Pellow in the clear,
      is Pellow capable of murder, could Pellow have killed the professor,
      do you think Pellow killed him, is Pellow telling the truth, what is Pellow's motive]
    say: The Professor bullied him daily, and was always checking his figures.
  doubts of Tam:
    hears: [could Tam have done it, did Tam kill the professor, did Tam have a motive,
      do you suspect Tam, why would Tam kill him, is Tam lying, do you trust Tam,
      is Tam hiding something, do you think Tam did it, would Tam gain anything,
      could it have been Tam, was it Tam, can we rule out Tam, is Tam in the clear,
      is Tam capable of murder, does Tam have a temper, is Tam violent,
      could Tam have killed the professor, do you think Tam killed him, is Tam telling the truth,
      does the chart clear Tam, what is Tam's motive]
    say: The Professor gave him notice yesterday, and he did not take it well.
  doubts of the cook:
    hears: [could Mrs Dunnock have done it, did Mrs Dunnock kill the professor,
      did Mrs Dunnock have a motive, do you suspect Mrs Dunnock, why would Mrs Dunnock kill him,
      is Mrs Dunnock lying, do you trust Mrs Dunnock, is Mrs Dunnock hiding something,
      do you think Mrs Dunnock did it, would Mrs Dunnock gain anything,
      could it have been Mrs Dunnock, was it Mrs Dunnock, can we rule out Mrs Dunnock,
      is Mrs Dunnock in the clear, is Mrs Dunnock capable of murder,
      could Mrs Dunnock have killed the professor, do you think Mrs Dunnock killed him,
      is Mrs Dunnock telling the truth, what is Mrs Dunnock's motive]
    say: She gets fifty pounds, and loses her place by it.
  the treasurer:
    hears: [did you know the Canon was stealing, the Canon took the money,
      did you know about the missing money, could the Canon have taken the money,
      did you know the Canon was embezzling, the Canon stole nine hundred pounds,
      has the Canon been stealing from the observatory,
      did the professor know that the Canon took the money]
    say: "He signs for everything, and nobody ever checked until this autumn."
  the pair:
    hears: [was Tam with Cicely, did you know about Tam and Cicely, did you know they were engaged,
      were Tam and Cicely together last night, who else knew about the engagement,
      did you know Cicely and Tam are engaged, are Cicely and Tam in love,
      Tam and Cicely were together in the parlour, how long have Tam and Cicely been courting,
      what do you know about Tam and Cicely, tell me about Tam and Cicely,
      are Tam and Cicely a couple]
    say: "They have been taking great care not to look at each other."
  the drinker:
    hears: [does Mrs Dunnock drink, is Mrs Dunnock a reliable witness,
      who has been drinking the port, can Mrs Dunnock be believed,
      is Mrs Dunnock a credible witness, can we trust what Mrs Dunnock says,
      was Mrs Dunnock drunk last night, does Mrs Dunnock have a drinking problem,
      did you know Mrs Dunnock takes the port]
    say: "She likes a drop in the evening, but she has never been wrong about who was where."
  knowing Cicely:
    hears: [how long have you known Cicely, how well do you know Cicely,
      how do you get on with Cicely, are you close to Cicely, have you ever quarrelled with Cicely]
    say: She has lived here since she was twelve, and everybody is fond of her.
  knowing the Canon:
    hears: [how long have you known the Canon, how well do you know the Canon,
      how do you get on with the Canon, are you close to the Canon,
      have you ever quarrelled with the Canon]
    say: He has come up every quarter for years, and has never had a cross word with anybody.
  knowing Pellow:
    hears: [how long have you known Pellow, how well do you know Pellow,
      how do you get on with Pellow, are you close to Pellow, have you ever quarrelled with Pellow]
    say: He came six years ago, and is no trouble to anybody.
  knowing Tam:
    hears: [how long have you known Tam, how well do you know Tam, how do you get on with Tam,
      are you close to Tam, have you ever quarrelled with Tam]
    say: He came three years ago, and quarrelled with nobody but the Professor.
  knowing the cook:
    hears: [how long have you known Mrs Dunnock, how well do you know Mrs Dunnock,
      how do you get on with Mrs Dunnock, are you close to Mrs Dunnock,
      have you ever quarrelled with Mrs Dunnock]
    say: She has been here for twenty-two years, and mothers the whole house.
