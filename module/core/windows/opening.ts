/** A window opens where the user is, which in v14 may be another browser window. */

import { renderBeside } from "../../foundry/versions.ts";
import { closest } from "../dom.ts";

type Application = foundry.applications.api.ApplicationV2.Any;

let lastUsed: { page: Document; id: string } | undefined;

const openings = new WeakMap<object, Promise<unknown>>();

export function followUserIn(page: Document): void {
  const note = (event: Event) => (lastUsed = { page, id: closest(event, ".application")?.getAttribute("id") ?? "" });
  for (const type of ["pointerdown", "click", "keydown", "drop"]) page.addEventListener(type, note, { capture: true });
}

export function focusedElement(): Element | null {
  return (lastUsed?.page ?? document).activeElement;
}

export function openWindow(app: Application): void {
  const opener = foundry.applications.instances.get(lastUsed?.id ?? "");
  const opening = renderBeside(app, opener);
  if (opener && opener !== app) openings.set(opener, opening);
}

/** Resolves once the window that was last opened from this one is there. */
export async function handedOver(opener: object): Promise<void> {
  await Promise.allSettled([openings.get(opener)]);
}
