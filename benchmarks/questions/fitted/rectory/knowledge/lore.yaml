facts:
  Mrs Honor Pell:
    about: "Honor Pell, the vicar's wife. I run the fete, and most things nobody else will."
    age: "Fifty-two"
    alibi: "I was at the cake stall from two until the scream, with Mrs Dobbs at my elbow."
    years in the parish: "Eleven years"
    before marriage: "I was a hospital dispenser in the war. Yes, I know how that sounds."
    children: "We weren't given any."
    reading: "Detective stories, inside the cover of a prayer book."
    eyesight: "Excellent at a distance. I need spectacles only for print."
    opinion of the Colonel: "I prayed for him regularly, and it was uphill work."
    opinion of the Inspector: "A tidy man who wants a tidy answer by Tuesday."
    suspicion: "I shouldn't say it, but I keep coming back to the doctor. He was so very quick."
    regret: "I made the Colonel come. He'd wanted to stay at home."
    hobby: "Sweet peas"
    birthplace: "Ludlow"
  getting started:
    aliases: [where to begin]
    about: "Look over the tea tent before the men take it down, and then talk to Elsie."
  death:
    aliases: [mortality]
    about: "One sees a good deal of it in a rectory. It doesn't usually come with bunting."
  money:
    aliases: [takings]
    about: "The fete took forty-one pounds, and six of them are missing from the cash box."
  news:
    about: "The police dragged the pond this morning and found a brown glass bottle."
  rumour:
    aliases: [gossip]
    about: "They say the Colonel had another wife in India, and that she never died."
  my sister:
    aliases: [Maud]
    about: "Maud lives in Cheltenham and telephones hourly for developments."
  weather:
    about: "Blazing until three, then ten minutes' downpour that drove everyone under canvas."
  inquest:
    about: "Wednesday at ten, in the schoolroom."
  funeral:
    about: "Friday, if the coroner allows. No flowers."
  accusing:
    aliases: [accusation]
    about: "Go to the Inspector with a name, a motive and one piece of proof. He'll only listen once."
  trains:
    about: "There's the 5.12 to London, and nothing after it."
  village:
    aliases: [Little Marling]
    about: "Little Marling has three hundred people and, until Saturday, no history."
  church roof:
    about: "It leaks on the lectern. We need two hundred pounds."
  dog:
    aliases: [Major]
    about: "The Colonel's spaniel barks at every stranger, and he lay quiet under the table all afternoon."
  lodging:
    about: "The Plough has two rooms. Ask for the one without the damp."
  Colonel Thorne:
    aliases: [the Colonel, victim]
    about: "Our squire, late of the Indian Army. He quarrelled with someone every day of his life."
    age: "Sixty-eight"
    health: "A weak heart. He took drops for it every morning."
    time of death: "Just after half past three. The church clock had struck."
    last words: "He said, 'But it's the wrong one,' quite crossly."
    who found him: "Elsie, going back for his cup. He was slumped in his chair in the tea tent and lived only a minute more."
    cause of death: "Digitalis, the police surgeon says, and a great deal of it."
    last meal: "Two cucumber sandwiches and a slice of seed cake."
    home: "The Grange, beyond the bridge."
  fete:
    about: "We hold it each July on the rectory lawn, for the roof."
    opening time: "Two o'clock"
    attendance: "About a hundred and fifty"
    stalls: ["cakes", "tombola", "coconut shy", "fortune teller", "white elephant"]
  tea tent:
    about: "A hired marquee with eight tables. The Colonel sat alone at the far end."
    location: "At the bottom of the lawn, by the cedar."
    entrances: "The front, and a flap at the back that was found unlaced."
    helpers: "Elsie carried and Miss Finch poured."
  teacup:
    about: "He brought his own, a great blue moustache cup. Everyone else had white."
    whereabouts: "The Inspector has it, but somebody had rinsed it first."
    fingerprints: "None at all, not even his."
  tea:
    about: "It all came from one urn, and forty people drank it without harm."
    how he took it: "Black, with four sugars."
  seed cake:
    about: "I baked it myself. The choirboys finished it and are in rude health."
  will:
    about: "Everything goes to his nephew Rupert, except the use of the house, which is the widow's for life."
    value: "Thirty thousand pounds"
    changes: "He meant to sign a new one on Monday."
    solicitor: "Mr Crale, of Market Denham"
  Lydia Thorne:
    aliases: [widow, Mrs Thorne]
    about: "Twenty-five years his junior, and once on the stage."
    alibi: "She says she was lying down in my drawing room. Nobody saw her."
    marriage: "They'd not dined together since Easter."
    reaction: "She didn't weep. She asked what time it was."
  Rupert:
    aliases: [nephew]
    about: "Charming, idle and twenty-six."
    alibi: "He ran the coconut shy, but left it for a quarter of an hour at three."
    debts: "Nine hundred pounds, to a bookmaker."
    quarrel: "He and his uncle had words on Friday night, over his wanting to marry Elsie."
  Dr Amory:
    aliases: [doctor]
    about: "Our doctor these six years. He came to us from Bombay."
    alibi: "Judging the babies, until a quarter past three."
    verdict: "He said heart failure before he'd properly knelt down."
    bag: "He left it unlocked in my porch all afternoon."
  Miss Finch:
    about: "Our organist. Sixty, timid and devoted to her cottage."
    motive: "The Colonel had given her notice to quit at Michaelmas."
    alibi: "At the urn throughout, save when she went for more milk."
  Elsie:
    aliases: [maid]
    about: "Our maid. Nineteen, and truthful when she isn't frightened."
    whereabouts: "In the scullery, crying into the silver."
    what she saw: "A grey sleeve, drawing back through the tent flap."
  vicar:
    aliases: [husband, Arthur]
    about: "Arthur is the best of men, and couldn't tell you what day it is."
    alibi: "On the platform, drawing the raffle before half the parish."
    quarrel: "The Colonel had threatened to write to the bishop about the accounts."
  Inspector Gale:
    aliases: [police]
    about: "From the county force. He arrived on Saturday night."
    whereabouts: "He's taken over the back parlour of the Plough."
    theory: "He thinks it was Rupert, and means to arrest him."
  foxgloves:
    about: "They grow all along the churchyard wall. Anyone might pick them, but none has been cut."
  brown bottle:
    about: "A two-ounce medicine bottle, empty and corked."
    label: "Soaked off, all but the letters AMO."
  anonymous letter:
    aliases: [note]
    about: "It was in the Colonel's waistcoat pocket."
    wording: "'I have not forgotten Poona.'"
    appearance: "Typed on blue paper, with a crooked e."
  typewriters:
    about: "There are only two in the village, ours and the surgery's."
  fortune teller:
    aliases: [Madame Zara]
    about: "Only Miss Webb from the post office, in a curtain."
    what she overheard: "The Colonel telling some man, 'I knew your face at last.'"
  stranger:
    about: "A man in a bowler hat asked the way to the Grange at noon. He left before the rain."
    car: "A green Morris"
  footprints:
    about: "One set in the wet bed behind the tent. A man's, with rubber heels."
    size: "Ten"
  photographs:
    about: "The curate was snapping away all afternoon."
    when ready: "The chemist will have them developed tomorrow."
