// Hands each message from the server to the part of the page that shows it.

import { CardTable } from "./cards/table.js";
import { Chat } from "./chat.js";
import { Composer } from "./composer.js";
import { byId } from "./dom.js";
import { Doorway } from "./doorway.js";
import { Link } from "./link.js";
import { VillageMap } from "./map/map.js";
import { Panels } from "./panels.js";
import { fillInWords, say } from "./says.js";
import { showBelongings, showNearby } from "./shelf.js";
import { offerThemes } from "./theme.js";

fillInWords();

let me = null;
let things = [];
/** The NPC who can answer the suggested questions. */
let suggester = null;
/** Notices from before the player is in: they belong to the next prompt, or else to the chat. */
const early = [];

const link = new Link(receive, (state) => {
  document.body.dataset.link = state;
  byId("status").textContent = state === "open" ? "" : say(`page_${state}`);
  if (state === "lost") doorway.interrupt();
});
const send = (line, purpose) => link.send(line, purpose);
const walk = ([x, y]) => send(`/go ${x.toFixed(1)},${y.toFixed(1)}`);
// The server knows by name only what this player has seen or was told of.
const follow = ({ name, at }, known = true) => (known ? send(`/go to ${name}`) : walk(at));

function visit(id) {
  const thing = things.find((other) => other.id === id);
  if (thing) follow(thing, things.filter(({ name }) => name === thing.name).length === 1);
}

const chat = new Chat(byId("log"), {
  ask: (subject) => send(`say tell me about ${subject}`),
  follow,
  choose: send,
});
const composer = new Composer(byId("composer"), byId("suggestions"), send);
const panels = new Panels(byId("tabs"));
const doorway = new Doorway(send);
const map = new VillageMap(byId("map"), { walk, follow, pick: visit });
const table = new CardTable(byId("table"), {
  send,
  rules: () => send("/rules"),
  onOpen: (open) => panels.duel(open),
});

function tell({ text, tone }) {
  if (!text) return;
  if (me) chat.notice(text, tone);
  else early.push({ text, tone });
}

const SHOW = {
  hello({ game, sight, day, longest_line }) {
    me = null;
    document.title = game;
    for (const title of document.querySelectorAll(".game-name")) title.textContent = game;
    composer.input.maxLength = longest_line;
    Object.assign(map, { sight, day });
    table.close();
  },
  prompt(prompt) {
    // Whoever types ahead of the prompt has put a password, or the start of one, in the chat's box.
    if (prompt.asks === "password") composer.forget();
    doorway.ask(prompt, me !== null, early.splice(0));
  },
  entered({ name, registered }) {
    if (name !== chat.me) map.forget();
    me = chat.me = table.me = name;
    for (const { text, tone } of early.splice(0)) chat.notice(text, tone);
    localStorage.setItem("name", name);
    byId("me").textContent = name;
    byId("register").hidden = registered;
    byId("register").textContent = say("page_register");
    table.resume();
    doorway.close(() => matchMedia("(pointer: fine)").matches && composer.focus());
  },
  farewell({ text }) {
    early.splice(0, Infinity, { text });
    doorway.farewell(text, () => {
      early.length = 0;
      link.open();
    });
  },
  said(said) {
    chat.said(said);
    map.speak(said.speaker);
  },
  reply(reply) {
    chat.reply(reply);
    map.speak(reply.speaker);
    if (reply.asker !== null && reply.asker !== me) return;
    if (reply.suggestions.length) {
      suggester = reply.speaker;
      composer.suggest(reply.choices.length ? [] : reply.suggestions);
    }
    if (reply.directions.length) map.point(reply.directions);
  },
  surroundings(surroundings) {
    tell(surroundings);
    things = surroundings.things;
    map.show({ ...surroundings, me });
    showNearby(things, visit);
    const hears = ({ name, metres }) => name === suggester && metres <= surroundings.earshot;
    if (!things.some(hears)) composer.suggest([]);
  },
  belongings(belongings) {
    tell(belongings);
    showBelongings(belongings);
  },
  table: (message) => table.show(message),
};

function receive(message) {
  (SHOW[message.type] ?? tell)(message);
}

byId("register").addEventListener("click", () => send("/register"));
byId("help").addEventListener("click", () => send("/help"));
offerThemes(byId("theme"));
link.open();
