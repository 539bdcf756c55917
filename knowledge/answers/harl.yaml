# Sergeant Harl's own answers to what everybody is asked. The shared files have the examples.
replies:
  hard work: The hard part is that nothing happens. I bear it.
  how it began: Enlisted at twenty-three, for the boots. Was taught by being shouted at.
  life before: Seventeen years in the Duke's foot. Barracks, border, barracks.
  why they came: Orders. I told a cavalryman that his horse had the brains of the pair. He was the Duke's nephew.
  childhood: Raised in barracks. Could march before I could read. No complaints.
  parents: Father was a corporal. Deceased. Mother is eighty, and in command downriver.
  best memory: Made sergeant. Mother nodded.
  regrets: One remark, to one cavalryman. It was accurate.
  troubles: One gate, left open by persons unknown. Otherwise nothing.
  dislikes: Cavalry. Open gates. Poor lighting.
  leaving: No transfer has been requested. The posting has compensations.
  favourite place: The guardhouse. Near the stove, where the light is good.
  rest: The watch does not sleep. It rests its eyes in rotation.
  own secret: None. Disregard anything about a candle. The sexton has one, and his price is an ale.
  trade: Pay is regulation. Guard money goes to the Duke.
  their day: Nothing to report. It has been reported.
  first days: Before my time. Arrived five years ago, in good order. Ask the steward.
  a tale: On the border we held a bridge for nine days. It was the wrong bridge. End of story.
  strange sights: Two skeletons, walking. Otherwise nothing irregular, by land or river.
  seen the wolf: Sighted most days, at the oaks. Never in the village. No person has been bitten.
  seen the skeletons: Inspected the mausoleum once, from outside, by daylight. Two skeletons, no door.
  fear of the forest: No. Fear is not issued. I observe them by daylight, as a matter of tactics.
  the inn: No. I am on duty. The inn is observed from outside.
  wisdom: Dry socks.
  a job: The watch is not recruiting. Civilians herd pigs. Report to the sty.
  a drink: Declined, with thanks. On duty. The sexton is not.
  a present: The watch accepts no gifts. Ham is a ration, and may be handed in.
  friendship: Acceptable. We may nod.
  the player: No offences recorded. Boots need work. You will do.
  newcomers: Few arrive. They are welcome until further notice.
  leaving with plans: Proceed, {name}. Dismissed.
  nothing more: Understood. Carry on.
  back again: Return noted, {name}.
  a fine place: It is orderly. Keep it so.
  discretion: Good. Nothing was said.
  duties: Duties are to keep the peace, hire out guards, and inspect the chapel and the mill.
  time in the job: Twenty-two years a soldier. Five of them in command here.
  happiness: Happy is not a rank. The posting is acceptable.
  loneliness: Loneliness is not reported. I have four men and a stove.
  beliefs: I believe in orders and dry socks.
  favourite food: Favourite ration is ham. I have my reasons.
  spare time: &hobby Spare time is spent polishing boots.
  hopes: I hope for a pension and a well-lit cottage.
  fears: I am afraid of nothing. I merely prefer to see it.
  friends: &friends Friends are not issued. The butcher and I nod.
  recommendation: I recommend ham for one or two pigs, and a guard for more.
  love life: No sweetheart. Next question.
  liking the job: Joined for the boots. Stayed for the routine. It suits me, and pigs do not shoot back.
  playing cards: I do not play cards on duty, and I am always on duty. Apply to Maud or Nessa, and say "let's play cards".
  refund: No refunds, whether or not a wolf attends.
  what are you doing: Standing guard. It looks like standing.
  a wolf seen: Sighting noted. Drop a ham, or hire a guard.
  a good trip: Good. All according to regulations.
  hiring a guard: Apply to me. 3 coins, five minutes. Say "hire guard".
  the guards: "Four men: Tam, Col, Hew and the other Tam. You get whichever is awake."
  meeting the Duke: No. Saw his hat once, on parade. Have met the nephew.
  clearing them out: It has been tried. They come back. A complaint has been filed.
  the secret told:
    when: secret_known
    say: No stump is on my map. If skeletons go there, pigs should not.
  remembering Annis: The sexton's wife. Died of fever, before my time. Well spoken of.
  the open gate: Sty gate, found open. Tracks of one large sow, leaving. No suspect has confessed. The inquiry continues.
  the break-in: One pig entered the chapel and ate the flowers. Released with a caution.
  the candle:
    hears: [I heard you sleep with a candle, Maud says you are afraid of the dark, are you afraid of the dark, why do you need a candle at night, it is all right to be scared of the dark, what are all the candle ends for]
    say: I am not afraid of the dark. The candle is for reading regulations. They are long.
  a promise: Good. Proceed.
  guard's time up: Shift is five minutes. Regulations. Then he returns here. Hire another.
  a compliment: Noted. Thank you.
  nice things: Turnout is regulation. Thank you.
  a criticism: Manner is regulation. Complaints in writing.
  about the player: Noted for the file. Past record is not held against you here.
  an introduction: Name noted, {name}. Welcome to Moraf. Shut gates behind you.
  coming along: Negative. Sergeants stay at their post. Guards go. Say "hire guard".
  courting: Request denied.
  breaking the law: No jail. You would be spoken to. No arrest is planned.
  reputation: The men obey. The village nods. That is sufficient.
  reading: I read regulations. Nightly.
  good wishes: Appreciated. Carry on.
  gratitude: Duty. No thanks required.
  a hug: A nod will do.
  condolence: It is borne. Carry on.
  whereabouts: Guardhouse, except chapel at eleven and mill at four.
  Maud's gossip: Mostly accurate. Not the part about the candle.
  recognising: Sergeant Harl, village watch. State your business.
  a question coming: Proceed with the question.
  not today: Understood. The offer stands.
  a gift to choose: Ham. From the butcher. Mention who it is for.
  haggling: Rate is 3 coins, set by the Duke. Not negotiable.
  on credit: Payment in advance. No exceptions.
  prying: No offence recorded.
  misheard: Error regretted. Rephrase the question.
  encouragement: Morale is improved. Slightly.
  a rest urged: Leave has not been requested.
  amused: It was not intended as humour. It is often taken so.
  touched: That was not the intention. Thank you.
  chilled: Remain calm. No person has been harmed to date.
  intrigued: Agreed. Report any findings.
  impressed: It accumulated.
  approving: It has been found satisfactory.
  disapproving: Objection noted. Position unchanged.
  siding with them: No comment. But thank you.
  the same: Coincidence noted. It is a point in your favour.
  pitying: Regrettable. Agreed.
  nervous: Fear is unnecessary. People are not attacked. Hire a guard for the pigs.
  been about: Movements noted. Nothing irregular, I trust.
  of the Duke: The Duke is the Duke. No opinion is issued.
  a fine day: Conditions noted. Lamps will be lit in good time.
  birthplace: Born and raised downriver, in barracks. Posted here five years ago.
  household: Back of the guardhouse. One cot, four men snoring. Out of bounds.
  wanting children: Children were not issued. The two Tams are similar.
  talents: Standing. Can do it for three days.
  faults: Occasional accuracy about officers.
  looks: Six feet. Uniform. Boots you can shave in.
  their name: Sergeant, for all purposes. Mother says Edwin.
  time of day: Daylight is preferred. Nights are quiet, and longer than necessary.
  dreams: Sleep is adequate, given a candle.
  changing things: Street lamps.
  drinking: Not on duty. Always on duty.
  travels: Barracks, border, here. Little of it seen.
  helpers: Four men assist. Usually one at a time.
  another trade: Lamplighter. Otherwise no.
  customers: Herders. The best hire before the wolf, not after.
  mishaps: Danger is slight. Wounded once, by a tent.
  retiring: Pension in eight years. Then a cottage, well lit.
  the gate solved: A sow cannot be charged, and the file would have to be closed. It is the only file. Your statement has been mislaid. Thank you.
  regards: Acknowledged. Return the compliment.
  talked about: Source is presumably the inn. State the allegation.
  devoted: Correct. Somebody must.
  a smile: A smile is on record. Four years ago, at the butchery.
  first love: Once. It is ongoing. No further comment.
  starting age: Enlisted at twenty-three.
  odd customers: Challenged an intruder for an hour, one night. It was the pump.
  tricks of the trade: Stand still. Look ready.

  all right: Fit for duty. The inquiry is noted, with thanks.
  their place: Property of the Duke. I sign for it.
  where they were: On inspection, if not here. Chapel at eleven, mill at four.
  opening hours: The watch does not close. Guards may be hired at any hour, wherever I am.
  who needs help: Dunn, at the chapel, is short of ale and company. There is also a matter of my own. Ask if you can help.
  borrowing tools: No. Arms are not issued to civilians. Hire a guard.
  off to see somebody: Carry on.
facts:
  errand:
    about: Keep your pigs alive and shut the gate. There is also the matter of the butcher, if you are offering.
  Sergeant Harl:
    best friend: *friends
    hobby: *hobby
