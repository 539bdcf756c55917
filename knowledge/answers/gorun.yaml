# Gorun Iksa's own answers to what everybody is asked. The shared files have the examples.
replies:
  hard work: The work is light, until a column is out by one. I would do no other.
  how it began: An old clerk taught me my figures, with a ruler. The Duke made me steward for my handwriting.
  life before: I was a clerk downriver, in the town below the castle. I had a third of a desk.
  why they came: The Duke needed a steward, and I was nearest the door. It was a whole desk, so I came.
  childhood: I was a tidy child. I kept a register of the other children, and wondered why they did not call.
  parents: My father weighed wool and my mother checked him. Both are gone, and their affairs were in perfect order.
  best memory: In our ninth year the accounts balanced at the first attempt. I took the afternoon off.
  regrets: I wish that I had told the Duke my name. It is too late now.
  troubles: Only the empty plots in the south field. You could ease my mind by earning one.
  dislikes: I cannot abide blots. I have nothing against anybody who does not make them.
  leaving: No. I could not leave in the middle of a ledger, and I am always in the middle of one.
  favourite place: The south field, at dusk. All those straight lines.
  rest: I doze between entries. The Duke's business does not close.
  love life: I have no sweetheart. I once admired a lady's long division, but nothing came of it.
  trade: The Duke pays me a little, and late. I enter it promptly.
  their day: Much like yesterday. I have put ditto.
  first days: I came on the first barge. It was nine days of rain and six pigs, and I kept the list dry under my shirt.
  a tale: On our first night I counted thirty settlers round the fire. I counted again, and made it thirty-two. Next day we found the skeletons.
  the inn: Seldom. I am at my post day and night, and Maud sends an ale across each winter.
  wisdom: Write it down at the time. Everything else follows.
  a job: I have no post to give you, but there is always herding, at 5 coins a pig. See Odo at the sty.
  a drink: Thank you, no. I have had this winter's. Elric would be glad of it.
  friendship: I should like that, {name}. I shall move you to the shorter list.
  the player: You seem able-bodied and you ask questions, {name}. I have pencilled you in as promising.
  newcomers: Few come, and all are welcome. Each one improves my totals.
  leaving with plans: Very good, {name}. I shall be here, and so will the ledger.
  back again: Welcome back, {name}. I have you on page forty.
  duties: I keep the ledgers, sign the deeds, and write the Duke a report that he does not read.
  time in the job: I have run this village for nineteen years, since the first barge. The Duke gave me the job for my handwriting.
  happiness: I am happy here. It is the only village that I have ever got to balance.
  loneliness: I am seldom lonely. There is always somebody to count.
  beliefs: I believe in whatever has been written down and witnessed.
  favourite food: I like dry bread and one small ale. Neither drips on the page.
  spare time: &hobby In my spare time I rule lines in next year's ledger.
  hopes: I hope to see every plot in the south field taken before I retire.
  fears: I am afraid of an audit, and of damp.
  friends: &friends I count Odo as a friend. We shared a barge, and one does not forget it.
  recommendation: I recommend one pig and one ham to begin with. Go and see Odo at the sty.
  errand: &errand What I need is herders. Fatten five pigs and show me 50 coins, and a plot of land is yours.
  liking the job: I like my job very much. On a good day, everything adds up.
  playing cards: I do not play cards myself. Maud does at the inn, and Nessa at the jetty, if you say "let's play cards".
  what are you doing: I am counting. You have just made it one more.
  enough coins:
    say:
      - {when: {done: land}, say: "So you have, {name}, and the plot is yours. It is in the south field, and in ink."}
      - I sign the moment that I see 50 coins in your purse, and five pigs of your own fattening in the butcher's book. Type quests to see how you stand.
  the Duke's visits: No, never. I keep a clean page ready, in case.
  meeting the Duke: Yes, once. He called me Gordon.
  a promise: I shall hold you to it, {name}. In pencil, for now.
  a compliment: That is kind of you. I may put it in the report.
  a criticism: I have been told so. I checked, and it is correct.
  about the player: I shall put that under previous, {name}. In Moraf everybody starts afresh, with a pig.
  an introduction: I have it down, {name}, and correctly spelt. Welcome to Moraf. Most newcomers start with a pig from the sty.
  their birthday: We do not keep birthdays. I add one to everybody at new year, which saves time.
  the Duke's rule: The Duke pays me a little, and late, and never interferes. He is an excellent master, at this distance.
  Odo's heart: Odo loves only his sow. My own affections are not a public record.
  siblings: I have one sister, Ilse, downriver. We correspond, and I correct.
  reading: I read and write all day, and only ledgers. They have everything but a plot, and I supply those.
  honesty: Yes. Everybody here deals straight, and I have never gone back on a word that I wrote down.
  earning land: Fatten at least five pigs, have 50 coins from the butcher for them, and show me 50 in your purse. It is one plot to a settler.
  whereabouts: I am at my post day and night.
  belonging:
    say:
      - when: {done: land}
        say: You have your plot, {name}, so you are one of us already.
      - You are welcome already. To be a citizen, make 50 coins by herding pigs, and I will sign you a plot of land.
  what counts: Any coins fill the purse, but I also want five pigs of your own fattening sold, for 50 coins in all. Winnings and gifts alone win no land.
  government: There is no council or court. The Duke makes the laws, I settle the quarrels, and the sergeant stands by.
  the plan: That is it. Every pig costs 5, fattens at the oaks and sells for 10. Show me 50 coins made so.
  the villagers: Besides myself there are Odo at the sty, Brisa the butcher, Maud at the inn, Sergeant Harl, Nessa at the jetty and Elric the sexton.
  recognising: Gorun Iksa, steward, at your service. What can I do for you?
  a present: That is kind. A steward may accept a loaf of bread, and nothing else.
  a gift to choose: A loaf from the inn would be welcome. It does not drip on the page.
  haggling: I do not bargain, and nor does anybody here. Every price is in the ledger, in ink.
  amused: So I am told. I merely report it.
  intrigued: I have it filed under unexplained. Tell me if you learn more.
  disapproving: I shall note your objection in the margin.
  of the Duke: I could not possibly comment. He is an excellent master, at this distance.
  birthplace: I was born and raised downriver, below the Duke's castle, and came here nineteen years ago.
  household: I live alone, in a cottage by the pump. The ledgers have the dry room, and we do not receive.
  wanting children: I have thought of it. But I have sixty people to keep track of, and none of them needs feeding.
  talents: I can add a column upside down. It unsettles people who have brought me a bill.
  faults: I correct things. I once corrected a gravestone.
  looks: I am a thin, grey man of middle height, with ink on one cuff.
  their name: Gorun was my grandfather's name, and means nothing. I answer to that, to Steward, and if need be to Gordon.
  changing things: I should fill the south field, get the mill turning, and have my letters answered.
  drinking: I have one ale each winter, and feel it until spring.
  travels: I have been to the castle once, by the side door. I have not left Moraf in nineteen years.
  helpers: I do it all myself. I had an assistant for a morning, and am still finding his sevens.
  another trade: I might have made a good sexton. It is the same list, kept later.
  mishaps: It is safe work. There was a spilt inkpot in our sixth year, of which I do not speak.
  retiring: I shall retire when the south field is full. The Duke appoints the next, and has forgotten that he does.
  another miller: I have asked the Duke for a miller and a stone, in eight successive reports. I expect neither.
  Odo's sow: I have known about Duchess for nine years, and she is in the ledger as one sow. Do not tell Odo. He enjoys having a secret.
  Gordon: He said "Well done, Gordon", and one does not correct a duke. I have signed my reports Gordon ever since.
  who is in charge: I am in charge, as the Duke's steward. Gorun Iksa, at your service.
  devoted: It has been remarked on. Somebody must keep count, and I am fortunate in enjoying it.
  a smile: A column that comes right at the first attempt.
  first love: I once admired a lady's long division. Nothing came of it but a remainder.
  starting age: I was given my first stool at twelve, and made steward at thirty-five.
  odd customers: A settler once gave his occupation as "thinking". I have him down as vacant.
  tricks of the trade: Write it down at the time, and blot it.

  all right: I am in good order, thank you. It is not often asked.
  their place: Nothing here is mine. It is all the Duke's, and I merely know how much of it there is.
  where they were: At my post. I am always at my post.
  opening hours: I keep no hours, or rather all of them. Come when you like.
  the old days: Elric, the sexton, has the memories, and I have the figures. We both came on the first barge.
  first winter: Mild, wet and short of everything. Thirty settlers shared one hut with six pigs, and I am proud to say that the totals were the same in spring.
  off to see somebody: "An excellent plan. Good day to you, {name}."
facts:
  errand:
    about: *errand
  Gorun Iksa:
    best friend: *friends
    hobby: *hobby
