// The conversation: what was said, with subjects to ask about and directions to follow.

import { inWords } from "./compass.js";
import { el } from "./dom.js";
import { picture, tintOf } from "./looks.js";
import { say } from "./says.js";

const KEPT = 400;
const NEAR_THE_END = 60;

export class Chat {
  /** The player's own name. */
  me = null;
  #following = true;
  /** Where the log was last scrolled to, by the player or from here. */
  #top = 0;
  /** The entry with the question that awaits this player's answer. */
  #question = null;

  constructor(log, { ask, follow, choose }) {
    Object.assign(this, { log, ask, follow, choose });
    log.addEventListener("scroll", () => {
      if (!log.clientHeight) return;
      const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
      this.#following = atEnd || (this.#following && log.scrollTop >= this.#top);
      this.#top = log.scrollTop;
    });
    new ResizeObserver(() => this.#keepUp()).observe(log);
  }

  /** The messages on show, from which `show` builds the same conversation again. */
  get history() {
    return [...this.log.children].map(({ message }) => message);
  }

  /** A `notice`, a `said` or a `reply`. */
  show(message) {
    const build = { notice: this.#notice, said: this.#said, reply: this.#reply }[message.type];
    // However far the player walks, it takes one line.
    if (message.passing) this.log.querySelector(".passing")?.remove();
    const entry = Object.assign(build.call(this, message), { message });
    if (message.choices?.length && [this.me, null].includes(message.asker ?? null)) {
      this.#closeChoices();
      this.#question = entry;
      (entry.querySelector(".bubble") ?? entry).append(this.#offer(message.choices));
    }
    this.log.append(entry);
    if (this.log.childElementCount > KEPT) this.log.firstElementChild.remove();
    this.#keepUp();
  }

  /** The player has sent a line. A character waits for its answer, but a command does not. */
  moveOn() {
    this.#following = true;
    if (this.#question?.message.type === "notice") this.#closeChoices();
  }

  forget() {
    this.#question = null;
    this.log.replaceChildren();
  }

  #notice({ text, tone = "info", passing }) {
    const kinds = ["notice", tone, text.includes("\n") && "long", passing && "passing"];
    return el("div", { class: kinds.filter(Boolean).join(" ") }, text);
  }

  #said({ text, speaker, words, manner }) {
    if (manner === "emote") return el("p", { class: "notice emote" }, text);
    const mine = speaker === this.me;
    if (mine) this.#closeChoices();
    // A whisper's heading says who it is for.
    const heading =
      manner === "whisper" ? text.slice(0, -words.length).replace(/: $/, "") : speaker;
    return this.#speech("player", speaker, heading, `${manner}${mine ? " mine" : ""}`, [words]);
  }

  #reply(reply) {
    const ways = reply.directions
      .filter(({ bearing }) => bearing)
      .map((way) => this.#signpost(way, reply));
    return this.#speech("npc", reply.speaker, reply.speaker, "npc", this.#linked(reply), ways);
  }

  #offer(choices) {
    const buttons = choices.map(({ text }) => {
      const onclick = () => this.choose(text) && this.#closeChoices();
      return el("button", { class: "chip", dir: "auto", onclick }, text);
    });
    return el("fieldset", { class: "choices", "aria-label": say("page_choices") }, ...buttons);
  }

  #closeChoices() {
    const entry = this.#question;
    if (!entry) return;
    if (entry.contains(document.activeElement)) this.log.focus({ preventScroll: true });
    entry.querySelector(".choices").disabled = true;
    entry.message = { ...entry.message, choices: [] };
    this.#question = null;
  }

  #speech(role, speaker, heading, kind, words, extras = []) {
    const again = this.log.lastElementChild?.dataset.heading === heading;
    const entry = el(
      "div",
      { class: `speech ${kind}${again ? " again" : ""}`, "data-heading": heading },
      el("span", { class: "portrait" }, picture(role, speaker)),
      el("bdi", { class: "speaker" }, heading),
      el("div", { class: "bubble" }, el("p", { class: "words", dir: "auto" }, ...words), ...extras),
    );
    entry.style.setProperty("--tint", tintOf(speaker));
    return entry;
  }

  /** Links count in code points, which is how a string spreads but not how it slices. */
  #linked({ words, links }) {
    const letters = [...words];
    const between = (start, end) => letters.slice(start, end).join("");
    const pieces = links.flatMap(({ start, end, subject }, index) => [
      between(links[index - 1]?.end ?? 0, start),
      this.#subject(subject, between(start, end)),
    ]);
    return [...pieces, between(links.at(-1)?.end ?? 0)];
  }

  /** Not a button, which would let a line break before the comma that follows it. */
  #subject(subject, words) {
    const onclick = (event) => {
      event.preventDefault();
      this.ask(subject);
    };
    const title = say("page_ask_about", { subject });
    return el("a", { class: "subject", href: "#", title, onclick }, words);
  }

  #signpost(direction, { asker }) {
    const needle = el("span", { class: "needle", "aria-hidden": "true" });
    needle.style.rotate = `${direction.degrees}deg`;
    const onclick = () => this.follow(direction, asker === this.me);
    return el(
      "button",
      { class: "way", onclick },
      needle,
      say("page_walk_to", { place: direction.name }),
      el("small", {}, ` ${inWords(direction)}`),
    );
  }

  /** Scrolls to the end, but never past the start of the last entry. */
  #keepUp() {
    const { log } = this;
    // Whoever comes back to the conversation wants its latest line.
    this.#following ||= !log.clientHeight;
    if (!this.#following || !log.lastElementChild) return;
    log.scrollTop = log.lastElementChild.offsetTop;
    this.#top = log.scrollTop;
  }
}
