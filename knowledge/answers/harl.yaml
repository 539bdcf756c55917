# Sergeant Harl's own answers to what everybody is asked. The shared files have the examples.
replies:
  hard work:
    say: The hard part is that nothing happens. I bear it.
  how it began:
    say: Enlisted at twenty-three, for the boots. Was taught by being shouted at.
  life before:
    say: Seventeen years in the Duke's foot. Barracks, border, barracks.
  why they came:
    say: Orders. I told a cavalryman that his horse had the brains of the pair. He was the Duke's nephew.
  childhood:
    say: Raised in barracks. Could march before I could read. No complaints.
  parents:
    say: Father was a corporal. Deceased. Mother is eighty, and in command downriver.
  best memory:
    say: Made sergeant. Mother nodded.
  regrets:
    say: One remark, to one cavalryman. It was accurate.
  troubles:
    say: One gate, left open by persons unknown. Otherwise nothing.
  dislikes:
    say: Cavalry. Open gates. Poor lighting.
  leaving:
    say: No transfer has been requested. The posting has compensations.
  favourite place:
    say: The guardhouse. Near the stove, where the light is good.
  rest:
    say: The watch does not sleep. It rests its eyes in rotation.
  own secret:
    say: None. Disregard anything about a candle. The sexton has one, and his price is an ale.
  trade:
    say: Pay is regulation. Guard money goes to the Duke.
  their day:
    say: Nothing to report. It has been reported.
  first days:
    say: Before my time. Arrived five years ago, in good order. Ask the steward.
  a tale:
    say: On the border we held a bridge for nine days. It was the wrong bridge. End of story.
  strange sights:
    say: Two skeletons, walking. Otherwise nothing irregular, by land or river.
  seen the wolf:
    say: Sighted most days, at the oaks. Never in the village. No person has been bitten.
  seen the skeletons:
    say: Inspected the mausoleum once, from outside, by daylight. Two skeletons, no door.
  fear of the forest:
    say: No. Fear is not issued. I observe them by daylight, as a matter of tactics.
  the inn:
    say: No. I am on duty. The inn is observed from outside.
  wisdom:
    say: Dry socks.
  a job:
    say: The watch is not recruiting. Civilians herd pigs. Report to the sty.
  a drink:
    say: Declined, with thanks. On duty. The sexton is not.
  a present:
    say: No. The watch accepts no gifts. Thank you.
  friendship:
    say: Acceptable. We may nod.
  the player:
    say: No offences recorded. Boots need work. You will do.
  newcomers:
    say: Few arrive. They are welcome until further notice.
  leaving with plans:
    say: Proceed, {name}. Dismissed.
  nothing more:
    say: Understood. Carry on.
  back again:
    say: Return noted, {name}.
  a fine place:
    say: It is orderly. Keep it so.
  discretion:
    say: Good. Nothing was said.
  duties:
    say: Duties are to keep the peace, hire out guards, and inspect the chapel and the mill.
  time in the job:
    say: Twenty-two years a soldier. Five of them in command here.
  happiness:
    say: Happy is not a rank. The posting is acceptable.
  loneliness:
    say: Loneliness is not reported. I have four men and a stove.
  beliefs:
    say: I believe in orders and dry socks.
  favourite food:
    say: Favourite ration is ham. I have my reasons.
  spare time:
    say: Spare time is spent polishing boots.
  hopes:
    say: I hope for a pension and a well-lit cottage.
  fears:
    say: I am afraid of nothing. I merely prefer to see it.
  friends:
    say: &friends Friends are not issued. The butcher and I nod.
  recommendation:
    say: I recommend ham for one or two pigs, and a guard for more.
  love life:
    say: No sweetheart. Next question.
  errand:
    say: &errand No help required from civilians. Keep your pigs alive and shut the gate.
  liking the job:
    say: The job is satisfactory. Pigs do not shoot back.
  playing cards:
    say: I do not play cards on duty, and I am always on duty. Apply to Maud or Nessa, and say "let's play cards".
  refund:
    say: No refunds, whether or not a wolf attends.
  what are you doing:
    say: Standing guard. It looks like standing.
  a wolf seen:
    say: Sighting noted. Drop a ham, or hire a guard.
  a good trip:
    say: Good. All according to regulations.
  hiring a guard:
    say: Apply to me. 3 coins, five minutes. Say "hire guard".
  the guards:
    say: "Four men: Tam, Col, Hew and the other Tam. You get whichever is awake."
  meeting the Duke:
    say: No. Saw his hat once, on parade. Have met the nephew.
  clearing them out:
    say: It has been tried. They come back. A complaint has been filed.
  the secret told:
    say: No stump is on my map. If skeletons go there, pigs should not.
    when: {flag: stood elric a drink}
  remembering Annis:
    say: The sexton's wife. Died of fever, before my time. Well spoken of.
  the open gate:
    say: Sty gate, found open. Tracks of one large sow, leaving. No suspect has confessed. The inquiry continues.
  the break-in:
    say: One pig entered the chapel and ate the flowers. Released with a caution.
  the candle:
    say: I am not afraid of the dark. The candle is for reading regulations.
  Harl and Brisa:
    say: Ham is a ration. The butcher is a fine woman. The two facts are unconnected.
  a promise:
    say: Good. Proceed.
  guard's time up:
    say: Shift is five minutes. Regulations. Then he returns here. Hire another.
  a compliment:
    say: Noted. Thank you.
  nice things:
    say: Turnout is regulation. Thank you.
  a criticism:
    say: Manner is regulation. Complaints in writing.
  about the player:
    say: Noted for the file. Past record is not held against you here.
  an introduction:
    say: Name noted, {name}. Carry on.
  coming along:
    say: Negative. Sergeants stay at their post. Guards go. Say "hire guard".
  courting:
    say: Request denied.
  breaking the law:
    say: No jail. You would be spoken to. No arrest is planned.
  reputation:
    say: The men obey. The village nods. That is sufficient.
  reading:
    say: I read regulations. Nightly.
  good wishes:
    say: Appreciated. Carry on.
  gratitude:
    say: Duty. No thanks required.
  a hug:
    say: A nod will do.
  condolence:
    say: It is borne. Carry on.
  whereabouts:
    say: Guardhouse, except chapel at eleven and mill at four.
  Maud's gossip:
    say: Mostly accurate. Not the part about the candle.

facts:
  errand:
    about: *errand
  Sergeant Harl:
    best friend: *friends
