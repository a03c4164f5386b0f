/** The largest numbers that are stored. Anything above them is a slip of the keyboard, not a creature. */
export const LIMITS = { score: 999, rating: 9999, level: 999, seats: 50 } as const;
