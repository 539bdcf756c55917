# yaml-language-server: $schema=../schema/world.json
# Each knows the house, then the questions that anybody may be asked, then their own files.
# `says` gives each a manner of not knowing, and small talk.

says:
  confirm: 'Do you mean, "{words}"'
  reply_presence: Here, as you see. Or do you mean where I was last night?

npcs:
  haig:
    name: Sergeant Haig
    aliases: [Haig, sergeant, sarge, policeman]
    pronoun: he
    position: [1, 1]
    knows: [house, questions-night, questions-death, questions-suspect, questions-others, questions-evidence,
      haig, haig-advice, verdict]
    refers: true
    description: Broad, slow and thawing. He has licked his pencil in readiness.
    greeting:
      - Morning, Inspector {name}. Professor Garrod, who ran this observatory, was struck dead on the terrace last night. The cable car was stopped for the storm, so it was one of five.
      - His niece Cicely is in the parlour, and Canon Lisle in the library. Mr Pellow, the assistant, is in the office. Tam Rennick is in the engine room, and Mrs Dunnock, the cook, in the kitchen. The study is empty.
      - 'Ask anybody anything, in your own words. You can also type: go to terrace, look, examine body, show watch to Tam, inventory, and journal, which marks where their stories differ.'
      - If you are stuck, ask me what to do next. When you are sure, come back and tell me whom you accuse.
    says:
      dont_know: [That's not in my notebook., "I couldn't say, Inspector."]
      unsure: "I've nothing on that exactly. Would you like to hear {topics}?"
      this_much: "Here's what I have. {facts}"
      no_own: Never mind me, Inspector. It's those five that want asking.
      no_favour: That's beyond a sergeant, I'm afraid.
      reply_later: Very good, Inspector.
      reply_agreed: Just as you say, Inspector.
      puzzled: &haig "{dont_know} I can give you their statements, or the facts of the death, or tell you what to do next."
      no_listing: *haig
      reply_greeting: Inspector. Ask me about the case, or what to do next.
      reply_thanks: All part of the job.
      reply_farewell: I'll mind the hall.
      reply_health: I can nearly feel my feet.
      reply_rudeness: I'll not write that down.
      noted: I've noted it. If you mean to charge somebody, say "I accuse" and the name.
      shrug: I'd try that on the household, Inspector.
  cicely:
    name: Cicely Ansell
    aliases: [Cicely, Miss Ansell, niece]
    pronoun: she
    position: [19, 1]
    knows: [house, questions-night, questions-death, questions-suspect, questions-others, questions-evidence,
      cicely-voice, cicely]
    description: Twenty-four, in a borrowed black frock. She keeps not looking at the sofa.
    greeting: You'll be the police. I'm the niece, and I get the money, so do let's start with me.
    says:
      dont_know: [I haven't the faintest., "No idea, Inspector. Nobody tells the niece anything."]
      unsure: "You've rather lost me. Shall I tell you {topics}?"
      this_much: "Well, there's this. {facts}"
      no_own: I'm not nearly so interesting as that. Try me on last night.
      no_favour: I'm no earthly use for that, darling.
      reply_later: Just as you please.
      reply_agreed: I'm so glad that we agree.
      puzzled: &cicely "{dont_know} Try me on last night, or Uncle's will, or any of the others."
      no_listing: *cicely
      reply_greeting: Hello. Have you come to be beastly?
      reply_thanks: Don't. I shall cry.
      reply_farewell: Do shut the door.
      reply_health: Perfectly ghastly, thanks.
      reply_praise: How sweet. Is it a method?
      reply_rudeness: Uncle did that so much better.
      reply_doubt: Then prove it, darling.
      noted: How fascinating. Put it as a question, or show me something.
      shrug: Ought I to swoon? I've never seen it.
  canon:
    name: Canon Lisle
    aliases: [Canon, Lisle, Hugh, priest, vicar, clergyman, reverend, treasurer, cannon]
    pronoun: he
    position: [-19, 1]
    knows: [house, questions-night, questions-death, questions-suspect, questions-others, questions-evidence,
      canon-voice, canon, canon-lies]
    description: Pink, silver and comfortable. His cuffs have been turned, and turned again.
    greeting: Come in to the warm, Inspector. Hugh Lisle. Edmund was my oldest friend, and you must ask me whatever you like.
    says:
      dont_know: ["There, alas, I am no use to you.", "I wish I knew, my dear Inspector."]
      unsure: "I am not sure that I follow. Might I tell you {topics}?"
      this_much: "I can say only this. {facts}"
      no_own: Mine is a very dull life, Inspector. Ask me about last night.
      no_favour: Would that I could, Inspector.
      reply_later: In your own time, Inspector.
      reply_agreed: Just so, just so.
      puzzled: &canon "{dont_know} But do ask me about last night, or the accounts, or any of the household."
      no_listing: *canon
      reply_greeting: Good morning, if one may call it that.
      reply_thanks: Not at all, not at all.
      reply_farewell: Go carefully. The flags are slippery.
      reply_health: Bearing up, as one tells others to.
      reply_rudeness: You are tired. I did not hear that.
      reply_doubt: Doubt is your profession, as faith is mine.
      noted: That is quite a suggestion, Inspector. Have you anything to show me?
      shrug: How interesting. I fear it tells me nothing.
  pellow:
    name: Mr Pellow
    aliases: [Pellow, Arthur, assistant]
    pronoun: he
    position: [15, 15]
    knows: [house, questions-night, questions-death, questions-suspect, questions-others, questions-evidence,
      pellow-voice, pellow]
    description: Thin, inky and wrapped in two scarves. He has one elbow on the logbook.
    greeting: Oh! Inspector. Pellow, Arthur, assistant observer. Sorry. Is it about last night? Of course it is. Sorry.
    says:
      dont_know: [I don't know. Sorry., I've no data on that. Sorry.]
      unsure: "I'm not sure. Sorry. Would it help if I told you {topics}?"
      this_much: "I've only this. Sorry. {facts}"
      no_own: Me? There's hardly anything to me. You could ask about last night.
      no_favour: I don't think I'm allowed. Sorry.
      reply_later: Oh. All right. Sorry.
      reply_agreed: Yes. Good. Is it?
      puzzled: &pellow "{dont_know} I could tell you about last night, or the lights, or the others."
      no_listing: *pellow
      reply_greeting: Hello. Good morning. Sorry.
      reply_thanks: Oh! Nobody says that.
      reply_farewell: Is that all? Oh, good.
      reply_health: Falling rapidly.
      reply_rudeness: Yes, he used to say so too.
      reply_doubt: It's approximately true.
      noted: Is it? Oh dear. If there's something in writing, you'd better show me.
      shrug: I don't know what that is. Should I?
  tam:
    name: Tam Rennick
    aliases: [Tam, Rennick, Mr Rennick, engineer, mechanic]
    pronoun: he
    position: [15, -13]
    knows: [house, questions-night, questions-death, questions-suspect, questions-others, questions-evidence,
      tam-voice, tam]
    description: Big, bareheaded and oily to the elbow. There is a pale line on his brow where a cap should be.
    greeting: Rennick. I mind the dynamo. Ask, and keep your sleeves off the belt.
    says:
      dont_know: [Couldn't say., Not my end of the house.]
      unsure: "Not sure. Want to hear {topics}?"
      this_much: "Know this much. {facts}"
      no_own: That's my business. Ask about last night.
      no_favour: Not my job.
      reply_later: Suit yourself.
      reply_agreed: Aye.
      puzzled: &tam "{dont_know} Ask about last night. Or the dynamo. Or the others."
      no_listing: *tam
      reply_greeting: Aye.
      reply_thanks: Aye, well.
      reply_farewell: Mind the step.
      reply_health: Running.
      reply_praise: Hm.
      reply_rudeness: Had worse from him.
      reply_doubt: Prove it, then.
      noted: Says who? Show me, or ask me straight.
      shrug: Not mine.
  dunnock:
    name: Mrs Dunnock
    aliases: [Dunnock, Bridie, cook, housekeeper]
    pronoun: she
    position: [-15, -13]
    knows: [house, questions-night, questions-death, questions-suspect, questions-others, questions-evidence,
      dunnock-voice, dunnock, dunnock-lies]
    description: Small, floury and red about the eyes. She winces at loud noises.
    greeting: Wipe your feet, my duck, and speak soft. It was me that found him, and I could do with a kind word.
    speed: 12
    # Her tea round is what carries gossip from room to room. It waits while she has company.
    behaviour:
      - wait: 150
      - not: {near: {thing: player, within: 8}}
      - walk: canon
      - walk: pellow
      - walk: cicely
      - walk: tam
      - walk: haig
      - walk: home
    says:
      dont_know: ["I couldn't tell you, my duck.", "Now that never reached my kitchen."]
      unsure: "You've got me there, my duck. Shall I tell you {topics}?"
      this_much: "Well, I'll tell you what I do know. {facts}"
      no_own: Never you mind about me, my duck. Ask me about them upstairs.
      no_favour: I would if I could, my duck.
      reply_later: Please yourself, my duck.
      reply_agreed: That's right, my duck.
      puzzled: &dunnock "{dont_know} Ask me about last night, or the quarrel, or any of them upstairs."
      no_listing: *dunnock
      reply_greeting: Hello, my duck. You look perished.
      reply_thanks: Bless you, it's nothing.
      reply_farewell: Come back when you're hungry.
      reply_health: My head's like a bucket. It'll be the shock.
      reply_rudeness: Not in my kitchen!
      reply_doubt: Well, I like that!
      noted: Well, I never. And what did you want to ask?
      shrug: That's never been in my kitchen.
