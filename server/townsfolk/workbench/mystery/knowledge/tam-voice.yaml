# yaml-language-server: $schema=../schema/knowledge.json
# Tam's own words for the shared questions that give no secret away.

facts:
  Sergeant Haig: {about: "Brought him up with you. He's in the hall."}

replies:
  what happened: Somebody hit him. Terrace. Lay there till six.
  finder: Cook did. Six o'clock.
  cause: Ice mallet. From behind. Hangs by the door.
  time: After nine. Look at his watch.
  why outside: Never went out nights. Somebody fetched him.
  outsider: Stopped the car myself at four. Five of us. Nobody else.
  gains: Miss Ansell gets it. I get nothing. Want nothing.
  the victim: Near seventy. No wife. Just the niece.
  books: Canon. Signs for the lot.
  keys: Desk's the only lock. Cook has a spare.
  what time: Near as I can say.
  snowfall: Half ten. Wind before that.
  not missed: Sat up most nights. Nobody knocked.
  argued: Mine was at five. Somebody caught it before me. Ask cook.
  the soft voice: Wasn't me. I don't do soft.
  his remark: Don't dine with them.
  the wretch: Not me. I've no figures. Pellow has. So's the Canon.
  wet things: All dry by morning. Hot pipe. Ask cook about the floor.
  who knew: Pellow's meant to be out there at ten. Ask him.
  betting: Short, I'd say. Had ten shillings off me in Derby week.
  the audit: Told to bring a man up next week. For the books.
  the paper: Library has the good stuff.
  the drinker: Likes a drop. Misses nothing.
  Cicely and her uncle: He made her cry. Ask her why.
  the Canon and his friend: Thick for years. Not this week.
  Pellow and his chief: Scared stiff of him. Meant to read the gauges at ten.
  where Pellow was: Office, I'd think. Didn't see him.
  where the cook was: Bed, she says. Didn't see her.
  doubts of the Canon: Soft hands. Still, it's a light mallet.
  doubts of Pellow: Pellow? In that cold? No.
  doubts of the cook: Cook? No.
  knowing Pellow: Three years. No trouble.
  knowing the cook: Three years. Feeds me.
  habits: Twenty-eight. Beer. Cigarettes. One brother.
  grief: Sorry for her sake. Didn't wish it.
  testify: Aye. If I must.
  leaving: Noon. I'll run it when you say.
  stay put: Not going anywhere.
  next: Ask your sergeant.
  innocent: Good. Didn't.
  at dinner: Don't dine with them. Ate in the kitchen.
