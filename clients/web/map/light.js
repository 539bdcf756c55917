// What lies over the land: bare parchment where the player has not been, and the time of day.

/** The hour, and the red, green and blue of its light, by which the land is multiplied. */
const SKY = [
  [0, 84, 100, 166],
  [4.5, 84, 100, 166],
  [6, 226, 184, 200],
  [7.5, 255, 255, 255],
  [16.5, 255, 255, 255],
  [18.5, 255, 204, 164],
  [20, 142, 124, 186],
  [21.5, 84, 100, 166],
  [24, 84, 100, 166],
];
const LAMPLIGHT = "255 224 160";

export const isNight = (hour) => hour < 6 || hour >= 19.5;

/** A disc of colour that is solid as far as `core` and fades to nothing at its rim. */
export function glow(pen, [left, top], radius, rgb, opacity, core = 0.3) {
  const fade = pen.createRadialGradient(left, top, radius * core, left, top, radius);
  fade.addColorStop(0, `rgb(${rgb} / ${opacity})`);
  fade.addColorStop(1, `rgb(${rgb} / 0)`);
  pen.fillStyle = fade;
  pen.fillRect(left - radius, top - radius, 2 * radius, 2 * radius);
}

export function paintUnknown(pen, camera, parchment, visited, sight) {
  const radius = sight * 1.15 * camera.scale;
  pen.globalCompositeOperation = "source-over";
  pen.fillStyle = parchment;
  pen.fillRect(0, 0, camera.width, camera.height);
  pen.globalCompositeOperation = "destination-out";
  for (const point of visited.map((at) => camera.toScreen(at))) {
    if (camera.sees(point, radius)) glow(pen, point, radius, "0 0 0", 1, 0.78);
  }
}

/** `lamps` are points on the screen. */
export function paintSky(pen, camera, hour, lamps) {
  const next = SKY.findIndex(([from]) => from > hour);
  const [early, late] = [SKY[next - 1], SKY[next]];
  const share = (hour - early[0]) / (late[0] - early[0]);
  const [, red, green, blue] = early.map((value, index) => value + (late[index] - value) * share);
  pen.fillStyle = `rgb(${red} ${green} ${blue})`;
  pen.fillRect(0, 0, camera.width, camera.height);
  const darkness = Math.min(1, (230 - red) / 140);
  if (darkness <= 0) return;
  for (const lamp of lamps)
    glow(pen, lamp, 100 * camera.pictureSize, LAMPLIGHT, 0.92 * darkness, 0.15);
}
