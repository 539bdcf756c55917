// Repeatable chance: the same name or spot looks the same to everyone, on every visit.

/** A number from 0 up to 1 for a pair of whole numbers. */
export function chanceAt(x, y, salt = 0) {
  let mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

export function pickFor(name, choices, salt = 0) {
  const sum = [...name].reduce((total, letter) => (total * 31 + letter.codePointAt(0)) | 0, 7);
  return choices[Math.floor(chanceAt(sum, 0, salt) * choices.length)];
}
