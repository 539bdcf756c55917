// The lists on the operator's page, one function for each kind of row.

import { byId, el, showList } from "../dom.js";
import { picture } from "../looks.js";

/** With no more minds listed than this, each shows the branches that failed as well. */
const FEW = 3;

const clock = (seconds) => new Date(seconds * 1000).toLocaleTimeString();
const badge = (text, kind = "") => el("span", { class: `badge ${kind}` }, text);
const row = (...cells) => el("li", { class: "line" }, ...cells);
const detail = (text) => el("small", {}, text);

export function showPanels(
  { game, counts, problems, questions, players, bans, mutes, minds, gaps, workers },
  sanction,
) {
  const action = (label, deed, target) =>
    el(
      "button",
      { class: "chip", "aria-label": `${label}: ${target}`, onclick: () => sanction(deed, target) },
      label,
    );
  byId("game").textContent = game;
  byId("counts").textContent = `${counts.players} playing, ${counts.npcs} NPCs`;
  byId("trouble").hidden = !problems.length;
  showList(byId("problems"), problems, problem);
  showList(byId("questions"), questions, question);
  showList(byId("players"), players, (one) => player(one, action));
  showList(byId("bans"), bans, ({ target, reason }) =>
    row(el("bdi", {}, target), detail(reason), action("Lift", "unban", target)),
  );
  showList(byId("mutes"), mutes, (name) => row(el("bdi", {}, name), action("Lift", "unmute", name)));
  showList(byId("minds"), minds.length > FEW ? minds.map(runningOnly) : minds, mind);
  showList(byId("gaps"), gaps, gap);
  showList(byId("workers"), workers ? busRows(workers) : [], ([name, state, healthy, more]) =>
    row(el("b", {}, name), badge(state, healthy ? "good" : "bad"), detail(more)),
  );
}

function problem({ severity, text }) {
  return row(badge(severity, severity === "error" ? "bad" : ""), el("code", {}, text));
}

function question({ time, text, replies }) {
  const answers = replies.map(({ speaker, words, outcome, sources }) =>
    el(
      "p",
      { class: "answer" },
      badge(outcome, { fact: "good", miss: "bad" }[outcome]),
      ` ${speaker}: ${words} `,
      el("code", {}, sources.join(" ")),
    ),
  );
  return el(
    "li",
    {},
    el("p", { class: "line" }, el("bdi", {}, text), el("time", {}, clock(time))),
    ...answers,
  );
}

function player({ name, registered, muted, address, via, since }, action) {
  return row(
    el("bdi", {}, name),
    detail(`${registered ? "registered" : "guest"}, ${via}, ${address}, since ${clock(since)}`),
    el(
      "span",
      { class: "actions" },
      muted ? action("Unmute", "unmute", name) : action("Mute", "mute", name),
      action("Kick", "kick", name),
      action("Ban", "ban", name),
      action("Ban address", "ban", address),
    ),
  );
}

function runningOnly(one) {
  const running = (one.doing ?? "").split("\n").filter((line) => line.endsWith(": running"));
  return { ...one, doing: running.map((line) => line.replace(/: running$/, "")).join("\n") };
}

function mind({ role, name, doing }) {
  return el(
    "li",
    { class: "mind" },
    picture(role, name),
    el("bdi", {}, name),
    el("code", {}, doing || "idle"),
  );
}

function gap({ questions: [first, ...others], count, advice }) {
  return el(
    "li",
    {},
    el("p", { class: "line" }, el("bdi", {}, first), badge(`${count}×`)),
    ...others.map((text) => el("p", { class: "line" }, el("bdi", {}, text))),
    el("p", { class: "answer" }, ...advice.split("`").map(asCodeIfOdd)),
  );
}

function asCodeIfOdd(text, at) {
  return at % 2 ? el("code", {}, text) : text;
}

function busRows({ broker, workers, waiting, dropped }) {
  const drops = Object.entries(dropped)
    .filter(([, count]) => count)
    .map(([reason, count]) => `${count} ${reason}`);
  return [
    [
      "Broker",
      broker ?? "not connected",
      broker,
      `${waiting} questions waiting; dropped: ${drops.join(", ") || "none"}`,
    ],
    ...workers.map(({ name, state, npcs, lag }) => [
      name,
      state,
      state === "hosting",
      `${npcs} NPCs, ${lag.toFixed(1)} s behind`,
    ]),
  ];
}
