/** The saving throw that a proficiency or a hazard calls for. */

import { integer, text } from "../../core/schema.ts";
import { list, t } from "../../core/text.ts";
import { LIMITS } from "../../rules/limits.ts";
import { DEFAULT_TARGET } from "../../rules/proficiencies/proficiencies.ts";
import { attributeKey, attributes } from "./attributes.ts";

export function saveFields() {
  return { attribute: text(), target: integer(DEFAULT_TARGET, 0, LIMITS.level) };
}

/** Why no saving throw can be made on an attribute, given by key or by name. */
export function saveProblem(attribute = ""): string | undefined {
  const [key, listed] = [attributeKey(attribute), attributes()];
  if (listed.some((one) => one.key === key)) return undefined;
  const choices = list(
    listed.map(({ label }) => label),
    "disjunction",
  );
  return t(key ? "Save.unknownAttribute" : "Save.noAttribute", { name: attribute, choices });
}
