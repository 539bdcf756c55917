// What lies over the land: bare parchment where the player has not been, and the time of day.

/** The hour, and the red, green, blue and opacity of the sky's wash at that hour. */
const SKY = [
  [0, 16, 22, 66, 0.66],
  [4.5, 16, 22, 66, 0.66],
  [6, 214, 110, 96, 0.24],
  [7.5, 255, 214, 140, 0],
  [16.5, 255, 200, 110, 0],
  [18.5, 232, 120, 60, 0.24],
  [20, 60, 40, 100, 0.5],
  [21.5, 16, 22, 66, 0.66],
  [24, 16, 22, 66, 0.66],
];
const LAMPLIGHT = "255 190 90";

export const isNight = (hour) => hour < 6 || hour >= 19.5;

/** A disc of colour that is solid as far as `core` and fades to nothing at its rim. */
export function glow(pen, [left, top], radius, rgb, opacity, core = 0.3) {
  const fade = pen.createRadialGradient(left, top, radius * core, left, top, radius);
  fade.addColorStop(0, `rgb(${rgb} / ${opacity})`);
  fade.addColorStop(1, `rgb(${rgb} / 0)`);
  pen.fillStyle = fade;
  pen.fillRect(left - radius, top - radius, 2 * radius, 2 * radius);
}

/** Covers the screen with `colour`, but for a hole around each point. */
function cover(pen, camera, colour, points, radius, opacity, core) {
  pen.clearRect(0, 0, camera.width, camera.height);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, camera.width, camera.height);
  pen.globalCompositeOperation = "destination-out";
  for (const point of points) {
    if (camera.sees(point, radius)) glow(pen, point, radius, "0 0 0", opacity, core);
  }
  pen.globalCompositeOperation = "source-over";
}

export function paintUnknown(pen, camera, parchment, visited, sight) {
  const points = visited.map((at) => camera.toScreen(at));
  cover(pen, camera, parchment, points, sight * 1.15 * camera.scale, 1, 0.78);
}

/** `lamps` are points on the screen. */
export function paintSky(pen, camera, hour, lamps) {
  const next = SKY.findIndex(([from]) => from > hour % 24);
  const [early, late] = [SKY[next - 1], SKY[next]];
  const share = ((hour % 24) - early[0]) / (late[0] - early[0]);
  const [, red, green, blue, opacity] = early.map((value, index) => value + (late[index] - value) * share);
  const darkness = Math.max(0, opacity - 0.24) / 0.42;
  const lit = darkness ? lamps : [];
  const reach = 105 * camera.pictureSize;
  cover(pen, camera, `rgb(${red} ${green} ${blue} / ${opacity})`, lit, reach, 0.8 * darkness, 0.15);
  for (const lamp of lit) glow(pen, lamp, reach * 0.8, LAMPLIGHT, 0.2 * darkness, 0.1);
}
