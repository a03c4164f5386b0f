/** Dice that fall the same way for the same seed, by Mulberry32. */
export function seededDice(seed) {
  function lot(count) {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * count);
  }
  return { lot, face: (faces) => 1 + lot(faces) };
}

/** Dice that show what a test tells them to. Every lot falls on the last. */
export function scriptedDice() {
  let left = [];
  return {
    lot: (count) => count - 1,
    face(faces) {
      if (!(left[0] <= faces)) throw new Error(`A d${faces} is thrown, and the script has [${left}] left.`);
      return left.shift();
    },
    /** `deed` has to throw these faces and no others. */
    showing(faces, deed) {
      left = [...faces];
      const result = deed();
      if (left.length) throw new Error(`[${left}] were never thrown.`);
      return result;
    },
  };
}
