import type { ImportOptions, ImportResult } from "./character.ts";
import { readCommunityActor, systemOf } from "./community.ts";
import { Findings } from "./draft.ts";
import { ImportError, IMPORT_LIMITS } from "./errors.ts";
import { readGenerated } from "./generator.ts";
import { describe, fieldsOf, listOf, parseJson, splitJson } from "./json.ts";
import { ScoreNames } from "./scores.ts";
import { readStatBlocks } from "./stat-blocks.ts";

/**
 * Reads every character in a paste: stat blocks, tables and JSON, mixed freely.
 * @throws {ImportError} if the paste holds no character, or is broken or past a limit.
 */
export function readCharacters(paste: string, { attributes = [] }: ImportOptions = {}): ImportResult {
  const { bytes } = IMPORT_LIMITS;
  if (paste.length > bytes || new TextEncoder().encode(paste).length > bytes) throw new ImportError("tooLarge");
  const plain = paste
    .replaceAll("\ufeff", "")
    .replace(/\r\n?|[\f\v\u2028\u2029]/g, "\n")
    .replace(/[^\S\n\t ]/g, " ");
  if (!plain.trim()) throw new ImportError("empty");

  const findings = new Findings();
  const names = new ScoreNames(attributes);
  let firstJson = "";
  for (const { text, json } of splitJson(plain)) {
    if (text.trim()) readStatBlocks(text, names, findings);
    if (json) readJson(parseJson(json), findings);
    firstJson ||= json;
  }
  const { characters, unread } = findings;
  if (characters.length > 0) return { characters, unread };

  // With nothing else found, a paste that opens with a bracket was meant as JSON.
  if (!firstJson && /^\s*[[{]/.test(plain)) parseJson((firstJson = plain));
  throw new ImportError(
    firstJson ? "unknownShape" : "noCharacter",
    (firstJson || plain).trim().slice(0, 60).replace(/\s+/g, " "),
  );
}

function readJson(value: unknown, findings: Findings): void {
  if (Array.isArray(value)) return value.forEach((each) => readJson(each, findings));
  const fields = fieldsOf(value);
  const holds = (field: string) => typeof fields.get(field) === "object" && fieldsOf(fields.get(field)).size > 0;
  if (fields.has("enemies")) {
    readJson(listOf(fields.get("enemies")), findings);
    for (const [field, content] of fields) {
      const text = field === "enemies" || field === "party_name" ? "" : describe(content);
      if (text) findings.unread.push(`${field}: ${text}`);
    }
  } else if (systemOf(fields).has("characteristics")) {
    readCommunityActor(fields, findings);
  } else if (
    ["stats", "skills", "combat_styles"].some(holds) ||
    (fields.has("name") && Array.isArray(fields.get("stats")))
  ) {
    readGenerated(fields, findings);
    readJson(listOf(fields.get("spirits")), findings);
  } else {
    findings.unread.push(JSON.stringify(value));
  }
}
