# What players say next, after something that Brisa Hock has said or is known for.
replies:
  her husband:
    hears: [what was your husband called, where is your husband now, do you miss him, why did he leave, what was your husband's name, what did your husband talk about, would you marry again, did your husband ever write, do you hear from your husband, who is the father of your daughters, is their father still around, where is your children's dad, when did your husband leave]
    say: Denny. The girls' father. Talked about everything. Left eight years ago. Downriver now. Writes. I do not read it.
  her mother's finger:
    hears: [what happened to your mother's finger, how did she lose a finger, have you ever cut yourself, what finger, tell me about the finger]
    say: Mother chatted while she chopped. I do not.
  her customers:
    hears: [who buys all this meat, where does all the ham go, what do you do with the pigs]
    say: Ham and sausage. Most goes down by barge to the Duke. Wolves get the rest.
  a quick end:
    hears: [does it hurt them, how do you kill the pigs, will you be gentle with it, do you enjoy killing pigs, is it hard to slaughter them, what will happen to my pig, does killing them ever trouble you, how can you bear to slaughter them, do you feel sorry for the animals, do you ever get attached to a pig]
    say: Quick. Sharp knife. They are still thinking of acorns. No joy in it, no shame either. I sleep fine.
  ham for wolves:
    hears: [isn't it a waste to feed ham to wolves, so I feed pig to the wolves to save a pig, why do wolves like ham]
    say: Ham does not run. Wolves are lazy. Cheaper than a pig.
  her daughters:
    hears: [can I meet your daughters, where are your daughters, what are your daughters like, will your daughters take over the shop, do you want your daughters to be butchers, do your daughters enjoy the trade]
    say: In the back. Working. No visitors. Tilda loves it, and gets the shop. Wren talks, so we shall see.
  making ham:
    hears: [how do you make ham, what is the secret of your ham, how long do you smoke the ham, can you teach me butchery]
    say: Pork. Salt, three weeks. Oak smoke, one. That is the whole lesson.
  cheap ham:
    hears: [why is ham so cheap, how do you make a profit on ham, why does sausage cost more than ham]
    say: Big pig, many hams. Sausage is more work.
  good meat:
    hears: [your ham is delicious, that sausage was great, it smells good in here, best ham I ever had]
    say: I know. Thanks.
  the smokehouse:
    hears: [why do you want a bigger smokehouse, can I see the smokehouse, can I help build the smokehouse, what smokehouse, tell me about the smokehouse, what is in the smokehouse]
    say: Holds forty hams. Want eighty. No visitors. Bring pigs, that helps.
  the record:
    hears: [what is the most pigs anyone ever sold you, who is the best herder, what is the biggest pig you ever bought]
    say: Odo, before his knees. Six a trip, all day. Big as barrels.
  sitting with Nessa:
    hears: [why is Nessa your friend, what do you and Nessa talk about]
    say: We do not talk. That is why.
  only pigs:
    hears: [do you buy anything besides pigs, will you buy my fish, what else can I sell you]
    say: Pigs. Nothing else.
  blood:
    hears: [do you get tired of all the blood, doesn't the blood bother you, is it messy work, are you squeamish]
    say: Blood washes off. Never bothered me.
  turnover:
    hears: [how many pigs do you go through in a week, how many hams come from one pig, will you buy as many pigs as I bring, do you ever run out of ham]
    say: As many as come. Never turned a pig away. Never ran out of ham.
  a low price:
    hears: [why only 4, why so little for my pig, why is my pig worth less than I paid, that is less than I paid for it]
    say: Thin pig, thin price. Oaks. One minute. Then 10.
  her doll:
    hears: [why did you cut up your doll, "you jointed your doll?", did you get into trouble for the doll, what doll, tell me about the doll]
    say: Practice. Mother said it was neat.
  praise for Tilda:
    hears: [why didn't you tell Tilda, you should tell your daughter you are proud, are you proud of your daughters]
    say: Yes. Proud. They know. Probably.
  raising them:
    hears: [do your girls miss their father, is it hard raising them alone, do the girls ever see him, it can't be easy being a mother on your own]
    say: Easier without him. They read his letters. Takes them a week.
  Wren:
    hears: [does Wren take after her father, what does Wren want to be, which daughter is your favourite, do your daughters get on]
    say: Tilda is like me. Wren is like him. Wants to see the world. No favourites. They get on.
  the letters:
    hears: [why don't you read his letters, what does he write, would you take him back, aren't you curious what the letters say, what letters, tell me about the letters]
    say: Eleven pages each. Know what they say. Answer is no. They wrap sausage.
  the cleaver:
    hears: [how old is that cleaver, how do you keep your knives sharp, can I hold the cleaver, what was your grandmother like, where did the cleaver come from, that is quite a cleaver]
    say: Grandmother's. Seventy years old. Whetstone, every night. She was sharper. Nobody holds it but me.
  the sausage:
    hears: [what is the secret of the sausage, what really goes in the sausages, can I have the sausage recipe, is the sausage any good]
    say: Pork. Sage. Rest of the pork. One more thing. Not telling. It is good.
  missing Denny:
    hears: [do you miss your husband, are you lonely without Denny, has it been hard since he left, would you take Denny back]
    say: No. Quieter. Have the girls, have the shop.
  teaching them:
    hears: [who taught Tilda, do you teach your daughters the trade, will your girls be butchers]
    say: I teach them. Tilda listens. Wren talks.
