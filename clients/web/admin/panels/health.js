// What keeps the game from being played as written: faults, the files' problems, and the workers.

import { el, showList } from "../../dom.js";
import { badge, counted, line, list, remark, withCode } from "../parts.js";

const faults = list("troubles", "Nothing is failing.");
const problems = list("problems", "");
const checking = remark();
const workers = list("workers", "The minds run in the server's own process.");

/** Each `{ title, advice }`, the worst first. */
export function troubles({ saving, overloaded, workers: bus, counts, problems }) {
  const isHosted = !bus || bus.workers.some(({ state }) => state === "hosting");
  const rules = [
    [saving, "Saving has failed", `${saving}. Trades are refused until it works again.`],
    [
      bus && !bus.broker,
      "The broker is out of reach",
      "No NPC can answer or move until it is back.",
    ],
    [
      bus?.broker && !isHosted,
      "No worker is hosting the NPCs",
      "None can answer or move. Start one with `townsfolk minds`.",
    ],
    [
      isHosted && counts.silent,
      "Some minds do not answer",
      "Their worker is stalled, or has only just left.",
    ],
    [
      overloaded,
      "Free lines come faster than they can be read",
      "Some players are told to ask again. Add workers, with `--workers` or `townsfolk minds`.",
    ],
    [
      problems.some(({ severity }) => severity === "error"),
      "An edit is not live",
      "The game goes on as it was until the errors below are mended.",
    ],
    [
      counts.crashed,
      `${counted(counts.crashed, "tree")} crashed`,
      "A crashed tree is off until it is edited. It heads the list of minds, and the log has more.",
    ],
  ];
  return rules.filter(([applies]) => applies).map(([, title, advice]) => ({ title, advice }));
}

function trouble({ title, advice }) {
  return el("li", {}, el("b", { class: "bad" }, `${title}. `), ...withCode(advice));
}

function problem({ severity, text }) {
  const kind = severity === "error" ? "bad" : "";
  return el("li", {}, badge(severity, kind), " ", el("code", {}, text.replace(" warning:", "")));
}

function busRows({ broker, workers, waiting, dropped }) {
  const drops = Object.entries(dropped)
    .filter(([, count]) => count)
    .map(([reason, count]) => `${count} ${reason}`);
  const traffic = `${counted(waiting, "question")} waiting; dropped: ${drops.join(", ") || "none"}`;
  return [
    ["Broker", broker ?? "not connected", broker, traffic],
    ...workers.map(({ name, state, npcs, lag }) => [
      name,
      state,
      state === "hosting",
      `${counted(npcs, "NPC")}, ${lag.toFixed(1)} s behind`,
    ]),
  ];
}

function busRow([name, state, isWell, more]) {
  return el(
    "li",
    {},
    line(el("b", {}, name), badge(state, isWell ? "good" : "bad")),
    el("small", {}, more),
  );
}

export const health = {
  id: "health",
  tab: "Health",
  title: "Health",
  content: [
    faults,
    el("h3", {}, "Workers"),
    workers,
    el("h3", {}, "The game's files"),
    checking,
    problems,
  ],
  show(state) {
    const { behind, totals } = state;
    showList(faults, troubles(state), trouble);
    showList(workers, state.workers ? busRows(state.workers) : [], busRow);
    showList(problems, state.problems, problem);
    problems.dataset.empty = behind.problems ? "" : "Nothing to mend.";
    checking.textContent =
      behind.problems ??
      (totals.problems > state.problems.length
        ? `The first of ${totals.problems}. townsfolk check lists them all.`
        : "");
  },
};
