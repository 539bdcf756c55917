# What a player may want of a trader or a card player. X is goods: `two fat pigs`, `a ham and an
# ale`, `it`, `three`. N is a number of coins. Articles are not read, and any of these may be
# followed by `terms`.

# Carried out at once, if the line has nothing else but `polite` words and no question mark.
orders:
  buy:
    - (i|we) (want|need|would like) to (buy|purchase|hire|order|rent) (me|) X
    - (i will|we will|let me|i shall|i|) (buy|purchase|hire|rent) (me|myself|) X
    - (i will|we will|i shall|let me) (take|have|get|order) X
    - sell (me|us) X
    - (i am|we are) buying X
  sell:
    - (i|we) (want|need|would like) to sell (you|) X
    - (i will|we will|let me|i shall|i|) sell (you|) X
    - buy X from me
  duel:
    - (let us|i want to) play for N|X
    - (let us|i want to|shall we|can we|want to|do you want to|care to|can i|will you|would you like to|) play (cards|a game of cards|a card game|a game|a hand|a round|a hand of cards|a round of cards) (with me|with you|)
    - (fancy|care for|up for|how about|time for) (cards|a game of cards|a game|a duel|a hand|a hand of cards|a rematch)
    - (i|) challenge you (to a duel|to cards|to a game of cards|to a game|)
    - (let us duel|i want to duel|duel me|deal me in|deal the cards)
    - let us have (a game|a hand|a round|a duel|a rematch) (of cards|)

# As plain as an order if a number stands in X, and otherwise a wish.
counted_orders:
  buy:
    - (i want|give me|get me) X

# These get an offer, which the player may accept. So does an order with anything else around it.
wishes:
  buy:
    - (can|could|may|might|shall) i|we (buy|have|get|order|hire|rent|purchase|take|grab|try|trouble you for|pay for) (me|myself|) X
    - (i|we) (can|could|may|might|should|must|had better|would better|better|would) (buy|have|get|order|hire|rent|purchase|take) X
    - (will|would|can|could) you (sell|give|get|fetch|bring|pour|spare|hand|pass|do|cut|serve|find) (me|us) X
    - (will|would|can|could) you (spare|part with|let me have|sell|do) X
    - (i|we|me) (want|need|would like|require|fancy|crave|desire|could murder|could go for|am after|take|will need|will try|will grab|will go for|will go with|choose|will pay for|will be needing|will be having|will be taking|shall require|am taking) X
    - (i|we|me|) (want|need|would like|am going|came) to (have|get|order|take|try|grab|pick up|buy|purchase|hire|rent) X
    - (me|i am|) (want|need) (buy|) X
    - (i am|) (here|ready|going|back) to (buy|purchase|hire|get|order|pick up) X
    - (i am|i came|i have come) (here|back|) for X
    - (i came|i have come|i am here) about X
    - (give|fetch|bring|pour|hand|pass|serve|get|cut|toss|throw|grab|pull|draw|wrap) (me|us) (up|) X
    - (give|get|grab|take|pick up|hand over|wrap up|bring|pour|order|buying|let us have|let us buy|let us get|hit me with|set me up with|hook me up with|throw in) X
    - (is it|would it be|it is|is) possible (to|for me to|) (buy|have|get|hire|order|purchase|rent) X
    - (possible to|mind if i|do you mind if i|any chance i could|any chance i can|am i able to|how about i) (buy|have|get|hire|order|take) X
    - (any chance of|how about selling me|would you mind selling me|do you want to sell me|you sell me) X
    - (would|will|could) you be so kind as to (sell|give|pour|fetch|bring) me X
    - (i will|i can|i could|i would|can i|i) (give you|pay|pay you|offer|offer you|give) N for X
    - N for X
    - (it is a|) deal on|for X
    - X (will do|would be nice|would be great|would be lovely|sounds good|it is|to go)
  sell:
    - (can|could|may|might|shall) i|we (sell|offer|offload|unload|trade in|interest you in) (you|) X
    - (i|we) (can|could|might|should|must|would) sell (you|) X
    - (will|would|can|could) you (buy|purchase|take|pay for|pay me for) X
    - (do you|you|) (want|would like) to (buy|purchase) X (from me|off me)
    - (do you|you|would you) (want|like|care) to (buy|purchase) X
    - (are you|) interested in (buying|) X
    - (i am|) (here|ready|going|back|came|i came) to (sell|offload|unload|cash in) (you|) X
    - (i|we|me|i am|) (want|need) to (sell|offload|unload|cash in|trade in) X
    - (i am|we are|) selling X
    - (i want|i would like|i am here|i came|i have come|i need|can i|may i|i am ready|let me|i have something|got something|i have things) to sell (you|) (something|some things|stuff|some stuff|my stuff|my things|)
    - (i have|i have got|got|i got|we have|here is|here are|i brought|i have brought|i bring|) X (to sell|for sale|to sell you|to sell to you)
    - (is it|would it be|it is|) possible (to|) sell (you|) X
    - (what|how much) (will|would|do|can|could) you (give|pay|offer) (me|) for X
    - (what|how much) (will|would|do|can|could) i get for X
    - (what|how much) you (give|pay) (me|) for X
    - (make me an offer|name your price|pay me) (for|on) X
    - take X off my hands
    - (pay me|are you buying|you buying)
    - (give me|pay me|i want) N for X
    - (would|will|could|can) you (pay|pay me|give me|go to|go up to|stretch to|offer|offer me) N for X
    - (can|could) i get N for X
  # The goods must be the player's own: `my pig`, or one that they hold and the listener buys.
  show:
    - (how much|what price|price|what is the price) (for|of|on) X
    - how much (is|are|cost|costs|do|does|would|) X (cost|be|)
    - (what|how much) (is|are|would|will|do|does) X (worth|fetch|be worth|go for|cost|cost me)
    - (i have|i have got|got|i got|we have|here is|here are|i brought|i have brought|i bring|brought) X for you
    - (i brought|i have brought|i bring|brought|i have got|got) you X
    - (here|here is|here are|i brought|i have brought|i bring|i am back with|back with|do you want|you want|would you like|do you need|you need|can you use) X
  duel:
    - (i|we|i will|i want to|let me|let us|can i|could i|may i|i would like to|want to|shall we|) (bet|wager|stake) (you|) N|X (on a hand|on a game|on it|)
    - (i will|i|let me) put (down|up|) N on (a game|cards|the table|it|myself|the next game|a hand)
    - N (says|say) i (can|will|) (win|beat you)
    - N on (a game|cards|a hand|a duel|the next game|a game of cards)
    - (can we|shall we|can i|could we|will you|would you|want to|do you want to|care to|i will|i can|we|) play (you|me|) for N|X
    - (cards|a game|a duel|a hand|duel|a rematch) (for N|for X|N)
    - (i|i will|could we|could i|may i|would you|can you|we|i want to) play (you at|me at|) (cards|a game of cards|a hand|a game)
    - (i want|i would like|can i have|can we have|do you want|would you like|are you up for|do you fancy|want) (a game|a game of cards|a hand of cards|a rematch|a duel)
    - (let us play|let us play again|play again|rematch|shall we play|i want to play|want to play|do you want to play)

# These get an offer wherever they stand in a sentence that neither denies nor asks about them.
hints:
  buy:
    - (buy|buying|purchase|purchasing|acquire|obtain|procure|hire|hiring|rent|order) (me|myself|us|) X
    - (want|wanting|need|needing|need of|require|use for|start with|begin with|start off with|settle for|down for|mood for|round of) X
    - (sell|selling|give|pour|fetch|bring|get) (me|us) X
  sell:
    - (sell|selling|offload|unload|part with|get rid of|cash in|trade in) (you|) X
  show:
    - (brought|bring|bringing|brought you|bring you) X
    - X (for you|for sale|to sell|any use to you)
    - X (is|are) (ready|yours|all yours|for you|for sale)
  discount:
    - too (dear|expensive|pricey|steep|costly|rich for me)
    - (expensive|pricey|overpriced|outrageous|extortionate|daylight robbery)

# These speak of the terms that are on the table, or of a price that was just told.
bargaining:
  accept:
    - (i will|we will|i|i shall) (take|accept) (it|them|that|the offer|your offer|the deal|the price)
    - (sold|wrap it up|ring it up|take my money|shut up and take my money)
    - (here is|here are|take) (the|my|your) (money|gold|coin|coins|payment)
  # A yes to an offer. After a mere price, these get one.
  approve:
    - (it is|they are) (all|) yours
    - (you can|you may|) (take|have) him|her|them
    - (he is|she is) (all|) yours
    - (buy|sell|pay|done|done deal|you are on|hand it over|you drive a hard bargain|fair enough)
    - (here you go|here you are|there you go|i will pay|i will pay it|i will pay that|let us do it|do it)
    - (that is|sounds|seems) (fair|reasonable|good|fine)
  # A yes if N is the price, and otherwise a count or a bid.
  settle:
    - N it is
    - N (will do|is fine|is fair|sounds good|sounds fair|works)
  decline:
    - (i|i have|) changed my mind
    - (maybe|perhaps|) (later|next time|another time|some other time|another day)
    - (not|no) (now|today|right now|for now|yet|this time|interested|deal|for me)
    - (never mind|nvm|forget it|cancel|i will pass|pass|i will leave it|leave it|i will think about it|let me think|let me think about it|just looking|just browsing|i am just looking|keep it|i will keep it|i will keep them|i will hang on to it|i will hang on to them)
    - (no|nah) i am (good|fine|ok|alright)
    - (i will|) (come back|be back) (later|tomorrow|when i have more|)
    - i do not want (it|them|that|one|any)
  amend:
    - (make|let us make|can you make|could you make|better make|let us say|can we make) (it|that) X|N
    - (what about|let us say|say|change it to|change that to|i meant|i mean|i said|only|rather|how much for|what would it be for|and for|can you do|could you do) X|N
    - X instead
    - (what if i|if i|suppose i|say i) (buy|take|get|sell|bought|took|want) X
    - i (only|just) (want|need) X
  add:
    - (and|plus|add|and also|also|throw in|and throw in|with) X
    - X (too|as well)
  discount:
    - (that is|it is|they are|) (too dear|too expensive|too pricey|too much|too steep|too high|too low|too little|bit steep|bit much|expensive|pricey|steep|overpriced)
    - (that is|it is|this is|what|) (a ripoff|a rip off|robbery|daylight robbery|highway robbery|a scam|extortion)
    - (that is|it is|) not enough
    - (is that all|is that it|is that your best price|is that your best offer|is that the best you can do|is that your final offer|best price|last price|what is your best price|what is your lowest price|is the price negotiable)
    - (any|is there a|is there any|can i get a|can i have a|could i get a|do i get a|do you do|do you give|do you offer|give me a|i want a|how about a|any chance of a|can you do me a|could you do me a|would you do me a|can you give me a|could you give me a|would you give me a|can you do a|could you do a|) (discount|discounts|bulk discount|better price|better deal|lower price)
    - (can you|could you|) (go|come|do it|sell it|make it) (any|) (lower|higher|down|cheaper)
    - (can you|could you|will you|would you|) (lower|drop|reduce|cut|raise) (the|your) price|offer
    - (can you|could you|will you|would you|) knock (something|a bit|a little|N) off
    - (can i|can we|let us|do you|i want to|may i) (haggle|bargain|negotiate)
    - (cheaper|any cheaper|half price|meet me halfway|meet me in the middle|i want more|pay more|pay me more|can you pay more|could you pay more)
    - (it is|they are|he is|she is) worth (more|more than that|N)
    - (i|) (can not|cannot) afford (it|that|them)
  # N is the price that the player would have.
  bid:
    - (would|will|could|can) you (take|accept|do|pay|pay me|give me|settle for|go to|go down to|go up to|come down to) N
    - (i will|i can|i could|i would|i|can i|could i|what if i|how about i) (only|) (give you|pay|pay you|offer|offer you|give) N
    - (i|) (only have|have only|only got|have only got) N
    - (my|) (final|last|best) offer (is|) N
    - N (is my final offer|is all i have|final offer|take it or leave it|and not a coin more|and we have a deal|tops|max)
  credit:
    - (can i|could i|may i|i will|i can|let me) pay (you|) (back|) (later|after|afterwards|tomorrow|next time)
    - (can i|could i|may i) (have|get|buy|take) X (on credit|on tick|on account)
    - (can you|could you|) put (it|them|X) on (my tab|the slate|my account|a tab)
    - (can i|could i) owe you
    - (can|could|will|would) you (lend|loan|advance) me X

# What the player's coins, or N, would buy.
budgets:
  afford:
    - what (can|could|do|would|will) i (buy|get|have) (with|for) (N|my money|my coins|what i have)
    - what (can|could) i afford (to buy|) (with N|)
    - what (will|would|does|do|can) N (buy|get) (me|)
    - (what have you got|what do you have|what do you sell|anything|got anything|do you have anything|is there anything) (for|under) N
    - how many (X|) (can|could) i afford (to buy|) (with N|with my money|with what i have|with what i have got|)
    - how many (X|) (can|could|do|would) i (buy|get|have) (with|for) (N|my money|my coins|what i have)
    - how many (X|) for N
    - (can|could) i afford X
    - (i have|i got|i have got|i only have|with|for) N what (can|could) i (buy|get|have|afford)
    - (do i have|have i got) enough (money|coins|) (for|to buy) X
    - (i will take|i will have|i will buy|give me|sell me|buy|i want|i want to buy|) as many (X|) as i can (afford|buy|get|carry|pay for|)

trading:
  # May follow any request. N is a price or a stake, and X a stake in goods.
  terms:
    - (for|at|with) N
    - (from|to|off) you|me
    - what (do you say|say you|about it)
  terms_each:
    - each|apiece
    - (a|per) piece|head
  stakes:
    - for X
  # What coins may be called, besides their name in the game.
  money: [gold, gp, bucks, quid, coppers, silver, crowns, credits, coins, coin]
  # What may stand for goods.
  one: [it, that, this, him, her]
  # These stand for a name after an adjective: `the fat one`.
  stand_ins: [one, ones]
  several: [them, these, those, ones]
  every: [all, everything, every, lot, whole lot]
  again: [another, more, extra, same again, same]
  vague: [some, any, few, several, lots, plenty, bunch, handful]
  two: [both, couple, pair, brace]
  own: [my, our]
  near: [this, these]
  theirs: [your, yon, yonder, of yours, that, those]
  # They leave an order plain: `two mugs of ale`.
  measures: [mug, pint, tankard, cup, glass, bottle, flask, vial, jug, jar, loaf, slice, piece, bowl, plate, bag, sack, bit, coil, length, portion, measure, unit, head]
  praise: [good, fine, finest, best, nice, fresh, lovely, single]
  indefinite: [a, an]
  passed_over: [the, of]
  # Besides the numbers themselves, these may begin one.
  counting: [a, half, thousand]
  joins: [and, plus]
  # May stand anywhere in an order.
  plain: [please, ok, alright, "yes", yeah, yep, aye, sure, then, now, just, so, well, right, also, very, good, fine, great, kindly, um, uh, hmm, oh, go on, right now, for me, to me, if you please, of mine, of yours, deal, agreed]
  pleading: [please, if you please, for me, for us, if you would, thanks, thank you]
  # With one of these, counted goods need no verb to be an order: `one ale, please`.
  ordering: [please, if you please]
  # Besides `I` and `we`, these open a request in the middle of a sentence.
  opening: [can, could, may]
  # Goods that are only mentioned get no offer beside these.
  owning: [already, have, has, had, was, were, did, like, love, hate, own, eat]
  # A hint may stand in a question only with one of these.
  dealing: [buy, purchase, sell, hire, rent]
  # With no `I`, a request that opens with one of these may be an offer: `take the ale`.
  proffers: [take, grab]
  # So may one with these, as a question: `want an ale?`
  tempts: [want, need]
  # Terms that were put some lines ago are accepted only with one of these.
  closes: [deal, sold, take, accept, buy, sell, pay, wrap, yours]
  # While terms are on the table, any line with one of these is about the price.
  grumbles:
    - much|expensive|dear|pricey|steep|cheaper|dearer|less|lower|higher|discount|bargain|haggle|half
    - robbery|robbing|thief|ripoff|scam|joking|kidding|crazy|mad|insane|ridiculous|outrageous|stingy|greedy|afford|poor
  # And a number after one of these is a price.
  paying: [for, pay, at, offer, worth, to]
  # A new thought starts after these.
  breaks: [and, but, so, because, then, since]
  # What follows one of these is the player's own business: `an ale for the sexton`.
  asides: [for, to, with, if, while, as, before, this, next, instead, first, too, anyway, after, after all]
  # Before a request, these make it none.
  unmeant: [if, whether, unless, until, once, after, before, should, used to, without, about, instead of, stop, avoid, regret, than]
  # Nor is it one if any of these stands outside it.
  elsewhere: [what, where, who, why, when, how, else]
  # A line with one of these is a question, whatever else is in it.
  never: [where, who, why]
  # In a game with no trade and no cards, only a line with one of these is read at all.
  gaming: [play, cards, duel, game, bet, wager, challenge]
