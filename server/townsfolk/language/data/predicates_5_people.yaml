# Predicates of people, groups and their lore.
predicates:
  teaches:
    names: [skill, skills, trains, lessons, training, subjects, classes, courses, specialty,
      speciality, expertise]
    hints: [teach, learn from]
    inverse: [teacher]
    asked:
      - X teach|train|instruct|tutor
      - learn|study from|under|with|at X
      - skill|lesson|training|class X offer|give|have|provide
      - lesson|training
      - X trainer|teacher
      - what X show me
      - X take apprentice|student|pupil
      - what pick up from X
      - what X expert|master in|of|at
      - what teach|taught at|in X
      - X specialise
      - X field|expertise
    also: [skill, lesson, offer, give, subject, craft, learn, teach, spell]
  teacher:
    names: [trainer, taught by, mentor, tutor]
    hints: [learn, trainer]
    fits: [who, where, how]
    asked:
      - teacher|trainer|mentor|tutor
      - who|anyone teach|train X
      - where|who|how|want learn|study|train X
      - who|anyone|where lesson|training|class
      - who|anyone show me how
      - who show me X
      - who|anyone instruct|tutor X
      - who study|apprentice under|with
    also: [make, use, give, offer, art, skill]
  leader:
    names: [ruler, led by, ruled by, chief, head, boss, commander, captain, lord, master]
    hints: [lead, leads, rule, rules, in charge]
    otherwise: [owner]
    fits: [who]
    asked:
      - leader|ruler|chief|commander|boss|leadership
      - who lead|rule|command|govern|run|head|control|captain X
      - who in charge
      - who head|king|queen|lord|master|captain of X
      - who X answer|report to
      - who X follow|obey
      - who call shot
      - who give order
      - who top X
      - who behind X
      - who speak for X
      - who X take order from
      - who preside|oversee|reign
    also: [name, reign]
  members:
    names: [member, crew]
    hints: [belong]
    fits: [who, how many]
    asked: [member, who belong|serve to|in|on X]
  faction:
    names: [allegiance, affiliation, guild, clan, tribe, loyalty]
    hints: [loyal, serves, side]
    fits: [who, whose]
    asked:
      - faction|allegiance|affiliation
      - X loyal|affiliated|aligned|sworn
      - who X serve
      - who X work|fight for
      - whose|what side X on
    also: [belong, member, part, join]
  enemy:
    names: [enemies, rival, rivals, foe, nemesis, hates]
    hints: [hate, enemies, feud]
    fits: [who]
    asked:
      - enemy|rival|foe|nemesis
      - who X hate|fight|oppose
      - who X war|feud with
      - who X grudge|quarrel|odds|beef
      - who X dislike|despise|detest
  ally:
    names: [allies, friends]
    fits: [who]
    asked: [ally, who X friendly with]
  likes:
    names: [loves, favourite, gift, gifts, enjoys]
    hints: [like, love, gift, favourite]
    fits: [who]
    asked:
      - what X love|enjoy
      - what do|would X like
      - X fond of
      - what is X into
      - gift|present
      - what i give X
      - how win|impress|please|befriend|woo|bribe X
      - what X appreciate|adore|fancy|want|collect|prize|treasure
      - what bring X
      - what make X happy
      - X soft spot for
      - X partial to
      - how get on X good side
    also: [favourite, best]
  opinion:
    names: [opinions, view, thoughts, thinks]
    hints: [think, think of, think about]
    otherwise: [about]
    asked: [what opinion]
  quest:
    names: [quests, task, tasks, mission, errand]
    asked: [quest|task|mission|errand, X have work|job, X need help|done]
    also: [give, offer]
  founder:
    names: [founded by]
    otherwise: [maker]
    fits: [who]
    asked: [founder, who founded|establish|start|begin X, who set up X]
  writer:
    names: [author, written by]
    fits: [who]
    asked: [writer|author|screenwriter, who|what write|pen X]
  birthplace:
    names: [born, place of birth, born in]
    hints: [born]
    otherwise: [origin]
    fits: [where]
    asked:
      - birthplace
      - where born|birth
      - place|location|city|town|state|village|area|region|county born|birth
      - what city|town|village X from
      - where X life start|begin
    also: [birth, city, state]
  birthday:
    names: [date of birth, birth date]
    fits: [when]
    asked: [birthday, when born, date|year|day born|birth]
  place of death:
    names: [deathplace, died in, died at]
    fits: [where]
    asked:
      - deathplace
      - where die|death|perish|killed|decease
      - place|location|city|town|country|state|village|area|region|county die|death|perish|decease
      - where X life end
  cause of death:
    names: [death, fate, died of, killed by]
    fits: [how, why]
    asked:
      - cause|reason|manner death|die|demise
      - how|why X die|perish
      - X die of|from
      - what killed X
      - what led X death
      - disease|illness die|kill|life
  burial place:
    names: [grave, tomb, buried]
    fits: [where]
    asked: [X buried|interred|entombed, burial, resting place, X laid to rest]
  occupation:
    names: [job, profession, trade, role, work, class]
    hints: [job, profession, work]
    fits: [who]
    asked:
      - occupation|job|profession|career|vocation
      - what X do
      - X do|earn|make living
      - X do for work|money
      - kind|type|line|sort work
      - X work as
      - X trade
      - X known|famous for|as
      - who
  species:
    names: [race, type, kind, category, breed]
    asked: [species|breed|category, classify|classification, what is X, what kind|type|sort is X]
  genre:
    names: [style]
    asked:
      - genre
      - kind|type|style|sort|form|category music|film|movie|book|game|show|song|album|novel|story|program|series|play
    also: [play, make, perform, produce, write, sing, record, create, music, belong, classify,
      consider, fall, best]
  gender:
    names: [sex]
    asked: [gender|sex, is X male|female, is X a man|woman|boy|girl]
  language:
    names: [speaks, tongue, languages]
    asked: [language|tongue|dialect, what X speak]
    also: [speak, write, film, use]
  religion:
    names: [faith, god, deity, worships]
    fits: [who]
    asked: [religion|faith|religious|deity, X worship, X believe in, X pray to]
    also: [god, follow, practice]
  spouse:
    names: [wife, husband, married to, partner]
    fits: [who]
    asked: [spouse|married|marry|wed, X wife|husband]
  child:
    names: [children, kids]
    fits: [who, how many]
    asked: [child|kid|offspring]
  parent:
    names: [parents]
    fits: [who]
    asked: [parent]
  dislikes:
    names: [fears, fear, afraid of]
    hints: [afraid, scared, dislike]
    fits: [who]
    asked:
      - what X fear|dread|dislike|hate|loathe
      - what X afraid|scared|frightened|terrified of
      - what scare|frighten|annoy|anger|upset X
      - phobia
      - what spook|startle|terrify|unnerve X
  penalty:
    names: [punishment, fine, sentence]
    hints: [punished, punishment]
    fits: [how, how much]
    asked: [penalty|punishment|punish, fine|sentence for X, what effect caught X]
  crime:
    names: [wanted for, charge, offence]
    fits: [why]
    asked:
      - crime|offence|guilty|accused
      - X wanted for
      - why X arrested|jailed|hunted|banished|exiled
      - what X do wrong
  symbol:
    names: [emblem, sigil, banner, crest, flag]
    hints: [emblem, sigil, banner]
    asked: [symbol|emblem|sigil|banner|crest|flag|insignia|heraldry|logo, coat of arms]
  motto:
    names: [slogan, creed]
    asked: [motto|slogan|creed|catchphrase, X words, battle|war cry]
  title:
    names: [rank]
    fits: [how]
    asked: [X title|rank, title|rank of X, what title|rank, how address X]
  nickname:
    names: [alias, known as, other name]
    asked: [nickname|alias, what they|people call X, other|another name]
  domain:
    names: [god of, patron of, sphere]
    asked: [domain, X god|goddess|patron of, what X rule|govern over]
  winner:
    names: [champion, victor, won by]
    hints: [won, win]
    fits: [who]
    asked: [winner|champion|victor, who win X]
  goal:
    names: [aim, motive, agenda, ambition]
    fits: [why]
    asked: [goal|agenda|ambition|objective|motive, what X want, what is X after]
  family:
    names: [kin, relatives, relative, sibling, siblings]
    hints: [related]
    fits: [who]
    asked: [kin|relative|related|sibling, X have family, who X family]
  care:
    names: [upkeep, maintenance, husbandry]
    hints: [look after, care for, maintain]
    fits: [how]
    asked:
      - upkeep|maintenance
      - how look after X
      - how care X
      - how maintain|tend|keep|raise|rear|groom|clean X
    also: [take, healthy, happy, alive, often]
  deterrent:
    names: [repellent, ward, protection, defence, defense, repelled by, counter]
    hints: [repel, ward, keep away, protect, block]
    fits: [how]
    asked:
      - deterrent|repellent
      - how|what repel|deter|kill|stop|block|avoid|counter X
      - how|what keep X away|off|out
      - protection|defence against|from X
      - how|what protect|defend|guard against|from X
      - how stay|keep safe from X
    also: [home, house, myself, charm]
  legality:
    names: [legal]
    hints: [legal, illegal]
    asked:
      - legal|illegal|lawful|outlawed|contraband
      - X against law|rules
      - (i|we) allowed have|use|carry|own X
  incantation:
    names: [words, spell, chant]
    hints: [cast]
    fits: [how]
    asked: [incantation|chant, how cast X, what say cast X]
  dress:
    names: [dress code, attire, clothing, wears]
    hints: [wear]
    fits: [how]
    asked: [attire|outfit, what wear, how dress]
  pet:
    names: [familiar, companion, mount, steed]
    fits: [who]
    asked: [X have|keep|own pet|companion, what X ride]
  # Last, so that any other predicate which these words fit is tried first.
  gist:
    otherwise: [about]
    asked: [what X do, how X work, what X deal]
