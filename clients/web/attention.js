// Tells of what is said while the conversation is out of sight, behind a panel or another tab.

import { el } from "./dom.js";

export class Attention {
  #title = document.title;
  #unread = 0;

  constructor(strip, onOpen) {
    Object.assign(this, { strip, onOpen });
    addEventListener("visibilitychange", () => this.#count(0));
  }

  set title(title) {
    this.#title = title;
    this.#count(this.#unread);
  }

  /** `personal` is for words that are meant for this player. */
  draw({ text, tone }, personal) {
    const words = el("span", { class: tone, dir: "auto" }, text);
    this.strip.replaceChildren(el("button", { onclick: this.onOpen }, words));
    if (personal && document.hidden) this.#count(this.#unread + 1);
  }

  clear() {
    this.strip.replaceChildren();
  }

  #count(unread) {
    this.#unread = unread;
    document.title = unread ? `(${unread}) ${this.#title}` : this.#title;
  }
}
