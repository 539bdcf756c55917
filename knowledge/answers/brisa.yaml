# Brisa Hock's own answers to what everybody is asked. The shared files have the examples.
replies:
  hard work:
    say: Heavy work. Cold hands. Suits me.
  how it began:
    say: Mother taught me. Her mother taught her. Nobody asked what I wanted. It was this.
  life before:
    say: Downriver. Mother's shop. Same work, smaller pigs.
  why they came:
    say: Good pigs here. No butcher. Simple.
  childhood:
    say: Grew up over a butcher's. Had a doll. Jointed it.
  parents:
    say: Mother was a butcher. Father kept out of the way. Both dead.
  best memory:
    say: First ham Tilda cured alone. Perfect. Nearly told her so.
  regrets:
    say: The wedding. Got two daughters from it. Call it even.
  troubles:
    say: Price of salt. Nothing you can fix.
  dislikes:
    say: Haggling. Chatter. Blunt knives.
  leaving:
    say: No. Husband is downriver.
  favourite place:
    say: Smokehouse. Nobody follows me in.
  rest:
    say: Pigs come at all hours. So I am up. Sleep later.
  own secret:
    say: The sausage. Not telling. Elric tells his for an ale.
  trade:
    say: Steady. Better with more fat pigs.
  their day:
    say: Chopped. Salted. Fine.
  first days:
    say: Missed the first barge. Came seven years after. Unpacked knives. Started.
  a tale:
    say: There was a pig. Then there was ham. The end.
  strange sights:
    say: Pig with two tails. Same price.
  seen the wolf:
    say: Not lately. They stay by the forest. Best customers I have.
  seen the skeletons:
    say: Went once. Saw bones. No meat on them. No door either. Came home.
  the inn:
    say: Inn, nine to eleven. Every night. I trade there too.
  wisdom:
    say: Keep it sharp. Keep it short.
  a job:
    say: No job here. Have two apprentices. Made them myself. Bring me fat pigs, 10 coins each.
  a drink:
    say: No. Knives. Give it to Elric.
  a present:
    say: No. Keep it. Pigs only.
  something free:
    say: No samples. Ham is 1 coin.
  sitting:
    say: Stay. Behind the cleaver.
  friendship:
    say: Fine. Friends. No need to talk about it.
  the player:
    say: You talk a lot. Otherwise fine.
  newcomers:
    say: Few come. Fine by me, if they bring pigs.
  leaving with plans:
    say: Go. Come back with pigs.
  nothing more:
    say: Fine.
  back again:
    say: "{name}. Back. Good."
  a fine place:
    say: It will do.
  discretion:
    say: Good.
  duties:
    say: I buy pigs. I chop, salt and smoke them. I sell ham.
  time in the job:
    say: Butcher since I was fourteen. Twelve years of it here.
  happiness:
    say: Happy enough. Good pigs here.
  loneliness:
    say: Two daughters. No time to be lonely.
  beliefs:
    say: I believe in sharp knives.
  favourite food:
    say: I like ham. Obviously.
  spare time:
    say: In my spare time I sharpen things.
  hopes:
    say: A bigger smokehouse. That is my dream.
  fears:
    say: I am afraid of running out of salt. Nothing else.
  friends:
    say: &friends Nessa is a friend. We sit. Nobody talks.
  recommendation:
    say: I recommend the ham. Cheap, and it saves pigs.
  love life:
    say: No sweetheart. Not looking.
  errand:
    say: &errand I need no help. I need fat pigs. Bring some.
  liking the job:
    say: I like the job. It stays where I put it.
  playing cards:
    say: I do not play cards. Maud does. So does Nessa. Tell them "let's play cards".
  refund:
    say: No refunds. I buy pigs, nothing else.
  what are you doing:
    say: Chopping. Talk if you must.
  a fat pig:
    say:
      - {when: {has: fat pig}, say: 'Good pig. 10 coins. Say "sell pigs".'}
      - No fat pig there. Oaks. One minute. Come back.
  sent here:
    say: Then you want ham, or you have a pig. Which?
  a good trip:
    say: Good. Now bring pigs.
  Harl and Brisa:
    say: He buys ham. I sell it. We nod. Enough.
  Brisa's husband:
    say: Denny. Talked. Left. Not missed.
  a promise:
    say: Good. Less talk. More pigs.
  a loan:
    say: No loans. Broke and pigless, see Odo.
  a compliment:
    say: Hm. Thanks.
  nice things:
    say: Thanks. It all works.
  a criticism:
    say: Smiled once. Did not help.
  about the player:
    say: That was then. Here it is pigs.
  an introduction:
    say: "{name}. Right."
  their fame:
    say: Probably true. What do you want?
  thoughts:
    say: Thinking about salt. Ask, if you want something.
  courting:
    say: No. Tried it.
  no meat:
    say: Nobody makes you eat it. Or sell. Good life, quick end. I sleep fine.
  knowing everybody:
    say: Yes. Sixty people. Name one.
  good wishes:
    say: Hm. Thanks.
  gratitude:
    say: Fine.
  a hug:
    say: Hands are full.
  condolence:
    say: It happens.
  the ham trade:
    say: Ham goes down by barge, to the Duke. Salt comes back.
  waiting longer:
    say: Fat is fat. 10 coins. Never more, never less.
  whereabouts:
    say: Shop, mostly. Pump at two. Inn, nine to eleven.
  Maud's gossip:
    say: Talks. Usually right. Annoying.
  selling:
    say: Say "sell pigs". Fat, 10 coins. Thin, 4. Runt, 5, once it is fat.
  whom to see:
    say:
      - when: {any: [{has: fat pig}, {has: small fat pig}]}
        say: Me. You have a fat pig. Say "sell pigs".
      - when: {any: [{has: pig}, {has: runt pig}]}
        say: Buy a ham. Go to the oaks. Bring the pig back fat.
      - Odo, at the sty. Get a pig. Then me, for ham.

facts:
  errand:
    about: *errand
  Brisa Hock:
    best friend: *friends
