# Elric Dunn's own answers to what everybody is asked. The shared files have the examples.
replies:
  hard work:
    say: The roots are hard going, and the farewells. But I get long rests between.
  how it began:
    say: My uncle taught me to dig. When we landed I was the one holding a spade, and that was that.
  life before:
    say: I dug graves downriver, where the soil is heavier and the trade was brisker.
  why they came:
    say: Annis wanted to see trees. I thought that a frontier would be good for trade.
  childhood:
    say: I was a cheerful boy, always digging. My mother said that it would come to something.
  parents:
    say: They are long dead, and I made a very nice job of them both.
  best memory:
    say: The day that Annis first saw the oaks. She said nothing for a whole minute, which was a record.
  regrets:
    say: I always told Annis that I should go first. I dislike having been wrong.
  troubles:
    say: Only a dryness of the throat. Maud sells the cure.
  dislikes:
    say: An empty mug. I bear no grudges, since I get everybody in the end.
  leaving:
    say: No. Annis is here, and she is not one for moving.
  favourite place:
    say: The graveyard, third from the gate. It gets the morning sun.
  rest:
    say: I keep odd hours. There will be plenty of rest by and by.
  love life:
    say: There was only ever Annis, and there still is.
  trade:
    say: Slow. There has been no funeral for two years, and everybody looks dreadfully well.
  their day:
    say: Quiet. Everybody is where I left them.
  first days:
    say: I came on the first barge, nine days with the bell on my foot. We slept under the oaks, and nobody died for a year.
  a tale:
    say: I once paced round the mausoleum and made it forty steps. Next night it was forty-four. I have wondered since who came to stay.
  strange sights:
    say: I have seen one very strange thing, in the forest at night. It is my secret, and it goes well with ale.
  seen the skeletons:
    say: I go there many a night, and the skeletons take no notice. I have never been inside, having found no door.
  fear of the forest:
    say: No. The wolves want only pigs, and the skeletons I think of as other people's work.
  the inn:
    say: I am at the inn from eight to ten every night, looking thirsty.
  wisdom:
    say: It is short, and about six feet long. Have the ale.
  a job:
    say: There is hardly digging enough for one. The living is in pigs, so try Odo at the sty.
  a present:
    say: How kind, but no. I accept nothing but ale.
  sitting:
    say: Do. It is a treat to have company that can leave.
  friendship:
    say: With pleasure, {name}. My friendships tend to last.
  the player:
    say: I like you, {name}, and I think that you will last for years.
  leaving with plans:
    say: Until then, {name}. Everybody comes back to me eventually.
  back again:
    say: Welcome back, {name}. So few of mine return.
  a fine place:
    say: Yes. Nobody who has settled here has ever asked to be moved.
  duties:
    say: A sexton digs the graves, rings the bell and sweeps the chapel. Chiefly he waits.
  time in the job:
    say: I have been sexton here for nineteen years, and never had a complaint.
  happiness:
    say: I am happy here, and I have picked out a spot to stay in.
  loneliness:
    say: I am a little lonely in the evenings. By day I have eleven good listeners.
  beliefs:
    say: I believe that the dead are resting. If there is a god or an afterlife, none of them has mentioned it.
  favourite food:
    say: I like to drink ale, best of all when somebody gives it to me.
  spare time:
    say: In my spare time I guess people's heights.
  hopes:
    say: I hope that whoever digs mine keeps the corners square.
  fears:
    say: I am not afraid of death or the dead. It would be like a baker fearing bread.
  friends:
    say: &friends Most of my friends are underfoot. Of the upright ones, I like Odo best.
  recommendation:
    say: I recommend a look at the mausoleum, without your pigs.
  errand:
    say: &errand I need no help with the digging. But if you were to bring me an ale from the inn, I should be talkative.
  liking the job:
    say: I like the job, and I enjoy digging. It is outdoors, and the customers are patient.
  playing cards:
    say: I do not play cards, having nothing to lose. Maud and Nessa do, if you say "let's play cards".
  what are you doing:
    say: Waiting for custom. No hurry, on your part.
  oddest:
    say: I am told that it is me. I do have a secret, and a thirst.
  laying them to rest:
    say: No. I have wished them good evening, and offered them two very nice plots. They take no notice.
  who lies there:
    say: I would give a good deal to know. There is no name and no door, and I think that the two outside were once its tenants.
  the secret told:
    say: Then you know as much as I do. They come to the stump only when nobody is looking, so leave all as it lies.
    when: {flag: stood elric a drink}
  remembering Annis:
    say: Annis was my wife for forty years, until a fever took her. She laughed at funerals, which is how we met.
  the fever:
    say: It was a marsh fever, six years ago. It took my Annis and the two Fenwicks, and has not been back.
  the dropped bell:
    say: It cracked when we dropped it on the jetty. I say we, out of kindness to Odo.
  the break-in:
    say: A pig came in and ate the flowers. It was the best attendance that we have had all year.
  Elric's tab:
    say: I owe Maud for forty ales. I have offered her a plot with a view, and she is being slow to take it up.
  a drink:
    hears: [I brought you an ale, here is an ale for your dry throat, want another ale, this ale is for you, have a drink on me,
      take this ale, "I brought you an ale, here you go", "take this ale, it is for you"]
    say:
      - when: {has: ale}
        say: Bless you, {name}. Now ask me about the secret.
        do: [{take: ale}, {set: stood elric a drink}, {rumour: {text: "{name} has stood the sexton a drink.", name: generous}}]
      - How kind, but I see no ale on you. Maud sells it at the inn, for a coin.
  who the skeletons were:
    say:
      - when: {flag: stood elric a drink}
        say: I think that they were herders once. They have remembered the acorns and the pigs, and forgotten how to be gentle.
      - I have an idea about that, but it is part of my secret, and my throat is far too dry.
  own secret:
    hears: [I heard you have a secret, Maud says you know something, they say you will talk for an ale, will you share your secret with me]
    say:
      - when: {flag: stood elric a drink}
        say: On still nights the skeletons leave acorns in a hollow stump, in neat rows. I think that they used to keep pigs.
      - My throat is far too dry for secrets. Now, if somebody were to give me an ale...
  the sexton's secret:
    say: It is my secret, and I tell it to whoever gives me an ale and then asks.
  a compliment:
    say: How kind. I shall find you a sunny spot.
  a criticism:
    say: It comes of the company that I keep. You will get used to me, sooner or later.
  about the player:
    say: How interesting. I like to know a little about people, for the stone.
  their fame:
    say: People do talk, while they can. What would you like to know?
  courting:
    say: No, there are no weddings here without a priest, and I am spoken for. Third from the gate.
  siblings:
    say: I had a brother and two sisters. I did all three, and very nicely.
  reputation:
    say: They are fond of me, but nobody likes to be looked at for long.
  reading:
    say: I read and write short pieces, in stone.
  condolence:
    say: Thank you, {name}. It is a little sad, and I find that I can bear it.
  whereabouts:
    say: I am at the chapel, except from eight to ten at night, when I am at the inn.
  ale's friend:
    say: I do. Give it to me, and I shall tell you a secret.
  dying:
    say: One lies down, and I see to the rest. But nothing in Moraf can harm you, only your pigs.
  the Fenwicks:
    say: Hob and Wil Fenwick built the jetty, and argued over every plank. The fever took them in one week. I have put a hedge between them.

facts:
  errand:
    about: *errand
  Elric Dunn:
    best friend: *friends
