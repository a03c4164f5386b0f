/** Works out an attack before any die is thrown: its skill, its blow and its price. The dialog and the odds ask here too. */

import { actorAt } from "../../core/documents/actors.ts";
import { formulaProblem } from "../../core/documents/editors.ts";
import { ruleSets } from "../../core/features.ts";
import type { AttackTerms, Setting, Threat } from "../../core/fight-rules.ts";
import { Refusal, requireOneOf, wholeNumber } from "../../core/refusal.ts";
import type { Intent } from "../../core/rolls/seams.ts";
import { termsFor } from "../../core/rolls/terms.ts";
import type { RuleSet } from "../../core/rule-set.ts";
import { nameOf } from "../../core/secrecy.ts";
import { phrase, say, t } from "../../core/text.ts";
import { FIRE_MODES, type Arm } from "../../rules/combat/arms.ts";
import { conditionName, having } from "../../rules/combat/conditions.ts";
import { readDamage } from "../../rules/combat/damage.ts";
import type { GearChange } from "../../rules/combat/gear.ts";
import {
  attackingWith,
  hindranceTo,
  shotsLeft,
  stancesEnded,
  unreadiness,
  type Unreadiness,
} from "../../rules/combat/wielding.ts";
import type { Changes } from "../../rules/ledger.ts";
import { LIMITS } from "../../rules/limits.ts";
import { ailingOf, placeOf } from "../body/index.ts";
import { contenderOf, wieldedOf, wielderOf } from "./arms.ts";
import { requireBody } from "./guards.ts";
import { movesOf, rulesFor, styleFor } from "./moves.ts";
import { listed, priceOf, priceOfMove } from "./prices.ts";
import { rangeOf } from "./range.ts";

export interface Swing extends Threat {
  intent: Intent;
}

/** The terms of an attack that only other rule sets read. */
export function foreignTerms(rules: RuleSet): (keyof AttackTerms)[] {
  return ruleSets().flatMap((other) => movesOf(other).terms.filter((term) => !movesOf(rules).terms.includes(term)));
}

export function approachesFor(rules: RuleSet, actor: Actor, arm: Arm): string[] {
  return movesOf(rules).approaches(arm, styleFor(rules, actor, arm));
}

export function isShot({ stats }: Arm, { approach }: AttackTerms): boolean {
  return stats.kind === "ranged" || approach === "throw";
}

export function usualRounds(fire: string): number {
  return fire === "burst" ? 3 : 10;
}

/** The rounds that an attack fires in all. */
function roundsOf({ stats, name }: Arm, { fire, rounds }: AttackTerms): number {
  if (!fire || requireOneOf(fire, FIRE_MODES) === "single") return 1;
  if (!stats.traits.includes("automatic")) throw new Refusal("NotAutomatic", { weapon: say(name) });
  return wholeNumber(rounds || usualRounds(fire), t("Fight.rounds"), 2, LIMITS.rounds);
}

function requireApproach({ name }: Arm, approach: string, allowed: readonly string[]): string {
  if (!allowed.length) throw new Refusal("NoApproach", { weapon: say(name), approach });
  return requireOneOf(approach, allowed);
}

export const PLAIN = { circumstances: [], extras: [], isMounted: false, isHelpless: false, isAmbush: false };

/** One of `count` targets. It refuses what makes no sense, and leaves to `priceOfSwing` what the attacker cannot do now. */
export function swingAt(actor: Actor, arm: Arm, target: Actor | undefined, terms: AttackTerms, count = 1): Swing {
  if (!readDamage(arm.stats.damage))
    throw new Refusal("BadFormula", { source: say(arm.name), problem: formulaProblem(arm.stats.damage) });
  if (target === actor) throw new Refusal("OwnTarget", { name: nameOf(actor) });
  if (target) requireBody(target);
  const rules = rulesFor(actor, arm, terms);
  const approach = terms.approach && requireApproach(arm, terms.approach, approachesFor(rules, actor, arm));
  const [fighter, foe] = [contenderOf(actor), target && contenderOf(target)];
  if (target && fighter.conditions.some(({ id, by }) => id === "outmanoeuvred" && by === target.uuid))
    throw new Refusal("Outmanoeuvred", { name: nameOf(actor), target: nameOf(target) });

  const range = isShot(arm, terms) ? rangeOf(actor, arm, target, terms.range) : undefined;
  const rounds = Math.floor(roundsOf(arm, terms) / (terms.fire === "auto" ? count : 1));
  if (!rounds) throw new Refusal("TooFewRounds", { count });
  const strike = { weapon: wieldedOf(actor, arm, range && "ranged"), rounds };
  const { siz, str } = actor.system.characteristics;
  const setting: Setting = {
    ...PLAIN,
    attacker: { siz, str },
    tags: approach ? [phrase(`Fight.approach.${approach}`)] : [],
    rouses: !!foe && !!having(foe, "befuddled"),
  };
  const mount = actorAt(having(fighter, "mounted")?.by ?? "");
  const aim = { fighter, arm, terms, count, foe, range, mount: mount && contenderOf(mount) };
  const { ability, situation, ...threat } = movesOf(rules).swing(aim, { strike, setting });
  const carried = { kind: "attack", name: arm.name, resist: "" };
  return { ...threat, intent: { actor, ability, carried, situation: { ...termsFor(rules, terms), ...situation } } };
}

function refusalFor(lack: Unreadiness, actor: Actor, arm: Arm): Refusal {
  const values = { name: nameOf(actor), weapon: say(arm.name) };
  const hindrance = hindranceTo(ailingOf(actor), arm);
  const { all, loaded } = shotsLeft(arm);
  if (hindrance) return new Refusal("Hindered", { ...values, condition: say(conditionName(hindrance)) });
  if (lack === "handless") return new Refusal("NoHand", values);
  if (lack === "outOfHand") return new Refusal(`NotInHand.${arm.hold}`, values);
  if (lack === "empty") return new Refusal(all ? "FewShots" : "NoAmmunition", { ...values, count: all });
  if (lack === "unloaded") return new Refusal(loaded ? "FewShots" : "Unloaded", { ...values, count: loaded });
  return new Refusal(lack === "broken" ? "Broken" : "Jammed", values);
}

/** Drawing and loading take time only in a combat, and only where they would cost Action Points. */
function readying({ fights }: RuleSet, actor: Actor, arm: Arm, shots: number): GearChange[] {
  const [wielder, isFighting] = [wielderOf(actor), !!placeOf(actor)];
  const lack = unreadiness(wielder, arm, { shots, isFighting, isHurried: isFighting && fights.hasActionPoints });
  if (lack) throw refusalFor(lack, actor, arm);
  return attackingWith(wielder, arm, shots);
}

export function priceOfSwing(actor: Actor, arm: Arm, terms: AttackTerms): Changes {
  const { approach } = terms;
  const rules = rulesFor(actor, arm, terms);
  const points = priceOfMove(rules, actor, isShot(arm, terms) ? "shoot" : "attack");
  if (approach === "charge") priceOf(actor, "move");
  const gear = readying(rules, actor, arm, roundsOf(arm, terms));
  if (approach === "throw") gear.push({ item: arm.id, set: { hold: "dropped" } });
  // Attacking ends an aim, and a charge leaves cover and footing behind.
  const body = stancesEnded(
    ailingOf(actor),
    arm.id,
    approach === "charge" ? ["aiming", "braced", "covered", "steadied"] : ["aiming"],
  );
  return { ...points, ...listed({ gear, body }) };
}
