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
  bell:
    about:
      - when: {all: [{world_flag: alarm}, {counter: {name: fame, at_least: 2}}]}
        value: You had it rung.
      - It calls the watch.
replies:
  offer help:
    hears: [may I help]
    say: Will you swear to it?
    answers:
      yes: {say: Then I trust you., do: [{set: trusted}]}
      no: Then go.
  raise the alarm:
    hears: [ring the bell]
    say: At once!
    do: [{add: {counter: fame, amount: 2}}, {set_world_flag: alarm}, {end: hero}]
