# What players say to a character about that character, the place, or themselves. See answers/ too.
replies:
  a compliment:
    hears: [you seem like a kind person, you are very wise, you are good at your job, you have been very helpful, I admire you, you are very calm, you're funny, you are my favourite person here, you're a wonderful host, you work very hard, you are a good man, you're a legend]
    say: That is good of you to say, {name}.
  nice things:
    hears: [nice boots, nice cleaver, I like your hat, that is a fine apron, you look good today, what a lovely dress, you have beautiful eyes]
    say: Thank you. One does one's best.
  a criticism:
    hears: [you are a bit creepy, you are a strange one, why are you so serious, you are no fun, do you ever smile, you talk too much, you are not much help, you are very odd, you are a hard woman, you are very blunt, you are a grumpy one, you are a terrible gossip, you are a person of few words, you don't talk much]
    say: So I have been told. It is too late to change.
  a grumble:
    hears: [this village is a dump, this place is so boring, I hate it here, I am sick of pigs, this is too hard, this is taking forever, that is not fair, what a gloomy place, it is so muddy here]
    say: It takes some people that way at first. A fat pig or two puts it right.
  about the player:
    hears: [I used to be a blacksmith, I come from a city far away, I was a soldier once, I grew up on a farm, I ran away from home, my family are all dead, I am a travelling merchant, do you want to know where I come from]
    say: Everybody here was something else downriver, {name}. In Moraf you start afresh, with a pig.
  their fame:
    hears: [I have heard a lot about you, I am told that you know everything, you must be the one they told me about, everybody speaks well of you, they say you are the person to ask]
    say: Then I hope to live up to it. What would you like to know?
  gossip offered:
    hears: [I have some gossip for you, guess what I heard, do you want to hear a rumour, you'll never believe what I found out, I have news for you]
    say: Save it for Maud. She will enjoy it twice as much, and I shall hear it by evening.
  trust:
    hears: [why should I trust you, can I trust you, are you telling me the truth, are you lying to me, how do I know you won't cheat me]
    say: You can trust me. In a village of sixty, a lie would not last till supper.
  thoughts:
    hears: [what are you thinking about, a penny for your thoughts, what shall we talk about, say something, you are very quiet, what goes through your head all day, what do you think about while you work]
    say: Nothing much. Ask me about my work, or the village, or the old days.
  coming along:
    hears: [will you come with me, would you like to go for a walk with me, come to the forest with me, can you take me there, will you help me herd my pigs, follow me]
    say: No, I have my own work to stay with. If you want company on the road, hire a guard.
  courting:
    hears: [will you marry me, can I kiss you, will you go out with me, I think I am in love with you, can I get married here, would you like to dance with me]
    say: That is flattering, but no. There is no courting or marrying for you in Moraf.
  their health:
    hears: [don't you get cold, are you keeping well, have you ever been ill, are you in good health, do you ever wash]
    say: I keep well enough, in all weathers. The pump does the rest.
  their birthday:
    hears: [when is your birthday, do you celebrate your birthday, what is your star sign]
    say: We do not keep birthdays here. The steward adds one to everybody at new year.
  the date:
    hears: [what day is it, what year is it, what is the date today, what month is it]
    say: It is Moraf's twentieth year. The days are so alike that we do not name them.
  theft:
    hears: [are there any bandits around, should I be worried about thieves, can I steal from people, will anyone rob me, what if I just take it without paying]
    say: There are no thieves or bandits in Moraf. You cannot steal, and nobody can take what you carry.
  no meat:
    hears: [I am a vegetarian, I don't eat meat, I don't want my pig to be killed, isn't it cruel to kill the pigs, I feel bad about selling my pig, don't you feel bad about the pigs being slaughtered]
    say: You need eat none of it, and may keep a pig as long as you like. But they have a good life and a quick end, and only a sold pig earns land.
  nervous:
    hears: [I am scared of wolves, I am nervous about the forest, those skeletons frighten me, I don't know if I can do this, I am no good with animals]
    say: Everybody feels so at first. Nothing here can hurt you, and a ham sees to the wolf.
  bold:
    hears: [I am not afraid of any wolf, skeletons don't scare me, I can look after myself, I'll take my chances, I like a bit of danger]
    say: You will come to no harm. It is your pigs that need to be careful.
  fond of pigs:
    hears: [I love pigs, pigs are wonderful animals, my pig is adorable, I am starting to enjoy herding, I have always liked animals]
    say: Then you have come to the right village.
  player's hopes:
    hears: [I want to own land one day, I am here to make my fortune, I dream of a little farm, I hope to settle down here, I came for a fresh start]
    say: It can be done here, {name}. Five fat pigs and 50 coins make you a landowner.
  looking for somebody:
    hears: [I am looking for my lost brother, have you seen a stranger pass through, has anyone else arrived lately, did a traveller come this way, am I the only newcomer]
    say: Few come so far, and nobody passes through. Type who to see which newcomers are about.
  homesick:
    hears: [I miss my home, I feel lonely here, I don't know anybody here, I am feeling sad, I miss my family]
    say: We all came from somewhere, {name}, and it eases. Go to the inn of an evening, and you will soon know everybody.
  thirsty:
    hears: [I am parched, I could do with a drink, all this walking has made me thirsty]
    say: Maud sells ale at the inn, for a coin.
  been about:
    hears: [I have just come from the inn, I was down at the jetty, I have been exploring the village, I had a look at the old mill, I have met everybody now, I visited the chapel]
    say: Then you are finding your way about. There is not much of Moraf, but it repays a second look.
  of the Duke:
    hears: [the Duke sounds useless, the Duke doesn't seem to care about you, it is unfair that the Duke owns everything, long live the Duke, the Duke ought to visit]
    say: The Duke is nine days off and leaves us alone. We would not have him any different.
  of the miller:
    hears: [the miller is a scoundrel, good for the miller, two years is a long time to fetch a stone, it is a shame about the mill]
    say: It is a long time to choose a stone. We wish him well, and grind by hand.
  of the skeletons:
    hears: [I feel sorry for the skeletons, those skeletons are unsettling, the skeletons seem lonely, it is odd to have skeletons walking about and nobody minds]
    say: One gets used to them. They keep to their place and we to ours, and I think that they have the worse of it.
  a fine day:
    hears: [what a lovely morning, it is a beautiful evening, the stars are bright tonight, it is getting dark, it is chilly today]
    say: So it is. It is never very different here, but one likes to have it noticed.
  devoted:
    hears: ["you really love your work, don't you", you do like your ledgers, you clearly care about this place, you take your duties seriously, you must know everything that goes on, nothing gets past you]
    say: I suppose that I do. It is what I have.
  a smile:
    hears: [what would make you smile, what makes you laugh, do you ever laugh, what cheers you up]
    say: Small things, mostly. A good day's work.
