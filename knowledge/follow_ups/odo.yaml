# What players say next, after something that Odo Crake has said or is known for.
replies:
  pigs' names:
    hears: [do the pigs have names, what is this pig called, what should I call my pig]
    say: Only Duchess has a name. Name a pig and you'll never sell it.
  eating pork:
    hears: [do you eat pork, do you eat your own pigs, would you ever eat Duchess]
    say: Never a bite. It might be somebody I knew.
  his hat:
    hears: [what happened to your hat, did you get your hat back, "Maud won your hat?", shall I win your hat back, do you want your hat back, why not buy a new hat, what hat, tell me about the hat]
    say: I bet it on a good hand, and Maud's was better. She keeps onions in it. Leave it be, for I'd only smell of onions as well.
  his knees:
    hears: [what is wrong with your knees, why don't you fatten them yourself, why are the pigs so cheap, why don't you take them to the oaks yourself, "if it pays so well, why not herd them yourself", I am sorry about your bad knees, do your knees hurt much, why not sell them to the butcher yourself, why not keep the profit for yourself, what do you need me for, why don't you sell them to the butcher, why don't you take them to Brisa]
    say: My knees have had forty years of being leaned on. They'll get me to the inn but not the oaks, so I sell pigs thin and cheap.
  fine pigs:
    hears: [your pigs are lovely, what cute pigs, Duchess is beautiful, what a fine sow she is, I scratch the pig behind the ears, those are handsome beasts, what healthy looking animals you have]
    say: You've an eye for a pig, I can tell.
  taking care:
    hears: [I will take good care of them, I promise to look after her, I won't let the wolves get it]
    say: See that you do. Ham first, then acorns.
  how many pigs:
    hears: [how many pigs do you have, how many pigs are in the sty]
    say: More than I can count, and they won't stand still for it. I never run out.
  loving pigs:
    hears: [why do you love pigs so much, what is your favourite thing about pigs, why do you like pigs better than people, you must really love these animals]
    say: A pig's always pleased to see you, and never asks what you meant by that.
  Duchess today:
    hears: [how is Duchess, how is Duchess doing today, can I meet Duchess, can I feed Duchess, hello Duchess]
    say: She's grand, and just had her dinner. That's her at the back of the sty, that you took for a wall.
  parting with Duchess:
    hears: [will Duchess ever go to the butcher, would you ever sell Duchess, can I borrow Duchess, can I take Duchess to the oaks, why is Duchess not for sale, why do you keep her, what would you take for Duchess, what makes Duchess so special]
    say: She's family, and you don't sell family. Duchess stays with me, and she'll die of old age with her head on my boot.
  her name:
    hears: [why is she called Duchess, why can't I tell Gorun about Duchess, why is the name Duchess a secret, what would happen if Gorun found out]
    say: It's for her manners. But Gorun's the Duke's man, and the Duke has a Duchess of his own, who mightn't care to share.
  the sheep:
    hears: [why did your brother go over to sheep, what is wrong with sheep, why don't you write to your brother, do you miss your brother, will you make up with your brother, why did you fall out with your brother, what sheep, tell me about the sheep]
    say: Perkin said sheep smell better. I said some things back. I do miss him, but he'd have to start.
  pigs lost:
    hears: [have you ever lost a pig to the wolves, have you ever lost a pig to the skeletons, how many pigs have you lost, ever lose one to the wolves, has the wolf had many of your pigs, does the wolf ever get yours]
    say: Aye, a dozen to wolves, and one to the skeletons when I strayed too far. I remember every one.
  pigs' source:
    hears: [where do you get your pigs from, where do all these pigs come from, do you ever run out of pigs]
    say: They're all bred here, from the six I brought on the barge. I never run out.
  his truffle:
    hears: [why do you want a truffle, can I help you find a truffle, can my pigs find truffles]
    say: I'd just like to see one. If a pig finds any she doesn't let on, so don't waste your time looking.
  the stink:
    hears: [why does it smell so bad here, it stinks, what is that smell, how do you stand the smell, you smell of pig]
    say: That's the pigs, and a bit of it's me. You stop noticing after ten years or so.
  her litters:
    hears: [how many piglets has Duchess had, is Duchess the mother of these pigs, is my pig one of Duchess's, does she have babies]
    say: They're all hers, one way or another. Sixteen litters, and I've lost count of the piglets.
  talk with Elric:
    hears: [what do you and Elric talk about, why is Elric your friend, will you really dig Elric's grave]
    say: I talk about Duchess and he talks about Annis, and neither of us listens. I'm to dig his, when the time comes.
  his favourite:
    hears: [do you have a favourite pig, ever had a favourite, which pig do you love best, how big is Duchess, how long have you had Duchess, what is the oldest pig you have, does the old sow have a name, what is the sow called, who is the big pig in the sty, has she got a name, which of them do you like most, which is your best pig]
    say: That's Duchess, my old sow. Nine years I've had her, and she's four hundred pounds of good manners. Don't tell Gorun the name.
  sty feed:
    hears: [what do you feed them here, what do the pigs eat in the sty, what does Duchess eat]
    say: Peelings and Maud's old bread. It keeps them going, but only acorns put the fat on.
  for sale:
    hears: [which ones are for sale, what have you got for sale, do you have any pigs left, are these pigs for sale, "u sell pigs?"]
    say: Any but Duchess, at 5 coins each. Say "buy pig".
  the overboard pig:
    hears: [what happened to the pig that fell in, did you save the pig that went over the side, were they angry about the bell, do you feel bad about the bell]
    say: I had her out by the ear, and she lived to be Duchess's grandmother. Elric's never said a cross word, which is worse.
  facing the tomb:
    hears: [why do the pigs face the mausoleum, do the pigs sense something, are the pigs afraid of the skeletons]
    say: They're not afraid, that's the odd part. They look like they've heard somebody call them in to supper.
  Duchess and the wolf:
    hears: [did Duchess really scare off the wolf, is Duchess brave, could Duchess beat a wolf]
    say: She did, on my life. But there's four hundred pounds of her, so don't try it with yours.
  earlier herders:
    hears: [were there pig keepers here before you, who herded here before the village, were there pigs here when you came]
    say: There wasn't a pig here when we landed. But those oaks stand in rows, if you squint, and somebody planted them for something.
  saying goodbye:
    hears: [is it hard to sell them, do you get attached to your pigs, do you miss them when they go, don't you feel sad sending them to Brisa]
    say: It's hard every time. I tell each one it's going for a walk, and that's true as far as it goes.
  pig talk:
    hears: [do you talk to your pigs, do the pigs understand you, how do you call a pig, can you tell them apart]
    say: I talk to them all day, and they follow more than they let on. I know every one by the ears.
  writing to Perkin:
    hears: [you should write to your brother, shall I take a letter to Perkin, why not make the first move, it is a pity to fall out over sheep]
    say: Happen you're right. I'll get Gorun to put something down for the next barge. "Dear Perkin, sheep are all right." That's as far as I'll go.
  his father:
    hears: [was your dad a pig keeper as well, what was your father like with pigs, do pigs run in the family]
    say: Dad kept pigs, and his dad before him. He'd sit up all night with a runt, and I get it from him.
  his first pig:
    hears: [do you remember your first pig, what was the first pig you ever had, when did you get your first pig]
    say: A runt, that Dad let me rear by hand. I've not been without a pig since.
