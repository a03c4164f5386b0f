/** Finds the creatures in a JSON value, and gives each to the reader of its shape. */

import { Draft, type Findings } from "../draft.ts";
import type { ScoreNames } from "../meaning/scores.ts";
import { isActor, readActor } from "./actor.ts";
import { isCreature, readCreature } from "./creature.ts";
import { isExport, readExport } from "./export.ts";
import { describe, fieldsOf, firstOf, isObject, listOf, textOf } from "./values.ts";

interface Context {
  /** The line on which the JSON starts. */
  at: number;
  names: ScoreNames;
  findings: Findings;
}

function holdsCreatures(value: unknown): boolean {
  if (!isObject(value)) return false;
  return (!Array.isArray(value) && (isActor(value) || isCreature(value))) || Object.values(value).some(holdsCreatures);
}

/** `key` is what the value is filed under, which names a creature that has no name of its own. */
export function readJson(value: unknown, context: Context, key = ""): void {
  const { at, names, findings } = context;
  if (Array.isArray(value)) return value.forEach((each) => readJson(each, context));
  const fields = fieldsOf(value);
  if (isObject(value) && (isExport(value) || isActor(value) || isCreature(value))) {
    const draft = new Draft(textOf(firstOf(fields, "name", "creature", "nombre", "nom", "nome")) || key, at);
    const read = isExport(value) ? readExport : isActor(value) ? readActor : readCreature;
    read(value, draft, names);
    findings.keep(draft, { lines: [], json: value, isExport: read === readExport && !draft.problems.length });
    if (read === readCreature) readJson(listOf(fields.get("spirits")).filter(isObject), context);
  } else if (isObject(value) && holdsCreatures(value)) {
    for (const [field, content] of Object.entries(value)) {
      if (holdsCreatures(content)) readJson(content, context, field);
      else if (describe(content) && !/^party_name$/i.test(field)) findings.list(`${field}: ${describe(content)}`, at);
    }
  } else {
    findings.list(JSON.stringify(value), at);
  }
}
