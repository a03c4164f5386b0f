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
  /** The successes or failures that end an extended task. */
  tally: 99,
  /** The fights of one forecast. */
  fights: 1_000_000,
  /** Of gear: a stack, kilograms, a price or a number of coins, and what one coin is worth. */
  quantity: 99_999,
  weight: 99_999,
  money: 999_999_999,
  coin: 1_000_000,
} as const;
