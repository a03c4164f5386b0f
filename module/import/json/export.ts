/** One of Knack's own actors, as Foundry exports it. */

import { HUMANOID, maximumOf, PARTS_OF_BODY, type Planned } from "../../rules/combat/body.ts";
import { keyOf, labelOf, titleOf } from "../../rules/names.ts";
import { baseRating, CHARACTERISTICS, type Base } from "../../rules/percentile/characteristics.ts";
import { admitted, growthOf, type Entry } from "../../rules/percentile/experience.ts";
import { isStandardSkill, STANDARD_KEYS, STANDARD_SKILLS } from "../../rules/percentile/skills.ts";
import { AVERAGE_SCORE } from "../../rules/proficiencies/proficiencies.ts";
import { sum } from "../../rules/steps.ts";
import type { Draft } from "../draft.ts";
import { addExact } from "../meaning/exact.ts";
import { addWeapon, WEAPON_FIELDS } from "../meaning/weapons.ts";
import { hideQuoted, quote } from "../quoting.ts";
import { itemsOf } from "./actor.ts";
import { entriesOf, fieldsOf, isObject, listOf, textOf, withoutTags } from "./values.ts";

export function isExport(value: object): boolean {
  const system = fieldsOf(fieldsOf(value).get("system"));
  const isOurs = fieldsOf(fieldsOf(value).get("_stats")).get("systemid") === "knack";
  const hasTraining = entriesOf(system.get("skills")).some(([, skill]) => fieldsOf(skill).has("training"));
  return system.has("characteristics") && (isOurs || hasTraining || (system.has("format") && system.has("ledger")));
}
