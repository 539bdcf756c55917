# yaml-language-server: $schema=../schema/knowledge.json
# Pellow invents the night readings. He is the one honest witness to the lights.

facts:
  Professor Garrod: {about: &chief A great man. He called me a rounding error. I was terrified of him for six years.}
  Mr Pellow: {about: &self "Assistant observer, six years. I read the instruments and keep the logbook. I was hoping for the tropics."}
  Cicely Ansell: {about: She's very kind. She takes a great interest in the dynamo lately.}
  Canon Lisle:
    about:
      - {when: pellow_confessed, value: "I told him on Sunday that I never go out at ten, and he asked if I was quite sure. He's the only one who knew."}
      - So easy to talk to. One finds oneself telling him things.
  Tam Rennick: {about: He's rather large. He shouted at the Professor yesterday. I didn't know one could.}
  Mrs Dunnock: {about: "She brings me cocoa. She sings in the pantry sometimes, quite late."}
  audit:
    aliases: [auditor]
    about: {value: The Professor had sent for an auditor to come up next week., spreads: true}
  hall: {about: "Four degrees, on average. I hurry through it."}
  terrace: {about: "Minus fourteen, with the wind. There's no lamp, and you can't see the house for the shutters."}
  study: {about: I only go when I'm sent for. He'd been doing sums in there all week.}
  office: {about: "It's where I work. And sleep. It has the stove, you see."}
  library: {about: I don't go in when the Canon's staying. I can generally hear the wireless through the pipes.}
  parlour: {about: That's Miss Ansell's. I shouldn't presume.}
  kitchen: {about: Nineteen degrees. Lovely.}
  engine room: {about: There's a very nice recorder in there. It charts the current to the minute.}
  camp bed: {aliases: [stove, cocoa], about: It's only for resting my eyes. I have a weak chest.}
  lights:
    about:
      - {when: pellow_confessed, value: &timed They were out from five to ten until a quarter past. That figure is a real one.}
      - &dark They went out! From five to ten until a quarter past. I timed it, sitting here. I mean, before and after I went outside.
  watch: {about: &watch "He set it by the time signal. If it says five past ten, it was."}
  note: {about: &note "Figures? Oh no. It isn't mine. I know how it looks, but I could never have explained them."}
  logbook:
    about:
      - {when: pellow_confessed, value: "Fiction, since October. I took great pains over it."}
      - It's just the readings. Every night at ten. It's very dull, you needn't examine it.
  chart: {about: &chart "Yes, that's it exactly! Twenty minutes. I'm so glad that something agrees with me."}
  cap: {about: &cap That's Rennick's. He had it on at dinner time.}
  bottle: {about: &bottle I don't drink. It lowers the body temperature.}
  letter: {about: &letter 'He had one from the bank. He said, "So it''s true," and I apologised, but it wasn''t about me.'}
  ledger: {about: &ledger "Those aren't my sort of figures. We've had no new instruments for years, if it says that we have."}
  dinner: {about: The Professor said that I was yawning. Otherwise he only muttered about false figures.}
  money: {about: I've never been allowed near any. The Professor had been checking the Canon's accounts all week.}
  wireless: {about: "I hear it through the pipes. It stopped at five to ten, with the lights."}
  dynamo: {about: "It stopped at five to ten, for twenty minutes. You'd have to ask Rennick why."}
  body:
    about:
      - {when: pellow_confessed, value: If I had gone out I should have found him. Or prevented him.}
      - I didn't see it. Him. It was very dark out there.
  instruments:
    about:
      - {when: pellow_confessed, value: I haven't been near them since October.}
      - I read them every night at ten. It's in the logbook.

replies:
  confession:
    shown: logbook
    say: &owns_up
      - when: pellow_confessed
        say: ["Yes. I made them up, and I never went out. Sorry.", "I've told you. I was by the stove, and only the Canon knew."]
      - when: {any: [{has: logbook}, {has: watch}, {examined: instruments}]}
        journal: {subject: Mr Pellow, predicate: confession}
        say: I didn't go out! I haven't since October. It's so cold. I make the readings up. I was in here by the stove when the lights failed, and he was out there dying. I never told a soul, except the Canon, and that was for my conscience.
      - I'm not! I mean, I did. It's all in the logbook. Please don't look at it.
  caught:
    hears: [you faked the readings, you never went outside, did you make up the figures,
      you would have seen the body, did you really take the reading,
      how could you see the lights from outside,
      he died at five past ten so you must have seen him, you were on the terrace when he died,
      the instruments are covered in ice, how did you not see the body, you made these up,
      your boots are never wet, Mrs Dunnock says your socks are never wet, was the professor there,
      how come you did not see him, why did you not see the professor,
      "the professor died at 10:05 while you were there", he was killed at five past ten,
      was the body there when you went out, are your figures accurate, are the readings real,
      did you see the body, are the false figures yours, did you see the professor outside,
      nobody has read those gauges, there is no snow on your boots,
      how could you time the lights if you were outside, then why didn't you see the body,
      so why did you not see him, you must have seen the murderer,
      "the gauges are iced over, you never read them did you",
      if you were out there at ten you must have seen the murder,
      "you said you were sitting here, but also that you were outside",
      you were in here by the stove all along, "what do you mean, sitting here",
      you wrote the readings in advance,
      did you see the professor when you went out for the reading,
      he died at five past ten right where you were standing,
      was he on the terrace when you took the reading, how did you miss a murder,
      you can't have been on the terrace, what did you see on the terrace,
      you never took that reading, you cannot have been in two places at once,
      the gauges have not been touched, "you say nobody was there but the watch says 10:05",
      the watch shows that he died while you were on the terrace,
      you were on the terrace at the time of the murder, how can nobody have been there,
      why is there ice on the instruments, did you see the professor out there,
      I don't believe you took that reading, I do not think you went outside at all,
      was anyone else on the terrace]
    say: *owns_up
  lying: {say: *owns_up}
  told on: {say: *owns_up}
  comfort: {say: *owns_up}
  threat: {say: *owns_up}
  who knew:
    hears: [who knew that you skip the reading, who else knew, did you tell anyone,
      did the professor know, who else knew you did not go out,
      did the professor know you were faking, why did you tell the Canon,
      what did you tell the Canon, does anybody else know,
      so the Canon knew nobody would be on the terrace, who did you tell,
      did the professor suspect you, who else was aware of that,
      did anyone know you were not going out, who knew, who knew about this,
      who else knows you stay indoors, did he tell anybody else, would the Canon have told anyone,
      did the Canon know the terrace would be empty at ten, are you sure that nobody else knew,
      did the professor know you were faking the readings, does anyone else know about this,
      who else knows about the readings, have you told anybody else about it,
      so only the Canon knew, who did you tell about this]
    say:
      - when: pellow_confessed
        journal: terrace
        say: Only the Canon knew that I never go out at ten. Anybody else would have expected me on the terrace.
      - Knew what? There's nothing to know. Sorry.
  alibi:
    journal: {subject: Mr Pellow, predicate: alibi}
    say:
      - {when: pellow_confessed, say: &stayed In here by the stove all evening. I never went out at all.}
      - &went In here, except for the ten o'clock reading. I was on the terrace from ten until ten past, and there was nobody there. It's in the logbook.
  went out: {say: [{when: pellow_confessed, say: *stayed}, *went]}
  lights:
    say:
      - {when: dark_noted, journal: lights, say: &lights [{when: pellow_confessed, say: *timed}, *dark]}
      - {journal: {subject: lights, predicate: at ten}, say: *lights}
  noticed:
    journal: lights
    say: Only the lights. They went out from five to ten until a quarter past. Hasn't anybody else said so?
  hearing the wireless: Through the pipes, until five to ten. Then it stopped, of course, with the lights.
  what time:
    say:
      - when: pellow_confessed
        say: I told the Canon on Sunday. And the lights were out from five to ten until a quarter past, if you meant that.
      - The lights? Five to ten until a quarter past, exactly.
  Pellow and his chief: At ten, every night. That's the rule. He was always checking, and I was always sorry.
  witness: {say: [{when: pellow_confessed, say: Nobody. I took care that nobody should see me not going out.}, Nobody. There's only the logbook. Oh dear.]}
  last seen: At dinner. He told me that I was yawning.
  his mood: He kept saying "false figures". I couldn't eat a thing.
  self:
    say:
      - when: pellow_confessed
        say: Assistant observer, six years. I'm supposed to read the instruments. I was hoping for the tropics.
      - say: *self
  relations: *chief
  motive: He'd have dismissed me, if he'd found anything wrong with the readings. That's a motive, isn't it? Oh dear.
  gains: Miss Ansell, mostly. I believe I get the slide rule.
  guilt: No! I can't even do the mousetraps.
  suspicion: I shouldn't like to extrapolate. But whoever it was can't have minded the cold.
  enemies: Rennick shouted at him. And somebody was shouted at in the study, at teatime. Mrs Dunnock heard.
  author: It isn't mine. I'd never ask anybody to meet me outdoors.
  theft: Money? I've never been allowed near any. The Canon signs for things.
  romance: Me? No. I did think Miss Ansell and Rennick, but it's only a correlation.
  sympathy: Thank you. I keep thinking that I hear him clear his throat.
  anything else: Only the lights. Has nobody else mentioned the lights?
  his confessor:
    hears: [when did you confess to him, when did you confess it to him,
      when did you tell the Canon, when did you tell him, what did the Canon say when you told him,
      what did he say to that, did the Canon ask about the readings, how did the Canon react,
      how did he take it, what did you tell him exactly, when did you tell the Canon about it,
      what did you say to him on Sunday, did he seem interested, why did he ask you that,
      what things do you tell the Canon, why tell the Canon of all people,
      why did you confide in the Canon, what did you confess to the Canon,
      when was it that you told the Canon, did the Canon ask you any questions,
      what did the Canon say, what did the Canon say to you, what did the Canon want to know,
      when was that confession, when did he hear about it, how did the Canon respond]
    say:
      - when: pellow_confessed
        say: On Sunday, after evensong, I told him that I stay in and make it up. He was so kind. He asked whether I never went out, not even for a minute.
      - Tell him what? Sorry. There's nothing to tell.
  his reasons:
    hears: [why did you fake them, why did you stop going out, when did you stop going out,
      how long have you been faking the readings, why did you make them up, why don't you go out,
      how do you invent the numbers, how long has this been going on,
      how long have you been making them up, since when have you been inventing the readings,
      why did you make up the readings, why would you do that, why on earth did you do that,
      what made you start faking them]
    say:
      - when: pellow_confessed
        say: Since October, when my eyelashes froze. It's generally north and all well, you see.
      - say: *owns_up
  promise: {say: *owns_up}
  snowfall: Minus fourteen, and blowing. The snow began at half past ten. I heard it start on the shutters.
  afterwards: I had my cocoa, and fell asleep on the camp bed at about eleven.
  teatime: In here, ruling lines. For once it wasn't me that he was shouting at.
  the door: {say: [{when: pellow_confessed, say: "It wasn't me, whatever they thought. I never touched that door."}, "That would be me, I expect. Wouldn't it?"]}
  found out: {say: [{when: pellow_confessed, say: "When he said false figures, I thought that he had. But he never asked for the logbook. It was the ledger that he wanted."}, Found out what? Oh dear.]}
  knowing the Canon: Six years. He hears my confession when he comes up. I rather look forward to it.
  knowing Tam: Three years. He gives me extra coal, and we don't speak of it.
  knowing Cicely: Six years. She knitted one of these scarves.
  the watch: {when: {has: watch}, say: *watch, journal: watch}
  the note: {when: {has: note}, say: *note, journal: note}
  the chart: {when: {has: chart}, say: *chart, journal: chart}
  the cap: {when: {has: cap}, say: *cap, journal: cap}
  the bottle: {when: {has: bottle}, say: *bottle, journal: bottle}
  the letter: {say: *letter, journal: letter}
  the ledger: {say: *ledger, journal: ledger}
  the logbook: {say: *owns_up}
  where Pellow was:
    say:
      - {when: pellow_confessed, say: *stayed}
      - {journal: {subject: Mr Pellow, predicate: alibi}, say: *went}
  knowing Pellow: {say: *self}
  doubts of Pellow: Me? I was far too frightened of him to go up behind him.
  the wretch:
    say:
      - when: pellow_confessed
        say: I thought that it was me. But he never asked for the logbook. It was the ledger that he wanted.
      - Not me! I hope not me. There are figures in the accounts too, you know.
  his nerves:
    hears: [why do you keep apologising, why are you so nervous, what are you so afraid of,
      why are you shaking, stop saying sorry, is something worrying you]
    say:
      - {when: pellow_confessed, say: It's habit. Sorry. I feel much better since I told you.}
      - It's nothing. Sorry. It's certainly nothing to do with the logbook.
  the insult:
    hears: [why did he call you a rounding error, why were you terrified of him,
      what did he do to frighten you, did he shout at you often,
      why did he say that you were yawning, that is a cruel thing to be called]
    say: He checked everything, and I was generally what was wrong with it. He never shouted at me much. He sighed.
  his sums:
    hears: [what sums was he doing, what did he want with the ledger,
      what was he adding up all week, what did he mean by so it's true, what was true,
      when did you last get new instruments]
    say: "He was adding up what we'd paid for new instruments. We haven't had any for years. Then the bank wrote, and he said \"So it's true\"."
  the audit:
    hears: [what auditor, why was an auditor coming, what was the auditor going to check,
      who would be afraid of an audit]
    say: He was coming next week, for the accounts. The Professor had me post the letter. The Canon would have had to show him everything.
  the pipes:
    hears: [what can you hear through the pipes, did the music start again,
      did you hear the Canon moving about, did the wireless come back on,
      what was playing when it stopped]
    say: Only the wireless. It stopped in the Brahms at five to ten, and came back with the lights. I didn't hear anybody complain.
  the tropics:
    hears: [why the tropics, do you hate the cold, why do you wear two scarves,
      why do you sleep in the office, why take a job on a mountain]
    say: I put down for Ceylon, and they misread it. I haven't been warm since.
  her singing:
    hears: [what does she sing, why does Mrs Dunnock sing in the pantry,
      did you hear her singing last night, what is she doing in the pantry so late]
    say: Hymns, at first. Less so as the evening goes on. I think there may be a bottle.
  reform:
    hears: [will you start taking the readings properly now, will you go out tonight,
      are you going to stop faking them, you ought to do your job properly,
      do you feel guilty about not going out]
    say:
      - when: pellow_confessed
        say: I shall go out tonight. If I had gone last night he would be alive. I keep getting that result.
      - say: *owns_up
