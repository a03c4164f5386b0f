/** The largest numbers that are stored. Anything above them is a slip of the keyboard, not a creature. */
export const LIMITS = {
  score: 999,
  rating: 9999,
  level: 999,
  /** The seats of a card, and the targets of an attack. */
  seats: 50,
  /** A formula's characters, its dice, their faces and its whole number. */
  formula: 200,
  dice: 100,
  faces: 100,
  damage: 99_999,
  locations: 100,
  /** The rounds of one burst. */
  rounds: 100,
} as const;
