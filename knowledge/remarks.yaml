# What players say to a character about that character, or about themselves. See answers/ too.
replies:
  a compliment:
    hears: [you seem like a kind person, you are very wise, you are good at your job, you have been very helpful, I admire you, you are very calm, you're funny, you are my favourite person here, you're a wonderful host, you work very hard, you are a good man, you're a legend]
    say: That is good of you to say, {name}.
  nice things:
    hears: [nice boots, nice cleaver, I like your hat, that is a fine apron, you look good today, what a lovely dress, you have beautiful eyes]
    say: Thank you. One does one's best.
  a criticism:
    hears: [you are a bit creepy, you are a strange one, why are you so serious, you are no fun, do you ever smile, you talk too much, you are not much help, you are very odd]
    say: So I have been told. It is too late to change.
  a grumble:
    hears: [this village is a dump, this place is so boring, I hate it here, I am sick of pigs, this is too hard, this is taking forever, that is not fair, what a gloomy place, it is so muddy here]
    say: It takes some people that way at first. A fat pig or two puts it right.
  about the player:
    hears: [I used to be a blacksmith, I come from a city far away, I was a soldier once, I grew up on a farm, I ran away from home, my family are all dead, I am a travelling merchant, do you want to know where I come from]
    say: Everybody here was something else downriver, {name}. In Moraf you start afresh, with a pig.
  an introduction:
    hears: [my name is Aldric, "I am called Rowan, pleased to meet you", you can call me Tom, allow me to introduce myself, my name is Sam and I have just arrived]
    say: I am pleased to know you, {name}. Ask me whatever you like.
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
    hears: [what are you thinking about, a penny for your thoughts, what shall we talk about, say something, you are very quiet]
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
