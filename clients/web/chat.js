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
  /** The buttons of the question back that awaits this player's answer. */
  #choices = null;

  constructor(log, { ask, follow, choose }) {
    Object.assign(this, { log, ask, follow, choose });
    let top = 0;
    log.addEventListener("scroll", () => {
      const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
      this.#following = atEnd || (this.#following && log.scrollTop >= top);
      top = log.scrollTop;
    });
    new ResizeObserver(() => this.#keepUp()).observe(log);
  }

  notice(text, tone = "info") {
    this.#add(el("p", { class: `notice ${tone}${text.includes("\n") ? " long" : ""}` }, text));
  }

  said({ text, speaker, words, manner }) {
    if (manner === "emote") return this.#add(el("p", { class: "notice emote" }, text));
    const mine = speaker === this.me;
    this.#following ||= mine;
    if (mine) this.#closeChoices();
    // A whisper's heading says who it is for.
    const heading =
      manner === "whisper" ? text.slice(0, -words.length).replace(/: $/, "") : speaker;
    this.#speech("player", speaker, heading, `${manner}${mine ? " mine" : ""}`, [words]);
  }

  reply(reply) {
    const ways = reply.directions
      .filter(({ bearing }) => bearing)
      .map((way) => this.#signpost(way, reply));
    const asked = reply.choices.length > 0 && [this.me, null].includes(reply.asker);
    const extras = asked ? [...ways, this.#offer(reply.choices)] : ways;
    this.#speech("npc", reply.speaker, reply.speaker, "npc", this.#linked(reply), extras);
  }

  #offer(choices) {
    this.#closeChoices();
    const buttons = choices.map(({ text }) => {
      // The second click of a double click may land on the next question's button.
      const onclick = ({ detail }) => detail < 2 && this.choose(text) && this.#closeChoices();
      return el("button", { class: "chip", dir: "auto", onclick }, text);
    });
    const group = { class: "choices", "aria-label": say("page_choices") };
    return (this.#choices = el("fieldset", group, ...buttons));
  }

  #closeChoices() {
    if (!this.#choices) return;
    if (this.#choices.contains(document.activeElement)) this.log.focus({ preventScroll: true });
    this.#choices.disabled = true;
    this.#choices = null;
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
    this.#add(entry);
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

  #add(entry) {
    this.log.append(entry);
    if (this.log.childElementCount > KEPT) this.log.firstElementChild.remove();
    this.#keepUp();
  }

  #keepUp() {
    if (this.#following) this.log.scrollTop = this.log.scrollHeight;
  }
}
