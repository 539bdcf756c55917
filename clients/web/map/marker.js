// One person, creature, pile or place on the map: its picture, its label, and its walk.

import { distance } from "../compass.js";
import { el } from "../dom.js";
import { isPerson, picture, spriteOf } from "../looks.js";

/** Pixels at the usual zoom, how much of that the drawing fills across and up, and whose label wins. */
const ROLES = {
  npc: { size: 54, fills: [0.5, 0.8], rank: 1 },
  player: { size: 54, fills: [0.5, 0.8], rank: 2 },
  place: { size: 112, fills: [0.75, 0.68], rank: 3 },
  creature: { size: 38, fills: [0.85, 0.65], rank: 4 },
  pile: { size: 24, fills: [0.8, 0.8], rank: 5 },
};
const UNLIT = new Set([
  "forest",
  "water",
  "field",
  "mountain",
  "cave",
  "tomb",
  "signpost",
  "bridge",
]);
const SPEAKING = 2500;
const MOST_MARKERS = 250;
/** Metres within which two figures would hide each other, and pixels between seats. */
const [ELBOW_ROOM, SEAT_GAP] = [4, 22];
/** Seats lie as a sunflower's seeds do, each this far round from the last. */
const GOLDEN_ANGLE = 2.4;

/** Of too many to draw, the first in each square of a grid, so that the crowd keeps its shape. */
export function thinned(things, camera) {
  if (things.length <= MOST_MARKERS) return things;
  let kept = things.filter(({ at, isMe }) => isMe || camera.sees(camera.toScreen(at), 100));
  for (let side = 1; kept.length > MOST_MARKERS; side *= 1.5) {
    const squares = Map.groupBy(
      kept,
      ({ at }) => `${at.map((metres) => Math.floor(metres / side))}`,
    );
    kept = [...squares.values()].map(([first]) => first);
  }
  return kept;
}

/**
 * Players start on one spot and creatures follow them to it, so each takes a `seat` of its own
 * around that spot, and keeps it until another has it. Seat 0 is the spot itself.
 */
export function seatApart(markers) {
  const seated = [];
  for (const marker of markers.filter(({ mingles }) => mingles)) {
    const beside = seated.filter(({ goal }) => distance(goal, marker.goal) < ELBOW_ROOM);
    const taken = new Set(beside.map(({ seat }) => seat));
    if (taken.has(marker.seat)) for (marker.seat = 1; taken.has(marker.seat);) marker.seat++;
    seated.push(marker);
  }
}

export class Marker {
  seat = 0;
  #from;
  #to;
  #since = 0;
  #lasts = 1;
  #labelSize;
  #quiet;

  constructor({ id, role, name, at, isMe }) {
    Object.assign(this, { role, name, at, isMe, rank: isMe ? 0 : ROLES[role].rank });
    this.#from = this.#to = at;
    this.mingles = role === "player" || role === "creature";
    this.build = ROLES[isPerson(role, name) ? "npc" : role];
    this.minor = role === "creature" || role === "pile";
    this.hasLamp = !this.minor && !UNLIT.has(spriteOf(role, name));
    const kind = `${role}${isMe ? " me" : ""}`;
    this.figure = el("div", { class: `figure ${kind}`, "data-id": id }, picture(role, name));
    this.label = el("bdi", { class: `label ${kind}`, "data-id": id }, name);
  }

  /** Sets off for the thing's new position, to arrive as the next update is due. */
  update({ at, in_sight: inSight = true, mine = false }, now, lasts) {
    if (at[0] !== this.#to[0] || at[1] !== this.#to[1]) {
      if (at[0] !== this.#to[0]) this.figure.classList.toggle("westward", at[0] < this.#to[0]);
      [this.#from, this.#to, this.#since, this.#lasts] = [this.at, at, now, lasts];
    }
    for (const part of [this.figure, this.label]) {
      part.classList.toggle("remembered", !inSight);
      part.classList.toggle("mine", mine);
    }
  }

  get goal() {
    return this.#to;
  }

  /** Returns whether it is still on its way. */
  advance(now) {
    const share = Math.max(0, Math.min(1, (now - this.#since) / this.#lasts));
    this.at = this.#from.map((start, axis) => start + (this.#to[axis] - start) * share);
    this.figure.classList.toggle("walking", share < 1);
    return share < 1;
  }

  draw(camera) {
    const { size: usual, fills } = this.build;
    const size = usual * camera.pictureSize;
    const [x, y] = camera.toScreen(this.at);
    const out = Math.sqrt(this.seat) * SEAT_GAP * camera.pictureSize;
    const left = x + 1.3 * out * Math.cos(this.seat * GOLDEN_ANGLE);
    const ground = y + 0.8 * out * Math.sin(this.seat * GOLDEN_ANGLE);
    // A building stands just behind its spot, so that whoever is there stands at its door.
    const foot = ground - (this.role === "place" ? size * 0.08 : 0);
    this.box = [
      left - (size * fills[0]) / 2,
      foot - size * fills[1],
      size * fills[0],
      size * fills[1] + 2,
    ];
    this.lamp = [left, foot - size * 0.25];
    Object.assign(this.figure.style, {
      translate: `${left - size / 2}px ${foot - size * 0.9}px`,
      width: `${size}px`,
      zIndex: Math.round(foot) + (this.role === "place" ? 200 : 4000),
    });
  }

  get labelSize() {
    if (!this.#labelSize?.[0]) this.#labelSize = [this.label.offsetWidth, this.label.offsetHeight];
    return this.#labelSize;
  }

  putLabel(box) {
    this.label.classList.toggle("crowded", !box);
    if (box) this.label.style.translate = `${box[0]}px ${box[1]}px`;
  }

  speak() {
    this.figure.classList.add("speaking");
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => this.figure.classList.remove("speaking"), SPEAKING);
  }

  remove() {
    this.figure.remove();
    this.label.remove();
  }
}
