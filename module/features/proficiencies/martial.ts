/** The martial proficiency that a weapon names. */

import { best } from "../../core/abilities/ability.ts";
import { matching } from "../../core/abilities/lookup.ts";
import { titleOf } from "../../rules/names.ts";
import { DEFAULT_TARGET } from "../../rules/proficiencies/proficiencies.ts";
import type { ProficiencyModel } from "./item.ts";
import { definitionOf, proficienciesOf, proficiencyMaker, type Definition, type Proficiency } from "./proficiencies.ts";

export function martialOf(actor: Actor): Proficiency[] {
  return proficienciesOf(actor).filter(({ definition }) => definition.category === "martial");
}

/** One that no Item describes earns nothing by its margin. */
function bare(key: string): Definition {
  const names = { name: titleOf(key), key, speciality: "" };
  const terms = { attribute: "", target: DEFAULT_TARGET, trainedOnly: false, retry: false };
  return { ...names, ...terms, category: "martial", consequence: "", marginEffects: [] };
}

/** The actor's best by that name, or else at level 0 the one among those `known` to the world. */
export function martialNamed(actor: Actor, name: string, known: readonly ProficiencyModel[]): Proficiency {
  const own = best(matching(martialOf(actor), name));
  if (own) return own;
  const [model] = matching(known, name);
  return proficiencyMaker(actor)(model ? definitionOf(model) : bare(name));
}
