import { sum } from "../rules/steps.ts";
import { Draft, UNNAMED, type Findings } from "./draft.ts";
import { describe, fieldsOf, listOf, textOf } from "./json.ts";
import { isCharacteristic } from "./scores.ts";
import { skillNamed } from "./skill-names.ts";

/** The fields of other items that are worth a note. The rest is that system's bookkeeping. */
const ITEM_DETAILS = ["damage", "size", "reach", "force", "ap", "hp", "maxhp", "naturalarmor", "quantity"];
const BIOGRAPHY = ["species", "raceculture", "career", "homeland", "journal", "abilitiesdesc"];

/** Numbers may be strings, and a blank is 0. Anything else spoils the sum, which is then refused. */
function amount(value: unknown): number {
  return typeof value === "number" || typeof value === "string" || value == null ? Number(value ?? 0) : NaN;
}

/** Older exports keep under `data` what newer ones keep under `system`. */
export function systemOf(fields: Map<string, unknown>): Map<string, unknown> {
  return fieldsOf(fields.get("system") ?? fields.get("data"));
}

/** Reads an actor exported from the community system. Its stored totals are stale, so each rating is added up afresh. */
export function readCommunityActor(fields: Map<string, unknown>, findings: Findings): void {
  const draft = new Draft(textOf(fields.get("name")) || UNNAMED);
  const system = systemOf(fields);

  for (const [name, stored] of fieldsOf(system.get("characteristics"))) {
    const score = fieldsOf(stored);
    const value = amount(score.get("value") ?? stored ?? NaN) + amount(score.get("mod"));
    if (!isCharacteristic(name) || !draft.addCharacteristic(name, value)) findings.refuse(draft, name, stored);
  }

  for (const entry of listOf(fields.get("items"))) {
    const item = fieldsOf(entry);
    const data = systemOf(item);
    const name = textOf(item.get("name"));
    const type = textOf(item.get("type")).toLowerCase();
    if (data.has("trainingval") || /skill$|^combatstyle$|^passion$/.test(type)) {
      const skill = skillNamed(name, type === "passion" ? type : type === "combatstyle" ? "combatStyle" : undefined);
      const base = ["primarychar", "secondarychar"].map((field) => {
        const key = textOf(data.get(field)).toLowerCase();
        return key ? (draft.characteristics.get(key) ?? NaN) : 0;
      });
      const parts = [...base, data.get("trainingval"), data.get("miscbonus")].map(amount);
      const weapons = describe(data.get("weapons"));
      if (weapons && skill.kind === "combatStyle") skill.weapons = weapons;
      if (data.size === 0 || !draft.addSkill(skill, sum(parts)))
        findings.refuse(draft, name, item.get("system") ?? item.get("data"));
    } else if (name) {
      if (type === "spell") draft.spells.add(name);
      const details = ITEM_DETAILS.filter((field) => data.get(field)).map(
        (field) => `, ${field} ${describe(data.get(field))}`,
      );
      draft.notes.push(`${name} (${type}${details.join("")})`);
    } else {
      findings.refuse(draft, "item", entry);
    }
  }

  for (const field of BIOGRAPHY) {
    const text = describe(textOf(system.get(field)).replace(/<[^<>]*>|&nbsp;/g, " "));
    if (text) draft.notes.push(text);
  }
  findings.keep(draft);
}
