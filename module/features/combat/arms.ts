/** What an actor has to fight with, and in which hands. */

import { modelsOf } from "../../core/documents/item-model.ts";
import { idOf } from "../../core/documents/writes.ts";
import { ruleSetsInPlay } from "../../core/features.ts";
import type { Contender } from "../../core/fight-rules.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { assetPath } from "../../core/templates.ts";
import { list, phrase, say } from "../../core/text.ts";
import type { Arm, Weapon, WeaponStats } from "../../rules/combat/arms.ts";
import { resized, SIZES } from "../../rules/combat/blow.ts";
import { added, meanOf, needDamage, readDamage, sharpened, writeDamage } from "../../rules/combat/damage.ts";
import type { GearChange } from "../../rules/combat/gear.ts";
import type { Wielded } from "../../rules/combat/landing/deal.ts";
import { armed, takingInHand, type Wielder } from "../../rules/combat/wielding.ts";
import { keyOf } from "../../rules/names.ts";
import { ailingOf, figuresOf, rowsOf, spendingOf, traitsOf, type States } from "../body/index.ts";
import { gearOf, WeaponModel } from "../equipment/index.ts";

const FISTS: WeaponStats = {
  key: "unarmed",
  kind: "natural",
  damage: "1d3",
  proficiency: "boxing",
  takesModifier: true,
  size: "small",
  hands: 0,
  traits: ["unarmed", "bludgeoning"],
  family: ["fist", "kick", "brawling"],
  armour: 0,
  hitPoints: 0,
  range: { close: 0, effective: 0, long: 0 },
  load: 0,
  magazine: 1,
  ammunition: 0,
  impaleSize: "",
  wards: 0,
  location: "",
  isStowed: false,
};

/** Everyone has fists. A trampler does twice its Damage Modifier, and a wing buffet does it once. */
function builtIn(actor: Actor, own: readonly WeaponModel[]): WeaponStats[] {
  const modifier = needDamage(figuresOf(actor).damageModifier);
  const size =
    SIZES.findLast((one) => own.some((weapon) => weapon.kind === "natural" && weapon.size === one)) ?? "medium";
  // Their damage is the beast's bulk already, which a proficiency's perk would count twice.
  const bulk = { ...FISTS, proficiency: "", takesModifier: false, traits: ["bludgeoning"], family: [] };
  const others = [
    { ...bulk, key: "trample", damage: writeDamage(added(modifier, modifier)), size: resized(size, 1) },
    { ...bulk, key: "wing-buffet", damage: writeDamage(modifier), size },
  ];
  const bare = ruleSetsInPlay().flatMap(({ key: onlyIn, fights }) =>
    (fights.bareHands?.(actor) ?? []).map((stats) => ({ ...FISTS, ...stats, onlyIn })),
  );
  return [...others.filter(({ key }) => key in traitsOf(actor) && meanOf(modifier) > 0), ...bare, FISTS];
}

/** Whoever has Health in place of locations still has the hands of their plan. */
export function handsOf(actor: Actor): string[] {
  return rowsOf(actor).flatMap(({ key, kind }) => (kind === "arm" ? key : []));
}

export function weaponsOf(actor: Actor): Weapon[] {
  const own = modelsOf(WeaponModel, actor.items);
  const carried = own.map((stats): Weapon => {
    const { storedName, parent } = stats;
    return { id: idOf(parent), name: storedName, img: parent.img ?? "", stats, hasItem: true };
  });
  const bare = builtIn(actor, own).map((stats): Weapon => {
    const img = assetPath(stats.traits.includes("unarmed") ? "kinds/fist" : "kinds/natural");
    return { id: stats.key, name: phrase(`Weapon.${stats.key}`), img, stats, hasItem: false };
  });
  return [...carried, ...bare];
}

/** With `states`, as they would be if the ledger had come to those. */
export function armsWith(actor: Actor, states?: States): Arm[] {
  return armed(weaponsOf(actor), gearOf(actor, states), handsOf(actor));
}

export function armsOf(actor: Actor): Arm[] {
  return actor.system.derived(armsWith);
}

export function contenderOf(actor: Actor): Contender {
  return {
    ...ailingOf(actor),
    actor,
    traits: Object.keys(traitsOf(actor)),
    damageModifier: figuresOf(actor).damageModifier,
    hasAttacked: !!spendingOf(actor)?.hasAttacked,
  };
}

export function wielderOf(actor: Actor): Wielder {
  return { ...ailingOf(actor), arms: armsOf(actor), hands: handsOf(actor) };
}

/** By id, key or name. Of several alike, one that is in hand. */
export function findArm(actor: Actor, name: string): Arm {
  const arms = armsOf(actor).toSorted((a, b) => Number(b.hold === "wielded") - Number(a.hold === "wielded"));
  const found =
    arms.find(({ id }) => id === name) ??
    arms.find(({ stats }) => stats.key === name) ??
    arms.find((arm) => keyOf(say(arm.name)) === keyOf(name)) ??
    arms.find(({ stats }) => stats.key === keyOf(name));
  if (!found)
    throw new Refusal("NoWeapon", {
      name: nameOf(actor),
      weapon: name,
      choices: list(arms.map((arm) => say(arm.name))),
    });
  return found;
}

/** The changes that take a weapon in hand, and put away whatever was there. */
export function wielding(actor: Actor, arm: Arm): GearChange[] {
  const changes = takingInHand(wielderOf(actor), arm);
  if (!changes) throw new Refusal("NoHand", { name: nameOf(actor), weapon: say(arm.name) });
  return changes;
}

/** The weapon as a card remembers it, with what spells and effects add. `kind` is how it is used this time. */
export function wieldedOf(actor: Actor, { id, name, stats }: Arm, kind: string = stats.kind): Wielded {
  const kinds = [kind, ...stats.traits, ...(stats.hands > 1 && kind === "melee" ? ["two-handed"] : [])];
  const boons = ailingOf(actor).conditions.flatMap(({ boon, source = "" }) =>
    boon && (!boon.kinds.length || boon.kinds.some((one) => kinds.includes(one))) ? { ...boon, source } : [],
  );
  const own = readDamage(stats.damage);
  const isKeen = own && kind !== "ranged" && stats.kind !== "natural" && boons.some(({ does }) => does === "sharpen");
  const effects = actor.system.modifiers
    .of("bonus", ["body/damage"])
    .map(({ source, value }) => ({ source, amount: value }));
  const magic = [...boons.filter(({ does }) => does === "addDamage"), ...effects].flatMap(({ source, amount }) =>
    readDamage(amount) ? { source, formula: amount } : [],
  );
  return {
    item: id,
    name,
    kinds,
    magic,
    size: stats.size,
    load: stats.load,
    isBreakable: stats.hitPoints > 0,
    damage: own ? writeDamage(isKeen ? sharpened(own) : own) : stats.damage,
    modifier: stats.takesModifier ? figuresOf(actor).damageModifier : "",
    impaleSize: stats.kind === "ranged" ? stats.impaleSize : stats.size,
  };
}
