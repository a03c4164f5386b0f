import type { Damage } from "../combat/damage.ts";

/** All the chance that there is in a fight. */
export interface Dice {
  /** Throws a die that the table would throw too, and gives its face. */
  face(faces: number): number;
  /** Settles what the table leaves to people, such as whom to attack: one of so many, counted from 0. */
  lot(count: number): number;
}

export function thrown(dice: Dice, formula: Damage): number {
  let total = formula.bonus;
  for (const { count, faces } of formula.dice) {
    for (let left = count; left > 0; left--) total += dice.face(faces);
    for (let left = count; left < 0; left++) total -= dice.face(faces);
  }
  return total;
}
