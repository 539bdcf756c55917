// The lists beside the map: what is about, what the player carries, and their quests.

import { distance, inWords } from "./compass.js";
import { byId, el, showList } from "./dom.js";
import { picture } from "./looks.js";
import { say } from "./says.js";

/** Milliseconds for which rows keep their places after the pointer or a key has moved among them. */
const STEADY = 1500;
/** Creatures of one kind that are this many metres apart or less share a row. */
const HERD = 15;

/** The map in words, which is also the way to use it by keyboard or screen reader. */
export class Nearby {
  #things = [];
  #steady = null;

  constructor(list, visit) {
    Object.assign(this, { list, visit });
    const hold = () => {
      clearTimeout(this.#steady);
      this.#steady = setTimeout(() => {
        this.#steady = null;
        this.show(this.#things);
      }, STEADY);
    };
    for (const type of ["pointermove", "pointerdown", "keyup"]) list.addEventListener(type, hold);
  }

  show(things) {
    this.#things = things;
    const herds = new Map(inHerds(things).map((herd) => [herd.id, herd]));
    const held = new Map(this.#steady ? [...this.list.children].map((li) => li.entry) : []);
    const rows = [...herds.values()].map(({ id, role, name }) => [id, { id, role, name }]);
    const focused = this.list.contains(document.activeElement) && document.activeElement;
    showList(this.list, [...new Map([...held, ...rows]).values()], (row) => this.#row(row));
    if (focused && focused !== document.activeElement) focused.focus({ preventScroll: true });
    for (const row of this.list.children) {
      const herd = herds.get(row.entry[0]);
      const { name } = row.entry[1];
      row.querySelector("bdi").textContent =
        herd?.count > 1 ? say("page_several", { name, count: herd.count }) : name;
      row.querySelector("small").textContent = herd ? inWords(herd) : say("page_gone");
    }
  }

  #row(row) {
    const { id, role, name } = row;
    const walk = { title: say("page_walk_to", { place: name }), onclick: () => this.visit(id) };
    const button = el("button", walk, picture(role, name), el("bdi"), el("small"));
    return Object.assign(el("li", {}, button), { entry: [id, row] });
  }
}

/** Nearest first. A herd goes by the lowest of its ids, which a shuffle of its members keeps. */
function inHerds(things) {
  const herds = [];
  for (const thing of things.toSorted((a, b) => a.metres - b.metres)) {
    const herd =
      thing.role === "creature" &&
      herds.find(
        ({ role, name, mine, at }) =>
          role === thing.role &&
          name === thing.name &&
          mine === thing.mine &&
          distance(at, thing.at) <= HERD,
      );
    if (herd) Object.assign(herd, { id: [herd.id, thing.id].sort()[0], count: herd.count + 1 });
    else herds.push({ ...thing, count: 1 });
  }
  return herds;
}

export function showBelongings({ goods, quests }) {
  showList(byId("goods"), goods, ({ good, name, count }) =>
    el(
      "li",
      {},
      picture("ware", good),
      el("span", {}, el("b", {}, count.toLocaleString()), ` ${name}`),
    ),
  );
  const share = ({ name, count, held }) =>
    el(
      "label",
      {},
      say("page_quest_share", { held, count, goods: name }),
      el("progress", { value: held, max: count }),
    );
  const unfinishedFirst = quests.toSorted((a, b) => a.done - b.done);
  showList(byId("quests"), unfinishedFirst, ({ title, summary, done, needs }) =>
    el(
      "li",
      { class: done ? "done" : null },
      el("b", {}, title, done && el("span", { class: "unseen" }, ` ${say("page_quest_done")}`)),
      ...needs.map(share),
      el("p", {}, summary),
    ),
  );
}
