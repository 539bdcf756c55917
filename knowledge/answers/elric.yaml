# Elric Dunn's own answers to what everybody is asked. The shared files have the examples.
replies:
  hard work: The roots are hard going, and the farewells. But I get long rests between.
  how it began: My uncle taught me to dig. When we landed I was the one holding a spade, and that was that.
  life before: I dug graves downriver, where the soil is heavier and the trade was brisker.
  why they came: Annis wanted to see trees. I thought that a frontier would be good for trade.
  childhood: I was a cheerful boy, always digging. My mother said that it would come to something.
  parents: They are long dead, and I made a very nice job of them both.
  best memory: The day that Annis first saw the oaks. She said nothing for a whole minute, which was a record.
  regrets: I always told Annis that I should go first. I dislike having been wrong.
  troubles: Only a dryness of the throat. Maud sells the cure.
  dislikes: An empty mug. I bear no grudges, since I get everybody in the end.
  leaving: No. Annis is here, and she is not one for moving.
  favourite place: The graveyard, third from the gate. It gets the morning sun.
  rest: I keep odd hours. There will be plenty of rest by and by.
  love life: There was only ever Annis, and there still is.
  trade: Slow. There has been no funeral for two years, and everybody looks dreadfully well.
  their day: Quiet. Everybody is where I left them.
  first days: I came on the first barge, nine days with the bell on my foot. We slept under the oaks, and nobody died for a year.
  a tale: I once paced round the mausoleum and made it forty steps. Next night it was forty-four. I have wondered since who came to stay.
  strange sights: I have seen one very strange thing, in the forest at night. It is my secret, and it goes well with ale.
  seen the skeletons: I go there many a night, and the skeletons take no notice. I have never been inside, having found no door.
  fear of the forest: No. The wolves want only pigs, and the skeletons I think of as other people's work.
  the inn: I am at the inn from eight to ten every night, looking thirsty.
  wisdom: It is short, and about six feet long. Have the ale.
  a job: There is hardly digging enough for one. The living is in pigs, so try Odo at the sty.
  a present: How kind, but no. I accept nothing but ale.
  sitting: Do. It is a treat to have company that can leave.
  friendship: With pleasure, {name}. My friendships tend to last.
  the player: I like you, {name}, and I think that you will last for years.
  leaving with plans: Until then, {name}. Everybody comes back to me eventually.
  back again: Welcome back, {name}. So few of mine return.
  a fine place: Yes. Nobody who has settled here has ever asked to be moved.
  duties: A sexton digs the graves, rings the bell and sweeps the chapel. Chiefly he waits.
  time in the job: Nineteen years here and thirty downriver, and never a complaint.
  happiness: I am happy here, and I have picked out a spot to stay in.
  loneliness: I am a little lonely in the evenings. By day I have eleven good listeners.
  beliefs: I believe that the dead are resting. If there is a god or an afterlife, none of them has mentioned it.
  favourite food: I like to drink ale, best of all when somebody gives it to me.
  spare time: &hobby In my spare time I guess people's heights.
  hopes: I hope that whoever digs mine keeps the corners square.
  fears: I am not afraid of death or the dead. It would be like a baker fearing bread.
  friends: &friends Most of my friends are underfoot. Of the upright ones, I like Odo best.
  recommendation: I recommend a look at the mausoleum, without your pigs.
  errand: &errand I need no help with the digging. But if you were to bring me an ale from the inn, I should be talkative.
  liking the job: I like the job, and I enjoy digging. It is outdoors, and the customers are patient.
  playing cards: I do not play cards, having nothing to lose. Maud and Nessa do, if you say "let's play cards".
  what are you doing: Waiting for custom. No hurry, on your part.
  oddest: I am told that it is me. I do have a secret, and a thirst.
  laying them to rest: No. I have wished them good evening, and offered them two very nice plots. They take no notice.
  who lies there: I would give a good deal to know. There is no name and no door, and I think that the two outside were once its tenants.
  remembering Annis: Annis was my wife for forty years, until a fever took her. She laughed at funerals, which is how we met.
  the fever: It was a marsh fever, six years ago. It took my Annis and the two Fenwicks, and has not been back.
  the dropped bell: It cracked when we dropped it on the jetty. I say we, out of kindness to Odo.
  the break-in: A pig came in and ate the flowers. It was the best attendance that we have had all year.
  Elric's tab:
    hears: [do you owe Maud money, why won't Maud give you credit, why can't you buy your own ale, I hear you ran up a bill at the inn]
    say: I owe Maud for forty ales. I have offered her a plot with a view, and she is being slow to take it up.
  a compliment: How kind. I shall find you a sunny spot.
  a criticism: It comes of the company that I keep. You will get used to me, sooner or later.
  about the player: How interesting. I like to know a little about people, for the stone.
  their fame: People do talk, while they can. What would you like to know?
  courting: No, there are no weddings here without a priest, and I am spoken for. Third from the gate.
  siblings: I had a brother and two sisters. I did all three, and very nicely.
  reputation: They are fond of me, but nobody likes to be looked at for long.
  reading: I read and write short pieces, in stone.
  condolence: Thank you, {name}. It is a little sad, and I find that I can bear it.
  whereabouts: I am at the chapel, except from eight to ten at night, when I am at the inn.
  dying: One lies down, and I see to the rest. But nothing in Moraf can harm you, only your pigs.
  the Fenwicks: Hob and Wil Fenwick built the jetty, and argued over every plank. The fever took them in one week. I have put a hedge between them.
  an introduction: Delighted, {name}. I hope that it will be a long acquaintance, and upright.
  recognising: Elric Dunn, the sexton. People do find me, in the end.
  a gift to choose: An ale, from the inn. I have been hinting for some time.
  prying: Not at all. It is pleasant to be asked while one can still answer.
  encouragement: How kind. I am really quite cheerful, underneath. Most of us are, underneath.
  amused: I am so glad. My usual audience gives nothing away.
  touched: Yes. One finds these things, if one digs.
  chilled: Do you think so? I have come to find it companionable.
  intrigued: I have thought so for years. It gives one something to do at night.
  pitying: Yes. I find that most things are a little sad, and bear it very well.
  birthplace: I grew up downriver, where the soil is heavier. I was fifty-one when we came.
  household: I live alone, in a lean-to behind the chapel. It is narrow, but one may as well get used to that.
  wanting children: Annis and I hoped for some, and none came. We had Nessa on loan for a while, which was lovely.
  talents: I can tell anybody's height at a glance, and have never had to trim.
  faults: Ale, when I can get it.
  looks: Long, stooped and dressed in black. It saves changing.
  their name: Elric, please. It was chosen for being short to carve.
  time of day: I like the night. It is very still here, and one sees things.
  dreams: I sleep little. When I do, Annis is there, telling me to wipe my feet.
  changing things: A new bell, and a pump that gave ale.
  drinking: I never refuse an ale, and it has never yet got the better of me.
  helpers: I work alone. Odo holds the other end, when there is one.
  another trade: I once thought of gardening, but things will keep coming up.
  customers: Mine are all alike, quiet and easily pleased.
  mishaps: I once dug too well, and was not found until evening.
  retiring: I shall stop on the day, and not before. Odo has promised to see to me.
  paying the tab: How kind, but she would miss it so. One ale in the hand would do more good.
  who owes: Only I am in debt, to Maud, for forty ales.
  devoted: One likes to take a pride. The results are so lasting.
  a smile: An ale, or a really square corner.
  first love: Once, for forty years, and I have not stopped.
  starting age: I dug my first at twenty-one. It is still there.
  odd customers: A gentleman once asked to try his for size. He said that he had never slept better.
  tricks of the trade: Square corners, and never seem eager.

  all right: I am well enough, and touched to be asked. The evenings are long without Annis, that is all, and company shortens them.
  their place: The chapel is the Duke's. I have a lean-to behind it, and a plot reserved.
  where they were: Among the graves, I expect, or at the inn between eight and ten.
  opening hours: The chapel never closes. My trade keeps no hours.
  the old days: You have come to the right man. Ask me about the first barge, the bell, the fever or the mausoleum.
  poor Elric: I miss my Annis, and Maud thinks that it shows. I am not so poor as all that.
  a call urged: That is kind. I have Odo at the inn, and Annis in the mornings, and now you.
  who needs help: I could be helped to an ale. And the sergeant has something to say to Brisa, and nobody to carry it.
  first winter: Wet and hungry, with thirty of us and six pigs in one hut. Annis laughed the whole way through, and I did not get a single customer.
  first death: Old Mother Pask, in our second year, at ninety. She was my first here, and very good about it.
  the bell now: It rings, after a fashion, but only for funerals. I have had no occasion for two years.
  off to see somebody: Go well. I shall see you again, one way or the other.
facts:
  errand:
    about: *errand
  Elric Dunn:
    best friend: *friends
    hobby: *hobby
