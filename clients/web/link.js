// The WebSocket to the server. After a drop it comes back by itself, as the same character.

const FIRST_WAIT = 250;
const LONGEST_WAIT = 8000;

export class Link {
  #socket;
  #wait = FIRST_WAIT;
  #dismissed = false;

  /** `onState` hears "connecting", "open", "lost", and "ended" when the server said farewell. */
  constructor(onMessage, onState) {
    this.onMessage = onMessage;
    this.onState = onState;
  }

  open() {
    this.#dismissed = false;
    this.onState("connecting");
    const address = new URL("ws?map=1&stay=1", document.baseURI);
    address.protocol = address.protocol.replace("http", "ws");
    const ticket = sessionStorage.getItem("ticket");
    this.#socket = new WebSocket(
      address,
      ticket ? ["townsfolk", `ticket.${ticket}`] : ["townsfolk"],
    );
    this.#socket.onopen = () => this.onState("open");
    this.#socket.onmessage = ({ data }) =>
      JSON.parse(data).forEach((message) => this.#receive(message));
    this.#socket.onclose = () => this.#closed();
  }

  /** Types a line. False means that it was not sent. */
  send(text) {
    const open = this.#socket.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify({ type: "line", text: text.toWellFormed() }));
    return open;
  }

  #receive(message) {
    if (message.type === "entered") {
      sessionStorage.setItem("ticket", message.ticket);
    } else if (message.type === "farewell") {
      sessionStorage.removeItem("ticket");
      this.#dismissed = true;
    }
    this.#wait = FIRST_WAIT;
    this.onMessage(message);
  }

  #closed() {
    this.onState(this.#dismissed ? "ended" : "lost");
    if (this.#dismissed) return;
    // The jitter keeps a crowd that lost the server together from returning together.
    setTimeout(() => this.open(), this.#wait * (0.5 + Math.random()));
    this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT);
  }
}
