replies:
  find work:
    hears: ["got any contracts for a level five ranger", "show me what quests are open near the marsh", "any tasks suitable for a healer"]
    say: My reply to find work.
  accept:
    hears: ["we accept the hunt for the wyvern", "i want to do the one about the missing miller", "sign me up for the caravan escort"]
    say: My reply to accept.
  abandon:
    hears: ["can i back out of the troll quest", "release me from the bandit bounty", "we're giving up on the crypt"]
    say: My reply to abandon.
  turn in:
    hears: ["handing in the wyvern's head", "here are the ten wolf pelts you asked for", "the miller's been found, quest done"]
    say: My reply to turn in.
  deadline:
    hears: ["tell me how many days are left on my mission", "by what day must the caravan arrive", "how long do i have to finish the troll job"]
    say: My reply to deadline.
  extend:
    hears: ["is it possible to get the deadline moved", "i'd like an extension on the herb order", "give us three extra days for the crypt"]
    say: My reply to extend.
  post job:
    hears: ["i want to hire someone to clear my cellar of spiders", "advertise for a wizard to lift a curse", "i need adventurers to guard my wedding"]
    say: My reply to post job.
  my rank:
    hears: ["look up which grade i hold", "what level does my badge show", "where do i stand on the ladder"]
    say: My reply to my rank.
  promotion:
    hears: ["tell me the way to raise my standing", "what must i do to become a master", "how many more quests until i advance"]
    say: My reply to promotion.
  dues amount:
    hears: ["what do members get charged", "tell me what i have to pay each season", "how much are the guild dues"]
    say: My reply to dues amount.
  dues date:
    hears: ["how long until i have to pay the fee again", "when are my dues payable", "what day does my membership run out"]
    say: My reply to dues date.
  join:
    hears: ["what do i do to get admitted", "how does one join the guild", "sign me up as an adventurer"]
    say: My reply to join.
  resign:
    hears: ["cancel my membership", "here's my badge, i'm done with you all", "i no longer wish to be a member"]
    say: My reply to resign.
  lost badge:
    hears: ["my tag went missing at the inn", "i lost my guild badge in the swamp", "need to report a lost badge"]
    say: My reply to lost badge.
  broken badge:
    hears: ["i bent my medallion and the gate won't accept it", "my badge got melted by a dragon", "the pin has snapped off my badge"]
    say: My reply to broken badge.
  find party:
    hears: ["i don't want to go alone, who could come along", "we're short one archer", "are any fighters looking for a team"]
    say: My reply to find party.
  weakness:
    hears: ["is fire any good on slimes", "how can a golem be beaten", "tell me a basilisk's weak spot"]
    say: My reply to weakness.
  habitat:
    hears: ["i'm trying to locate some slimes", "tell me where basilisks live", "where do wyverns nest"]
    say: My reply to habitat.
  danger:
    hears: ["would i survive the frost pass alone", "rate the hazard of the eastern ruins", "tell me how risky the king's road is at night"]
    say: My reply to danger.
  appraise:
    hears: ["is this goblet worth anything", "tell me the value of three troll teeth", "can you value a sword i found"]
    say: My reply to appraise.
  identify:
    hears: ["examine this strange orb for me", "identify this glowing wand", "is this amulet cursed"]
    say: My reply to identify.
  deposit:
    hears: ["deposit my earnings", "i'd like to leave two hundred gold with you", "store this shield in my vault"]
    say: My reply to deposit.
  withdraw:
    hears: ["hand over thirty of my coins", "give me fifty gold from my savings", "i need my shield back out of the vault"]
    say: My reply to withdraw.
  vault contents:
    hears: ["check what's stored under my name", "read me the inventory of my strongbox", "list the things in my locker"]
    say: My reply to vault contents.
  training:
    hears: ["where do i learn to ride", "how can i get better at tracking", "is there a class on lockpicking"]
    say: My reply to training.
  complaint:
    hears: ["my partner ran off with all the loot", "one of your rangers swindled me", "i want to report borin for cheating"]
    say: My reply to complaint.
  bed:
    hears: ["i need somewhere to sleep for three days", "reserve me a room upstairs", "where can i bed down here"]
    say: My reply to bed.
