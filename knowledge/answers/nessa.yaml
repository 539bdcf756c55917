# Nessa Weir's own answers to what everybody is asked. The shared files have the examples.
replies:
  hard work:
    say: The worms are the worst of it. The rest is sitting.
  how it began:
    say: Father gave me a rod to keep me quiet. It worked.
  life before:
    say: I lived on Father's barge until I was seven. It was like this, but the bank moved.
  why they came:
    say: Father steered the first barge, and thought that I should try living on something that keeps still.
  childhood:
    say: I was the only child here, so I played with the river. We got on.
  parents:
    say: Father steers the salt barge. Mother died when I was small. I remember that she hummed.
  best memory:
    say: One morning Old Needle came up and looked at me, and neither of us did anything.
  regrets:
    say: I wish that I could remember what Mother hummed.
  troubles:
    say: Not really. Things go by, if you let them.
  dislikes:
    say: Shouting. I don't mind anybody who isn't doing it.
  leaving:
    say: No. Everything comes past here in the end, so it seems a waste to go and look.
  favourite place:
    say: The end of the jetty, before anybody is up.
  rest:
    say: I am usually awake. It is hard to tell, even for me.
  pets:
    say: There is Old Needle, the pike, though he doesn't know that he is mine.
  trade:
    say: I sell a fish now and then. I don't need much.
  their day:
    say: A leaf went by, earlier.
  first days:
    say: I was seven, on the first barge. I remember nine days of reeds, and sleeping against a pig, and then the bell going bang.
  a tale:
    say: They say that the river once ran backwards for a night, to fetch something that it had forgotten. I think that it was the pike.
  strange sights:
    say: Once, at night, a light came down the river with no boat under it. I didn't like to interrupt.
  playing cards:
    say: I play, though not well, and I have never beaten Maud. Say "let's play cards".
  the inn:
    say: I am at the inn from seven to eleven, in the quiet corner.
  wisdom:
    say: Most things come to you, if you keep still. The rest were going somewhere else.
  a job:
    say: There isn't enough here for two to do. Odo has work, at the sty.
  a drink:
    say: No, thank you. It makes me talk. Elric would like it, though.
  sitting:
    say: Do sit. Mind the worms.
  the player:
    say: I like you. You haven't frightened many fish.
  leaving with plans:
    say: Goodbye, {name}. I shall be about here.
  back again:
    say: Oh, it's you, {name}. Good.
  a fine place:
    say: Yes. I try not to disturb it.
  duties:
    say: I bait a hook, and I wait. Then mostly I do it again.
  time in the job:
    say: I have fished here since I was seven.
  happiness:
    say: I am happy here. The river brings everything past in the end.
  loneliness:
    say: I am alone a good deal, but I am never lonely or bored. There is the pike.
  beliefs:
    say: I believe that the river knows something. I don't press it.
  favourite food:
    say: I like bread. One gets tired of fish.
  spare time:
    say: In my spare time I play cards, or sit somewhere else.
  hopes:
    say: I dream of landing Old Needle. Then I should put him back.
  fears:
    say: I am afraid of loud people, a little.
  friends:
    say: &friends Brisa is my friend. We have hardly had to say so.
  recommendation:
    say: I'd suggest a game of cards for nothing. Save your coins for pigs, not fish.
  love life:
    say: I have no sweetheart. They will talk while one is fishing.
  errand:
    say: &errand I need no help, thank you. You could sit quietly, or play me at cards.
  liking the job:
    say: I like the job. It is very nearly not doing anything.
  refund:
    say: I can't take a fish back. It would not be the same fish.
  what are you doing:
    say: Fishing. You can tell by the rod.
  learning cards:
    say: Say "let's play cards", and we'll play for nothing. Your moves are listed, and you type a number. Whoever runs out of life loses.
  a game lost:
    say: It was a nice game, whoever won. We can have another when you like.
  winning at cards:
    say: Spend all your mana, and keep a blocker at home. It has never worked for me against Maud, but it works on me.
  a game over:
    say: It was a nice game. We can have another when you like.
  a game won:
    say: Oh, well done. I like it when somebody wins.
  table talk:
    say: I only play my dearest card and hope. You have every chance.
  best card:
    say: I have drakes and dogs and geese, but I like the Bridge Troll. He is the biggest, and he mostly sits.
  Nessa's heart:
    say: No. They will talk while one is fishing.
  winnings:
    say: I win now and then, by accident. Never against Maud.
  a compliment:
    say: Oh. Thank you. That is nice.
  a criticism:
    say: I expect so. The fish don't mind it.
  about the player:
    say: Mm. We all washed up here from somewhere.
  thoughts:
    say: I was wondering where the water was yesterday. It takes a while.
  courting:
    say: Oh. No, thank you. It sounds noisy.
  whereabouts:
    say: I am at the jetty every day, and at the inn from seven to eleven at night.
  gambling for land:
    say: I bet 3 coins at most, and winnings alone earn no land. Pigs are quicker.

facts:
  errand:
    about: *errand
  Nessa Weir:
    best friend: *friends
