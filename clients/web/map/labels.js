// Finds room for names on the map. A box is [left, top, width, height], in pixels.

const overlap = (a, b) =>
  a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];

/** Below the picture, above it, to its right and to its left. */
function sides([left, top, width, height], [labelWidth, labelHeight]) {
  const centred = left + (width - labelWidth) / 2;
  const level = top + (height - labelHeight) / 2;
  return [
    [centred, top + height + 1],
    [centred, top - labelHeight - 1],
    [left + width + 2, level],
    [left - labelWidth - 2, level],
  ].map((corner) => [...corner, labelWidth, labelHeight]);
}

/**
 * Gives each marker, most important first, a side on which its label covers no other label and
 * nothing in `taken`, or hides the label. A side that also covers no picture is better.
 */
export function placeLabels(markers, taken, camera) {
  const pictures = markers.map(({ box }) => box);
  const inside = ([left, top, width, height]) =>
    camera.sees([left, top], 0) && camera.sees([left + width, top + height], 0);
  const labels = [...taken];
  for (const marker of markers) {
    const boxes = sides(marker.box, marker.labelSize);
    // The side that it had comes first, or labels would hop about as people pass.
    const free = [marker.side ?? 0, 0, 1, 2, 3].filter(
      (side) => inside(boxes[side]) && !labels.some((box) => overlap(box, boxes[side])),
    );
    const clear = free.find((side) => !pictures.some((box) => overlap(box, boxes[side])));
    marker.side = clear ?? (marker.minor ? undefined : free[0]);
    marker.putLabel(boxes[marker.side]);
    if (marker.side !== undefined) labels.push(boxes[marker.side]);
  }
}
