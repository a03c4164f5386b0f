/**
 * A field that names shipped Items stores their English names, which mean the same to every reader. Each user reads
 * and types them in their own language.
 */

import { keyOf, labelOf, splitLabel } from "../../rules/names.ts";
import { translated } from "../text.ts";
import type { FieldEditor } from "./item-model.ts";

/** Any name but that of a shipped Item stays as it is, and so does one that an Item of the world has. */
export function storedNameOf(kind: string, typed: string): string {
  const { name, speciality } = splitLabel(typed);
  const key = keyOf(name);
  const stored = translated(`stored ${kind}`, key);
  return stored === key || game.items.some((item) => keyOf(item.name) === key) ? typed : labelOf(stored, speciality);
}

/** One name in a list. */
const NAME = /[^\s,;](?:[^,;]*[^\s,;])?/g;

export function shownNames(kind: string, names: string): string {
  return names.replace(NAME, (name) => translated(kind, name));
}

/** For a field that holds one name, or several with commas between them. */
export function namesEditor(kind: string) {
  return {
    show: (value) => shownNames(kind, String(value)),
    read: (typed) => typed.trim().replace(NAME, (name) => storedNameOf(kind, name)),
  } satisfies FieldEditor;
}
