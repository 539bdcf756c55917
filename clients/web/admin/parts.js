// Small pieces that the panels share.

import { el } from "../dom.js";

/** With the date, unless that is today's. */
export function clock(seconds) {
  const time = new Date(seconds * 1000);
  const isToday = time.toDateString() === new Date().toDateString();
  return isToday ? time.toLocaleTimeString() : time.toLocaleString();
}

export const counted = (count, noun) =>
  `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
export const badge = (text, kind = "") => el("span", { class: `badge ${kind}` }, text);
export const line = (...cells) => el("p", { class: "line" }, ...cells);
export const list = (id, empty) => el("ul", { id, "data-empty": empty });
export const remark = () => el("p", { class: "remark" });

/** Text in which `backticks` mark what is to be typed. */
export function withCode(text) {
  return text.split("`").map((part, at) => (at % 2 ? el("code", {}, part) : part));
}

/** Words a list that Find by name narrows: when it is empty, and when it is cut short. */
export function describeSearch(rows, footer, { find, cut_short }, none) {
  rows.dataset.empty = find ? `No name here has “${find}” in it.` : none;
  footer.textContent = cut_short[rows.id] ? "There are more. Find by name reaches them." : "";
}
