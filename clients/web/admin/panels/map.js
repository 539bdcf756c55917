// Everyone, on the map. A click on someone finds them in the lists.

import { byId, el } from "../../dom.js";
import { VillageMap } from "../../map/map.js";
import { INTERVAL } from "../feed.js";
import { open } from "../layout.js";

const LISTED_IN = { player: "players", npc: "minds", creature: "minds" };

const frame = el("div", {
  id: "map",
  role: "application",
  tabindex: 0,
  "aria-label": "Map of everyone. The arrow keys pan; plus and minus zoom.",
});
const village = new VillageMap(frame, { interval: INTERVAL, pick });
let things = [];

function pick(id) {
  const thing = things.find((each) => each.id === id);
  if (!LISTED_IN[thing?.role]) return;
  byId("find").value = thing.name;
  byId("find").dispatchEvent(new Event("input"));
  open(LISTED_IN[thing.role]);
}

export const map = {
  id: "map",
  tab: "Map",
  title: "Map",
  content: [frame],
  show(state) {
    things = state.things;
    village.show(state);
  },
};
