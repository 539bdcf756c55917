// What the tree of each NPC and creature is doing, or why it is not.

import { el, showList } from "../../dom.js";
import { picture } from "../../looks.js";
import { badge, describeSearch, line, list, remark } from "../parts.js";

/** With no more minds listed than this, each shows the branches that failed as well. */
const FEW = 3;
const RUNNING = /: running$/;
const STATES = {
  crashed: ["crashed", "bad"],
  silent: ["no host answers", "bad"],
  running: ["running", "good"],
  waiting: ["has nothing to do"],
  idle: ["no tree"],
};

const rows = list("minds", "");
const footer = remark();

function runningOnly(one) {
  if (one.state !== "running") return one;
  const lines = one.doing.split("\n").filter((text) => RUNNING.test(text));
  const doing = lines.map((text) => text.replace(RUNNING, "")).join("\n");
  return { ...one, doing, state: doing ? "running" : "waiting" };
}

function mind({ role, name, state, doing }) {
  return el(
    "li",
    { class: "mind" },
    picture(role, name),
    line(el("bdi", {}, name), badge(...STATES[state])),
    el("code", { class: "source" }, doing),
  );
}

export const minds = {
  id: "minds",
  tab: "Minds",
  title: "What each mind is doing",
  content: [rows, footer],
  show(state) {
    describeSearch(rows, footer, state, "The game has no NPCs.");
    showList(rows, state.minds.length > FEW ? state.minds.map(runningOnly) : state.minds, mind);
  },
  searching() {
    rows.replaceChildren();
    rows.dataset.empty = "Looking…";
  },
};
