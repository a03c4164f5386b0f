/** Gives each line its label or its scores, and cuts one that holds several things. */

import { trimmed } from "../brackets.ts";
import { lineAfter, partOf, type Line } from "../line.ts";
import { DICE } from "../numbers.ts";
import { languagesOf, meaningOf } from "../vocabulary/index.ts";
import { isExact } from "./exact.ts";
import { cutAtLabels, isFigure, isRemark, labelIn, readLabel, type Labelled } from "./labels.ts";
import { isSentence } from "./prose.ts";
import { isAbbreviation, type Score, type ScoreNames } from "./scores.ts";

const ATTACK = new RegExp(String.raw`^\p{L}[^%:,]{0,40} \d+ ?%[,.:]? ?${DICE}`, "iu");
const MAGIC_AND_SPELLS = /^(.*magi[aec]:? \d+%?) ?(?::| [–—-] ) ?(\D.*)/i;

function withLabel(line: Line, found?: Labelled): Line {
  if (!found) return line;
  const { label, word, rest } = found;
  return Object.assign(line, { label, rest, languages: languagesOf("labels", word) });
}

function withScores(line: Line, scores: Score[]): Line {
  return Object.assign(line, { scores, languages: scores.flatMap(({ name }) => languagesOf("scores", name)) });
}

/** `Skill | %` heads a list, and `Name | Value` nothing. */
function isValueHead(text: string): boolean {
  return text === "%" || ["value", "total"].includes(meaningOf("terms", text) ?? "");
}

/** A label in a cell of its own needs no colon, and a row of two cells between bars is a head and its value. */
function readCells(line: Line, names: ScoreNames): Line {
  const [first = "", ...others] = line.cells?.filter(Boolean) ?? [];
  const [head, value] = [first.replace(/ ?:$/, ""), others.join(" ")];
  const isBarred = line.raw.includes("|");
  line.fragment = others.length > 0 && (isBarred || others.length > 2);
  if (others.length > 1 && isBarred) line.text = [first, ...others].join(" | ");
  const label = others.length > 0 && meaningOf("labels", head);
  if (label && others.every((cell, at) => (at % 2 ? meaningOf("labels", cell) : isValueHead(cell))))
    return Object.assign(line, label === "name" ? { rest: "", text: "" } : { rest: head, text: head });
  const isPair = others.length === 1;
  if (label && labelIn(head, value) && (isPair || !readLabel(line.rest))) line.rest = `${head}: ${value}`;
  else if (isPair && isBarred && !/\d/.test(head) && !names.has(head) && !readLabel(value)?.rest && !names.find(value))
    line.field = { head, value };
  if (isPair) line.text = line.field ? `${head}: ${value}` : line.rest;
  return line;
}

function readField(line: Line, { head, value }: NonNullable<Line["field"]>, names: ScoreNames): Line[] {
  const name = names.nameIn(head);
  if (name) return [withScores(line, [{ name, value, text: `${head} ${value}` }])];
  const isNames = ["traits", "spells", "gear"].includes(meaningOf("labels", head) ?? "");
  const found = labelIn(head, value.replaceAll("\n", isNames ? ", " : " "));
  if (!found || found.label === "name") return [line];
  line.field = undefined;
  return found.label === "characteristics" ? readText(partOf(line, found.rest), names) : [withLabel(line, found)];
}

/** What stands before the scores is a name, and what stands after them is a cell of the table beside theirs. */
function readScores(line: Line, found: NonNullable<ReturnType<ScoreNames["find"]>>, names: ScoreNames): Line[] {
  const [name = "", ...remarks] = trimmed(found.before).split(": ");
  const gaps = [remarks.join(": "), ...found.after].map(trimmed).filter((gap) => gap && gap !== ".");
  const after = gaps.flatMap((gap) => cutAtLabels(gap));
  const loose = after.filter((gap) => !readLabel(gap, true));
  return [
    ...(name ? [partOf(line, name, { apart: true, fragment: false })] : []),
    withScores(line, found.scores),
    ...(loose.length > 0 ? readText(partOf(line, loose.join(", ")), names, false) : []),
    ...after.flatMap((gap) => (readLabel(gap, true) ? withLabel(partOf(line, gap), readLabel(gap, true)) : [])),
  ];
}

function readPiece(line: Line, names: ScoreNames, mayScore: boolean): Line[] {
  const label = readLabel(line.rest);
  // Some books list the characteristics under Attributes.
  const isOpen = !label || label.label === "attributes" || label.label === "characteristics";
  const found = mayScore && isOpen ? names.find(label?.rest ?? line.rest) : undefined;
  const isAttributes = label?.label === "attributes" && found?.scores.some(({ name }) => names.isAttribute(name));
  const isOwn = label?.label === "attributes" && !found?.scores.some(({ name }) => isAbbreviation(name));
  const lead = found?.before.replace(/^[^:]{1,60}: /, "").trim() ?? "";
  const isMention =
    !/\d/.test(lead) && /\p{Ll}{3}/u.test(lead) && /(?:^| )\p{Ll}+[ (:]*$/u.test(lead) && isSentence(`${lead}.`);
  if (found && !isAttributes && !isOwn && !isMention) return readScores(line, found, names);
  if (label?.label === "characteristics") return label.rest ? [line] : [];
  if (!label && ATTACK.test(line.rest)) return [Object.assign(line, { label: "weapons" as const })];
  if (isMention) line.role = "prose";
  return [withLabel(line, label)];
}

function readText(line: Line, names: ScoreNames, mayScore = true): Line[] {
  if (isExact(line.rest)) return [Object.assign(line, { exact: true, fragment: true })];
  const [, magic, spells] = (line.rest.length < 2000 && MAGIC_AND_SPELLS.exec(line.rest)) || [];
  const [first = "", ...others] = magic ? [magic, `Spells: ${spells}`] : cutAtLabels(line.rest);
  if (others.length > 0) line.text = line.rest = first;
  const later = others.map((text) => partOf(line, text, { fragment: line.fragment }));
  return [line, ...later].flatMap((piece) => (piece.rest ? readPiece(piece, names, mayScore) : []));
}

function readRow(row: Line, names: ScoreNames): Line[] {
  const cells = row.cells?.filter(Boolean) ?? [];
  const apiece = cells.length > 1 ? cells.map((cell) => readLabel(cell, true)) : [];
  if (apiece.length > 0 && apiece.every((found) => found?.rest && isRemark(found.label)))
    return cells.map((cell, at) => withLabel(partOf(row, cell), apiece[at]));
  const line = row.cells ? readCells(row, names) : row;
  return line.field ? readField(line, line.field, names) : readText(line, names);
}

/** A label of two words, or a score or a figure and its number, may be broken over two lines. */
function goesOn({ rest }: Line, next: Line, names: ScoreNames): boolean {
  if (next.role || next.field || next.thing || next.apart || rest.length > 200) return false;
  const lastWord = /(?:^|\d[,;]? )([^\s\d]+)$/.exec(rest)?.[1];
  if (lastWord && /^\d+(?![\d%])/.test(next.rest) && names.has(lastWord)) return true;
  if (/^[-+–−]? ?\d/.test(next.rest) && !next.rest.includes("%") && isFigure(meaningOf("labels", rest))) return true;
  return /(?:^| )combat$/i.test(rest) && /^styles?\b/i.test(next.rest);
}

export function readLines(rows: readonly Line[], names: ScoreNames, tick: () => void): Line[] {
  const lines: Line[] = [];
  let carried: Line | undefined;
  let isUnderSpirits = false;
  rows.forEach((row, at) => {
    tick();
    if (row.role || row.thing) return void lines.push(row);
    if (carried) Object.assign(row, { rest: `${carried.rest} ${row.rest}`, apart: carried.apart, cells: undefined });
    if (carried) row.text = row.rest;
    const next = lineAfter(rows, at);
    carried = next && !row.field && goesOn(row, next, names) ? row : undefined;
    if (carried) return;
    const read = readRow(row, names);
    const [name, scores] = read;
    // A generator gives each of a creature's spirits one line, in the middle of its stat block.
    const isAside = isUnderSpirits && !!scores?.scores;
    if (isAside && name) read.push(partOf(Object.assign(name, { role: "aside" }), "", { role: "end" }));
    isUnderSpirits = isAside || /^spirits(?: of .+)?:$/i.test(row.text);
    for (const line of read) lines.push(line);
  });
  return lines;
}
