// The lists beside the map: what is about, what the player carries, and their quests.

import { inWords } from "./compass.js";
import { byId, el, showList } from "./dom.js";
import { picture } from "./looks.js";
import { say } from "./says.js";

const LISTED = 40;

/** The map in words, which is also the way to use it by keyboard or screen reader. */
export function showNearby(things, visit) {
  const list = byId("nearby");
  const nearest = things.toSorted((a, b) => a.metres - b.metres).slice(0, LISTED);
  const rows = nearest.map(({ id, role, name }) => ({ id, role, name }));
  // Rows that changed places under the pointer or the focus would be hard to pick.
  if (!list.matches(":hover, :has(:focus-visible)") || !list.children.length) {
    showList(list, rows, ({ id, role, name }) =>
      el(
        "li",
        { "data-id": id },
        el(
          "button",
          { title: say("page_walk_to", { place: name }), onclick: () => visit(id) },
          picture(role, name),
          el("bdi", {}, name),
          el("small"),
        ),
      ),
    );
  }
  const known = new Map(things.map((thing) => [thing.id, thing]));
  for (const row of list.children) {
    const thing = known.get(row.dataset.id);
    row.querySelector("small").textContent = thing ? inWords(thing) : say("page_gone");
  }
}

export function showBelongings({ goods, quests }) {
  showList(byId("goods"), goods, ({ good, name, count }) =>
    el(
      "li",
      {},
      picture("pile", good),
      el("span", {}, el("b", {}, count.toLocaleString()), ` ${name}`),
    ),
  );
  showList(byId("quests"), quests, ({ title, summary, done }) =>
    el(
      "li",
      { class: done ? "done" : null },
      el("b", {}, title, done && el("span", { class: "unseen" }, ` ${say("page_quest_done")}`)),
      el("p", {}, summary),
    ),
  );
}
