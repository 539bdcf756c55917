replies:
  leak:
    hears: ["can you send a plumber, the cistern is leaking", "something's seeping down the wall", "water is dripping through my bedroom ceiling"]
    say: My reply to leak.
  cold:
    hears: ["can you get the boiler going, it's freezing", "i need the attic made warmer", "the radiator in my room is stone cold"]
    say: My reply to cold.
  lights:
    hears: ["we've lost power on the third floor", "can someone fix the light in the bathroom", "everything went dark in number four"]
    say: My reply to lights.
  pests:
    hears: ["there are mice in my pantry", "we need an exterminator for the ants", "something is scratching and nesting in my wall"]
    say: My reply to pests.
  noise:
    hears: ["the couple below bang doors at dawn", "i want to complain about the racket", "my neighbours won't stop shouting"]
    say: My reply to noise.
  rent amount:
    hears: ["what's the rent on number four come to", "what do i pay a month for the attic", "tell me the figure for this quarter's rent"]
    say: My reply to rent amount.
  rent date:
    hears: ["how long have i got until the next rent", "by when do you need the money for the room", "tell me the deadline for this month's payment"]
    say: My reply to rent date.
  rent late:
    hears: ["i'm going to be late with the money", "i can't pay until next friday", "is it all right if i owe you for a week"]
    say: My reply to rent late.
  pay rent:
    hears: ["i'd like to settle up for the flat", "i've come to pay for my room", "this cheque covers the quarter"]
    say: My reply to pay rent.
  rent paid:
    hears: ["am i paid up", "tell me if my rent arrived", "did i pay you for february"]
    say: My reply to rent paid.
  notice:
    hears: ["how do i terminate the tenancy", "consider this my month's notice", "i'll be moving out at the end of may"]
    say: My reply to notice.
  renew:
    hears: ["we hope to remain when the term ends", "i'd like to stay another year", "can we extend my lease"]
    say: My reply to renew.
  lease end:
    hears: ["how much longer does my let last", "look up the day my term expires", "when does my lease run out"]
    say: My reply to lease end.
  deposit:
    hears: ["i want my security money refunded", "i'm still waiting on my deposit", "when do i get my deposit back"]
    say: My reply to deposit.
  pets:
    hears: ["what's your rule on animals", "would you mind a parrot", "can i keep a cat in my room"]
    say: My reply to pets.
  guests:
    hears: ["do you mind if a cousin lodges with me till monday", "may i have a friend sleep on the sofa", "what's the rule about overnight company"]
    say: My reply to guests.
  decorate:
    hears: ["i'd like to change the wallpaper", "can i knock a nail in for a mirror", "am i allowed to lay a new carpet"]
    say: My reply to decorate.
  locked out:
    hears: ["can you let me into number four", "my key is inside and the door slammed", "please open my door for me"]
    say: My reply to locked out.
  change lock:
    hears: ["i'd like a chain put on", "my old roommate still has a key so swap the lock", "install a stronger latch"]
    say: My reply to change lock.
  vacancy:
    hears: ["i'm after a cheap single room", "i saw your sign and want to rent", "do you have any rooms to let"]
    say: My reply to vacancy.
  swap room:
    hears: ["could i switch to the ground floor", "can i move to a room at the back", "put me somewhere with more sun"]
    say: My reply to swap room.
  rubbish:
    hears: ["when is the rubbish collected", "what do we do with empty bottles", "where should kitchen scraps go"]
    say: My reply to rubbish.
  laundry:
    hears: ["i need somewhere to dry my stockings", "how do i get my shirts cleaned here", "where can i wash my clothes"]
    say: My reply to laundry.
  storage:
    hears: ["is there space in the cellar for a trunk", "may i put boxes in the loft", "i need somewhere to store some furniture"]
    say: My reply to storage.
  reference:
    hears: ["give me a character for my next lodgings", "my new landlord wants a letter from you", "the council asks for a note from my landlady"]
    say: My reply to reference.
