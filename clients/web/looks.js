// Chooses a picture from sprites.svg for anything in any game, by the words in its name.

import { pickFor } from "./chance.js";
import { svg } from "./dom.js";

const SPRITES = new URL("sprites.svg", import.meta.url).pathname;
const TINTS = ["#b5503a", "#3f7f8c", "#8a5a9c", "#c58a2e", "#5b8446", "#4f69a8", "#b8577a"];
const SKINS = ["#f5d3b0", "#e9b98c", "#cf9a6b", "#b07a52"];
const FOLK = ["folk-0", "folk-1", "folk-2", "folk-3"];

const PLACES = {
  bridge: "bridge ford crossing",
  cave: "cave cavern mine den lair quarry grotto burrow pit tunnel",
  cottage:
    "cottage house home hut cabin lodge farm farmhouse barn village hamlet bakery office school library workshop",
  field: "field meadow pasture plot land garden allotment vineyard",
  forest: "forest wood woodland grove oak orchard thicket copse tree glade jungle",
  forge: "forge smithy foundry kiln smith blacksmith armoury",
  inn: "inn tavern pub alehouse hall manor guild guildhall hotel saloon town city",
  mill: "mill",
  mountain: "mountain mount hill peak pass cliff crag ridge summit",
  pen: "sty pen pigsty stable paddock fold coop kennel yard",
  stall: "stall market shop store bazaar fair butcher butchery shambles fishmonger",
  temple: "temple church chapel abbey shrine cathedral monastery",
  tomb: "tomb mausoleum crypt graveyard cemetery grave catacomb ruin barrow",
  tower: "tower castle keep fort fortress gate gatehouse guardhouse barrack lighthouse palace",
  water:
    "flood rain tide pond lake river stream marsh swamp pool harbour harbor dock jetty pier sea bay quay",
  well: "well pump fountain spring",
};
const THINGS = {
  beast: "sheep goat cow horse deer cat rat mule donkey",
  bird: "bird goose hen chicken duck crow raven hawk heron",
  bones: "skeleton ghost undead wraith",
  coin: "coin gold silver penny crown",
  drake: "drake dragon wyvern serpent",
  flame: "lightning fire flame spark torch lantern backdraught blaze",
  meat: "ham meat bacon sausage pork",
  mug: "ale beer cider mead mug",
  nut: "acorn nut seed",
  ogre: "ogre troll giant goblin orc golem",
  owl: "owl",
  pig: "pig piglet hog sow boar swine",
  scroll: "scroll deed letter map book note",
  wolf: "wolf wolves dog hound fox",
};

/** What follows a player may be a person. */
const PEOPLE = `adventurer agent apprentice archer assistant bandit bard bodyguard boy brigand captain
  child clerk companion cook courier crew deckhand deputy doctor engineer escort farmer farmhand
  fighter folk follower friend girl guard guardian guide healer helper henchman hero hireling hunter
  keeper knight labourer lad lady lass mage maid man marine medic men mercenary merchant miner
  minstrel monk ninja nurse officer orphan outlaw page paladin peasant pilgrim pilot pirate porter
  priest prince princess prisoner ranger recruit robber rogue sailor samurai scout sellsword sentry
  sergeant servant shepherd soldier spy squire thief thug traveller trooper villager warden warrior
  witch wizard woman worker`;

const byWord = (table) =>
  new Map(
    Object.entries(table).flatMap(([sprite, words]) =>
      words.split(/\s+/).map((word) => [word, sprite]),
    ),
  );
const PLACE_WORDS = byWord(PLACES);
const THING_WORDS = byWord(THINGS);
const LIVING_WORDS = byWord({ ...THINGS, person: PEOPLE });

/** The last word that fits wins, and so does the end of a word: a "millpond" is a pond. */
function named(name, sprites) {
  const words = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  const endings = (word) => [
    word,
    ...[...word.slice(3, -3)].map((_, index) => word.slice(index + 3)),
  ];
  const fit = (word) =>
    [word, word.replace(/s$/, "")].flatMap(endings).find((form) => sprites.has(form));
  return sprites.get(words.map(fit).findLast(Boolean));
}

function living(name) {
  const sprite = named(name, LIVING_WORDS);
  return sprite === "person" ? pickFor(name, FOLK) : sprite;
}

const SPRITE_FOR = {
  player: () => "traveller",
  npc: (name) => pickFor(name, FOLK),
  place: (name) => named(name, PLACE_WORDS) ?? "signpost",
  creature: (name) => living(name) ?? "beast",
  pile: (name) => named(name, THING_WORDS) ?? "sack",
  ware: (name) => living(name) ?? "sack",
  fighter: (name) => living(name) ?? pickFor(name, FOLK),
  spell: (name) => named(name, THING_WORDS) ?? named(name, PLACE_WORDS) ?? "charm",
};

export const spriteOf = (role, name) => SPRITE_FOR[role](name);
export const isPerson = (role, name) => FOLK.includes(spriteOf(role, name));
export const tintOf = (name) => pickFor(name, TINTS, 1);

export function picture(role, name, sprite = spriteOf(role, name)) {
  const use = svg("use", { href: `${SPRITES}#${sprite}` });
  const image = svg(
    "svg",
    { class: "picture", viewBox: "0 0 100 100", "aria-hidden": "true" },
    use,
  );
  image.style.color = tintOf(name);
  image.style.setProperty("--skin", pickFor(name, SKINS, 2));
  return image;
}
