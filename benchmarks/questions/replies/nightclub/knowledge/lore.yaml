facts:
  Vera Lusk: {about: I sing here five nights a week., alibi: I was on stage until two.}
  Dolan: {aliases: [barman], about: He pours the drinks and hears everything., alibi: He says he was in the cellar.}
  Mimi Carr: {about: She checks the coats., age: nineteen}
  Eddie: {about: He owned the club until somebody shot him., enemies: half the waterfront}
  gun: {about: It was a pearl-handled thirty-two., owner: Eddie}
  safe: {location: behind the painting, contents: deeds and a ledger}
  back door: {about: It is bolted at midnight.}
  club: {hours: nine till four}
replies:
  you did it:
    hears: ["you killed Eddie", "I think you shot him", "you are the murderer"]
    say: My reply to you did it.
  Dolan did it:
    hears: ["Dolan killed Eddie", "I accuse Dolan"]
    say: My reply to Dolan did it.
  loved:
    hears: ["did you love him", "were you and Eddie lovers"]
    say: My reply to loved.
  quarrel:
    hears: ["did you argue with Eddie", "I heard you two had a fight", "what was the row about"]
    say: My reply to quarrel.
  saw:
    hears: ["did you see anything", "did you notice anyone strange", "see anything unusual that night"]
    say: My reply to saw.
  heard:
    hears: ["did you hear the shot", "did you hear anything"]
    say: My reply to heard.
  suspect:
    hears: ["who do you think did it", "who do you suspect", "any idea who shot him"]
    say: My reply to suspect.
  inherit:
    hears: ["who gets the club now", "do you stand to inherit", "was there a will"]
    say: My reply to inherit.
  shoot:
    hears: ["can you shoot", "have you ever fired a gun"]
    say: My reply to shoot.
  lying:
    hears: ["you are lying", "that's not what Mimi says", "your story doesn't add up"]
    say: My reply to lying.
  protect:
    hears: ["I can protect you", "you will be safe with me", "nobody will hurt you"]
    say: My reply to protect.
  arrest:
    hears: ["you are under arrest", "I am taking you in", "come down to the station"]
    say: My reply to arrest.
  stay:
    hears: ["don't leave town", "stay where I can find you"]
    say: My reply to stay.
  search:
    hears: ["can I search your dressing room", "mind if I look around", "let me see your bag"]
    say: My reply to search.
  smoke:
    hears: ["got a light", "can I have a cigarette"]
    say: My reply to smoke.
  voice:
    hears: ["you have a lovely voice", "I liked your song", "you sing beautifully"]
    say: My reply to voice.
  date:
    hears: ["have dinner with me", "are you free tonight", "can I take you out"]
    say: My reply to date.
  badge:
    hears: ["I am a detective", "police, I have some questions", "here is my badge"]
    say: My reply to badge.
  owe:
    hears: ["do you owe money", "are you in debt"]
    say: My reply to owe.
  threat:
    hears: ["has anyone threatened you", "are you in danger", "is somebody frightening you"]
    say: My reply to threat.
  last:
    hears: ["when did you last see him", "what were his last words to you"]
    say: My reply to last.
  open:
    hears: ["open the safe", "unlock it for me"]
    say: My reply to open.
  blood:
    hears: ["there is blood on your sleeve", "how did you get that stain"]
    say: My reply to blood.
  sorry:
    hears: ["I am sorry about Eddie", "it must be hard for you"]
    say: My reply to sorry.
  real name:
    hears: ["is Vera your real name", "have you ever used another name"]
    say: My reply to real name.
