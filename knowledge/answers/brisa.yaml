# Brisa Hock's own answers to what everybody is asked. The shared files have the examples.
replies:
  hard work: Heavy work. Cold hands. Suits me.
  how it began: Mother taught me. Her mother taught her. Nobody asked what I wanted. It was this.
  life before: Downriver. Mother's shop. Same work, smaller pigs.
  why they came: Good pigs here. No butcher. Simple.
  childhood: Grew up over a butcher's. Had a doll. Jointed it.
  parents: Mother was a butcher. Father kept out of the way. Both dead.
  best memory: First ham Tilda cured alone. Perfect. Nearly told her so.
  regrets: The wedding. Got two daughters from it. Call it even.
  troubles: Price of salt. Nothing you can fix.
  dislikes: Haggling. Chatter. Blunt knives.
  leaving: No. Husband is downriver.
  favourite place: Smokehouse. Nobody follows me in.
  rest: Pigs come at all hours. So I am up. Sleep later.
  own secret: The sausage. Not telling. Elric tells his for an ale.
  trade: Steady. Better with more fat pigs.
  their day: Chopped. Salted. Fine.
  first days: Missed the first barge. Came seven years after. Unpacked knives. Started.
  a tale: There was a pig. Then there was ham. The end.
  strange sights: Pig with two tails. Same price.
  seen the wolf: Not lately. They stay by the forest. Best customers I have.
  seen the skeletons: Went once. Saw bones. No meat on them. No door either. Came home.
  the inn: Inn, nine to eleven. Every night. I trade there too.
  wisdom: Keep it sharp. Keep it short.
  a job: No job here. Have two apprentices. Made them myself. Bring me fat pigs, 10 coins each.
  a drink: No. Knives. Give it to Elric.
  a present: No. Keep it. Pigs only.
  something free: No samples. Ham is 1 coin.
  sitting: Stay. Behind the cleaver.
  friendship: Fine. Friends. No need to talk about it.
  the player: You talk a lot. Otherwise fine.
  newcomers: Few come. Fine by me, if they bring pigs.
  leaving with plans: Go. Come back with pigs.
  nothing more: Fine.
  back again: "{name}. Back. Good."
  a fine place: It will do.
  discretion: Good.
  duties: I buy pigs. I chop, salt and smoke them. I sell ham.
  time in the job: Butcher since I was fourteen. Twelve years of it here.
  happiness: Happy enough. Good pigs here.
  loneliness: Two daughters. No time to be lonely.
  beliefs: I believe in sharp knives.
  favourite food: I like ham. Obviously.
  spare time: &hobby In my spare time I sharpen things.
  hopes: A bigger smokehouse. That is my dream.
  fears: I am afraid of running out of salt. Nothing else.
  friends: &friends Nessa is a friend. We sit. Nobody talks.
  recommendation: I recommend the ham. Cheap, and it saves pigs.
  errand: &errand I need no help. I need fat pigs. Bring some.
  liking the job: I like the job. It stays where I put it.
  playing cards: I do not play cards. Maud does. So does Nessa. Tell them "let's play cards".
  refund: No refunds. I buy pigs, nothing else.
  what are you doing: Chopping. Talk if you must.
  a fat pig:
    say:
      - {when: {has: fat pig}, say: 'Good pig. 10 coins. Say "sell pigs".'}
      - No fat pig there. Oaks. One minute. Come back.
  sent here: Then you want ham, or you have a pig. Which?
  a good trip: Good. Now bring pigs.
  Brisa's husband: Denny. Talked. Left. Not missed.
  a promise: Good. Less talk. More pigs.
  a loan: No loans. Broke and pigless, see Odo.
  a compliment: Hm. Thanks.
  nice things: Thanks. It all works.
  a criticism: So they say. Not rude. Busy.
  about the player: That was then. Here it is pigs.
  an introduction: "{name}. Right. Welcome. Bring me a fat pig and we will get on."
  their fame: Probably true. What do you want?
  thoughts: Thinking about salt. Ask, if you want something.
  courting: No. Tried it.
  no meat: Nobody makes you eat it. Or sell. Good life, quick end. I sleep fine.
  knowing everybody: Yes. Sixty people. Name one.
  good wishes: Hm. Thanks.
  gratitude: Fine.
  a hug: Hands are full.
  condolence: It happens.
  the ham trade: Ham goes down by barge, to the Duke. Salt comes back.
  waiting longer: Fat is fat. 10 coins. Never more, never less.
  whereabouts: Shop, mostly. Pump at two. Inn, nine to eleven.
  Maud's gossip: Talks. Usually right. Annoying.
  selling: Say "sell pigs". Fat, 10 coins. Thin, 4. Runt, 5, once it is fat.
  whom to see:
    say:
      - when: {any: [{has: fat pig}, {has: small fat pig}]}
        say: Me. You have a fat pig. Say "sell pigs".
      - when: {any: [{has: pig}, {has: runt pig}]}
        say: Buy a ham. Go to the oaks. Bring the pig back fat.
      - Odo, at the sty. Get a pig. Then me, for ham.
  recognising: Brisa Hock. Butcher. What do you want?
  a question coming: Ask.
  not today: Fine. Come back with coins.
  a gift to choose: A fat pig. I pay for it.
  haggling: No haggling. Ham is 1. Fat pig gets 10. Same for all, any number.
  on credit: No credit. Coins first.
  prying: Not offended. This is my face.
  misheard: Ask again. Shorter.
  encouragement: Hm. Maybe. Thanks.
  a rest urged: Tried it. Dull.
  amused: Was not joking. Glad you liked it.
  touched: Do not spread it about.
  chilled: You get used to it.
  intrigued: Maybe. No time to wonder.
  impressed: Adds up.
  approving: Works for me.
  disapproving: Maybe. Still true.
  siding with them: Yes. Quieter, too.
  the same: Huh. Small world.
  pitying: Happens.
  nervous: No need. Nothing here bites people. Take ham.
  fond of pigs: Good. Do not get attached.
  been about: Good. Now you know the place.
  a fine day: Had not looked. Take your word.
  fat price: Fat, 10 coins. Thin, 4.
  birthplace: Born downriver, over a butcher's. Here twelve years.
  household: Over the shop. Me, two daughters, forty hams. No visitors.
  wanting children: Have two. Enough. Grandchildren can wait.
  talents: Whole pig, eleven minutes.
  faults: Say too little. People manage.
  looks: Tall. Apron. Cleaver.
  their name: Brisa. Grandmother's name. Came with the cleaver.
  changing things: Cheaper salt. Otherwise leave it.
  drinking: One a night. After the knives are put away.
  helpers: Tilda and Wren. In the back. Enough.
  another trade: Staying a butcher. Surgeon, maybe, if not.
  customers: The Duke takes most. The sergeant takes the rest. No bad ones. I hold a cleaver.
  mishaps: Never a scratch. Ten fingers, still.
  retiring: Tilda gets the shop. Not soon.
  Odo's sow: Four hundred pounds. Never coming here. I do not look at her. It upsets him.
  a message offered: Tell them what you like. Keep it short.
  regards: Fine. Same back.
  talked about: Maud, I expect. Half true. Which half?
  devoted: Job worth doing.
  a smile: Cheap salt. Six fat pigs. Try it.
  first love: Thought so once. It was the talking. Wore off.
  starting age: Fourteen.
  odd customers: Man asked for beef. Once.
  tricks of the trade: Sharp knife. Closed mouth.

  all right: Fine. Ten fingers. Thanks.
  their place: Mine. Twelve years. Tilda gets it next.
  where they were: Pump at two. Inn from nine to eleven. Otherwise the shop.
  opening hours: Never close. Not at the shop, try the pump or the inn. I trade there too.
  in bulk: One pig or twenty. Same price each. I take them all.
  borrowing tools: No. Nobody holds my blades. Wolves, use ham.
  mourning a pig: Good pig. It happens. Odo has more.
  eating things: No. You never need to. Ham is for the wolf.
  why he stays away: Two years. For one stone. Wore his best hat. Maud says a widow.
  off to see somebody: Go on, then.
facts:
  errand:
    about: *errand
  Brisa Hock:
    best friend: *friends
    hobby: *hobby
