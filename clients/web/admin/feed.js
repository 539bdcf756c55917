// Asks for the state of the world once a second, and knows when what it has is too old to trust.

import { clock } from "./parts.js";
import { call, Refusal, token } from "./server.js";

export const INTERVAL = 1000;
const FRESH_FOR = 4000;
const WATCH = 250;

export class Feed {
  #listener;
  #find = "";
  #state = null;
  /** When `#state` was asked for, by the wall clock: no other counts the time that a phone sleeps. */
  #asOf = 0;
  #failure = null;
  #request = null;
  #next;

  /**
   * `show(state)` gets each state, and `refused()` each refusal of the token. `judge(state, doubt)`
   * is called several times a second, and `doubt` says why the state is not current, if it is not.
   */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#judge(), WATCH);
    document.addEventListener("visibilitychange", () => this.refresh());
    addEventListener("online", () => this.refresh());
  }

  search(name) {
    this.#find = name;
    this.refresh();
  }

  /** Drops any request on its way, so that an old answer never follows a new one. */
  async refresh() {
    clearTimeout(this.#next);
    this.#request?.abort();
    this.#request = null;
    this.#judge();
    if (!token.held || document.hidden) return;
    const request = (this.#request = new AbortController());
    const [asOf, find] = [Date.now(), this.#find];
    const [state, error] = await call(
      `state?${new URLSearchParams({ find, hurry: 1 })}`,
      null,
      request,
    )
      .then(JSON.parse)
      .then(
        (state) => [{ ...state, find }],
        (error) => [null, error],
      );
    if (request !== this.#request) return;
    this.#next = setTimeout(() => this.refresh(), INTERVAL);
    if (state) this.#take(state, asOf);
    else this.#fail(error);
    this.#judge();
  }

  #take(state, asOf) {
    this.#listener.show(state);
    this.#state = state;
    this.#asOf = asOf;
    this.#failure = null;
  }

  #fail(error) {
    if (error.status === 401) this.#listener.refused();
    else this.#failure = error instanceof Refusal ? error.message : "The server cannot be reached.";
  }

  #judge() {
    const cause = this.#cause();
    const since = this.#state ? `Out of date since ${clock(this.#asOf / 1000)}. ` : "";
    this.#listener.judge(this.#state, cause && since + cause);
  }

  #cause() {
    if (!token.held) return "You are not signed in.";
    if (document.hidden) return "This tab is in the background.";
    if (this.#failure) return this.#failure;
    return Math.abs(Date.now() - this.#asOf) > FRESH_FOR ? "Waiting for the server." : null;
  }
}
