# yaml-language-server: $schema=../schema/knowledge.json
# Cicely is secretly engaged to Tam, and lies about the lights to save his job.

facts:
  Professor Garrod: {about: &uncle "Uncle took me in when I was twelve, and logged me like a cold front. I was fond of him. It's too stupid."}
  Cicely Ansell: {about: &self "I'm the niece. I pour out, and wait for my life to start."}
  Tam Rennick:
    about:
      - {when: lovers_known, value: "I'm going to marry him. He says about six words a day, and means them all."}
      - {when: cicely_wavered, value: I shan't say a word about him until you promise not to hang him.}
      - Rennick? He does something with oil, I believe. One hardly notices him.
  Canon Lisle: {about: "A lamb, and my godfather. He taught me to read a racing form, and he has had a shocking year. Uncle was hardly speaking to him."}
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
      - {when: cicely_wavered, value: &not_yet Never mind that. I want your promise first.}
      - &book Oh, some novel. It had a duke in it. I can't think where I've put it.
  lights:
    about:
      - {when: cicely_confessed, value: &dark "They went out just before ten, for twenty minutes. Pitch black, the whole house."}
      - {when: cicely_wavered, value: *not_yet}
      - &steady The lights? Perfectly steady. Rennick is most reliable.
  watch: {about: &watch "Oh, don't. He used to let me wind it."}
  note: {about: &note "Figures? I can't add, Inspector. Ask anybody."}
  logbook: {about: &logbook Arthur's great work. Such a lot of weather.}
  chart: {about: [{when: cicely_confessed, value: That dip is my fault. I kept him talking.}, "Is that a wiggly line? It looks like Tam's department."]}
  cap: {about: [{when: cicely_confessed, value: Tam left it when he ran for the dynamo.}, It's Tam's. I can't think how it got there. You needn't wave it at me.]}
  bottle: {about: &bottle "Uncle's port. He thought that it evaporated, at this height."}
  letter: {about: &letter Something came from the bank yesterday. He carried it about like a dead mouse.}
  ledger: {about: &ledger Uncle never looked at the accounts until this autumn. He left all that to the Canon.}
  dinner: {about: "Ghastly. Uncle said one could know a man for years and not know him, and wouldn't pass the Canon the salt."}
  money: {about: "I get six thousand pounds. The observatory's money is the Canon's department, and there never is any."}
  dismissal:
    about:
      - {when: lovers_known, value: "Uncle sacked Tam yesterday, for wanting to marry me."}
      - Uncle gave Rennick notice yesterday. I thought it beastly.
  door:
    about:
      - {when: cicely_confessed, value: "It banged at a quarter to ten, and went again just before the lights did. I never saw who."}
      - It's never locked. Anybody could slip out.
  sofa:
    about:
      - {when: cicely_confessed, value: That's where Tam and I were.}
      - It's only a sofa. Do leave the cushions alone.
  body: {about: "I haven't looked. Mrs Dunnock found him, at six."}

replies:
  confession:
    shown: [cap, chart]
    say: &owns_up
      - when: cicely_confessed
        say: &again ["Tam was with me, from half past nine until ten past ten. I only fibbed to save his neck.", "I've owned up, Inspector. Tam, the sofa and one candle."]
      - when: cicely_cornered
        journal: &wavered {subject: Cicely Ansell, predicate: admission}
        say: "Oh, blast. If I tell you, will you promise not to hang him for it?"
        answers: &bargain
          yes:
            say: &truth Tam was here with me from half past nine. We're engaged. The lights failed just before ten, and we had a candle until he went to see to them.
            do: {set: Cicely confessed}
            journal: &alibi {subject: Cicely Ansell, predicate: alibi}
          no: Then I shan't say another word, and you can ask me again when you're nicer.
      - What a horrid idea. Have you anything to show for it?
  caught:
    hears: [Tam was here with you, were you with Tam, you were not alone, Tam says he was with you,
      why did you light a candle, whose cigarettes are these, Tam told me he was here with you,
      Tam has confessed, why the candle, who else was smoking in here,
      Tam already told me he was with you, I know Tam was in here last night,
      somebody else was smoking in here, "you had company last night, didn't you",
      you are covering for Tam, who were you with, there are two kinds of cigarette in that saucer,
      only half of these cigarette ends have lipstick on them,
      why light a candle if the lamp was on, "you were not reading, you were with Tam",
      I know about you and Tam]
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
      - {when: cicely_wavered, say: *owns_up}
      - {say: "In here, quite alone, reading a book under the lamp from nine until eleven.", journal: *alibi}
  lights:
    say:
      - {when: [cicely_confessed, dark_noted], say: *dark, journal: lights}
      - {when: cicely_confessed, say: *dark, journal: &lights {subject: lights, predicate: at ten}}
      - {when: cicely_wavered, say: *owns_up}
      - {when: cut_proved, journal: *wavered, say: &dark_reading "Ah. One can't read in the dark, can one? If I tell you, will you promise not to hang anybody for it?", answers: *bargain}
      - {when: dark_noted, say: "Arthur says they went out? I'm sure I never noticed. You'd have to prove it.", journal: *lights}
      - {say: *steady, journal: lights}
  witness:
    say:
      - {when: cicely_confessed, say: "Tam. We're each other's alibi. Isn't it romantic?"}
      - {when: cicely_wavered, say: *owns_up}
      - Only the duke in my book.
  where Tam was:
    say:
      - {when: {any: [cicely_confessed, cicely_wavered]}, say: *owns_up}
      - With his engine, surely. He never leaves it. Never.
  went out: Outside? In these shoes? I never left the parlour.
  noticed:
    say:
      - when: cicely_confessed
        say: The terrace door banged at about a quarter to ten. I thought it was Arthur being early.
      - {when: cicely_wavered, say: *owns_up}
      - Only the wind. I was deep in my book.
  last seen: At nine, when he left the table. I didn't say good night. I was making a point.
  his mood: Thunderous. He said at dinner that one could know a man for years and not know him.
  self: *self
  relations: *uncle
  Cicely and her uncle:
    hears: [why were you crying, the diary says you were in tears, why were you crying yesterday,
      what made you cry, which of the staff was he unjust to, why were you howling into a pillow,
      what upset you yesterday]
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
    hears: [what were you reading, what book was it, what was the book about, what was the title,
      where is the book now, who was the duke]
    say:
      - {when: cicely_confessed, say: *no_book}
      - {when: cicely_wavered, say: *owns_up}
      - say: *book
  in the dark:
    hears: [how could you read in the dark,
      how could you read under the lamp when the power was out, you could not have been reading,
      the lamp was off, how did you read with no light,
      "Pellow says the lights were out for twenty minutes, so how were you reading",
      you can't read in a blackout, how were you reading with the power off]
    say:
      - {when: cicely_confessed, say: *no_book}
      - {when: cicely_wavered, say: *owns_up}
      - {when: cut_known, journal: *wavered, say: *dark_reading, answers: *bargain}
      - Dark? Who says that it was dark?
  his going:
    hears: [how long was Tam here, did Tam leave at any time, when did Tam leave,
      was Tam with you at five past ten, when did Tam arrive, was he with you the whole time,
      did he ever leave your side, what time did he go back to the dynamo,
      were you together when your uncle died, did either of you leave the room,
      so you were both here when the lights failed, was Tam still here when the lights went out,
      can Tam vouch for you, was Tam with you at ten, when did Tam get here,
      what time did Tam come, how long did Tam stay with you, when did he go back,
      what time did he leave you]
    say:
      - when: cicely_confessed
        say: He came at half past nine, and wasn't out of my reach until ten past ten.
      - say: *owns_up
  the door:
    say:
      - when: cicely_confessed
        say: It banged at a quarter to ten, and went again just before the lights did. Then once more, very softly, after they came back. I never saw who.
      - {when: cicely_wavered, say: *owns_up}
      - I heard only the wind. I was deep in my book.
  afterwards: I sat on until eleven, and went up. I didn't knock at the study. I wish I had.
  teatime: Upstairs, howling into a pillow.
  the treasurer: The Canon? Oh, no. Oh, those wretched horses.
  knowing Tam: {say: *engaged}
  knowing the Canon: All my life. He's my godfather. He and Uncle were inseparable, until this week.
  the Canon and his friend: Forty years of chess. But last night Uncle wouldn't so much as pass him the salt.
  found out: {say: [{when: cicely_confessed, say: He did find out. He sacked Tam and threatened to cut me off. I said that he could.}, Found out what? I lead a blameless life.]}
  the watch: {when: {has: watch}, say: *watch, journal: watch}
  the note: {when: {has: note}, say: *note, journal: note}
  the logbook: {say: *logbook, journal: logbook}
  the bottle: {when: {has: bottle}, say: *bottle, journal: bottle}
  the letter: {say: *letter, journal: letter}
  the ledger: {say: *ledger, journal: ledger}
  the cap: {say: *owns_up}
  the chart: {say: *owns_up}
  his consent:
    say:
      - when: lovers_known
        say: He found out yesterday, from the oil on my collar. He said never, and sacked Tam. I told him to keep his money.
      - say: *owns_up
  blackout cause:
    say:
      - {when: cicely_confessed, say: "The tank ran dry, because Tam was with me instead of filling it."}
      - {when: cicely_cornered, say: *owns_up}
      - Did they? Engines are Rennick's department.
  where Cicely was:
    say:
      - {when: {any: [cicely_confessed, cicely_wavered]}, say: *owns_up}
      - {journal: *alibi, say: "In here, quite alone, reading a book under the lamp from nine until eleven."}
  knowing Cicely: {say: *self}
  doubts of Cicely: {say: *will}
  Tam and his master:
    say:
      - {when: lovers_known, say: "Uncle sacked him for wanting to marry me. Tam shouted, and that was all."}
      - For getting above himself, Uncle said. I thought it beastly.
  plans:
    say:
      - {when: cicely_confessed, say: "Marry Tam, and live somewhere flat."}
      - Go down the mountain, and stay down.
  her point:
    hears: [what point were you making, why didn't you say good night,
      why were you not speaking to him, were you cross with your uncle at dinner,
      why do you wish you had knocked]
    say:
      - when: lovers_known
        say: He'd sacked Tam, so I wasn't speaking to him. I thought there would be plenty of time to stop.
      - He'd been unjust, and I was sulking. I thought there would be plenty of time to stop.
  the delay:
    hears: [why didn't Tam go and fix the lights straight away, why did he wait so long,
      what did you two do in the dark, why did you sit on by the candle,
      what were you and Tam talking about]
    say:
      - when: cicely_confessed
        say: We were settling whether to elope, and I wouldn't let him go until we had. He'd been sacked already, you see.
      - say: *owns_up
  her fib:
    hears: [why did you lie about the lights, why did you say that you were alone,
      why keep it a secret, what were you afraid would happen to Tam, why would I hang him,
      why did you not tell me about Tam, why was the engagement a secret]
    say:
      - when: cicely_confessed
        say: He'd been sacked, he'd shouted, and he'd left his post. I thought you would add it up and hang him.
      - say: *owns_up
  Arthur dry:
    hears: ["what do you mean, he never is", does Arthur never get wet,
      why did you think it was Arthur at the door, is Pellow ever early, why is the office so warm]
    say: Arthur is supposed to go out at ten every night, and I've never once seen him damp. One doesn't like to ask.
  her purse:
    hears: [do you have money of your own, how much allowance did he give you,
      "the money is a motive, isn't it", now you get the money and the man,
      were you short of money, is Tam after your money, would you have married without the money]
    say: Five pounds a quarter, and now six thousand. I know how it looks. I'd still rather have had him at the wedding.
  her childhood:
    hears: [what happened to your parents, why did he take you in, how long have you lived here,
      what was it like growing up here, were you happy here]
    say: Influenza took my parents when I was twelve. Uncle met me at the cable car and shook hands. It was his way of being heartbroken.
