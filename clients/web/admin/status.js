// The line that stays in view, and the tab's title: is the page current, and is anything wrong?

import { byId, el, showList } from "../dom.js";

export function showStatus(game = "Townsfolk", doubt, [worst, ...others]) {
  const more = others.length ? ` (and ${others.length} more)` : "";
  const parts = doubt ? [{ text: doubt }] : [{ text: "Live" }];
  if (worst && !doubt) parts.push({ text: worst.title + more, href: "#health" });
  showList(byId("status"), parts, ({ text, href }) => el(href ? "a" : "b", { href }, text));
  document.body.classList.toggle("stale", Boolean(doubt));
  const title = `${doubt ? "(out of date) " : worst ? "(!) " : ""}${game}: operator`;
  if (document.title !== title) document.title = title;
}
