# What players say next, after something that Nessa Weir has said or is known for.
replies:
  a turn with the rod:
    hears: [can I fish too, can I have a go with your rod, can I help you catch the pike, could you teach me to fish]
    say: I have only the one rod, I'm afraid. You can sit, which is most of it.
  her father:
    hears: [do you miss your father, what is your father called, how often do you see your dad, does your father ever stop to visit]
    say: Father is called Ned. He brings the barge once a month, and we wave. It is enough, mostly.
  the name of the pike:
    hears: [why do you call him Old Needle, how did the pike get his name, why would you put him back, what would you do if you landed him]
    say: He is all teeth and patience, like a needle. I should put him back, because I should miss him.
  dear fish:
    hears: [why is a fish so expensive, "five coins for a fish?", who buys your fish]
    say: Each one takes me a long time. Maud has one now and then, to fry.
  the catch:
    hears: [are the fish biting today, caught anything, any luck with the fishing, how many have you caught today, how is the fishing, any bites]
    say: A few perch, so far. They are biting a little, when they think of it.
  biggest catch:
    hears: [what is the biggest fish you ever caught, what was your best catch, have you ever landed a really big one]
    say: A perch as long as my arm. I had Old Needle on the line once, but it was more that he had me.
  fishing tips:
    hears: [what is the best time to fish, what is the trick to catching fish, where is the best fishing spot, is the fishing better at night]
    say: Dawn, at the end of the jetty, with a worm. The trick is not to mind.
  after the pike:
    hears: [how long have you been trying to catch him, how long have you been after the pike, will you ever catch Old Needle, how did he take your hooks, how old is the pike, why have you never caught him]
    say: Nine years now, and he was old when I began. He bites through the line and looks at me. I don't expect to win.
  seeing the pike:
    hears: [can I see the pike, is Old Needle real, is the pike dangerous, has the pike ever bitten anyone]
    say: He is under the jetty, and looks just like a shadow. He has never hurt anybody but ducklings.
  her mother:
    hears: [what about your mother, what happened to your mother, what did your mother hum, do you remember your mum]
    say: Mother died when I was small, before we came. She hummed something slow. The river has nearly the same tune.
  the light:
    hears: [what was the light on the river, did you ever see the light again, were you frightened by the light, what does the river know, what light, tell me about the light]
    say: I never found out. It seemed to know where it was going, so I left it to the river.
  whispering:
    hears: ["sorry, I will be quiet", why do I have to speak softly, can the fish really hear us, am I scaring the fish, "sorry, I didn't mean to scare the fish", I'll keep my voice down]
    say: They hear everything, through the planks. But you are doing nicely.
  a turnip:
    hears: [why do you always lose at cards, do you mind losing]
    say: I do play like a turnip. I don't mind. Somebody has to be the one that people beat.
  kinds of fish:
    hears: [what kind of fish are in the river, what sort of fish do you catch, what are you fishing for, what lives in the river, what are you hoping to catch today]
    say: Perch, mostly, with eels and one pike.
  cooking fish:
    hears: [how do you cook them, what does the fish taste like, do you eat the fish you catch, are the perch good to eat]
    say: Maud fries them. They taste of mud, but of very peaceful mud.
  feeding the pike:
    hears: [can I feed the pike, have you tried ham as bait for Old Needle, maybe you need a stronger line, what if you used a net, what bait does the pike like, what would tempt Old Needle]
    say: He has had worms, perch and most of a sausage. I could try something cleverer, but it might work, and then what should we both do?
  the eels:
    hears: [what do eels sound like, why don't you catch the eels, why do you listen to the eels]
    say: They sound like somebody turning over in bed. It would seem rude to catch them.
  loud people:
    hears: [why don't you like loud people, why are you afraid of loud people, why are you so quiet, are you shy]
    say: I grew up beside a river, and it never once raised its voice. I am not used to it.
  the barge life:
    hears: [ever think about working on the barge with your father, do you miss living on the barge, can your father take me on his barge, why didn't you stay with your father]
    say: The barge has room only for salt and ham now. I like it better here, where the water does the travelling.
  her upbringing:
    hears: [who looked after you when you were little, is Maud like a mother to you, who brought you up here]
    say: Annis did at first, and then Maud. Everybody did a bit.
  falling in:
    hears: [have you ever fallen in, have you ever been in the water, do you have a boat of your own, do you ever go out on the river]
    say: I fell in once, when I was nine, and the pike looked at me. I have no boat, and have stayed on the jetty since.
  flotsam:
    hears: [does anything ever wash up here, what does the river bring, have you ever fished up anything odd, ever caught an old boot, does anything come down from upriver]
    say: Leaves, mostly, and once a very good hat. I let it go on.
  her river:
    hears: [what do you like about the river, why do you love the water, what does the river mean to you]
    say: It is always going, and it is always there. I find that restful.
  her cards:
    hears: [who taught you cards, where did you learn to play cards, how long have you played cards]
    say: Maud taught me, when I was twelve. She says that she is still trying.
  Dickon:
    hears: [do you know that Dickon waves at you, do you like Maud's son, I think Dickon is in love with you]
    say: Oh. Is that who that is? I thought that Father had got taller. I shall wave a little differently.
  her bait:
    hears: [what bait do you use, where do you get your worms, what do perch bite on]
    say: Worms. Elric saves them for me, and I don't ask where from.
  the tune:
    hears: [can you hum it for me, does anybody know the tune, have you asked your father what she hummed, maybe I can find out the song, what tune, tell me about the tune]
    say: Father doesn't remember, and nobody here knew her. It goes up a little, and then it gives up. I think that it will come back by itself.
  the miller's going:
    hears: [did you watch the miller go, were you here when the miller left, what did the miller say when he went]
    say: I saw him onto the barge, two years ago. He had his best hat on, which seemed a lot for a millstone.
  the view:
    hears: [what can you see from here, what are you looking at, do you see everyone who comes and goes, does much come up the river]
    say: Reeds, mostly, and the barge once a month. Nobody comes or goes without stepping over me.
