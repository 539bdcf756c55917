# The words by which names, predicates and values are recognised. They are separated by spaces.

prepositions: >-
  about above across after against along alongside among around as at atop before behind below
  beneath beside between beyond by down during for from in inside into like near of off on onto
  opposite out outside over past round since through throughout till to toward towards under
  underneath until up upon via with within without
# These give way to a value's own preposition: `found in`, with `on deck two`.
loose_prepositions: at in on during inside
# These belong to a verb, and stay: `leads out`, with `to the docks`.
particles: out up down off
conjunctions: because when if unless while once that whenever
question_words: how what why when where who which whether
determiners: >-
  a an the my your his her its our their this that these those some any no each every all both
  either neither another several many few most much
articles: a an the
indefinite: a an
series: and or
# The word before one of these is more likely a noun than a verb.
after_nouns: of and or
pronouns: i you he she it we they there nobody somebody everybody everyone someone
object_starts: the his her their my your him them something somebody someone
joining_words: and or but nor plus half twice times even
# Other words that need no article before them.
standalone: >-
  me him us them none nothing anything everything something anyone anybody unknown here nowhere
  everywhere anywhere somewhere home only just mostly very not too
auxiliaries: >-
  is are was were am has have had does do did will would can cannot could shall should must might
# These are nouns too.
auxiliary_nouns: am can will
modals: can cannot must will may
# A verb that follows one of these is not the verb of the whole value.
subordinators: >-
  who whom whose which that where when while once if unless because until though although to
  whoever whatever anything everything what as than
# Before a number.
approximators: about around over under nearly almost roughly some just only exactly at least most up to
# These begin a time or a place, as a preposition does.
adverbs: >-
  every daily nightly weekly monthly yearly hourly tomorrow today tonight yesterday last always
  never twice upstairs downstairs underground outdoors indoors here everywhere nowhere somewhere
  anywhere north south east west next halfway deep once thrice constantly asleep
# These may stand before a predicate's participle or adjective: `last seen`.
leading_adverbs: last first next best most well often also never not once now still always
time_units: second minute hour day night week month year decade century season winter summer
distances: >-
  mile league metre meter kilometre pace day hour minute stone's furlong
points: north south east west
ordinals: >-
  first second third fourth fifth sixth seventh eighth ninth tenth top far corner end foot bottom
  middle centre center edge back front ground
# One of `ordinals` and one of these begin a place: `top floor`.
after_ordinals: of floor deck
# A location that begins with one of these is a place, however long it is.
before_places: a an the his her my
# Pairs of words that do, and do not, begin a time or a place.
phrases: all_day all_night
not_phrases: up_to
# Around the verb of a command: `never go out after dark`.
before_commands: never always
after_commands: to up out in
ones: "1 one"
# What follows one of these in a player's line is a name.
before_names: the a an any some about of find buy sell
truths: "yes true"
nothings: none nobody nothing
states: open closed shut free priceless
falsehoods: "no false"

# Names
he: mr sir lord king prince duke baron count earl brother father uncle abbot friar monsieur herr
  emperor husband son nephew grandfather monk footman boy man gentleman
she: >-
  mrs miss ms lady dame madam madame queen princess duchess baroness countess sister mother aunt
  widow abbess mistress headmistress granny nanny empress wife daughter niece grandmother nun maid
  priestess landlady barmaid governess matron auntie girl woman
# These too begin the name of somebody.
ranks: >-
  dr doctor professor prof captain capt lt lieutenant sergeant sgt corporal general colonel major
  admiral commander inspector constable detective officer agent judge mayor bishop cardinal saint st
  prior nurse chief elder warden ensign master reverend sheriff ambassador chancellor governor goody
  squire coach chef guard banker alderman dowager deputy marshal commodore senator chaplain mister
  lady lord guildmaster magister ranger doc
# Capitalised names that still take `the`: `the Whispering Wood`, `the Duke`.
named_with_the: >-
  wood woods forest sea ocean river desert mountains hills marsh marshes swamp isles order guild
  brotherhood council empire kingdom republic league society academy university temple tower ball
  festival feast fair war plague inn tavern arms library crown church watch guard museum hotel
  gallery theatre theater cathedral palace market lounge centre center tribe ward zone gate gates
  forge anvil tourney tournament bridge hall sword blade stone throne book psalter thorn chalice
  grail road pass valley plains wastes ruins mines caves caverns docks cup ring amulet orb tree
  rebellion treaty flood company corps legion army navy fleet line express circle court tomb shrine
  islands straits gulf canal deep depths pit vault archive spire citadel convent abbey priory
  monastery blessing tunnel viaduct tasting regatta derby stakes cafe club lawn cloak dagger shield
  axe staff crypt scholarship buttery bar chapel canteen casino mill hospital college shop store
  arena stadium
# These are surnames too, so they take `the` only after a word such as `Black` or `Whispering`.
surnames: wood woods marsh church temple ward hall stone thorn gates forest hills pass court
# Plural, but one place: `the Kings Arms`.
signs: arms
titles: >-
  duke king queen emperor empress mayor baron abbot abbess duchess bishop captain colonel oracle
  regent prince princess
# A name of common words takes `the`, unless it ends in one of these or begins with one of the next.
named_bare: >-
  street lane row avenue way alley square park bay creek island isle hill meadow field fields house
  castle lodge manor farm junction point peak ridge rock rocks cay falls town city village harbour
  harbor wharf quay lake mere mire moor fen acre station halt light hollow cove beach gulch springs
  crossing landing end head cross day night eve fever county ranch camp base corner bend flats
before_bare_names: >-
  lake mount fort port camp cape club house castle hotel cafe station team project operation santa
  san new el la le los las rally
# By its `kind`, or by the noun that opens its `about`, a name takes `the`: always, only if it is
# made of common words, or never.
vessels: >-
  ship boat vessel sloop schooner brig frigate galleon steamer trawler barge yacht airship starship
  freighter cruiser corvette submarine shuttle tug liner cutter ketch
sorts_with_the: river sea ocean desert canal strait gulf train car
sorts_with_signs: >-
  inn tavern pub saloon bar alehouse hotel shop store stall forge theatre club guild gang faction
  room facility order festival fair feast market gate tower bridge temple library mine forest relic artifact
sorts_named_bare: >-
  horse mare stallion gelding colt filly racehorse dog hound cat pig cow goat pet pony mule town village city hamlet
  planet county province state film novel song album
# With `of` after them or one of `sides` before, these take `the`, as places do.
features: spring pool fountain night eye heart horn helm rod wand mask stair cliff battle siege rite
sides: north south east west northern southern eastern western upper lower inner outer
# Somebody's, though they are in the dictionary.
given_names: >-
  ada al amber amos anna archer art augustus basil ben benjamin benny bert beth bill billy bob bobby
  brandy buck bud carl carol charles charlie cherry chuck cliff crystal daisy dale dan daniel david
  dean dick dolly don doris drew duke earl ed edward elizabeth emma eve faith fanny fats fern finn
  flora frank gene george gill ginger grace grant gus guy hank harry hazel heather henry holly hope
  ida iris ivy jack jade jake james jane jasper jay jean jenny jerry jim jimmy joe joey john johnny
  jonah joseph joy june kate ken kit kitty lance lee lefty lily lucky mac maggie marge maria mark
  martin mary mat matt max may mick mickey mike molly morgan nan nancy nat ned nell nick noah olive
  opal pat patty paul pearl peg penny peter pip polly poppy ray rex rich rob robin rocky rod rose ruby
  rusty ruth sal sally sam sandy sarah simon slim sonny sue ted terry thomas tim toby tom tommy
  victor viola violet wade wally walter will william willow
# A noun with one of these endings is no surname.
noun_endings: ion ment ance ence ure ary ory ery ity ism et que ket ler ine alve tle
# The preposition of a place, by its head noun. Any other is `at`.
places_in: >-
  room hall kitchen cellar attic library study office chamber bay cabin hold forest wood woods marsh
  swamp desert cave caves cavern mine mines valley field fields meadow garden orchard yard courtyard
  city town village district quarter sea ocean river lake pond mountains hills north south east west
  crypt dungeon sewer sewers tower box chest drawer safe pantry shed barn stable stables greenhouse
  conservatory square alley street lab laboratory vault graveyard mausoleum dormitory galley
  forecastle basement tunnel tunnels ruins corridor locker cupboard reeds scullery larder parlour
  bedroom lounge nursery workshop hangar brig wing ward clinic lobby foyer nave chapel cloister
  refectory infirmary loft jungle glade grove canyon tundra kingdom realm province county capital
  carriage car compartment pod sector zone module lane grass bushes pocket bag sack jar barrel crate
  coop pen cloakroom bathroom ballroom storeroom classroom workroom coach van wagon satchel case
  row freezer icebox wallet purse tank tanks trunk basket cabinet
places_on: >-
  deck floor level island isle hill cliff cliffs roof road coast shore beach moor moors bridge table
  shelf desk wall stairs ship moon planet quay pier quarterdeck rooftop side street avenue boulevard
  platform porch terrace balcony landing mountain peak ridge riverbank bank border edge outskirts
  green common slope slopes plain plains waterfront wharf jetty altar counter mantelpiece
places_at: >-
  inn tavern house cafe café restaurant bar shop market stall hostel hotel canteen castle station
  temple church school laundry bakery smithy forge mill bank pharmacy hospital ferry bus tram metro
  lift gate well dock docks harbour harbor camp farm lighthouse mess

# A value that begins with one of these, or with a verb or a small word, needs no capital.
common: >-
  black white red green blue yellow brown grey gray golden silver purple pink dark pale old new
  small large big little long short tall deep hot cold warm fresh dried wet dry hard soft heavy thin
  thick sweet bitter plain fine cheap fast slow high low early late left right wild raw strangers
  dusk dawn noon midnight morning evening night roughly mostly usually holy great grand winter
  summer spring autumn harvest royal
common_endings: pence ness ache tion maid keeper
times_of_day: dawn dusk noon midday midnight morning afternoon evening sunrise sunset dark
# Before another word, these are no times.
times_only_last: dark
moments: dawn dusk noon midday midnight sunrise sunset daybreak nightfall
# Before a preposition, these begin a place or a time.
degrees: just straight right only well far high somewhere anywhere
# After a noun and `is`, a value that begins with one of these reads as a note.
note_starts: no none nothing not only never always anyone any too
# As a place does, these take a value with a preposition: `her home is by the mill`.
somewhere: home residence dwelling lodgings grave tent entrance key lair hideout base time location
# These need an article in the singular, as places and people do.
counted: key knife sword gun car truck bag bottle letter ticket hand knee leg arm head tail belly
mass_endings: ness ment tion sion ance ence ity ism ery age ware work ure ics light
# With these predicates, or after these words, a value needs no article.
with_bare_values: >-
  kind occupation nickname name title rank role office trade class colour genre called named material
  ingredients food wares product use password code status style speciality specialty subject position
  weakness method area sport by as
months: january february march april may june july august september october november december
days: monday tuesday wednesday thursday friday saturday sunday easter christmas
nationality_endings: ish ese an ch ek ss ic ai
# Predicates
abbreviations: >-
  loc:location pos:position src:source val:value lvl:level spd:speed len:length dur:duration
  dir:direction pw:password pwd:password txt:text qty:quantity hrs:hours req:requirement
  reqs:requirements desc:description wt:weight dmg:damage freq:frequency addr:address tel:telephone
  fav:favourite fave:favourite amt:amount yr:year pt:point dest:destination mfr:manufacturer
  fx:effects batt:battery rng:range temp:temperature atk:attack def:defence str:strength
  dist:distance pop:population qual:quality ht:height mat:material cap:capacity eta:ETA ceo:CEO
  hq:HQ id:ID xp:XP pct:percentage max:maximum min:minimum mag:magazine hi:high champ:champion
# Alone, these mean `how to`.
tasks: join buy get purify kill craft obtain unlock enter defeat summon acquire activate
# What is done to a thing and not by it: `naming a pig`, never `a pig's naming`.
handlings: >-
  avoiding brewing buying carrying catching cleaning cooking crafting curing defeating fattening
  finding fixing getting harvesting hiring joining keeping killing making mending naming planting
  raising renting repairing riding selling sharpening storing summoning taming unlocking using
after_handlings: away off out up
# With one word after them, these too name an activity, `earning money`, unless the word is one of
# the next: `cooking pot`.
doings: >-
  becoming changing choosing earning gaining giving leaving losing meeting paying saving sending
  switching taking winning
done_with: >-
  point place room hall house hut pot pan fire oil fat stone post boots crop table bench station
  price fee kit grace knife apple yard area ground circle
# Alone, any other predicate in -ing is something done, and its value is said as a note.
nouns_in_ing: >-
  bearing bedding building calling ceiling clothing covering ending feeling filling heading heating
  lighting lining lodging marking meaning offering opening parking rating rigging saying seating
  setting sibling standing stuffing timing topping training warning wording
opinions: opinion view feelings thoughts
time_plurals: years days months weeks hours seasons winters
relative_times: before after
# The sentences for these end in a word such as `deep`.
sized: depth height length
# With a number for their value these verbs are nouns, and with a name these nouns are verbs.
tallies: wins kills visits stops votes
verbs_of_names: rules guides pilots supplies
# These follow `is`, and may have a preposition and a value after them.
predicatives: sweet sober drunk quiet busiest away snowbound wroth mown strung clear best
# No noun phrase ends in one of these, or has `to` after one of the next.
dangling: them him it tonight each free out off there up down
before_infinitives: easy hard difficult safe likely ready able
# After `how to`, these verbs need a preposition before the subject.
how_joints: apply:for trade:at bring:to pay:for look:for
# These look like what the subject did, and were done to it.
passives: denied_to owed_to left_to lent_to
after_is: free still just not always never paved gone been got
keying: press type hold hit tap click say
# A lone noun with a capital, as the value of one of these, is no name.
with_common_values: occupation trade hobby gift drink cures fear fears dislikes hates loves
# Of these sorts, a plural name stays plural: `the Crows are`, but `the Three Tuns is`.
bands: guild gang faction order
# Of a person, these have sentences that end in `_person`.
of_somebody: hours fee fare
verbs: >-
  accept accompany admire adore affect aim allow amplify announce answer appear apply arrive ask
  assist attack attend attract avoid await award bake ban bear beat become begin believe belong bite
  blame block bloom boost border borrow break breathe breed brew bring broadcast build burn buy call
  captain carry carve cast catch cause change charge chase cheat check cheer claim clean climb close
  coach collect come command complain conceal connect consist consume contain control cook cost
  count counter cover craft crave create cross cure cut damage dance date deal defeat defend deliver
  demand deny depart depend depict describe desire despise destroy detect detest die dig disable
  disappear dislike dispense display distrust dock do drain draw dream dread drink drive drop dwell
  earn eat emit employ enable end enforce enjoy enter envy escape excel expect expire explode export
  face fail fall favour favor fear feed feel fetch feud fight fill find finish fire fit fix flee
  float flow flower fly follow forbid forge freeze frequent gather get give glow go govern grant
  graze grow guard guide hack handle hang happen harm harvest hatch hate haunt have head heal hear
  heat help hibernate hide hire hit hoard hold hope host house hunt hurt import improve include
  increase inflict inherit insist invest involve join jump keep kill know lack land last launch lay
  lead learn leak leave lend lie lift light like listen live loathe lock lodge look lose love lurk
  maintain make manage marry mean measure meet melt mend migrate miss monitor mourn move need negate
  nest obey object occur offer open operate oppose orbit oversee overlook owe own paint pass patrol
  pay perform permit pilot plan play possess power practise practice pray preach predict prefer
  prevent prey produce promise protect provide pull punish quarrel raise reach react read receive
  recharge recommend recruit reduce refuse regret release rely remember remove rent repair repel
  replace report represent require research resemble resent reset reside resist respawn respect
  respond rest restock restore return reveal ride ring ripen rise roam roost rule run sail say scare
  search seat see seek sell send serve shoot show signify sing sink sit sleep smell smoke smuggle
  sound spawn speak specialise specialize spend spoil spread stand start stay steal sting stock stop
  store strike study suffer suit summon supervise supply support suspect swear swim take talk taste
  teach tell tend think threaten throw track trade train transport travel treat trigger trust turn
  understand unlock use value vanish visit vote wait wake walk want warn watch weaken wear weigh
  wield win wish witness work worry worship write yield argue overhear retire confess sign suppress
  herd put try strap press push rub stick jam wave wind adjust alter bind bless blind boil brighten
  charm chew choke cleanse conjure convert cool corrode crush curse dampen decrease deflect deter
  devour dispel dissolve dull ease enchant enhance extinguish foretell frighten grind hinder ignite
  imitate indicate induce infect inhabit inspire intercept irritate lower lure mimic neutralise numb
  obtain pierce prescribe preserve pursue quench recall reflect regenerate relieve revere revive
  seal shatter shun silence slay slow soothe steer stun sustain tolerate transform transmit venerate
  absorb share fine rate lick sniff bark whistle gamble paddle brag boast shelter flank adjoin
  outrank grip kick tie pour mix soak wash rinse slide swap insert knock bribe pick shake burst
  cling soften harden calm sharpen double halve set add dial tape stow bag bathe hug order email
# These make a verb of a word that might be a noun: `start on`.
after_bare_verbs: against with in at to on
verb_prefixes: with out over under un mis fore
# Before a preposition a word in -s is taken for a verb, unless it is one of these.
nouns_before_prepositions: >-
  ties links notes opinions views thoughts feelings relations connections directions instructions
  tips rumours rumors debts friends enemies days hours years minutes steps miles odds keys routes
  meals services prayers classes lessons tours
# Alone, these are plural nouns, though they are spelt as verbs are.
plural_nouns: >-
  rules uses powers lights supplies stores reports plans dates records answers calls changes works
  looks remains spoils means pilots guides signs charges damages results contacts measures returns
  rewards repairs finds stops lives witnesses shares fines
# Past tenses that say what the subject did, as past:verb. Others in -ed say what was done to it.
active_pasts: >-
  arrived:arrive departed:depart died:die disappeared:disappear vanished:vanish escaped:escape
  witnessed:witness overheard:overhear heard:hear saw:see said:say grew:grow came:come went:go
  fell:fall sank:sink began:begin became:become wrote:write stole:steal took:take gave:give
  wore:wear ate:eat drank:drink knew:know fought:fight met:meet left:leave joined:join
  quarrelled:quarrel quarreled:quarrel argued:argue lived:live worked:work studied:study sailed:sail
  stopped:stop started:start ended:end happened:happen occurred:occur retired:retire returned:return
  inherited:inherit survived:survive confessed:confess lied:lie fled:flee won:win slept:sleep
  graduated:graduate meant:mean tried:try ran:run spoke:speak owed:owe drove:drive lent:lend
  denied:deny
# Participles that do not end in -ed.
participles: >-
  born built made run led kept held found sold bought taught caught known seen worn sewn grown drawn
  thrown shown hidden forbidden written given taken stolen broken chosen driven eaten ridden spoken
  woken frozen beaten bitten slain sworn won lost paid sent spent fed bred cast set cut hit hurt
  spread read sung sunk hung lit bound told shot struck dug left met heard fought meant woven borne
  blown laid torn flown brought sought stung shorn wed split put dealt felt understood rung gotten
  wrought beset overrun undone overseen forsaken withheld rebuilt wound lent
not_participles: >-
  speed seed breed feed creed need greed steed weed reed deed bed shed red hatred windspeed airspeed
  seaweed
# Participles of what happened once, which take `was`. The rest take `is`.
events: >-
  born built founded established created invented discovered written painted composed designed
  forged erected constructed commissioned launched installed appointed elected crowned killed
  murdered slain destroyed burned burnt sunk wrecked stolen lost seen sighted spotted injured
  wounded arrested convicted sentenced exiled expelled suspended fired hired invited bribed
  purchased borrowed confiscated searched witnessed signed altered inspected serviced raised
  educated adopted orphaned captured rescued betrayed poisoned shot stabbed sorted donated caught
  sired discharged refitted acquired released published introduced abandoned recruited promoted
  demoted sent delivered directed produced filmed recorded martyred professed ordained hatched
  baptised knighted bequeathed developed edited authored rebuilt finished completed planted
  consecrated dedicated christened manufactured translated sculpted defeated conquered banished
  disowned dismissed sacked admitted diagnosed buried trained
# With `by`, these happened once to one thing, but go on happening to a kind.
events_by: found made bought filled given sold brought left taken opened drawn cast carved copied
# Even of a kind, these happened once.
firsts: invented discovered introduced created designed seen sighted spotted
# With `by`, these ask `who`.
done_by_people: >-
  owned run led ruled governed managed commanded captained built made founded created invented
  discovered written painted designed forged taught trained sold bought purchased hired employed
  invited bribed stolen organised organized marked signed witnessed searched appointed kept operated
  piloted repaired confiscated murdered presided vouched worn found filled given sent seen directed
  brought woven authorised authorized tended wound approved issued granted reported claimed carried
  relieved coached produced ridden edited composed protected enforced guarded looked staffed
# With a preposition, these ask `who`.
toward_people: married engaged related belongs reports answers works loyal quarrelled feuding friends
# With `at`, `in` or `on`, or alone, these ask `when`.
timed: >-
  open opens close closes closed leaves departs arrives starts begins ends appears blooms ripens
  expires meets arrived departed started ended stopped happened founded built established held
  installed launched appointed elected altered inspected serviced expected due scheduled locked
  recharges respawns resets restocks sails released published destroyed died sank fell began
  vanished disappeared retired escaped returned joined served emptied cleaned filled hibernates
# And these ask `where`.
placed: >-
  lives grows sleeps hides nests roosts works dwells resides spawns found kept stored located
  situated based posted stationed moored docked buried hidden seen sighted spotted sold made grew
  waits educated lodged pitched parked stashed
naming: named called nicknamed titled dubbed rated ranked considered labelled coloured colored dated
# With one of these in a name, the value follows it at once: `worth`, `older than`.
before_values: worth than every
# So it does after one of these and a verb: `used to cure`.
before_verbs: to by
# A name that begins with the first of a pair is said with the second.
copulas: is:is are:is was:was were:was got:was
# These before a participle give it `was`: `last seen`.
past_adverbs: last first once
# A name that begins with any other preposition follows `is`: `in stock`.
not_placing: past about
# What is so `when` something else is goes on being so.
recurring: when whenever if unless while
# The question word for a name that ends in a conjunction, where that is not `when`.
asked_by: because:why that:what
# These ask `how long`.
lasting: lasts
progressives: dating studying failing carrying wearing seeking hiding investigating planning courting
adjectives: >-
  open shut alive dead legal illegal safe free afraid allergic immune weak strong good bad fond
  proud loyal hostile friendly fluent rich poor native close next due worth fit ready busy aware
  angry guilty innocent tame rare common toxic magical secret public private active empty full
  present absent awake asleep sick ill extinct nocturnal waterproof fireproof resistant effective
  sacred keen wary sensitive adjacent similar prone subject home host friends heir haunted married
  locked cursed armed wanted allowed banned required closed broken missing online offline short long
  low high
# Alone, these are nouns.
nouns_alone: home heir secret host subject friends native fit cut run set hit spread cast shot
before_nouns_alone: next last best
phrasal_nouns: >-
  check_in check_out drop_off pick_up take_off sign_up turn_out lights_out day_off buy_in
# And these are verbs.
verbs_alone: want eat hate own know sell buy need live teach wear carry
habitual: usually often always never sometimes mostly best rarely also
adjective_endings: able ible ous ful less proof
adjective_endings_before_prepositions: al id ive ant ent ic ish
not_adjectives: table timetable stable cable vegetable constable bible crucible fable handful
# Before a preposition, these are what the subject is one of: `a member of`, `a cure for`.
roles: cure remedy antidote key ingredient substitute source threat gateway symbol ally rival enemy
# The preposition between a noun and its subject, where that is not `of`.
noun_prepositions: >-
  reward:for bounty:on prize:for penalty:for punishment:for fine:for sentence:for cure:for
  remedy:for treatment:for antidote:to password:for passphrase:for code:for combination:to key:to
  recipe:for requirement:for requirements:for prerequisite:for prerequisites:for fee:for fare:for
  toll:for rent:for charge:for permit:for licence:for license:for clearance:for procedure:for
  warranty:on inscription:on fingerprints:on traces:on postmark:on menu:at bait:for ammo:for
  ammunition:for fuel:for incantation:for entrance:to way:to distance:to access:to admission:to
  entry:to rumour:about rumor:about rumours:about gossip:about news:of warning:about advice:on
  tip:for tips:for instructions:for replacement:for upgrade:for offer:for limit:on deadline:for
  reason:for deterrent:for ritual:for schedule:for timetable:for number:for preparation:for
  referral:for booking:for etiquette:for dose:for dosage:for payout:for pay:for danger:with
  phone:for postcode:for supplement:for discount:for refund:on fix:for season:for
 
needed: needed required recommended allowed
# A name that begins with one of these, and then no preposition, is said as a note.
never_first: lost still worth
note_openings: takes_to
# After a noun, these say how much of it there still is: `time left`.
remaining: left
# `Her alibi is walking the dog` would have the alibi do it.
never_doings: alibi
uncounted_plurals: numbers odds
circumstances: date time day year place reason way quantity amount number distance
# Nouns that ask `who`.
people: >-
  owner leader ruler chief boss captain commander master keeper landlord proprietor founder maker
  creator builder author writer inventor teacher mentor tutor trainer spouse wife husband partner
  father mother parent child children son daughter brother sister sibling heir member friend ally
  rival enemy seller buyer vendor supplier pilot mayor king queen killer suspect victim witness
  employer lover sender keyholder occupant winner champion guardian apprentice manager crew butcher
  baker miller smith blacksmith innkeeper barkeep bartender shopkeeper merchant trader guard cook
  butler gardener doctor nurse priest vicar healer farmer hunter fisherman ferryman sailor soldier
  sergeant sheriff constable inspector detective steward librarian professor headmaster caretaker
  porter clerk chauffeur engineer mechanic medic wizard witch alchemist herbalist hermit beggar
  thief stranger bard elder harbourmaster quartermaster tailor carpenter cartographer navigator
  purser conductor driver chemist apothecary bosun mate cousin niece nephew neighbour lodger
  landlady tenant dealer fixer courier scout ranger knight squire monk nun abbot mage smuggler
  bandit pirate scientist surgeon secretary consultant director composer artist beneficiary heiress
  fishwife midwife chandler grocer
# Endings of the nouns for people, who take the possessive: `the gardener's alibi`.
people_endings: >-
  smith ist eur ess maid guard cook butler ener keeper master hermit man wife ier ian monger wright
  herd
# A name with one of these endings may be a trade, or else something that is done.
trade_endings: er or
activity_endings: ness tion
# A whole clause follows these with `that`.
that_nouns: >-
  secret motive alibi scandal rumour rumor gossip fault problem trouble flaw weakness strength curse
  prophecy rule law theory reason catch story legend belief news warning risk danger advantage
  drawback complaint grievance regret fear hope worry suspicion claim excuse clue truth custom
  superstition lesson moral quirk effect difference shame verdict testimony twist bug issue myth
# A thing has `a` one of these, `of` some amount.
measures: >-
  height width depth length diameter radius area volume speed limit capacity range rate interval
  life output temperature delay yield load population duration cooldown rating bandwidth elevation
  altitude span wingspan fee toll fare bounty salary bonus durability strength quota pressure
# With one of these, a name counts something: `bed count`, `number of floors`.
counts: count number num
not_counted: head
# The values of these say what a subject is, and name no other.
descriptive: kind occupation nickname name title rank role office trade class colour genre called
# Nouns whose values are words to be quoted.
quoted: >-
  wording inscription words motto slogan creed message catchphrase incantation epitaph saying
  epigraph
# Predicates that show what their subject is, with an underscore for a space.
of_people: >-
  alibi motive occupation spouse wife husband birthplace birthday born wanted_for next_of_kin
  allergic_to teaches salary wage religion nationality educated_at cause_of_death place_of_death
  ethnicity political_party engaged_to betrothed_to lover pastime hobby real_name works_for born_at
  born_in sibling mother father lives_at gender date_of_birth married_to instrument grudge owes
  fears hates income residence heir weapon shift
of_things: >-
  population founded founder built material hours ruler capital area contents country genre director
  publisher elevation mayor
of_activities: how_to punishment penalty fine
# A pet, a horse or a brand may have any common words for its name, and no `the`.
of_individuals: age kind sire dam odds ridden_by rider jockey trainer trained_by ingredients
# These open something, and not at some time.
openers: key keycard card pass password lever
of_works: >-
  genre director directed_by writer release_year publication_year publisher composer producer artist
  performer produced_by record_label screenwriter cinematographer developer release_type lyricist illustrator translator editor runtime distributor music_by starring
of_vessels: captain cargo crew guns figurehead tonnage masts hull armament skipper bound_for calls_at passengers wingspan
of_groups: leader members base hideout territory turf
of_teams: sport team
of_places: address postcode phone hours price_range menu
of_kinds: drops habitat food predator bait lifespan rarity spawns tame
of_named_people: birthplace birthday nationality spouse wife husband occupation
of_named_places: mayor capital country
of_one_thing: owner hours run_by leader founded built age last_seen
# An NPC may offer these unasked, since to have one is no part of a plot.
everyday: location price seller buyer offer hours owner leader food use material wares age
# A place has these too, and means something else by them: an inn does not eat its food.
of_creatures: food
# And these mean something else of anything but a person, or of a person.
only_of_people: language
never_of_people: position situation street floor deck region county province shire

# Words that would mean somebody else in the mouth of one who repeats them.
first_person: i me my mine myself we us our ours ourselves
third_person: he she his her
# With one of these, a sentence about somebody cannot be turned to `you`.
their_own: he she they him her them his their hers theirs himself herself themselves themself
# The forms that follow `you`, where `verbs` does not give them.
after_you: is:are was:were has:have does:do isn't:aren't wasn't:weren't hasn't:haven't doesn't:don't
joining: and but or yet then
# A sentence that starts with one of these cannot follow `tells me that`.
unreportable: >-
  ask avoid be beware bring come do don find follow get go keep leave let listen look mind never
  oh ah aye yes please remember say see stay take tell try watch well
