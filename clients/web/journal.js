// The journal: what the player has been told and has seen, by subject, with who said it.

import { el, showList } from "./dom.js";
import { say } from "./says.js";

const KEPT = 300;
const keyOf = (name) => name.toLowerCase().replaceAll("_", " ");
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export class Journal {
  #entries = [];
  #total = 0;
  #list = el("ul");
  #search = el("input", {
    type: "search",
    "aria-label": say("page_journal_search"),
    placeholder: say("page_journal_search"),
    oninput: () => this.#draw(),
  });
  #older;

  /** `consult` types a line whose answer is read in the conversation. */
  constructor(panel, consult) {
    const onclick = () => consult(`/journal ${this.#search.value}`.trim());
    this.#older = el("button", { class: "chip", onclick });
    const pages = { tabindex: 0, role: "group", "aria-label": say("page_journal") };
    panel.append(this.#search, el("div", pages, this.#list, this.#older));
    this.#draw();
  }

  /** A `journal` message. A page that the player asked for changes nothing here. */
  show({ part, entries, total }) {
    if (part === "page") return;
    this.#entries = [...(part === "added" ? this.#entries : []), ...entries].slice(-KEPT);
    this.#total = total;
    this.#draw();
  }

  forget() {
    this.#search.value = "";
    this.show({ part: "latest", entries: [], total: 0 });
  }

  #draw() {
    const wanted = plain(this.#search.value.trim());
    const fits = ({ subject, by, words }) =>
      plain(`${subject} ${by ?? ""} ${words}`).includes(wanted);
    const latestFirst = Map.groupBy(this.#entries.toReversed(), ({ subject }) => keyOf(subject));
    const subjects = [...latestFirst.values()].map((entries) => entries.toReversed());
    showList(
      this.#list,
      subjects.filter((entries) => entries.some(fits)),
      onSubject,
    );
    const older = this.#total - this.#entries.length;
    this.#list.dataset.empty = say(this.#total ? "page_journal_nothing" : "page_journal_empty");
    this.#search.hidden = !this.#total;
    this.#older.hidden = older <= 0;
    this.#older.textContent = say("page_journal_older", { count: older.toLocaleString() });
  }
}

function onSubject(entries) {
  const facts = Map.groupBy(entries, ({ predicate }) => keyOf(predicate));
  const heading = el("h3", {}, el("bdi", {}, entries[0].subject.replaceAll("_", " ")));
  return el("li", {}, heading, ...[...facts].map(onFact));
}

function onFact([predicate, accounts]) {
  const disputed = new Set(accounts.map(({ version }) => version).filter(Boolean)).size > 1;
  return el(
    "div",
    { class: disputed ? "disputed" : null },
    disputed && el("strong", {}, say("page_journal_disputed", { predicate })),
    ...accounts.map(({ by, words }) =>
      el("p", {}, el("b", {}, el("bdi", {}, by ?? say("page_journal_seen"))), " ", words),
    ),
  );
}

/** An `ending` message as a notice for the conversation, with a button to start again. */
export function endingNotice({ title, words, found, total, final }) {
  const count = total > 1 ? [say("page_endings_found", { found, total })] : [];
  const after = say(final ? "page_story_over" : "page_story_goes_on");
  const text = [title, words, "", ...count, after].join("\n");
  return { text, tone: "ending", choices: [{ text: "restart" }] };
}
