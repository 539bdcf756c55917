# Walking, dropping, picking up and giving, in a player's own words. `a|b` and `(a b|c|)` are choices.

# Left off the front of a line.
idle:
  - ok|okay|k|right|alright|well|now|so|then|and|yes|yeah|sure|fine|good|great|cool|oh|um|hey|hi|hello
  - please|pls|plz|thanks|just|quick|quickly|kindly|first|next|sorry|also|oops|whoops|wait|actually
  - (thank you|all right|very well|come on|i think|i guess|i suppose|excuse me)
# Left off its end.
trailing:
  - please|pls|plz|now|then|again|next|first|quickly|quick|thanks|too|instead|sir|madam|friend|mate|bye|goodbye|asap|lol
  - (a bit|a little|a while|see you|thank you|right now|right away|at once|if you please|if you would|my friend|good sir|kind sir|for me)

# The player says what they will do.
intends:
  - (let's|lets|let us|let me|lemme|time to|it's time to|its time to|going to|gonna|i|we|me)
  - (i'll|ill|i will|i shall|we'll|we will|i'm|im|i am|we're|we are|i'd better|i had better|i better)
  - (i'm|im|i am|we're|we are) (going to|gonna|about to|ready to)
  - (i|we|me|) (want|need|have|wish|would like|got) (to|)
  - (i'd like to|id like to|i wanna|wanna|i gotta|gotta|i must|i should|we should|we must)
# They ask, so goods move only after a yes. Whether one may go somewhere is for an NPC to say.
asks: [(can|could|may|shall|might) i|we]
bids: [(can|could|will|would) you|u, (shall|can) we]

verbs:
  go:
    - (go|going|walk|walking|head|heading|run|running|travel|move|hurry|proceed|stroll|wander|march|rush|ride|journey|goto|goin|headin|headed|hasten|hurry|dash|jog|pop|nip|trek|hike|sprint|continue|press on|venture|teleport|tp|walks|heads|goes|runs) (back|over|off|on|down|up|on over|straight|)
    - (get going|get moving|go now|go right|go quickly|return|returning|back|off|onward|onwards|make my way|make our way|set off|set out|on my way|off we go|off i go|get back|get over)
    - (take|lead|bring|walk|guide|escort) (me|us) (back|over|)
  # These need no `to`.
  visit: [(visit|go see|go and see|go visit|go and visit|go find|go and find|approach|make for|head for|heading for|making for|set off for|leave for|leaving for)]
  drive: [take|bring|lead|walk|herd|drive]
  drop: [(drop|drops|throws|tosses|dropping|throw|toss|chuck|discard|dump|put down|set down|lay down|throw down|throw away|get rid of|let go of|release)]
  # These mean `drop` only with one of `down` after the goods.
  put: [put|puts|set|sets|lay|place|leave]
  pick: [(pick up|picks up|picks|picking up|pickup|pick|collect|gather|gather up|retrieve|scoop up|lift|take back|get back|loot)]
  # These may as well be said to a trader.
  take: [take|takes|get|grab|grabs|fetch]
  give: [(give|gives|hands|hands over|giving|hand|hand over|pass|donate|deliver|gift)]
  offer: [offer|present|bring|stand|treat]

# Whole lines that follow the last directions.
onward:
  - (go|walk|head|off we go|take me|take us|lead me) (there|over there|that way|to it|to him|to her|to them|to that place)
  - (let's go|lets go|let us go|off we go|off i go|on my way|lead the way|lead on|follow the directions|follow your directions|follow those directions|follow the arrow)

# Anywhere in a line that is typed during a duel.
yielding:
  - (i|we|i'll|ill|let me|i want to|i'd like to) (give up|give in|concede|surrender|resign|forfeit|yield|fold|quit)
  - (you win|u win|you won|you've won|you have won|you beat me|i lose|i'm giving up|im giving up)
  - (stop|end|quit|leave|cancel) (the|this|our) game|duel|match
  - (stop playing|don't want to play|dont want to play|do not want to play)
# Or as the whole of one.
yields: [give up, give in, surrender, resign, forfeit, yield, fold]

# After where to go.
asides: [and, with, so, because, then, to]
down: [(down|here|there|down here|away|on the ground|on the floor|down on the ground|behind)]
up: [(up|back|up again|back up|from the ground|off the ground|from the floor|off the floor|here|i dropped|that i dropped)]
purposes: [for, so, to, near, by, beside]

it: [it, this, that, this one, that one, one]
them: [them, these, those, em]
everything: [all, everything, the lot, it all, them all, all of it, all of them, all my stuff, my stuff, all my things]
listener: [you, u, ya, him, her, them, yourself]
among: [of my|the|these|those]
pointers: [this, that, these, those, another]

# What comes before and after goods that are held out to a listener.
gifts:
  opening:
    - (here you go|here you are|here's|heres|here is|here are|here|have|take|accept|here have|here take|want|fancy|care for)
    - (would you like|do you want|how about|you can have|i want you to have|i'd like you to have|id like you to have|this is for you|these are for you|a gift for you|a present for you)
    - (i|i've|ive|i have|) (brought|bought|got|fetched) (you|)
    - (i have|this is|these are)
  closing: [(for you|is for you|are for you|on me|as a gift|as promised|as you asked|it's yours|its yours|it is yours|it's for you|it is for you|it's on me|my treat)]
  # With no `you` in the line, these only tell of what one has.
  weak: [i have, this is, these are, (i|i've|ive|i have|) (bought|got|fetched)]
  # And these are offers only as questions.
  asking: [want, fancy]
  # The rest are read only of goods that the listener waits to be given.
  # They may stand before the name: `a nice mug of ale`.
  trimmings:
    - nice|cold|hot|fresh|good|fine|big|little|lovely
    - (mug|pint|tankard|cup|glass|bottle|flask|jug|jar|slice|piece|bowl|plate|bag|bit|bunch) of
  # What follows one of these says why: `for your dry throat`.
  reasons:
    - for (you|your|that|being|all|telling|helping)
    - to (wet|help|say|thank|loosen|keep|cheer|warm|drink|eat)
    - (so|as|if|because|since|now|like|in exchange|in return|from|you wanted|you asked|i promised|i owe)
