/** The lists of a culture or a career, as they are typed and shown. Whatever is typed is kept. */

import { t } from "../../core/text.ts";
import { keyOf } from "../../rules/names.ts";
import { isStandardSkill, STANDARD_KEYS } from "../../rules/percentile/skills.ts";

export type ListKind = "standard" | "professional" | "proficiencies" | "gear";

export function skillName(key: string): string {
  return isStandardSkill(key) ? t(`Skill.${key}`) : key;
}

export function standardKey(typed: string): string {
  return STANDARD_KEYS.find((key) => [key, keyOf(skillName(key))].includes(keyOf(typed))) ?? typed;
}

/** Commas inside brackets belong to a speciality. */
export function entriesIn(text: string): string[] {
  return (text.match(/(?:[^,(]|\([^)]*\)?)+/g) ?? []).map((entry) => entry.trim()).filter(Boolean);
}
