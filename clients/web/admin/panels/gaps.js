// What players asked and nobody knew, with what to write where.

import { el } from "../../dom.js";
import { badge, line, remark, withCode } from "../parts.js";
import { Rows } from "../rows.js";

const key = ({ id }) => id;
const note = remark();

const open = new Rows("gaps", "", {
  key,
  body: ({ questions: [first, ...others], count, advice, file, yaml }) => [
    line(el("bdi", { class: "wide" }, first), badge(`${count}×`)),
    ...others.map((text) => line(el("bdi", {}, text))),
    el("p", {}, ...withCode(advice)),
    yaml && el("pre", {}, el("code", {}, el("span", { class: "source" }, `# ${file}\n`), yaml)),
  ],
  detail: ({ npcs }) => `Asked of ${npcs.join(", ")}`,
  gone: "No longer listed.",
  deeds: ({ id, questions: [name] }, disabled) => [
    { label: "Dismiss", route: "dismiss", target: id, name, done: "Dismissed.", disabled },
  ],
});

const dismissed = new Rows("dismissed", "None.", {
  key,
  body: ({ question }) => [line(el("bdi", {}, question))],
  detail: () => "",
  gone: "No longer dismissed.",
  deeds: ({ id, question: name }, disabled) => [
    { label: "Restore", route: "restore", target: id, name, done: "Restored.", disabled },
  ],
});

export const gaps = {
  id: "gaps",
  tab: "Gaps",
  title: "Asked, and nobody knew",
  content: [
    note,
    open.element,
    el("details", {}, el("summary", {}, "Dismissed"), dismissed.element),
  ],
  show(state) {
    const { behind, totals } = state;
    note.textContent =
      behind.gaps ??
      (totals.gaps > state.gaps.length
        ? `The ${state.gaps.length} most asked. townsfolk gaps has more.`
        : "The most asked first.");
    open.element.dataset.empty = behind.gaps ? "" : "No gaps.";
    open.show(state.gaps);
    dismissed.show(state.dismissed);
  },
};
