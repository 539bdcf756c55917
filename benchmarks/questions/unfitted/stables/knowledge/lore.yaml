facts:
  saddle: {price: A saddle is ninety pence., maker: Saddles are made by Wynn.}
  racecourse: {location: The racecourse lies beyond the mill., owner: Lord Ferrars}
  races: {day: The races are run every Saturday.}
  horse: {diet: oats and hay, lifespan: thirty years}
  horseshoe: {price: two pence}
  farrier: {name: Big Tilda, home: Forge Lane}
  Comet: {age: nine, owner: Widow Ash, colour: dapple grey}
  derby: {about: It is the great race of the summer., prize: a gold cup}
  pony: {price: twelve crowns, height: eleven hands}
replies:
  thrown:
    hears: ["my horse threw me", "I fell off the mare", "I got bucked off"]
    say: My reply to thrown.
  lame:
    hears: ["my horse is limping", "the mare has gone lame", "something is wrong with his leg"]
    say: My reply to lame.
  shoe:
    hears: ["my horse lost a shoe", "he has thrown a shoe", "one of her shoes came off"]
    say: My reply to shoe.
  board:
    hears: ["can I leave my horse here tonight", "have you a stall free", "will you stable her for a week"]
    say: My reply to board.
  lessons:
    hears: ["can you teach me to ride", "I have never ridden before", "I want riding lessons"]
    say: My reply to lessons.
  calm:
    hears: ["how do I calm a nervous horse", "she spooks at everything", "my horse is frightened of carts"]
    say: My reply to calm.
  won:
    hears: ["I won the race", "my horse came in first"]
    say: My reply to won.
  lost race:
    hears: ["I lost the race", "my horse came in last"]
    say: My reply to lost race.
  tip:
    hears: ["who will win the race tomorrow", "which horse should I bet on", "got any racing tips"]
    say: My reply to tip.
  stolen:
    hears: ["somebody stole my horse", "my mare has been taken", "a thief rode off on my gelding"]
    say: My reply to stolen.
  work:
    hears: ["do you need a stable hand", "can I work for you", "I am looking for a job"]
    say: My reply to work.
  scar:
    hears: ["how did you get that scar", "what happened to your face"]
    say: My reply to scar.
  jockey:
    hears: ["were you ever a jockey", "did you use to race", "have you ridden in a race"]
    say: My reply to jockey.
  favourite:
    hears: ["which horse do you like best", "do you have a favourite"]
    say: My reply to favourite.
  cheat:
    hears: ["you sold me a sick horse", "you cheated me", "that nag is older than you said"]
    say: My reply to cheat.
  praise:
    hears: ["your horses are beautiful", "what a fine stable", "you keep them well"]
    say: My reply to praise.
  pet:
    hears: ["can I stroke her", "may I give him an apple", "can I pet the horses"]
    say: My reply to pet.
  family:
    hears: ["are you married", "do you have children", "have you any family"]
    say: My reply to family.
