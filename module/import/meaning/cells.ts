/** A cell whose head is neither a score nor a label. The head alone decides what it is. */

import type { Draft } from "../draft.ts";
import type { Line } from "../line.ts";
import { reveal } from "../quoting.ts";
import type { Section } from "../vocabulary/index.ts";
import { readEntry } from "./entries.ts";
import { readList } from "./lists.ts";
import { isKnownSkill, isMisspeltSkill, isSpecialised } from "./skill-names.ts";

/** How it is to be read, or nothing where it is only a note, such as a creature's gold. */
export function sectionOf(
  { head, value, section }: NonNullable<Line["field"]>,
  heading?: Section,
): Section | undefined {
  const listed = section ?? heading;
  const { form, name } = readEntry(`${head} ${value}`);
  const isNumber = /^\d+ ?%?$/.test(value);
  if (form === "level" && name === head && /^[IVX]/.test(value) && value.length < 12) return "proficiencies";
  if (isKnownSkill(head)) return listed === "proficiencies" ? listed : "skills";
  if (listed && listed !== "weapons" && listed !== "traits" && (isNumber || form === "level")) return listed;
  return head && isNumber && (value.endsWith("%") || isMisspeltSkill(head)) ? "skills" : undefined;
}

export function addCell(line: Line, section: Section, draft: Draft): void {
  const { head = "", value = "" } = line.field ?? {};
  const text = value.replaceAll("\n", " ");
  // A word before the number would become part of the skill's name.
  if (section === "proficiencies" || /^[\d(]/.test(text)) readList(`${head} ${text}`, section, draft);
  else if (isSpecialised(head) && /^\D+\d+ ?%$/.test(text)) readList(`${head}: ${text}`, section, draft);
  else draft.list(reveal(line.text), { mark: reveal(text) });
}
