facts:
  Tutor Pell:
    aliases: [Pell]
    about: "Hi, I'm the Guildhall's tutor for new adventurers! I tanked raids for ten years until a dragon sat on me. Ask me as often as you like, lessons are free."
  first steps:
    aliases: [getting started]
    about: "Start by taking the Rat Problem quest from the notice board. Then collect your free weapon from Quartermaster Bree. Stay inside Clover Meadow until level 5."
  earning gold:
    aliases: [making money]
    about: "The best early income is picking flax and selling it to other players. Sell grey items to any vendor, since they have no other use. Daily bounties pay 50 gold each, three a day."
  healing:
    about: "Sit by a campfire to get your health back fast. Food works too, but only out of combat. In a fight, press Q to drink a red potion."
  mana:
    about: "Mana is the blue bar that spells use up. It refills after five seconds without casting. Drink moonberry tea to speed that up, and raise Wisdom for a bigger pool."
  death:
    aliases: [dying]
    about: "When you fall, you wake as a ghost at the nearest shrine. Run back to your body within 15 minutes or lose a tenth of your coins. You never drop your gear. Below level 10 there is no penalty."
  waystones:
    about: "Touch a waystone once to unlock it. After that you can teleport to it from any other. They won't work while you carry trade crates."
    cost: "5 gold a jump"
  homing charm:
    about: "Use this charm to return to your inn from anywhere. It recharges in 30 minutes. Talk to any innkeeper to change its destination or replace a lost one."
  mounts:
    about: "A mount makes you 60 percent faster than walking. Take the riding lesson from Hostler Dunn to get your first pony. Press H to call it. One hit from an enemy knocks you off."
    required level: "15"
    cost: "400 gold"
  bags:
    aliases: [inventory]
    about: "You begin with 16 slots. Tailors sew extra pouches, and you can wear four. Loot that doesn't fit is mailed to you and kept for three days."
  the bank:
    about: "Put valuables in the bank and fetch them from any branch. All characters on your account share one vault. Set a PIN on your first visit."
    location: "north side of Fountain Square"
  auction house:
    about: "List items here to sell to other players while you're offline. Listings last 48 hours. The house keeps 5 percent. Prices peak at weekends, so buy midweek."
    location: "upstairs in the Corn Exchange"
  repairs:
    about: "Gear wears down as you fight, and a red armour icon means it has broken. Any blacksmith will fix it. Carry a whetstone for emergencies in the field."
  levelling:
    aliases: [experience]
    about: "Quests give far more experience than grinding monsters. Log out at an inn to earn a rested bonus that doubles it. The cap is level 60."
  talents:
    about: "You gain one talent point every second level. Fill one tree before starting another. If you regret your picks, Sage Orrin will reset them, free the first time."
  Warrior:
    about: "Warriors wear plate and are the most forgiving class for a beginner. They build rage by taking hits. Put your points into Strength, and use Taunt to pull monsters off friends."
    trainer: "Captain Hask"
  Mage:
    about: "Mages deal the most damage and die the fastest. Open with Frostbolt to slow the target, then keep your distance. Intellect is the stat to stack. At level 20 you learn Blink."
    trainer: "Magister Ilwen"
  Cleric:
    about: "Clerics keep a group alive and never wait long for an invitation. They fight with maces and are strong against undead. At level 12 they can raise fallen friends."
    trainer: "Mother Sool"
  Ranger:
    about: "Rangers use bows and are the best class for playing alone. At level 10 you can tame a wolf or a boar. Feed it meat or it will run away. Always check your arrows before leaving town."
  parties:
    about: "Up to five players can form a party. Right-click a name to invite someone, or press P to be matched with strangers. Each member adds 10 percent bonus experience."
  guilds:
    about: "Join a guild for long-term friends and a shared chat channel. Recruiters gather on the Guildhall steps. To found your own you need a charter with nine signatures. After quitting one you must wait a day."
    charter cost: "1,000 gold"
  loot rolls:
    about: "Choose Need only if you'll wear the item now, and Greed otherwise. The highest number wins. You have 60 seconds to decide. A mistaken win can be handed over within two hours."
  item rarity:
    about: "Colours run grey, white, green, blue, purple and orange, worst to best. Blue and above bind to you when equipped. Orange items come only from raids."
  Clover Meadow:
    about: "This is the starter zone, and nothing here attacks first. Flax grows along the stream. Leave the big ram called Gerald alone, because he is level 30."
    location: "outside the south gate"
  Murkwood:
    about: "Head here once the meadow gets easy. The spiders are venomous and come in pairs. Keep to the lit road at night, when werewolves spawn."
    required level: "8"
    location: "across the east bridge"
  Sunken Crypt:
    about: "Your first dungeon has three bosses and takes about half an hour. Bring a tank and a healer. Pull the left lever to drain the flooded hall. It resets at dawn."
    required level: "12"
    location: "under the ruined mill in Murkwood"
  Bone King:
    about: "He is the last boss of the crypt. When he raises his sword, hide behind a pillar. Kill his skeletons quickly or he eats them to heal. Holy damage hurts him double."
    drops: [Marrow Crown, Rib Shield]
  Rat Queen:
    about: "She's the first elite you will meet, down in the bakery cellar. Smash her nests before you attack so no helpers come. She fears fire. She respawns every five minutes."
    drops: [Whisker Dagger, cheese wheel]
  poison:
    about: "A green health bar means you are poisoned. Chew bitterleaf to clear it. It lasts two minutes, stacks three times and ignores armour."
  curses:
    about: "A purple skull over your head is a curse, and it halves your damage. It doesn't wear off, even if you die. Wash in the temple fountain to lift it."
  fishing:
    about: "Buy a rod from Old Finn at the docks. Click when the bobber dips twice. Rare fish bite in the rain, and worms make the best bait."
  mining:
    about: "Keep a pickaxe in your bag and look for sparkling rocks. Start on copper and move to iron at skill 50. Veins aren't shared, so nobody can steal yours."
  cooking:
    about: "Cook at any fire to make meals that boost your stats for an hour. Only one meal counts at a time. Boiled eggs are the cheapest way to train. You'll burn less if you wear an apron."
  alchemy:
    about: "Alchemists brew potions from two herbs and an empty vial. New recipes are discovered by experimenting. A failed mix explodes, so stand away from friends."
    trainer: "Granny Wick"
  PvP:
    about: "Other players can attack you only while your flag is on. Type /pvp to switch it off, then stay out of fights for five minutes. Wins earn honour, which buys cloaks. Towns are always safe."
  scams:
    about: "Nobody can double your gold, whatever they promise. Staff have a blue crown by their name and never ask for passwords. Check the trade window twice before accepting."
  blocking players:
    aliases: [ignore list]
    about: "Type /ignore and a name to silence someone who is rude or pestering you. They are not told. The list holds 100 names. For threats, use Report as well."
  unstuck command:
    about: "Trapped in a wall or under the ground? Type /stuck and stand still for ten seconds. You'll be moved to the closest road. It works once an hour."
  the map:
    about: "Press M whenever you are lost. Yellow circles show quest goals and blue dots are your party. Climb watchtowers to clear the fog from it."
  the barber:
    about: "Visit the barber to change your hair, face or skin tone. Previews are free. He also sells dyes for armour, but he can't change your race."
    location: "Ribbon Lane"
    cost: "20 gold"
