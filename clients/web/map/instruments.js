// What sits in the map's corners: the time of day, the compass and scale, and the zoom buttons.

import { el, svg } from "../dom.js";
import { say } from "../says.js";
import { isNight } from "./light.js";

const TIMES = [
  [5, "page_night"],
  [7, "page_dawn"],
  [12, "page_morning"],
  [17, "page_afternoon"],
  [21, "page_evening"],
  [25, "page_night"],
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
    svg("text", { y: -22 }, say("page_north")),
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
    const padded = (number) => `${number}`.padStart(2, "0");
    this.#clock.textContent = say("page_time", {
      part: say(TIMES.find(([until]) => hour < until)[1]),
      hour: padded(Math.floor(minutes / 60) % 24),
      minute: padded(minutes % 60),
    });
    this.#clock.classList.toggle("night", isNight(hour));
    const most = LONGEST_BAR / camera.scale;
    const power = 10 ** Math.floor(Math.log10(most));
    const metres = [5, 2, 1].map((digit) => digit * power).find((length) => length <= most);
    this.#bar.textContent = say("page_distance", { metres });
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
