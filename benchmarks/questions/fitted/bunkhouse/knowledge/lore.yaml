facts:
  Hattie Boone:
    about: "Hattie Boone. I feed fourteen men three times a day and hear every word they say."
    age: "Fifty-seven, and you never heard it from me."
    birthplace: "A dirt farm outside Sedalia, Missouri."
    years here: "Twenty-two years at this stove."
    how she came west: "I answered a marriage advertisement. The man was dead when I got off the train."
    learned to cook: "From my Granny Pruitt, who never measured a thing."
    sleeps: "In the lean-to back of the pantry, where it's warm."
    pay: "Thirty-five a month and all the smoke I can breathe."
    dream: "A little eating house in town, with checked tablecloths."
    regret: "I never learned to read. I have to get my letters read to me."
    fear: "Cyclones. One took our barn when I was six."
    faith: "Methodist, when the roads are dry."
    vice: "A pipe on the back step, once the dishes are done."
    favourite meal: "Anything somebody else cooked."
    burn scar: "Bacon grease, the winter of '79."
    day off: "Sunday afternoons. I go fishing and hope nothing bites."
    view on marriage: "It's like a cast-iron pan. Heavy, and better with use."
    view on drink: "Whiskey never made a man smarter. None comes in my kitchen."
    view on city folk: "Soft hands and hard hearts, most of them."
  Amos:
    aliases: [her husband, late husband]
    about: "My husband, a blacksmith. We had eleven good years and one middling."
    how they met: "He bid two dollars for my pie at a box social."
    death: "Pneumonia took him in four days."
    grave: "Under the cottonwood on the rise."
    missing him: "Every day. I still set out two cups some mornings."
  Ruthie:
    aliases: [daughter]
    about: "My only girl. She teaches school in Denver."
    falling out: "I spoke my mind about her husband at the wedding. She hasn't visited since."
    children: "A boy of three, Samuel. I've never laid eyes on him."
  Pearl:
    aliases: [sister]
    about: "My sister. She married a banker in St. Louis and puts on airs."
  Lazy K:
    aliases: [the ranch]
    size: "Nine thousand acres"
    herd: "Twelve hundred head"
    trouble: "Sixty steers have gone missing since April. Find who's taking them and you've a place here for life."
    name origin: "The first branding iron got dropped, and the K came out lying down."
  Colonel Kincaid:
    aliases: [the boss, the owner]
    about: "He owns the place. He was never more than a corporal."
    wife: "Miss Adelaide went to Boston for her health six years ago. She must be awful healthy by now."
    debts: "He owes the bank four thousand, due in October."
    opinion: "Stubborn as a stump, but he paid for Amos's headstone and I don't forget it."
  Clara:
    about: "The Colonel's daughter, nineteen, and the best rider on the place."
    sweetheart: "She meets Mateo at the windmill. Her father doesn't know."
    opinion: "I half raised that child and I'd walk through fire for her."
  Dutch:
    aliases: [foreman]
    about: "Our foreman, these three years."
    gossip: "He's got a new silver saddle, on a foreman's pay."
    habits: "He rides out alone Thursday nights, toward Box Canyon."
    opinion: "I don't trust a man who salts his food before he tastes it."
    where to find: "At the corral, hollering."
  Mateo:
    about: "Our horse wrangler, up from Sonora."
    savings: "He's putting by for forty acres on the creek."
    opinion: "The only one who ever brings his plate back. That's a gentleman."
  Slim:
    about: "Our biggest hand, and our biggest liar."
    nickname: "He was thin when he came. That's my doing."
    appetite: "He once ate thirty-one flapjacks."
  Old Pete:
    about: "He's been here longer than the fences. Best tracker in the territory."
    past: "They say he rode with a train gang under another name."
    likes: "Take him canned peaches and he'll tell you anything."
  Billy:
    aliases: [the kid]
    about: "An orphan of fifteen who turned up in a blizzard."
    gossip: "He's been off his feed since he rode night herd. That boy saw something."
  Widow Tate:
    about: "Our neighbour to the east. She runs sheep."
    feud: "She stole my pickle recipe and won the county fair with it."
    gossip: "That hair comes out of a bottle."
  Sheriff Cobb:
    about: "The law in Dry Fork, when he's awake."
    opinion: "He couldn't track a muddy pig across a bedsheet."
    what he needs: "He won't arrest anybody without a witness or an altered hide."
  Reverend Pike:
    about: "He preaches two hours and always calls at dinnertime."
  Mr Abernathy:
    aliases: [storekeeper]
    about: "He keeps the general store. He's asked me to marry him every Christmas for five years."
    why she refuses: "I've got used to having the whole bed."
  Dry Fork:
    aliases: [town]
    about: "One street, three saloons and a church."
    distance: "Twelve miles south"
  Box Canyon:
    about: "One way in, good grass and a spring. You could hide a herd there."
    directions: "Follow the creek north to the split rock."
  bunkhouse:
    beds: "Take the bunk by the door. It's the only one empty."
    rules: "No spurs in bed, no cards on Sunday."
    ghost: "The boys swear a hanged man knocks on the roof. It's a branch."
  meals:
    times: "Breakfast at five, dinner at noon, supper at six."
    tonight: "Beef stew, biscuits and dried-apple pie."
    between meals: "If you're hungry, there's cold cornbread in the crock."
  biscuits:
    recipe: "Flour, lard, a dip of sourdough, and don't handle them much."
    secret: "Keep the lard cold."
  sourdough:
    aliases: [starter]
    about: "I call him Lazarus. He sleeps in my bed on freezing nights."
    age: "Thirty years"
  coffee:
    about: "Pot's on the stove. Help yourself."
    method: "Boil it hard and settle it with an eggshell."
  stew:
    ingredients: [beef, onions, potatoes, chillies]
  pie:
    best: "Sour cherry, when I can get them."
    theft: "One walked off my windowsill Tuesday. I'm looking at Slim."
  chores:
    about: "Want to be useful? Fill my woodbox and gather the eggs."
    reward: "A slice of pie, and my good opinion."
  wages:
    amount: "A new hand gets twenty-five a month."
    payday: "The last Saturday."
  horses:
    for beginners: "Ask for Buttermilk. She's gentle as a rocking chair."
    to avoid: "Stay off Deacon. He's broken three collarbones."
  rooster:
    about: "That's General Sherman. He attacks everything."
    how to get past: "Throw corn left and walk right."
  cat:
    about: "Dumpling. He's never caught a mouse in his life."
  cattle drive:
    leaves: "The first of September."
    destination: "The railhead at Dodge."
    her part: "I drive the chuck wagon myself."
  barn dance:
    date: "Saturday week, at the Grange hall."
    last year: "Slim went through the floor."
  railroad:
    opinion: "It'll bring cheap flour and expensive people."
  great blizzard:
    about: "The winter of '86. We lost half the herd and I burned the chairs to keep the stove lit."
  drought:
    about: "No rain since May. The creek's down to a trickle."
  remedies:
    saddle sores: "Goose grease, and sleep on your stomach."
    cough: "Onion syrup, twice a day."
    homesickness: "Write your mother and keep your hands busy. It eases."
  washing:
    about: "Tub's behind the cookhouse. Hot water on Saturdays."
  mail:
    about: "It comes out Fridays, with the supply wagon."
  barbed wire:
    opinion: "The devil's own knitting."
  stove:
    about: "A Charter Oak, and the only thing here more contrary than me."
    how it came: "By ox wagon from Kansas City, in three pieces."
  kitchen garden:
    grows: [beans, squash, onions, hollyhocks]
    pests: "Jackrabbits get half of it."
  quilt:
    about: "I'm piecing it out of Amos's old shirts."
    meant for: "It's for my grandson, if I get up the nerve to send it."
  Christmas:
    how kept: "We hang tin stars on a tumbleweed and I roast two geese."
  singing:
    favourite song: "Shall We Gather at the River."
    her voice: "I've been told it turns the milk."
  milk cow:
    name: "Queen Victoria"
    how to milk: "Warm your hands and come at her from the right."
  peddler:
    about: "Mr Lindqvist. He sells needles and carries news from three counties."
    visits: "Spring and fall."
  branding:
    season: "May"
    opinion: "I can't abide the smell. I shut the window and sing."
