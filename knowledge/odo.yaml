facts:
  Odo Crake:
    about: Odo Crake, that's me. Forty years among pigs, and I've never met one I liked less than a person.
    spouse: Never married. Nobody would share me with the pigs.
    history: I came up on the first barge, sat on six pigs.
  pig:
    about:
      - A pig'll trot after whoever paid for it. Get it to the oaks, wait till it's fat, then see the butcher.
      - You can manage six pigs at a time. Try seven and they'll be managing you.
    weight: forty pounds
  fat pig:
    weight: two hundred pounds
  runt:
    about: Come to me with no pigs and too few coins for one, and you can have a runt for nothing. It fattens like any other.
  Duchess:
    aliases: [sow]
    about: Duchess is my old sow, and mother to every pig I sell. Don't tell Gorun what I call her.
    location: sty
    age: nine years
    owner: Odo Crake
    said_as: Duchess
    pronoun: she
  wolf:
    about: A wolf'll watch your pigs a while before it comes. Drop a ham when you get to the oaks and it'll have that, then go home to sleep.
  truffle:
    about: Never found one. Duchess has, going by her face.
  Gorun Iksa:
    opinion: Gorun's fair, for a man with clean boots.
  Brisa Hock:
    opinion: Brisa pays on the nail. I just don't stay to watch.
