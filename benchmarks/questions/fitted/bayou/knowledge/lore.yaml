facts:
  Tante Zo:
    about: "She was born on a shrimp boat in the middle of a gale and has distrusted dry land ever since. For forty years she was the town's midwife. She buried two husbands, Alcide and Ray, and misses only the first. Evenings she sits on her porch, smoking a corncob pipe and piecing quilts."
  Perdue Landing:
    aliases: [the town]
    about: "The town was founded in 1841 by nine families who had taken a wrong turn on the way to Texas. It stands on cypress pilings and sinks an inch a year. Three hundred souls remain, most of them living off crawfish. The mayor, Buddy Fontenot, has run unopposed since anyone can remember."
  Remy Thibodeaux:
    about: "Remy is the elder of the Thibodeaux brothers and traps nutria for a living. He has not spoken to Luc since their mother's funeral, when they fought over her iron skillet. He poles a green pirogue called the Second Chance. He will guide strangers into the swamp for ten dollars, but never after dark."
    home: "a houseboat below the bridge"
  Luc Thibodeaux:
    about: "Luc plays the accordion as though it owed him money. He served three years at Angola for burning a game warden's truck. A man called Blind Octave taught him every tune he knows. He is in love with the postmistress and too proud to say so."
    home: "a room over the dance hall"
  Mother Celeste:
    about: "She is the traiteuse, and she can draw the venom from a snakebite with a prayer and a tobacco poultice. She takes no money, though she will accept eggs. One must never thank her, or the cure comes undone. A one-legged heron named Bishop follows her everywhere."
    home: "the blue cabin on Coon Ridge"
  Sheriff Guidry:
    aliases: [the sheriff]
    about: "Guidry came home from Korea with a limp and a fear of fireworks. He cannot swim, a fact he believes to be secret. His only deputy is his nephew Tee-Boy, who sleeps in the cell. He has never once loaded his pistol."
  Odile Marchand:
    aliases: [the postmistress]
    about: "Odile steams open every letter that passes through her hands and corrects the spelling. She came from Mobile to marry a salesman named Harlan Pruitt, who failed to meet the train. She wears yellow every day of the year. Her fig preserves have taken the parish ribbon six times."
  Father Ignace:
    about: "The priest is a Belgian, sent here as a punishment for gambling. He hears confession from a skiff on Saturday afternoons. Behind the rectory he keeps eleven hives of bees. He has been writing a history of mosquitoes for twenty years."
  Doc Sonnier:
    about: "He trained as a horse doctor and has widened his practice by degrees. He pulls teeth for two dollars, whiskey included. His hands shake until noon. His daughter Camille went north to Chicago and sends a card each Christmas."
  Evangeline Roy:
    about: "She vanished on the eve of her wedding in 1952, aged nineteen. Searchers found one satin shoe on the levee and nothing more. Her intended, Paul Arceneaux, still sets a plate for her. Some say she ran off with a carnival knife-thrower."
  Judge Delacroix:
    aliases: [the Judge]
    about: "He owns half the parish and holds paper on the rest. The family money came from sugar. He has not come downstairs since his son Etienne was killed in a duel. His housekeeper, Verna, hoists his meals up in a basket."
  Old Deacon:
    about: "He is an alligator, sixteen feet long and blind in the left eye. He got his name by surfacing at a baptism. A broken harpoon still stands in his back. He can be coaxed away from a boat with marshmallows, and he winters under the sawmill."
  rougarou:
    about: "It has a man's body and a wolf's head, and it hunts those who break Lent. The curse passes by blood and lasts a hundred and one days. Thirteen pennies on the doorstep will keep it out, for it cannot count past twelve. A schoolteacher, Miss Aucoin, was the last to see it."
  fifolet:
    about: "These are the blue lights that drift over the marsh on still nights. The old people say they are the souls of unbaptized babies. Whoever follows one walks in circles until dawn. A knife stuck in the ground will make them stop and dance."
  Belle Ombre:
    about: "The plantation house has stood empty since the yellow fever of 1878. It has twenty-eight columns and no roof. A piano is heard there whenever it rains. The architect, Silas Crane, is said to be bricked up in the chimney."
    location: "at the end of the oak alley"
  Black Bayou:
    about: "The water is stained dark by cypress bark, and is sweeter to drink than it looks. It runs backward at the spring tides. The best catfish lie in a bend called the Widow's Elbow. A Yankee gunboat, the Tamarack, rots on its bottom."
  Little Bayou:
    about: "It is barely waist deep and choked with hyacinth from May onward. Children learn to swim here, from a rope hung on a tupelo. The Chitimacha called it the Sleeping Snake. Nothing has spawned in it since the refinery spill."
  Dead Man's Island:
    about: "It is no true island but a heap of clam shells. The pirate Gaspard Noir buried seven kegs of silver there and shot the men who dug the hole. It can be reached only at low water. Wild hogs have the run of it now."
    location: "six miles south, across the lake"
  bait shop:
    about: "A widow named Pearl Hebert runs it from a barber's chair. She sells worms, lamp oil and outboard gasoline. No one has had credit there since the flood. The stuffed garfish over the door weighed two hundred pounds."
    hours: "four in the morning until noon"
    location: "the foot of the wharf"
  Blue Moon:
    aliases: [dance hall]
    about: "The building was a rice barge until a storm set it down in a pasture. There is dancing every Saturday, and knives are checked at the door. Big Alphonse tends the bar and settles arguments with an oar. The hole in the ceiling was made by a jealous bride."
    admission: "fifty cents"
  Lulu's Cafe:
    about: "There has been no Lulu for years; the cook is a Sicilian named Sal. The gumbo is thickened with okra and darkened with duck. The corner table is reserved for a domino game that began in 1938. Anyone who finishes the pepper stew eats free."
    hours: "six to three"
    location: "across from the church"
  St. Brendan's:
    aliases: [the church]
    about: "The church was floated downriver from Natchez in three pieces. Its bell was salvaged from a steamboat and rings a little flat. The Virgin by the font wept for a week in 1927. Bats have possession of the choir loft."
  cemetery:
    about: "The dead are laid above ground here, because the water will not let them stay below it. On All Saints' the families whitewash the tombs and picnic among them. The oldest grave belongs to a drummer boy, Jules Petit. The sexton, Moses Tate, chains the coffins down in storm season."
    location: "behind the levee"
  sawmill:
    about: "It cut cypress for fifty years and closed when there was none left. A boiler burst there in 1911 and killed fourteen men. The company, Hatch and Sons, paid its hands in tin tokens. Tramps sleep in the drying shed."
  ferry:
    about: "It is a flat scow hauled along a cable by a mule named Senator. It carries two cars, or one if the driver is nervous. To call it from the far bank, beat the hanging plough blade. It does not cross in fog."
    fare: "a quarter"
  iron bridge:
    about: "Governor Long built it to win eleven votes. It was made to swing open for ships but has been rusted shut since the war. Sweethearts scratch their names on the third girder. The road on the other side was never finished."
  lighthouse:
    about: "It leans four degrees toward Cuba. The last keeper, Ansel Boyd, went mad and painted the lens red. There are ninety-two steps to the top. Pelicans nest in the lamp room."
  Hurricane Inez:
    about: "She came ashore on a September night in 1947. The water stood nine feet deep on Front Street. Sixty-one people drowned, and the rest lived by lashing themselves to the Council Oak. A cow was found alive on the schoolhouse roof."
  Crawfish Festival:
    about: "It opens with the blessing of the boats. The queen is chosen by how fast she can peel, and wears a crown of claws. The record for eating, thirty-one pounds, belongs to a nun named Sister Bernard. It ends with the burning of a straw tax collector."
    date: "the first Sunday after Easter"
  gris-gris:
    about: "It is a little red flannel bag, worn on a string against bad luck. Inside are graveyard dirt, salt and a black cat's whisker. It must be fed a drop of rum on Fridays. If it gets wet it turns against its owner."
    price: "one dollar"
  swamp fever:
    about: "It begins with chills and a taste of copper. By the third day the sufferer talks with dead relations. Tea of the manglier bush will break it, if one can keep it down. It is worst in August, and no one takes it twice."
  white lightning:
    about: "The Naquin twins distil it from cane syrup in a still made of a Buick radiator. It is delivered in jars labelled holy water. A good batch burns blue. Buyers leave their money in a hollow stump."
    price: "three dollars a jar"
  Gulf Star Oil:
    aliases: [the oil company]
    about: "The company arrived in 1949 with free hams for everyone. Its canals let in the salt that is killing the marsh. Its agent, Mr. Whitlock, wears white shoes and is buying up the shoreline. Roughnecks are hired on Mondays at the wharf."
  schoolhouse:
    about: "It has one room and twenty-three pupils, who arrive by boat. Children caught speaking French were once made to kneel on corn. Lessons stop for the trapping season. The globe has a bullet hole through Portugal."
  boarding house:
    about: "Madame Prejean lets four rooms to travellers, each with a mosquito net. She forbids whistling and Republicans. A novelist once stayed a whole winter and left a trunk instead of payment. The door is bolted at ten."
    price: "two dollars a night"
    location: "Front Street"
  Delta Rose:
    about: "She was the finest steamboat on the river until she struck a snag in 1889. Her captain, Josiah Bell, was racing for a case of champagne. She went down with a cargo of mirrors. At low water her smokestacks still show."
