// Who is playing, with buttons to mute, kick and ban.

import { el } from "../../dom.js";
import { ban } from "../deeds.js";
import { badge, clock, counted, describeSearch, line, remark } from "../parts.js";
import { Rows } from "../rows.js";

const footer = remark();
const rows = new Rows("players", "", {
  // A guest's name is free for another as soon as they leave.
  key: ({ name, since }) => `${name} ${since}`,
  body: ({ name, registered, muted }) => [
    line(
      el("bdi", {}, name),
      badge(registered ? "registered" : "guest"),
      muted && badge("muted", "bad"),
    ),
  ],
  detail: ({ via, address, since }) => `${via}, ${address}, since ${clock(since)}`,
  gone: "Has left.",
  deeds: ({ name: target, muted, address, housemates }, disabled) => [
    muted
      ? { label: "Unmute", route: "unmute", target, done: `Unmuted ${target}.`, disabled }
      : { label: "Mute", route: "mute", target, done: `Muted ${target}.`, disabled },
    {
      label: "Kick",
      route: "kick",
      target,
      ask: `Kick ${target}?`,
      done: `Kicked ${target}.`,
      disabled,
    },
    ban(target),
    ban(address, {
      label: "Ban address",
      warning: housemates ? `That also puts out ${counted(housemates, "other player")}.` : "",
    }),
  ],
});

export const players = {
  id: "players",
  tab: "Players",
  title: "Players",
  content: [rows.element, footer],
  show(state) {
    describeSearch(rows.element, footer, state, "Nobody is playing.");
    rows.show(state.players);
  },
  searching() {
    rows.clear();
    rows.element.dataset.empty = "Looking…";
  },
};
