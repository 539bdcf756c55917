// Who has heard what, and from whom. It has a route of its own, which is read only while it shows.

import { el, showList } from "../../dom.js";
import { badge, counted, line, list, remark } from "../parts.js";
import { call } from "../server.js";

const PAUSE = 3000;

const rows = list("rumours", "Looking…");
const footer = remark();
let find = "";
let asked = { at: -Infinity };

function hearers({ hearers, hearer_count }) {
  const byTeller = new Map();
  for (const { npc, from } of hearers) byTeller.set(from, [...(byTeller.get(from) ?? []), npc]);
  const groups = [...byTeller].map(([from, names]) =>
    from ? `From ${from}: ${names.join(", ")}.` : `At first hand: ${names.join(", ")}.`,
  );
  const rest = hearer_count - hearers.length;
  return [...groups, ...(rest ? [`And ${rest.toLocaleString()} more.`] : [])].join(" ");
}

function rumour(one) {
  const rest = one.fact_count - one.facts.length;
  const what = one.deed ?? one.facts.join("; ") + (rest ? `; and ${counted(rest, "other")}` : "");
  return el(
    "li",
    {},
    line(el("bdi", { class: "wide" }, what), badge(counted(one.hearer_count, "NPC"))),
    el("p", {}, el("small", {}, hearers(one))),
    el("code", { class: "source" }, one.file ?? ""),
  );
}

async function read() {
  const now = (asked = { at: Infinity });
  try {
    const found = JSON.parse(await call(`rumours?${new URLSearchParams({ find })}`));
    if (now !== asked) return;
    rows.dataset.empty = find ? `No rumour has “${find}” in it.` : "No rumour is going round.";
    showList(rows, found.rumours, rumour);
    const rest = found.total - found.rumours.length;
    footer.textContent = rest ? `There are ${rest.toLocaleString()} more. Find reaches them.` : "";
  } catch {
    if (now === asked) footer.textContent = "This list could not be brought up to date.";
  }
  now.at = performance.now();
}

export const rumours = {
  id: "rumours",
  tab: "Rumours",
  title: "Who has heard what",
  content: [rows, footer],
  show(state) {
    find = state.find;
    if (performance.now() - asked.at > PAUSE && footer.parentElement.offsetHeight) read();
  },
  searching() {
    asked = { at: -Infinity };
    rows.replaceChildren();
    rows.dataset.empty = "Looking…";
  },
};
