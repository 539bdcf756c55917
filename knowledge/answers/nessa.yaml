# Nessa Weir's own answers to what everybody is asked. The shared files have the examples.
replies:
  hard work: The worms are the worst of it. The rest is sitting.
  how it began: Father gave me a rod when I was seven, to keep me quiet. I liked the quiet, and the fish came with it.
  life before: I lived on Father's barge until I was seven. It was like this, but the bank moved.
  why they came: Father steered the first barge, and thought that I should try living on something that keeps still.
  childhood: I was the only child here, so I played with the river. We got on.
  parents: Father steers the salt barge. Mother died when I was small. I remember that she hummed.
  best memory: One morning Old Needle came up and looked at me, and neither of us did anything.
  regrets: I wish that I could remember what Mother hummed.
  troubles: Not really. Things go by, if you let them.
  dislikes: Shouting. I don't mind anybody who isn't doing it.
  leaving: No. Everything comes past here in the end, so it seems a waste to go and look.
  favourite place: The end of the jetty, before anybody is up.
  rest: I am usually awake. It is hard to tell, even for me.
  pets: There is Old Needle, the pike, though he doesn't know that he is mine.
  trade: I sell a fish now and then. I don't need much.
  their day: A leaf went by, earlier.
  first days: I was seven, on the first barge. I remember nine days of reeds, and sleeping against a pig, and then the bell going bang.
  a tale: They say that the river once ran backwards for a night, to fetch something that it had forgotten. I think that it was the pike.
  strange sights: Once, at night, a light came down the river with no boat under it. I didn't like to interrupt.
  playing cards: I play, though not well, and I have never beaten Maud. Say "let's play cards".
  the inn: I am at the inn from seven to eleven, in the quiet corner.
  wisdom: Most things come to you, if you keep still. The rest were going somewhere else.
  a job: There isn't enough here for two to do. Odo has work, at the sty.
  a drink: No, thank you. It makes me talk. Elric would like it, though.
  sitting: Do sit. Mind the worms.
  the player: I like you. You haven't frightened many fish.
  leaving with plans: Goodbye, {name}. I shall be about here.
  back again: Oh, it's you, {name}. Good.
  a fine place: Yes. I try not to disturb it.
  duties: I bait a hook, and I wait. Then mostly I do it again.
  time in the job: I have fished here since I was seven.
  happiness: I am happy here. The river brings everything past in the end.
  loneliness: I am alone a good deal, but I am never lonely or bored. There is the pike.
  beliefs: I believe that the river knows something. I don't press it.
  favourite food: I like bread. One gets tired of fish.
  spare time: &hobby In my spare time I play cards, or sit somewhere else.
  hopes: I dream of landing Old Needle. Then I should put him back.
  fears: I am afraid of loud people, a little.
  friends: &friends Brisa is my friend. We have hardly had to say so.
  recommendation: I'd suggest a game of cards for nothing. Save your coins for pigs, not fish.
  love life: I have no sweetheart. They will talk while one is fishing.
  errand: &errand I need no help, thank you. You could sit quietly, or play me at cards.
  liking the job: I like the job. It is very nearly not doing anything.
  refund: I can't take a fish back. It would not be the same fish.
  what are you doing: Fishing. You can tell by the rod.
  learning cards: Say "let's play cards", and we'll play for nothing. Your moves are listed, and you type a number. Whoever runs out of life loses.
  a game lost: It was a nice game, whoever won. We can have another when you like.
  winning at cards: Spend all your mana, and keep a blocker at home. It has never worked for me against Maud, but it works on me.
  a game over: It was a nice game. We can have another when you like.
  a game won: Oh, well done. I like it when somebody wins.
  table talk: I only play my dearest card and hope. You have every chance.
  best card: I have drakes and dogs and geese, but I like the Bridge Troll. He is the biggest, and he mostly sits.
  Nessa's heart: No. They will talk while one is fishing.
  winnings: I win now and then, by accident. Never against Maud.
  a compliment: Oh. Thank you. That is nice.
  a criticism: I expect so. The fish don't mind it.
  about the player: Mm. We all washed up here from somewhere.
  thoughts: I was wondering where the water was yesterday. It takes a while.
  courting: Oh. No, thank you. It sounds noisy.
  whereabouts: I am at the jetty every day, and at the inn from seven to eleven at night.
  gambling for land: I bet 3 coins at most, and winnings alone earn no land. Pigs are quicker.
  an introduction: Hello, {name}. It is nice to have somebody new, so long as they are quiet.
  recognising: I am Nessa. I wasn't hiding, only keeping still.
  a present: Oh. If it is bread, I should love it. Anything else would be wasted on me.
  a gift to choose: A loaf from the inn. One gets so tired of fish.
  haggling: A fish is 5 coins, and I can't go lower. Each one took me a long time.
  a rest urged: I am not sure how I should do less.
  amused: Is it? I suppose it is. I shall laugh later, quietly.
  touched: Mm. I think so too.
  intrigued: Mm. I like not knowing, rather.
  approving: Mm. It suits me.
  birthplace: I was born on a barge, but I have been here since I was seven. I did my growing up on this jetty.
  household: I have a shed by the jetty, all to myself. There is only room for one of us to go in.
  wanting children: Perhaps one day, if there is a quiet sort.
  talents: I can keep still until birds sit on me.
  faults: I forget to pull the line in.
  looks: Smallish, in Father's old coat. I have been mistaken for a post.
  their name: Just Nessa. I was named after the barge.
  time of day: I like dawn best. At night the river goes black, and you can hear the eels turning over.
  changing things: Nothing, I think. Perhaps a softer plank.
  drinking: Hardly. It makes me talk.
  helpers: It is only me. Two would be a crowd.
  another trade: I think that I could have been a heron.
  customers: Maud, mostly. She fries them.
  mishaps: I fell in once. Otherwise it is only splinters.
  retiring: I don't think that anybody could tell if I did.
  Nessa's pike: He is quite real, and under the jetty. Nine years I have been after him, and I don't expect to win.
  Dickon and Nessa: Oh. Is that who that is? I shall wave a little differently.
  devoted: Mm. It is easy, when one does only the one thing.
  a smile: Ducklings, until the pike comes.
  first love: Not yet, I think. I might not have noticed.
  swimming: I swam once, by accident, when I was nine. The pike watched.
  starting age: I was seven.
  odd customers: Somebody once bought a fish and put it back. I have caught it twice since.
  tricks of the trade: The trick is not to mind.

  all right: Yes, thank you. This is just how I look when I am happy.
  their place: The jetty is the Duke's. I only sit on it, but I have worn a place.
  where they were: On the jetty, or at the inn from seven to eleven. I am easy to overlook.
  opening hours: I don't really open or close. Just ask, wherever I am.
  first winter: I was seven. We all slept in one hut with the pigs, and I thought that it was lovely.
  off to see somebody: All right. I shall be here.
facts:
  errand:
    about: *errand
  Nessa Weir:
    best friend: *friends
    hobby: *hobby
