# yaml-language-server: $schema=../schema/knowledge.json
# Cicely is secretly engaged to Tam, and lies about the lights to save his job.

facts:
  Professor Garrod: {about: &uncle "Uncle took me in when I was twelve, and logged me like a cold front. I was fond of him. It's too stupid."}
  Cicely Ansell: {about: &self "I'm the niece. I pour out, and wait for my life to start."}
  Tam Rennick:
    about:
      - {when: lovers_known, value: "I'm going to marry him. He says about six words a day, and means them all."}
      - Rennick? He does something with oil, I believe. One hardly notices him.
  Canon Lisle: {about: A lamb. He taught me to read a racing form when I was thirteen.}
  Mr Pellow: {about: "Poor Arthur. He looks like something that's been left out in the rain, though he never is."}
  Mrs Dunnock: {about: An angel. She goes to bed with a headache and gets up with a worse one.}
  horses:
    aliases: [racing, racing form, gambling, betting, debts]
    about: {value: The Canon has had a shocking year on the horses., spreads: true}
  hall: {about: "Like a railway station, without the hope of a train."}
  terrace: {about: "I never go out there. I shan't ever, now."}
  study: {about: One was sent for to the study. He was always fiddling with that barometer.}
  office: {about: Arthur's nest. It's the only really warm room.}
  library: {about: The Canon takes it over when he comes. Nobody else goes in.}
  parlour: {about: My cell. Do leave the cushions alone.}
  kitchen: {about: Where one goes to be told the news.}
  engine room: {about: Noisy and warm. It has its attractions.}
  will: {aliases: [inheritance], about: &will "Six thousand pounds, unless I married without his consent. So yes, it's frightfully convenient."}
  candle:
    about:
      - {when: cicely_confessed, value: We lit it when the lights failed.}
      - I like a candle. It's kind to the complexion.
  book:
    aliases: [novel]
    about:
      - {when: cicely_confessed, value: &no_book There wasn't any book. I was rather proud of the duke.}
      - &book Oh, some novel. It had a duke in it. I can't think where I've put it.
  lights:
    about:
      - {when: cicely_confessed, value: &dark "They went out just before ten, for twenty minutes. Pitch black, the whole house."}
      - &steady The lights? Perfectly steady. Rennick is most reliable.
  watch: {about: "Oh, don't. He used to let me wind it."}
  note: {about: "Figures? I can't add, Inspector. Ask anybody."}
  logbook: {about: Arthur's great work. Such a lot of weather.}
  chart: {about: [{when: cicely_confessed, value: That dip is my fault. I kept him talking.}, "Is that a wiggly line? It looks like Tam's department."]}
  cap: {about: [{when: cicely_confessed, value: Tam left it when he ran for the dynamo.}, It's Tam's. I can't think how it got there. You needn't wave it at me.]}
  bottle: {about: "Uncle's port. He thought that it evaporated, at this height."}
  letter: {about: Something came from the bank yesterday. He carried it about like a dead mouse.}
  ledger: {about: Uncle never looked at the accounts until this autumn. He left all that to the Canon.}

replies:
  confession:
    shown: [cap, chart]
    say: &owns_up
      - when: cicely_confessed
        say: &again ["Tam was with me, from half past nine until ten past ten. I only fibbed to save his neck.", "I've owned up, Inspector. Tam, the sofa and one candle."]
      - when: cicely_cornered
        say: ["Oh, blast. If I tell you, will you promise not to hang him for it?", "I want your word first. Will you promise not to hang him?"]
        answers: &bargain
          yes:
            say: &truth Tam was here with me from half past nine. We're engaged. The lights failed just before ten, and we had a candle until he went to see to them.
            do: {set: Cicely confessed}
            journal: &alibi {subject: Cicely Ansell, predicate: alibi}
          no: Then I was alone with my book, and you can ask me again when you're nicer.
      - What a horrid idea. Have you anything to show for it?
  caught:
    hears: [Tam was here with you, were you with Tam, you were not alone,
      why was his cap in your sofa, Tam says he was with you, why did you light a candle,
      whose cigarettes are these, Tam told me he was here with you, Tam has confessed,
      I found his cap in the sofa, what was Tam's cap doing in here, whose cap is this,
      why the candle, explain the cap,
      who else was smoking in here, why is Tam's cap here, how did this cap get here]
    say: *owns_up
  lying: {say: *owns_up}
  told on: {say: *owns_up}
  romance: {say: &engaged [{when: cicely_confessed, say: "Engaged since August. Uncle found out yesterday, and said never. We'd have married without the money."}, {say: *owns_up}]}
  the pair: {say: *engaged}
  promise:
    say:
      - {when: cicely_confessed, say: I know. I'm counting on it.}
      - {when: {any: [cicely_cornered, cut_proved]}, say: *truth, journal: {subject: Cicely Ansell, predicate: confession}}
      - How nice. I'll remember it, if you ever find me out in anything.
  alibi:
    say:
      - {when: cicely_confessed, say: *again}
      - {say: "In here, quite alone, reading a book under the lamp from nine until eleven.", journal: *alibi}
  lights:
    say:
      - {when: [cicely_confessed, dark_noted], say: *dark, journal: lights}
      - {when: cicely_confessed, say: *dark, journal: &lights {subject: lights, predicate: at ten}}
      - {when: cut_proved, say: &dark_reading "Ah. One can't read in the dark, can one? If I tell you, will you promise not to hang anybody for it?", answers: *bargain}
      - {when: dark_noted, say: "Arthur says they went out? I'm sure I never noticed. You'd have to prove it.", journal: *lights}
      - {say: *steady, journal: lights}
  witness: {say: [{when: cicely_confessed, say: Tam. We're each other's alibi. Isn't it romantic?}, Only the duke in my book.]}
  where Tam was: {say: [{when: cicely_confessed, say: *again}, "With his engine, surely. He never leaves it. Never."]}
  went out: Outside? In these shoes? I never left the parlour.
  noticed: {say: [{when: cicely_confessed, say: &door The terrace door banged at about a quarter to ten. I thought it was Arthur being early.}, Only the wind. I was deep in my book.]}
  last seen: At nine, when he left the table. I didn't say good night. I was making a point.
  his mood: Thunderous. He said at dinner that one could know a man for years and not know him.
  self: *self
  relations: *uncle
  Cicely and her uncle:
    hears: [why were you crying, the diary says you were in tears]
    say: [{when: lovers_known, say: He'd found out about Tam and sacked him. Wouldn't you cry?}, He'd been unjust to one of the staff. I'm very public-spirited.]
  motive: *will
  gains: *will
  guilt: No. I'd have waited. I'm awfully good at waiting.
  suspicion: I keep going round the table, and I like them all. Isn't it hateful?
  enemies: He annoyed everybody equally. It was a sort of principle.
  author: Not I. I never explain anything.
  theft: I get five pounds a quarter, and I have to ask for that. The Canon does the money.
  sympathy:
    say:
      - {when: {heard: bully}, say: "Is this what you said to Mrs Dunnock, or did she only get the threats?"}
      - Thank you. You're the first who has thought that I might mind.
  comfort: {say: *owns_up}
  betting: {say: "The horses, poor lamb. He has had a shocking year, and he's stopped talking about it.", journal: horses}
  habits: {say: [{when: cicely_confessed, say: "I smoke, I'm twenty-four, and I'm going to marry a mechanic."}, "I smoke and I'm twenty-four. Those are all my vices."]}
  threat: Do. I've never been anywhere.
  anything else: Ask me for the gossip, if you like. It's all I have.
  doubts of Tam: No! He shouts, and then he goes and oils something. He couldn't.
  her book:
    hears: [what were you reading, what book was it, what was the book about]
    say: [{when: cicely_confessed, say: *no_book}, *book]
  in the dark:
    hears: [how could you read in the dark,
      how could you read under the lamp when the power was out, you could not have been reading,
      the lamp was off, how did you read with no light]
    say:
      - {when: cicely_confessed, say: *no_book}
      - {when: cut_known, say: *dark_reading, answers: *bargain}
      - Dark? Who says that it was dark?
  his going:
    hears: [how long was Tam here, did Tam leave at any time, when did Tam leave,
      was Tam with you at five past ten, when did Tam arrive]
    say:
      - when: cicely_confessed
        say: He came at half past nine, and wasn't out of my reach until ten past ten.
      - say: *owns_up
  the door: {say: [{when: cicely_confessed, say: *door}, I heard only the wind. I was deep in my book.]}
  afterwards: I sat on until eleven, and went up. I didn't knock at the study. I wish I had.
  teatime: Upstairs, howling into a pillow.
  the treasurer: The Canon? Oh, no. Oh, those wretched horses.
  knowing Tam: {say: *engaged}
  knowing the Canon: All my life. He's my godfather. He and Uncle were inseparable, until this week.
  the Canon and his friend: Forty years of chess. But last night Uncle wouldn't so much as pass him the salt.
  found out: {say: [{when: cicely_confessed, say: He did find out. He sacked Tam and threatened to cut me off. I said that he could.}, Found out what? I lead a blameless life.]}
