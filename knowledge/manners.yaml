# Greetings, offers, thanks and plans. Each character's answers are under answers/.
replies:
  errand:
    hears: [do you need any help, is there anything I can do for you, can I help you with anything, is there anything you need, any errands for me, can I do you a favour, "need a hand?", can I help you, can I help, let me help you, what can I do for you, how can I help, I would like to help, do you need anything, can I help around here, do you need anything fetched, can I help out around the place, anything I can do to help around the inn, could you use a hand in the shop]
    say: I have no errands for you. Herding pigs is the best help that you can give.
  a job:
    hears: [can I work for you, could I work here, are you hiring, I want a job, do you need an assistant, got any jobs for me, I am looking for work, will you take me on as your apprentice, I need work, any other jobs around here, is there any work going, "could I work for you here, washing up", I need a job, got any work, any jobs, what kind of work is there, what work is there, give me a job, how do I find work, what kind of work, could I apprentice with you, can you teach me your trade, is there any other work for a few coins, any odd jobs going, have you any chores that pay]
    say: I have no place for you, but there is always herding. See Odo at the sty.
  a drink:
    hears: [can I buy you a drink, would you like an ale, do you want this ale, will you join me for a drink at the inn, let me get you a drink some time, have one yourself, do you want an ale, I have a spare ale if you want it, fancy a beer, you look as if you could use a drink]
    say: That is kind, but no. The sexton never refuses one.
  a present:
    hears: [I brought you a present, do you want some bread, would you like this fish, I have a gift for you, please take this sausage]
    say: That is kind, but keep it. I have all that I need.
  something free:
    hears: [can I get a free sample, can I have a taste, can I have one for free, is anything on the house, got anything free for a newcomer]
    say: Nothing is free but acorns, and the runt that Odo gives to a herder with no pigs and under 5 coins.
  refund:
    hears: [can I get a refund, I want my money back, can I return this, will you take this back, can I get a refund on this ham, I want a refund for this fish, do you give refunds, refund my guard]
    say: Nobody gives refunds. The butcher buys pigs, and nothing else can be sold.
  sitting:
    hears: [can I sit with you, mind if I join you, may I stay a while, can I sit by the fire, can I keep you company, can I watch you work, can I watch, would you like some company, do you want company, shall I stay and talk a while]
    say: Stay as long as you like.
  friendship:
    hears: [can we be friends, will you be my friend, I hope we will be good friends, I enjoy talking to you, you are good company]
    say: I should like that, {name}.
  the player:
    hears: [what do you think of me, do you like me, do you trust me, do you think I will make it here, what is your first impression of me, do I have what it takes]
    say: I think that you will do, {name}.
  newcomers:
    hears: [what do people here think of newcomers, are strangers welcome here, do you get many visitors, how do you feel about outsiders like me, do many travellers come through, are the people here friendly]
    say: Few come so far, and we are glad of every one. Shut the gate and keep a pig, and you will be liked.
  belonging:
    hears: [how can I earn a place in the village, what must I do to be accepted as one of you, how do I fit in here, I want to make a home here, I have come to settle here, how can I prove myself, I have come a long way to settle here, I am looking to make a new life here, I am hoping to make Moraf my home, I would love to settle in this village, I am thinking of staying for good, I want to put down roots, I plan to stay here]
    say:
      - when: {done: land}
        say: You have your plot, {name}, so you are one of us already.
      - You are welcome already. To be a citizen, make 50 coins by herding pigs, and the steward will sign you a plot of land.
  leaving with plans:
    hears: [I must be going now, I will come and see you again this evening, I'll be back with the money, see you soon with more pigs, I had better get back to my pigs, "it was good talking to you, until tomorrow", "I shall go and find him now, farewell", I am going to look around the village, "alright, I'll go and see Odo", I'm off to the inn, I will head over to the butcher now, I'll let you get on with your work, I will leave you in peace, take care of yourself, I'll go and ask Maud then, time for me to go, I'm going to check out the chapel, brb, I'll get to work then, be right back, gotta go, I'd best be off, I'll be back with more pigs soon, I'll be back once I have made my fortune, I will come back when I can afford it, I'll see you after I have sold my pigs, I am going to have a look at the mausoleum, I'll go and have a word with her, "sleep well, see you in the morning"]
    say: Until next time, {name}.
  nothing more:
    hears: [no that's all, that is all I needed, nothing else thanks, I am just looking, just passing through, I only came to say hello, I don't need anything today]
    say: Very well. You know where I am.
  back again:
    hears: [back again, it's me again, I am back as I promised, do you remember me, did you miss me, "I have returned, what a day I have had"]
    say: Welcome back, {name}.
  a fine place:
    hears: [nice place you have here, what a lovely village, it is peaceful here, this is a charming little place, I think I am going to like it here, what a cosy inn, nice shop, this is a beautiful spot, what a view, I love this village, something smells good]
    say: I am glad that you think so. It grows on one.
  discretion:
    hears: [your secret is safe with me, I won't tell anyone, I promise not to say a word, my lips are sealed, I won't tell Gorun, I shall not breathe a word of it, I can keep a secret, it will stay between us, mum's the word]
    say: Thank you. I knew that I could trust you.
  weary:
    hears: [I am tired, it has been a long day, my feet hurt from all this walking, I am exhausted from the journey]
    say: Rest a while, then. Nothing here is in a hurry, and the bench at the inn is free.
  advice taken:
    hears: [I will keep that in mind, "thanks for the advice, I will try that", good to know, I will be careful, I'll remember the ham next time]
    say: Good. You will manage.
  good wishes:
    hears: [I hope you catch him one day, I hope that your dream comes true, I hope things get better for you, may your business prosper, I wish you all the best, I'm sure it will work out for you]
    say: That is kindly meant, {name}. Thank you.
  gratitude:
    hears: [thanks for keeping us safe, thank you for all that you do, thanks for telling me that, thank you for sharing your story, I appreciate your help, that was a great story, thank you for confiding in me, pleasure doing business, nice doing business with you]
    say: You are very welcome, {name}.
  a tip:
    hears: [keep the change, here is a coin for your trouble, can I give you a tip, let me pay you for the advice]
    say: No, keep your coins. You will want every one for pigs.
  a hug:
    hears: [can I have a hug, shake my hand, high five, I bow to you, I wave hello]
    say: Consider it returned, {name}.
  condolence:
    hears: [I am sorry for your loss, I'm sorry about your wife, that must have been hard for you, that is so sad, I am sorry that happened to you, my condolences, that is the saddest story, how heartbreaking, sorry to hear about your troubles]
    say: Thank you, {name}. One gets on with things.
  an introduction:
    hears: [my name is Aldric, "I am called Rowan, pleased to meet you", you can call me Tom, allow me to introduce myself, my name is Sam and I have just arrived, I'm new here, I have just arrived in the village, this is my first day, I am a new settler, "good morning, I'm Ada and I am new to the village", "pleased to meet you, I'm Piers", "hello, I am Joss, the new herder", "the name is Edda, just off the barge", "nice to meet you, my name is Bram"]
    say: I am pleased to know you, {name}. Welcome to Moraf, and ask me whatever you like.
  recognising:
    hears: [you must be the butcher, so you are the famous Maud, are you the one they call Odo, you must be the sexton, I take it you are the sergeant, I have been looking for you, there you are at last]
    say: You have found me, {name}. What can I do for you?
  my name:
    hears: [do you know my name, do you know who I am, what is my name, guess who I am]
    say: You are {name}, our newest settler.
  a question coming:
    hears: [can I ask you something, may I ask a personal question, I have a few questions, can we talk, I need your advice, could you help me with something]
    say: Of course. Ask away.
  not today:
    hears: [I can't afford that yet, "not today, my purse is too light", maybe when I have more money, I am saving my coins for pigs, I'll think about it, perhaps another time]
    say: Another time, then. Pigs first is the right way round.
  a gift to choose:
    hears: [what present would you like, what could I give you, is there anything I can bring you from the inn, what would cheer you up]
    say: Nothing, thank you. It is kind of you to think of it.
  haggling:
    hears: [is it cheaper if I buy several, do I get a discount for two, could you knock a coin off, would you pay a little more for mine, give me a better rate and I will be a regular, any chance of a discount for a friend]
    say: Prices in Moraf are fixed, for one or for a dozen. Nobody haggles.
  on credit:
    hears: [can I take a pig now and pay later, lend me a pig until I have sold it, can I owe you for it, put it on my slate, I'll pay you back tomorrow, could you lend me two pigs and I pay when they are sold, can I have pigs on trust, let me pay you once I have sold them]
    say: Nobody here gives credit. With no pigs and under 5 coins, you can have a free runt at the sty.
  prying:
    hears: [I didn't mean to pry, sorry if that was too personal, I was only curious, forgive me for asking, I hope I have not offended you, I was only joking]
    say: No offence taken. Ask what you like.
  misheard:
    hears: [that is not what I asked, you didn't answer my question, you have misunderstood me, you already told me that, you keep saying the same thing]
    say: I beg your pardon. Put it another way, and I shall try again.
  encouragement:
    hears: [don't give up, cheer up, you deserve to be happy, don't be so hard on yourself, it is never too late, you should be proud of yourself]
    say: That is kind, {name}. I shall try to think so.
  a rest urged:
    hears: [you should take a day off, you ought to get out more, you should get some sleep, you need a holiday]
    say: Perhaps I should, but the work would only wait for me.
