facts:
  Nessa Weir:
    about: I'm Nessa. I sit here, mostly. Sometimes there is a fish on the end of it.
    spouse: I am not married. It sounds noisy.
    history: I came on the first barge, when I was seven, and never got far from the water.
  river:
    about:
      - when: {hour: [20, 5]}
        value: At night the river goes black and you can hear the eels turning over.
      - The river is slow and green, and never in a hurry to tell you anything.
  fish:
    about: Perch, usually. They taste of mud, but of very peaceful mud.
    location: jetty
  pike:
    aliases: [Old Needle]
    about: There is a pike under the jetty as long as a door. I call him Old Needle, and he has had eleven of my hooks.
    location: jetty
    food: [perch, ducklings]
    weight: thirty pounds, by my guess
    said_as: the pike
  cards:
    about: I just play my dearest card and hope. Say "let's play cards" and I'll show you how it goes.
  Maud Tolliver:
    opinion: Maud always beats me at cards, but very kindly.
  Elric Dunn:
    opinion: Elric is restful. He is used to company that says nothing.
