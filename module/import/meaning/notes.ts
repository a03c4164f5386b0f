/** The lines of a stat block that are not its scores or its lists. */

import type { Draft } from "../draft.ts";
import type { Line } from "../line.ts";
import { reveal } from "../quoting.ts";
import { addExact } from "./exact.ts";
import { addLocation } from "./locations.ts";
import { addRemark } from "./remarks.ts";
import { addWeapon } from "./weapons.ts";

/** The notes keep a description too, as they keep all of a source's words that are not numbers of ours. */
export function addDescription(paragraph: string, draft: Draft): void {
  draft.description.push(paragraph);
  draft.notes.push(paragraph);
}

/** Joins wrapped lines into paragraphs. */
export function addProse(lines: readonly Line[], draft: Draft): void {
  const text = lines.map((line) => `${line.apart && !/^\p{Ll}/u.test(line.text) ? "\n" : " "}${line.text}`).join("");
  for (const paragraph of text.replace(/(?<=\p{L})- (?=\p{Ll})/gu, "").split("\n"))
    if (paragraph) addDescription(reveal(paragraph.trim()), draft);
}

function addThing({ kind, fields }: NonNullable<Line["thing"]>, draft: Draft): boolean {
  return kind === "weapon" ? addWeapon(fields, "total", draft) : addLocation(fields, draft);
}

export function addNote(line: Line, draft: Draft): void {
  const { text, rest, label, thing } = line;
  draft.at = line.at;
  draft.hear(line.languages);
  if (line.exact) return addExact(rest, draft);
  if (label === "description" && /^\ufdd0[^\ufdd1]*\ufdd1$/.test(rest))
    return void draft.description.push(reveal(rest));
  if (label === "description" && rest) return addDescription(reveal(rest), draft);
  draft.notes.push(reveal(text.replace(/^not[ae]s?: /i, "")));
  if (!(thing ? addThing(thing, draft) : addRemark(label, rest, draft))) draft.list(reveal(text));
}
