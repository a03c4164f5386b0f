/** A cell of a character is corrected as text: its stat block is written with the change, and read again. */

import type { Character, ImportOptions } from "./character.ts";
import { IMPORT_LIMITS } from "./errors.ts";
import { quote } from "./quoting.ts";
import { readPaste } from "./read.ts";
import { cellsOf, linesOf, type Cell } from "./write.ts";

/** `name` is the name, and `more` any further line. A cell that the character lacks is added. */
export interface Correction {
  group: Cell["group"] | "name" | "more";
  key: string;
  text: string;
}

/** The character with that cell changed, or without it if the text is blank. Otherwise, what was not understood. */
export function corrected(
  character: Character,
  { group, key, text: typed }: Correction,
  options: ImportOptions = {},
): { character: Character } | { unread: string[] } {
  const text = typed.trim();
  if (text.length > IMPORT_LIMITS.entryLength) return { unread: [text] };
  if (group === "name") return text ? { character: { ...character, name: text } } : { character };

  const cells = cellsOf(character);
  const isMeant = (cell: Cell) => cell.group === group && cell.key === key;
  const changed = cells.flatMap((cell) => (isMeant(cell) ? (text ? { ...cell, text } : []) : cell));
  const lines = [`Name: ${quote(character.name)}`, ...linesOf(changed), "", ...(cells.some(isMeant) ? [] : [text])];
  const { creatures, problems } = readPaste(lines.join("\n"), options);
  const unread = problems.flatMap((problem) => (problem.isDice ? [] : problem.text));
  const [read] = creatures;
  if (!read || creatures.length > 1 || unread.length > 0) return { unread: unread.length > 0 ? unread : [text] };

  const { description, weapons } = character;
  // The notes hold the source's words. Those of a further line join them.
  const said = group === "more" ? read.character.notes.filter((note) => !note.startsWith("Spells: ")) : [];
  const kept = { ...(description && { description }), ...(weapons && { weapons: [] }) };
  return { character: { ...kept, ...read.character, notes: [...character.notes, ...said] } };
}
