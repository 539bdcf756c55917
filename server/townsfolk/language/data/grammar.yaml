# Small classes of words that the matcher tests for. A word may be in several.
grammar:
  # Left off the front of a name.
  article: [the, a, an]
  indefinite: [a, an, some, any, anyone]
  # The head of a name comes before these: the `hall of echoes` is a hall.
  link: [of, the, in, at, "on", for, from, with, to, and]
  belonging: [of]
  locative: [in, at]
  agent: [by]
  copula: [be, is, am, are, was, were, been, being]
  past: [was, were]
  # The predicates that `where was` asks for before the location.
  where_was: [alibi, whereabouts, last seen]
  # A question that ends `before NAME` or `N years ago` is not about how things are now.
  sooner: [before]
  ago: [ago]
  # Nor is one with this before a `you` or a `he`: `where did you live when you married`.
  timing: [when]
  # These question words ask for no detail, unless with one that quantifies.
  general: [what, how]
  quantifies: [much, many]
  personal: [who]
  perfect: [have]
  # After these, the word that follows a subject is its verb.
  helper: [do, can, could, will, would, shall, should, may, might, must]
  modal: [can, could, will, would, shall, should, may, might, must]
  # These open a plea: `may I`, `could you lend me`.
  permits: [can, could, may, might]
  # After `what is X`, this asks what it resembles.
  resembles: [like]
  # These say less than the noun before them: `what architect made it`.
  makes: [made, created]
  # A line that starts with one of these is a question.
  enquires: [any, anyone, anything, got, know, seen, heard]
  # A name after these is a substance: `how much milk`.
  measures: [how much]
  # `a good book` is not the book.
  commends: [good, nice, decent, fine]
  # A full stop after these ends no sentence.
  shortened: [mr, mrs, ms, st, mt, jr, sr, capt, prof]
  series: [and, plus, as well as]
  choice: [or]
  listener: [you, your, yourself]
  plural: [they, them, their]
  masculine:
    - he|him|his|himself|male|man|boy|sir|mr|mister|lord|king|prince|duke|count|baron|emperor|abbot
    - father|brother|son|uncle|husband|grandfather|grandpa|nephew|monk|friar|gentleman|footman|master
  feminine:
    - she|her|herself|female|woman|girl|madam|madame|mrs|ms|miss|lady|dame|queen|princess|duchess
    - countess|baroness|empress|abbess|mother|sister|daughter|aunt|wife|widow|granny|grandma|niece
    - grandmother|nun|maid|mistress|witch|priestess|landlady|barmaid|governess|matron|auntie
  # Predicates that settle a subject's pronoun, where the author has given none.
  gendering: [pronouns, gender, sex]
  # Subjects that are whoever asks.
  player: [you, player, the player]
  here: [(around|round|) here, this place|town|village|city, in (town|this town|this place|this village|the village|these parts)]
  # May come before the name of whoever is called: `talk to Gorun`.
  hails: [talk, speak, chat, to, with]
  listing: [list]
  # The openings of the set forms, after which a name or a predicate is taken as written.
  before_name: [tell me about, (where is|where are|where's|where can i find), how much is|are, who sells|owns]
  before_fact: [tell me, (what is|what's)]
  before_list: [list me]
  follows: [what about]
  every: [all, them]
  ours: [my, our]
  # May be added to an order, or to a name said on its own.
  polite: [please, ok, alright, "yes", yeah, sure, then, now, just, so, well, right, my, your, these, those, this, also, very, good, fine, kindly, um, uh, hmm]
  # In the reply to a question back.
  ordinal: [first, second, third, fourth, fifth]
  final: [last, latter]
  assents:
    - yes|yeah|yep|yup|aye|sure|ok|alright|right|fine|correct|exactly|indeed|please|agreed|deal
    - (of course|go on)
  picks: [the, one, i, mean, meant]
  # Terms of address that may as well end a name: `iron man`.
  surname: [man, lad, lass, friend]
  # Never enough of a name.
  vague: [venue, establishment, spot, location, man, woman, thing, one, place, person, people, guy, time, day, name, type, kind, game, way, world, life]
  # Enough of a person's name, and harmless before part of one.
  title:
    - captain|doctor|professor|lord|lady|sir|dame|baron|baroness|count|countess|duke|duchess|prince
    - princess|abbot|abbess|bishop|widow|mayor|sheriff|sergeant|general|commander|chief|elder|sultan
    - emperor|empress|judge|governor|admiral|lieutenant|colonel|chancellor|warden|granny|uncle|aunt
  # Real words that the dictionary lacks, and that must not be mended into others.
  real:
    - mana|orc|orcs|mage|mages|mithril|wyvern|lich|golem|kobold|drow|halfling|warg|xp|exp|pvp|pve|dm
    - npc|npcs|buff|debuff|nerf|aggro|noob|newb|guildie|irl|wiki|app|apps|email|online|wifi|bot|emote
