// A player's conversation with the characters of `townsfolk api`. It needs only `fetch`.

/** `code` is one of the service's, or busy, cancelled, timeout, unreachable or bad_response. */
export class TownsfolkError extends Error {
  constructor(code, message, { param = null, status = 0 } = {}) {
    super(message);
    Object.assign(this, { name: "TownsfolkError", code, param, status, refusedMemory: null });
  }
}

export class Conversation {
  #memory = null;
  #line = null;

  constructor({ url = "http://127.0.0.1:4010", token = "", timeoutSeconds = 10 } = {}) {
    Object.assign(this, { url, token, timeoutSeconds });
  }

  /** A line is waiting for its reply. */
  get busy() {
    return this.#line !== null;
  }

  /** Text to keep with the player's saved game. */
  save() {
    return this.#memory ? JSON.stringify(this.#memory) : "";
  }

  /** Take what `save` gave, or nothing to start afresh. A line that is waiting is cancelled. */
  restore(saved) {
    const memory = saved ? objectIn(saved) : null;
    if (saved && !memory) {
      throw new TownsfolkError("invalid_value", "save() did not make this.", { param: "memory" });
    }
    this.cancel();
    this.#memory = memory;
  }

  /** Give up the line that is waiting, as if it had never been said. */
  cancel() {
    this.#line?.abort(new TownsfolkError("cancelled", "The line was cancelled."));
    this.#line = null;
  }

  /** `world` has the keywords of /v1/ask, and the reply has all of the service's fields. */
  async ask(npc, text, world = {}) {
    // A second line would carry goods that the reply to the first may be about to take.
    if (this.busy) throw new TownsfolkError("busy", "The last line has not been answered yet.");
    const body = JSON.stringify({ ...world, npc, text, memory: this.#memory });
    const line = (this.#line = new AbortController());
    const late = `No reply came from ${this.url} in ${this.timeoutSeconds} s.`;
    const giveUp = () => line.abort(new TownsfolkError("timeout", late));
    const timer = setTimeout(giveUp, this.timeoutSeconds * 1000);
    try {
      const { status, answer } = await this.#post(body, line.signal);
      line.signal.throwIfAborted();
      return this.#accept(status, answer);
    } finally {
      clearTimeout(timer);
      if (this.#line === line) this.#line = null;
    }
  }

  async #post(body, signal) {
    const headers = { "Content-Type": "application/json" };
    if (this.token) headers.Authorization = `Bearer ${this.token}`;
    try {
      const url = `${this.url.replace(/\/+$/, "")}/v1/ask`;
      const response = await fetch(url, { method: "POST", headers, body, signal });
      return { status: response.status, answer: objectIn(await response.text()) };
    } catch {
      signal.throwIfAborted();
      // A browser does not tell a page whether it was refused or nobody was there.
      const origin = globalThis.location ? ` with --web-origin ${location.origin}` : "";
      const advice = `Is townsfolk api running there${origin}?`;
      throw new TownsfolkError("unreachable", `Cannot reach ${this.url}. ${advice}`);
    }
  }

  #accept(status, answer) {
    if (status === 200 && typeof answer?.text === "string" && answer.memory) {
      this.#memory = structuredClone(answer.memory);
      return answer;
    }
    const {
      code = "bad_response",
      message = `${this.url} answered HTTP ${status}, but not as Townsfolk does.`,
      param,
    } = answer?.error ?? {};
    const error = new TownsfolkError(code, message, { param, status });
    // To send it again would have every later line refused too.
    if (/^memory(\.|$)/.test(param)) {
      error.refusedMemory = this.save();
      this.#memory = null;
    }
    throw error;
  }
}

function objectIn(text) {
  try {
    const value = JSON.parse(text);
    return value?.constructor === Object ? value : null;
  } catch {
    return null;
  }
}
