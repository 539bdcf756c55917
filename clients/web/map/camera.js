// Which part of the world is on the screen, and the gestures that change it.

const CLOSEST = 24;
const FURTHEST = 0.05;
const DRAG = 6;

export class Camera {
  at = [0, 0];
  /** Pixels to the metre. */
  scale = 10;
  width = 0;
  height = 0;
  /** False once the map has been dragged away from the player. */
  following = true;

  toScreen([x, y]) {
    return [
      this.width / 2 + (x - this.at[0]) * this.scale,
      this.height / 2 - (y - this.at[1]) * this.scale,
    ];
  }

  toWorld([left, top]) {
    return [
      this.at[0] + (left - this.width / 2) / this.scale,
      this.at[1] - (top - this.height / 2) / this.scale,
    ];
  }

  sees([left, top], margin) {
    return (
      left > -margin && left < this.width + margin && top > -margin && top < this.height + margin
    );
  }

  /** Pictures shrink more slowly than the ground does, so that they stay readable. */
  get pictureSize() {
    return Math.max(0.42, Math.min(1.4, (this.scale / 10) ** 0.6));
  }

  zoom(factor) {
    this.scale = Math.max(FURTHEST, Math.min(CLOSEST, this.scale * factor));
  }

  /** Looks at a person's neighbourhood. */
  home() {
    this.following = true;
    this.scale = Math.max(5, Math.min(11, Math.min(this.width, this.height) / 64));
  }

  fit(points) {
    if (!points.length) return;
    const range = (axis) =>
      points.reduce(
        ([low, high], at) => [Math.min(low, at[axis]), Math.max(high, at[axis])],
        [Infinity, -Infinity],
      );
    const [[west, east], [south, north]] = [range(0), range(1)];
    this.following = false;
    this.at = [(west + east) / 2, (south + north) / 2];
    this.scale = 1;
    this.zoom(0.86 * Math.min(this.width / (east - west + 30), this.height / (north - south + 30)));
  }
}

/** Drag to pan, pinch or scroll to zoom. A press that did not drag is a tap. */
export function steer(camera, surface, { moved, tapped }) {
  const pointers = new Map();
  let travelled = 0;
  const spread = () => {
    const [a, b] = pointers.values();
    return b ? Math.hypot(a.x - b.x, a.y - b.y) : 0;
  };
  surface.addEventListener("pointerdown", (event) => {
    if (!pointers.size) travelled = 0;
    pointers.set(event.pointerId, event);
  });
  addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const before = spread();
    pointers.set(event.pointerId, event);
    travelled += Math.hypot(event.x - last.x, event.y - last.y);
    if (travelled < DRAG) return;
    if (before) {
      camera.zoom(spread() / before);
    } else {
      camera.following = false;
      camera.at = camera.toWorld([
        camera.width / 2 - event.x + last.x,
        camera.height / 2 - event.y + last.y,
      ]);
    }
    moved();
  });
  for (const end of ["pointerup", "pointercancel"])
    addEventListener(end, (event) => pointers.delete(event.pointerId));
  surface.addEventListener("click", (event) => {
    const box = surface.getBoundingClientRect();
    if (travelled < DRAG)
      tapped(event.target, camera.toWorld([event.x - box.left, event.y - box.top]));
  });
  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      camera.zoom(1.0015 ** -event.deltaY);
      moved();
    },
    { passive: false },
  );
}
