// Mutes and bans in one list, which reaches those who are not playing.

import { el } from "../../dom.js";
import { ban, perform } from "../deeds.js";
import { badge, line } from "../parts.js";
import { Rows } from "../rows.js";

const rows = new Rows("sanctions", "Nobody is muted or banned.", {
  key: ({ state, target }) => `${state} ${target}`,
  body: ({ state, target }) => [line(el("bdi", {}, target), badge(state, "bad"))],
  detail: ({ reason }) => reason ?? "",
  gone: "Has been lifted.",
  deeds: ({ label, route, target }, disabled) => [
    { label, route, target, done: "Lifted.", disabled },
  ],
});

const target = el("input", {
  "aria-label": "Name or address to ban",
  placeholder: "Name, address or network",
  maxlength: 100,
  autocapitalize: "off",
  required: "",
});
const result = el("output");
const form = el(
  "form",
  { id: "ban", onsubmit },
  target,
  el("button", { class: "chip" }, "Ban"),
  result,
);

async function onsubmit(event) {
  event.preventDefault();
  const tell = (value, className = "") => Object.assign(result, { value, className });
  if (await perform(ban(target.value.trim()), tell)) target.value = "";
}

export const sanctions = {
  id: "sanctions",
  tab: "Bans",
  title: "Mutes and bans",
  content: [form, rows.element],
  show({ mutes, bans }) {
    rows.show([
      ...mutes.map((target) => ({ target, state: "muted", label: "Unmute", route: "unmute" })),
      ...bans.map((one) => ({ ...one, state: "banned", label: "Unban", route: "unban" })),
    ]);
  },
};
