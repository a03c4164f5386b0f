/** The few parts from which Special Effects, spells and combat actions are made. */

import type { Span } from "./time.ts";

/** These change the blow of the exchange that they were picked in. */
export const BLOW_PARTS = [
  "chooseLocation",
  "shiftLocation",
  "maximise",
  "rollTwice",
  "bypassArmour",
  "sunder",
  "ignoreParry",
  "fullParry",
  "turnBlow",
  "divertBlow",
  "damageWeapon",
  "forceFailure",
] as const;

export const DOINGS = [
  "condition",
  "lift",
  "damage",
  "heal",
  "aid",
  "treat",
  "cure",
  "tire",
  "sharpen",
  "addDamage",
  "addArmour",
  "knockBack",
  "impale",
  "disarm",
  "jam",
  "reload",
  "actionPoint",
  ...BLOW_PARTS,
] as const;
export type Doing = (typeof DOINGS)[number];

/** Once the attack has hit or the spell has taken hold; only if the blow wounded; or whatever happened. */
export const WHENS = ["hit", "wound", "always"] as const;

/** Words that stand for an amount: the damage that the blow did, and the minutes in an hour ÷ Healing Rate. */
export const AMOUNT_WORDS = ["damage", "recovery"];

export interface Part {
  does: Doing;
  /** Whom it befalls: the other side, or whoever uses it. */
  on: "target" | "self";
  when: (typeof WHENS)[number];
  /** The conditions to impose or lift, or the kinds of weapon or of damage. */
  what: string[];
  /** A formula, or one of the words. For a condition, how many of `lasts`. */
  amount: string;
  lasts: Span;
  /** The skills that may resist it. The best is rolled. */
  resist: string[];
}

export function part(does: Doing, more: Partial<Part> = {}): Part {
  return { does, on: "target", when: "hit", what: [], amount: "", lasts: "", resist: [], ...more };
}
