// A card duel. The server lists the legal moves; picking a card narrows them to its own.

import { el } from "../dom.js";
import { say } from "../says.js";
import { card, seat } from "./card.js";

const STORY_KEPT = 40;

export class CardTable {
  /** The player's own name. */
  me = "";
  #table = null;
  /** The `key` of the card that is picked, the `moves` that it can make, and a `prompt`. */
  #chosen = null;
  #board = el("div", { class: "board" });
  #prompt = el("p", { class: "prompt", role: "status" });
  #story = el("div", {
    class: "story",
    role: "log",
    "aria-label": say("page_story"),
    tabindex: 0,
  });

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
        say("page_their_creatures", { opponent }),
        them.creatures.map((creature) => this.#creature(creature)),
      ),
      row(
        "stack",
        say("page_stack"),
        stack.map((spell) => card(spell.card, { note: this.#aim(spell) })),
      ),
      row(
        "field yours",
        say("page_your_creatures"),
        you.creatures.map((creature) => this.#creature(creature)),
      ),
      row(
        "hand",
        say("page_hand"),
        hand.map((held, index) => this.#held(held, index)),
      ),
      el(
        "div",
        { class: "side yours" },
        el("div", { class: "seat" }, ...seat("player", this.me, you)),
        this.#moves(),
      ),
      ...(result ? [el("h2", { class: `result ${result}` }, say(`page_result_${result}`))] : []),
    ];
  }

  #tools() {
    const { stake, turn, result } = this.#table;
    const concede = () => confirm(say("page_concede_sure")) && this.send("/concede");
    return el(
      "div",
      { class: "tools" },
      el("small", {}, say(stake > 0 ? "page_turn_staked" : "page_turn", { turn, stake })),
      el("button", { class: "chip", onclick: () => this.send("/rules") }, say("page_rules")),
      !result && el("button", { class: "chip", onclick: concede }, say("page_concede")),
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
      { class: "moves", role: "group", "aria-label": say("page_moves") },
      ...moves.map((move) => button(move.label, () => this.#play(move))),
      this.#chosen && button(say("page_cancel"), () => this.#choose(null), "chip"),
      this.#table.result && button(say("page_leave_table"), () => this.close()),
    );
  }

  #held(held, index) {
    const moves = this.#table.moves.filter((move) => move.card === held.number);
    return card(held, this.#offer(`hand ${index}`, held, moves));
  }

  #creature(creature) {
    const blocked = creature.blocking === null ? undefined : this.#name(creature.blocking);
    const note = blocked && say("page_blocks", { creature: blocked });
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
    const prompt = aims ? say("page_pick_target", { card: about }) : about;
    return {
      role: "playable",
      onclick: () => (plain ? this.#play(moves[0]) : this.#choose({ key, prompt, moves })),
    };
  }

  #aimedAt(target) {
    return this.#chosen?.moves.find((move) => move.target === target);
  }

  #aim({ yours, target }) {
    const whose = say(yours ? "page_spell_yours" : "page_spell_theirs");
    return target === null ? whose : say("page_spell_aimed", { whose, target: this.#name(target) });
  }

  #name(target) {
    const { opponent, you, them } = this.#table;
    const creature = [...you.creatures, ...them.creatures].find(({ id }) => id === target);
    const seats = { you: say("page_target_you"), them: opponent };
    return creature?.label ?? seats[target] ?? say("page_target_gone");
  }
}
