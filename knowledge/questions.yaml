# What players ask anybody about their life. Each character's answers are under answers/.
replies:
  life before:
    hears: [what did you do before this, where did you live before Moraf, what was your life like before you came here, what was your old home like, what were you before you settled here, tell me about your past, what is your life story, where did you work before you came here, what was it like downriver, what is your background, what's your story, where did you serve before this, tell me a little about yourself and your past, what were you before you were posted here]
    say: I lived downriver, as we all did.
  why they came:
    hears: [why did you come to Moraf, why did you leave your old home, what made you move here, what brought you to this village, why did you settle here of all places, what drew you to this place, did you choose to come here, why did you move to the frontier, why were you sent here, how did you come to live here, how did you wind up in this village, how did you end up living here, why were you posted to such a remote place, how did you come to end up in Moraf, how did you land up in Moraf]
    say: The Duke wanted settlers, and I wanted a change.
  childhood:
    hears: [what was your childhood like, what were you like as a child, tell me about when you were young, what was it like growing up, what did you want to be when you were little, did you have a happy childhood, what were you like as a kid, any memories from your youth, what games did you play as a child, did you go to school, were you a good child, what was it like being a kid here]
    say: It was quiet, and a long time ago.
  parents:
    hears: [tell me about your parents, are your parents still alive, what did your mother and father do, who raised you, what was your father like, were you close to your mum and dad]
    say: They were downriver people.
  best memory:
    hears: [what is your happiest memory, what was the best day of your life, what are you most proud of, do you have a favourite memory, what is the best thing that ever happened to you, what is your fondest memory, what is your greatest achievement, when were you happiest, share a memory with me]
    say: The day that I came here, I think.
  regrets:
    hears: [do you have any regrets, what is your biggest mistake, is there anything you would do differently, what is the worst thing that ever happened to you, what is your saddest memory, is there anything you wish you had done, have you ever done something you are ashamed of, what would you change about your life, what makes you sad]
    say: Nothing that I lose sleep over.
  troubles:
    hears: [is anything troubling you, what is your biggest worry, is something on your mind, what keeps you up at night, is something wrong, do you have any problems, is there anything troubling you that I could help with, you look worried, you seem sad, you look upset, what is bothering you, what do you worry about, is anything the matter, does anything worry you about the village]
    say: Nothing that you need worry about.
  fears:
    hears: [what are you afraid of, what is your greatest fear, does anything scare you, do you ever get frightened, are you scared of anything, ever been really scared, what frightens you most, do you have nightmares]
    say: Nothing much frightens me here.
  dislikes:
    hears: [what do you hate, what annoys you most, is there anything you dislike, what makes you angry, do you have any enemies, is there anyone you cannot stand, who don't you like, what gets on your nerves, any pet hates, what is the worst thing about living here, who is your least favourite person, which villager gives you the most trouble]
    say: Very little.
  happiness:
    hears: [are you happy here, do you like living here, what is it like to live in this village, do you like it here, how is life treating you here, is it a good place to live, are you content with your life, do you enjoy village life, are you glad that you came, do you like the village]
    say: I am happy here.
  leaving:
    hears: [do you ever want to leave, would you ever move away from the village, do you miss your old home, will you ever go back downriver, have you ever wanted to travel and see the world, are you ever homesick, ever thought of moving on, do you ever get away from here, would you like to live in a city, will you stay here for ever, do you ever think of going somewhere else, do you ever wish you had stayed where you were, do you like it here better than your old home, do you miss home, do you want to see the world]
    say: No, this is home now.
  loneliness:
    hears: [are you lonely, do you ever get lonely out here, don't you get bored, do you mind being on your own, it must be lonely, is it boring, isn't it dull doing this all day, do you wish you had more company, you must get lonely, do you ever feel left out, isn't it a lonely sort of job, don't you get lonely with only the dead for company, doesn't it get dull sitting here, that sounds a lonely way to live, who keeps you company]
    say: Seldom. It is a small village.
  beliefs:
    hears: [do you believe in god, are you religious, what do you believe in, is there an afterlife, do you go to the chapel to pray, do you have a faith, which gods do you worship, are you superstitious, do you believe in fate, do you believe in magic]
    say: I leave that to the sexton.
  favourite food:
    hears: [what is your favourite food, what do you like to eat, what is your favourite drink, what do you usually have for dinner, what do you like to drink, what did you have for breakfast, what is the best meal you ever had, do you like ham, can you cook]
    say: Whatever is going.
  favourite place:
    hears: [what is your favourite place in the village, where do you go to relax, which spot do you like best around here, what do you like most about Moraf]
    say: Just where I am.
  favourite colour:
    hears: [what is your favourite colour, which colour do you like best]
    say: I have never had to choose. Most things here are brown.
  spare time:
    hears: [what do you do for fun, do you have any hobbies, what do you do when you are not working, how do you spend your free time, what do you do in the evenings, do you ever relax, what do you do off duty, what do you do after work, how do you unwind, what do you enjoy doing, any interests outside work, what is your hobby, what are your hobbies, any hobbies, what do you do with your evenings]
    say: I have little time to spare.
  hopes:
    hears: [what is your dream, what do you hope for, what are your plans for the future, if you could have one wish what would it be, what do you want out of life, what would make you happy, what would you do if you were rich, where do you see yourself in ten years, do you have any ambitions, what do you want most]
    say: More of the same would suit me.
  friends:
    hears: [who is your best friend, do you have any friends, who is your closest friend in the village, who do you get on with best, who is your favourite person here, do you like anyone in the village, who do you trust most, who do you spend your time with, who do you talk to, do you get along with the others, who is your favourite customer, who is your closest friend]
    say: I get on with all of them.
  love life:
    hears: [do you have a sweetheart, do you have a girlfriend, do you have a boyfriend, are you seeing anyone, are you single, is there someone special in your life, is there anyone you fancy, got your eye on anybody, are you courting, would you like to marry one day, do you have your eye on anyone, is there anybody you are keen on, is there a woman in your life, have you ever had a romance]
    say: I have no sweetheart.
  own secret:
    hears: [do you have any secrets, what are you hiding, tell me something nobody knows about you, tell me a secret, do you have a secret of your own, tell me something about yourself that would surprise me, is there something you are not telling me, got any secrets]
    say: None worth the telling. The sexton has one, and will part with it for an ale.
  pets:
    hears: [do you have a pet, do you keep any animals of your own, do you have a dog or a cat, what is your favourite animal]
    say: I keep no pet. In Moraf it is pigs or nothing.
  their day:
    hears: [how has your day been, did anything happen today, how was your morning, anything interesting going on today, how is your evening going, "had a good day?", what have you been up to today, how has your week been]
    say: Much like yesterday, and none the worse for it.
  first days:
    hears: [were you one of the first settlers, did you come on the first barge, what was the journey here like, what do you remember of the first barge, what were the early days like, what was your first day here like, I hear you came on the first barge, was it hard in the beginning, what was the village like when you arrived, what were things like in the old days, do you remember arriving, what was Moraf like when you first came, were you one of the founders]
    say: The first barge came nineteen years ago, with a bell and six pigs.
  a tale:
    hears: [tell me a story, do you know any old tales of these parts, are there any local legends, tell me a ghost story, what is the best story you know, tell me something interesting, what is the funniest thing that ever happened here, do you know any folklore or myths, you must have some stories, what is the most exciting thing that ever happened to you, have you had any adventures]
    say: They say that the mausoleum was old when the oaks were acorns, and that nobody has ever found its door.
  strange sights:
    hears: [have you ever seen anything strange, seen anything weird around here, what is the oddest thing you have ever seen, have you noticed anything unusual at night, is anything suspicious going on, seen anything odd on the water, any mysteries around here, heard any strange noises at night, has anything spooky ever happened to you]
    say: Nothing stranger than the skeletons at the mausoleum.
  seen the wolf:
    hears: [have you ever seen the wolf, did you see a wolf today, have you had trouble with the wolves, have you ever been attacked by a wolf, do the wolves come into the village, seen any wolves about, any sign of the wolf lately, ever met a wolf up close, why don't the wolves attack the village]
    say: Only from a long way off. They keep to the forest and the oaks, and never come into the village.
  seen the skeletons:
    hears: [have you ever seen the skeletons, have you been to the mausoleum, have you ever been inside the mausoleum, have you ever gone deep into the forest, did you ever go near the tomb yourself, have you tried to get into the mausoleum, ever seen a skeleton up close, do you ever go into the woods, have you explored the forest, do the skeletons ever come into the village, have you ever been into the forest, do you believe the skeletons are real]
    say: I went once, as near as I cared to, and saw the skeletons walking. They never leave the mausoleum, and nobody has been inside.
  fear of the forest:
    hears: [are you scared of the skeletons, are you afraid of the wolves, do the skeletons frighten you, doesn't it worry you living so near the undead, are you afraid of the skeletons]
    say: No. They never touch people, and they never come into the village.
  own herding:
    hears: [have you ever herded pigs yourself, do you own any pigs, did you have to earn your plot too, do you have a plot of land]
    say: No, I have my own work. The plots are for those who come now, and herd.
  playing cards:
    hears: [do you play cards, do you ever play cards, are you any good at cards, have you ever played against Maud, do you like card games, are you easy to beat, are you a good player]
    say: Maud and Nessa are the ones who play.
  the inn:
    hears: [do you ever go to the inn, will you be at the inn tonight, do you drink at the tavern, where will you be this evening, what time do you go to the inn]
    say: Most of us are at the inn of an evening.
  wisdom:
    hears: [what is the meaning of life, what has life taught you, do you have any words of wisdom, what is the secret of a good life, any advice about life, what is your philosophy, what matters most in life, what is your motto]
    say: Shut the gate, and carry a ham.
  siblings:
    hears: [do you have any brothers or sisters, are you an only child, any siblings, do you have relatives in the village]
    say: I have no brothers or sisters.
  knowing everybody:
    hears: [do you know everyone here, do you know the other villagers well, does everybody know everybody in this village]
    say: Yes, all sixty. Name anybody, and I will tell you what I think of them.
  reputation:
    hears: [what do the others think of you, do people respect you, are you popular in the village, do people like you]
    say: They seem to put up with me. Ask them, and tell me what they say.
  reading:
    hears: [can you read and write, do you like books, have you read anything good, do you like poetry]
    say: Enough to count coins and sign my name. The only books here are the steward's ledgers.
  music:
    hears: [do you like music, can you play an instrument, do you dance, what is your favourite song]
    say: There is little music in Moraf, apart from the pigs and a cracked bell. I do not add to it.
  seasons:
    hears: [what is it like here in winter, what is your favourite season, does it ever snow, does the river freeze or flood, are the summers hot]
    say: One season is much like another here, mild and a little damp. The acorns never seem to stop.
  birthplace:
    hears: [were you born in Moraf, were you born here, were you raised in this village, where were you brought up, are you from around here, have you lived here all your life, are you a local]
    say: I came from downriver, as we all did.
  household:
    hears: [do you live alone, who do you live with, what is your house like, is your home comfortable, can I see where you live]
    say: I have a small place of my own, and do not show it.
  wanting children:
    hears: [did you ever want children, would you like to have kids one day, do you wish you had a family, why did you never have children, would you like grandchildren]
    say: Things are well enough as they are.
  talents:
    hears: [what are you good at, do you have any hidden talents, what is your greatest strength, can you do any tricks]
    say: My work, and little else.
  faults:
    hears: [what is your worst habit, do you have any flaws, what are you bad at, do you have a temper]
    say: I have my share of faults, and the others will list them for you.
  looks:
    hears: [what do you look like, what are you wearing, how tall are you]
    say: Much as you see me.
  their name:
    hears: [what does your name mean, who were you named after, that is an unusual name, do you have a nickname, what should I call you, do you have a first name, what does your mother call you]
    say: It is only the name that I was given, and it will do.
  time of day:
    hears: [what is your favourite time of day, are you a morning person, do you prefer day or night, what is it like here at night]
    say: Evening is best here, when the work is done and the inn is lit.
  dreams:
    hears: [what do you dream about at night, had any strange dreams]
    say: I sleep soundly, and remember none of it.
  changing things:
    hears: [what would you change about the village, what would you do if you were the Duke, if you were in charge what would you do, what does this place lack]
    say: I should ask for a miller, and fewer wolves.
  drinking:
    hears: [do you drink, do you like ale, have you ever been drunk, are you fond of a drink]
    say: I take a little, now and then.
  travels:
    hears: [have you ever been anywhere else, have you seen the sea, have you been to the Duke's castle, what is the furthest you have travelled, when did you last go downriver]
    say: I have seen the river from downriver to here, and no more. I have not been back since I came.
  first love:
    hears: [were you ever truly in love, who was your first love, has your heart ever been broken, have you ever been in love]
    say: That was long ago, if at all.
  swimming:
    hears: [can you swim, do you ever go in the river]
    say: Not in that river. It is cold, and there is a pike.
