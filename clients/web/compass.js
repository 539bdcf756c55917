// Distance and bearing in words, as the server gives them. Metres; x runs east and y north.

import { say } from "./says.js";

const POINTS = [
  "north",
  "north east",
  "east",
  "south east",
  "south",
  "south west",
  "west",
  "north west",
];
const HERE = 3;

export const distance = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1);

export function way(from, to) {
  const gap = distance(from, to);
  const eighths = Math.round(Math.atan2(to[0] - from[0], to[1] - from[1]) / (Math.PI / 4));
  return { metres: Math.round(gap), bearing: gap < HERE ? null : POINTS.at(eighths) };
}

export function inWords({ metres, bearing }) {
  if (!bearing) return say("way_here");
  return say("page_way", {
    distance: say("page_distance", { metres }),
    bearing: say(`compass_${bearing.replace(" ", "_")}`),
  });
}
