// A direction that an NPC gave: an arrow from the player, with the distance still to go.

import { inWords, way } from "../compass.js";
import { el, svg } from "../dom.js";
import { say } from "../says.js";

const MARGIN = 56;
const GAP = 20;
/** How far the shaft bows out, as a share of its length. */
const BOW = 0.12;

export class Arrow {
  #shaft = svg("path", { class: "shaft" });
  #head = svg("path", { class: "head", d: "M4 0l-19-9l5 9l-5 9z" });
  #far = el("b");

  constructor(direction, onclick) {
    this.at = direction.at;
    this.drawing = svg("g", {}, this.#shaft, this.#head);
    this.tag = el(
      "button",
      { class: "tag", title: say("page_walk_to", { place: direction.name }), onclick },
      this.#far,
      el("bdi", {}, direction.name),
    );
  }

  /** Returns the boxes of its tag and its head, or null once the player has arrived. */
  draw(camera, from) {
    const togo = way(from, this.at);
    if (!togo.bearing) return null;
    this.#far.textContent = inWords(togo);
    const [x1, y1] = camera.toScreen(from);
    const [x2, y2] = camera.toScreen(this.at);
    const [dx, dy] = [x2 - x1, y2 - y1];
    const length = Math.hypot(dx, dy);
    // It stops at the edge of the map when the place lies beyond.
    const room = (start, delta, size) => {
      const margin = Math.min(MARGIN, size / 8);
      return delta ? ((delta > 0 ? size - margin : margin) - start) / delta : Infinity;
    };
    const end = Math.max(
      0,
      Math.min(1 - GAP / length, room(x1, dx, camera.width), room(y1, dy, camera.height)),
    );
    const start = Math.min(end, GAP / length);
    const point = (share, bow = 0) => [
      x1 + dx * share + dy * bow * (end - start),
      y1 + dy * share - dx * bow * (end - start),
    ];
    const [tip, bend] = [point(end), point((start + end) / 2, BOW)];
    this.#shaft.setAttribute("d", `M${point(start)}Q${bend} ${tip}`);
    // From the bearing, not from the shaft, which on a small map may have no length.
    const angle = ((Math.atan2(dy, dx) + Math.atan(2 * BOW)) * 180) / Math.PI;
    this.#head.setAttribute("transform", `translate(${tip}) rotate(${angle})`);
    const middle = point((start + end) / 2, BOW / 2);
    return [
      this.#putTag(camera, middle, [dy / length, -dx / length]),
      [tip[0] - 12, tip[1] - 12, 24, 24],
    ];
  }

  /** Beside the shaft, on the outside of its bow. */
  #putTag(camera, [x, y], [outX, outY]) {
    const { offsetWidth: width, offsetHeight: height } = this.tag;
    const clearance = (Math.abs(outX) * width + Math.abs(outY) * height) / 2 + 6;
    const left = Math.max(4, Math.min(camera.width - width - 4, x + outX * clearance - width / 2));
    const top = Math.max(
      4,
      Math.min(camera.height - height - 4, y + outY * clearance - height / 2),
    );
    this.tag.style.translate = `${left}px ${top}px`;
    return [left, top, width, height];
  }

  remove() {
    this.drawing.remove();
    this.tag.remove();
  }
}
