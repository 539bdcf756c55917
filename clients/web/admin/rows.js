// A list whose rows have buttons. A press must land on the row that was meant, so:
//
// - While someone is at the list, no row moves. One that has gone is marked, and a new one goes last.
// - A finger cannot be seen coming, so a press on a row that has only just moved is turned down.
// - What came of a press is written in its row, which stays long enough for that to be read.

import { el, showList } from "../dom.js";
import { perform } from "./deeds.js";
import { list } from "./parts.js";

const LINGER = 8000;
/** A pointer that has lain still for this long is not about to press. */
const PARKED = 60_000;
const REACTION = 700;

export class Rows {
  #rows = new Map();
  #kind;
  #offset = null;
  #pointedAt = -Infinity;
  #usedAt = -Infinity;
  #busy = 0;

  /**
   * `kind` has `key(item)`; `body(item)`, the elements that show it; `detail(item)`, a line of text;
   * `gone`, which replaces that once it has gone; and `deeds(item, isGone)`, as `deeds.js` has them.
   */
  constructor(id, empty, kind) {
    this.#kind = kind;
    this.element = list(id, empty);
    const on = (type, listener) => this.element.addEventListener(type, listener);
    for (const type of ["pointerenter", "pointermove"])
      on(type, () => (this.#pointedAt = performance.now()));
    on("pointerleave", () => (this.#pointedAt = -Infinity));
    for (const type of ["pointerdown", "keydown"]) on(type, () => this.#use());
  }

  show(items) {
    const present = new Map(items.map((item) => [this.#kind.key(item), item]));
    const now = performance.now();
    const isHeld = this.#busy || now - this.#pointedAt < PARKED || now - this.#usedAt < LINGER;
    const keys = new Set([...(isHeld ? this.#rows.keys() : []), ...present.keys()]);
    this.#noticingMoves(() => {
      for (const [key, row] of this.#rows) if (!keys.has(key)) row.element.remove();
      this.#rows = new Map([...keys].map((key) => [key, this.#rows.get(key) ?? new Row()]));
      [...this.#rows].forEach(([key, row], index) => {
        const isGone = !present.has(key);
        if (!isHeld || (row.isGone && !isGone)) row.tell("");
        this.#fill(row, present.get(key) ?? row.item, isGone);
        const there = this.element.children[index];
        if (there !== row.element) this.element.insertBefore(row.element, there);
      });
    });
  }

  clear() {
    this.#rows.clear();
    this.element.replaceChildren();
  }

  #use() {
    this.#usedAt = performance.now();
  }

  #fill(row, item, isGone) {
    const kind = this.#kind;
    Object.assign(row, { item, isGone });
    row.element.classList.toggle("gone", isGone);
    showList(row.body, [item], () => el("div", {}, ...kind.body(item)));
    showList(row.detail, [isGone ? kind.gone : kind.detail(item)], (text) => el("span", {}, text));
    row.offer(kind.deeds(item, isGone), (deed, event) => this.#press(row, deed, event));
  }

  async #press(row, deed, event) {
    const tell = (...result) => this.#noticingMoves(() => row.tell(...result));
    const byPointer = event.detail > 0;
    if (row.isBusy || event.detail > 1) return;
    if (byPointer && performance.now() - row.movedAt < REACTION) {
      return tell("The list moved, so nothing was done.", "bad");
    }
    row.isBusy = true;
    this.#busy += 1;
    await perform(deed, tell);
    row.isBusy = false;
    this.#busy -= 1;
    this.#use();
  }

  /** A row has moved if it now lies where another row did, or where the list did not. */
  #noticingMoves(change) {
    const box = (element) => element.getBoundingClientRect();
    const before = new Map([...this.#rows.values()].map((row) => [row, box(row.element).top]));
    const end = before.size ? box(this.element).bottom - 1 : -Infinity;
    change();
    const offset = this.element.checkVisibility() ? this.element.offsetTop : null;
    const wasPushed = offset !== null && offset !== (this.#offset ?? offset);
    this.#offset = offset;
    for (const row of this.#rows.values()) {
      const { top } = box(row.element);
      if (wasPushed || (top !== before.get(row) && top < end)) row.movedAt = performance.now();
    }
  }
}

class Row {
  movedAt = -Infinity;
  body = el("div", { class: "body" });
  detail = el("small");
  #result = el("output");
  #buttons = el("p", { class: "actions" });
  element = el(
    "li",
    { class: "row" },
    this.body,
    el("p", { class: "under" }, this.detail, this.#result),
    this.#buttons,
  );

  tell(text, kind = "") {
    Object.assign(this.#result, { value: text, className: kind });
  }

  /** A button outlives a change of its deed, and so keeps the focus. */
  offer(deeds, press) {
    deeds.forEach((deed, at) => {
      const button =
        this.#buttons.children[at] ?? this.#buttons.appendChild(el("button", { class: "chip" }));
      if (button.textContent !== deed.label) button.textContent = deed.label;
      button.ariaLabel = `${deed.label}: ${deed.name ?? deed.target}`;
      button.disabled = Boolean(deed.disabled);
      button.onclick = (event) => press(deed, event);
    });
  }
}
