// What outlasts a reload. It is this tab's alone, and is there only while there is a ticket.

const KEY = "visit";
const DELAY = 1000;

export class Keeping {
  /** What the page before this one kept. */
  earlier = JSON.parse(sessionStorage.getItem(KEY)) ?? {};
  #due = null;

  /** `gather` returns what to keep, or null for nothing. */
  constructor(gather) {
    this.gather = gather;
    // A phone may discard a hidden tab without a word.
    for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, () => this.now());
  }

  soon() {
    this.#due ??= setTimeout(() => this.now(), DELAY);
  }

  now() {
    this.#due = void clearTimeout(this.#due);
    const visit = this.gather();
    if (visit) sessionStorage.setItem(KEY, JSON.stringify(visit));
    else sessionStorage.removeItem(KEY);
  }
}
