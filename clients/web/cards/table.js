// A card duel. Every legal move is a button. A click on a card only picks it up, to be read and to
// narrow the moves to its own; a move is made by its button, or by a click on the card's target.

import { el } from "../dom.js";
import { say } from "../says.js";
import { card, reading, seat } from "./card.js";

const STORY_KEPT = 40;
/** The share of the table's height that a list of moves must leave to the cards. */
const LEAST_BOARD = 0.15;

const button = (label, onclick, kind = "primary") => el("button", { class: kind, onclick }, label);
const group = (kind, label) => el("div", { class: kind, role: "group", "aria-label": label });

export class CardTable {
  /** The player's own name. */
  me = "";
  /** The paragraphs of the duel in progress, or null if there is none. */
  story = null;
  #table = null;
  /** The `key` and `face` of the card that is picked up, and the `moves` that it can make. */
  #chosen = null;
  #seats = el("div", { class: "seats" });
  #board = el("div", { class: "board" });
  #theirs = group("row field");
  #yours = group("row field", say("page_your_creatures"));
  #hand = group("row hand", say("page_hand"));
  #story = el("div", { class: "story", role: "log", "aria-label": say("page_story"), tabindex: 0 });
  #call = el("div", { class: "call", role: "status" });
  #moves = group("moves", say("page_moves"));

  /** `onOpen` hears whether there is a table to show. */
  constructor(frame, { send, rules, onOpen }) {
    Object.assign(this, { frame, send, rules, onOpen });
    this.#board.append(this.#theirs, this.#yours, this.#hand);
    const side = el("div", { class: "side" }, this.#story, this.#call, this.#moves);
    frame.tabIndex = this.#moves.tabIndex = -1;
    frame.append(el("div", { class: "baize" }, this.#seats, this.#board, side));
    frame.addEventListener("keydown", ({ key }) => key === "Escape" && this.#choose(null));
    new ResizeObserver(() => this.#table && this.#choose(this.#chosen)).observe(frame);
    new ResizeObserver(() => this.#showLastOfStory()).observe(this.#story);
  }

  show({ table }) {
    const fresh = !this.#table || this.#table.result;
    const told = [...(this.story ?? []), ...(table.story.length ? [table.story.join(" ")] : [])];
    if (fresh) this.#story.replaceChildren(...told.map((words) => el("p", {}, words)));
    else if (table.story.length) this.#story.append(el("p", {}, told.at(-1)));
    while (this.#story.childElementCount > STORY_KEPT) this.#story.firstElementChild.remove();
    this.story = table.result ? null : told.slice(-STORY_KEPT);
    this.#table = table;
    this.onOpen(true);
    this.#choose(null);
    this.#showLastOfStory();
    if (fresh) this.frame.focus();
  }

  /** After a reload, asks for the duel whose story has been put back. */
  resume() {
    if (this.#table) this.#choose(this.#chosen);
    else if (this.story) this.send("/table");
  }

  close() {
    this.#table = this.story = null;
    this.onOpen(false);
  }

  #showLastOfStory() {
    this.#story.scrollTop = this.#story.scrollHeight;
  }

  #play(move) {
    if (!this.send(move.command)) return;
    // Moves go by number, so no other is offered until the server has shown the next position.
    this.#table = { ...this.#table, moves: [], prompt: `${move.label}…` };
    this.#choose(null);
  }

  #choose(chosen) {
    this.#chosen = chosen;
    const focused = this.frame.contains(document.activeElement) && document.activeElement;
    const { opponent, you, them, hand } = this.#table;
    this.#theirs.ariaLabel = say("page_their_creatures", { opponent });
    this.#seats.replaceChildren(...this.#seated());
    this.#theirs.replaceChildren(...them.creatures.map((each) => this.#creature(each)));
    this.#yours.replaceChildren(...you.creatures.map((each) => this.#creature(each)));
    this.#hand.replaceChildren(...hand.map((each, at) => this.#card(this.#held(each, at))));
    this.#call.replaceChildren(...this.#called().filter(Boolean));
    this.#moves.replaceChildren(...this.#offered());
    this.#fit();
    if (focused && !focused.isConnected) {
      // After a move the focus rests just before the next ones, where Enter makes none.
      ((chosen && this.#moves.firstElementChild) ?? this.#moves).focus({ preventScroll: true });
    }
  }

  #seated() {
    const { opponent, you, them, stake, turn, result } = this.#table;
    const aimed = this.#aimedAt("them");
    const target = { class: "seat theirs target", onclick: () => this.#play(aimed) };
    const theirs = seat("npc", opponent, them);
    const concede = () => confirm(say("page_concede_sure")) && this.send("/concede");
    return [
      aimed ? el("button", target, ...theirs) : el("div", { class: "seat theirs" }, ...theirs),
      el("div", { class: "seat yours" }, ...seat("player", this.me, you)),
      el(
        "div",
        { class: "tools" },
        el("small", {}, say(stake > 0 ? "page_turn_staked" : "page_turn", { turn, stake })),
        button(say("page_rules"), this.rules, "tool"),
        !result && button(say("page_concede"), concede, "tool"),
      ),
    ];
  }

  /** What is asked of the player, and the cards that it is about. */
  #called() {
    const { prompt, stack, result } = this.#table;
    const ask = (words) => el("p", { class: "prompt" }, words);
    if (result) {
      return [el("h2", { class: `result ${result}` }, say(`page_result_${result}`)), ask(prompt)];
    }
    const waiting = stack.map((spell) => reading(spell.card, this.#aim(spell))).reverse();
    const spells = group("stack", say("page_stack"));
    spells.append(...waiting);
    if (!this.#chosen) return [ask(prompt), stack.length && spells];
    const { face, moves } = this.#chosen;
    const aims = moves.some((move) => move.target !== null);
    const advice = aims ? say("page_pick_target") : moves.length ? prompt : face.why_not;
    return [ask(advice ?? prompt), stack.length && spells, reading(face)];
  }

  /** Gives up one comfort after another until the moves fit, and as many of the cards as can. */
  #fit() {
    const overflows = ({ scrollHeight, clientHeight }) => scrollHeight > clientHeight;
    const { classList, clientHeight } = this.frame;
    classList.remove("dense", "moves-only");
    if (overflows(this.#moves) || this.#board.clientHeight < LEAST_BOARD * clientHeight) {
      if (this.#chosen) this.#call.querySelector(".stack")?.remove();
      if (!this.#chosen?.moves.length && this.#table.moves.length) {
        this.#moves.replaceChildren(...this.#grouped());
      }
    }
    classList.toggle("dense", overflows(this.#board));
    classList.toggle("moves-only", overflows(this.#moves));
  }

  #offer(move, label = move.label) {
    const onclick = () => this.#play(move);
    return el("button", { class: "primary", "aria-label": move.label, onclick }, label);
  }

  #offered() {
    const { moves, result } = this.#table;
    if (result) return [button(say("page_leave_table"), () => this.close())];
    if (!this.#chosen?.moves.length) return moves.map((move) => this.#offer(move));
    const short = ({ target, label }) => (target === null ? label : this.#name(target));
    return [
      ...this.#chosen.moves.map((move) => this.#offer(move, short(move))),
      button(say("page_cancel"), () => this.#choose(null), "chip"),
    ];
  }

  /** Where the moves do not all fit, those that aim one card share a button. */
  #grouped() {
    const byCard = Map.groupBy(this.#table.moves, (move) =>
      move.target === null ? move : this.#source(move).key,
    );
    return [...byCard.values()].map(([move, another]) => {
      if (!another) return this.#offer(move);
      const source = this.#source(move);
      const card = source.face.label ?? source.face.name;
      return button(say("page_card_moves", { card }), () => this.#choose(source));
    });
  }

  /** The card that makes a move. */
  #source({ card, creatures }) {
    const { hand, you } = this.#table;
    const at = hand.findIndex(({ number }) => number === card);
    if (at >= 0) return this.#held(hand[at], at);
    return this.#inPlay(you.creatures.find(({ id }) => id === creatures[0]));
  }

  #held(face, at) {
    const moves = this.#table.moves.filter((move) => move.card === face.number);
    return { key: `hand ${at}`, face, moves };
  }

  #inPlay(face) {
    const moves = this.#table.moves.filter((move) => move.creatures.includes(face.id));
    return { key: face.id, face, moves };
  }

  #creature(face) {
    const blocked = face.blocking === null ? undefined : this.#name(face.blocking);
    const note = blocked && say("page_blocks", { creature: blocked });
    const aimed = this.#aimedAt(face.id);
    if (aimed) return card(face, { note, role: "target", onclick: () => this.#play(aimed) });
    return this.#card(this.#inPlay(face), note);
  }

  #card(piece, note) {
    const chosen = piece.key === this.#chosen?.key;
    const asked = piece.key === this.#table.asked;
    const role = chosen ? "chosen" : asked ? "asked" : piece.moves.length ? "playable" : null;
    return card(piece.face, { note, role, onclick: () => this.#choose(chosen ? null : piece) });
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
