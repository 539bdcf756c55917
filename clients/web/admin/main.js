// The operator's page: signs in, and asks for the state of the world once a second.

import { byId } from "../dom.js";
import { VillageMap } from "../map/map.js";
import { offerThemes } from "../theme.js";
import { showPanels } from "./panels.js";

const INTERVAL = 1000;

const doorway = byId("doorway");
const find = byId("find");
const map = new VillageMap(byId("map"), { interval: INTERVAL, pick });
let state = null;

const report = (text) => (byId("status").textContent = text);

function call(path, options) {
  const headers = { Authorization: `Bearer ${sessionStorage.getItem("token")}` };
  return fetch(`admin/${path}`, { ...options, headers });
}

async function refresh() {
  const response = await call(`state?${new URLSearchParams({ find: find.value })}`);
  if (response.status === 401) {
    byId("doorway-note").textContent = "That is not the token.";
    doorway.showModal();
    return;
  }
  const returned = !state;
  state = await response.json();
  if (returned) report("");
  map.show(state);
  showPanels(state, sanction);
}

async function keepRefreshing() {
  try {
    if (!doorway.open && !document.hidden) await refresh();
  } catch {
    state = null;
    report("The server is not answering.");
  }
  setTimeout(keepRefreshing, INTERVAL);
}

async function sanction(deed, target) {
  const reason =
    deed === "kick" || deed === "ban" ? prompt(`Why ${deed} ${target}? They will be told.`) : "";
  if (reason === null) return;
  const response = await call(deed, { method: "POST", body: JSON.stringify({ target, reason }) });
  report(response.ok ? `Done: ${deed} ${target}.` : await response.text());
  await refresh();
}

function pick(id) {
  find.value = state?.things.find((thing) => thing.id === id)?.name ?? "";
}

doorway.addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.setItem("token", byId("token").value.trim());
  event.target.reset();
  doorway.close();
  refresh();
});
byId("ban").addEventListener("submit", (event) => {
  event.preventDefault();
  sanction("ban", event.target.elements.target.value);
  event.target.reset();
});
offerThemes(byId("theme"));
if (!sessionStorage.getItem("token")) doorway.showModal();
keepRefreshing();
