# Maud's gossip, which spreads to whoever comes to the inn, and her part in the others' stories.
facts:
  miller:
    reputation: {value: "The miller never went for a stone at all, and is living with a bargeman's widow.", spreads: true}
  Gorun Iksa:
    reputation: {value: "Gorun signs his reports Gordon, because the Duke got it wrong once.", spreads: true}
  Odo Crake:
    reputation: {value: "It was Odo who dropped the chapel bell, and he calls his old sow Duchess.", spreads: true}
  Brisa Hock:
    reputation: {value: Brisa keeps the good end of the ham for the sergeant., spreads: true}
  Sergeant Harl:
    reputation: {value: "Harl sleeps with a candle lit, and buys more ham than one man can eat.", spreads: true}
  Nessa Weir:
    reputation: {value: "Nessa has been after the same pike for nine years, and does not want to catch it.", spreads: true}
  Elric Dunn:
    reputation: {value: "Elric walks in the forest at night, and owes the inn for forty ales.", spreads: true}
  secret:
    about:
      - when: secret_known
        value: &unknown You've had Elric's secret and I haven't, my duck. Don't tell me, for I mean to get it from him.
      - &ale Elric the sexton has a secret, and even I can't get it out of him. Buy an ale, give it to him at the chapel, and ask.

replies:
  the sexton's secret:
    say: [{when: secret_known, say: *unknown}, *ale]
  the secret told:
    when: secret_known
    say: &stop Stop there, my duck! I'll have Elric's secret from Elric himself one day. It's the one thing I've left to look forward to.
  the trough: {when: secret_known, say: *stop}
  the match made:
    say:
      - {when: brisa_has_answered, say: "Supper! After five years! Oh, my duck, that's the best I've had since the miller. It'll be round the village by dark."}
      - Not that I've heard, my duck, and I would have. Go and offer to carry a message for him.
