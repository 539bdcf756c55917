// The WebSocket to the server. After a break it comes back by itself: as the same character while
// the ticket holds, and otherwise under the same name. Each side counts what it has had from the
// other, so what was on its way when the link broke is sent again, once.

const FIRST_WAIT = 250;
const LONGEST_WAIT = 5000;
/** A link that answers nothing for this long has broken without saying so. */
const PATIENCE = 10_000;
const LINES_KEPT = 100;
/** Close codes: the first lets the character go, and the second keeps it. */
const [LEAVING, RETURNING] = [1000, 4000];
const UNCOUNTED = ["prompt", "farewell", "error"];

export class Link {
  #socket = null;
  /** The types of message, and of prompt, that this socket has had. */
  #had = new Set();
  #retry;
  #silence = null;
  #wait = FIRST_WAIT;
  #patience = PATIENCE;
  #ticket;
  /** Who was playing or logging in, until somebody is asked for a name. */
  #name;
  #broken;
  /** How many messages with text have come. */
  #seen;
  /** The lines sent after the first `#settled`, with null for any that is secret. */
  #sent = [];
  #settled = 0;

  /**
   * `onState` hears "connecting", "open", "lost", and "ended" when it has stopped trying.
   * `onMessage` also gets two types of the link's own: `lapsed`, when a ticket has, and `missed`.
   */
  constructor(onMessage, onState, { ticket = null, name = null, seen = 0 } = {}) {
    Object.assign(this, { onMessage, onState });
    [this.#ticket, this.#name, this.#seen, this.#broken] = [ticket, name, seen, ticket !== null];
    // A tab in the background has its timers slowed, and a phone's are stopped.
    const hurry = () => this.#retry && !document.hidden && this.open();
    addEventListener("online", hurry);
    addEventListener("visibilitychange", hurry);
  }

  /** What another page needs to carry on from here, or null if there is nothing to carry on. */
  get place() {
    return this.#ticket && { ticket: this.#ticket, name: this.#name, seen: this.#seen };
  }

  open() {
    if (this.#socket) return;
    this.#retry = void clearTimeout(this.#retry);
    this.onState("connecting");
    const address = new URL(`ws?map=1&stay=1&seen=${this.#seen}`, document.baseURI);
    address.protocol = address.protocol.replace("http", "ws");
    const tickets = this.#ticket ? [`ticket.${this.#ticket}`] : [];
    this.#socket = new WebSocket(address, ["townsfolk", ...tickets]);
    this.#socket.onopen = () => this.onState("open");
    this.#socket.onclose = () => this.#closed();
    this.#socket.onmessage = ({ data }) => {
      this.#silence = void clearTimeout(this.#silence);
      for (const message of JSON.parse(data)) this.#receive(message);
    };
    this.#expectAnswer();
  }

  /**
   * Types a line, which the server drops if it awaits one for another `purpose`. False means that
   * it was not sent.
   */
  send(typed, purpose = "play") {
    const [entered, playing] = [this.#had.has("entered"), purpose === "play"];
    if (this.#socket?.readyState !== WebSocket.OPEN || (playing && !entered)) return false;
    const text = typed.toWellFormed();
    this.#socket.send(JSON.stringify({ type: "line", text, purpose }));
    if (purpose === "name") this.#name = text;
    if (playing) this.#expectAnswer();
    if (entered && this.#sent.push(playing ? text : null) > LINES_KEPT) {
      this.#sent.shift();
      this.#settled++;
    }
    return true;
  }

  /** Logs out, whether or not the server can be reached. */
  leave() {
    this.#hangUp(LEAVING);
    [this.#ticket, this.#name, this.#broken, this.#sent] = [null, null, false, []];
    this.open();
  }

  #receive(message) {
    const { type, asks, text } = message;
    const resuming = type === "entered" && !this.#had.has(type) && message.ticket === this.#ticket;
    const missed = resuming && message.seen > this.#seen;
    this.#wait = FIRST_WAIT;
    if (text && !UNCOUNTED.includes(type) && this.#had.has("entered")) this.#seen++;
    if (type === "entered") this.#enter(message, resuming);
    this.#had.add(asks ?? type);
    if (type === "farewell") [this.#ticket, this.#broken] = [null, false];
    if (asks === "name" && this.#giveName()) return;
    this.onMessage(message);
    if (missed) this.onMessage({ type: "missed" });
  }

  #enter({ ticket, name, seen, lines }, resuming) {
    [this.#ticket, this.#name, this.#seen, this.#broken] = [ticket, name, seen, false];
    this.#patience = PATIENCE;
    if (this.#had.has("entered")) return;
    this.#had.add("entered");
    const lost = resuming ? this.#sent.slice(Math.max(0, lines - this.#settled)) : [];
    [this.#sent, this.#settled] = [[], lines];
    for (const line of lost) if (line !== null) this.send(line);
  }

  /** After a break, the player need not say again who they are. */
  #giveName() {
    const name = this.#broken && this.#name;
    [this.#ticket, this.#name, this.#broken] = [null, null, false];
    this.onMessage({ type: "lapsed" });
    return name && this.send(name, "name");
  }

  #expectAnswer() {
    this.#silence ??= setTimeout(() => {
      this.#patience = Math.min(this.#patience * 2, 4 * PATIENCE);
      this.#closed();
    }, this.#patience);
  }

  #hangUp(code) {
    this.#silence = void clearTimeout(this.#silence);
    this.#had = new Set();
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close(code);
    this.#socket = null;
  }

  /**
   * After a farewell the next try tells why: a server that is up asks for a name, as it should of
   * someone who quit or was kicked, and one that is restarting looks like any other break.
   */
  #closed() {
    const had = this.#had;
    const dismissed = had.has("farewell");
    this.#hangUp(RETURNING);
    if (dismissed && !had.has("entered") && !had.has("password")) return this.onState("ended");
    this.#broken ||= !dismissed;
    this.onState("lost");
    // The jitter keeps a crowd that lost the server together from returning together.
    this.#retry = setTimeout(() => this.open(), this.#wait * (0.5 + Math.random()));
    this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT);
  }
}
