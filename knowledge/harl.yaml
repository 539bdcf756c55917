facts:
  Sergeant Harl:
    about: Harl. Sergeant. Twenty-two years in the Duke's foot, and now I protect livestock.
    spouse: Unmarried. No plans to report.
    history: I was posted here five years ago. No reason was given.
    origin: Born downriver, in barracks.
    duties: Duties are to keep the peace, hire out guards, and inspect the chapel and the mill.
    time in the job: Twenty-two years a soldier. Five of them in command here.
    happiness: Happy is not a rank. The posting is acceptable.
    hours: On duty day and night. Chapel at eleven, mill at four. Guards may be hired wherever I am.
    loneliness: Loneliness is not reported. I have four men and a stove.
    beliefs: I believe in orders and dry socks.
    favourite food: Favourite ration is ham. I have my reasons.
    spare time: Spare time is spent polishing boots.
    hopes: I hope for a pension and a well-lit cottage.
    fears: I am afraid of nothing. I merely prefer to see it.
    friends: Friends are not issued. The butcher and I nod.
    recommendation: I recommend ham for one or two pigs, and a guard for more.
    love life: No sweetheart. Next question.
    combat record: I have killed nobody that I know of. I was once rude to a cavalryman.
    family: I have a mother downriver. No children.
  guard:
    about: One guard to a herder, five minutes to a shift. Orders are to stay with you and strike anything with teeth. Say "hire guard".
  watch:
    about: The watch has five men, counting me. Morale is adequate. We are not recruiting.
    location: guardhouse
    leader: Sergeant Harl
    aliases: [men, recruits]
  wolf:
    about: Two wolves reported. The nearer one raids the oaks. It runs when struck, and it can be bribed with ham.
    how to kill: Wolves cannot be killed for good. A guard drives one off, and it comes back. I have filed a complaint.
  skeleton:
    about: Two skeletons reported, at the mausoleum. Slow. They attack pigs and ignore people. I have not asked why.
    sightings: I have seen them, from a sensible distance, by daylight.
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
    aliases: [army, soldier, Duke's foot, military]
    about: I served in one war, on the border, in the Duke's foot. Mostly marching. There is no war now.
  candle:
    aliases: [the dark]
    about: I am not afraid of the dark. The candle is for reading regulations.
  Harl's mother:
    about: My mother lives downriver. Eighty. Outranks me.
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
  errand:
    about: No help required from civilians. Keep your pigs alive and shut the gate.
  credit:
    about: No credit, no loans. Payment in advance. If destitute, report to the sty for a runt.
  discount:
    about: The rate is set by the Duke. No discounts.
  refund:
    about: No refunds, whether or not a wolf attends.
  work:
    opinion: The job is satisfactory. Pigs do not shoot back.
  weapon:
    about: The watch carries spears. No weapons are sold to civilians, and you need none. Hire a guard.

replies:
  what are you doing:
    hears: [what are you up to, what are you doing right now, are you busy]
    say: Standing guard. It looks like standing.
  a wolf seen:
    hears: [I saw a wolf, there is a wolf at the oaks, a wolf is after my pigs, the wolf came but it took the ham]
    say: Sighting noted. Drop a ham, or hire a guard.
  fear of skeletons:
    hears: [are you scared of the skeletons, are you afraid of the wolves, do they frighten you]
    say: Fear is not issued. I observe them by daylight, as a matter of tactics.
  clearing them out:
    hears: [why don't you get rid of the skeletons, why hasn't the watch killed the wolves, can't you do something about them]
    say: It has been tried. They come back. A complaint has been filed.
  the butcher:
    hears: [do you fancy Brisa, Maud says you buy a lot of ham, are you in love with the butcher]
    say: Ham is a ration. The butcher is a fine woman. The two facts are unconnected.
  in person:
    hears: [can I hire you, will you guard my pigs yourself, can you escort me]
    say: Sergeants are not for hire. Guards are. Say "hire guard".
  good men:
    hears: [are your guards any good, can a guard really beat a wolf, has a guard ever lost a pig]
    say: They are adequate. No wolf or skeleton has stood up to one yet.
  the posting:
    hears: [why were you posted here, what did you do to end up here, what did you say to the cavalryman]
    say: I told a cavalryman what I thought of his horse. He was the Duke's nephew.
  saluting:
    hears: [yes sir, I salute you, at ease sergeant, reporting for duty]
    say: Carry on.
  the stump:
    hears: [is the hollow stump safe for pigs, do you know about the hollow stump, the skeletons collect acorns]
    when: {flag: stood elric a drink}
    say: No stump is on my map. If skeletons go there, pigs should not.
