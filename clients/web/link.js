// The WebSocket to the server. After a break it comes back by itself: as the same character while
// the ticket holds, and otherwise under the same name.

const FIRST_WAIT = 250;
const LONGEST_WAIT = 5000;

export class Link {
  #socket;
  #retry;
  #wait = FIRST_WAIT;
  /** Who was playing or logging in, until somebody is asked for a name. */
  #name = null;
  #broken = false;

  /** `onState` hears "connecting", "open", "lost", and "ended" when it has stopped trying. */
  constructor(onMessage, onState) {
    this.onMessage = onMessage;
    this.onState = onState;
  }

  open() {
    if (this.#socket && this.#socket.readyState !== WebSocket.CLOSED) return;
    clearTimeout(this.#retry);
    this.onState("connecting");
    const address = new URL("ws?map=1&stay=1", document.baseURI);
    address.protocol = address.protocol.replace("http", "ws");
    const ticket = sessionStorage.getItem("ticket");
    const seen = new Set();
    this.#socket = new WebSocket(address, ["townsfolk", ...(ticket ? [`ticket.${ticket}`] : [])]);
    this.#socket.onopen = () => this.onState("open");
    this.#socket.onclose = () => this.#closed(seen);
    this.#socket.onmessage = ({ data }) => {
      for (const message of JSON.parse(data)) {
        seen.add(message.asks ?? message.type);
        this.#receive(message);
      }
    };
  }

  /**
   * Types a line, which the server drops if it awaits one for another `purpose`. False means that
   * it was not sent.
   */
  send(typed, purpose = "play") {
    if (this.#socket.readyState !== WebSocket.OPEN) return false;
    const text = typed.toWellFormed();
    this.#socket.send(JSON.stringify({ type: "line", text, purpose }));
    if (purpose === "name") this.#name = text;
    return true;
  }

  #receive(message) {
    this.#wait = FIRST_WAIT;
    if (message.type === "entered") {
      sessionStorage.setItem("ticket", message.ticket);
      [this.#name, this.#broken] = [message.name, false];
    } else if (message.type === "farewell") {
      sessionStorage.removeItem("ticket");
      this.#broken = false;
    } else if (message.asks === "name") {
      const name = this.#broken && this.#name;
      [this.#name, this.#broken] = [null, false];
      if (name && this.send(name, "name")) return;
    }
    this.onMessage(message);
  }

  /**
   * After a farewell the next try tells why: a server that is up asks for a name, as it should of
   * someone who quit or was kicked, and one that is restarting looks like any other break.
   */
  #closed(seen) {
    const dismissed = seen.has("farewell");
    if (dismissed && !seen.has("entered") && !seen.has("password")) return this.onState("ended");
    this.#broken ||= !dismissed;
    this.onState("lost");
    // The jitter keeps a crowd that lost the server together from returning together.
    this.#retry = setTimeout(() => this.open(), this.#wait * (0.5 + Math.random()));
    this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT);
  }
}
