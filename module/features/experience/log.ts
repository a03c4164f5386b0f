/** A character's log: what they have been awarded and have learnt. Unlike the ledger, it is kept for good. */

import { redrawWatchers } from "../../core/cards/drawing.ts";
import { update } from "../../core/documents/writes.ts";
import type { Use } from "../../core/rolls/seams.ts";
import { flag, integer, oneOf, text } from "../../core/schema.ts";
import { admitted, ENTRY_KINDS, nextStep, type Entry } from "../../rules/log.ts";
import { growthOf, type Growth } from "../../rules/percentile/experience.ts";
import { fumbleLine, MARKS, type FumbleMark } from "../../rules/percentile/marks.ts";
import type { Phrase } from "../../rules/steps.ts";

const { fields } = foundry.data;

export const logFields = () => ({
  log: new fields.TypedObjectField(
    new fields.SchemaField({
      kind: oneOf(ENTRY_KINDS),
      award: integer(0, 0),
      ability: text(),
      gain: integer(0),
      rolls: integer(0),
      points: integer(0),
      subject: text(),
      step: integer(0, 0),
      undone: flag(),
      time: integer(0),
      /** The ability's name at the time. A standard skill's is not stored, but translated. */
      label: text(),
      /** Where that name is from our compendia, the type of its Item. */
      shipped: text(),
      /** JSON: for a reversed passion, the name to go back to; for a study, its Item until that has been made. */
      before: text(),
    }),
  ),
});

export type Line = Entry & { time: number; label: string; shipped: string; before: string };

/** What a line keeps of an ability's name. */
export function labelled({ text = "", shipped = "" }: Phrase): Pick<Line, "label" | "shipped"> {
  return { label: text, shipped };
}

declare module "../../core/documents/actor-model.ts" {
  interface ActorFields extends ReturnType<typeof logFields> {}

  interface ActorModel {
    /** The lines that count, in the order in which they were written. */
    lines: Line[];
    growth: Growth;
  }
}

type Mark = FumbleMark & Pick<Line, "label"> & { shipped?: string };

export function markOf({ actor, subject }: Use): Mark {
  return {
    ability: subject.ability,
    ...labelled(subject.label),
    award: actor.system.growth.award,
    time: Date.now(),
  };
}

const BLANK = {
  ability: "",
  label: "",
  shipped: "",
  before: "",
  gain: 0,
  rolls: 0,
  points: 0,
  subject: "",
  step: 0,
  undone: false,
};

export function prepareGrowth({ system, items }: Actor): void {
  const marked = (system.balance.states.marks ?? MARKS.opening) as Record<string, Mark>;
  const marks = Object.values(marked).map((mark): Line => ({ ...BLANK, ...mark, ...fumbleLine(mark) }));
  // A study that neither has its Item nor can make it was never paid for.
  const written = Object.entries(system.log)
    .map(([key, line]) => ({ ...line, key }))
    .filter(
      ({ kind, undone, ability, before }) => kind !== "study" || undone || !ability || before || items.has(ability),
    );
  system.lines = admitted([...marks, ...written]);
  system.growth = growthOf(system.lines);
}

/** The change that adds a line. Writing the same key twice makes one. */
export function lineChange(actor: Actor, key: string, line: Partial<Line>): object {
  const { growth, lines } = actor.system;
  const now = { award: growth.award, time: Date.now(), ...nextStep(lines, line.subject ?? "") };
  return { [`system.log.${key}`]: { ...BLANK, ...now, ...line } };
}

/** Whether a line buys an Item. */
export function isStudy({ kind }: Pick<Line, "kind">): boolean {
  return kind === "study" || kind === "learn";
}

/** Whether a line has paid for an Item that is yet to be made. */
export function isUnfinishedStudy({ kind, before }: Line): boolean {
  return isStudy({ kind }) && !!before;
}

export function unfinishedStudies({ system }: Actor): Line[] {
  return system.lines.filter((line) => isUnfinishedStudy(line) && !line.undone);
}

/** Writes a line, and tells whether it counts: someone else may have spent the same rolls or points meanwhile. */
export async function writeLine(actor: Actor, key: string, line: Partial<Line>): Promise<boolean> {
  await update(actor, lineChange(actor, key, line));
  return actor.system.lines.some((line) => line.key === key);
}

/** Draws anew the cards that tell of lines which have been undone, or which a backup has brought back. */
export function redrawReports(changes: object): void {
  const written: Record<string, Partial<Line> | null> = Object(foundry.utils.getProperty(changes, "system.log"));
  for (const [key, line] of Object.entries(written)) redrawWatchers((line?.kind === "undo" && line.ability) || key);
}

export function undoLine(actor: Actor, key: string): Promise<boolean> {
  const subject = actor.system.log[key]?.subject ?? "";
  return writeLine(actor, foundry.utils.randomID(), { kind: "undo", ability: key, subject });
}
