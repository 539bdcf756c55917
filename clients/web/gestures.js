// One gesture does one thing. The page changes under a click, so the second half of a double click,
// or a key that is held, would otherwise act on whatever has taken the button's place.

const DOUBLE_TAP = { milliseconds: 350, pixels: 30 };
const REPEATABLE = ".stepper, .zoom, input, select";

export function ignoreRepeats() {
  let last = null;
  let touched = false;
  // Not every browser counts taps in `detail`, or says of a click what made it.
  const isSecondTap = (tap) =>
    touched &&
    tap.timeStamp - last?.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP.pixels;
  const listen = (type, listener) => addEventListener(type, listener, { capture: true });

  listen("pointerdown", ({ pointerType }) => (touched = pointerType === "touch"));
  listen("click", (click) => {
    if (!click.detail || click.target.closest(REPEATABLE)) return;
    if (click.detail === 1 && !isSecondTap(click)) return void (last = click);
    click.preventDefault();
    click.stopPropagation();
  });
  listen("keydown", (press) => {
    if (press.repeat && press.key === "Enter") press.preventDefault();
  });
}
