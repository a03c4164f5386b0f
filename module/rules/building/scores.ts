import type { Characteristics } from "../percentile/characteristics.ts";
import type { Draft } from "./draft.ts";
import { hasLegalScores } from "./plan.ts";

export interface Scores {
  characteristics: Characteristics;
  attributes: Record<string, number>;
}

/** A draft with scores of its own, and the sheet's as they were when it last looked. */
export type ScoredDraft = Draft & Scores & { seen: Scores };

/** A score can be typed in the builder or on the sheet, and whichever was typed last counts. */
export function withSheetScores<T extends ScoredDraft>(draft: T, sheet: Scores): T {
  const typed = (kind: keyof Scores) => {
    const seen = new Map(Object.entries(draft.seen[kind]));
    return Object.fromEntries(Object.entries(sheet[kind]).filter(([key, score]) => score !== seen.get(key)));
  };
  const next = {
    ...draft,
    characteristics: { ...draft.characteristics, ...typed("characteristics") },
    attributes: { ...draft.attributes, ...typed("attributes") },
    seen: structuredClone(sheet),
  };
  const keepsMethod =
    !Object.keys(typed("characteristics")).length || (draft.method === "points" && hasLegalScores(next));
  return keepsMethod ? next : { ...next, method: "typed" };
}
