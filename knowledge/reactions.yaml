# What players say on hearing a story. Each character's answers are under answers/.
replies:
  amused:
    hears: [that is hilarious, what a funny story, that made me laugh, I would have loved to see that, you have a dry sense of humour, that is a good one]
    say: It is funnier now than it was at the time.
  touched:
    hears: [that is so sweet, how romantic, what a lovely thought, that is beautiful, that is very touching, how poetic]
    say: I have always thought so, though I do not often say it.
  chilled:
    hears: [that is creepy, that gives me the shivers, how eerie, that sounds terrifying, that is rather morbid, how horrible]
    say: It is, a little. But nothing in Moraf has ever harmed a person.
  intrigued:
    hears: [how strange, that is very odd, how mysterious, that is fascinating, I wonder why that is, there must be more to it, I mean to get to the bottom of this]
    say: I have often wondered at it myself. Tell me, if you ever learn more.
  impressed:
    hears: [that is impressive, that is a long time, that is quite an achievement, you must know it inside out by now, you have had quite a life]
    say: It mounts up, a day at a time.
  approving:
    hears: [that sounds peaceful, that sounds like a good life, I envy you, that is a good way to look at it, wise words, that makes sense, I can't argue with that]
    say: It has served me well so far.
  disapproving:
    hears: [that is a bit harsh, that seems unkind, I don't agree with you, that doesn't seem right, that is a silly way to do things, you can't mean that]
    say: You may be right. It is how I see it, all the same.
  siding with them:
    hears: [he sounds awful, you are better off without him, serves him right, he deserved it, good riddance, you were treated unfairly]
    say: It is good of you to take my side. It is all long ago now.
  the same:
    hears: [me too, I know the feeling, I am just the same, we have that in common, what a coincidence, I have the same name, I have a sister too]
    say: Is that so? Then we have something in common, {name}.
  pitying:
    hears: [poor thing, the poor man, poor woman, what a shame, that is a pity, what a way to go]
    say: Yes, it is a pity. But we get along.
