# yaml-language-server: $schema=../schema/knowledge.json
# The cook's own words for the shared questions that give no secret away.

facts:
  Sergeant Haig: {about: "He's in the hall, my duck, writing things down."}

replies:
  what happened: Somebody struck the poor man down on that terrace, and there he lay until I found him.
  cause: With that mallet from by the door, my duck, and from behind. It's wicked.
  time: He was alive at nine, my duck, for I took his plate.
  why outside: He never went out after dark. Somebody got him out there, you mark my words.
  outsider: Just the five of us, my duck, and the car stopped since four. I'd know if there was another mouth.
  the victim: Sixty-eight, and never married. Miss Cicely was all he had.
  books: The Canon, my duck. It all goes through him.
  snowfall: About half past ten, they say. It was thick by six.
  not missed: He'd sit up in that study till all hours, and woe betide you if you knocked.
  seen outside: That wireless goes off with the lights, my duck. You'd have to be out of doors not to know it.
  sabotage: Nobody touches that engine but Tam, my duck.
  blackout cause: You'd have to ask Tam, my duck. It's his engine.
  the soft voice: It was a man, and an educated one, and Mr Pellow was in his office. I don't like to say it of the cloth.
  his remark: He didn't name names. But the Canon left his pudding.
  the wretch: Whoever he had in the study at teatime, I should think, over that nine hundred pounds.
  who knew: He's meant to be out there at ten. If he's told anybody different, it wasn't me.
  betting: He's stopped tipping, and he's had his cuffs turned twice. It's the horses, Miss Cicely says.
  the audit: There's a gentleman coming next week about the accounts. I was to air a bed.
  the paper: It's kept in the library, my duck, at the Canon's elbow.
  the treasurer: Never! And him having seconds all this while.
  his consent: He found out yesterday, and said never. That's why Tam got his notice.
  Cicely and her uncle: She cried her eyes out over Tam's notice, poor lamb. But she loved that old man.
  Tam and his master: For looking too high, my duck. He shouted, but it's all noise with Tam.
  the Canon and his friend: Forty years, and never a cross word until this visit.
  Pellow and his chief: Frightened to death of him, poor boy, and sent out at ten every night.
  where Cicely was: She went to the parlour after dinner, and shut the door.
  where Pellow was: In his office with his cocoa, when I saw him last.
  where Tam was: He should have been with his engine. He went off with a clean neck.
  doubts of Cicely: My lamb? You wash your mouth out.
  doubts of the Canon: I don't like to think it. But he's not been himself, and nor has his purse.
  doubts of Pellow: That boy? He can't crack an egg.
  doubts of Tam: He's all noise, is Tam. He'd never go behind a man.
  knowing Pellow: Six years of cocoa. He's a good boy.
  knowing Tam: Three years, and he's never left a crust.
  habits: Sixty-one and a widow, my duck, and that's all you're getting.
  grief: I laid his place this morning, before I thought.
  plans: I'll go where Miss Cicely goes, if she'll have me.
  leaving: Noon, my duck. You'll want something inside you first.
  stay put: I've the dinner to get, my duck. I'll be here.
  next: You ask that sergeant in the hall, my duck. And look in people's grates.
  found out: He found out most things in the end, my duck, and he wasn't one to forgive.
  innocent: I should hope so too, my duck.
  at dinner: Seven o'clock, my duck, and not a word out of them. At nine he went to his study, and the Canon to the library.
