# yaml-language-server: $schema=../schema/knowledge.json
# Cicely's own words for the shared questions that give no secret away.

facts:
  Sergeant Haig: {about: "Your sergeant? He's in the hall, dripping."}

replies:
  what happened: Somebody hit Uncle on the head, out on the terrace, and we all went to bed and left him there.
  finder: Poor Mrs Dunnock, at six. One heard it all over the mountain.
  cause: With the ice mallet, from behind. It hangs by the door, and a child could swing it. Must we?
  time: After nine, when he left the table. I can't do better.
  why outside: I can't think. He never went out at night. Somebody must have asked him.
  outsider: Only us five, with the car stopped. The Canon, Arthur, Rennick, Mrs Dunnock and me. Cosy, isn't it?
  the victim: Sixty-eight, and thirty years up here. He never married. I was all he had, poor man.
  books: The Canon. He signs things, and Uncle never used to look.
  keys: Uncle hid the desk key somewhere in the study. Try the barometer. Mrs Dunnock has a spare.
  what time: I'm hopeless about times. That's as near as I can get.
  snowfall: About half past ten. It had only been howling until then.
  not missed: He often sat up in the study, and one didn't knock.
  hearing the wireless: Not from here. The library's right across the hall.
  library light: I never went near the library. It's the Canon's, when he's here.
  seen outside: No dynamo, no wireless, no anything. One couldn't miss it, unless one were outside the shutters.
  sabotage: Nobody but Rennick knows which end is which.
  argued: Somebody caught it in the study at teatime. Mrs Dunnock had the tray, so ask her.
  the soft voice: I didn't hear it. But only Arthur and the Canon are ever soft with Uncle.
  his remark: He didn't say who. But he's only known one man for years, and he wouldn't pass him the salt.
  the wretch: He called the barometer a wretch. But false figures means Arthur's sums or the Canon's.
  wet things: Everything dries on the hot pipe. Ask Mrs Dunnock, who does the floors.
  who knew: Arthur's supposed to be out there at ten. I've always taken his word.
  the audit: Uncle said a man was coming about the accounts. The Canon dropped his fork.
  the paper: The good paper lives in the library. Anybody can pinch it.
  the drinker: She has her little drop. But she's never wrong about who was where.
  Pellow and his chief: Uncle terrified him. Arthur's meant to read the gauges at ten, and be marked on it.
  where the Canon was: He went off to the library at nine, for his concert. I didn't see him again.
  where Pellow was: In his office, and on the terrace at ten, supposedly. I didn't see.
  where the cook was: She went off at nine with one of her heads.
  doubts of the Canon: The Canon? He gets nothing, and they were friends for forty years. Until this week, anyhow.
  doubts of Pellow: Arthur? He'd have apologised first.
  doubts of the cook: Mrs Dunnock? Who would she cook for?
  knowing Pellow: Six years. I knitted him a scarf.
  knowing the cook: She brought me up, between meals.
  grief: Horribly. I'm only being bright because otherwise I shall howl.
  testify: If I must. I've a hat that would do.
  leaving: There's a car at noon, I believe.
  stay put: Where would I go? It's four thousand feet down.
  next: Ask your sergeant, darling. I only suspect people socially.
  innocent: How sweet. Do tell the newspapers.
  at dinner: We dined at seven, in silence. At nine Uncle went to his study, the Canon to his concert, Arthur to his stove and I came here.
