// The line that the player types, its history, and the questions suggested above it.

import { el, showList } from "./dom.js";

const REMEMBERED = 100;

export class Composer {
  #history = [];
  #back = 0;
  #draft = "";

  /** `send` returns false when the line could not go; it then stays in the box. */
  constructor(form, suggestions, send) {
    Object.assign(this, { suggestions, send, input: form.elements.line });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const line = this.input.value.trim();
      if (!line || !send(line)) return;
      this.#history = [line, ...this.#history.filter((old) => old !== line)].slice(0, REMEMBERED);
      this.#back = 0;
      this.input.value = "";
    });
    this.input.addEventListener("keydown", (event) => {
      const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!step || event.isComposing) return;
      event.preventDefault();
      this.#recall(step);
    });
  }

  suggest(questions) {
    const hadFocus = this.suggestions.contains(document.activeElement);
    showList(this.suggestions, questions, (question) =>
      el("button", { class: "chip", onclick: () => this.send(`say ${question}`) }, question),
    );
    if (hadFocus) this.suggestions.firstElementChild?.focus();
  }

  /** Chromium gives the focus back when a dialog closes, but after a click not the caret. */
  focus() {
    this.input.blur();
    this.input.focus();
  }

  forget() {
    this.#history = [];
    this.#back = 0;
    this.input.value = this.#draft = "";
    this.suggest([]);
  }

  #recall(step) {
    if (this.#back === 0) this.#draft = this.input.value;
    this.#back = Math.max(0, Math.min(this.#history.length, this.#back + step));
    this.input.value = this.#history[this.#back - 1] ?? this.#draft;
  }
}
