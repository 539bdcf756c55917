// Hands each message from the server to the part of the page that shows it.

import { Attention } from "./attention.js";
import { CardTable } from "./cards/table.js";
import { Chat } from "./chat.js";
import { Composer } from "./composer.js";
import { byId } from "./dom.js";
import { Doorway } from "./doorway.js";
import { ignoreRepeats } from "./gestures.js";
import { endingNotice, Journal } from "./journal.js";
import { Keeping } from "./keeping.js";
import { Link } from "./link.js";
import { VillageMap } from "./map/map.js";
import { Market } from "./market.js";
import { Menu } from "./menu.js";
import { Panels } from "./panels.js";
import { fillInWords, say } from "./says.js";
import { Nearby, showBelongings } from "./shelf.js";

fillInWords();
ignoreRepeats();

let me = null;
let things = [];
/** The NPC who can answer the suggested questions. */
let suggester = null;
/** Notices from before the player is in: they belong to the next prompt, or else to the chat. */
const early = [];

const keeping = new Keeping(
  () => link.place && { place: link.place, said: chat.history, story: table.story, ...unshown },
);
/** What the page before a reload showed, until its player is known to be back. */
let { place, ...unshown } = keeping.earlier;
const link = new Link(receive, showState, place);

function send(line, purpose) {
  const sent = link.send(line, purpose);
  if (sent) chat.moveOn();
  return sent;
}

/** For a line whose answer is to be read in the conversation. */
function consult(line) {
  panels.show("talk");
  return send(line);
}

const walk = ([x, y]) => send(`/go ${x.toFixed(1)},${y.toFixed(1)}`);
// The server knows by name only what this player has seen or was told of.
const follow = ({ name, at }, known = true) => (known ? send(`/go to ${name}`) : walk(at));

function visit(id) {
  const thing = things.find((other) => other.id === id);
  if (thing) follow(thing, things.filter(({ name }) => name === thing.name).length === 1);
}

const panels = new Panels(byId("tabs"));
const attention = new Attention(byId("latest"), () => panels.show("talk"));
const chat = new Chat(byId("log"), {
  ask: (subject) => send(`say tell me about ${subject}`),
  follow,
  choose: send,
});
// At the card table a typed line is most often a move.
const composer = new Composer(byId("composer"), byId("suggestions"), (line) =>
  panels.isChosen("duel") && !line.startsWith("/") ? send(line) : consult(line),
);
const doorway = new Doorway(send);
const map = new VillageMap(byId("map"), { walk, follow, pick: visit });
const nearby = new Nearby(byId("nearby"), visit);
const journal = new Journal(byId("journal"), consult);
const market = new Market(byId("market"), byId("openings"), {
  send,
  onOpen: () => panels.show("trade"),
});
const table = new CardTable(byId("table"), {
  send(line) {
    attention.clear();
    return send(line);
  },
  rules: () => consult("/rules"),
  onOpen: (open) => panels.duel(open),
});
const menu = new Menu({
  register: () => send("/register"),
  help: () => consult("/help"),
  isDuelling: () => table.story !== null,
  logOut() {
    link.leave();
    forget();
    early.push({ text: say("page_logged_out") });
    keeping.now();
  },
});

function showState(state) {
  document.body.dataset.link = state;
  byId("status").textContent = state === "open" ? "" : say(`page_${state}`);
  if (state === "lost") doorway.interrupt();
}

/** Leaves nothing of a player for the next one to read. */
function forget() {
  me = chat.me = null;
  unshown = {};
  for (const part of [chat, composer, map, journal]) part.forget();
  attention.clear();
  table.close();
  menu.show({ name: "" });
  SHOW.belongings({ goods: [], quests: [] });
  nearby.show([]);
  panels.show("talk");
}

function tell(message) {
  const { text, tone, passing, choices } = message;
  if (!text) return;
  if (!me) return void early.push({ text, tone });
  if (tone === "refusal" && doorway.object(message)) return;
  chat.show({ type: "notice", text, tone, passing, choices });
  if (!passing) mention(message, choices?.length > 0);
}

function mention(message, personal) {
  if (personal && message.choices?.length && !panels.isChosen("duel")) panels.show("talk");
  attention.draw(message, personal);
  panels.flag("talk");
}

/** The questions and the arrows that go with a reply. */
function lead({ asker, speaker, suggestions, choices, directions }) {
  if (asker !== null && asker !== me) return;
  if (suggestions.length) {
    suggester = speaker;
    composer.suggest(choices.length ? [] : suggestions);
  }
  if (directions.length) map.point(directions);
}

const SHOW = {
  hello({ game, sight, day, longest_line, coin }) {
    me = null;
    attention.title = game;
    for (const title of document.querySelectorAll(".game-name")) title.textContent = game;
    composer.input.maxLength = longest_line;
    Object.assign(map, { sight, day });
    market.currency = coin;
  },
  lapsed() {
    unshown = unshown.said ? { said: unshown.said } : {};
    table.close();
    keeping.now();
  },
  missed: () => tell({ text: say("page_missed") }),
  prompt(prompt) {
    // Whoever types ahead of the prompt has put a password, or the start of one, in the chat's box.
    if (prompt.asks === "password") composer.forget();
    else forget();
    doorway.ask(prompt, me !== null, early.splice(0));
  },
  entered(entered) {
    me = chat.me = table.me = entered.name;
    const { said = [], story = table.story } = unshown;
    [unshown, table.story] = [{}, story];
    for (const message of said) chat.show(message);
    const last = said.findLast(({ type }) => type === "reply");
    if (last) lead(last);
    early.splice(0).forEach(tell);
    localStorage.setItem("name", me);
    menu.show(entered);
    // What was missed comes in the same frame, and may hold the table or the end of the duel.
    queueMicrotask(() => table.resume());
    doorway.close(() => matchMedia("(pointer: fine)").matches && composer.focus());
  },
  farewell({ text }) {
    keeping.now();
    early.splice(0, Infinity, { text });
    doorway.farewell(text, () => {
      early.length = 0;
      link.open();
    });
  },
  said(said) {
    chat.show(said);
    map.speak(said.speaker);
    if (said.speaker === me) panels.show("talk");
    else mention(said, said.manner === "whisper");
  },
  reply(reply) {
    chat.show(reply);
    map.speak(reply.speaker);
    mention(reply, reply.asker === me);
    lead(reply);
  },
  surroundings(surroundings) {
    tell(surroundings);
    things = surroundings.things;
    map.show({ ...surroundings, me });
    nearby.show(things);
    const company = things
      .filter(({ role, in_sight: inSight }) => inSight && ["npc", "player"].includes(role))
      .filter(({ metres }) => metres <= surroundings.earshot)
      .map(({ name }) => name);
    market.meet(company);
    if (!company.includes(suggester)) composer.suggest([]);
  },
  belongings(belongings) {
    tell(belongings);
    showBelongings(belongings);
    market.carry(belongings.goods);
  },
  journal(message) {
    tell(message);
    journal.show(message);
    if (message.part === "added") panels.flag("journal");
  },
  ending(ending) {
    panels.show("talk");
    tell(endingNotice(ending));
  },
  market: (message) => market.show(message),
  table(message) {
    table.show(message);
    panels.flag("duel");
  },
};

function receive(message) {
  (SHOW[message.type] ?? tell)(message);
  if (message.text || message.type === "entered") keeping.soon();
}

link.open();
