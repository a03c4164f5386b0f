/** Figures such as Action Points, and armour and gear that are only named. */

import { LIMITS } from "../../rules/limits.ts";
import { outline } from "../brackets.ts";
import type { Draft } from "../draft.ts";
import { LENGTH, metresIn, signedFormula, whole } from "../numbers.ts";
import { reveal } from "../quoting.ts";
import { isNothing, type Figure, type Label } from "../vocabulary/index.ts";
import { isFigure } from "./labels.ts";
import { isPlace } from "./locations.ts";
import { namesIn } from "./traits.ts";

const FIRST_LENGTH = new RegExp(`^${LENGTH}(?![\\dd]|[.,–-]\\d| ?(?:yards|squares|km))`, "iu");

/** Of several ways to move, the first counts. */
function moveIn(text: string): number | undefined {
  const [length] = FIRST_LENGTH.exec(text) ?? [];
  return length ? whole(metresIn(length), LIMITS.score) : undefined;
}

export function addFigure(figure: Figure, text: string, draft: Draft): boolean {
  const value = text.replace(/ ?\([^()]*\)$|[.,;]$/, "");
  if (figure === "damageModifier") return draft.addFigure(figure, isNothing(value) ? "+0" : signedFormula(value));
  if (figure === "move") return draft.addFigure(figure, moveIn(text));
  const number = whole(value, LIMITS.score);
  return draft.addFigure(figure, figure === "actionPoints" ? number : number || undefined);
}

/** `3`, `8 (scales)` and `1 pt. hide` are the same all over. Armour that differs by location has more numbers, or names one. */
function addArmour(text: string, draft: Draft): void {
  const [, points] = /^(\d{1,3})(?:[ -]\D*)?$/.exec(outline(text)) ?? [];
  if (points && !isPlace(outline(text).replace(/[,.]/g, ""))) draft.addFigure("naturalArmour", Number(points));
  else if (!/\d/.test(text)) addGear(text, draft);
}

/** `None (may wear armour)` names nothing. */
function addGear(text: string, draft: Draft): void {
  if (isNothing(text.replace(/[ ,].*/, ""))) return;
  for (const name of namesIn(text))
    if (/^(?:\S+ ){0,3}\S+$/.test(name) && !/\d/.test(name)) draft.addGear(reveal(name));
}

/** Takes from a remark what has a field. It answers whether all that should be a figure was one. */
export function addRemark(label: Label | undefined, text: string, draft: Draft): boolean {
  if (!text) return true;
  if (label === "armour") addArmour(text, draft);
  else if (label === "gear") addGear(text, draft);
  // `Walk 12` is in another game's units.
  else if (isFigure(label))
    return addFigure(label, text, draft) || isNothing(text) || (label === "move" && !/^\d/.test(text));
  return true;
}
