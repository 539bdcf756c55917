// A list whose rows have buttons. A press must land on the row that was meant, so:
//
// - While someone is at the list, no row moves. One that has gone is marked, and a new one goes last.
// - A finger cannot be seen coming, so a press on a row that has only just moved is turned down.
// - What came of a press is written in its row, which stays long enough for that to be read.

import { el, showList } from "../dom.js";
import { perform } from "./deeds.js";
import { list } from "./parts.js";

const LINGER = 8000;
const REACTION = 700;

export class Rows {
  #rows = new Map();
  #kind;
  #hovered = false;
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
    on("pointerenter", (event) => (this.#hovered = event.pointerType !== "touch"));
    on("pointerleave", () => (this.#hovered = false));
    for (const type of ["pointerdown", "keydown"]) on(type, () => this.#use());
  }

  show(items) {
    const present = new Map(items.map((item) => [this.#kind.key(item), item]));
    const isHeld = this.#hovered || this.#busy || performance.now() - this.#usedAt < LINGER;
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

  /** A row has moved if it now lies where a different row, or another part of itself, did. */
  #noticingMoves(change) {
    const foot = (row) => row.element.offsetTop + row.element.offsetHeight;
    const before = new Map([...this.#rows.values()].map((row) => [row, row.element.offsetTop]));
    const end = Math.max(0, ...[...before.keys()].map(foot));
    change();
    for (const row of this.#rows.values()) {
      const top = row.element.offsetTop;
      if (top !== before.get(row) && top < end - 1) row.movedAt = performance.now();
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
