# Small talk, found by its likeness to these lines. Each key has a `reply_` among the sayings.
greeting: [hello there, good morning to you, nice to meet you, hey how's it going, "hi, I'm a traveller"]
back: [I'm back, it's me again, I have returned, did you miss me, remember me?]
thanks: [thank you for your help, that was very helpful, I owe you one, good to know, that helps a lot]
farewell:
  [goodbye, I should get going, see you around, back soon, I'll be off then, that's all I need,
   have a nice day, I'll leave you to it, time for me to go, catch you later]
later: [maybe later, not right now, no thanks, never mind, forget it, another time perhaps, I'll think about it, "no", not that, neither]
agreed:
  [ok got it, I see, makes sense, fair enough, sounds good, will do, I'll keep that in mind, "yes",
   interesting, cool, I promise, I won't tell anyone, I'll go and do that, you're right, haha that's funny]
praise:
  [you're very kind, I like you, you're the best, you are so helpful, you seem nice, I love your hat,
   what a lovely place, this is a nice village, well done, that was delicious]
apology: [sorry, I'm sorry about that, my apologies, I didn't mean it, my mistake, sorry to bother you]
sympathy: [that's so sad, I'm sorry for your loss, that must be hard, poor thing, that sounds awful, that's scary]
bad_news:
  [oh no, I lost everything, it's been a terrible day, it got killed, I lost it this morning,
   something went wrong, I messed up, this is so hard, I'm so tired, I was robbed]
good_news: [I did it, I won!, I finally made it, I'm rich, it worked, I sold them all, I'm so happy]
weather: [nice weather today, lovely day isn't it, it's cold out here, looks like rain, it's getting dark]
luck: [wish me luck, fingers crossed, I hope this works, here goes nothing]
joke: [tell me a joke, say something funny, sing me a song, can you dance, do you know any riddles]
rudeness: [you're useless, shut up, you are an idiot, I hate you, this place is stupid, what a rip-off, you're no help]
health: [how are you today, how have you been, are you doing all right, how's business, had a busy day?]
feelings: [are you happy, do you ever get lonely, do you enjoy your life, don't you get bored, will you be my friend, do you like me, will you marry me]
