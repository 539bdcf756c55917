# yaml-language-server: $schema=../schema/knowledge.json
# The Canon's own words for the shared questions that give no secret away.

facts:
  Sergeant Haig: {about: "A worthy man. He is in the hall, I believe."}

replies:
  finder: Mrs Dunnock, poor soul, at six this morning.
  outsider: One longs for a tramp. But the car was stopped, and there were only Cicely, Pellow, Rennick, the cook and I.
  gains: Cicely has nearly everything. I have nothing, and expected nothing.
  the victim: Sixty-eight, like me. He gave thirty years to this place, and had no family but Cicely.
  keys: To the desk? I never knew where he kept it. I should not trouble.
  what time: I can put it no closer, I fear.
  snowfall: It was snowing when I went up, at half past ten.
  not missed: He kept late hours, and disliked being looked for.
  sabotage: I should not know how, Inspector.
  the pair: I had guessed. Edmund took it very badly, and the young man took that worse.
  his consent: Edmund forbade it yesterday. Under the will she would have lost everything. I merely mention it.
  Cicely and her uncle: They had words yesterday, over young Rennick. She has such strong feelings.
  Tam and his master: Edmund dismissed him yesterday, for presumption. There was a good deal of shouting.
  Pellow and his chief: Edmund was always checking his figures. The poor boy lived in dread.
  where Cicely was: In the parlour, I understand. I did not see her after dinner.
  where Pellow was: He is supposed to be on the terrace at ten. I say no more than that.
  where Tam was: With his engine, one hopes. I did not see him.
  where the cook was: In bed, she will tell you. I did not see her.
  doubts of the cook: For fifty pounds? I hardly think so, even after dinner.
  knowing Tam: Three years. He brings me up in the car, in silence.
  knowing the cook: Twenty-two years, and never a bad dinner.
  habits: Sixty-eight, a bachelor, and a glass of sherry at Christmas.
  grief: More than I can say. I keep wanting to explain something to him.
  testify: I have never been afraid of an oath, Inspector.
  leaving: At noon, I am told. I have evensong.
  stay put: I am entirely at your disposal.
  next: I should consult your sergeant. And then, perhaps, Pellow.
  at dinner: We dined at seven, rather quietly. At nine Edmund went to his study, and the rest of us to our corners.
