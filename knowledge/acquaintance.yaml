# What a friendly newcomer asks anybody on getting to know them. See answers/ for each one's words.
replies:
  all right:
    hears: [are you all right, are you okay, "you ok?", is everything all right with you, how are you holding up, how are you feeling today, people are worried about you, I came to see how you are, I wanted to check on you, are you coping]
    say: Quite all right, and it is kind of you to ask.
  their place:
    hears: [is this place yours, do you own this place, is this your shop, does all this belong to you, are you the owner, do you run this place, "nice spot, is it your own", is this your inn, is this your jetty, is the chapel yours, is this your sty]
    say: Most things here are the Duke's.
  where they were:
    hears: [where have you been, where were you, where did you go, where did you get to, I couldn't find you earlier, I came by and you were not here, where did you disappear to, why did you walk off, you were gone when I came]
    say: Never far away.
  opening hours:
    hears: [when do you open, what time do you close, are you open, are you still open, what are your opening hours, are you shut for the night, is it too late to trade]
    say: I am to be had at any hour.
  others' hours:
    hears: [when do the shops open, what time does the butcher open up, is the butchery closed at night, when does the sty open, when will Brisa be back, when does Odo come back, do I have to wait until morning to sell, why is nobody at the shop, I have pigs to sell and can't find Brisa, where has the butcher got to, Odo is not at the sty]
    say: Nobody here closes. Odo and Brisa are at the inn from nine to eleven at night, and at the pump for an hour by day, and they trade wherever they stand.
  the old days:
    hears: [who should I ask about the old days, who knows the village's history best, who remembers the early years, who can tell me about the past, is there a local historian, I want to learn about the history of this place, where can I find out how it all began]
    say: Elric at the chapel remembers most, and Odo and Gorun came on the first barge with him. Maud has whatever they leave out.
  who needs help:
    hears: [does anybody here need help, is there someone I could help, who could do with a hand, is anybody in the village in difficulty, how can I be useful to the village, does anyone need anything done, who needs cheering up]
    say: Elric at the chapel would be glad of an ale and some company. And the sergeant has something to say to Brisa, and nobody to carry it.
  at night:
    hears: [where is everybody at night, where does everyone go after dark, where did everyone go, where are all the people right now, why is nobody about, has everybody gone to bed, where is everybody, where has everyone gone, where is everyone just now]
    say:
      - when: {hour: [19, 23]}
        say: At the inn, or on the way. Nessa comes at seven, Elric at eight, and Odo and Brisa at nine. Gorun and the sergeant keep to their posts.
      - Most of us are at the inn between seven and eleven in the evening, and otherwise at our work. Name anybody, and I will point the way.
  next door:
    hears: [who will my neighbours be, who has the plot next to mine, who else has land in the south field, who would I be living beside]
    say: Nine settlers have plots in the south field, and keep to themselves. Nobody lives there, since the plots are not built on.
  building:
    hears: [can I build on my plot, may I put up a cottage on my land, can I live on my plot, do I get a house with the land, could I build a home here, can I buy a house]
    say: No. A plot makes you a citizen, but nobody may build on it, and there is no house to buy or rent.
  a call urged:
    hears: [you should visit Elric, could you look in on the sexton, Elric seems lonely, I think Elric needs a friend, will you sit with Elric some evening, somebody should keep an eye on him, I am worried about Elric]
    say: He has been lonely since Annis died. He comes to the inn at eight, and we see that he does not sit alone.
  poor Elric:
    hears: [why poor Elric, what is the matter with Elric, is Elric all right, why do you feel sorry for the sexton, why is Elric so sad, is Elric lonely, why does Elric drink]
    say: He lost his wife Annis to the fever six years ago, and the evenings are long. An ale and a listener do him good.
  off to see somebody:
    hears: [I'll go and find Odo, "thanks, I will go and talk to the butcher", I shall pay Maud a visit, I'm off to see the sergeant, I will go and ask Elric, I'm going to feed my pig now]
    say: Do. Come back and say how you got on.
  first winter:
    hears: [what was that first winter like, how did you survive the first year, was the first winter hard, how did the settlers manage at the start, what did you eat that first winter]
    say: It was mild, wet and hungry. The thirty settlers shared one hut with six pigs, lived on acorn bread, and all saw the spring.
  first death:
    hears: [who was the first to die here, who was the first one buried, who was the first person to die in the village, which settler died first]
    say: Old Mother Pask, in our second year, at ninety. The sexton can show you where.
  the bell now:
    hears: [does the bell still work, is the bell ever rung, why do I never hear the bell, can the cracked bell still be rung]
    say: It still rings, crack and all, but only for funerals. There has been none for two years.
  the miller's people:
    hears: [did the miller leave anybody behind, did he have a wife and children, was the miller married, did he leave a family here, has the miller any kin in the village]
    say: The miller was a bachelor, and left nobody behind but the mice.
  why he stays away:
    hears: [why won't the miller come back, what makes you think he has gone for good, why do they say he is not coming back, what is keeping the miller, why did the miller really leave, why do you say he will never return, how do you know he is not coming back]
    say: A millstone does not take two years, and he went in his best hat. Maud's son has seen him at a widow's window.
  the mill's future:
    hears: [will the mill ever work again, is anybody going to reopen the mill, can the mill be started up again, what will become of the mill]
    say: Not until it has a stone and a miller. The steward has written to the Duke for both, and nobody expects either.
  borrowing tools:
    hears: [can I borrow your knife, lend me your cleaver, could I have a spear to fight the wolves, may I use your spade, can you lend me a weapon, can I borrow that]
    say: No, nobody here lends tools or weapons. For wolves you want a ham or a guard.
  own family:
    hears: [can I bring my family, could my wife come and join me, may I send for my children]
    say: Each settler comes alone, and earns a plot alone. Friends may come the way that you did.
  eating well:
    hears: [do you get enough to eat, are you eating properly, have you had your dinner]
    say: Nobody goes hungry in Moraf, thank you.
