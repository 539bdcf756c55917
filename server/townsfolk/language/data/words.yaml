# The part that each word or phrase plays in a question. Any word that is not here is content,
# which a question must account for. `a|b` and `(a b|c|)` are choices; an empty one is left out.
words:
  question: [what, who, whose, where, when, why, how, how much, how many]
  # Marks a request for information, wherever it stands.
  asking:
    - tell (me|)
    - show me|us
    - do you know
    - (can|could|would|will|might) (you|anyone) (please|maybe|also|just|) (say|remind me|let me know|show me)
    - (do you|) (remember|recall)
    - (i|we) (do not|can not|cannot) (remember|recall|figure out|work out)
    - (any|no) idea|ideas|clue
    - (do not|not) (really|even|) (know|sure|understand)
    - (want|need|like|love|wish|wanted|trying|hoping|have|got|dying) to (know|ask|find out|figure out|understand|inquire|enquire)
    - (would|want to|like to|love to|wish to|let me|let us) hear
    - would learn|know
    - (can|could|may|might) i (ask|inquire|enquire) (you|)
    - (to|) ask (you|)
    - i (have|got|have got|had) a (quick|) question
    - let me know
    - wonder|wondering|wondered|curious|dunno|idk|forgot|request|requests|requesting|query|inquire|enquire
    - (would|will|could) you be so kind as to
    - (fill|clue) me in
    - teach me about
    - what should i know
    - anything i (should|need to) know
    - what about
  wanting: [want, need]
  article: [a, an, the, some, any, all, each, every, another, ye olde]
  pointer: [this, that, these, those, yon, yonder]
  possessive: [my, your, our]
  speaker: [i, we, everyone, everybody]
  object: [me, us, myself, a person, a body]
  listener: [you, yourself]
  pronoun: [it, he, she, they, him, her, them, his, its, their, there, one, that one, this one, this place|town|village|city]
  auxiliary:
    - be|is|am|are|was|were|been|being|do|does|did|has|had|have
    - can|could|will|would|shall|should|may|might|must|exist
  preposition:
    - about|of|for|to|in|on|at|from|with|without|by|into|onto|off|out|up|down|over|under|as|upon
    - near|inside|within|through|across|behind|against|after|during|until|toward|towards
    - per|along|beyond|past|outside|beside|since|like|regarding|concerning|throughout|among
  conjunction: [and, but, or, because, if, though, although, unless, plus, whether, while, as well as]
  # Verbs that add nothing to a question which is already clear.
  light:
    - reach|get|got|go|going|find|take|come|give|see|know|say|said|think|try|help|keep|look|tend|seem
    - able|supposed|happen|mean|call|called|named|known|reckon|guess|bring|let|lot|bit|new
    - amount|possible|available|anyone|anywhere|anything|something|people|folk|folks|locals|way
  # Left out of any sentence.
  filler:
    - please|kindly|pray|prithee|perchance|maybe|perhaps|possibly|just|really|actually|exactly
    - basically|honestly|seriously|literally|precisely|roughly|approximately|usually|normally
    - typically|generally|currently|nowadays|mostly|mainly|primarily|originally|commonly|often
    - ever|even|still|again|also|too|then|so|now|today|tonight|here|hereabouts|around|round
    - nearby|locally|anyway|anyways|anyhow|quick|quickly|briefly|very|quite|pretty|rather|somewhere
    - ok|alright|right|well|oh|ah|aha|um|uh|er|erm|hm|hmm|hmmm|huh|eh|ugh|argh|arr|psst|ahem|wow|ooh|oooh|aw|aww
    - yes|yeah|yep|yup|aye|sure|cool|sorry|oops|wait|listen|btw|tbh|asap|lol|lmao|rofl|omg|haha|xd
    - tf|ffs|indeed|truly|else
    - (on earth|in the world|by the way|by any chance|by chance|at all|of course|in general)
    - (right now|these days|at the moment|at present|this morning|this evening|this afternoon)
    - (around|round|near|from|in|over|out|up|down) here
    - (in|around|round) (these parts|town|this town|the village|this village|this place|this area|the area|this city|this game)
    - (excuse|pardon|forgive|bear with) me
    - (sorry|hate) to (bother|bug|trouble|disturb) you
    - (quick|one|one more|another|dumb|silly|stupid|noob|last) question|thing|q
    - if you (please|would|could|can|do not mind|know|will)
    - (would|do) you (say|reckon|suppose)
    - do you think
    - (these|this) (days|time|week|season|year)
    - (at this hour|for the day|for the night|for once|for real|you know|i mean|i guess|i think|i hope)
    - (for|to) me|us
    - (a little|a bit|a little bit|in detail|in short|real quick|at least|sort of a|no problem|of yours|of mine)
    - tho|ngl|imo|fr|smh|lel|kek|hehe|hah|heh|ha|hahaha|meh|welp|oof|yikes|gosh|geez|jeez|dang|alas
    - (out of curiosity|out of interest|just curious|asking for a friend|so like|for the last time|first things first)
    - if you do not mind (me|my) (asking|saying)
    - if i (may|might|can) (ask|)
    - (serious|real|honest|random|simple|small) question
    - for (my|a|this) quest
    - (come on|hang on|hold on|go on)
  # What a speaker calls the listener.
  address:
    - sir|madam|maam|mister|miss|milady|milord|friend|stranger|mate|buddy|pal|dude|bro|bruh|man
    - lad|lass|guys|fam|m8|matey|homie|amigo|guv|sarge|boi|sire|mr|mrs|ms|madame|monsieur
    - (kind sir|good sir|old man|old timer|old one|my friend)
    - my (good fellow|good man|good woman|good sir|lord|lady|dear|dude|guy)
    - you there|good fellow
  greeting:
    - hello|hi|hey|heya|hiya|howdy|yo|oi|greetings|hail|ahoy|sup|salutations|bonjour|hola|hullo|hallo
    - (hello|hi|hey) (there|again|all|everyone)
    - good (morning|day|evening|afternoon|morrow) (to you|)
    - (well met|morning|evening|gday|what is up|wassup)
    - (nice|pleased|good|glad) to (meet|see) you
  thanks:
    - thanks|thx|thanx|ty|tyvm|tysm|cheers|ta|gracias|merci
    - (thank you|thanks) (so much|very much|a lot|a bunch|kindly|) (for the help|for your help|for that|for the info|)
    - (much obliged|many thanks|much appreciated|appreciate it|i appreciate it|i appreciate that)
  farewell:
    - bye|goodbye|farewell|cya|goodnight|adieu|gtg|godspeed|ciao
    - (good bye|bye bye|good night|take care|safe travels|fare well|fare thee well|so long|until next time)
    - see you (later|around|soon|tomorrow|)
    - (keep well|go well|be well|until tomorrow|until we meet again|till next time)
  # Adjectives that leave a thing the same thing.
  praise:
    - good|nice|fine|decent|lovely|splendid|famous|infamous|local|nearest|closest|dreaded|mighty
    - wonderful|beautiful|handsome|stupid|wretched|pesky|single|usual|average|typical
    - damn|damned|bloody|fucking|freaking|frigging|effing|darn|blasted|accursed|infernal
    - current|exact|main|actual|general|basic|primary|fabled|mysterious|whole|few|couple|poor|dear
    - (so called|good old)
    - (a|one|two) (pair|piece|bit|bottle|cup|mug|pint|glass|bag|sack|coil|slice|bowl|jar|bunch|couple|stack|set|pot|flask|keg|barrel|bundle|length|pound|portion|plate|tankard|vial|can|box|crate|pack|unit) of
  # Nouns that say what sort of thing a name is: `the book Tides`.
  kind:
    - film|movie|book|novel|story|poem|song|album|track|game|series|episode|program|programme|tv
    - television|video|band|artist|singer|musician|actor|actress|author|player|athlete|team|character
    - person|guy|fellow|woman|lady|thing|item|object|npc|mob|monster|creature|beast|animal
    - place|show|company|organization|group|videogame|kind|type|sort|name|title|titled|entitled|fictional
  negation: [not, "no", never, nor, neither, none, nothing, nobody, nowhere, except, besides, instead, cannot]
  comparison:
    - than|versus|vs|compare|compared|comparison|difference|different|differ|between|same|prefer
    - better|worse|cheaper|dearer|pricier|closer|nearer|further|farther|bigger|smaller|larger|older
    - younger|stronger|weaker|faster|slower|heavier|lighter|safer|taller|higher|easier|harder|tougher
    - cheapest|biggest|smallest|largest|oldest|youngest|strongest|weakest|heaviest|worst|less|least|most
  # Makes it another thing, or another time, than the one on record.
  qualifier:
    - other|second|third|next|previous|former|formerly|previously|last|future|fake|yesterday|doing|earlier|before|tomorrow
    - used to
  # The speaker is not asking, whatever follows.
  dismissal:
    - (do not|never|did not|not|no need to|stop|quit|do not bother) (tell|telling|ask|asked|asking|say|mention|explain|describe|talk|talking) (me|us|you|)
    - (do not|could not|did not) (really|even|) (care|mind|give a damn)
    - (do not|did not) (really|even|) (want|need|wish) to (know|hear)
    - (never mind|nvm|not interested|who cares|no matter|forget about|forget it|guess what|guess who|guess where)
    - (i|we|he|she|they) (already|just|) (know|knows|knew|asked|told you|told me|showed you|showed me|remember|found out|found|learned|learnt|saw) (where|what|who|how|when|why)
    - i will (tell|show) you
    - (that|this) is (where|what|who|how|why|when)
    - (anyone|who is) up|down (to|for)
    - (you|anyone|who) (wanna|want to|wants to) (go|come|join|head)
    - (let us|meet me|meet us|lfg|lfm|brb|afk|omw|gg|grats)
    - did you (get|buy|kill|sell|find|beat|go|pay|eat|do|take|make|finish|loot|try)
    - have you (killed|bought|sold|beaten|done|eaten|tried|finished)

# Besides those up to twenty, and the tens.
numbers:
  12: [dozen]
  100: [hundred]

# Ways to write one word of a name.
in_names:
  and: ["&"]
  st: [saint, street]
  mt: [mount]
  dr: [doctor]
  mr: [mister]
  capt: [captain]
  prof: [professor]
  sgt: [sergeant]
  lt: [lieutenant]
  rd: [road]
  1st: [first]
  2nd: [second]
  3rd: [third]
  4th: [fourth]
  5th: [fifth]
  6th: [sixth]
  7th: [seventh]
  8th: [eighth]
  9th: [ninth]
  10th: [tenth]
  11th: [eleventh]
  12th: [twelfth]
  13th: [thirteenth]
  14th: [fourteenth]
  15th: [fifteenth]
  16th: [sixteenth]
  17th: [seventeenth]
  18th: [eighteenth]
  19th: [nineteenth]
  20th: [twentieth]
