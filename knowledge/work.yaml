# What players ask anybody about their work. Each character's answers are under answers/.
replies:
  what are you doing:
    hears: [what are you up to, what are you doing right now, are you busy, am I disturbing you, what are you working on, what are you doing here, "keeping busy?", have you got a minute, sorry to interrupt your work]
    say: Only my work, and it can wait.
  duties:
    hears: [what do you do all day, what does your job involve, what is a normal day like for you, what are your duties, tell me about your work, what do you actually do here, do you do this all day, what is your daily routine, what exactly is your job, how do you spend your days, what is it you do for a living, what are you in charge of, what is it that you guard, what does a steward do, what does a sexton do, what are you responsible for]
    say: My work, from morning till night.
  time in the job:
    hears: [how long have you been doing this, how many years have you had this job, have you always done this work, how long have you worked here, have you been at it long, when did you start this job, how many years have you been here, have you been doing this all your life, how long have you been steward, how long have you kept this village for the Duke, how long have you been in charge, have you always been a butcher, how long have you been a butcher, how long have you run the inn, how long have you had this place, have you always been an innkeeper, how long have you served, how long have you been a soldier, how long have you been sergeant, how long have you been sexton, how long have you been digging graves, how long have you been raising pigs, how long have you kept pigs, have you always been a pig farmer, how long have you been fishing, how many years have you been looking after pigs, since when have you run the village]
    say: A good many years.
  how it began:
    hears: [who taught you your trade, how did you get this job, how did you learn to do this, why did you choose this line of work, what made you take up this trade, where did you learn your craft, how did you come to be doing this, how did you end up in this job, was it the family business, did you always want to do this, who showed you how, how does one get into your line of work, did you learn it from your mother, who taught you about pigs, who taught you, who taught you to fish, why did you become a butcher, why did you become a gravedigger, how did you get to be steward, why did you join the army, what made you open an inn, how did you get into pigs, how did you come to keep pigs, how did you end up a butcher, how did you end up running an inn, how did you end up as sexton, how did you start raising pigs, what got you into fishing, how did you end up in the watch]
    say: I picked it up as I went.
  liking the job:
    hears: [do you like your job, do you enjoy your work, what is the best part of your job, what do you love most about your work, is it a good job, do you enjoy all that paperwork, you must really love your work, you seem to enjoy what you do, is your work rewarding, are you proud of your trade, do you like being what you are, do you like being a soldier, is butchery work that you enjoy, do you like being steward, do you like running an inn, why do you like fishing so much, do you enjoy being the sexton, do you like keeping pigs]
    say: I like it well enough.
  hard work:
    hears: [is it hard work, what is the worst part of your job, do you ever get tired of your work, is your job difficult, have you ever thought of giving it up, do you get tired of it, that looks like hard work, it must be a tough job, doesn't the work get you down, do you ever get sick of doing the same thing, is it difficult being a woman in this trade, is it hard]
    say: It has its hard days.
  trade:
    hears: [how is business, do you get many customers, do you make a good living, are you rich, are you paid well, how much money do you make, is trade good, does it pay well, "busy day?", sold much today, how much do you earn]
    say: I get by.
  rest:
    hears: [do you ever sleep, do you ever take a day off, why are you still working so late at night, "still awake?", you are up late, you are up early, don't you ever rest, when do you sleep, shouldn't you be in bed, do you ever have a holiday, do you ever take a break, can't you sleep, you look tired, do you get any time off]
    say: I rest when nobody wants me.
  recommendation:
    hears: [what do you recommend, what is good here, what would you suggest I buy, what is your speciality]
    say: I recommend a pig, and a ham to keep the wolf off it.
  whereabouts:
    hears: [do you come here every day, are you always at this spot, where can I find you later, will you be here when I get back, when are you around, do you come here often, are you here every night, why are you not at your post, where are you off to]
    say: I am mostly here, and you can always ask the way to me.
  helpers:
    hears: [do you manage all this by yourself, does anybody help you, do you have any staff, do you work alone, is it hard running the place on your own, do you have an apprentice]
    say: I manage by myself.
  another trade:
    hears: [would you rather do something else, what would you be if you had another job, ever thought of changing your trade, would you swap jobs with anyone]
    say: No, this is what I am fit for.
  customers:
    hears: [who is your best customer, who is your worst customer, who buys from you, what are your customers like]
    say: Everybody comes to me sooner or later, and I have no complaints.
  mishaps:
    hears: [is the job dangerous, have you ever been hurt at work, what is the worst day you have had at work, has anything ever gone badly wrong for you]
    say: Nothing worse than a blister.
  retiring:
    hears: [will you ever retire, who will take over after you, what will you do when you are old, how much longer will you keep working]
    say: I shall go on as long as I can.
  starting age:
    hears: [how old were you when you started, at what age did you begin this work, did you start young]
    say: I started young, as everybody does.
  odd customers:
    hears: [what is the strangest customer you have had, what is the oddest thing that has happened at work, any funny stories from the job]
    say: Little happens in my work that would make a story.
  tricks of the trade:
    hears: [what is the secret of doing your job well, any tips of the trade, what makes a good butcher, what does it take to do what you do]
    say: Patience, mostly.
