// The dialog that asks for a name or a password, and offers a way back after a farewell.
//
// Keys that are meant for a password must land in its field. So the field is secret from the moment
// that a name is sent, and only the player ends that if they are typing or the link has broken.

import { byId } from "./dom.js";
import { picture } from "./looks.js";
import { say } from "./says.js";

const SCENE = ["forest", "mill", "inn", "traveller", "pig", "cottage", "forest"];

export class Doorway {
  #dialog = byId("doorway");
  #answer = byId("answer");
  #note = byId("doorway-note");
  /** What the server awaits: "name" or "password", or null once it has been answered. */
  #asks = null;
  /** A line that was finished before the server asked for it. */
  #typedAhead = null;
  /** Why the secret field lost its connection, until it is asked for again. */
  #interruption = null;
  /** What the button does in place of sending the field. */
  #proceed = null;
  /** Why the server did not take the last password, to be shown when it asks again. */
  #objections = [];

  constructor(send) {
    this.send = send;
    byId("scene").append(...SCENE.map((sprite) => picture("place", sprite, sprite)));
    this.#answer.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    // A password and its repetition may both be on their way, each with an Enter or two.
    this.#answer.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.#isSecret && !this.#proceed) this.#backOut();
      if (event.key !== "Enter" || this.#interruption === null || !this.#proceed) return;
      event.preventDefault();
      this.#answer.value = "";
    });
    byId("never-mind").addEventListener("click", () => this.#backOut());
    this.#dialog.addEventListener("cancel", (event) => event.preventDefault());
  }

  /** Takes a refusal if it is about a password, which would be lost behind the dialog. */
  object(notice) {
    if (this.#isSecret) this.#objections.push(notice);
    return this.#isSecret;
  }

  /** `notices` came before the prompt, each with its `text` and `tone`. */
  ask({ asks, text }, playing, notices) {
    const objections = this.#objections.splice(0);
    if (asks === "password") return this.#askPassword(text, playing, [...notices, ...objections]);
    this.#leaveSecret(() => {
      this.#asks = asks;
      this.#tell(notices);
      this.#show("name", text, say("page_enter"));
      const value = localStorage.getItem("name") ?? "";
      Object.assign(this.#answer, { type: "text", autocomplete: "username", value });
      this.#answer.select();
    });
  }

  farewell(text, comeBack) {
    this.interrupt(text);
    this.#leaveSecret(() => {
      this.#tell([{ text }]);
      this.#show("farewell", "", say("page_come_back"));
      this.#proceed = comeBack;
      byId("proceed").focus();
    });
  }

  close(afterwards) {
    if (!this.#dialog.open) return;
    this.#leaveSecret(() => {
      this.#dialog.close();
      afterwards();
    });
  }

  /** The link has broken, or is about to. */
  interrupt(why = say("page_interrupted")) {
    if (!this.#isSecret || this.#interruption !== null) return;
    this.#interruption = why;
    this.#asks = this.#typedAhead = null;
    this.#tell([{ text: why, tone: "refusal" }]);
  }

  get #isSecret() {
    return this.#dialog.open && this.#answer.type === "password";
  }

  #askPassword(question, playing, notices) {
    const [ahead, interrupted] = [this.#typedAhead, this.#interruption !== null];
    this.#asks = "password";
    this.#typedAhead = this.#interruption = this.#proceed = null;
    if (!this.#isSecret) this.#answer.value = "";
    this.#answer.type = "password";
    this.#answer.autocomplete = playing ? "new-password" : "current-password";
    this.#tell(interrupted ? [{ text: say("page_reconnected") }] : notices);
    this.#show("password", question, say("page_continue"));
    // What was typed ahead was meant to follow a password that was taken.
    if (ahead && notices.at(-1)?.tone !== "refusal") this.#reply(ahead);
  }

  /** Goes on to `next`: at once, unless keys may still be on their way to the secret field. */
  #leaveSecret(next) {
    const proceed = () => {
      this.#asks = this.#typedAhead = this.#interruption = this.#proceed = null;
      Object.assign(this.#answer, { value: "", type: "text" });
      next();
    };
    if (!this.#isSecret || (this.#interruption === null && !this.#answer.value)) return proceed();
    const cause = this.#interruption === null ? [] : [{ text: this.#interruption }];
    this.#tell([...cause, { text: say("page_no_password"), tone: "refusal" }]);
    byId("proceed").textContent = say("page_continue");
    this.#answer.required = false;
    this.#proceed = proceed;
  }

  #submit() {
    const text = this.#answer.value;
    if (this.#proceed) return this.#proceed();
    if (!text) return;
    if (this.#asks || this.#interruption !== null) {
      // A hidden line that could not go is cleared, or the next try would be typed onto its end.
      if (!this.#reply(text) && !this.#isSecret) return;
    } else {
      this.#typedAhead = text;
    }
    Object.assign(this.#answer, { value: "", type: "password", required: false });
    this.#answer.focus();
  }

  /** The server is waiting for a line, and an empty one backs out of a password. */
  #backOut() {
    this.#answer.value = "";
    if (this.#proceed) this.#proceed();
    else if (this.#asks || this.#interruption !== null) this.#reply("");
  }

  #reply(text) {
    const sent = this.#asks !== null && this.send(text, this.#asks);
    if (sent) this.#asks = null;
    this.#tell(sent ? [] : [{ text: say("page_unsent"), tone: "refusal" }]);
    return sent;
  }

  #tell(notices) {
    this.#note.textContent = notices.map(({ text }) => text).join("\n");
    this.#note.className = notices.at(-1)?.tone ?? "info";
  }

  #show(step, question, action) {
    this.#dialog.dataset.step = step;
    this.#answer.required = step !== "farewell";
    byId("question").textContent = question;
    byId("proceed").textContent = action;
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#answer.focus();
  }
}
