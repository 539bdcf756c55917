// The latest lines that NPCs heard, and what came of each.

import { el, showList } from "../../dom.js";
import { badge, clock, counted, line, list } from "../parts.js";

const rows = list("questions", "Nobody has asked anything yet.");

/** The world answers an order as it would the typed command, so the NPC has no words of its own. */
function ordered({ verb, good, count }) {
  if (verb === "duel") return `took it as a challenge to cards, for ${counted(count, "coin")}.`;
  return `took it as an order: ${verb} ${count || "all"} × ${good}.`;
}

function reply({ speaker, words, order, outcome, sources }) {
  return el(
    "p",
    {},
    badge(outcome, { fact: "good", miss: "bad" }[outcome]),
    order && !words ? ` ${speaker} ${ordered(order)}` : ` ${speaker}: ${words} `,
    el("code", { class: "source" }, sources.join(" ")),
  );
}

function question({ time, text, replies }) {
  return el(
    "li",
    {},
    line(el("bdi", { class: "wide" }, text), el("time", {}, clock(time))),
    ...(replies.length ? replies.map(reply) : [el("small", {}, "No NPC replied.")]),
  );
}

export const questions = {
  id: "questions",
  tab: "Questions",
  title: "Recent questions",
  content: [rows],
  show: (state) => showList(rows, state.questions, question),
};
