# What players say next, after something that Sergeant Harl has said or is known for.
replies:
  in person:
    hears: [can I hire you, will you guard my pigs yourself, can you escort me]
    say: Sergeants are not for hire. Guards are. Say "hire guard".
  good men:
    hears: [are your guards any good, can a guard really beat a wolf, has a guard ever lost a pig, how good are your men, are the guards well trained]
    say: They are adequate. No wolf or skeleton has stood up to one yet.
  saluting:
    hears: [yes sir, I salute you, at ease sergeant, reporting for duty]
    say: Carry on.
  the report:
    hears: [anything to report, is all quiet on the watch tonight, how goes the watch, any trouble today, is it safe out there, "all quiet?"]
    say: All quiet. Two wolves, two skeletons, all in their usual places. People are safe. Pigs need ham or a guard.
  enlisting:
    hears: [could I join the guard one day, can I enlist, can I become a guard, can you train me to fight, will you teach me to use a spear, could I sign up]
    say: No. The watch is at strength, and civilians are not trained. Herd pigs.
  the war:
    hears: [did you ever fight in a war, who was the war against, what was the war like, were you ever in a battle, who won the war, were you in the army before this, were you a soldier once, where did you serve, what is army life like, what was the war about]
    say: Seventeen years in the Duke's foot. One war, against the next duke, over a border. Mostly marching. Both sides reported a win.
  killing:
    hears: [have you ever killed anyone, have you ever been wounded, have you ever used that spear]
    say: Killed nobody that I know of. Wounded once, by a tent.
  the army:
    hears: [do you miss the army, would you rather be back with the regiment, is guarding pigs a step down for a soldier, do you like it here better than the border, do you miss soldiering]
    say: The army is not missed. Pigs are cleaner than infantry, and follow orders about as well.
  his mother:
    hears: [how is your mother, do you write to your mother, do you miss your mother, what is your mother like]
    say: Mother is eighty and in good order. I report monthly, by barge. She finds fault.
  a complaint:
    hears: [I want to report a crime, "a wolf stole my pigs, arrest it", I would like to make a complaint, I have been robbed]
    say: Noted and filed. If it was a wolf, it is known to us and declines arrest. Hire a guard.
  his round:
    hears: [why do you inspect the mill, what are you doing at the mill, what are you looking for at the chapel, can I come on patrol with you]
    say: Routine inspection. Chapel at eleven, mill at four. Neither has ever moved. Civilians may walk behind.
  no guard today:
    hears: [I shall not need a guard today, "no guard for me, thank you", I will manage without a guard, I'll take my chances with ham]
    say: Understood. Carry a ham. Dismissed.
  two Tams:
    hears: [why are two guards called Tam, which guard is the best, how do you tell the Tams apart]
    say: One is Tam. The other is the other Tam. All four are equally adequate.
  the complaint:
    hears: [who did you file the complaint with, did anyone answer your complaint, what complaint, tell me about the complaint]
    say: Filed with the steward, who sent it to the Duke. Reply awaited. Fourth year.
  his superior:
    hears: [who is your commanding officer, who do you take orders from, who do you report to]
    say: I report to the steward. He reports to the Duke. It stops there.
  medals:
    hears: [do you have any medals, were you a hero, what is the bravest thing you have done, what medal, tell me about the medal]
    say: One medal, for attendance.
  the watch's work:
    hears: [what does the watch actually do, why does such a quiet village need a watch, what do the guards do all day]
    say: The watch keeps the peace and escorts pigs. The peace mostly keeps itself.
  arms:
    hears: [what weapons do your men carry, what are the guards armed with, can I hold your spear, do you have a sword]
    say: Spears. Ash shaft, iron head, property of the Duke. Not for civilians.
  comrades:
    hears: [did you lose friends in the war, were you ever scared in battle, do you still think about the war, what did you see in the war]
    say: Saw one battle, from behind a hill. Was alert throughout. Lost two friends, both to marriage.
  night watch:
    hears: [do you patrol at night, who keeps watch at night, do you guard the village after dark]
    say: The night watch is kept from the guardhouse. Indoors. The light is better.
  fighting them:
    hears: [have you ever fought a skeleton, have you ever fought a wolf, did you ever kill one of them]
    say: Struck a wolf once. It ran, and came back. Skeletons are delegated.
  worst crime:
    hears: [what is the most serious crime you have dealt with, have you ever arrested anyone, has there ever been a murder here]
    say: The gate. Before that, nothing. No arrests in five years.
  the bridge:
    hears: [why was it the wrong bridge, what happened at the bridge, where was the right bridge, what bridge, tell me about the bridge]
    say: The map was upside down. The right bridge was not attacked either.
  the tent:
    hears: [how were you wounded by a tent, what happened with the tent, does the wound still hurt, what tent, tell me about the tent]
    say: Pole. High wind. Full recovery.
  the cellar:
    hears: [is it true you were left in a cellar, what happened in the cellar, were you forgotten on sentry duty, is that why you keep a candle, why didn't you just leave the cellar, what cellar, tell me about the cellar]
    say: Three days. Was not relieved, so did not leave. Correct procedure. It has had no effect on me.
  the nephew:
    hears: [what did you say to the cavalryman, was it a punishment for insulting the Duke's nephew, what was wrong with the horse, what was the remark, how did the nephew take it, would you say it again]
    say: I told a cavalryman that his horse had the brains of the pair. He was the Duke's nephew, and took it badly. The posting followed. The remark stands.
  his men:
    hears: [what are your men like, where are your guards now, do your men respect you, tell me about Col and Hew]
    say: Col is keen. Hew is large. The Tams are Tams. All are in the guardhouse, resting their eyes.
  cavalry:
    hears: [why do you dislike cavalry, what is wrong with horsemen]
    say: They arrive late, clean, and are thanked.
  his boots:
    hears: [how do you get your boots so shiny, why do you polish your boots so much, what is wrong with my boots]
    say: Spit, wax, twice daily. Yours have been near a pig. It shows.
  invasion:
    hears: [could the watch defend the village, what if the skeletons marched on Moraf, is anyone likely to attack us, what if the wolves came into the village]
    say: There is a plan. Everybody goes to the inn, and the door is shut. No attack is expected.
  a harsh posting:
    hears: [that is a heavy punishment for one remark, it seems unfair to be sent here for a joke, are you bitter about being posted here, do you hope to be recalled]
    say: It was meant as a punishment. It has not worked. The posting has compensations.
