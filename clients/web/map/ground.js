// Paints the land: meadow, footpaths and scenery, all worked out from the coordinates alone.

import { chanceAt } from "../chance.js";
import { distance } from "../compass.js";
import { spriteOf } from "../looks.js";
import { glow } from "./light.js";
import { pathsBetween } from "./paths.js";

const SCENERY = { tuft: 0, daisies: 1, poppies: 2, stones: 3, bush: 4, oak: 5, lime: 6, fir: 7 };
const IN_THE_OPEN = [
  "tuft",
  "tuft",
  "tuft",
  "tuft",
  "tuft",
  "tuft",
  "daisies",
  "daisies",
  "poppies",
  "stones",
  "bush",
];
const IN_A_WOOD = ["oak", "oak", "lime", "fir"];
const MEADOW = "#b7cd7e";
const PATCHES = ["214 224 146", "150 184 100", "200 214 126", "162 194 118"];
const EARTH = "#e8d5a0";
const VERGE = "#aeb46f";
const MOST_PLACES = 200;
const CELL = 3;
const FOREST = 30;

const cellOf = ([x, y]) => `${Math.floor(x / CELL)},${Math.floor(y / CELL)}`;

export class Ground {
  #sheet = null;
  #signature = "";
  #clearings = [];
  #forests = [];
  #paths = [];
  #trodden = new Set();

  constructor(onReady) {
    const image = new Image();
    image.src = new URL("scenery.svg", import.meta.url);
    image.onload = () => {
      // Drawing an SVG is slow, and a frame draws hundreds.
      this.#sheet = new OffscreenCanvas(image.width, image.height);
      this.#sheet.getContext("2d").drawImage(image, 0, 0);
      onReady();
    };
  }

  /** Lays the land out around these places. Returns whether anything changed. */
  settle(all) {
    const places = all.slice(0, MOST_PLACES);
    const signature = places
      .map(({ at }) => `${at}`)
      .sort()
      .join(" ");
    if (signature === this.#signature) return false;
    this.#signature = signature;
    const wooded = Map.groupBy(places, ({ name }) => spriteOf("place", name) === "forest");
    [this.#forests, this.#clearings] = [true, false].map((key) =>
      (wooded.get(key) ?? []).map(({ at }) => at),
    );
    this.#paths = pathsBetween(places.map(({ at }) => at));
    const around = ([x, y], reach) =>
      [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [x + dx * reach, y + dy * reach]));
    const bare = [
      ...this.#paths.flat().map((at) => around(at, 1.2)),
      ...this.#clearings.map((at) => around(at, 3.5)),
    ];
    this.#trodden = new Set(bare.flat().map(cellOf));
    return true;
  }

  paint(pen, camera) {
    pen.fillStyle = MEADOW;
    pen.fillRect(0, 0, camera.width, camera.height);
    for (const { at, size, chance } of scatter(camera, 16, 110, 2)) {
      glow(
        pen,
        camera.toScreen(at),
        size * camera.scale * 0.9,
        PATCHES[Math.floor(chance * PATCHES.length)],
        0.6,
      );
    }
    for (const at of this.#forests)
      glow(pen, camera.toScreen(at), FOREST * 1.3 * camera.scale, "98 142 78", 0.7);
    this.#paintPaths(pen, camera);
    if (this.#sheet) this.#paintScenery(pen, camera);
  }

  #paintPaths(pen, camera) {
    const [paths, yards] = [new Path2D(), new Path2D()];
    for (const path of this.#paths) {
      paths.moveTo(...camera.toScreen(path[0]));
      for (const at of path) paths.lineTo(...camera.toScreen(at));
    }
    const radius = 52 * camera.pictureSize;
    for (const [left, top] of this.#clearings.map((at) => camera.toScreen(at))) {
      yards.moveTo(left + radius, top);
      yards.ellipse(left, top, radius, radius * 0.42, 0, 0, 2 * Math.PI);
    }
    const width = Math.max(3, camera.scale * 1.7);
    Object.assign(pen, { lineCap: "round", lineJoin: "round", fillStyle: EARTH });
    for (const [strokeStyle, lineWidth] of [
      [VERGE, width + 3],
      [EARTH, width],
    ]) {
      Object.assign(pen, { strokeStyle, lineWidth });
      pen.stroke(paths);
      pen.stroke(yards);
    }
    pen.fill(yards);
  }

  #paintScenery(pen, camera) {
    const side = this.#sheet.height;
    for (const { at, chance, luck } of scatter(camera, 4, 17, 4)) {
      if (this.#trodden.has(cellOf(at))) continue;
      const choices = chance < this.#woodedness(at) ? IN_A_WOOD : IN_THE_OPEN;
      if (choices === IN_THE_OPEN && chance < 1 - Math.min(0.5, camera.scale / 14)) continue;
      const size = (62 + 22 * ((luck * 97) % 1)) * camera.pictureSize;
      const [left, top] = camera.toScreen(at);
      const column = SCENERY[choices[Math.floor(luck * choices.length)]];
      pen.drawImage(
        this.#sheet,
        column * side,
        0,
        side,
        side,
        left - size / 2,
        top - size * 0.9,
        size,
        size,
      );
    }
  }

  /** The chance of a tree: high in a forest, some around a building, and in the wild in copses. */
  #woodedness(at) {
    const nearest = (points) =>
      points.reduce((least, point) => Math.min(least, distance(at, point)), Infinity);
    const [toClearing, toForest] = [nearest(this.#clearings), nearest(this.#forests)];
    if (toClearing < 9 || toForest < 6) return 0;
    if (toClearing < 12) return 0.3;
    const [x, y] = at;
    const copse = Math.sin(x / 11 + 2 * Math.sin(y / 23)) * Math.sin(y / 9 + 2 * Math.sin(x / 29));
    const wildness = Math.min(1, Math.max(0, toClearing - 24) / 8);
    return Math.max(
      0.02,
      wildness * (copse - 0.4) * 1.3,
      Math.min(0.8, 2 * (1 - toForest / FOREST)),
    );
  }
}

/**
 * One chance spot in each square of a grid over the screen, from back to front. The squares are
 * `metres` wide, doubled until they cover `pixels`, so a frame costs the same at any zoom.
 */
function* scatter(camera, metres, pixels, margin) {
  const size = metres * 2 ** Math.max(0, Math.ceil(Math.log2(pixels / (metres * camera.scale))));
  const [west, north] = camera.toWorld([0, 0]).map((edge) => Math.floor(edge / size));
  const [east, south] = camera
    .toWorld([camera.width, camera.height])
    .map((edge) => Math.floor(edge / size));
  for (let row = north + margin; row >= south - margin; row--) {
    for (let column = west - margin; column <= east + margin; column++) {
      const [dx, dy, chance, luck] = [0, 1, 2, 3].map((salt) =>
        chanceAt(column, row, salt + metres),
      );
      yield { at: [(column + dx * 0.85) * size, (row + dy * 0.6) * size], size, chance, luck };
    }
  }
}
