// What sits in the map's corners: the time of day, the compass and scale, and the zoom buttons.

import { el, svg } from "../dom.js";
import { isNight } from "./light.js";

const TIMES = [
  [5, "Night"],
  [7, "Dawn"],
  [12, "Morning"],
  [17, "Afternoon"],
  [21, "Evening"],
  [25, "Night"],
];
const LONGEST_BAR = 90;

function rose() {
  const points = [0, 90, 180, 270].flatMap((turn) => [
    svg("path", {
      d: "M0 0L4-4L0-19z",
      class: turn ? "dark" : "north",
      transform: `rotate(${turn})`,
    }),
    svg("path", { d: "M0 0L-4-4L0-19z", transform: `rotate(${turn})` }),
  ]);
  return svg(
    "svg",
    { class: "rose", viewBox: "-22 -33 44 55" },
    svg("circle", { r: 12 }),
    ...points,
    svg("text", { y: -22 }, "N"),
  );
}

export class Instruments {
  #clock = el("p", { class: "clock" });
  #bar = el("span", { class: "bar" });

  /** `buttons` are [symbol, name, action]. */
  constructor(buttons) {
    const button = ([symbol, name, onclick]) =>
      el("button", { class: "round", "aria-label": name, title: name, onclick }, symbol);
    this.parts = [
      this.#clock,
      el("div", { class: "legend", "aria-hidden": "true" }, rose(), this.#bar),
      el("div", { class: "zoom" }, ...buttons.map(button)),
    ];
  }

  draw(camera, hour) {
    const minutes = Math.floor(hour * 6) * 10;
    const time = [Math.floor(minutes / 60) % 24, minutes % 60]
      .map((part) => `${part}`.padStart(2, "0"))
      .join(":");
    this.#clock.textContent = `${TIMES.find(([until]) => hour < until)[1]}, ${time}`;
    this.#clock.classList.toggle("night", isNight(hour));
    const most = LONGEST_BAR / camera.scale;
    const power = 10 ** Math.floor(Math.log10(most));
    const metres = [5, 2, 1].map((digit) => digit * power).find((length) => length <= most);
    this.#bar.textContent = `${metres} m`;
    this.#bar.style.width = `${metres * camera.scale}px`;
  }

  get boxes() {
    return this.parts.map((part) => [
      part.offsetLeft,
      part.offsetTop,
      part.offsetWidth,
      part.offsetHeight,
    ]);
  }
}
