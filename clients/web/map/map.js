// The live map. It draws frame after frame only while something on it is moving.

import { distance } from "../compass.js";
import { el, svg } from "../dom.js";
import { say } from "../says.js";
import { Arrow } from "./arrow.js";
import { Camera, steer } from "./camera.js";
import { Ground } from "./ground.js";
import { Instruments } from "./instruments.js";
import { placeLabels } from "./labels.js";
import { paintSky, paintUnknown } from "./light.js";
import { Marker, seatApart, thinned } from "./marker.js";

const ME = "me";
const MOST_FOOTPRINTS = 600;
const CLOCK_STEP = 2000;
const STRIDE = 8;
const ARROW_KEYS = { ArrowUp: [0, 1], ArrowDown: [0, -1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** The washes are so soft that a fraction of the pixels will do. */
const WASH_DETAIL = 0.25;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class VillageMap {
  /** How far the player sees, in metres. */
  sight = 0;
  /** Seconds from one midnight to the next. */
  day = Infinity;
  #camera = new Camera();
  #ground = new Ground(() => this.#repaint());
  #markers = new Map();
  #arrows = [];
  #footprints = [];
  #scene = { hour: 12, things: [], time: 0 };
  #painted = "";
  #due = false;

  #land = el("canvas");
  #unknown = el("canvas");
  #sky = el("canvas", { class: "sky" });
  #earshot = svg("circle", { class: "earshot" });
  #goal = svg("path", { class: "goal", d: "M-6-5L6 5M6-5L-6 5" });
  #ink = svg("svg", { class: "ink" });
  #figures = el("div", { class: "figures" });
  #labels = el("div");

  /** With no `walk`, this is an onlooker's map: no player, and the whole world in view. */
  constructor(frame, { walk, follow, pick, interval = 200 }) {
    Object.assign(this, { frame, walk, follow, interval });
    const marks = svg("svg", {}, this.#earshot, this.#goal);
    const layers = [
      this.#land,
      this.#unknown,
      marks,
      this.#figures,
      this.#sky,
      this.#ink,
      this.#labels,
    ];
    const surface = el("div", { class: "surface", "aria-hidden": "true" }, ...layers);
    const camera = this.#camera;
    this.instruments = new Instruments([
      ["+", say("page_zoom_in"), () => this.#look(() => camera.zoom(1.5))],
      ["−", say("page_zoom_out"), () => this.#look(() => camera.zoom(1 / 1.5))],
      ["⤢", say("page_zoom_fit"), () => this.#look(() => this.#fit())],
      ...(walk ? [["◎", say("page_zoom_home"), () => this.#look(() => camera.home())]] : []),
    ]);
    frame.classList.add("map");
    frame.append(surface, ...this.instruments.parts);
    steer(camera, surface, {
      moved: () => this.#redraw(),
      tapped(target, at) {
        const id = target.closest("[data-id]")?.dataset.id;
        if (id) pick(id);
        else walk?.(at);
      },
    });
    frame.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => this.#resize()).observe(frame);
    addEventListener("themechange", () => this.#repaint());
    // No update comes while nothing moves, but the sun still sets.
    setInterval(() => this.#redraw(), CLOCK_STEP);
  }

  /** A `surroundings` message, with the player's name as `me`. */
  show(scene) {
    const first = !this.#markers.size;
    const { me, at, heading } = scene;
    const things = at
      ? [{ id: ME, role: "player", name: me, at, isMe: true }, ...scene.things]
      : scene.things;
    if (heading && `${heading}` !== `${this.#scene.heading}`) this.#camera.following = true;
    this.#scene = { ...scene, things, time: performance.now() };
    if (first && !at) this.#fit();
    if (at && this.#footprints.every((print) => distance(print, at) > this.sight / 4)) {
      this.#footprints = [...this.#footprints.slice(-MOST_FOOTPRINTS), at];
    }
    this.#mark(things);
    if (this.#ground.settle(things.filter(({ role }) => role === "place"))) this.#painted = "";
    this.#redraw();
  }

  point(directions) {
    this.#arrows.forEach((arrow) => arrow.remove());
    this.#arrows = directions.map(
      (direction) => new Arrow(direction, () => this.follow(direction)),
    );
    this.#ink.append(...this.#arrows.map(({ drawing }) => drawing));
    this.frame.append(...this.#arrows.map(({ tag }) => tag));
    this.#redraw();
  }

  speak(name) {
    for (const marker of this.#markers.values())
      if (marker.name === name && !marker.isMe) marker.speak();
  }

  /** Another character has not been where the last one went. */
  forget() {
    this.#footprints = [];
    this.#mark([]);
    this.#ground = new Ground(() => this.#repaint());
    this.#painted = "";
    this.point([]);
  }

  #mark(things) {
    const old = this.#markers;
    const now = performance.now();
    this.#markers = new Map();
    for (const thing of thinned(things, this.#camera)) {
      let marker = old.get(thing.id);
      if (marker?.name === thing.name) {
        old.delete(thing.id);
      } else {
        marker = new Marker(thing);
        this.#figures.append(marker.figure);
        this.#labels.append(marker.label);
      }
      // A little longer than the wait for the next update, so that a late one causes no halt.
      marker.update(thing, now, stillness.matches ? 1 : this.interval * 1.2);
      this.#markers.set(thing.id, marker);
    }
    old.forEach((marker) => marker.remove());
    seatApart([...this.#markers.values()]);
  }

  #press(event) {
    const camera = this.#camera;
    const step = ARROW_KEYS[event.key];
    const zoom = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
    if (!(step || zoom) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const stride = (from, metres) => from.map((value, axis) => value + step[axis] * metres);
    if (zoom) camera.zoom(zoom);
    else if (!this.walk) camera.at = stride(camera.at, 80 / camera.scale);
    // A held key repeats faster than the server takes lines.
    else if (!event.repeat || !this.#scene.heading) this.walk(stride(this.#scene.at, STRIDE));
    this.#redraw();
  }

  #fit() {
    this.#camera.fit(this.#scene.things.map(({ at }) => at));
  }

  #look(change) {
    change();
    this.#redraw();
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.frame;
    if (!width || !height) return;
    const first = !this.#camera.width;
    Object.assign(this.#camera, { width, height });
    if (first) this.walk ? this.#camera.home() : this.#fit();
    const details = [
      [this.#land, Math.min(2, devicePixelRatio)],
      [this.#unknown, WASH_DETAIL],
      [this.#sky, WASH_DETAIL],
    ];
    for (const [canvas, detail] of details) {
      Object.assign(canvas, {
        width: Math.ceil(width * detail),
        height: Math.ceil(height * detail),
      });
      canvas.getContext("2d").scale(canvas.width / width, canvas.height / height);
    }
    this.#painted = "";
    this.#draw();
  }

  #repaint() {
    this.#painted = "";
    this.#redraw();
  }

  #redraw() {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => {
      this.#due = false;
      this.#draw();
    });
  }

  #draw() {
    const camera = this.#camera;
    if (!camera.width || !this.frame.clientWidth) return;
    const now = performance.now();
    const markers = [...this.#markers.values()];
    if (markers.filter((marker) => marker.advance(now)).length) this.#redraw();
    const me = this.#markers.get(ME);
    if (me && camera.following) camera.at = me.at;
    this.#paintLand();
    const hour = (this.#scene.hour + ((now - this.#scene.time) / 1000 / this.day) * 24) % 24;
    this.instruments.draw(camera, hour);
    const taken = [...this.instruments.boxes, ...(me ? this.#drawAround(me) : [])];
    markers.forEach((marker) => marker.draw(camera));
    const visible = markers
      .filter(({ lamp }) => camera.sees(lamp, 100))
      .sort((a, b) => a.rank - b.rank);
    markers
      .filter(({ lamp }) => !camera.sees(lamp, 100))
      .forEach((marker) => marker.putLabel(null));
    placeLabels(visible, taken, camera);
    const lamps = visible.filter(({ hasLamp }) => hasLamp).map(({ lamp }) => lamp);
    paintSky(this.#sky.getContext("2d"), camera, hour, lamps);
  }

  #paintLand() {
    const camera = this.#camera;
    const view = `${camera.at} ${camera.scale} ${this.#footprints.at(-1)}`;
    if (view === this.#painted) return;
    this.#painted = view;
    this.#ground.paint(this.#land.getContext("2d"), camera);
    if (!this.#scene.at) return;
    const parchment = getComputedStyle(this.frame).backgroundColor;
    paintUnknown(
      this.#unknown.getContext("2d"),
      camera,
      parchment,
      [...this.#footprints, this.#scene.at],
      this.sight,
    );
  }

  /** Earshot, the end of the walk and the arrows. Returns the boxes that labels must avoid. */
  #drawAround(me) {
    const camera = this.#camera;
    const { earshot, heading } = this.#scene;
    this.#earshot.setAttribute("r", earshot * camera.scale);
    this.#earshot.setAttribute("transform", `translate(${camera.toScreen(me.at)})`);
    this.#goal.setAttribute(
      "transform",
      heading ? `translate(${camera.toScreen(heading)})` : "scale(0)",
    );
    const boxes = this.#arrows.map((arrow) => arrow.draw(camera, me.at) ?? arrow.remove());
    this.#arrows = this.#arrows.filter((_, index) => boxes[index]);
    return boxes.filter(Boolean).flat();
  }
}
