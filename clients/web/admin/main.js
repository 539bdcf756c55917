// The operator's page: its panels, and the feed that fills them.

import { byId } from "../dom.js";
import { offerThemes } from "../theme.js";
import { Feed } from "./feed.js";
import { arrange } from "./layout.js";
import { gaps } from "./panels/gaps.js";
import { health, troubles } from "./panels/health.js";
import { map } from "./panels/map.js";
import { minds } from "./panels/minds.js";
import { players } from "./panels/players.js";
import { questions } from "./panels/questions.js";
import { rumours } from "./panels/rumours.js";
import { sanctions } from "./panels/sanctions.js";
import { token } from "./server.js";
import { showStatus } from "./status.js";

/** In the order of the page. `layout.js` says what a panel is. */
const PANELS = [players, map, sanctions, health, questions, gaps, minds, rumours];

const doorway = byId("doorway");
const find = byId("find");

const feed = new Feed({
  show(state) {
    byId("game").textContent = state.game;
    byId("counts").textContent = `${state.counts.players} playing, ${state.counts.npcs} NPCs`;
    for (const panel of PANELS) panel.show(state);
  },
  judge: (state, doubt) => showStatus(state?.game, doubt, state ? troubles(state) : []),
  refused: () => askForToken("That is not the token."),
});

function askForToken(note = "") {
  token.forget();
  byId("doorway-note").textContent = note;
  doorway.showModal();
}

function search() {
  for (const panel of PANELS) panel.searching?.();
  feed.search(find.value.trim());
}

arrange(PANELS);
offerThemes(byId("theme"));
find.addEventListener("input", search);
addEventListener("deed", () => feed.refresh());
doorway.addEventListener("submit", (event) => {
  event.preventDefault();
  token.keep(byId("token").value.trim());
  event.target.reset();
  doorway.close();
  feed.refresh();
});
// Not every browser honours `closedby`.
doorway.addEventListener("close", () => token.held || doorway.showModal());
byId("sign-out").addEventListener("click", () => {
  token.forget();
  location.reload();
});
if (!token.held) askForToken();
search();
