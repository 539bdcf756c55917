replies:
  send parcel:
    hears: ["i've got a package here that has to go to lisbon", "please mail this birthday present to my nephew", "help me get a trunk shipped overseas"]
    say: My reply to send parcel.
  postage:
    hears: ["is it expensive to post things to the front", "what do you charge for a postcard to the islands", "i'd like to know the price of shipping a bicycle"]
    say: My reply to postage.
  transit time:
    hears: ["what's the usual delivery time to the northern mines", "will a card mailed now arrive before christmas", "i need to know how slow the sea mail to peru is"]
    say: My reply to transit time.
  track:
    hears: ["i want to trace package number 4471", "track my order from the seed company", "look up what happened to my registered envelope"]
    say: My reply to track.
  any mail:
    hears: ["do i have any mail", "see if there's a delivery for me please", "i'm expecting a note from my lawyer, has it come in"]
    say: My reply to any mail.
  damaged:
    hears: ["i need to report a dented tin trunk", "my package turned up soaking wet", "i want to complain, the box was crushed"]
    say: My reply to damaged.
  forward:
    hears: ["forward everything to the grand hotel", "i have a new address starting in june", "how do i get my mail sent on after i move house"]
    say: My reply to forward.
  hold:
    hears: ["can you hold my post until the ninth", "pause the mail to my house during august", "i'm going travelling so don't bring any mail"]
    say: My reply to hold.
  resume:
    hears: ["take the hold off my mail", "end the pause on my parcels", "i'm home again so start my deliveries back up"]
    say: My reply to resume.
  allowed:
    hears: ["are there rules against mailing knives", "would you accept a parcel with raw fish in it", "do you permit seeds to be posted abroad"]
    say: My reply to allowed.
  weight limit:
    hears: ["what are the largest dimensions you accept", "would a nine foot oar be over the length limit", "how much can a letter weigh at most"]
    say: My reply to weight limit.
  weigh:
    hears: ["can you weigh this sack of wool", "how heavy is my parcel", "check how many ounces this comes to"]
    say: My reply to weigh.
  buy stamps:
    hears: ["can i get three of the blue airmail stamps", "i'd like to buy a book of stamps", "two first class stamps"]
    say: My reply to buy stamps.
  rent box:
    hears: ["i'd like to lease one of those brass lockers", "i want to rent a post office box", "set me up with a box for six months"]
    say: My reply to rent box.
  box key:
    hears: ["the key snapped off in my locker", "can i have a spare key for number forty", "my box won't unlock"]
    say: My reply to box key.
  telegram:
    hears: ["cable the bank and tell them to wait", "send a telegram to the admiralty saying all is lost", "i need to cable new york at once"]
    say: My reply to telegram.
  money order:
    hears: ["can you transfer my wages home to cork", "i need a money order for my landlord", "how can i get some money to my son at college"]
    say: My reply to money order.
  cash order:
    hears: ["can you pay out this money order from my uncle", "my son wired me ten pounds and i've come to collect", "cash this for me please"]
    say: My reply to cash order.
  last collection:
    hears: ["what's the cutoff for the evening bag", "have i missed today's collection", "when is the next pickup"]
    say: My reply to last collection.
  postman time:
    hears: ["what time is mail delivered on saturdays", "tell me when your man does his round in the village", "when does the postman get to my street"]
    say: My reply to postman time.
  insure:
    hears: ["i want to insure this necklace for two hundred", "put a policy on this crate", "is there a way to be covered if the clock breaks on the way"]
    say: My reply to insure.
  recall:
    hears: ["is it too late to withdraw my package", "i posted a letter by mistake and need it back", "fish my resignation out of the bag"]
    say: My reply to recall.
  wrong mail:
    hears: ["the last tenant's letters are still coming to us", "these were left at the wrong door", "i keep getting my neighbour's post"]
    say: My reply to wrong mail.
  find address:
    hears: ["i need the street and number of the tax office", "do you know where a doctor marsh lives", "which district number is canal row in"]
    say: My reply to find address.
  wrap:
    hears: ["got any straw to pad the mirror with", "can you wrap this vase for me", "help me pack up these glasses"]
    say: My reply to wrap.
  job:
    hears: ["are you hiring any carriers", "how do i apply to be a postman", "tell me how one joins the postal service"]
    say: My reply to job.
