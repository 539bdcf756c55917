# The sexton's secret: what it costs, what it is, and what a player brings back from the stump.
# The conditions are in world/stories.yaml.
facts:
  secret:
    about:
      - when: secret_known
        value: &secret On still nights the skeletons leave acorns in a hollow stump, in neat rows. I think that they used to keep pigs.
      - &dry My throat is far too dry for secrets. Now, if somebody were to give me an ale...
    price: The secret costs one ale, given to me. I cannot do it for less.
  hollow stump:
    hidden: true
    when: secret_known
    about: It is an oak stump as wide as a cart, with nothing in it but acorns. Look, but leave them as they lie.
    location: [-60, 118]
    aliases: [stump]
    danger: The stump is safe for you at any hour. Leave your pigs behind, for the skeletons come there.

replies:
  own secret:
    hears: [I heard you have a secret, Maud says you know something, they say you will talk for an ale, will you share your secret with me, "you have had your ale, so talk", "come on then, let's hear it", tell me the secret again, go on and spit it out]
    say: &tell [{when: secret_known, say: *secret}, *dry]
  the sexton's secret: {say: *tell}
  ale's friend: I do. I never refuse one, and it makes me talkative.
  a drink:
    hears: [I brought you an ale, here is an ale for your dry throat, want another ale, this ale is for you, have a drink on me, take this ale, "here you go, fresh from the inn, an ale", "this ale is yours, drink up", I have fetched the ale you wanted, I have brought your ale, "here you are, one ale as promised", I got you that drink, I have the ale that I promised you, here is your ale]
    say:
      - when: [{has: ale}, secret_known]
        say: Bless you, {name}. I have no second secret, but I shall enjoy it just as much.
        do: {take: ale}
      - when: {has: ale}
        say: Bless you, {name}. Now, my secret. On still nights the skeletons leave acorns in a hollow stump, in neat rows. I think that they used to keep pigs.
        do: [{take: ale}, {set: stood elric a drink}, {rumour: {text: "{name} has stood the sexton a drink.", name: generous}}]
        journal: secret
      - How kind, but I see no ale on you. Maud sells it at the inn, for a coin.
  fetching ale:
    hears: [I'll get you an ale, wait here and I shall fetch you one, I will be back with a drink for you, let me go to the inn and buy you one, I'll bring you another ale tomorrow, I promise to bring you an ale, you shall have your ale soon, I owe you an ale]
    say: How kind. I shall be here, getting drier. Maud asks a coin for it.
  no ale:
    hears: [can't you just tell me, will bread do instead of ale, can I pay you in coins for the secret, give me a hint about the secret, "please tell me, I have no ale"]
    say:
      - {when: secret_known, say: *secret}
      - It concerns the skeletons, and nothing but ale will shift it. Maud asks only a coin.
  its worth:
    hears: [is it worth an ale, is the secret any good, will the secret make me rich]
    say: It will not make you rich, but it may make you thoughtful. I call that fair, at a coin.
  night walks:
    hears: [why do you walk in the forest at night, Maud says you wander about at night, where do you go at night, what were you doing in the forest after dark]
    say:
      - {when: secret_known, say: "I have not slept well since Annis went, so I walk. That is how I came upon the stump."}
      - I have not slept well since Annis went, so I walk. One sees things, and for an ale one tells them.
  more secrets:
    hears: [do you have any other secrets, is that the whole secret, is there more to it, would another ale buy another secret]
    say: I have only the one secret, and I have made it last six years.
  who the skeletons were:
    say:
      - {when: secret_known, say: &herders "I think that they were herders once. They have remembered the acorns and the pigs, and forgotten how to be gentle."}
      - I have an idea about that, but it is part of my secret, and my throat is far too dry.
  why they do it:
    hears: [why do they leave acorns, why do you think they kept pigs, so they were herders, why do they kill pigs then, who are the acorns for, so they mean no harm, are they evil or only confused, so they are still trying to feed their pigs]
    when: secret_known
    say: *herders
  how he knows:
    hears: [how did you find out, have you watched them do it with your own eyes, how many times have you seen them at the stump, what were they like when you caught them, what exactly did you see, did they notice you]
    when: secret_known
    say: I have seen it myself, twice, on my night walks. One held the pail, and the other laid the acorns out, very tenderly. They never looked round.
  the stump's acorns:
    hears: [can my pigs eat those acorns, can I take the acorns, is it safe to take my pigs to the stump, what happens to the acorns]
    when: secret_known
    say: I should leave them, and take no pig so near the skeletons. Nothing eats those acorns, but they are somebody's.
  seeing it:
    hears: [when is a still night, when should I go to the stump, can I watch the skeletons leave the acorns, will you show me the stump, would I be in danger at the stump at night, I'll go and look at the stump]
    when: secret_known
    say: Go alone, and without pigs, and you will be quite safe. Examine the stump by day, and again after nine at night. Then come and tell me.
  telling others:
    hears: [can I tell the others your secret, may I tell Maud, must I keep this to myself, who else knows about the stump, have you told anyone else, why do you keep it a secret]
    when: secret_known
    say: I have told only those who paid. Tell whom you please, but let Maud wonder. It keeps her young.
  told already:
    hears: [I told Maud your secret, I am afraid I let your secret slip, I tried to tell Maud about the stump]
    when: secret_known
    say: No matter. Maud will have stopped her ears, for she means to have it from me.
  its use:
    hears: [what should I do about the secret, what does the secret mean, is there a reward for knowing it, is there anything we can do for them, should I take them something]
    when: secret_known
    say: There is nothing to be got by it. I only like somebody else to know. But do examine the stump, and tell me what you find.
  the secret told:
    hears: [I have been to the stump, I saw the acorns in their rows, you were right about the stump, I saw nothing at the stump]
    when: secret_known
    say: Then you know the place as well as I do. They come only when nobody is looking. Did you notice what lies behind the acorns, by daylight?
  the trough:
    when: secret_known
    say:
      - when: trough_explained
        say: &runt For a runt, Odo says? Then they sat up nights with it, and they are sitting up still. Thank you, {name}. I shall tell Annis.
      - You found the little trough! I have always thought it too small for any pig. Do ask Odo what it was for, and tell me.
  what Odo said:
    hears: [Odo says the trough was for a runt, I asked Odo about the trough, it was for feeding a piglet by hand, Odo's father carved one like it]
    when: secret_known
    say: *runt
  the call:
    hears: [I heard something rattling a pail, something was calling for pigs in the dark, I went to the stump at night and heard them, who were they calling]
    when: secret_known
    say: Then you have heard them calling their pigs home. None has come for some centuries, and they have not missed a night. I think of it when I talk to Annis.
