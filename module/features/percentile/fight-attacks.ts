/** What range, approach, circumstances and traits make of an attack. */

import type { Aim, AttackTerms, Setting, Threat } from "../../core/fight-rules.ts";
import { requireOneOf } from "../../core/refusal.ts";
import { phrase } from "../../core/text.ts";
import { FIRE_MODES, isThrowable, type Arm } from "../../rules/combat/arms.ts";
import { resized } from "../../rules/combat/blow.ts";
import { legsOf } from "../../rules/combat/body.ts";
import { CIRCUMSTANCE_IDS } from "../../rules/combat/circumstances.ts";
import { having, isHelpless } from "../../rules/combat/conditions.ts";
import { stepped } from "../../rules/combat/figures.ts";
import { graded, gradeOfShotAt } from "../../rules/combat/grades.ts";
import type { Applied, Strike } from "../../rules/combat/landing/deal.ts";
import { part } from "../../rules/combat/parts.ts";
import { surpriseOf } from "../../rules/combat/surprise.ts";
import type { StandingGrade } from "../../rules/percentile/check.ts";
import type { Skill } from "./skills.ts";
import { circumstanceGrades, skillFor, stacked } from "./fight-grades.ts";
import { styleFor, type Schooling } from "./fight-styles.ts";

const APPROACHES = ["charge", "dive", "set", "throw"] as const;

export function approaches({ stats }: Arm, { traits }: Pick<Schooling, "traits">): string[] {
  const allowed = {
    charge: true,
    dive: traits.includes("diving-strike"),
    set: stats.traits.includes("set"),
    throw: isThrowable(stats) || (stats.kind !== "natural" && traits.includes("throw-weapons")),
  };
  return stats.kind === "ranged" ? [] : APPROACHES.filter((approach) => allowed[approach]);
}

/** A charge borrows a mount's Damage Modifier, and a spear set against one the charger's. */
function modifierFor({ fighter, foe, mount, terms: { approach } }: Aim, own: string): string {
  if (!own || !approach || approach === "throw") return own;
  if (approach === "set") return (foe ?? fighter).damageModifier;
  const lender = (approach === "charge" && mount) || fighter;
  const isGalloping = approach === "charge" && legsOf(lender.body).length >= 4;
  return stepped(lender.damageModifier, isGalloping ? 2 : 1);
}

function strikeOf(aim: Aim, { weapon: own, ...plain }: Strike): Strike {
  const { arm, foe, range, terms } = aim;
  const isStill = terms.still || (foe && (having(foe, "surprised") || isHelpless(foe)));
  const weapon = {
    ...own,
    kinds: [...own.kinds, ...(range === "close" && isStill ? ["aimed"] : [])],
    size: resized(own.size, Number(terms.approach === "charge" || terms.approach === "dive")),
    modifier: modifierFor(aim, own.modifier),
  };
  const isHalved = terms.approach === "throw" && !isThrowable(arm.stats);
  return { ...plain, weapon, isLong: range === "long", isHalved };
}

/** What traits add to a hit. */
function extrasOf(arm: Arm, { traits }: Schooling, { aim = "head" }: AttackTerms, isRanged: boolean): Applied[] {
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

function settingOf({ fighter, arm, foe, range, terms, count }: Aim, style: Schooling, plain: Setting): Setting {
  const { isAmbush, isKnockout } = surpriseOf(foe ?? { conditions: [] }, style.traits);
  return {
    ...plain,
    attacker: { ...plain.attacker, isKnockout },
    circumstances: [terms.circumstances ?? []].flat().map((id) => requireOneOf(id, CIRCUMSTANCE_IDS)),
    extras: extrasOf(arm, style, terms, !!range),
    tags: [...plain.tags, ...(range && range !== "effective" ? [phrase(`Fight.range.${range}`)] : [])],
    isMounted: !!having(fighter, "mounted"),
    isHelpless: !range && count === 1 && !!foe && isHelpless(foe),
    isAmbush,
  };
}

function gradesOf({ fighter, foe, range, terms }: Aim, style: Schooling, setting: Setting): StandingGrade[] {
  const { approach, fire = "single" } = terms;
  const grades = circumstanceGrades(setting.circumstances, range ? "ranged" : "melee", style);
  const isLancer = setting.isMounted && style.traits.includes("beast-back-lancer");
  if (approach === "charge" && !isLancer) grades.push(graded("charge", "hard"));
  const forTarget = range && foe && gradeOfShotAt(foe);
  if (forTarget) grades.push(forTarget);
  const recoil = Math.max(0, FIRE_MODES.findIndex((mode) => mode === fire) - Number(!!having(fighter, "steadied")));
  if (recoil) grades.push(graded(fire, recoil > 1 ? "formidable" : "hard"));
  if (range && grades.length && having(fighter, "aiming")) grades.push(stacked("aimed", -1));
  return grades;
}

export function swing(aim: Aim, plain: Threat): Threat & { ability: Skill } {
  const style = styleFor(aim.fighter, aim.arm);
  const setting = settingOf(aim, style, plain.setting);
  const ability = skillFor(aim.fighter, style, aim.range ? "ranged" : "melee", gradesOf(aim, style, setting));
  return { ability, setting, strike: strikeOf(aim, plain.strike) };
}
