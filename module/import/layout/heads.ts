/** What the heads of a table's columns or rows show of its shape. */

import { partOf, type Line } from "../line.ts";
import type { ScoreNames } from "../meaning/scores.ts";
import { isKnownSkill } from "../meaning/skill-names.ts";
import { plainNumber } from "../numbers.ts";
import { meaningOf, type Section } from "../vocabulary/index.ts";

/** A table as lines of one cell each, and the index of the row after it. */
export interface Unstacked {
  lines: Line[];
  end: number;
}

export type HeadKind = "name" | "number" | "label" | undefined;

/** `Athletics (%)`, `combat_style` and `STR:` as they would be written in text. */
export function plainHead(head: string): string {
  return head
    .replace(/[\n_]/g, " ")
    .replace(/(?<=\S) ?(?:\(%\)|%|:)$/, "")
    .trim();
}

/** A `number` is a score or a known skill. */
export function kindOf(head: string, names: ScoreNames): HeadKind {
  if (head.length > 80 || /^\d|[,;](?![^(]*\))/.test(head)) return undefined;
  if (names.has(head)) return "number";
  const label = meaningOf("labels", head);
  if (label) return label === "name" ? label : label === "combatStyle" ? "number" : "label";
  return !/\d/.test(head) && isKnownSkill(head) ? "number" : undefined;
}

export const isDash = (cell: string) => /^[-–—]+$/.test(cell);
export const hasDice = (cell = "") => /\d[dw]\d/i.test(cell);

/** A number, dice, a level or a dash. */
export function isValue(cell: string): boolean {
  return /^[-+−'(]?\d|^[IVX]+\b/.test(cell) || isDash(cell);
}

/** A cell as a line. A blank or a dash says nothing. */
export function fieldLines(row: Pick<Line, "at">, head: string, cell = "", section?: Section): Line[] {
  if (!cell || (isDash(cell) && meaningOf("labels", head) !== "damageModifier")) return [];
  const value = plainNumber(cell);
  const text = `${head && `${head}: `}${value.replaceAll("\n", " ")}`;
  return [partOf(row, text, { field: { head, value, section } })];
}

/** A row that belongs to no creature, as it is listed. */
export function strayLine(row: Pick<Line, "at">, cells: readonly string[]): Line[] {
  const text = cells.filter(Boolean).join(" | ").replaceAll("\n", " ");
  return text ? [partOf(row, text, { role: "stray" })] : [];
}

export function creatureLines(header: Line, name: string, fields: readonly Line[], isLast: boolean): Line[] {
  const start = partOf(header, name.replaceAll("\n", " "), { role: "start" });
  return [start, ...fields, ...(isLast ? [] : [partOf(header, "", { role: "end" })])];
}
