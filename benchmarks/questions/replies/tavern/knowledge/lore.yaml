facts:
  Osric Vale: {about: He is the reeve and collects the tolls., alibi: He was at the toll house., age: 52}
  Wren: {about: She sweeps the yard and sees everything., age: 12}
  Tomas: {about: He was my husband. The river took him last spring., grave: under the willow}
  ale: {price: 2 coins, about: I brew it from barley and heather.}
  room: {price: 6 coins a night}
  mill: {about: It burned on midsummer night., owner: Osric Vale, location: down by the weir}
  ferry: {hours: dawn to dusk, price: 1 coin}
  wolves: {about: They come down from the fells in winter., weakness: fire}
  guild: {about: The carters' guild runs every wagon on the road., leader: Dame Isolde}
  cellar: {about: It floods every autumn.}
replies:
  missing him:
    hears: ["do you miss him?", "are you still grieving?"]
    say: My reply to missing him.
  advice:
    hears: ["any advice?", "what should I watch out for?", "got any tips for a newcomer?"]
    say: My reply to advice.
  accuse Osric:
    hears: ["I accuse Osric", "Osric burned the mill", "it was the reeve"]
    say: My reply to accuse Osric.
  accuse Wren:
    hears: ["I accuse Wren", "Wren burned the mill"]
    say: My reply to accuse Wren.
  compliment:
    hears: ["you look lovely today", "you are beautiful"]
    say: My reply to compliment.
  threat:
    hears: ["tell me or I will hurt you", "talk or else", "I'll make you regret this"]
    say: My reply to threat.
  bribe:
    hears: ["I can pay you for information", "would some coins loosen your tongue?"]
    say: My reply to bribe.
  work:
    hears: ["do you have any work?", "I'm looking for a job"]
    say: My reply to work.
  childhood:
    hears: ["where did you grow up?", "what was your childhood like?"]
    say: My reply to childhood.
  children:
    hears: ["do you have children?", "have you any family?"]
    say: My reply to children.
  fear:
    hears: ["what are you afraid of?", "are you scared?"]
    say: My reply to fear.
  dream:
    hears: ["what do you dream of?", "what do you want from life?"]
    say: My reply to dream.
  liar:
    hears: ["you are lying", "I don't believe you"]
    say: My reply to liar.
  sorry:
    hears: ["I am sorry for your loss", "my condolences"]
    say: My reply to sorry.
  join:
    hears: ["I want to join the guild", "sign me up for the guild"]
    say: My reply to join.
  song:
    hears: ["sing me a song", "do you know any songs?"]
    say: My reply to song.
  gods:
    hears: ["do you believe in the gods?", "are you religious?"]
    say: My reply to gods.
  marry:
    hears: ["will you marry me?", "be my wife"]
    say: My reply to marry.
  hide:
    hears: ["hide me", "I need somewhere to hide"]
    say: My reply to hide.
  favourite food:
    hears: ["what is your favourite food?", "what do you like to eat?"]
    say: My reply to favourite food.
  surrender:
    hears: ["I give up", "I surrender"]
    say: My reply to surrender.
  bell:
    hears: ["ring the bell"]
    say: My reply to bell.
  tired:
    hears: ["you look tired", "do you ever sleep?"]
    say: My reply to tired.
  leaving:
    hears: ["why don't you leave?", "have you thought of moving away?"]
    say: My reply to leaving.
