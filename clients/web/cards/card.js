// One card, in a hand, on the stack or as a creature in play.

import { el } from "../dom.js";
import { picture } from "../looks.js";
import { say } from "../says.js";

const STATES = ["attacking", "tapped", "new"];

const term = (word) => word && say(`page_card_${word}`);

/**
 * `role` is how it may be used now: "playable", "target", "chosen" or "asked". `note` replaces the
 * state that is shown across its picture.
 */
export function card(face, { role, note, onclick } = {}) {
  const creature = face.kind === "creature";
  const name = face.label ?? face.name;
  const state = STATES.find((key) => face[key]);
  const banner = note ?? term(state);
  const spoken = [
    name,
    say("page_card_cost", { kind: term(face.kind), cost: face.cost }),
    creature && say("page_card_might", face),
    face.text,
    banner,
    term(role),
  ];
  const classes = [
    "card",
    face.kind,
    role,
    face.tapped && "tapped",
    face.attacking && "attacking",
    face.flying && "flying",
  ];
  return el(
    "button",
    {
      class: classes.filter(Boolean).join(" "),
      "aria-label": spoken.filter(Boolean).join("; "),
      "aria-disabled":
        role === "playable" || role === "target" || role === "chosen" ? null : "true",
      title: [name, face.text, face.flavour].filter(Boolean).join("\n"),
      onclick,
    },
    el("span", { class: "cost" }, face.cost),
    el("span", { class: "name" }, name),
    el(
      "span",
      { class: "art" },
      picture(creature ? "fighter" : "spell", face.name),
      banner && el("span", { class: "banner" }, banner),
    ),
    el(
      "span",
      { class: "kind" },
      term(face.flying ? "flying" : creature && face.text ? "ability" : face.kind),
    ),
    el("span", { class: "rules" }, face.text || el("i", {}, face.flavour)),
    creature && el("span", { class: "might" }, `${face.power}/${face.toughness}`),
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
