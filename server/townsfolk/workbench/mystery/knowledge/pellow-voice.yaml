# yaml-language-server: $schema=../schema/knowledge.json
# Pellow's own words for the shared questions that give no secret away.

facts:
  Sergeant Haig: {about: "He's in the hall. I think I apologised to him."}

replies:
  what happened: Somebody hit him. On the terrace. He was out there all night, at minus fourteen.
  finder: Mrs Dunnock, at six. Two minutes past, really.
  cause: The ice mallet, from behind. It hangs by the door. Anybody could reach it.
  time: After nine. And before half past ten, if there's no snow under him.
  why outside: He never did, at night. Somebody must have asked him to.
  outsider: Only the five of us. The car was stopped, and nobody could climb it in that wind.
  the victim: Sixty-eight. Director for thirty years. There's only Miss Ansell.
  books: The Canon is treasurer. He signs for everything.
  keys: He kept it somewhere in the study. Mrs Dunnock has a spare. I've never dared.
  not missed: We thought he was in the study. Nobody would have knocked.
  library light: I didn't go near it. Sorry.
  seen outside: It's a mains set, so it stopped. Anybody indoors would know. You'd only miss it from the terrace, because of the shutters.
  sabotage: I don't see how. Only Rennick can work it, and it had never stopped before.
  blackout cause: The dynamo stopped. I heard it cough. Why, you'd have to ask Rennick.
  argued: There was shouting in the study at teatime. Mrs Dunnock was nearest.
  the soft voice: It wasn't mine. I was in here. That only leaves the Canon, doesn't it? Oh dear.
  his remark: I thought he meant me. But he was looking at the Canon.
  wet things: I didn't look. They dry on the pipe. Mrs Dunnock would know.
  betting: He does read the back of the newspaper first. Miss Ansell would know.
  the paper: It's from the library. I only use squared.
  the treasurer: The Canon? He does sign for everything. Oh, and I told him things.
  the pair: I had noticed a correlation. I'm very glad.
  his consent: I think he found out yesterday. There was a good deal of door.
  the drinker: She does sing. But she's very accurate.
  Cicely and her uncle: She cried, after Rennick got his notice. I lent her a handkerchief.
  Tam and his master: He was given notice yesterday, and he shouted back. I hid.
  the Canon and his friend: They'd been friends for forty years. They didn't speak at dinner, though.
  where Cicely was: In the parlour, I think. I didn't see.
  where the Canon was: In the library, I assumed. I heard the wireless, but I didn't hear him.
  where Tam was: He should have been with the dynamo. But then it wouldn't have stopped, would it?
  where the cook was: In bed, she says. I did think I heard a hymn.
  doubts of Cicely: Miss Ansell? Oh, no. She puts spiders out.
  doubts of the Canon: But he's so kind. And he gets nothing by it. Does he?
  doubts of Tam: He did shout. But I think he'd have done it from in front.
  doubts of the cook: Oh, no. She'd have nobody to feed.
  knowing the cook: Six years. She's the only warm thing here.
  habits: I'm thirty-one. I have a mother in Worthing. I don't do anything.
  grief: I am sorry. I didn't expect to be.
  plans: I might apply for Ceylon again. If I get a reference.
  testify: In public? Oh dear. Yes, if it's indoors.
  leaving: At noon, if the wind stays down.
  stay put: Oh, I never go anywhere.
  next: Me? I should ask the sergeant. He's in the hall.
  innocent: Really? Oh, thank you. I had begun to wonder.
  at dinner: Seven until nine. Nobody said much. Then the Professor went to the study, and we all went to our own rooms.
