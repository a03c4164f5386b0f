/**
 * A field that names shipped Items stores their English names, which mean the same to every reader. Each user reads
 * and types them in their own language.
 */

import { keyOf, labelOf, splitLabel } from "../../rules/names.ts";
import { translated } from "../text.ts";
import { modelOf, type FieldEditor } from "./item-model.ts";

/** Whether someone has given an Item this name or this speciality. */
function isGiven(key: string): boolean {
  const items = [...game.items, ...game.actors.contents.flatMap((actor) => actor.items.contents)];
  return items.some((item) => [item.name, modelOf(item)?.speciality ?? ""].map(keyOf).includes(key));
}

function storedWord(kind: string, typed: string): string {
  const key = keyOf(typed);
  const stored = translated(`stored ${kind}`, key);
  return stored === key || isGiven(key) ? typed : stored;
}

/** Any name but that of something shipped stays as it is, and so does one that an Item of the world has. */
export function storedNameOf(kind: string, typed: string): string {
  const { name, speciality } = splitLabel(typed);
  const stored = labelOf(storedWord(kind, name), speciality && storedWord("speciality", speciality));
  return stored === labelOf(name, speciality) ? typed : stored;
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
