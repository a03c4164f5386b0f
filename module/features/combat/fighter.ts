import { unlessRefused } from "../../core/refusal.ts";
import type { Ailing } from "../../rules/combat/conditions.ts";
import type { Fighter } from "../../rules/combat/landing/deal.ts";
import { conditionGrades } from "../../rules/combat/strain.ts";
import { heldAmong } from "../../rules/combat/wielding.ts";
import { valueToResist } from "../../rules/percentile/check.ts";
import { ailingOf, ailingWith, figuresOf, traitsOf, type States } from "../body/index.ts";
import { PERCENTILE, skillsAmong, type Skill } from "../percentile/index.ts";
import { armsWith } from "./arms.ts";

/** The conditions that a blow brought must not count against its own rolls when it is worked out again. */
function valueOf(actor: Actor, skill: Skill, ailing: Ailing, harder?: number): number | null {
  const present = conditionGrades(ailingOf(actor), skill.key).map(({ id }) => id);
  const standing = [...skill.standing.filter(({ id }) => !present.includes(id)), ...conditionGrades(ailing, skill.key)];
  const check = unlessRefused(() => PERCENTILE.checks.build(actor, { ...skill, standing }, { harder }));
  return check ? valueToResist(check) : skill.rating;
}

/** An actor as a blow finds them, going by some `states` of their ledger. */
export function fighterOf(actor: Actor, states: States): Fighter {
  const { siz, str, con } = actor.system.characteristics;
  const ailing = ailingWith(actor, states);
  return {
    ...ailing,
    actor: actor.uuid,
    siz,
    str,
    con,
    healingRate: figuresOf(actor).healingRate,
    traits: traitsOf(actor),
    held: heldAmong(armsWith(actor, states)),
    skill(keys, harder) {
      const values = skillsAmong(actor, keys).map((skill) => ({
        source: skill.name,
        value: valueOf(actor, skill, ailing, harder),
      }));
      return values.sort((a, b) => (b.value ?? -1) - (a.value ?? -1))[0];
    },
  };
}
