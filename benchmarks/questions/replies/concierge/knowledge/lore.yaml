facts:
  Aurel: {about: I have kept this desk for twenty years.}
  ballroom: {location: the first floor, capacity: two hundred}
  Grand Meridian: {about: It is the oldest hotel on the coast., owner: Madame Roux}
replies:
  wake:
    hears: ["wake me at six tomorrow please", "I need a call at 7:30 in the morning", "can you have someone knock at dawn"]
    say: My reply to wake.
  cab:
    hears: ["get me a cab to the station", "I need a car for four people to the opera", "can you call a taxi"]
    say: My reply to cab.
  book table:
    hears: ["reserve a table for two at the Oyster Room", "I'd like dinner for six at eight tonight", "can you get us into Marcel's on Friday"]
    say: My reply to book table.
  cancel table:
    hears: ["cancel my table at Marcel's", "we won't be needing the dinner booking tonight", "call off my reservation for four"]
    say: My reply to cancel table.
  where eat:
    hears: ["where is good for seafood", "suggest somewhere for a cheap lunch", "what's the best Italian place nearby"]
    say: My reply to where eat.
  bill:
    hears: ["how much do I owe so far", "what does my bill come to", "tell me the total on my room account"]
    say: My reply to bill.
  pay:
    hears: ["I want to settle my account", "put the bill on this card", "let me pay for the room now"]
    say: My reply to pay.
  dispute:
    hears: ["there is a charge for champagne that I never ordered", "my bill is wrong", "why was I charged twice for breakfast"]
    say: My reply to dispute.
  due:
    hears: ["when must the bill be paid", "what day is my payment due", "how long do I have to pay"]
    say: My reply to due.
  lost key:
    hears: ["I lost my room key", "my key has gone missing", "I think I left my key on the beach"]
    say: My reply to lost key.
  bad key:
    hears: ["my key doesn't work", "the key is bent and won't turn", "my key snapped in the lock"]
    say: My reply to bad key.
  luggage:
    hears: ["my suitcase never arrived", "the porter has lost my trunk", "where has my luggage got to"]
    say: My reply to luggage.
  weather:
    hears: ["will it rain tomorrow", "what's the forecast for the weekend", "how hot will it be in Nice today"]
    say: My reply to weather.
  translate:
    hears: ["how do you say thank you in French", "what is the Italian for bread", "translate good evening into German"]
    say: My reply to translate.
  money:
    hears: ["how many francs to the dollar", "what is fifty pounds in lire", "what's the rate for marks today"]
    say: My reply to money.
  how far:
    hears: ["how long does it take to get to the casino", "how far is the lighthouse on foot", "is the station a long drive"]
    say: My reply to how far.
  way:
    hears: ["how do I get to the cathedral", "give me directions to the post office", "which way is the pier"]
    say: My reply to way.
  sights:
    hears: ["what is there to see in town", "suggest something to do on a wet day", "what are the best attractions in Cannes"]
    say: My reply to sights.
  trains:
    hears: ["when is the next train to Paris", "what time does the Rome express leave", "is the night train running on time"]
    say: My reply to trains.
  tickets:
    hears: ["get me two tickets to Paris for Monday", "book a sleeper to Vienna", "I need a first class seat to Rome on the 3rd"]
    say: My reply to tickets.
  laundry:
    hears: ["can you have my shirts washed", "this suit needs pressing by six", "I have a wine stain on my gown"]
    say: My reply to laundry.
  food up:
    hears: ["send a club sandwich to my room", "I'd like coffee and eggs brought up", "can I get a bottle of claret in 305"]
    say: My reply to food up.
  noise:
    hears: ["the people next door are too loud", "I can't sleep for the band", "someone is stamping about upstairs"]
    say: My reply to noise.
  stay:
    hears: ["can I stay two more nights", "I want to keep the room until Sunday", "extend my booking by a week"]
    say: My reply to stay.
  nights left:
    hears: ["how many nights do I have left", "when do I check out", "what day does my booking end"]
    say: My reply to nights left.
  wire:
    hears: ["send a telegram to my brother saying I arrived", "wire my bank that I need funds", "I want to get a message to Mrs Hale"]
    say: My reply to wire.
  mail:
    hears: ["are there any letters for me", "has a parcel come for room 9", "did anyone leave a message"]
    say: My reply to mail.
  tip:
    hears: ["how much should I tip the porter", "what is customary to give a waiter", "do people tip drivers here"]
    say: My reply to tip.
  remind:
    hears: ["remind me to call my lawyer at three", "don't let me forget the flowers", "make a note that I see the doctor on Monday"]
    say: My reply to remind.
  swap:
    hears: ["I'd like a different room", "can you move me to one with a sea view", "put us on a lower floor"]
    say: My reply to swap.
