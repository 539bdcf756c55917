# What players can type. A line that starts with one of a command's `words` is that command if the
# rest of the line fits, and speech otherwise. With a slash in front it is always the command.
commands:
  look: {words: [look, l], usage: "look [at NAME]", help: "What is near, how far and which way"}
  go: {words: [go, walk, goto], usage: go north 20 | go to NAME | go there, help: Start walking}
  stop: {words: [stop], usage: stop, help: Stand still}
  say: {words: [say], usage: say WORDS, help: "Speak, even if the words look like a command"}
  whisper: {words: [whisper], slash: [tell], usage: whisper NAME WORDS, help: Speak to one listener in earshot}
  emote: {words: [emote], slash: [me], usage: emote waves, help: Act something out}
  topics: {words: [], slash: [topics], usage: topics, help: Ask what there is to ask about}
  who: {words: [who], usage: who, help: Who is playing}
  buy: {words: [buy, hire], usage: "buy [2] GOODS | hire NAME", help: Buy from a trader in earshot}
  sell: {words: [sell], usage: "sell [2|all] GOODS", help: Sell to a trader in earshot}
  give: {words: [give], usage: "give [2] GOODS to NAME", help: Hand something over}
  drop: {words: [drop], usage: "drop [2|all] GOODS", help: Leave something on the ground}
  take: {words: [take, get], usage: take GOODS, help: Pick something up}
  inventory: {words: [inventory, inv, i], usage: inventory, help: What you own}
  quests: {words: [quests], usage: quests, help: What you have been asked to do}
  duel: {words: [duel], usage: "duel [NAME] [STAKE]", help: Play cards with someone in earshot}
  play: {words: [], slash: [play], usage: /play NUMBER, help: "In a duel, make a move (the number alone will do)"}
  table: {words: [], slash: [table], usage: /table, help: "In a duel, see the cards again"}
  concede: {words: [concede], usage: concede, help: Give up a duel}
  rules: {words: [], slash: [rules], usage: /rules, help: How the card game is played}
  help: {words: [help], usage: "help [COMMAND]", help: "This list, or one line of it"}
  quit: {words: [quit], slash: [exit], usage: quit, help: Leave the world}

articles: [the, a, an, my, some, your]
all: [all]
here: [around]
there: [there]
to: [to, towards, toward]
at: [at]
from: [from]
for: [for]
metres: [m, metre, metres, meter, meters]
numbers: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
compass:
  north: [n]
  north east: [ne, northeast, north-east]
  east: [e]
  south east: [se, southeast, south-east]
  south: [s]
  south west: [sw, southwest, south-west]
  west: [w]
  north west: [nw, northwest, north-west]
