/** A blow meets a body: its location, its damage, and what stands in its way. */

import { keyOf } from "../../names.ts";
import type { Named, Source } from "../../steps.ts";
import { halved, resolveBlow, sizeGap, type Blow, type BlowStep } from "../blow.ts";
import { HEALTH, isDown, towards, woundOf, type Location } from "../body.ts";
import { having, wardAt } from "../conditions.ts";
import { maximised, needDamage, writeDamage } from "../damage.ts";
import type { Doing } from "../parts.ts";
import type { Applied, Deal, Line, Strike } from "./deal.ts";
import { told, type Sufferer } from "./sufferer.ts";

/** One blow that has landed. */
export interface Hit {
  name: string;
  location: Location;
  /** Before anything lessened it, and after. */
  rolled: number;
  damage: number;
}

function timesOf(parts: readonly Applied[], doing: Doing): number {
  return parts.reduce((total, { part, times = 1 }) => total + (part.does === doing ? times : 0), 0);
}

async function thrown(victim: Sufferer, name: string, formula: string): Promise<number> {
  const { dice, bonus } = needDamage(formula);
  return dice.length ? victim.table.dice(name, writeDamage({ dice, bonus })) : bonus;
}

/** The weapon's dice and the Damage Modifier, never below 0, and then what the margin and magic add. */
async function rollDamage(victim: Sufferer, { foe }: Deal, strike: Strike, parts: readonly Applied[], name: string) {
  const { weapon, force } = strike;
  const needs = foe.actor ? [foe.actor] : [];
  const highest = force?.isMaximised ? Infinity : timesOf(parts, "maximise");
  const formula = writeDamage(maximised(needDamage(weapon.damage), highest));
  const throws = [await thrown(victim, `${name} damage`, formula)];
  if (timesOf(parts, "rollTwice")) throws.push(await thrown(victim, `${name} damage again`, formula));
  let damage = Math.max(...throws);
  const values = { source: weapon.name, formula, value: damage, other: Math.min(...throws) };
  if (force?.isMaximised) victim.note(told("highest", { ...values, formula: weapon.damage }), { needs });
  else victim.note(told(throws.length > 1 ? "rolledTwice" : "rolled", values), { needs });

  if (!["", "+0"].includes(weapon.modifier)) {
    const amount = await thrown(victim, `${name} damage modifier`, weapon.modifier);
    damage = Math.max(0, damage + amount);
    victim.note(told("modifier", { formula: weapon.modifier.replaceAll("-", "−"), amount, value: damage }), { needs });
  }
  if (strike.isHalved) victim.note(told("halved", { value: (damage = halved(damage)) }), { needs });
  if (force?.extra) {
    const { margin, extra: amount } = force;
    damage = Math.max(0, damage) + amount;
    // A margin and two dice would tell either side the other's level.
    victim.note(told("margin", { margin, amount, value: damage }), { needs: [...needs, victim.fighter.actor] });
  }
  const magic: Named[] = [];
  for (const [index, { source, formula: extra }] of weapon.magic.entries())
    magic.push({ source, value: await thrown(victim, `${name} damage magic ${index}`, extra) });
  return { damage: Math.max(0, damage), magic };
}

async function locationOf(victim: Sufferer, parts: readonly Applied[], name: string, ruled?: string) {
  const chosen = parts.find(({ part }) => part.does === "chooseLocation");
  const fixed = victim.location(ruled) ?? victim.location(chosen?.location);
  if (fixed) return fixed;
  let location = await victim.rollLocation(`${name} location`);
  for (const { location: wanted, source } of parts.filter(({ part }) => part.does === "shiftLocation")) {
    location = towards(victim.body, location, victim.location(wanted) ?? location);
    victim.note(told("shifted", { source, location: location.name }), { needs: [] });
  }
  return location;
}

/** Of a parry and a ward, the better counts. Circumventing a parry does not get past a ward. */
function guardAt(
  victim: Sufferer,
  { key }: Location,
  { parry, weapon }: Strike,
  parts: readonly Applied[],
): Strike["parry"] {
  const ward = wardAt(victim, victim.held, key, weapon.kinds);
  const parrying = timesOf(parts, "ignoreParry") ? undefined : parry;
  if (parrying && timesOf(parts, "fullParry")) return { name: parrying.name, size: "enormous" };
  return sizeGap(ward?.size, parrying?.size) > 0 ? ward : parrying;
}

/** What armour is in the way. Bypass Armor gets past the thicker of worn and natural first. */
function layersAt(victim: Sufferer, location: Location, bypasses: number) {
  const worn = [location.worn ?? [], location.magic].flat();
  const natural = [{ source: told("natural"), value: location.natural }];
  const thickness = (layers: readonly Named[]) => layers.reduce((total, { value }) => total + value, 0);
  const passed = [worn, natural].sort((a, b) => thickness(b) - thickness(a)).slice(0, bypasses);
  const cover = having(victim, "covered");
  return {
    cover: cover?.at?.includes(location.key) ? [{ source: told("cover"), value: cover.amount ?? 0 }] : [],
    worn: passed.includes(worn) ? [] : worn,
    natural: passed.includes(natural) ? [] : natural,
  };
}

/** What gets past the armour wears it down first: the worn piece, and then the hide. */
function sunder(victim: Sufferer, location: Location, surplus: number): number {
  const { key, worn, natural, name } = location;
  const [ofWorn, { landing }] = [Math.min(surplus, worn?.value ?? 0), victim];
  const ofHide = Math.min(surplus - ofWorn, natural);
  if (worn && ofWorn) landing.gear.push({ item: worn.item, sunder: key, amount: ofWorn });
  if (ofHide) landing.body.push({ sunder: key, amount: ofHide });
  if (ofWorn + ofHide) {
    victim.say("sundered", { location: name });
    victim.note(told("sunder", { amount: ofWorn + ofHide, value: surplus - ofWorn - ofHide }));
  }
  return surplus - ofWorn - ofHide;
}

function noteSteps(victim: Sufferer, { foe }: Deal, steps: readonly BlowStep[], guard: Source = ""): void {
  for (const { rule, source = guard, amount, value } of steps.slice(1)) {
    const values = { source, size: Math.abs(amount), amount, value };
    const key = rule === "armour" && amount > 0 ? "weakened" : rule;
    const needs = rule === "armour" ? [victim.fighter.actor] : rule === "magic" ? [foe.actor] : [];
    victim.note(told(`step.${key}`, values), { needs });
  }
}

/** A weapon stops the blow with its own Armour Points, and breaks at 0 Hit Points. */
function breakWeapon(victim: Sufferer, deal: Deal, blow: Blow, item: string): void {
  const weapon = victim.held.find((held) => held.item === item);
  if (!weapon) return;
  const { damage: passed, steps } = resolveBlow({ ...blow, armour: [{ source: weapon.name, value: weapon.armour }] });
  const damage = deal.ruled?.damage ?? passed;
  noteSteps(victim, deal, steps);
  const key = !damage ? "weaponHolds" : damage < weapon.hitPoints ? "weaponDamaged" : "weaponBreaks";
  victim.say(key, { weapon: weapon.name });
  if (damage) victim.landing.gear.push({ item, damage });
  if (key === "weaponBreaks") victim.lift(["warding"], { item });
}

function woundLine({ name, value, max, wound: left }: Location, damage: number): Line {
  const wound = damage ? left : "none";
  const values = { location: name, wound: { key: `Wound.${wound}` } };
  const text = told(damage ? "wound" : "noWound", { ...values, damage, value, max });
  return { text, guise: told(damage ? "woundSeen" : "noWound", values), wound };
}

function healthLine(health: Location, damage: number): Line {
  if (!damage) return { text: told("unharmed"), guise: told("unharmed"), wound: "none" };
  const { value, max } = health;
  const wound = isDown(health) ? "major" : "minor";
  return { text: told("health", { damage, value, max }), guise: told("healthSeen"), wound };
}

/** Lands one blow. Only the `first` of several is changed by effects or by the GM. */
export async function strikeOnce(
  victim: Sufferer,
  deal: Deal,
  strike: Strike,
  { name, isFirst, at, rolled }: { name: string; isFirst: boolean; at?: string; rolled?: Blow },
): Promise<Hit | undefined> {
  const parts = isFirst ? deal.parts : [];
  const ruled = isFirst ? deal.ruled : undefined;
  const roll = async () => ({ ...(await rollDamage(victim, deal, strike, parts, name)), isLong: strike.isLong });
  if (strike.breaks) return void breakWeapon(victim, { ...deal, ruled }, await roll(), strike.breaks);

  const location = await locationOf(victim, parts, name, ruled?.location ?? at);
  const blow = rolled ?? (await roll());
  const guard = strike.ignoresArmour || strike.force ? undefined : guardAt(victim, location, strike, parts);
  const { cover, worn, natural } = layersAt(victim, location, timesOf(parts, "bypassArmour"));
  const armour = strike.ignoresArmour ? [] : [...cover, ...natural, ...worn];
  const resolved = resolveBlow({ ...blow, size: strike.weapon.size, parry: guard?.size, armour });
  noteSteps(victim, deal, resolved.steps, guard?.name);

  let { damage } = resolved;
  const immunity = strike.weapon.kinds.find((kind) =>
    victim.fighter.traits.immunity?.split(/[,;]/).map(keyOf).includes(kind),
  );
  if (immunity) victim.note(told("immune", { kind: immunity, value: (damage = 0) }));
  if (timesOf(parts, "sunder")) damage = sunder(victim, location, damage);
  if (ruled?.damage !== undefined) victim.note(told("ruled", { value: (damage = ruled.damage) }));
  const { value, max } = location;
  const turnsMajor = location.wound !== "major" && woundOf({ ...location, value: value - damage }) === "major";
  if (deal.isSpared && !victim.wasSpared && turnsMajor) {
    victim.wasSpared = true;
    victim.note(told("spared", { value: (damage = value + max - 1) }));
  }

  if (damage) victim.hurt(location, damage);
  const line = location.kind === HEALTH ? healthLine(location, damage) : woundLine(location, damage);
  victim.landing.lines.push({ ...line, needs: [victim.fighter.actor] });
  const force = resolved.steps.findLast(({ rule }) => !["parry", "armour"].includes(rule))?.value ?? 0;
  // A later blow may find the same location, so each keeps the wound that it left.
  return { name, location: { ...location }, rolled: force, damage };
}

/** One roll of the damage, for every location. */
export async function strikeEverywhere(victim: Sufferer, deal: Deal, strike: Strike, name: string): Promise<Hit[]> {
  const rolled = await rollDamage(victim, deal, strike, [], name);
  const hits = [];
  for (const { key } of victim.body)
    hits.push(await strikeOnce(victim, deal, strike, { name: `${name} ${key}`, isFirst: false, at: key, rolled }));
  return hits.filter((hit) => !!hit);
}
