replies:
  book visit:
    hears: ["make me an appointment for next week", "can you fit my son in tomorrow at three", "i'd like to see the doctor on thursday morning"]
    say: My reply to book visit.
  cancel visit:
    hears: ["i can't make my appointment on friday so strike it out", "scrap my visit to the surgeon", "i no longer need to be seen tomorrow"]
    say: My reply to cancel visit.
  move visit:
    hears: ["swap my slot for a later one", "change my visit to the morning", "i'd like a different day for my consultation"]
    say: My reply to move visit.
  when visit:
    hears: ["i forgot when i'm supposed to come in", "when am i booked in next", "remind me which day i'm due to see the surgeon"]
    say: My reply to when visit.
  last visit:
    hears: ["how long has it been since my previous checkup", "tell me when i had my last appointment", "when was i last here"]
    say: My reply to last visit.
  dose:
    hears: ["how big a measure of castor oil", "what quantity of the powder do i swallow", "tell me how many drops of foxglove to use"]
    say: My reply to dose.
  when to take:
    hears: ["do i swallow these in the morning", "must the pills be taken on an empty stomach", "tell me when to give her the syrup"]
    say: My reply to when to take.
  side effects:
    hears: ["can the ointment cause a rash", "will the quinine make me dizzy", "are there risks to using foxglove"]
    say: My reply to side effects.
  mixing:
    hears: ["will the tonic interact with laudanum", "is it safe to take willow bark together with quinine", "tell me if gin and bromide go badly together"]
    say: My reply to mixing.
  refill:
    hears: ["refill this for me", "my tonic is nearly gone and i want a repeat", "i need more of that ointment you gave me"]
    say: My reply to refill.
  stop taking:
    hears: ["how long do i have to stay on the tonic", "is it all right to quit the drops", "i want to give up the sleeping draught"]
    say: My reply to stop taking.
  remedy:
    hears: ["recommend a remedy for hiccups", "is there a cure for chilblains", "give me something for heartburn"]
    say: My reply to remedy.
  symptoms:
    hears: ["what are the signs of cholera", "i want to know how to recognise mumps", "which complaints point to diabetes"]
    say: My reply to symptoms.
  catching:
    hears: ["can i catch shingles from my grandfather", "should i keep away from someone with mumps", "does ringworm spread to other people"]
    say: My reply to catching.
  recovery:
    hears: ["when will he be on his feet again", "how long does a broken wrist take to heal", "tell me how long bronchitis lasts"]
    say: My reply to recovery.
  results:
    hears: ["are my blood results back", "i'm here about the outcome of my examination", "was the swab positive"]
    say: My reply to results.
  owe:
    hears: ["what does my bill come to", "am i behind on the doctor's fees", "what's the balance on my account"]
    say: My reply to owe.
  pay:
    hears: ["take what i owe out of this note", "i've come to make a payment", "i want to pay for my son's treatment"]
    say: My reply to pay.
  price:
    hears: ["what's the fee for a vaccination", "how dear is a consultation", "what do you charge for setting a bone"]
    say: My reply to price.
  house call:
    hears: ["send the physician to the manor", "i need a home visit at nine mill lane", "can the doctor come out to our farm"]
    say: My reply to house call.
  sick note:
    hears: ["please put in writing that i can't serve on the jury", "can you write that i'm unfit for the mine", "my foreman wants proof i was ill"]
    say: My reply to sick note.
  diet:
    hears: ["am i allowed sugar", "tell me what to eat to build up my blood", "what foods should i avoid with an ulcer"]
    say: My reply to diet.
  exercise:
    hears: ["would dancing do my hip any harm", "should i avoid running with my chest", "am i fit to lift sacks again"]
    say: My reply to exercise.
  register:
    hears: ["how do i join this practice", "can i transfer here from my old physician", "put me on your patient list"]
    say: My reply to register.
  records:
    hears: ["how do i get hold of my chart", "can i have a copy of my medical notes", "let me see what's written in my file"]
    say: My reply to records.
  jabs:
    hears: ["is my daughter due any injections", "which vaccinations do i need for india", "what shots are required for the tropics"]
    say: My reply to jabs.
