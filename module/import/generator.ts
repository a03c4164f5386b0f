import { Draft, UNNAMED, type Findings } from "./draft.ts";
import { describe, entriesOf, fieldsOf, listOf, textOf } from "./json.ts";
import { isCharacteristic } from "./scores.ts";
import { skillNamed, titleCase } from "./skill-names.ts";

/** Reads one creature from the Encounter Generator or the SRD's generators. Its spirits are left to the caller. */
export function readGenerated(fields: Map<string, unknown>, findings: Findings): void {
  const draft = new Draft(textOf(fields.get("name")) || UNNAMED);
  const note = (heading: string, value: unknown) => {
    const text = describe(value);
    if (text && text !== "None") draft.notes.push(`${titleCase(heading.replaceAll("_", " "))}: ${text}`);
  };

  for (const [field, content] of fields) {
    if (field === "stats") {
      for (const [name, value] of entriesOf(content)) {
        if (!isCharacteristic(name) || !draft.addCharacteristic(name, value)) findings.refuse(draft, name, value);
      }
    } else if (field === "skills" || field === "passions") {
      for (const entry of listOf(content)) {
        const pair = fieldsOf(entry);
        const entries =
          pair.has("name") && pair.has("value")
            ? [[textOf(pair.get("name")), pair.get("value")] as const]
            : entriesOf(entry);
        for (const [name, value] of entries) {
          if (!draft.addSkill(skillNamed(name.trim(), field === "passions" ? "passion" : undefined), value))
            findings.refuse(draft, name, value);
        }
      }
    } else if (field === "combat_styles") {
      for (const entry of listOf(content)) {
        const style = fieldsOf(entry);
        const skill = skillNamed(textOf(style.get("name")), "combatStyle");
        const weapons = listOf(style.get("weapons"));
        const names = namesOf(weapons);
        if (names && skill.kind === "combatStyle") skill.weapons ??= names;
        if (!draft.addSkill(skill, style.get("value"))) findings.refuse(draft, field, entry);
        for (const weapon of weapons) note("weapon", weapon);
      }
    } else if (field === "spirits") {
      note(field, namesOf(listOf(content)));
    } else if (field.endsWith("spells")) {
      for (const spell of listOf(content).map(describe)) if (spell) draft.spells.add(spell);
      note(field, content);
    } else if (field !== "name") {
      note(field, content);
    }
  }
  findings.keep(draft);
}

function namesOf(things: unknown[]): string {
  return things
    .map((thing) => textOf(fieldsOf(thing).get("name") ?? thing))
    .filter(Boolean)
    .join(", ");
}
