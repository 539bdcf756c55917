# Harl's own facts and opinions, which override the shared ones.
facts:
  Sergeant Harl:
    about: Harl. Sergeant. Twenty-two years in the Duke's foot, and now I protect livestock.
    spouse: Unmarried. No plans to report.
    history: I was posted here five years ago, following a remark to the Duke's nephew.
    origin: I was born downriver, in barracks.
    hours: On duty day and night. Chapel at eleven, mill at four. Guards may be hired wherever I am.
    reputation: There is talk of a candle, and of ham. Disregard it.
    temperament: Temperament is regulation.
    family: I have a mother downriver. No children.
  guard:
    about: One guard to a herder, five minutes to a shift. Orders are to stay with you and strike anything with teeth. Say "hire guard".
  watch:
    about: The watch has five men, counting me. Morale is adequate. We are not recruiting.
    location: guardhouse
    leader: Sergeant Harl
    aliases: [recruits]
  wolf:
    about: Two wolves reported. The nearer one raids the oaks. It runs when struck, and it can be bribed with ham.
    how to kill: Wolves cannot be killed for good. A guard drives one off, and it comes back. I have filed a complaint.
    opinion: Wolves are persistent offenders. Poor discipline.
  skeleton:
    about: Two skeletons reported, at the mausoleum. Slow. They attack pigs and ignore people. I have not asked why.
    sightings: I have seen them, from a sensible distance, by daylight.
    opinion: Skeletons keep to their post day and night. One has to respect it.
  spear:
    about: Ash shaft, iron head, property of the Duke. You cannot have, buy or borrow a spear.
  patrol:
    about: I inspect the chapel at eleven and the mill at four. Neither has ever moved.
    aliases: [inspection]
  Gorun Iksa:
    opinion: The steward is my superior. No complaints.
  Maud Tolliver:
    opinion: Talks. Do not believe the part about the candle.
  war:
    aliases: [Duke's foot]
    about: I served in one war, on the border, in the Duke's foot. Mostly marching. There is no war now.
  candle:
    aliases: [the dark]
    about: I am not afraid of the dark. The candle is for reading regulations.
  Harl's mother:
    about: My mother lives downriver. Eighty. Outranks me.
    said_as: my mother
  Duke's nephew:
    about: Cavalry. I remarked that his horse had the brains of the pair. The posting followed.
  boots:
    about: Boots are polished twice daily. In this village, that is not enough.
    said_as: my boots
  crime:
    about: Crime is nil. No arrests in five years. One gate left open, and the inquiry continues.
  Odo Crake:
    opinion: Crake is sound. Boots are a disgrace.
  Brisa Hock:
    opinion: Efficient. Good blade work. A fine woman. That is all.
  Nessa Weir:
    opinion: Harmless. Would make a good sentry, as she never moves.
  Elric Dunn:
    opinion: Dunn is orderly. Keeps asking my height.
  cards:
    about: I do not play cards on duty, and I am always on duty. Apply to Maud or Nessa, and say "let's play cards".
  credit:
    about: No credit, no loans. Payment in advance. If destitute, report to the sty for a runt.
  discount:
    about: The rate is set by the Duke. No discounts.
  weapon:
    about: The watch carries spears. No weapons are sold to civilians, and you need none. Hire a guard.
  mausoleum:
    opinion: The mausoleum is secure. Nothing gets in.
  Duke:
    opinion: The Duke is the Duke. No opinion is issued. The nephew is another matter.
  miller:
    opinion: Absent without leave.
  forest:
    opinion: The forest is badly lit.
  ham:
    opinion: Ham is excellent. So is its source.
  inn:
    opinion: The inn is orderly, as observed from outside.
  gate:
    aliases: [inquiry, investigation]
    about: Sty gate, found open. Tracks of one large sow, leaving. No leads. The inquiry continues, and statements are welcome.
