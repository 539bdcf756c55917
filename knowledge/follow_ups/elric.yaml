# What players say next, after something that Elric Dunn has said or is known for.
replies:
  Annis:
    hears: [how did you meet Annis, how did you meet your wife, what was Annis like, can I see her grave, do you miss your wife, what did Annis look like, what do you miss most about her, she sounds wonderful]
    say: She was small and loud, and laughed at funerals, which is how we met. I miss it daily. She is third from the gate, and likes visitors.
  mending the bell:
    hears: [can the bell be fixed, why don't you get a new bell, can I hear the bell]
    say: There is no smith to mend it, and we are used to the note. You will hear it when somebody dies.
  no priest:
    hears: [why is there no priest, are you the priest, which god is the chapel for]
    say: I am only the sexton. The Duke meant to send a priest, and till he does, the chapel is for any god who will have it.
  my height:
    hears: [how tall do you think I am, why do you guess people's heights, are you measuring me]
    say: About five feet nine, lying down. It is only a professional interest.
  gloom:
    hears: [isn't it a depressing job, does it make you sad to bury people, isn't it creepy working among the dead, how do you stay so cheerful, "does it frighten you, working at night", aren't you scared in the graveyard]
    say: It neither lowers me nor frightens me. I meet everybody at their most peaceful.
  her death:
    hears: [how did Annis die, how did your wife die, when did Annis pass away, how did she die, were you beside her when she died, did she suffer, what were her last words]
    say: She died of a marsh fever, six years ago. It took four days, and I sat with her for all of them. Her last words were "Wipe your feet."
  news for Annis:
    hears: [what do you tell Annis, do you really talk to your wife's grave, does she ever answer, do the dead speak to you]
    say: I tell her who has come, and what Maud said. She does not answer, which is new, but I know what she would say.
  the first grave:
    hears: [who was the first of the settlers to die, who was the first person you buried here, whose is the oldest grave, who were the six old settlers]
    say: Old Mother Pask was first, in our second year, at ninety. Five more of the old ones followed in their own good time.
  the last grave:
    hears: [who died last, who was the last person you buried, when was the last funeral, who was the bargeman, has anyone died recently, who was the most recent, what bargeman, tell me about the bargeman]
    say: A bargeman, two years ago, who sat down on the jetty and stayed. Nobody knew his name, so his stone says Bargeman.
  the first miller:
    hears: [who was the first miller, how did the first miller die, is that the same miller who left]
    say: That was Jon Garth, who built the mill and died of age. The one who went downriver is the second, and I have kept him a place.
  the count:
    hears: [how many people have you buried, how many graves are there, how many are buried in the graveyard]
    say: Eleven, here. I had hoped for more from a frontier.
  his own grave:
    hears: [where will you be buried, who will bury you, which spot have you picked out, who will dig your grave]
    say: Fourth from the gate, next to Annis. Odo has promised to dig it, and I have marked the corners.
  digging:
    hears: [can I dig a grave, can I help you dig, can I dig up the graves, is there treasure in the graves]
    say: No. I do all the digging, and there is nothing down there but friends.
  thirst:
    hears: [why do you drink so much, why are you always thirsty, haven't you had enough ale]
    say: It is dusty work, and the evenings are long since Annis. And I only drink what I am given.
  the growing tomb:
    hears: [what do you mean that the mausoleum is larger on some days, how can a tomb change size, why is there no moss on it]
    say: It is forty paces round on some days, and forty-four on others. I cannot explain it, and the moss will have nothing to do with it.
  a live one:
    hears: ["what do you mean, a live one", why do your acquaintances lie down, who are your eleven listeners, why are you sorry that I look well]
    say: I mean only that most of the people I know are in the graveyard. It is a pleasure to be answered.
  their marriage:
    hears: [how long were you married, how many years did you have with Annis, were you happy together, how old were you when you married, would you marry again]
    say: I married at twenty-four and had forty years of her. It was not enough, and I want no other.
  flowers:
    hears: [can I leave flowers on her grave, may I pay my respects, can I visit the graves, can I bring something for Annis, does anybody come to the graves, can I light a candle for Annis, may I say a prayer for her]
    say: Few visit but me, and she would like it. The graveyard is just beside the chapel, and you need bring nothing but the news.
  rites:
    hears: [can you bless my pigs, can you bury my pig, will you say a prayer for me, can I make a confession, can you hold a funeral for my pig]
    say: No, I am no priest, and the wolves leave nothing to bury. But I shall think kindly of you both.
  the stones:
    hears: [what is written on the gravestones, do you carve the headstones, what does Annis's stone say, what will your epitaph be, what would you carve on my stone, what would my epitaph be]
    say: I carve a name and one true thing. Annis has "She laughed", mine will say "Next", and yours "Asked questions".
  depth:
    hears: [how deep do you dig, how long does it take to dig a grave, what is the secret of a good grave]
    say: Six feet deep and square at the corners. It takes a day, and nobody hurries me.
  not his:
    hears: [are the skeletons people you buried, did the skeletons come out of your graveyard, could your dead rise too, are any graves empty]
    say: No. All eleven of mine are where I put them, and those two were walking before we came.
  worshippers:
    hears: [does anyone come to pray, are there services in the chapel, do people come to the chapel much, is there a service on Sunday]
    say: There are no services. Odo comes when he has sold a favourite, and the sergeant at eleven, to see that we are still here.
  causes:
    hears: [what did most of them die of, how did the people in the graveyard die, are any children buried here, was anyone here killed by wolves or skeletons]
    say: Three of fever and eight of age. There are no children, and nobody was ever killed, I am glad to say.
  finds:
    hears: [have you found anything while digging, ever dug up old bones or relics, what is the strangest thing you have dug up, what spoon, tell me about the spoon]
    say: Only roots, and one spoon. Whoever built the mausoleum left nothing else behind.
  Annis's view:
    hears: [what would Annis think of me, would your wife have liked me, what would Annis say]
    say: She would have fed you, and laughed at your pig. I shall tell her about you in the morning.
  the hereafter:
    hears: [are you afraid of dying, where do the dead go, do you fear your own death, what do you think happens after death, is there anything beyond the grave]
    say: One lies down, and I see to the rest. None of mine has come back to complain, so I am not afraid of it.
  Mother Pask:
    hears: [who was Mother Pask, why did a woman of ninety come to Moraf, tell me about Old Mother Pask]
    say: Old Mother Pask was my first here, at ninety. She came because she had never been anywhere. She said that it was not worth it, and died content.
  regards to Annis:
    hears: [say hello to Annis for me, remember me to your wife, she was lucky to have you, you must have loved her very much]
    say: Thank you, {name}. I shall tell her that you said so, in the morning.
  the records:
    hears: [what is in your burial records, do the chapel records go back before the village, is there anything written about the mausoleum, can I see your register]
    say: My book has eleven names, and begins with us. Whoever was here before left not a word, only the mausoleum.
  ringing:
    hears: [when do you ring the bell, can I ring the bell, what does the bell sound like]
    say: Only I ring it, and only for funerals. It sounds like a dropped pan, and cheers everybody up.
  reunion:
    hears: [will you see Annis again, do you think she is waiting for you, do you believe that she can hear you]
    say: I hope so. I have the plot beside her, and she never could let a silence last.
  not telling Maud:
    hears: [why won't you tell Maud, why have you never told Maud your secret, why does it have to be ale]
    say: Maud has never stood me one, and it does her so much good to wonder.
