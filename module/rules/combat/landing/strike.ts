/** A blow meets a body: its location, its damage, and what stands in its way. */

import { memoised } from "../../memo.ts";
import type { Named } from "../../steps.ts";
import { followBlow, halved, sizeGap } from "../blow.ts";
import { towards, woundOf, type Location } from "../body.ts";
import { having, wardAt } from "../conditions.ts";
import { formulaOf, maximised, writeDamage } from "../damage.ts";
import type { Wound } from "../figures.ts";
import type { Doing } from "../parts.ts";
import { diceAgainst, immunityTo } from "../susceptibility.ts";
import type { Applied, Deal, Strike } from "./deal.ts";
import { told } from "./scribe.ts";
import type { Sufferer } from "./sufferer.ts";

/** One blow that has landed. */
export interface Hit {
  name: string;
  location: Location;
  /** As this blow left it. A later one may find the same location. */
  wound: Wound;
  /** Before anything lessened it, and after. */
  rolled: number;
  damage: number;
}

interface Rolled {
  damage: number;
  magic: Named[];
}

const [HIDE, COVER] = [told("natural"), told("cover")];

const maximisedOf = memoised((dice: string) => memoised((times: number) => maximised(formulaOf(dice), times)));

function timesOf(parts: readonly Applied[], doing: Doing): number {
  return parts.reduce((total, { part, times = 1 }) => total + (part.does === doing ? times : 0), 0);
}

/** The weapon's own dice: at their highest, or the better of two throws, where effects say so. */
function rollWeapon(victim: Sufferer, { foe }: Deal, strike: Strike, parts: readonly Applied[], name: string): number {
  const { weapon, force } = strike;
  const highest = force?.isMaximised ? Infinity : timesOf(parts, "maximise");
  const dice = diceAgainst(weapon, victim.fighter.traits);
  if (dice !== weapon.damage) victim.scribe?.noteOf(foe, told("skeletal", { from: weapon.damage, to: dice }));
  const formula = highest ? maximisedOf(dice)(highest) : formulaOf(dice);
  const isTwice = timesOf(parts, "rollTwice") > 0;
  const first = victim.roll(formula, name, "damage");
  const second = isTwice ? victim.roll(formula, name, "damage again") : first;
  const value = Math.max(first, second);
  victim.scribe?.noteOf(
    foe,
    told(force?.isMaximised ? "highest" : isTwice ? "rolledTwice" : "rolled", {
      source: weapon.name,
      formula: force?.isMaximised ? dice : writeDamage(formula),
      value,
      other: Math.min(first, second),
    }),
  );
  return value;
}

/** The weapon's dice and the Damage Modifier, never below 0, and then what the margin and magic add. */
function rollDamage(victim: Sufferer, deal: Deal, strike: Strike, parts: readonly Applied[], name: string): Rolled {
  const { scribe } = victim;
  const { weapon, force } = strike;
  let value = rollWeapon(victim, deal, strike, parts, name);
  if (weapon.modifier && weapon.modifier !== "+0") {
    const amount = victim.roll(formulaOf(weapon.modifier), name, "damage modifier");
    value = Math.max(0, value + amount);
    scribe?.noteOf(deal.foe, told("modifier", { formula: weapon.modifier.replaceAll("-", "−"), amount, value }));
  }
  if (strike.isHalved) {
    value = halved(value);
    scribe?.noteOf(deal.foe, told("halved", { value }));
  }
  if (force?.extra) {
    const { margin, extra: amount } = force;
    value = Math.max(0, value) + amount;
    // A margin and two dice would tell either side the other's level.
    scribe?.noteOf(deal.foe, told("margin", { margin, amount, value }), victim.fighter.actor);
  }
  const magic = weapon.magic.map(({ source, formula }, index) => ({
    source,
    value: victim.roll(formulaOf(formula), name, `damage magic ${index}`),
  }));
  return { damage: Math.max(0, value), magic };
}

function locationOf(victim: Sufferer, parts: readonly Applied[], name: string, ruled?: string): Location {
  const chosen = parts.find(({ part }) => part.does === "chooseLocation");
  const fixed = victim.location(ruled) ?? victim.location(chosen?.location);
  if (fixed) return fixed;
  let location = victim.rollLocation(name);
  for (const { part, location: wanted, source } of parts) {
    if (part.does !== "shiftLocation") continue;
    location = towards(victim.body, location, victim.location(wanted) ?? location);
    victim.scribe?.note(told("shifted", { source, location: location.name }), { needs: [] });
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
  const parrying = parry && !timesOf(parts, "ignoreParry") ? parry : undefined;
  if (parrying && timesOf(parts, "fullParry")) return { name: parrying.name, size: "enormous" };
  return ward && sizeGap(ward.size, parrying?.size) > 0 ? ward : parrying;
}

/** What armour is in the way. Bypass Armor gets past the thicker of worn and natural first. */
function layersAt(victim: Sufferer, { key, natural, worn, magic }: Location, bypasses: number): Named[] {
  const isWornThicker = magic.reduce((total, { value }) => total + value, worn?.value ?? 0) >= natural;
  const cover = having(victim, "covered");
  const layers: Named[] = [];
  if (cover?.at?.includes(key)) layers.push({ source: COVER, value: cover.amount ?? 0 });
  if (natural && bypasses < (isWornThicker ? 2 : 1)) layers.push({ source: HIDE, value: natural });
  if (bypasses >= (isWornThicker ? 1 : 2)) return layers;
  if (worn) layers.push(worn);
  return magic.length ? [...layers, ...magic] : layers;
}

/** What gets past the armour wears it down first: the worn piece, and then the hide. */
function sunder(victim: Sufferer, location: Location, surplus: number): number {
  const { key, worn, natural, name } = location;
  const [ofWorn, { aftermath, scribe }] = [Math.min(surplus, worn?.value ?? 0), victim];
  const ofHide = Math.min(surplus - ofWorn, natural);
  if (worn && ofWorn) aftermath.gear.push({ item: worn.item, sunder: key, amount: ofWorn });
  if (ofHide) aftermath.body.push({ sunder: key, amount: ofHide });
  if (ofWorn + ofHide) {
    scribe?.say("sundered", { location: name });
    scribe?.note(told("sunder", { amount: ofWorn + ofHide, value: surplus - ofWorn - ofHide }));
  }
  return surplus - ofWorn - ofHide;
}

/** A weapon stops the blow with its own Armour Points, and breaks at 0 Hit Points. */
function breakWeapon(victim: Sufferer, deal: Deal, { breaks, isLong }: Strike, { damage: rolled, magic }: Rolled) {
  const { scribe, aftermath } = victim;
  const weapon = victim.held.find(({ item }) => item === breaks);
  if (!weapon) return;
  const blow = { damage: rolled, magic, isLong, armour: [{ source: weapon.name, value: weapon.armour }] };
  const { damage: passed } = followBlow(blow, scribe && ((step) => scribe.blowStep(step, deal.foe)));
  const damage = deal.ruled?.damage ?? passed;
  const key = !damage ? "weaponHolds" : damage < weapon.hitPoints ? "weaponDamaged" : "weaponBreaks";
  scribe?.say(key, { weapon: weapon.name });
  if (damage) aftermath.gear.push({ item: weapon.item, damage });
  if (key === "weaponBreaks") victim.lift(["warding"], { item: weapon.item });
}

function pastImmunity({ fighter, scribe }: Sufferer, { weapon }: Strike, damage: number): number {
  const kind = immunityTo(weapon, fighter.traits);
  if (!kind) return damage;
  scribe?.note(told("immune", { kind, value: 0 }));
  return 0;
}

/** Luck leaves a location one point short of a Major Wound. */
function spared(victim: Sufferer, { kind, value, max, wound }: Location, damage: number): number {
  if (victim.wasSpared || wound === "major" || woundOf({ kind, max, value: value - damage }) !== "major") return damage;
  victim.wasSpared = true;
  victim.scribe?.note(told("spared", { value: value + max - 1 }));
  return value + max - 1;
}

/** Lands one blow. Only the `first` of several is changed by effects or by the GM. */
export function strikeOnce(
  victim: Sufferer,
  deal: Deal,
  strike: Strike,
  { name, isFirst, at, rolled }: { name: string; isFirst: boolean; at?: string; rolled?: Rolled },
): Hit | undefined {
  const { scribe } = victim;
  const parts = isFirst ? deal.parts : [];
  const ruled = isFirst ? deal.ruled : undefined;
  if (strike.breaks)
    return void breakWeapon(victim, { ...deal, ruled }, strike, rollDamage(victim, deal, strike, parts, name));

  const location = locationOf(victim, parts, name, ruled?.location ?? at);
  const { damage: total, magic } = rolled ?? rollDamage(victim, deal, strike, parts, name);
  const guard = strike.ignoresArmour || strike.force ? undefined : guardAt(victim, location, strike, parts);
  const armour = strike.ignoresArmour ? [] : layersAt(victim, location, timesOf(parts, "bypassArmour"));
  const blow = { damage: total, magic, isLong: strike.isLong, armour, size: strike.weapon.size, parry: guard?.size };
  const arrived = followBlow(blow, scribe && ((step) => scribe.blowStep(step, deal.foe, guard?.name)));

  let damage = pastImmunity(victim, strike, arrived.damage);
  if (timesOf(parts, "sunder")) damage = sunder(victim, location, damage);
  if (ruled?.damage !== undefined) {
    damage = ruled.damage;
    scribe?.note(told("ruled", { value: damage }));
  }
  if (deal.isSpared) damage = spared(victim, location, damage);
  if (damage) victim.hurt(location, damage);
  scribe?.struck(location, damage);
  return { name, location, wound: location.wound, rolled: arrived.carried, damage };
}

/** One roll of the damage, for every location. */
export function strikeEverywhere(victim: Sufferer, deal: Deal, strike: Strike, name: string): Hit[] {
  const rolled = rollDamage(victim, deal, strike, [], name);
  return victim.body.flatMap(
    ({ key }) => strikeOnce(victim, deal, strike, { name: `${name} ${key}`, isFirst: false, at: key, rolled }) ?? [],
  );
}
