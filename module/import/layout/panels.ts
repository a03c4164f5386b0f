/** Tables of weapons and of hit locations, also where a book sets them beside others or a PDF has lost their cells. */

import { partOf, type Fields, type Line } from "../line.ts";
import { isPlace } from "../meaning/locations.ts";
import { DAMAGE } from "../meaning/weapons.ts";
import { LENGTH } from "../numbers.ts";
import { allSenses, meaningOf, patternOf, startsOf, termPattern } from "../vocabulary/index.ts";

type Kind = "weapon" | "location";

interface Panel {
  kind: Kind;
  /** The meaning of each column, if its rows can be read by their cells. */
  columns?: string[];
  pattern: RegExp;
  /** The lines since its last row. */
  misses: number;
}

/** Wrapped cells and page furniture may come between two rows. */
const MISSES = 3;
const LONGEST_ROW = 2000;

const DASH = "[-–—]";
const POINTS = String.raw`(?:\d{1,3}|${DASH})`;
const AS = termPattern("asLocation");
const RANGE = `${LENGTH}/${LENGTH}/${LENGTH}`;

const CELLS: Record<string, string> = {
  name: String.raw`(?:[12]h )?[\p{L}\ufdd0].{0,60}?`,
  size: `${patternOf(allSenses("sizes").map(({ word }) => word))}|${DASH}`,
  reach: String.raw`\p{L}{1,2}|touch|short|medium|long|very long|${RANGE}|${DASH}`,
  range: `${RANGE}|${DASH}`,
  rating: String.raw`\d{1,4} ?%?`,
  damage: DAMAGE,
  points: String.raw`${POINTS} ?/ ?${POINTS}|(?:${AS})(?: (?:for|per))? \S+|${DASH}`,
  reversedPoints: `${POINTS} ?/ ?${POINTS}`,
  armour: POINTS,
  hitPoints: POINTS,
  effects: ".+",
  faces: String.raw`\d\d?(?: ?${DASH} ?\d\d?)?`,
  location: String.raw`\p{L}[\p{L}.'’()/-]*(?: [\p{L}(][\p{L}.'’()/-]*){0,4}(?: \d(?= \S+/))?`,
};

const PAIRS = ["points", "reversedPoints"];
const OF_A_LOCATION = ["faces", "location", ...PAIRS, "armour", "hitPoints"];

/** A weapon fills its line, and only its name and damage have to be there. A location may stand anywhere in one. */
function panelOf(kind: Kind, all: readonly string[]): Panel {
  const columns = [...new Set(all)].filter((column) =>
    kind === "weapon" ? CELLS[column] : OF_A_LOCATION.includes(column),
  );
  const cell = (column: string) => `(?<${column}>${CELLS[column]})`;
  if (kind === "location") {
    const pattern = new RegExp(`(?<=^|[ ,;:])${columns.map(cell).join(":? ")}(?=[ ,;.]|$)`, "giu");
    return { kind, pattern, misses: 0 };
  }
  const cells = columns.map((column) => `(?: ${cell(column)})${["name", "damage"].includes(column) ? "" : "?"}`);
  const tail = columns.includes("effects") ? "" : `(?: ${cell("effects")})?`;
  return { kind, pattern: new RegExp(`^${cells.join("")}${tail}$`, "iu"), misses: 0 };
}

const USUAL_WEAPONS = panelOf("weapon", ["name", "size", "reach", "damage", "points"]);
const USUAL_LOCATIONS = [
  panelOf("location", ["faces", "location", "points"]),
  panelOf("location", ["location", "faces", "points"]),
];

/** The columns that some words name, if that is all they do. A label among them heads a table beside this one. */
function columnsIn(text: string): string[] | undefined {
  const columns: string[] = [];
  for (let rest = text; rest;) {
    // With no stroke between them, `AP HP` are two columns.
    const column = startsOf("columns", rest).find(
      ({ word, meaning }) => !PAIRS.includes(meaning) || word.includes("/"),
    );
    const [start] = column ? [column] : startsOf("labels", rest);
    if (!start && !rest.startsWith("%")) return undefined;
    columns.push(start ? (column?.meaning ?? "") : "rating");
    rest = start ? start.rest : rest.slice(2);
  }
  return columns;
}

export function kindFor(columns: readonly string[]): Kind | undefined {
  if (columns.includes("name") && columns.includes("damage")) return "weapon";
  const hasMore = columns.some((column) => column !== "location" && OF_A_LOCATION.includes(column));
  return hasMore && columns.includes("location") ? "location" : undefined;
}

/** The table that a line heads, and any name that stands before its heads. */
function headedBy({ text, cells }: Line): { panel: Panel; name: string } | undefined {
  // Scores may stand to the left of the heads of a body.
  const heads = text.slice(Math.max(0, text.search(/\b1?[dw]20\b/i)));
  if (text.length > 200 || !text.includes(" ") || /\d(?<!1|[dw]20?)|1(?![dw])/i.test(heads)) return undefined;
  const columns = cells?.map((cell) => (cell === "%" ? "rating" : (meaningOf("columns", cell) ?? "")));
  const kind = columns && kindFor(columns);
  const isBeside = cells?.some((cell, at) => !columns?.[at] && meaningOf("labels", cell));
  if (kind && !isBeside && columns[0]) return { panel: { ...panelOf(kind, columns), columns }, name: "" };
  const words = text.split(" ");
  // Only a d20 proves that the words before it are a name.
  const skips = /[dw]20/i.test(text) ? words.length : 1;
  for (let skip = 0; skip < skips; skip++) {
    const named = columnsIn(words.slice(skip).join(" "));
    const found = named && kindFor(named);
    if (found) return { panel: panelOf(found, named), name: words.slice(0, skip).join(" ") };
  }
  return undefined;
}

/** `Characteristics Attributes` and `Characteristic | Roll | Average` head the scores, and name nobody. */
function headsScores({ text }: Line): boolean {
  const [start] = text.length < 60 ? startsOf("labels", text) : [];
  const isHead = (word: string) =>
    meaningOf("labels", word) === "attributes" || ["dice", "average", "value"].includes(meaningOf("terms", word) ?? "");
  return start?.meaning === "characteristics" && start.rest.split(" ").every(isHead);
}

function fieldsOf({ groups = {} }: RegExpExecArray): Fields {
  return new Map(Object.entries(groups).filter(([, cell]) => cell));
}

function thingLine(line: Line, text: string, kind: Kind, fields: Fields): Line {
  return partOf(line, text, { thing: { kind, fields }, apart: line.apart });
}

const isFigure = (name = "") => !!(meaningOf("labels", name) ?? meaningOf("scores", name));

const PROOFS = { weapon: new RegExp(`^(?:${DAMAGE})`, "iu"), location: new RegExp(`^(?:${CELLS.faces})`, "u") };

/** Whether a cell is what no row of that kind lacks: a weapon's damage, or a location's faces of the d20. */
export const isProof = (kind: Kind, cell: string) => PROOFS[kind].test(cell);

function byCells(line: Line, { kind, columns }: Panel): Line | undefined {
  const { cells, ruled } = line;
  if (!columns || !cells || ruled || cells.length < 2 || cells.length > columns.length) return undefined;
  const fields: Fields = new Map();
  cells.forEach((cell, at) => {
    const column = columns[at];
    if (cell && column && !fields.has(column)) fields.set(column, cell);
  });
  const proof = fields.get(kind === "weapon" ? "damage" : "faces") ?? "";
  const isWhole = cells.length >= columns.length - 1 && !line.apart;
  return (isProof(kind, proof) || isWhole) && !isFigure(cells[0])
    ? thingLine(line, cells.join(" | "), kind, fields)
    : undefined;
}

/** Away from its table, a weapon needs both its size and its points to be told from a sentence. */
function weaponIn(line: Line, panel?: Panel): Line | undefined {
  const found = /[dw]\d/i.test(line.text) ? (panel ?? USUAL_WEAPONS).pattern.exec(` ${line.text}`) : null;
  const fields = found && fieldsOf(found);
  const name = fields?.get("name") ?? "";
  if (!fields || isFigure(name) || /[:,;%]/.test(name.replace(/\(.*\)/, "")) || name.split(" ").length > 6)
    return undefined;
  const proofs = ["size", "points", "rating", "armour"].filter((column) => fields.has(column)).length;
  const needed = !panel ? 2 : Number(panel.misses > 0 || line.apart);
  return proofs >= needed ? thingLine(line, line.text, "weapon", fields) : undefined;
}

/** The locations in a line, after whatever else it holds. */
function locationsIn(line: Line, { pattern }: Panel, isExpected: boolean): Line[] | undefined {
  const { text } = line;
  const found: Line[] = [];
  const others: string[] = [];
  let end = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const fields = fieldsOf(match);
    const name = fields.get("location") ?? "";
    const isFirst = pattern.source.indexOf("<faces>") < pattern.source.indexOf("<location>");
    const isProven = isPlace(name) || (isFirst && /\D/.test(fields.get("faces") ?? "")) || (isExpected && !match.index);
    if (!isProven || isFigure(name) || !fields.has("faces")) {
      pattern.lastIndex = match.index + 1;
      continue;
    }
    found.push(thingLine(line, match[0], "location", fields));
    others.push(text.slice(end, match.index));
    end = pattern.lastIndex;
  }
  if (!found.length) return undefined;
  const rest = [...others, text.slice(end)]
    .map((other) => other.replace(/^[ ,;.]+/, "").trim())
    .filter(Boolean)
    .join(" ");
  return /[\p{L}\d]/u.test(rest) ? [partOf(line, rest, { apart: line.apart }), ...found] : found;
}

function thingsIn(line: Line, panel?: Panel): Line[] | undefined {
  if (line.role || line.text.length > LONGEST_ROW || line.text.includes("\ufdd0")) return undefined;
  const row = panel && byCells(line, panel);
  if (row) return [row];
  if (!/\d/.test(line.text)) return undefined;
  const weapon = !line.field && weaponIn(line, panel?.kind === "weapon" ? panel : undefined);
  if (weapon) return [weapon];
  const own = panel?.kind === "location" ? locationsIn(line, panel, true) : undefined;
  if (own || !line.text.includes("/")) return own;
  return USUAL_LOCATIONS.map((usual) => locationsIn(line, usual, false)).find(Boolean);
}

/** Gives each weapon and each hit location a line of its own, with its cells. */
export function separatePanels(lines: readonly Line[], tick: () => void): Line[] {
  let panel: Panel | undefined;
  return lines.flatMap((line) => {
    tick();
    if (!line.role && !line.field && headsScores(line)) return [];
    const header = line.role || line.field ? undefined : headedBy(line);
    if (header) {
      panel = header.panel;
      const caption = partOf(line, line.text.slice(header.name.length).trim(), { role: "caption" });
      return header.name ? [partOf(line, header.name, { apart: line.apart, fragment: false }), caption] : caption;
    }
    const things = thingsIn(line, panel);
    if (panel) panel.misses = things ? 0 : panel.misses + 1;
    if (panel && (panel.misses > MISSES || line.heading || line.ruled || line.role)) panel = undefined;
    return things ?? line;
  });
}
