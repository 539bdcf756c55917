// The dialog that asks for a name or a password, and offers a way back after a farewell.

import { byId } from "./dom.js";
import { picture } from "./looks.js";

const SCENE = ["forest", "mill", "inn", "traveller", "pig", "cottage", "forest"];

export class Doorway {
  #dialog = byId("doorway");
  #answer = byId("answer");
  #note = byId("doorway-note");
  #submit;
  #backingOut = false;

  constructor(send) {
    this.send = send;
    byId("scene").append(...SCENE.map((sprite) => picture("place", sprite, sprite)));
    this.#answer.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    // The server is waiting for a line, and an empty one backs out of a password.
    byId("never-mind").addEventListener("click", () => (this.#backingOut = this.#reply("")));
    this.#dialog.addEventListener("cancel", (event) => event.preventDefault());
  }

  get isOpen() {
    return this.#dialog.open;
  }

  ask({ asks, text }, playing) {
    const secret = asks === "password";
    this.#backingOut &&= secret;
    if (this.#backingOut) return this.#reply("");
    byId("question").textContent = text;
    Object.assign(this.#answer, {
      type: secret ? "password" : "text",
      autocomplete: secret ? (playing ? "new-password" : "current-password") : "username",
      value: secret ? "" : (localStorage.getItem("name") ?? ""),
    });
    this.#submit = () => this.#reply(this.#answer.value);
    this.#show(asks, secret ? "Continue" : "Enter");
    this.#answer.focus();
    this.#answer.select();
  }

  farewell(text, comeBack) {
    this.notice(text);
    this.#submit = () => {
      this.notice("");
      comeBack();
    };
    this.#show("farewell", "Come back");
    byId("proceed").focus();
  }

  notice(text, tone = "info") {
    this.#note.textContent = text;
    this.#note.className = tone;
  }

  close() {
    this.#backingOut = false;
    this.notice("");
    this.#answer.value = "";
    this.#dialog.close();
  }

  #reply(text) {
    const sent = this.send(text);
    this.notice(sent ? "" : "The server is not answering. Try again in a moment.", "refusal");
    return sent;
  }

  #show(step, action) {
    this.#dialog.dataset.step = step;
    this.#answer.required = step !== "farewell";
    byId("proceed").textContent = action;
    if (!this.isOpen) this.#dialog.showModal();
  }
}
