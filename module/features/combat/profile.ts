/** An actor as plain data: all that the rules would ask of it in a fight, asked once of the table's own functions. */

import type { Ability } from "../../core/abilities/ability.ts";
import { ruleSetsInPlay } from "../../core/features.ts";
import type { Threat } from "../../core/fight-rules.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { checkFor } from "../../core/rolls/path.ts";
import type { RuleSet, Situation } from "../../core/rule-set.ts";
import type { Check } from "../../rules/check.ts";
import type { Arm } from "../../rules/combat/arms.ts";
import { needDamage, type Damage } from "../../rules/combat/damage.ts";
import { carriedOver, type Guard, type Profile, type Prowess, type Swing } from "../../rules/forecast/line-up.ts";
import { lasting } from "../../rules/forecast/plight.ts";
import { FATIGUE } from "../../rules/percentile/fatigue.ts";
import { ailingOf, figuresOf, placeOf, traitsOf } from "../body/index.ts";
import { gearOf } from "../equipment/index.ts";
import { fatigueOf } from "../fatigue/index.ts";
import { isCombatStyle, skillsOf } from "../percentile/index.ts";
import { armsOf, contenderOf, handsOf, weaponsOf, wieldedOf } from "./arms.ts";
import { requireBody } from "./guards.ts";
import { movesOf, styleFor } from "./moves.ts";
import { PLAIN, swingAt } from "./swing.ts";

export { loadMoves } from "./moves.ts";

function fatigueLevels(actor: Actor): number {
  return 1 + FATIGUE.findIndex((level) => level === fatigueOf(actor));
}

function prowessOf(actor: Actor, ability: Ability, traits: readonly string[] = [], situation?: Situation): Prowess {
  const check = checkFor(actor, ability, situation) as Check;
  const state = { ...ailingOf(actor), fatigue: fatigueLevels(actor), profile: { traits: traitsOf(actor) } };
  return lasting(state, { check, traits, skill: isCombatStyle(ability) ? "combat-style" : ability.key });
}

/** Nothing for a weapon whose damage is no formula, or for trampling, which needs a run or a foe on the ground. */
function swingWith(actor: Actor, arm: Arm): Swing | undefined {
  if (arm.stats.key === "trample") return undefined;
  return unlessRefused(() => {
    const { intent, strike, setting } = swingAt(actor, arm, undefined, {});
    const { ability, situation } = intent;
    const { traits } = styleFor(ability.ruleSet, actor, arm);
    const { extras, isMounted } = setting;
    const takesPoints = ability.ruleSet.fights.hasActionPoints;
    return { ...prowessOf(actor, ability, traits, situation), strike, extras, isMounted, takesPoints };
  });
}

function guardsAgainst(actor: Actor, rules: RuleSet, isShot: boolean): Guard[] {
  const parriers = armsOf(actor).map((arm) => ({ arm, weapon: wieldedOf(actor, arm) }));
  const fists = parriers.at(-1)?.weapon;
  if (!fists) return [];
  const threat: Threat = {
    strike: { weapon: { ...fists, kinds: [isShot ? "ranged" : "melee"] } },
    setting: { ...PLAIN, attacker: { siz: 0, str: 0 }, tags: [], rouses: false },
  };
  // Whether they have attacked changes from round to round, so its gain to a parry is left out here.
  const guards = movesOf(rules).guards({ ...contenderOf(actor), hasAttacked: true }, threat, parriers);
  return guards.flatMap(({ id, way, weapon, falls, ability, traits, situation }) => {
    const prowess = unlessRefused(() => prowessOf(actor, ability, traits, situation));
    return prowess ? { ...prowess, id, way, weapon, falls } : [];
  });
}

function initiativeOf(actor: Actor, rules: RuleSet | undefined): Damage {
  const formula = Roll.replaceFormulaData(rules?.initiative(actor) ?? "0", actor.getRollData());
  return needDamage(formula.replace("+ -", "-"));
}

/** The moves have to be loaded. */
export function profileOf(actor: Actor): Profile {
  requireBody(actor);
  const { siz, str, con } = actor.system.characteristics;
  const { wholePoints, healingRate } = figuresOf(actor);
  const { body, conditions } = ailingOf(actor);
  const [first] = ruleSetsInPlay();
  return {
    ...{ siz, str, con, healingRate, body },
    traits: traitsOf(actor),
    conditions: carriedOver(conditions, placeOf(actor)),
    tiredness: { levels: Array(fatigueLevels(actor)).fill("effort"), rested: 0 },
    actionPoints: wholePoints,
    initiative: initiativeOf(actor, first),
    tiebreak: first?.fights.tiebreak?.(actor) ?? 0,
    hands: handsOf(actor),
    weapons: weaponsOf(actor),
    gear: gearOf(actor),
    swings: armsOf(actor).flatMap((arm) => swingWith(actor, arm) ?? []),
    guards: ruleSetsInPlay().flatMap((rules) =>
      [false, true].map((isShot) => ({ rules: rules.key, isShot, ways: guardsAgainst(actor, rules, isShot) })),
    ),
    skills: skillsOf(actor).flatMap((skill) => unlessRefused(() => prowessOf(actor, skill)) ?? []),
  };
}
