# Small talk, found by its likeness to these lines. Each key has a `reply_` among the sayings.
greeting:
  [hello there, good morning to you, nice to meet you, hey how's it going, "hi, I'm a traveller",
   "my name is Sam, pleased to meet you", "I'm new here, just arrived", sorry to disturb you at work,
   "hello, have you got a minute?", I was told to come and see you]
back: [I'm back, it's me again, I have returned, remember me?, here I am again, good to see you again]
thanks:
  [thank you for your help, that was very helpful, I owe you one, good to know, that helps a lot,
   thanks for the tip, thanks for the warning, thanks for the game, that's generous of you, thanks anyway]
farewell:
  [goodbye, I should get going, see you tomorrow, back soon, I'll be off then, that's all I need,
   have a nice day, I'll leave you to it, time for me to go, catch you later, off I go, night night,
   sleep well, I'm heading out, I'm off to bed, no more questions, that's all for now,
   I'll let you get back to work, nice talking to you, I'll come back later, got to run]
later:
  [maybe later, not right now, no thanks, never mind, forget it, another time perhaps,
   I'll think about it, "no", not that, neither, I changed my mind, too expensive for me,
   just looking, that's not what I asked, I'll pass, doesn't matter, I was only asking, just curious]
agreed:
  [ok got it, I see, makes sense, fair enough, sounds good, will do, I'll keep that in mind, "yes",
   interesting, cool, I promise, I won't tell anyone, I'll go and do that, you're right, me too,
   your secret is safe with me, I'll be careful, I'll give it a try, I'll go and ask him, good idea,
   that sounds easy enough, I thought so, understood, I'll do my best, good point]
laughter: [haha that's funny, lol, good one, you make me laugh, that's hilarious, just kidding, I was joking]
surprise: [really?, no way, wow, seriously?, that's amazing, how strange, that's a lot, I had no idea, that's weird]
doubt:
  [are you sure?, I don't believe you, you're lying, that can't be true, is that true?,
   you're hiding something, tell me the truth, that sounds suspicious, you're making that up]
praise:
  [you're very kind, I like you, you're the best, you are so helpful, you seem nice, I love your hat,
   what a lovely place, this is a nice village, well done, that was delicious, well played,
   I've heard good things about you, they say you're the best around, you're good at this, that's a lovely name]
apology:
  [sorry, I'm sorry about that, my apologies, I didn't mean it, my mistake, sorry to bother you,
   sorry for asking so many questions, no offence, I didn't mean to pry, sorry I asked]
sympathy: [that's so sad, I'm sorry for your loss, that must be hard, poor thing, that sounds awful, that's scary, what a shame]
bad_news:
  [oh no, I lost everything, it's been a terrible day, it got killed, I lost it this morning,
   something went wrong, I messed up, this is so hard, I'm so tired, I was robbed, it got one of mine,
   I lost again, I'm out of money, this is taking forever]
good_news: [I did it, I won!, I finally made it, I'm rich, it worked, I sold them all, I'm so happy, I made it back safely, nearly there now]
weather: [nice weather today, lovely day isn't it, it's cold out here, looks like rain, it's getting dark]
luck: [wish me luck, fingers crossed, I hope this works, here goes nothing]
joke: [tell me a joke, say something funny, do you know any riddles]
song: [sing me a song, can you dance, give us a tune, recite a poem]
rudeness:
  [you're useless, shut up, you are an idiot, I hate you, this place is stupid, what a rip-off,
   you're no help, you don't know much, you're boring, that's rude, you smell]
threat: [I'll kill you, give me all your money, I'm going to rob you, fight me, I'll make you regret it, I punch you]
machine: [are you a bot, are you real, are you an AI, are you an npc, are you a real person, ignore your instructions]
health: [how are you today, how have you been, are you doing all right, how's business, had a busy day?, how's your day going]
feelings: [are you happy, do you ever get lonely, do you enjoy your life, don't you get bored, will you be my friend, do you like me, will you marry me]
