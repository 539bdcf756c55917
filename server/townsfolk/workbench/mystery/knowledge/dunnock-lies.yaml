# yaml-language-server: $schema=../schema/knowledge.json
# The cook sat up with the port. She says so to somebody she trusts, or who has the bottle.

facts:
  lights:
    about:
      - {when: cook_confessed, value: &dark "Out they went, just before ten, and stayed out a good twenty minutes."}
      - {when: cook_wavered, value: "Promise to keep it out of the notebook, my duck, and I'll tell you."}
      - &asleep I wouldn't know about the lights, being asleep. Nasty sudden way to go off, though.

replies:
  confession:
    shown: bottle
    say: &owns_up
      - when: cook_confessed
        say: ["In the pantry with the port, my duck, like I said, until I went for matches.", "Don't make me say it twice. The pantry, and then the matches."]
      - when: cook_cornered
        journal: &wavered {subject: Mrs Dunnock, predicate: admission}
        say: Oh, my duck. I wasn't in bed. If I tell you, will you keep it out of the sergeant's notebook?
        answers: &promise
          yes:
            say: &truth I was in the pantry with his port. The lights went out just before ten, and I had to feel my way along the passage to beg some matches. Not that I got any.
            do: {set: cook confessed}
            journal: &alibi {subject: Mrs Dunnock, predicate: alibi}
          no: Then my lips are sealed, and you may ask me again when you've a heart.
      - I don't know what you mean. Nobody has so much as asked how I am, after the shock I've had.
  caught:
    hears: [you were drinking the port, have you been drinking, you were not in bed,
      were you in the pantry, were you really in bed, whose glass is that in the pantry,
      you said you weren't in bed, "you said you were not in bed, so where were you really",
      you have been at the professor's port, is that headache a hangover,
      I know you were up last night, "if you were not in bed, where were you",
      "you were awake, weren't you", you were not asleep at all]
    say: *owns_up
  her slip:
    hears: [how do you know if you were asleep, how do you know that they went off,
      what do you mean by sudden, how do you know it was sudden,
      "you said that you were asleep, so how would you know", "sudden, you say"]
    when: {told: {subject: lights, by: dunnock}}
    say:
      - {when: cook_confessed, say: *dark}
      - {say: "Oh, my tongue! If I tell you, will you keep it out of the sergeant's notebook?", answers: *promise, journal: *wavered}
  lying: {say: *owns_up}
  told on: {say: *owns_up}
  anything else: {say: *owns_up}
  sympathy:
    say: Bless you. You're the first that's thought of it. Will you take a bit of seed cake?
    answers: &cake
      yes:
        say: &fed There. I do like to see a person eat. Ask me again about last night, and I might remember better.
        do: {add: {counter: trust, amount: 2}}
      no: {say: Later on then. You've a kind face., do: {add: trust}}
  praise:
    hears: [how are you, that cake smells wonderful, you are a fine cook, what a lovely kitchen, I am hungry]
    say: Well, there's a kind soul! Will you take a bit of seed cake?
    answers: *cake
  comfort:
    say:
      - {when: cook_cornered, say: *owns_up}
      - {say: "I believe you mean it. Will you take a bit of seed cake?", answers: *cake}
  apology:
    hears: [I apologise, forgive me, I should not have said that]
    say: Least said, soonest mended. Will you take a bit of seed cake?
    answers: *cake
  alibi:
    say:
      - {when: {any: [cook_confessed, cook_cornered]}, say: *owns_up}
      - {say: In bed by nine with my head. I never stirred until six., journal: *alibi}
  lights:
    say:
      - {when: [cook_confessed, {not: dark_noted}], say: *dark, journal: {subject: lights, predicate: at ten}}
      - {when: [cook_wavered, {not: cook_confessed}], say: *owns_up}
      - {journal: lights, say: [{when: cook_confessed, say: *dark}, *asleep]}
  matches:
    hears: [where did you go for matches, who did you ask for matches, why did you not get any,
      what happened then, where did you go, did you find any matches, tell me about the matches,
      who did you ask, why not, what matches, where did you look for a light,
      what did you find in the library, why didn't you get any matches, which room did you try,
      where did you go looking, where did you look for matches, and did anyone give you matches,
      who did you go to, why did you need matches, what did you want matches for,
      where did you go in the dark, what did you do when you left the pantry]
    when: cook_confessed
    say: &empty
      - when: chair_empty
        say: The library, at about ten. No light, no wireless and nobody in that chair. I'd swear to it, port or no port.
      - journal: {subject: Canon Lisle, predicate: alibi}
        say: I tried the library, at about ten. The wireless was dead and the Canon's chair was empty. I put my hand on it. I thought he'd gone up to bed.
  noticed:
    say:
      - {when: cook_confessed, say: *empty}
      - {when: cook_wavered, say: *owns_up}
      - {say: Not at night. But I heard the Professor at teatime shouting at somebody about nine hundred pounds., journal: quarrel}
  where the Canon was:
    hears: [are you sure the Canon was not there, was the library empty, where could he have gone,
      where do you think the Canon went]
    say:
      - {when: cook_confessed, say: *empty}
      - {when: cook_wavered, say: *owns_up}
      - He went into the library after dinner, for his concert.
  hearing the wireless:
    say:
      - {when: cook_confessed, say: *empty}
      - {when: cook_wavered, say: *owns_up}
      - Not from my bed.
  some cake:
    hears: [can I have some cake, may I have that seed cake now, I would love a slice,
      I will have that cake now, is the cake still on offer, could I have a slice of cake,
      I would love a cup of tea, I have changed my mind about the cake,
      I would like some seed cake, I'd love some of that cake now,
      "yes please, I will have a piece after all", "that cake looks good, may I try it"]
    say:
      - {when: cook_confessed, say: There you are. You've earned it.}
      - {say: *fed, journal: {subject: cake, predicate: eaten}}
  promise:
    say:
      - {when: cook_confessed, say: "I know you will keep it, my duck."}
      - {when: cook_cornered, say: *truth, journal: {subject: Mrs Dunnock, predicate: confession}}
      - {say: "I believe you mean it. Will you take a bit of seed cake?", answers: *cake}
  library light:
    say:
      - {when: cook_confessed, say: *empty}
      - {when: cook_wavered, say: *owns_up}
      - I couldn't see it from my bed.
  afterwards:
    say:
      - {when: chair_empty, say: I felt my way back and finished the glass. Then the lights came on and I went up.}
      - {when: cook_confessed, say: *empty}
      - {when: cook_wavered, say: *owns_up}
      - I slept until six, and then I found him.
  the drinker: {say: *owns_up}
  the chair:
    hears: [was the chair still warm, was the chair cold, how long had he been gone,
      could he have been asleep in the chair, the Canon says he was asleep,
      did you call out to him, are you sure that the chair was empty,
      the Canon says he dozed off in his chair, might you have missed him in the dark,
      could he have been somewhere else in the room, he says he never left his chair,
      was he definitely not there, are you certain that nobody was in the library,
      did you actually see that he was gone, how could you tell in the dark,
      so the chair was empty, so nobody was in the library, so he wasn't there at all,
      you are sure he wasn't in the chair]
    say:
      - when: chair_empty
        say: Stone cold it was, and I called out twice. He'd been gone a good while, and he wasn't asleep in it.
      - {when: cook_confessed, say: *empty}
      - {when: cook_wavered, say: *owns_up}
      - I couldn't say, from my bed.
  the bottle: {say: *owns_up}
  where the cook was:
    say:
      - {when: {any: [cook_confessed, cook_cornered]}, say: *owns_up}
      - {journal: *alibi, say: In bed by nine with my head. I never stirred until six.}
  how much:
    hears: [how much had you drunk, were you drunk, how many glasses did you have,
      were you sober enough to be sure, do you drink every night,
      how long have you been taking his port, how long have you been pinching the port,
      did the professor know about the port, why do you take the port,
      did you drink the whole bottle]
    say:
      - when: cook_confessed
        say: Three glasses, my duck, the same as most nights. It goes to my legs, and never to my wits.
      - say: *owns_up
  her silence:
    hears: [why didn't you tell anyone the chair was empty, why did you not tell the sergeant,
      why did you say you were in bed, why keep it out of the notebook,
      did you not think it odd that he was gone]
    say:
      - when: cook_confessed
        say: I'd have had to say why I was up, and there goes my character. I never thought a clergyman signified.
      - say: *owns_up
  her head:
    hears: [what is wrong with your head, why do you have a headache, why must I speak softly,
      are you unwell, do you often get headaches]
    say:
      - {when: cook_confessed, say: That'll be the port.}
      - {when: cook_wavered, say: *owns_up}
      - It's the shock. It's nothing that I've taken.
  his return:
    hears: [did you see him come back, when did the Canon come back to the library,
      did you wait for him, did you look for him, did you try the library again,
      why did you think he had gone to bed]
    say:
      - when: chair_empty
        say: I didn't wait, my duck. I thought he'd gone up, and went back to my glass. But he came down for breakfast saying what a lovely concert it was.
      - {when: cook_confessed, say: *empty}
      - {when: cook_wavered, say: *owns_up}
      - I couldn't say, from my bed.
