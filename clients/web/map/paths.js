// Footpaths between places. They are decoration: a player may walk anywhere.

import { chanceAt } from "../chance.js";
import { distance } from "../compass.js";

const LONGEST = 300;
const STEP = 2;

/** The fewest metres of path that join all the points (Prim's algorithm), each as a polyline. */
export function pathsBetween(points) {
  const paths = [];
  let [latest, ...rest] = points;
  let waiting = rest.map((to) => ({ to, gap: Infinity }));
  while (waiting.length) {
    for (const link of waiting) {
      const gap = distance(latest, link.to);
      if (gap < link.gap) Object.assign(link, { from: latest, gap });
    }
    const next = waiting.reduce((best, link) => (link.gap < best.gap ? link : best));
    if (next.gap > 0 && next.gap < LONGEST) paths.push(winding(next));
    waiting = waiting.filter((link) => link !== next);
    latest = next.to;
  }
  return paths;
}

function winding({ from, to, gap }) {
  // In a fixed order, so that the path is the same whichever end was found first.
  const [[x1, y1], [x2, y2]] = [from, to].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const bend = (salt) => chanceAt(Math.round(x1 + x2), Math.round(y1 + y2), salt) - 0.5;
  const steps = Math.max(12, Math.ceil(gap / STEP));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = step / steps;
    const aside =
      0.2 * bend(0) * Math.sin(along * Math.PI) + 0.16 * bend(1) * Math.sin(along * 2 * Math.PI);
    return [x1 + (x2 - x1) * along - (y2 - y1) * aside, y1 + (y2 - y1) * along + (x2 - x1) * aside];
  });
}
