// A card duel. The server lists the legal moves; picking a card narrows them to its own.

import { el } from "../dom.js";
import { card, seat } from "./card.js";

const RESULTS = { won: "You win!", lost: "You lose", drawn: "A draw", void: "Called off" };
const STORY_KEPT = 40;

export class CardTable {
  /** The player's own name. */
  me = "";
  #table = null;
  /** The `key` of the card that is picked, the `moves` that it can make, and a `prompt`. */
  #chosen = null;
  #board = el("div", { class: "board" });
  #prompt = el("p", { class: "prompt", role: "status" });
  #story = el("div", { class: "story", role: "log", "aria-label": "The duel so far", tabindex: 0 });

  constructor(frame, send) {
    Object.assign(this, { frame, send });
    frame.tabIndex = -1;
    frame.append(this.#board, this.#prompt, this.#story);
    frame.addEventListener("keydown", ({ key }) => key === "Escape" && this.#choose(null));
  }

  show({ table }) {
    const fresh = !this.#table || this.#table.result;
    if (fresh) this.#story.replaceChildren();
    if (table.story.length) this.#story.append(el("p", {}, table.story.join(" ")));
    while (this.#story.childElementCount > STORY_KEPT) this.#story.firstElementChild.remove();
    this.#table = table;
    if (table.result) sessionStorage.removeItem("duelling");
    else sessionStorage.setItem("duelling", "yes");
    this.frame.hidden = false;
    this.#choose(null);
    this.#story.scrollTop = this.#story.scrollHeight;
    if (fresh) this.frame.focus();
  }

  /** After a drop or a reload, asks for the duel that was in progress. */
  resume() {
    if (this.#table || !sessionStorage.getItem("duelling")) return;
    sessionStorage.removeItem("duelling");
    this.send("/table");
  }

  close() {
    this.#table = null;
    this.frame.hidden = true;
  }

  #play(move) {
    if (!this.send(move.command)) return;
    // Moves go by number, and a second click would pick from the next position's.
    this.#table = { ...this.#table, moves: [] };
    this.#choose(null);
  }

  #choose(chosen) {
    this.#chosen = chosen;
    this.#prompt.textContent = chosen?.prompt ?? this.#table.prompt;
    const focused = this.frame.contains(document.activeElement) && document.activeElement;
    const scrolled = [...this.#board.children].map((row) => row.scrollLeft);
    this.#board.replaceChildren(...this.#lay());
    [...this.#board.children].forEach((row, index) => row.scrollTo(scrolled[index] ?? 0, 0));
    if (focused && !focused.isConnected) {
      const next = this.#board.querySelector(
        chosen ? ".target, .moves button" : ".playable, .moves button",
      );
      (next ?? this.frame).focus({ preventScroll: true });
    }
  }

  #lay() {
    const { opponent, you, them, hand, stack, result } = this.#table;
    const row = (kind, label, cards) =>
      el("div", { class: `row ${kind}`, role: "group", "aria-label": label }, ...cards);
    const atThem = this.#aimedAt("them");
    return [
      el(
        "div",
        { class: "side theirs" },
        el(
          "button",
          {
            class: `seat${atThem ? " target" : ""}`,
            disabled: !atThem,
            onclick: () => this.#play(atThem),
          },
          ...seat("npc", opponent, them),
        ),
        this.#tools(),
      ),
      row(
        "field theirs",
        `${opponent}'s creatures`,
        them.creatures.map((creature) => this.#creature(creature)),
      ),
      row(
        "stack",
        "Spells waiting",
        stack.map((spell) => card(spell.card, { note: this.#aim(spell) })),
      ),
      row(
        "field yours",
        "Your creatures",
        you.creatures.map((creature) => this.#creature(creature)),
      ),
      row(
        "hand",
        "Your hand",
        hand.map((held, index) => this.#held(held, index)),
      ),
      el(
        "div",
        { class: "side yours" },
        el("div", { class: "seat" }, ...seat("player", this.me, you)),
        this.#moves(),
      ),
      ...(result ? [el("h2", { class: `result ${result}` }, RESULTS[result])] : []),
    ];
  }

  #tools() {
    const { stake, turn, result } = this.#table;
    const concede = () => confirm("Give up this duel?") && this.send("/concede");
    return el(
      "div",
      { class: "tools" },
      el("small", {}, `Turn ${turn}`, stake > 0 && ` · stake ${stake}`),
      el("button", { class: "chip", onclick: () => this.send("/rules") }, "Rules"),
      !result && el("button", { class: "chip", onclick: concede }, "Concede"),
    );
  }

  #moves() {
    const button = (label, onclick, kind = "primary") =>
      el("button", { class: kind, onclick }, label);
    const moves =
      this.#chosen?.moves.filter((move) => move.target === null) ??
      this.#table.moves.filter((move) => move.card === null);
    return el(
      "div",
      { class: "moves", role: "group", "aria-label": "Your moves" },
      ...moves.map((move) => button(move.label, () => this.#play(move))),
      this.#chosen && button("Cancel", () => this.#choose(null), "chip"),
      this.#table.result && button("Leave the table", () => this.close()),
    );
  }

  #held(held, index) {
    const moves = this.#table.moves.filter((move) => move.card === held.number);
    return card(held, this.#offer(`hand ${index}`, held, moves));
  }

  #creature(creature) {
    const note = creature.blocking === null ? undefined : `blocks ${this.#name(creature.blocking)}`;
    const aimed = this.#aimedAt(creature.id);
    if (aimed) return card(creature, { note, role: "target", onclick: () => this.#play(aimed) });
    const moves = this.#table.moves.filter((move) => move.creatures.includes(creature.id));
    const offer = this.#offer(creature.id, creature, moves);
    return card(creature, {
      note,
      ...offer,
      role: offer.role ?? (this.#table.asked === creature.id ? "asked" : null),
    });
  }

  /** What a click on a card does. A move with a target is always confirmed by picking the target. */
  #offer(key, { name, text, why_not: whyNot }, moves) {
    if (key === this.#chosen?.key) return { role: "chosen", onclick: () => this.#choose(null) };
    const about = `${name}. ${text}`;
    if (!moves.length) return { onclick: () => (this.#prompt.textContent = whyNot ?? about) };
    const aims = moves.some((move) => move.target !== null);
    const plain = !aims && moves.length === 1 && moves[0].creatures.length <= 1;
    const prompt = aims ? `${about} Pick its target.` : about;
    return {
      role: "playable",
      onclick: () => (plain ? this.#play(moves[0]) : this.#choose({ key, prompt, moves })),
    };
  }

  #aimedAt(target) {
    return this.#chosen?.moves.find((move) => move.target === target);
  }

  #aim({ yours, target }) {
    return `${yours ? "yours" : "theirs"}${target === null ? "" : `, at ${this.#name(target)}`}`;
  }

  #name(target) {
    const { opponent, you, them } = this.#table;
    const creature = [...you.creatures, ...them.creatures].find(({ id }) => id === target);
    return creature?.label ?? { you: "you", them: opponent }[target] ?? "nothing";
  }
}
