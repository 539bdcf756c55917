facts:
  Sergeant Harl:
    about: Harl. Sergeant. Twenty-two years in the Duke's foot, and now I protect livestock.
    spouse: Unmarried. No plans to report.
    history: Posted here five years ago. No reason was given.
  guard:
    about: One guard to a herder, five minutes to a shift. Orders are to stay with you and strike anything with teeth. Say "hire guard".
  watch:
    about: Strength of the watch is five, counting me. Morale is adequate.
    location: guardhouse
    leader: Sergeant Harl
  wolf:
    about: Two wolves reported. The nearer one raids the oaks. It runs when struck, and it can be bribed with ham.
  skeleton:
    about: Two skeletons reported, at the mausoleum. Slow. They attack pigs and ignore people. I have not asked why.
  spear:
    about: Ash shaft, iron head, property of the Duke. Not for issue to civilians.
    owner: the Duke
  patrol:
    about: I inspect the chapel at eleven and the mill at four. Neither has ever moved.
  Gorun Iksa:
    opinion: The steward is my superior. No complaints.
  Maud Tolliver:
    opinion: Talks. Do not believe the part about the candle.
