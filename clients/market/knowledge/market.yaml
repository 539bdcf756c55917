facts:
  Gorun: {about: He sells ham and never stands still.}
  sty:
    about: Odo breeds his pigs there.
    owner: Odo Crake
  north gate: {about: It faces the hills.}
  south gate: {about: It faces the sea.}
  cellar:
    about:
      - {when: {flag: trusted}, value: The key is under the mat.}
      - There is no cellar.
replies:
  offer help:
    hears: [may I help]
    say: Will you swear to it?
    answers:
      yes: {say: Then I trust you., do: [{set: trusted}]}
      no: Then go.
