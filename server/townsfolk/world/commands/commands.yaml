# What players can type. A line that starts with one of a command's `words` is that command if the
# rest of the line fits, and speech otherwise. With a slash in front it is always the command.
# `help` shows each as the sayings `usage_NAME` and `help_NAME`.
commands:
  look: {words: [look, l]}
  examine: {words: [examine, x, inspect]}
  read: {words: [read]}
  search: {words: [search]}
  go: {words: [go, walk, goto]}
  stop: {words: [stop]}
  say: {words: [say]}
  whisper: {words: [whisper], slash: [tell]}
  emote: {words: [emote], slash: [me]}
  topics: {words: [], slash: [topics]}
  who: {words: [who]}
  buy: {words: [buy, hire]}
  sell: {words: [sell]}
  give: {words: [give]}
  show: {words: [show]}
  drop: {words: [drop]}
  take: {words: [take, get]}
  inventory: {words: [inventory, inv, i]}
  quests: {words: [quests]}
  journal: {words: [journal], slash: [j, notes]}
  restart: {words: [restart]}
  duel: {words: [duel]}
  play: {words: [], slash: [play]}
  table: {words: [], slash: [table]}
  concede: {words: [concede]}
  rules: {words: [], slash: [rules]}
  help: {words: [help]}
  quit: {words: [quit], slash: [exit, logout, logoff]}

# All that a player can do between a final ending and a restart.
after_the_end: [journal, restart, inventory, quests, who, emote, concede, table, help, quit]
# And these, until a duel that was under way is over.
at_the_table: [play, rules]

# A line that opens with one of these is a whisper, and is not spoken even if nobody has the name.
private:
  always: [whisper, wisper, whipser, whsiper, whispr, whis, msg, dm, pm]
  usually: [tell]
  before_a_player: [w, t, page, message, reply]
  # Words after which the line is speech all the same: `tell me about pigs`.
  nobody:
    [me, mee, meh, mi, m, us, em, ya, you, him, her, them, it, everyone, everybody, all, anyone,
     about, abt, bout, of, more, again, something, anything, everything, please, pls, plz,
     what, whats, where, wheres, who, whos, when, why, how, which, if, whether]
  # `tell price of fish` names no listener.
  after_a_predicate: [of]

# Whether a line that opens with the name of somebody who has walked off was said to them.
after_a_call: [you, u, your, ur, "you're", i, "i'm", im, "i'll", "i'd", "i've", how, what, "what's", whats, where, why, when, who, do, can, could, would]
spoken_of: [he, she, him, her, his, they, them, their]

articles: [the, a, an, my, some, your]
all: [all]
own: [my]
here: [around]
there: [there, to it, to there, over there, that way, to that]
# After a command: `walk to the sty, please`.
courtesy: [please, pls, plz]
to: [to, towards, toward]
at: [at]
from: [from]
for: [for]
metres: [m, metre, metres, meter, meters]
# In answers to `How many?` and `Which?`: `all of them, please`, `the fat ones`.
padding: [of, them, those, please, just, only]
pronouns: [one, ones]
both: [both, all, every one, everything]
# The one of `declining` that a client with buttons offers.
calling_off: [never mind]
declining: ["no", none, "0", neither, nothing, cancel, never mind, nevermind, forget it]
sure: ["yes", "y", yes please, restart]
# `journal about the inn, page 2`.
journal_of: [about, "on", of, for]
page: [page, p]
compass:
  north: [n]
  north east: [ne, northeast, north-east]
  east: [e]
  south east: [se, southeast, south-east]
  south: [s]
  south west: [sw, southwest, south-west]
  west: [w]
  north west: [nw, northwest, north-west]
