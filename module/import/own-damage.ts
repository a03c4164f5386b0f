/** Damage is counted once: a weapon keeps its own dice, and says whether the Damage Modifier is added to them. */

import { needDamage, writeDamage, type Damage } from "../rules/combat/damage.ts";
import { damageModifier } from "../rules/combat/figures.ts";
import type { Character, Weapon } from "./character.ts";

/** A printed table gives the `total`, and data a weapon's `own` dice. What a person has `typed` may be either. */
export type Counting = "total" | "typed" | "own";

type Wielder = Pick<Character, "characteristics" | "damageModifier">;

/** The Damage Modifier that STR and SIZ give, if both are known. */
export function derivedModifier({ characteristics: { str, siz } }: Wielder): string | undefined {
  return str === undefined || siz === undefined ? undefined : damageModifier(str + siz);
}

/** What is left of a formula that adds the modifier's dice to some of its own. */
function without(total: Damage, modifier: Damage): Damage | undefined {
  const dice = [...total.dice];
  for (const { count, faces } of modifier.dice) {
    const at = dice.findLastIndex((other) => other.count === count && other.faces === faces);
    if (at < 1) return undefined;
    dice.splice(at, 1);
  }
  return modifier.dice.length > 0 ? { dice, bonus: total.bonus - modifier.bonus } : undefined;
}

export function ownDamage(weapon: Weapon, counting: Counting, wielder: Wielder): Weapon {
  if (counting === "own" || weapon.takesModifier !== undefined) return weapon;
  const total = needDamage(weapon.damage);
  const modifier = wielder.damageModifier ?? derivedModifier(wielder);
  const own = modifier && without(total, needDamage(modifier));
  if (own) return { ...weapon, damage: writeDamage(own), takesModifier: true };
  // Further dice are a modifier, if not the one that was expected.
  const isTotal = total.dice.length > 1 || (counting === "total" && modifier !== "+0");
  return isTotal ? { ...weapon, takesModifier: false } : weapon;
}
