import { choicesOf, type Migrations, type Old } from "../../core/documents/migrating.ts";
import { phrase } from "../../core/text.ts";
import { CHARACTERISTICS } from "../../rules/percentile/characteristics.ts";
import { isStandardSkill, STANDARD_KEYS } from "../../rules/percentile/skills.ts";
import type { Source } from "../../rules/steps.ts";
import { basePhrase } from "./skills.ts";

/** Format 1 stored Knack's own words in English. */
const SKILLS = new Map(
  STANDARD_KEYS.map((key) => [key.replace("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase()), key]),
);

/** A standard skill's key in place of its English name. Any other name stays. */
export function skillNamed(name: string): Source {
  const key = SKILLS.get(name);
  return key ? phrase(`Skill.${key}`) : name;
}

function baseNamed(text: string): Source {
  const [, one, other = one, bonus] = /^([A-Z]{3})(?:×2|\+([A-Z]{3}))(?:\+(\d+))?$/.exec(text) ?? [];
  const [first, second] = [one, other].map((name) => CHARACTERISTICS.find((key) => key === name?.toLowerCase()));
  return first && second ? basePhrase({ first, second, bonus: Number(bonus ?? 0) }) : text;
}

function capNamed(text: string): Source {
  if (text === "A limit") return phrase("Roll.fixedCap");
  const [, skill = "", effect = ""] = /^(.+?) \((.+)\)$/.exec(text) ?? [];
  return SKILLS.has(skill) ? phrase("Roll.capOf", { skill: skillNamed(skill), effect }) : skillNamed(text);
}

function migrateCheck({ rules, parts = [], caps = [], standing = [] }: Old): void {
  if (rules !== "percentile") return;
  const isText = ({ source }: Old) => typeof source === "string";
  for (const step of parts.filter(isText)) {
    if (step.rule === "base") step.source = baseNamed(step.source);
    if (step.rule === "missing" && step.source === "Passion") step.source = phrase("Roll.passion");
  }
  for (const cap of caps.filter(isText)) cap.source = capNamed(cap.source);
  // A grade was waived by its name.
  for (const grade of standing) grade.id ??= grade.source;
}

function migrateMessage(system: Old): void {
  for (const { subject } of choicesOf(system).filter(({ subject }) => isStandardSkill(subject.ability))) {
    const label = phrase(`Skill.${subject.ability}`);
    // A request is named after what it asks for.
    if (system.label === subject.label) system.label = label;
    subject.label = label;
  }
}

export const MIGRATIONS: Migrations = { 1: { ChatMessage: migrateMessage, Check: migrateCheck } };
