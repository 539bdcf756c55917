# What each card in world/cards.yaml does.
facts:
  Spark:
    about: &spark Spark is an instant. For 1 mana it does 2 damage to a creature or to the other player.
    use: *spark
  Backdraught:
    about: &backdraught Backdraught is an instant. For 3 mana it does 4 damage, and 2 to you.
    use: *backdraught
  Poacher:
    about: &poacher The Poacher is a 1/1 creature. Tap him to destroy a creature that is tapped.
    use: *poacher
  Slinger:
    about: &slinger The Slinger is a 1/1 creature. Tap him to do 1 damage.
    use: *slinger
  Pitfall:
    about: &pitfall Pitfall is a sorcery. For 4 mana it destroys a creature.
    use: *pitfall
  Spring Flood:
    about: &spring_flood Spring Flood is a sorcery. For 4 mana it destroys every creature, yours too.
    use: *spring_flood
  Bridge Troll:
    about: &bridge_troll The Bridge Troll is a 6/5 creature for 6 mana, and the biggest card that there is.
    use: *bridge_troll

  Hush:
    about: &hush Hush is an instant. For 2 mana it stops a card that the other player has just played.
    use: *hush
  Strong Ale:
    about: &strong_ale Strong Ale is an instant. For 1 mana it gives a creature +3/+3 until the turn ends.
    use: *strong_ale
  Hot Broth:
    about: &hot_broth Hot Broth is an instant. For 2 mana you gain 3 life and draw a card.
    use: *hot_broth
  Yard Goose:
    about: &yard_goose The Yard Goose is a 1/1 flying creature for 1 mana.
    use: *yard_goose
  Farm Dog:
    about: &farm_dog The Farm Dog is a 2/1 creature for 1 mana.
    use: *farm_dog
  Night Watchman:
    about: &night_watchman The Night Watchman is a 2/2 creature for 2 mana.
    use: *night_watchman
  Prize Sow:
    about: &prize_sow The Prize Sow is a 1/4 creature for 2 mana, and a fine blocker.
    use: *prize_sow
  Barn Owl:
    about: &barn_owl The Barn Owl is a 2/2 flying creature for 3 mana.
    use: *barn_owl
  Grey Wolf card:
    about: &grey_wolf_card The Grey Wolf is a 3/2 creature for 3 mana.
    use: *grey_wolf_card
  Wild Boar:
    about: &wild_boar The Wild Boar is a 4/4 creature for 4 mana.
    use: *wild_boar
  Marsh Drake:
    about: &marsh_drake The Marsh Drake is a 4/3 flying creature for 5 mana.
    use: *marsh_drake
