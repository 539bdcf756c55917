// One card, in a hand, on the stack or as a creature in play.

import { el } from "../dom.js";
import { picture } from "../looks.js";
import { say } from "../says.js";

const STATES = ["attacking", "tapped", "new"];

const term = (word) => word && say(`page_card_${word}`);
const might = ({ kind, power, toughness }) => kind === "creature" && `${power}/${toughness}`;

/**
 * `role` is how it may be used now: "playable", "target", "chosen" or "asked". `note` replaces the
 * state that it is marked with.
 */
export function card(face, { role, note, onclick }) {
  const creature = face.kind === "creature";
  const name = face.label ?? face.name;
  const banner = note ?? term(STATES.find((key) => face[key]));
  const trait = term(face.flying ? "flying" : creature && face.text && "ability");
  const spoken = [
    name,
    say("page_card_cost", { kind: term(face.kind), cost: face.cost }),
    creature && say("page_card_might", face),
    face.text,
    banner,
    term(role),
  ];
  const marks = ["tapped", "attacking", "flying"].filter((key) => face[key]);
  return el(
    "button",
    {
      class: ["card", face.kind, role, ...marks].filter(Boolean).join(" "),
      "aria-label": spoken.filter(Boolean).join("; "),
      title: [name, face.text, face.flavour].filter(Boolean).join("\n"),
      onclick,
    },
    el("span", { class: "cost" }, face.cost),
    el("span", { class: "name" }, name),
    el("span", { class: "art" }, picture(creature ? "fighter" : "spell", face.name)),
    creature && el("span", { class: "might" }, might(face)),
    trait ? el("span", { class: "trait" }, trait) : null,
    banner ? el("span", { class: "banner" }, banner) : null,
    el("span", { class: "rules" }, face.text || el("i", {}, face.flavour)),
  );
}

/** All that a card says, in running text. */
export function reading(face, note) {
  const facts = [might(face), note].filter(Boolean).join(", ");
  return el(
    "p",
    { class: "reading" },
    el("b", {}, face.label ?? face.name),
    facts && ` (${facts})`,
    " ",
    face.text || el("i", {}, face.flavour),
  );
}

/** A player's place at the table: who, their life and mana, and the cards that they hold. */
export function seat(role, name, { life, mana, hand, library }) {
  return [
    el("span", { class: "portrait" }, picture(role, name)),
    el("bdi", { class: "who" }, name),
    el("span", { class: "life" }, life, el("span", { class: "unseen" }, ` ${say("page_life")}`)),
    el("span", { class: "mana" }, mana, el("span", { class: "unseen" }, ` ${say("page_mana")}`)),
    el("small", {}, say("page_cards_held", { hand, library })),
  ];
}
