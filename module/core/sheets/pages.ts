/** What the features in play add to an actor's sheet. */

import { features, featuresInPlay, type Feature } from "../features.ts";
import { hasLog } from "./log.ts";
import type { SheetParts } from "./seams.ts";

export function sheetParts(): SheetParts[] {
  return featuresInPlay().flatMap(({ sheet }) => sheet ?? []);
}

/** A feature's page is hidden along with its rule set. */
export function hasPage(id = ""): boolean {
  const isOwn = ({ sheet }: Feature) => sheet?.pages?.some((page) => page.id === id);
  return id === "log" ? hasLog() : !features().some(isOwn) || featuresInPlay().some(isOwn);
}

/** The ability of a row. */
export function abilityAt(actor: Actor, id: string) {
  return actor.system.playable.find((ability) => ability.id === id);
}
