# Answers to a question that takes a yes or a no. The longest phrase that fits is the one that counts.
stances:
  "yes":
    - yea|yeh|yess|yas|ay|oui|si|affirmative|roger|true|accepted|granted|done|okie|kay
    - absolutely|certainly|definitely|naturally|obviously|surely|totally|gladly|happily|willingly
    - precisely|undoubtedly|verily|always|perfect|excellent|splendid|lovely|great|cool|good|wonderful
    - (uh huh|mm hm|mhm|mmhmm|okey dokey|okie dokie|all right|very well|sure thing|for sure|oh all right)
    - (no|not a) problem|trouble|bother|worries|sweat|doubt|question|prob|probs (at all|)
    - (i|) (do not|can not) see why not
    - (why|why ever|why the hell) not
    - (without|beyond) (a|any|) doubt|question|hesitation
    - (by all means|with pleasure|my pleasure|you bet|you betcha|hell yes|hell yeah|heck yes|damn right|too right)
    - (i|we) (most|) (certainly|sure|really|definitely|absolutely|gladly|) will|would|do|did|can|could|am|have|shall|was|are
    - (i|we) (will|would|can|shall) (gladly|happily|) (do it|do that|do so|help|help you|try|take it|take that|take them|take one|have it|buy it|buy them|pay|come|give it a go|give it a try|give it a shot|do my best|see what i can do)
    - (it|that|he|she|they) (certainly|sure|) is|was|does|did|are|were|will|would
    - (i|we) (accept|agree|promise|swear|consent|insist|am in|am game|am ready|am sure|am certain|am willing|am up for it|am down|am on it)
    - (i|we) think|guess|suppose|believe|reckon|expect|hope so
    - (i am|) afraid so
    - (i would|) (love|like|be glad|be happy|be delighted|be honoured|be honored|be pleased) to (help|)
    - (i would|) love|like (it|that|one|some)
    - (i am|) happy|glad to (help|)
    - (count me in|sign me up|deal me in|leave it to me|leave it with me|consider it done|will do|can do|bring it on)
    - you (can count on me|can trust me|have my word|got it|got me|are on|are right|have a deal|got a deal|have got a deal|may|can)
    - (it is|that is|we have) a deal
    - (go ahead|go for it|carry on|do it|do so|please do|do tell|tell me|lead on|lead the way|make it so|so be it|hand it over|take it|ready)
    - let us (do it|do this|do that|go|hear it)
    - (that|it|) sounds (good|great|fine|fair|fun|lovely|perfect|right|like a plan|like fun) (to me|)
    - (that|it) (is|would be|will be) (right|correct|true|fine|fair|ok|alright|good|great|nice|lovely|perfect|it|the one|so|me|what i mean|what i meant|what i said)
    - (that works|that will do|works for me|fine by me|fine with me|suits me|fair enough|good idea|might as well|may as well)
    - if (i must|i have to|you insist|you like|you wish|you say so|need be)
    - (i would be|i am|) delighted|honoured|honored
    - (go on then|yes indeed|be my guest|feel free|with all my heart|nothing would please me more|i should be glad to|you have yourself a deal|i am all ears)
    - (as you wish|i do not mind|do not mind if i do|how could i refuse|i can not say no|i would not say no|i can not wait|i thought you would never ask|anything for you|in a heartbeat|a hundred percent|100)
  "no":
    - no|nope|nah|naw|nay|nop|noo|nooo|n|non|negative|never|nothing|none|neither|nobody|hardly|wrong|false|incorrect|pass|cancel|nvm|nevermind
    - (absolutely|certainly|definitely|of course|obviously|surely|probably|sadly|better|rather|maybe|perhaps|afraid|guess|) not
    - not (at all|really|now|right now|today|tonight|yet|just yet|this time|ever|likely|quite|exactly|me|i|that|for me|a chance|a bit|a thing|in the least|in a million years|on your life|interested|at that price|happening|going to happen|if i can help it|that i know of|any more|anymore)
    - no (way|chance|deal|thanks|thank you|need|can do)
    - (thanks|thank you) but no (thanks|)
    - (hell no|heck no|nuh uh|uh uh|by no means|under no circumstances|out of the question|over my dead body|fat chance|in your dreams|dream on|get lost|god forbid|far from it|on the contrary)
    - (i|we) (most|) (certainly|really|definitely|absolutely|just|) will|would|do|did|can|could|am|ai|have|shall|was|are not|never
    - (will|would|do|did|can|could|shall) not
    - (i|we) never (will|would|did|have|do|)
    - (i|we) (will|would|can|could|shall) not|never (promise|promise that|promise anything|agree|accept|agree to that|swear|do it|do that|help|help you|dare|dream of it|afford it|afford that)
    - (it|that|he|she|they) is|was|does|did|are|were|will|would not (right|true|it|so|correct|what i mean|what i meant|what i said|)
    - (i|we|) would (really|much|) rather|sooner|prefer not (to|)
    - (i|we|) (would|had) better not
    - (i|we|) do not (think|believe|suppose) so
    - (i|we) do not (think|believe|suppose) (i|we) will|would|can|could|should|do|did
    - (i|we|) do not (really|) (want|need|wish|care|feel like) (to|it|that|one|any|)
    - (i|we) (think|guess|suppose|hope|fear|am afraid) not
    - (i|we) (must|have to|will|will have to|think i will|) refuse|decline|pass|disagree
    - (i|) doubt it|that
    - (i am|) (too|) busy
    - i am (out|good thanks|fine thanks|not interested|not ready)
    - (i have|i|) changed my mind
    - (count me out|forget it|never mind|leave it|keep it|please do not|skip it|find anyone else|ask anyone else|do it yourself|i take it back|i take that back|let us not)
    - (maybe|perhaps|) (later|another time|some other time|next time|another day|tomorrow)
    - (that is|it is|) too (much|dear|expensive|pricey|steep|dangerous|risky)
    - (i will|) (give it a miss|sit this one out|leave it for now)
    - (not for now|not just now|not at the moment|not at present|not for the moment|nothing doing|no fear|in a while|in a bit)
    - (that is|you are) wrong|mistaken
  unsure:
    - maybe|perhaps|possibly|probably|dunno|idk|depends|unsure|whatever
    - (i am|) not (so|too|really|quite|) sure|certain
    - (i|) do not (really|) know|remember|recall|understand|care
    - (i|) can not say|tell|decide|remember|recall
    - i dunno
    - (i have|) no idea|clue
    - (i|it) might|may
    - (it|that) depends
    - (let me think|i will think about it|who knows|hard to say|could be|we will see|yes and no|maybe maybe not|sort of|kind of)
  # These are a yes only where nothing else says yes or no: `ok, never mind` is a no.
  mild: [ok, alright, all right, right, fine, good, great, cool, please, very well, indeed]
  # Left out.
  padding: [i mean, i think, i am sorry, i am afraid, i suppose, i guess, sorry but, very, so, that, it, one, then, "on", for now, after all, in that case, on second thought, on second thoughts]
  # Between an answer and what it answers: `yes to the ale`, `it's a deal on the pigs`.
  regarding: [to, "on", for, about]
  # And what that may be called, besides by its own words.
  matters: [question, offer, deal, price, terms, earlier, before, ask, asked, said]
  # What follows one of these takes back what came before it.
  reserves: [but, if, unless, only, provided, though, although, except, instead, or, first, after, when, once]
  # At either end of a line, these leave it as plainly meant as it would be without them.
  trimmings:
    - (here|there) you are|go
    - (hello|hi|hey) (again|there|)
    - good morning|afternoon|evening|day
    - (i am back|it is me again|look|guess what|good news|at last|my friend|my good friend)
    - (sorry|i am sorry) (i took so long|it took so long|for the wait|to keep you waiting|i am late)
    - (just|) as (promised|agreed|requested)
    - (as|just as|like|that|) (i promised|i promised you|you asked|you asked for|you wanted)
    - (as|just as|like) (i said|i said i would|we agreed)
    - (enjoy|enjoy it|i hope you like it|with my compliments|cheers)

# Answers that only one sort of question takes, which is known by one of its `asked`.
in_kind:
  offer:
    asked:
      - (would|do|will|can|could) you (like|want|take|have|care|fancy|accept|try|join|do with|use)
      - (care for|fancy|how about|what about|want a|want an|want any|want one|want it|want to)
      - (can|may|shall|could) i (offer|get|give|pour|cut|fetch|bring|tempt|interest)
    "yes":
      - (i would|we would|would|i should) (really|dearly|certainly|) love|like|enjoy|welcome|adore|appreciate
      - (i|we) (will|shall|would|could) (gladly|happily|certainly|) (have|take|try|accept|manage|do with|use|murder)
      - (i|we) (would|do|will) not (mind|say no to|refuse|turn down)
      - (i|we) (can|could) (not|never) (resist|refuse|say no to)
      - (would|will) (be|go down) (very|most|really|just|) lovely|nice|great|good|wonderful|welcome|delightful|perfect|splendid|grand|marvellous|well
      - (sounds|looks|smells) delicious|lovely|wonderful|good|great|tempting
      - (i am|we are) starving|famished|hungry|thirsty|parched|peckish
      - (pour|cut|give|hand|pass|get|fetch) me|us
      - (just a|only a|go on|yes|please|twist my arm|you have twisted my arm|hit the spot)
    "no":
      - (i am|we are) (quite|too|) (full|stuffed|not hungry|not thirsty|on duty|on a diet|driving)
      - (i|we) (have|) just|already eaten|ate|had
      - (not while|not when) (i am|) (on duty|working)
      - (not on duty|not for me|none for me|nothing for me|no|no thanks|no thank you|but no)
      - (i|we) (do not|never) (want|need|like|eat|drink|touch|fancy|care for|feel like)
      - (i|we) (will|must|will have to) (pass on|decline|refuse)
    # All else that the line may hold, beside the question's own words.
    beside:
      [slice, piece, bit, bite, cup, glass, drop, pint, mug, bowl, plate, helping, taste, sip, spot,
       morsel, sliver, little, small, big, large, tiny, kind, nice, lovely, very, much, most, sorry,
       afraid, offer, too, thank, thanks]
  promise:
    asked:
      - promise|swear|vow|secret
      - (your word|your oath|trust you|count on you|rely on you|between us|between ourselves)
      - keep (it|this|that|) (to yourself|quiet|out of|from|under your hat|dark)
    "yes":
      - (i|we) (do|solemnly|) promise|swear|vow|guarantee
      - (you have|i give you|i will give you|on|upon) my (solemn|) word|promise|oath|honour|honor|life
      - (word of honour|word of honor|cross my heart|scout's honour|it is a promise|that is a promise)
      - (trust me|you can trust me|you may trust me|you can count on me|you can rely on me|rest assured)
      - (my lips are sealed|mum's the word|not a word|not a soul|off the record|in confidence)
      - (is|will be) (quite|) safe with me
      - (stays|stay|remains|remain|is|just|strictly) between (us|ourselves|you and me)
      - (will go|goes|shall go|need go) no further
      - (no|) (i|we) (will|shall|would) not|never (tell|breathe a word|say a word|say anything|repeat|mention|write|let on)
      - (nobody|no one) (else|) (will|need|needs to|has to|shall) (ever|) know|hear
      - (he|she|they) (will|need|shall) not|never (ever|) know|hear
      - (i|we) (will|shall|can) keep (it|this|that|your secret|quiet)
    "no":
      - (i|we) (can|could|will|shall|do) not (possibly|really|) (promise|swear|guarantee|give you my word|give my word|make promises|make any promises|make that promise|keep)
      - (i|we) (make|can make) no promise|promises
      - (no promises|i promise nothing)
      - (i|we) (must|have to|will have to|am bound to) tell|report|write
    # After one of these, the question names what is not to be done. To deny that is a yes.
    forswears: [not to, never to, you will not, you will never]
