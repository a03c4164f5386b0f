import type { ImportOptions, ImportResult, Reading } from "./character.ts";
import { Findings } from "./draft.ts";
import { ImportError, IMPORT_LIMITS } from "./errors.ts";
import { readJson } from "./json/index.ts";
import { parseJson, splitJson } from "./json/values.ts";
import { ScoreNames } from "./meaning/scores.ts";
import { PASSES, readStatBlocks } from "./meaning/stat-blocks.ts";

/** Progress is told once for so many lines. */
const TICKS = 5000;

/** The paste with one kind of space and one kind of line end, whose lines are those that problems point to. */
export function plainText(paste: string): string {
  return paste
    .replaceAll("\ufeff", "")
    .replace(/\r\n?|[\f\v\u2028\u2029]/g, "\n")
    .replace(/[^\S\n\t ]/g, " ");
}

function lineEndsIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** As `readCharacters`, with where each character and each problem is in the paste. */
export function readPaste(paste: string, { attributes = [], onProgress }: ImportOptions = {}): Reading {
  const { bytes } = IMPORT_LIMITS;
  if (paste.length > bytes || new TextEncoder().encode(paste).length > bytes) throw new ImportError("tooLarge");
  const plain = plainText(paste);
  if (!plain.trim()) throw new ImportError("empty");

  const findings = new Findings();
  const names = new ScoreNames(attributes);
  const work = (lineEndsIn(plain) + 1) * PASSES;
  let [done, at, firstJson] = [0, 0, ""];
  const tick = () => void (++done % TICKS === 0 && onProgress?.(Math.min(1, done / work)));
  for (const { text, json } of splitJson(plain)) {
    if (text.trim()) readStatBlocks(text, at, names, findings, tick);
    at += lineEndsIn(text);
    if (json) readJson(parseJson(json), { at, names, findings });
    at += lineEndsIn(json);
    firstJson ||= json;
    tick();
  }
  const { creatures, problems } = findings;
  if (creatures.length > 0) return { creatures, problems };

  // With nothing else found, a paste that opens with a bracket was meant as JSON.
  if (!firstJson && /^\s*[[{]/.test(plain)) parseJson((firstJson = plain));
  throw new ImportError(
    firstJson ? "unknownShape" : "noCharacter",
    (firstJson || plain).trim().slice(0, 60).replace(/\s+/g, " "),
  );
}

/**
 * Reads every character in a paste: stat blocks, tables and JSON, mixed freely.
 * @throws {ImportError} if the paste holds no character, or is broken or past a limit.
 */
export function readCharacters(paste: string, options?: ImportOptions): ImportResult {
  const { creatures, problems } = readPaste(paste, options);
  return { characters: creatures.map(({ character }) => character), unread: problems.map(({ text }) => text) };
}
