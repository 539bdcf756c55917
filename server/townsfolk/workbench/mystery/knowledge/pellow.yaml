# yaml-language-server: $schema=../schema/knowledge.json
# Pellow invents the night readings. He is the one honest witness to the lights.

facts:
  Professor Garrod: {about: &chief A great man. He called me a rounding error. I was terrified of him for six years.}
  Mr Pellow: {about: &self "Assistant observer, six years. I read the instruments and keep the logbook. I was hoping for the tropics."}
  Cicely Ansell: {about: She's very kind. She takes a great interest in the dynamo lately.}
  Canon Lisle: {about: So easy to talk to. One finds oneself telling him things.}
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
  watch: {about: "He set it by the time signal. If it says five past ten, it was."}
  note: {about: "Figures? Oh no. It isn't mine. I know how it looks, but I could never have explained them."}
  logbook:
    about:
      - {when: pellow_confessed, value: "Fiction, since October. I took great pains over it."}
      - It's just the readings. Every night at ten. It's very dull, you needn't examine it.
  chart: {about: "Yes, that's it exactly! Twenty minutes. I'm so glad that something agrees with me."}
  cap: {about: That's Rennick's. He had it on at dinner time.}
  bottle: {about: I don't drink. It lowers the body temperature.}
  letter: {about: 'He had one from the bank. He said, "So it''s true," and I apologised, but it wasn''t about me.'}
  ledger: {about: "Those aren't my sort of figures. We've had no new instruments for years, if it says that we have."}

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
    hears: [you faked the readings, you never went outside,
      why is tonight's reading already written, did you make up the figures,
      you would have seen the body, did you really take the reading,
      how could you see the lights from outside, why is tonight already filled in,
      he died at five past ten so you must have seen him, you were on the terrace when he died,
      the instruments are covered in ice, explain the logbook, how did you not see the body,
      you made these up, your boots are never wet, Mrs Dunnock says your socks are never wet,
      was the professor there, you forged the logbook, how come you did not see him,
      why did you not see the professor, the professor died at 10:05 while you were there,
      he was killed at five past ten, was the body there when you went out,
      are your figures accurate, are the readings real, did you see the body,
      the diary says the figures are false, are the false figures yours,
      did you see the professor outside, why is tonight's entry already filled in,
      you wrote the log in advance, nobody has read those gauges, there is no snow on your boots,
      how could you time the lights if you were outside, then why didn't you see the body,
      so why did you not see him, you must have seen the murderer]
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
      who else knows you stay indoors]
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
  what time: The lights? Five to ten until a quarter past, exactly.
  Pellow and his chief: At ten, every night. That's the rule. He was always checking, and I was always sorry.
  witness: {say: [{when: pellow_confessed, say: Nobody. I took care that nobody should see me not going out.}, Nobody. There's only the logbook. Oh dear.]}
  last seen: At dinner. He told me that I was yawning.
  his mood: He kept saying "false figures". I couldn't eat a thing.
  self: *self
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
      how did he take it]
    say:
      - when: pellow_confessed
        say: On Sunday, after evensong. He was so kind. He asked whether I never went out, not even for a minute.
      - Tell him what? Sorry. There's nothing to tell.
  his reasons:
    hears: [why did you fake them, why did you stop going out, when did you stop going out,
      how long have you been faking the readings, why did you make them up]
    say:
      - when: pellow_confessed
        say: Since October, when my eyelashes froze. It's generally north and all well, you see.
      - say: *owns_up
  promise: {say: *owns_up}
  snowfall: At half past ten. I heard it start on the shutters.
  afterwards: I had my cocoa, and fell asleep on the camp bed at about eleven.
  teatime: In here, ruling lines. For once it wasn't me that he was shouting at.
  the door: {say: [{when: pellow_confessed, say: "It wasn't me, whatever they thought. I never touched that door."}, "That would be me, I expect. Wouldn't it?"]}
  found out: {say: [{when: pellow_confessed, say: "When he said false figures, I thought that he had. But he never asked for the logbook. It was the ledger that he wanted."}, Found out what? Oh dear.]}
  knowing the Canon: Six years. He hears my confession when he comes up. I rather look forward to it.
  knowing Tam: Three years. He gives me extra coal, and we don't speak of it.
  knowing Cicely: Six years. She knitted one of these scarves.
