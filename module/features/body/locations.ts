/** An actor's hit locations as they stand: the plan, the wounds, and the armour over them. */

import { modelsOf } from "../../core/documents/item-model.ts";
import { isShipped } from "../../core/documents/shipped.ts";
import { idOf } from "../../core/documents/writes.ts";
import { phrase } from "../../core/text.ts";
import { HEALTH, HUMANOID, maximumOf, woundOf, type Location } from "../../rules/combat/body.ts";
import { readDamage } from "../../rules/combat/damage.ts";
import { UNHURT, type Injuries } from "../../rules/combat/injuries.ts";
import { hasEnded } from "../../rules/combat/time.ts";
import { LIMITS } from "../../rules/limits.ts";
import { keyOf } from "../../rules/names.ts";
import { sum, type Named } from "../../rules/steps.ts";
import { ArmourModel, gearOf } from "../equipment/index.ts";
import { nowFor } from "./clock.ts";
import { hasHealth, healthFor } from "./health.ts";
import { BodyModel, TraitModel, type Row } from "./items.ts";

export type States = Actor["system"]["balance"]["states"];

export function injuriesOf(actor: Actor, states = actor.system.balance.states): Injuries {
  return (states.body ?? UNHURT) as Injuries;
}

export function planOf(actor: Actor): BodyModel | undefined {
  return modelsOf(BodyModel, actor.items).at(-1);
}

/** The rows of an actor's plan, whether or not Health stands in their place. */
export function rowsOf(actor: Actor): Row[] {
  return planOf(actor)?.locations.slice(0, LIMITS.locations) ?? HUMANOID.map((row) => ({ ...row, name: "" }));
}

/** What each of an actor's traits says, by its key. */
export function traitsOf(actor: Actor): Record<string, string> {
  const traits = Map.groupBy(modelsOf(TraitModel, actor.items), ({ key }) => key);
  return Object.fromEntries(
    [...traits].map(([key, all]) => [
      key,
      all
        .map(({ value }) => value)
        .join(", ")
        .trim(),
    ]),
  );
}

export function isUndead(actor: Actor): boolean {
  return "undead" in traitsOf(actor);
}

/** What effects add to one of a body's figures. */
export function bonusesTo(actor: Actor, ...figures: string[]): Named[] {
  const steps = actor.system.modifiers.bonuses(figures.map((figure) => `body/${figure}`));
  return steps.flatMap(({ source = "", amount }) => (amount ? { source, value: amount } : []));
}

export function totalOf(parts: readonly Named[]): number {
  return sum(parts.map(({ value }) => value));
}

function spellArmour(actor: Actor, { conditions }: Injuries): Named[] {
  return conditions.flatMap(({ boon, source = "", until }) =>
    boon?.does === "addArmour" && !hasEnded(until, nowFor(actor))
      ? { source, value: readDamage(boon.amount)?.bonus ?? 0 }
      : [],
  );
}

/** A location before any wound, effect or worn armour. */
type Frame = Pick<Location, "key" | "name" | "kind" | "from" | "to" | "max" | "natural">;

function locationFrames(actor: Actor): Frame[] {
  const { con, siz } = actor.system.characteristics;
  const shipped = isShipped(planOf(actor)?.parent) && { shipped: "location" };
  return rowsOf(actor).map((row) => {
    const { key, kind, from, to } = row;
    const isHumanoid = HUMANOID.some((usual) => usual.key === key);
    const name = row.name
      ? { text: row.name, ...shipped }
      : phrase(isHumanoid ? `Location.${key}` : `PartOfBody.${kind}`);
    return { key, name, kind, from, to, max: maximumOf(row, con + siz), natural: row.armour };
  });
}

/** Health has the hide of its plan's chest, unless it states its own. */
function healthFrame(actor: Actor): Frame {
  const { health, hide } = actor.system._source.stated;
  const max = health ?? healthFor(actor)?.max ?? 1;
  const natural = hide ?? rowsOf(actor).find(({ kind }) => kind === "chest")?.armour ?? 0;
  return { key: HEALTH, kind: HEALTH, name: phrase("Body.health"), from: 1, to: 20, max, natural };
}

/** With `states`, as they would stand if the ledger had come to those. */
export function locationsWith(actor: Actor, states?: States): Location[] {
  const [injuries, gear] = [injuriesOf(actor, states), gearOf(actor, states)];
  const pieces = modelsOf(ArmourModel, actor.items).filter(({ isWorn }) => isWorn);
  const spells = spellArmour(actor, injuries);

  return (hasHealth(actor) ? [healthFrame(actor)] : locationFrames(actor)).map((frame): Location => {
    const { key, kind } = frame;
    const max = Math.max(1, frame.max + totalOf(bonusesTo(actor, "hit-points", `hit-points-${key}`)));
    const value = max - (injuries.damage[key] ?? 0);
    const natural = Math.max(0, frame.natural - (injuries.sundered[key] ?? 0));
    const [worn] = pieces
      .filter((piece) => piece.fits(frame))
      .map(({ parent, storedName, points }) => {
        const item = idOf(parent);
        return { item, source: storedName, value: Math.max(0, points - (gear[item]?.sundered?.[key] ?? 0)) };
      })
      .sort((a, b) => b.value - a.value);
    const magic = [...spells, ...bonusesTo(actor, "armour", `armour-${key}`)];
    const armour = Math.max(0, natural + (worn?.value ?? 0) + totalOf(magic));
    const wound = woundOf({ kind, value, max });
    return { ...frame, value, max, wound, care: injuries.care?.[key], natural, worn, magic, armour };
  });
}

export function locationsOf(actor: Actor): Location[] {
  return actor.system.derived(locationsWith);
}

/** By key, or by the name that this user reads. */
export function findLocation(body: readonly Location[], name: string, label: (location: Location) => string) {
  return body.find(({ key }) => key === name) ?? body.find((one) => [one.key, keyOf(label(one))].includes(keyOf(name)));
}
