# Gorun Iksa's own answers to what everybody is asked. The shared files have the examples.
replies:
  hard work:
    say: The work is light, until a column is out by one. I would do no other.
  how it began:
    say: An old clerk taught me my figures, with a ruler. The Duke made me steward for my handwriting.
  life before:
    say: I was a clerk downriver, in the town below the castle. I had a third of a desk.
  why they came:
    say: The Duke needed a steward, and I was nearest the door. It was a whole desk, so I came.
  childhood:
    say: I was a tidy child. I kept a register of the other children, and wondered why they did not call.
  parents:
    say: My father weighed wool and my mother checked him. Both are gone, and their affairs were in perfect order.
  best memory:
    say: In our ninth year the accounts balanced at the first attempt. I took the afternoon off.
  regrets:
    say: I wish that I had told the Duke my name. It is too late now.
  troubles:
    say: Only the empty plots in the south field. You could ease my mind by earning one.
  dislikes:
    say: I cannot abide blots. I have nothing against anybody who does not make them.
  leaving:
    say: No. I could not leave in the middle of a ledger, and I am always in the middle of one.
  favourite place:
    say: The south field, at dusk. All those straight lines.
  rest:
    say: I doze between entries. The Duke's business does not close.
  love life:
    say: I have no sweetheart. I once admired a lady's long division, but nothing came of it.
  trade:
    say: The Duke pays me a little, and late. I enter it promptly.
  their day:
    say: Much like yesterday. I have put ditto.
  first days:
    say: I came on the first barge. It was nine days of rain and six pigs, and I kept the list dry under my shirt.
  a tale:
    say: On our first night I counted thirty settlers round the fire. I counted again, and made it thirty-two. Next day we found the skeletons.
  the inn:
    say: Seldom. I am at my post day and night, and Maud sends an ale across each winter.
  wisdom:
    say: Write it down at the time. Everything else follows.
  a job:
    say: I have no post to give you, but there is always herding, at 5 coins a pig. See Odo at the sty.
  a drink:
    say: Thank you, no. I have had this winter's. Elric would be glad of it.
  friendship:
    say: I should like that, {name}. I shall move you to the shorter list.
  the player:
    say: You seem able-bodied and you ask questions, {name}. I have pencilled you in as promising.
  newcomers:
    say: Few come, and all are welcome. Each one improves my totals.
  leaving with plans:
    say: Very good, {name}. I shall be here, and so will the ledger.
  back again:
    say: Welcome back, {name}. I have you on page forty.
  duties:
    say: I keep the ledgers, sign the deeds, and write the Duke a report that he does not read.
  time in the job:
    say: I have been running this place for nineteen years. The Duke gave me the job for my handwriting.
  happiness:
    say: I am happy here. It is the only village that I have ever got to balance.
  loneliness:
    say: I am seldom lonely. There is always somebody to count.
  beliefs:
    say: I believe in whatever has been written down and witnessed.
  favourite food:
    say: I like dry bread and one small ale. Neither drips on the page.
  spare time:
    say: In my spare time I rule lines in next year's ledger.
  hopes:
    say: I hope to see every plot in the south field taken before I retire.
  fears:
    say: I am afraid of an audit, and of damp.
  friends:
    say: &friends I count Odo as a friend. We shared a barge, and one does not forget it.
  recommendation:
    say: I recommend one pig and one ham to begin with. Go and see Odo at the sty.
  errand:
    say: &errand What I need is herders. Show me 50 coins, and a plot of land is yours.
  liking the job:
    say: I like my job very much. On a good day, everything adds up.
  playing cards:
    say: I do not play cards myself. Maud does at the inn, and Nessa at the jetty, if you say "let's play cards".
  what are you doing:
    say: I am counting. You have just made it one more.
  enough coins:
    say:
      - {when: {done: land}, say: "You have your plot, {name}, and it is one to a settler."}
      - I sign the moment that I see 50 coins in your purse, and five pigs of your own fattening in the butcher's book. Type quests to see how you stand.
  the Duke's visits:
    say: No, never. I keep a clean page ready, in case.
  meeting the Duke:
    say: Yes, once. He called me Gordon.
  a promise:
    say: I shall hold you to it, {name}. In pencil, for now.
  a compliment:
    say: That is kind of you. I may put it in the report.
  a criticism:
    say: I have been told so. I checked, and it is correct.
  about the player:
    say: I shall put that under previous, {name}. In Moraf everybody starts afresh, with a pig.
  an introduction:
    say: I have it down, {name}, and correctly spelt. Welcome to Moraf.
  their birthday:
    say: We do not keep birthdays. I add one to everybody at new year, which saves time.
  the Duke's rule:
    say: The Duke pays me a little, and late, and never interferes. He is an excellent master, at this distance.
  Odo's heart:
    say: Odo loves only his sow. My own affections are not a public record.
  siblings:
    say: I have one sister, Ilse, downriver. We correspond, and I correct.
  reading:
    say: I read and write all day, and only ledgers. They have everything but a plot, and I supply those.
  honesty:
    say: Yes. Everybody here deals straight, and I have never gone back on a word that I wrote down.
  earning land:
    say: Fatten at least five pigs, have 50 coins from the butcher for them, and show me 50 in your purse. It is one plot to a settler.
  whereabouts:
    say: I am at my post day and night.
  belonging:
    say:
      - when: {done: land}
        say: You have your plot, {name}, so you are one of us already.
      - You are welcome already. To be a citizen, make 50 coins by herding pigs, and I will sign you a plot of land.
  what counts:
    say: Any coins fill the purse, but I also want five pigs of your own fattening sold, for 50 coins in all. Winnings and gifts alone win no land.
  government:
    say: There is no council or court. The Duke makes the laws, I settle the quarrels, and the sergeant stands by.
  the plan:
    say: That is it. Every pig costs 5, fattens at the oaks and sells for 10. Show me 50 coins made so.
  the villagers:
    say: Besides myself there are Odo at the sty, Brisa the butcher, Maud at the inn, Sergeant Harl, Nessa at the jetty and Elric the sexton.

facts:
  errand:
    about: *errand
  Gorun Iksa:
    best friend: *friends
