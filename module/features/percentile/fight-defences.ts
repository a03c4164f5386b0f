/** Parrying with a Combat Style, and evading. */

import { best } from "../../core/abilities/ability.ts";
import { modelsOf } from "../../core/documents/item-model.ts";
import type { Contender, Guard, Moves, Threat } from "../../core/fight-rules.ts";
import { having } from "../../rules/combat/conditions.ts";
import { cautiously } from "../../rules/combat/defences.ts";
import { gradeAgainstRider } from "../../rules/combat/grades.ts";
import type { Strike, Wielded } from "../../rules/combat/landing/deal.ts";
import type { PercentileCheck } from "../../rules/percentile/check.ts";
import { CombatStyleModel } from "./items.ts";
import { skillsOf, type Skill } from "./skills.ts";
import { circumstanceGrades, skillFor } from "./fight-grades.ts";
import { styleFor, type Schooling } from "./fight-styles.ts";

function defendingWith(fighter: Contender, { strike, setting }: Threat, style: Schooling): Skill {
  const forRider = setting.isMounted && gradeAgainstRider(fighter, strike.weapon);
  const grades = circumstanceGrades(setting.circumstances, "defence", style);
  return skillFor(fighter, style, "defence", [...grades, ...(forRider ? [forRider] : [])]);
}

function parryingWith({ hasAttacked }: Contender, weapon: Wielded, { traits }: Schooling): Wielded {
  const size = weapon.item === "unarmed" && traits.includes("unarmed-prowess") ? "medium" : weapon.size;
  return cautiously({ ...weapon, size }, traits, hasAttacked);
}

/** A flier aloft may use Fly, a swimmer in water Swim, and anyone Acrobatics, which also keeps them on their feet. */
function evading(fighter: Contender, { weapon }: Strike): (Schooling & Pick<Guard<Skill>, "id" | "falls">)[] {
  const { actor } = fighter;
  const styles = modelsOf(CombatStyleModel, actor.items).map(({ trait }) => trait);
  const traits = [...fighter.traits, ...styles.filter((trait) => trait === "daredevil" || trait === "blind-fighting")];
  const [isAloft, isAfloat] = [having(fighter, "fly"), having(fighter, "swimming")];
  const keys = [
    "evade",
    isAloft && traits.includes("flying") && "fly",
    isAfloat && traits.includes("swimmer") && "swim",
  ];
  const isNimble = !!(isAloft ?? isAfloat) || (traits.includes("daredevil") && !weapon.kinds.includes("ranged"));
  const ways = [
    { id: "evade", ability: best(skillsOf(actor).filter(({ key }) => keys.includes(key))), falls: !isNimble },
    { id: "acrobatics", ability: skillsOf(actor).find(({ key }) => key === "acrobatics"), falls: false },
  ];
  return ways.flatMap(({ ability, ...way }) => (ability ? { ...way, ability, traits, isUnfamiliar: false } : []));
}

export const guards: Moves<Skill, PercentileCheck>["guards"] = (fighter, threat, parriers) => {
  const parries = parriers.map(({ arm, weapon }): Guard<Skill> => {
    const style = styleFor(fighter, arm);
    const ability = defendingWith(fighter, threat, style);
    return { id: arm.id, way: "parry", ability, traits: style.traits, weapon: parryingWith(fighter, weapon, style) };
  });
  const evasions = evading(fighter, threat.strike).map(({ id, falls, ...style }): Guard<Skill> => {
    return { id, falls, way: "evade", traits: style.traits, ability: defendingWith(fighter, threat, style) };
  });
  return [...parries, ...evasions];
};
