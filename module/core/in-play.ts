/** Keeps a hidden rule set out of Foundry's own windows: settings, a token's bars, compendia and new Items. */

import { features, featuresInPlay, gathered, inPlay } from "./features.ts";
import { poolNames } from "./ledger/pools.ts";
import { offerSetting } from "./settings.ts";

export function offerWhatIsInPlay(): void {
  const playing = featuresInPlay();
  for (const feature of features())
    for (const [key, { within }] of Object.entries(feature.settings ?? {}))
      offerSetting(key, within ? inPlay(within) : playing.includes(feature));
  const bars = { bar: [...playing.flatMap(({ bars = [] }) => bars), ...poolNames(playing)], value: [] };
  Object.assign(CONFIG.Actor, { trackableAttributes: { character: bars, npc: bars } });
}

/** A module's types of Item are always offered. */
export function isTypeOffered(type: string): boolean {
  const isOurs = type in gathered(({ items }) => items);
  return !isOurs || featuresInPlay().some(({ items }) => items?.[type]?.isOffered(type));
}

/** Only our own compendia leave the sidebar. Links into them, and our lists, work as before. */
export function hideUnusedPacks(directory: HTMLElement): void {
  for (const { collection, documentName, index } of game.packs) {
    if (documentName !== "Item" || !collection.startsWith("knack.")) continue;
    const isUsed = index.some((entry) => "type" in entry && isTypeOffered(String(entry.type)));
    if (!isUsed) directory.querySelector(`.directory-item[data-pack="${collection}"]`)?.remove();
  }
}
