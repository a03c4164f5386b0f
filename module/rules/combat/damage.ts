/** Damage is a formula of dice and whole numbers, joined by + and −. */

import { refuse } from "../guards.ts";
import { LIMITS } from "../limits.ts";
import { memoised } from "../memo.ts";
import { sum } from "../steps.ts";

/** A negative count is taken away. */
interface Dice {
  count: number;
  faces: number;
}

export interface Damage {
  dice: Dice[];
  bonus: number;
}

const TERM = /^([+-])(?:(\d*)d(\d+)|(\d{1,9}))$/;

/** Reads a formula as people type it. Nothing for one that is not a formula, or is past the limits. */
export function readDamage(typed: unknown): Damage | undefined {
  if (!["string", "number"].includes(typeof typed) || String(typed).length > LIMITS.formula) return undefined;
  const text = String(typed)
    // Full-width characters are read as plain ones, but a raised digit is not another digit of the number.
    .replace(/\p{No}/gu, "?")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—]/g, "-")
    .replace(/\s*([+d-])\s*/g, "$1")
    .trim();
  const damage: Damage = { dice: [], bonus: 0 };
  for (const term of (/^[+-]/.test(text) ? text : `+${text}`).split(/(?=[+-])/)) {
    const [, sign, count, faces, number] = TERM.exec(term) ?? [];
    if (!sign) return undefined;
    if (number) damage.bonus += Number(sign + number);
    else damage.dice.push({ count: Number(sign + (count || 1)), faces: Number(faces) });
  }
  const isInRange =
    sum(damage.dice.map(({ count }) => Math.abs(count))) <= LIMITS.dice &&
    damage.dice.every(({ count, faces }) => count && faces >= 1 && faces <= LIMITS.faces) &&
    Math.abs(damage.bonus) <= LIMITS.damage;
  return isInRange ? damage : undefined;
}

export function needDamage(typed: unknown): Damage {
  const limits = `up to ${LIMITS.dice} dice of ${LIMITS.faces} faces, and ${LIMITS.damage}`;
  return readDamage(typed) ?? refuse("Damage", `a formula such as 1d8+1 (${limits})`, typed);
}

/** A stored formula, which is read only once however many blows are struck with it. */
export const formulaOf: (stored: string) => Readonly<Damage> = memoised(needDamage);

export const oneDie = memoised((faces: number): Readonly<Damage> => ({ dice: [{ count: 1, faces }], bonus: 0 }));

export function writeDamage({ dice, bonus }: Damage): string {
  const terms = [...dice.map(({ count, faces }) => `${count}d${faces}`), ...(bonus || !dice.length ? [bonus] : [])];
  return terms.join("+").replaceAll("+-", "-");
}

export function added(...formulas: Damage[]): Damage {
  return { dice: formulas.flatMap(({ dice }) => dice), bonus: sum(formulas.map(({ bonus }) => bonus)) };
}

/** All that spells and effects add to a weapon's damage, if any do. */
export function magicOf({ magic }: { magic: readonly { formula: string }[] }): Damage | undefined {
  return magic.length ? added(...magic.map(({ formula }) => needDamage(formula))) : undefined;
}

export function meanOf({ dice, bonus }: Damage): number {
  return bonus + sum(dice.map(({ count, faces }) => (count * (faces + 1)) / 2));
}

/** The largest dice, up to `times` of them, show their highest face. */
export function maximised(damage: Damage, times: number): Damage {
  let { bonus } = damage;
  const dice = damage.dice
    .toSorted((a, b) => b.faces - a.faces)
    .map(({ count, faces }) => {
      const fixed = Math.max(0, Math.min(count, times));
      [times, bonus] = [times - fixed, bonus + fixed * faces];
      return { count: count - fixed, faces };
    });
  return { dice: dice.filter(({ count }) => count), bonus };
}

const DICE_STEPS = ["1d2", "1d3", "1d4", "1d6", "1d8", "1d10", "2d6", "2d8", "2d10"].map(needDamage);

/** The first dice go one step up the ladder that Bladesharp climbs. Past its top there is no further step. */
export function sharpened({ dice: [first, ...rest], bonus }: Damage): Damage {
  const own = { dice: first ? [first] : [], bonus: 0 };
  const next = first && DICE_STEPS.find((step) => meanOf(step) > meanOf(own));
  return added(next ?? own, { dice: rest, bonus });
}

/** The first dice go one step down that ladder, and no lower than its foot. */
export function blunted({ dice: [first, ...rest], bonus }: Damage): Damage {
  const own = { dice: first ? [first] : [], bonus: 0 };
  const next = DICE_STEPS.findLast((step) => meanOf(step) < meanOf(own));
  return added(next ?? own, { dice: rest, bonus });
}

/** The exact chance of each total, from the lowest up. */
export interface Totals {
  lowest: number;
  chances: number[];
}

/** Each total changed by a rule that never lowers a higher one below a lower, nor spreads them apart. */
export function mapped({ lowest, chances }: Totals, rule: (total: number) => number): Totals {
  const result: Totals = { lowest: rule(lowest), chances: [] };
  chances.forEach((chance, index) => {
    const place = rule(lowest + index) - result.lowest;
    result.chances[place] = (result.chances[place] ?? 0) + chance;
  });
  return result;
}

/** The totals of a formula, on top of some others. A total below 0 counts as 0. */
export function totalsOf({ dice, bonus }: Damage, { lowest, chances }: Totals = { lowest: 0, chances: [1] }): Totals {
  for (const { count, faces } of dice) {
    for (let thrown = 0; thrown < Math.abs(count); thrown++) {
      lowest += count > 0 ? 1 : -faces;
      const before = chances;
      chances = [];
      for (let index = 0, window = 0; index < before.length + faces - 1; index++) {
        if (index < before.length) window += before[index] ?? 0;
        if (index >= faces) window -= before[index - faces] ?? 0;
        chances.push(Math.max(0, window) / faces);
      }
    }
  }
  const totals = { lowest: lowest + bonus, chances };
  return totals.lowest < 0 ? mapped(totals, (total) => Math.max(0, total)) : totals;
}
