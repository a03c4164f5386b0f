/** What can be said of a printed weapon only once its whole creature has been read. */

import { answersTo, namesIn } from "../rules/building/arming.ts";
import { needDamage, writeDamage, type Damage } from "../rules/combat/damage.ts";
import { damageModifier } from "../rules/combat/figures.ts";
import { keyOf } from "../rules/names.ts";
import type { Character, Weapon } from "./character.ts";

/**
 * A printed table gives the `total`, and another program's `data` a weapon's own dice. What a person has `typed` may be
 * either. Knack's `own` words say all that there is to say.
 */
export type Counting = "total" | "typed" | "data" | "own";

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

/** Damage is counted once: a weapon keeps its own dice, and says whether the Damage Modifier is added to them. */
export function ownDamage(weapon: Weapon, counting: Counting, wielder: Wielder): Weapon {
  if (counting === "data" || weapon.takesModifier !== undefined) return weapon;
  const total = needDamage(weapon.damage);
  const modifier = wielder.damageModifier ?? derivedModifier(wielder);
  const own = modifier && without(total, needDamage(modifier));
  if (own) return { ...weapon, damage: writeDamage(own), takesModifier: true };
  // Further dice are a modifier, if not the one that was expected.
  const isTotal = total.dice.length > 1 || (counting === "total" && modifier !== "+0");
  return isTotal ? { ...weapon, takesModifier: false } : weapon;
}

export function isListedIn(list: string | undefined, name: string, family: readonly string[] = [], kind = ""): boolean {
  const weapon = { key: keyOf(name), storedLabel: name, kind, family, hands: 0, isStowed: false };
  return namesIn(list ?? "").some((listed) => answersTo(weapon, listed));
}

/**
 * A creature is trained with all that is printed for it. A weapon that no style lists goes to the style of its own
 * name, or else to the one `above` it. One that is also a trait, such as Trample, has that trait's rule.
 */
export function withStyle(
  weapon: Weapon,
  above: string | undefined,
  { skills, traits = [] }: Pick<Character, "skills" | "traits">,
): Weapon {
  const styles = skills.filter(({ kind }) => kind === "combatStyle");
  if (styles.some(({ weapons }) => isListedIn(weapons, weapon.name))) return weapon;
  const isAlike = ({ name }: { name: string }) => keyOf(name) === keyOf(weapon.name);
  const style = styles.find(isAlike)?.name ?? (traits.some(isAlike) ? undefined : (above ?? styles[0]?.name));
  return style ? { ...weapon, style } : weapon;
}

export function isAttack({ category, stance }: { category?: unknown; stance?: unknown }): boolean {
  return category === "martial" && stance === "attack";
}

/** A great beast's extra damage is a perk of its attacks that has no words, and needs no skill. */
export function isBulk({ level, does, text }: { level?: unknown; does?: unknown; text?: unknown }): boolean {
  return level === 1 && does === "damage" && !text;
}
