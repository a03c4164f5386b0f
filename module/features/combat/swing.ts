/** Works out an attack before any die is thrown: its skill, its blow and its price. The dialog and the odds ask here too. */

import { actorAt } from "../../core/documents/actors.ts";
import { formulaProblem } from "../../core/documents/editors.ts";
import { tokenOf } from "../../core/documents/tokens.ts";
import type { Changes } from "../../core/ledger/replay.ts";
import { Refusal, requireOneOf, wholeNumber } from "../../core/refusal.ts";
import type { Intent, RollOptions } from "../../core/rolls/seams.ts";
import { termsFor } from "../../core/rolls/terms.ts";
import { nameOf } from "../../core/secrecy.ts";
import { phrase, say, t } from "../../core/text.ts";
import { resized } from "../../rules/combat/blow.ts";
import { legsOf } from "../../rules/combat/body.ts";
import { CIRCUMSTANCE_IDS, rangeAt, RANGES, type Range } from "../../rules/combat/circumstances.ts";
import { having, isHelpless } from "../../rules/combat/conditions.ts";
import { readDamage } from "../../rules/combat/damage.ts";
import { stepped } from "../../rules/combat/figures.ts";
import type { GearChange } from "../../rules/combat/gear.ts";
import type { Applied, Strike } from "../../rules/combat/landing/deal.ts";
import { part } from "../../rules/combat/parts.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { StandingGrade } from "../../rules/percentile/check.ts";
import { ailingOf, conditionName, figuresOf, locationsOf, placeOf } from "../body/index.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { hindranceTo, isBroken, styleFor, wieldedOf, wielding, type Arm, type Style } from "./arms.ts";
import { circumstanceGrades, graded, skillFor, stacked } from "./grades.ts";
import { requireBody } from "./guards.ts";
import type { Setting } from "./models.ts";
import { listed, priceOf } from "./prices.ts";

export const APPROACHES = ["charge", "dive", "set", "throw"] as const;
export const FIRE_MODES = ["single", "burst", "auto"] as const;

/** What a macro or the dialog may say of an attack, beside the terms of any roll. */
export interface AttackTerms extends RollOptions {
  circumstances?: readonly string[];
  approach?: string;
  /** Where no tokens give the distance. */
  range?: string;
  /** The target stands still, or is unaware. */
  still?: boolean;
  fire?: string;
  rounds?: number | string;
  /** The key of the location that a marksman shifts their shot towards. */
  aim?: string;
}

export interface Swing {
  intent: Intent;
  strike: Strike;
  setting: Setting;
}

const THROWN = { close: 5, effective: 10, long: 20 };
const METRES_IN: Record<string, number> = { ft: 0.3048, feet: 0.3048, yd: 0.9144, km: 1000 };

/** Nothing unless both have tokens on one scene. */
function metresBetween(actor: Actor, target: Actor | undefined): number | undefined {
  const [from, to] = [tokenOf(actor), target && tokenOf(target)];
  if (!from?.parent || from.parent !== to?.parent) return undefined;
  const { grid } = from.parent;
  const { distance } = grid.measurePath([from.getCenterPoint(), to.getCenterPoint()], {});
  return distance * (METRES_IN[grid.units.toLowerCase().replace(".", "")] ?? 1);
}

/** A range that is named counts, unless the tokens are further apart. */
function rangeOf(actor: Actor, arm: Arm, target: Actor | undefined, terms: AttackTerms): Range {
  const named = terms.range ? requireOneOf(terms.range, RANGES) : undefined;
  const metres = named && game.user.isGM ? undefined : metresBetween(actor, target);
  if (metres === undefined) return named ?? "effective";
  const ranges = arm.stats.kind === "ranged" || arm.stats.range.long ? arm.stats.range : THROWN;
  const measured = rangeAt(metres, ranges);
  if (!measured)
    throw new Refusal("OutOfRange", {
      weapon: say(arm.name),
      metres: Math.round(metres),
      max: Math.max(...Object.values(ranges)),
    });
  return RANGES.findLast((range) => range === measured || range === named) ?? measured;
}

export function isShot({ stats }: Arm, { approach }: AttackTerms): boolean {
  return stats.kind === "ranged" || approach === "throw";
}

/** The ways of coming at a foe that a weapon and its style allow. */
export function approachesFor({ stats }: Arm, { traits }: Style): string[] {
  const isThrowable = stats.kind !== "natural" && (stats.traits.includes("thrown") || traits.includes("throw-weapons"));
  const allowed = {
    charge: true,
    dive: traits.includes("diving-strike"),
    set: stats.traits.includes("set"),
    throw: isThrowable,
  };
  return stats.kind === "ranged" ? [] : APPROACHES.filter((approach) => allowed[approach]);
}

/** The rounds that an attack fires in all. */
function roundsOf({ stats, name }: Arm, { fire, rounds }: AttackTerms): number {
  if (!fire || requireOneOf(fire, FIRE_MODES) === "single") return 1;
  if (!stats.traits.includes("automatic")) throw new Refusal("NotAutomatic", { weapon: say(name) });
  return wholeNumber(rounds || (fire === "burst" ? 3 : 10), t("Fight.rounds"), 2, LIMITS.rounds);
}

/** A charge borrows a mount's Damage Modifier, and a spear set against one the charger's. */
function modifierFor(actor: Actor, target: Actor | undefined, own: string, approach: string | undefined): string {
  if (!own || !approach || approach === "throw") return own;
  const mount = approach === "charge" && actorAt(having(ailingOf(actor), "mounted")?.by ?? "");
  const lender = (approach === "set" ? target : mount) || actor;
  const steps = approach === "set" ? 0 : approach === "charge" && legsOf(locationsOf(lender)).length >= 4 ? 2 : 1;
  return stepped(figuresOf(lender).damageModifier, steps);
}

function gradesOf(
  actor: Actor,
  target: Actor | undefined,
  style: Style,
  terms: AttackTerms,
  setting: Setting,
  isRanged: boolean,
) {
  const { approach, fire = "single" } = terms;
  const ailing = ailingOf(actor);
  const grades: StandingGrade[] = circumstanceGrades(setting.circumstances, isRanged ? "ranged" : "melee", style);
  const isLancer = setting.isMounted && style.traits.includes("beast-back-lancer");
  if (approach === "charge" && !isLancer) grades.push(graded("charge", "hard"));
  if (isRanged && target && having(ailingOf(target), "prone")) grades.push(graded("targetProne", "formidable"));
  const recoil = Math.max(0, FIRE_MODES.findIndex((mode) => mode === fire) - Number(!!having(ailing, "steadied")));
  if (recoil) grades.push(graded(fire, recoil > 1 ? "formidable" : "hard"));
  if (isRanged && grades.length && having(ailing, "aiming")) grades.push(stacked("aimed", -1));
  return grades;
}

/** What traits add to a hit. */
function extrasOf(arm: Arm, { traits }: Style, { aim = "head" }: AttackTerms, isRanged: boolean): Applied[] {
  const isOwn = arm.stats.kind === "natural";
  const extras = {
    grappler: isOwn && { part: part("condition", { what: ["gripped"] }) },
    vampiric: isOwn &&
      /bite|fang/.test(arm.stats.key) && { part: part("condition", { what: ["bleeding"], when: "wound" }) },
    "ranged-marksman": isRanged && { part: part("shiftLocation"), location: aim },
  };
  return Object.entries(extras).flatMap(([trait, extra]) =>
    extra && traits.includes(trait) ? { ...extra, source: phrase(`Fight.because.${trait}`) } : [],
  );
}

/** One of `count` targets. It refuses what makes no sense, and leaves to `priceOfSwing` what the attacker cannot do now. */
export function swingAt(actor: Actor, arm: Arm, target: Actor | undefined, terms: AttackTerms, count = 1): Swing {
  if (!readDamage(arm.stats.damage))
    throw new Refusal("WeaponDamage", { weapon: say(arm.name), problem: formulaProblem(arm.stats.damage) });
  if (target === actor) throw new Refusal("OwnTarget", { name: nameOf(actor) });
  if (target) requireBody(target);
  const [style, isRanged] = [styleFor(actor, arm), isShot(arm, terms)];
  const approach = terms.approach ? requireOneOf(terms.approach, approachesFor(arm, style)) : undefined;
  const foe = target && ailingOf(target);
  if (target && ailingOf(actor).conditions.some(({ id, by }) => id === "outmanoeuvred" && by === target.uuid))
    throw new Refusal("Outmanoeuvred", { name: nameOf(actor), target: nameOf(target) });

  const range = isRanged ? rangeOf(actor, arm, target, terms) : undefined;
  const surprises = foe?.conditions.filter(({ id }) => id === "surprised") ?? [];
  const own = wieldedOf(actor, arm, isRanged ? "ranged" : undefined);
  const isStill = terms.still || surprises.length || (foe && isHelpless(foe));
  const weapon = {
    ...own,
    kinds: [...own.kinds, ...(range === "close" && isStill ? ["aimed"] : [])],
    size: resized(own.size, Number(approach === "charge" || approach === "dive")),
    modifier: modifierFor(actor, target, own.modifier, approach),
  };
  const rounds = Math.floor(roundsOf(arm, terms) / (terms.fire === "auto" ? count : 1));
  if (!rounds) throw new Refusal("TooFewRounds", { count });
  const strike = {
    weapon,
    rounds,
    isLong: range === "long",
    isHalved: approach === "throw" && !arm.stats.traits.includes("thrown"),
  };

  const { siz, str } = actor.system.characteristics;
  const circumstances = [terms.circumstances ?? []].flat().map((id) => requireOneOf(id, CIRCUMSTANCE_IDS));
  const tags = [approach && `Fight.approach.${approach}`, range && range !== "effective" && `Fight.range.${range}`];
  const setting: Setting = {
    attacker: { siz, str, isKnockout: surprises.length > 0 && style.traits.includes("knockout-blow") },
    circumstances,
    extras: extrasOf(arm, style, terms, isRanged),
    tags: tags.flatMap((key) => (key ? { key } : [])),
    isMounted: !!having(ailingOf(actor), "mounted"),
    isHelpless: !isRanged && count === 1 && !!foe && isHelpless(foe),
    isAmbush: surprises.length > 0 && surprises.every(({ amount }) => !amount),
    rouses: !!foe && !!having(foe, "befuddled"),
  };
  const ability = skillFor(
    actor,
    style,
    isRanged ? "ranged" : "melee",
    gradesOf(actor, target, style, terms, setting, isRanged),
  );
  const carried = { kind: "attack", name: say(arm.name), resist: "" };
  return { intent: { actor, ability, carried, situation: termsFor(PERCENTILE, terms) }, strike, setting };
}

/** The shots that are left in all, and before it must be loaded again. */
export function shotsLeft({ stats, wear }: Arm): { all: number; loaded: number } {
  const all = stats.ammunition ? Math.max(0, stats.ammunition - (wear.spent ?? 0)) : Infinity;
  return { all, loaded: Math.min(all, stats.load ? Math.max(0, stats.magazine - (wear.fired ?? 0)) : Infinity) };
}

/** Outside a combat, drawing and loading take no time worth counting. */
function readying(actor: Actor, arm: Arm, shots: number): GearChange[] {
  const values = { name: nameOf(actor), weapon: say(arm.name) };
  const isHurried = !!placeOf(actor);
  const hindrance = hindranceTo(ailingOf(actor), arm);
  if (hindrance) throw new Refusal("Hindered", { ...values, condition: say(conditionName(hindrance)) });
  if (isBroken(arm)) throw new Refusal("Broken", values);
  if (arm.wear.isJammed) throw new Refusal("Jammed", values);
  const drawn = arm.hold === "wielded" || arm.hold === "stuck" ? [] : wielding(actor, arm);
  if (arm.hold === "stuck" || (arm.hold !== "wielded" && isHurried)) throw new Refusal(`NotInHand.${arm.hold}`, values);
  if (arm.stats.kind !== "ranged") return drawn;
  const { all, loaded } = shotsLeft(arm);
  if (all < shots) throw new Refusal(all ? "FewShots" : "NoAmmunition", { ...values, count: all });
  if (loaded < shots && (isHurried || shots > arm.stats.magazine))
    throw new Refusal(loaded ? "FewShots" : "Unloaded", { ...values, count: loaded });
  const refilled = loaded < shots ? [{ item: arm.id, set: { fired: 0 } }] : [];
  return [...drawn, ...refilled, { item: arm.id, shoot: shots, ammunition: arm.stats.ammunition }];
}

/** Using a weapon ends its ward, and attacking ends an aim. A charge leaves cover and footing behind. */
export function stancesEnded(actor: Actor, item: string, ids: readonly string[]) {
  const { conditions } = ailingOf(actor);
  const isWarding = conditions.some((one) => one.id === "warding" && one.item === item);
  return [
    ...(isWarding ? [{ lift: ["warding"], item }] : []),
    ...(conditions.some(({ id }) => ids.includes(id)) ? [{ lift: ids }] : []),
  ];
}

export function priceOfSwing(actor: Actor, arm: Arm, terms: AttackTerms): Changes {
  const { approach } = terms;
  const points = priceOf(actor, isShot(arm, terms) ? "shoot" : "attack", { hasAttacked: true });
  if (approach === "charge") priceOf(actor, "move");
  const gear = readying(actor, arm, roundsOf(arm, terms));
  if (approach === "throw") gear.push({ item: arm.id, set: { hold: "dropped" } });
  const body = stancesEnded(
    actor,
    arm.id,
    approach === "charge" ? ["aiming", "braced", "covered", "steadied"] : ["aiming"],
  );
  return { ...points, ...listed({ gear, body }) };
}
